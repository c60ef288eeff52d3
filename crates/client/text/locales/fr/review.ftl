# SPDX-License-Identifier: MIT

review-title = Analyse
review-shots-of = { $player } : { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}, { $hits ->
    [one] { $hits } touché
   *[other] { $hits } touchés
}
review-stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur 3
review-lost = Perte
review-luck = Chance
# These two get their shots as text, which no noun can agree with.
review-skill-about = Talent : { $skill } %. Coût des choix, en tirs : { $shots }.
review-luck-about = Chance, en tirs : { $shots }.
review-costliest = Les choix coûteux
review-no-mistakes = Aucun tir n’a coûté cher.
review-step = Tir { $number } : { $cell } a coûté { $shots } tir, car { $reason }. { $best } valait mieux.
review-step-best = Tir { $number } : { $cell }, il n’y avait pas mieux.
review-step-close = Tir { $number } : { $cell } valait presque { $best }.
review-no-room = aucun navire n’y tient
review-wound-left = un navire touché attendait
review-ring = un anneau pouvait révéler la case
review-less-useful = c’était peu utile
review-step-weapon = Tir { $number } : { $weapon } en { $cell }. Les armes ne sont pas notées.
review-echo = Écho
review-no-echo = Sans écho
review-column-shot = Tir
review-column-chance = Proba
review-column-best = Idéal
review-column-answer = Effet
review-estimated = Coûts, chance et certaines probas sont estimés.
review-hinted = Partie jouée avec des indices.
review-unfinished = Cette partie n’est pas finie : l’analyse attendra.
review-cannot-load = Impossible d’ouvrir { $file }. { $cause }

odds-exact = Placements possibles : { $layouts }
odds-estimate = Placements possibles : environ { $layouts }. C’est une estimation ; --exact les compte tous.
odds-best = Meilleur tir : { $cell } ({ $chance } %)
odds-sinking-unexpected = avec ces règles, on coule en secret ; écris « touché »
odds-name-missing = ces règles nomment le navire touché ; ajoute son numéro, par exemple : navire 3
odds-name-unexpected = ces règles ne nomment pas le navire touché
odds-cleared = Toute la flotte est coulée.
