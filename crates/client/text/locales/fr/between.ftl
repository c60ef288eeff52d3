# SPDX-License-Identifier: MIT

daily-sea = Mer du jour
daily-title = Mer du jour, { $date }
day-of-month = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
month-title = { $month ->
    [1] Janvier { $year }
    [2] Février { $year }
    [3] Mars { $year }
    [4] Avril { $year }
    [5] Mai { $year }
    [6] Juin { $year }
    [7] Juillet { $year }
    [8] Août { $year }
    [9] Septembre { $year }
    [10] Octobre { $year }
    [11] Novembre { $year }
   *[12] Décembre { $year }
}
weekdays = Lu Ma Me Je Ve Sa Di
daily-about = Chaque jour, la même flotte pour tous, et un seul essai. Feras-tu mieux que l’Amiral ?
daily-shots = { $count ->
    [one] { $count } tir
   *[other] { $count } tirs
}
daily-against-par = { daily-shots }, objectif { $par } ({ $difference })
daily-given-up = Abandon : { daily-shots }
daily-late = Jouée un autre jour, elle ne compte pas dans la série.
daily-streak = { $count ->
    [one] Série : { $count } jour
   *[other] Série : { $count } jours
}
daily-played = Cette mer a déjà été jouée. { $score }.
delete-question-daily = Effacer « { $name } » et renoncer à ce jour ?
daily-share = Bataille navale, mer du jour { $date }
daily-tell = Dis-le à tes amis : ce texte ne dévoile aucune case.
progress-attack = déjà { daily-shots }
logbook-unsaved = Séries et étoiles non sauvegardées. { $cause }

voyage = Voyage
island-title = Île { $number } : { $idea }
island-not-reached = Gagne d’abord les îles précédentes.
island-won = Flotte coulée en { daily-shots }.
island-more-stars = Une étoile de plus en { daily-shots } ou moins.
island-easier = Le prochain essai sera un peu plus facile.
island-reward = Du neuf pour tes navires : { $reward } !
next-island = En mer
voyage-done = Tu as battu le Capitaine. Le voyage est fini !
out-of-shots = Plus de munitions. Bien essayé, capitaine !
shots-left = { $count ->
    [one] Encore { $count } tir
   *[other] Encore { $count } tirs
}
star-count = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
shipyard = Décorations
reward-locked = { $reward }, pour { star-count }
idea-aim = Premier tir
idea-aim-about = Choisis une case, puis tire
idea-follow = Sur la piste
idea-follow-about = Touché ! Essaie juste à côté
idea-line = Tout droit
idea-line-about = Les navires sont droits : suis la ligne
idea-ring = L’anneau
idea-ring-about = Aucun navire près d’une épave
idea-hide = Cache-cache
idea-hide-about = Le Mousse riposte. Trouve vite ses navires !
idea-scouts = Vigies
idea-scouts-about = Là, les vigies n’ont vu que de l’eau
idea-gaps = À l’étroit
idea-gaps-about = Évite les creux où aucun navire ne tient
idea-middle = Au large
idea-middle-about = Les longs navires ont plus de place au milieu
idea-sonar = Le sonar
idea-sonar-about = Le sonar écoute neuf cases à la fois
idea-again = Tire encore
idea-again-about = Quand tu touches, tu rejoues
idea-bomb = La bombe
idea-bomb-about = Une bombe frappe cinq cases à la fois
idea-chequer = Le damier
idea-chequer-about = Une case sur deux suffit
idea-torpedo = La torpille
idea-torpedo-about = Une torpille traverse toute la mer
idea-boats = Les canots
idea-boats-about = Les grands d’abord : les canots seront à l’étroit
idea-touching = Bord à bord
idea-touching-about = Ici, les navires sont collés. Suis chaque piste
idea-salvo = La salve
idea-salvo-about = Marque trois cases, puis tire
idea-echo = Échos
idea-echo-about = Écoute, puis cherche là où le sonar a un écho
idea-arsenal = L’arsenal
idea-arsenal-about = Utilise toutes tes armes
idea-room = De la place
idea-room-about = Tire là où les navires ont le plus de place
idea-everything = Le Capitaine
idea-everything-about = Utilise tout ce que tu as appris
reward-paint-green = peinture verte
reward-paint-pink = peinture rose
reward-paint-orange = peinture orange
reward-paint-purple = peinture violette
reward-paint-cyan = peinture turquoise
reward-paint-gold = peinture dorée
reward-flag-pennant = un fanion
reward-flag-stripes = un drapeau rayé
reward-flag-chequers = un drapeau à damier
reward-flag-sun = un drapeau soleil
reward-flag-rainbow = un drapeau multicolore
reward-flag-star = un drapeau étoilé

by-link = Par lien
link-about = Un duel par messagerie, sans serveur. Cache ta flotte et envoie un lien ; ton ami joue et t’en renvoie un.
link-no-seal = Par lien, les flottes voyagent dans les messages, brouillées mais pas scellées : joue avec quelqu’un de confiance.
link-challenge = Défier un ami
your-friend = ton ami
link-paste = Lien ou code de ton ami
link-site = Site public des liens
link-site-about = Avec l’adresse d’un site qui propose ce jeu, tu envoies des liens. Sinon, tu envoies des codes à coller.
link-send-challenge = Envoie ceci à ton ami. La bataille commencera quand tu recevras son lien.
link-send-reply = Tu as coulé la flotte en { daily-shots }. Renvoie ceci : { $name } joue ensuite, et le dernier lien dira qui a gagné.
link-send-surrender = Tu as abandonné. Renvoie ceci, et { $name } affrontera les tirs que tu as faits.
link-send-finale = Envoie ceci, et { $name } verra toute la partie. Le lien d’une revanche la contient aussi.
link-says-challenge = Je te défie à la bataille navale !
link-says-reply = Bataille navale : j’ai lancé mon attaque. À toi !
link-says-finale = Regarde la fin de notre bataille navale !
link-says-paste = Colle ce message dans le jeu, rubrique « { by-link } ».
progress-sent = en attente du lien de ton ami
link-no-volleys = Pas de salves par lien. Choisis des règles à un seul tir à la fois.
link-missing = Ce texte ne contient aucun duel. Le code commence par « duel », un nombre et un tiret.
link-cut = Ce lien a été coupé ou modifié en route. Copie tout le message et colle-le dans « { by-link } », ou redemande-le.
link-newer = Ce lien vient d’une version plus récente. Mets le jeu à jour, puis rouvre le lien.
link-unplayable = La partie de ce lien enfreint ses propres règles, ou demande une version plus récente.
link-own = C’est ton propre lien : c’est à ton ami de l’ouvrir. Voici ta partie.
link-challenged = { $name } te défie ! Cache ta flotte, attaque la sienne, puis renvoie un lien.
link-again = Tu as déjà ouvert ce lien. Voici où en est la partie.
link-rematch-waits = Voici la fin de ta dernière partie. Ton ami te propose une revanche : rejoue !
link-unknown = Ce lien termine une partie jouée ailleurs. Colle-le dans « { by-link } », dans le navigateur ou l’appli où tu as joué.
