# SPDX-License-Identifier: MIT

daily-sea = Mar del día
daily-title = Mar del día, { $date }
day-of-month = { $month ->
    [1] { $day } de enero
    [2] { $day } de febrero
    [3] { $day } de marzo
    [4] { $day } de abril
    [5] { $day } de mayo
    [6] { $day } de junio
    [7] { $day } de julio
    [8] { $day } de agosto
    [9] { $day } de septiembre
    [10] { $day } de octubre
    [11] { $day } de noviembre
   *[12] { $day } de diciembre
}
month-title = { $month ->
    [1] Enero { $year }
    [2] Febrero { $year }
    [3] Marzo { $year }
    [4] Abril { $year }
    [5] Mayo { $year }
    [6] Junio { $year }
    [7] Julio { $year }
    [8] Agosto { $year }
    [9] Septiembre { $year }
    [10] Octubre { $year }
    [11] Noviembre { $year }
   *[12] Diciembre { $year }
}
weekdays = Lu Ma Mi Ju Vi Sá Do
daily-about = Cada día, todos atacan la misma flota, una sola vez. ¿Puedes superar la meta del Almirante?
daily-shots = { $count ->
    [one] { $count } tiro
   *[other] { $count } tiros
}
daily-against-par = { daily-shots }, meta { $par } ({ $difference })
daily-given-up = Sin terminar: { daily-shots }
daily-late = Se jugó otro día, así que no cuenta para la racha.
daily-streak = { $count ->
    [one] Racha: { $count } día
   *[other] Racha: { $count } días
}
daily-played = Ya jugaste el mar de ese día. { $score }.
delete-question-daily = ¿Borrar «{ $name }» y renunciar a ese día?
daily-share = Batalla naval, mar del día { $date }
daily-tell = Cuéntaselo a un amigo. No revela ninguna casilla.
progress-attack = { daily-shots } por ahora
logbook-unsaved = No se guardan rachas ni estrellas. { $cause }

voyage = Travesía
island-title = Isla { $number }: { $idea }
island-not-reached = Gana primero las islas anteriores.
island-won = Ganaste con { daily-shots }.
island-more-stars = Otra estrella con { daily-shots } o menos.
island-easier = La próxima vez será un poco más fácil.
island-reward = ¡Tus barcos estrenan { $reward }!
next-island = Zarpar
voyage-done = Venciste al Capitán. ¡Fin de la travesía!
out-of-shots = Se acabaron las balas. ¡Buen intento, capitán!
shots-left = { $count ->
    [one] Queda { $count } tiro
   *[other] Quedan { $count } tiros
}
star-count = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
shipyard = Bandera y color
reward-locked = { $reward }, por { star-count }
idea-aim = Primer tiro
idea-aim-about = Toca una casilla y dispara
idea-follow = Tras el rastro
idea-follow-about = ¡Tocado! Prueba justo al lado
idea-line = Línea recta
idea-line-about = Los barcos son rectos: sigue la línea
idea-ring = El anillo
idea-ring-about = Junto a un barco hundido no hay otro
idea-hide = El escondite
idea-hide-about = El Grumete dispara. ¡Encuentra antes sus barcos!
idea-scouts = Vigías
idea-scouts-about = Allí los vigías solo vieron agua
idea-gaps = Huecos justos
idea-gaps-about = Salta los huecos donde no cabe un barco
idea-middle = Mar abierto
idea-middle-about = Los barcos largos caben mejor en el centro
idea-sonar = El sonar
idea-sonar-about = El sonar escucha nueve casillas a la vez
idea-again = Otro tiro
idea-again-about = Si aciertas, tiras otra vez
idea-bomb = La bomba
idea-bomb-about = La bomba da en cinco casillas a la vez
idea-chequer = Ajedrez
idea-chequer-about = Basta con una casilla de cada dos
idea-torpedo = El torpedo
idea-torpedo-about = El torpedo cruza todo el mar
idea-boats = Las lanchas
idea-boats-about = Primero los grandes: dejan menos sitio a las lanchas
idea-touching = Lado a lado
idea-touching-about = Aquí los barcos se tocan. Sigue cada acierto
idea-salvo = Salva
idea-salvo-about = Marca tres casillas y dispara
idea-echo = Ecos
idea-echo-about = Escucha y busca donde el sonar oyó un barco
idea-arsenal = El arsenal
idea-arsenal-about = Usa todas las armas que tienes
idea-room = A sus anchas
idea-room-about = Dispara donde los barcos tienen más sitio
idea-everything = El Capitán
idea-everything-about = Usa todo lo que aprendiste
reward-paint-green = color verde
reward-paint-pink = color rosa
reward-paint-orange = color naranja
reward-paint-purple = color morado
reward-paint-cyan = color turquesa
reward-paint-gold = color dorado
reward-flag-pennant = banderín
reward-flag-stripes = bandera a rayas
reward-flag-chequers = bandera a cuadros
reward-flag-sun = bandera con sol
reward-flag-rainbow = bandera de colores
reward-flag-star = bandera con estrella

by-link = Por enlace
link-about = Un duelo por cualquier chat, sin servidor. Esconde tu flota y envía un enlace; tu amigo juega y te envía otro.
link-no-seal = Por enlace, las flotas viajan en los mensajes, apenas disimuladas y sin sellar: juega con alguien de confianza.
link-challenge = Retar a un amigo
your-friend = tu amigo
link-paste = Enlace o código de tu amigo
link-site = Sitio web para enlaces
link-site-about = Con la dirección de un sitio web que tenga este juego, envías enlaces. Sin ella, envías códigos para pegar.
link-send-challenge = Envía esto a tu amigo. La batalla empieza cuando llegue su enlace.
link-send-reply = Hundiste la flota con { daily-shots }. Responde con esto: ahora juega { $name }, y el último enlace dirá quién ganó.
link-send-surrender = Te rendiste. Responde con esto y { $name } se enfrentará a los tiros que hiciste.
link-send-finale = Envía esto y { $name } verá toda la partida. También va en el enlace de la revancha.
link-says-challenge = ¡Te reto a una batalla naval!
link-says-reply = Ya hice mi ataque en Batalla naval. ¡Tu turno!
link-says-finale = ¡Mira cómo acabó nuestra batalla naval!
link-says-paste = Pega este mensaje en el juego, en «{ by-link }».
progress-sent = esperando su enlace
link-no-volleys = Por enlace no se puede jugar con salvas. Elige reglas de un tiro cada vez.
link-missing = En este texto no hay ningún duelo. Su código empieza por «duel», un número y un guion.
link-cut = Este enlace se cortó o cambió por el camino. Copia todo el mensaje y pégalo en «{ by-link }», o pídelo otra vez.
link-newer = Este enlace es de una versión más nueva. Actualiza el juego y vuelve a abrirlo.
link-unplayable = La partida de este enlace incumple sus propias reglas o necesita una versión más nueva.
link-own = Ese enlace es el tuyo: debe abrirlo tu amigo. Aquí tienes tu partida.
link-challenged = ¡{ $name } te reta! Esconde tu flota, ataca la suya y devuelve un enlace.
link-again = Ya habías abierto este enlace. Así va la partida.
link-rematch-waits = Así acabó tu última partida. Tu amigo te espera para la revancha: ¡juega otra vez!
link-unknown = Este enlace termina una partida jugada en otro lugar. Pégalo en «{ by-link }», en el navegador o la app donde jugaste.
