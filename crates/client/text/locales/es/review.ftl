# SPDX-License-Identifier: MIT

review-title = Repaso
review-shots-of = { $player }: { $shots ->
    [one] un tiro
   *[other] { $shots } tiros
}, { $hits ->
    [one] un acierto
   *[other] { $hits } aciertos
}
review-stars = { $stars ->
    [one] Una estrella
   *[other] { $stars } estrellas
} de 3
review-lost = Pierde
review-luck = Suerte
review-skill-about = Destreza: { $skill }%. Los errores costaron { $shots } tiros.
review-luck-about = Suerte: { $shots } tiros.
review-costliest = Los peores tiros
review-no-mistakes = No hubo errores graves.
review-step = Tiro { $number }: { $cell } costó { $shots } tiros, porque { $reason }. Era mejor { $best }.
review-step-best = Tiro { $number }: no había nada mejor que { $cell }.
review-step-close = Tiro { $number }: { $cell } valía casi tanto como { $best }.
review-no-room = ahí no cabe ningún barco
review-wound-left = quedaba un barco tocado
review-ring = podía salir gratis en un anillo
review-less-useful = servía de poco
review-step-weapon = Tiro { $number }: { $weapon } en { $cell }. Las armas no se evalúan.
review-echo = Eco
review-no-echo = Sin eco
review-column-shot = Tiro
review-column-chance = Prob.
review-column-best = Mejor
review-column-answer = Efecto
review-estimated = Se estiman pérdidas, suerte y algún porcentaje.
review-hinted = En esta partida se usaron pistas.
review-unfinished = La partida no ha terminado, así que aún no se puede repasar.
review-cannot-load = No se puede abrir { $file }. { $cause }

odds-exact = Disposiciones posibles: { $layouts }
odds-estimate = Disposiciones posibles: cerca de { $layouts }. Es una estimación; --exact las cuenta todas.
odds-best = Mejor tiro: { $cell } ({ $chance }%)
odds-sinking-unexpected = con estas reglas no se dice «hundido»; escribe «tocado»
odds-name-missing = con estas reglas se nombra el barco tocado; añade su número, por ejemplo: barco 3
odds-name-unexpected = con estas reglas no se nombra el barco tocado
odds-cleared = Toda la flota está hundida.
