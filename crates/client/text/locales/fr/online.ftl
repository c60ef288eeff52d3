# SPDX-License-Identifier: MIT

online-connecting = Connexion…
online-reconnecting = Pas de connexion. Nouvel essai… Ta place est gardée.
online-reconnecting-unseated = Pas de connexion. Nouvel essai…
online-resigning = Pas de connexion. Ton abandon sera envoyé plus tard.
online-watching = Tu es en tribune.
online-awaiting-players = La partie commencera à l’arrivée du second joueur…
online-you-are = Ton nom : { $name }.
online-inviting = Envoie le lien à ton ami, ou dicte-lui le code.
online-seeking = En attente d’un adversaire…
online-local-link = Ce lien ne s’ouvre que sur cet ordinateur. Lance le serveur avec --lan pour la maison, ou via un tunnel pour une autre ville.
online-no-clock = Illimité
online-clock-seconds = { $count } s par coup
online-clock-minutes = { $count } min par coup
online-clock-hours = { $count ->
    [one] { $count } heure par coup
   *[other] { $count } heures par coup
}
online-hours-left = { $hours } h { $minutes } min

online-present = { $name } est là
online-away = { $name } n’est pas là. La partie attendra.
online-away-on-clock = { $name } n’est pas là. Le temps s’écoule.
online-left = { $name } a quitté le jeu.
online-rematch-offered = { $name } doit encore accepter…
online-rematch-invited = { $name } veut rejouer.

online-progress-inviting = Ami attendu
online-progress-your-move = À toi
online-progress-their-move = À l’adversaire
online-progress-won = Gagnée
online-progress-lost = Perdue

online-phrase-hello = Coucou !
online-phrase-good-luck = Bonne chance !
online-phrase-nice-shot = Joli tir !
online-phrase-oops = Oups !
online-phrase-one-moment = Minute…
online-phrase-good-game = Belle partie !
online-phrase-thanks = Merci !
online-phrase-bye = Ciao !

## Every animal is masculine, so that any adjective agrees with it.

online-generated-name = { $animal } { $adjective }
online-adjective-0 = vaillant
online-adjective-1 = rapide
online-adjective-2 = joyeux
online-adjective-3 = malin
online-adjective-4 = costaud
online-adjective-5 = aimable
online-adjective-6 = agile
online-adjective-7 = chanceux
online-adjective-8 = paisible
online-adjective-9 = curieux
online-adjective-10 = doré
online-adjective-11 = polaire
online-animal-0 = Rorqual
online-animal-1 = Dauphin
online-animal-2 = Crabe
online-animal-3 = Morse
online-animal-4 = Poulpe
online-animal-5 = Pingouin
online-animal-6 = Phoque
online-animal-7 = Albatros
online-animal-8 = Narval
online-animal-9 = Homard
online-animal-10 = Pélican
online-animal-11 = Calmar

online-link-not-an-address = Une adresse de serveur ressemble à https://sea.example ou 192.168.1.5:8080.
online-link-not-a-code = Un code a 8 chiffres, 9 pour un tournoi, ou 12 pour regarder. Vérifie le code ou le lien.
online-link-no-server = Un code seul n’indique pas le serveur. Saisis le lien en entier.
online-unreachable = Le serveur ne répond pas. Vérifie l’adresse et ta connexion.
online-garbled = Ce n’est pas un serveur de Bataille navale, ou pas la même version.
online-dishonest = Triche : le serveur a dit une chose impossible.
online-malformed = Le serveur n’a pas pu lire un message ({ $detail }).
online-too-large = Un message était trop gros pour le serveur.
online-old-client = Le serveur est plus récent que ce jeu. Mets le jeu à jour, ou recharge la page.
online-old-server = Le serveur est plus ancien que ce jeu : il faut le mettre à jour.
online-unknown-code = Aucune partie n’a ce code. Vérifie les chiffres, ou redemande une invitation.
online-seats-taken = Cette partie a déjà deux joueurs.
online-too-many-watchers = Il n’y a plus de place pour les spectateurs.
online-only-watching = Tu regardes cette partie, tu n’y joues pas.
online-not-now = Impossible pour le moment.
online-gone = Cette partie a été annulée, ou a expiré.
online-replaced = Cette partie est ouverte dans trop de fenêtres.
online-too-many-games = Trop de parties ont été créées depuis ton réseau. Réessaie dans quelques minutes.
online-too-many-guesses = Trop de mauvais codes sont venus de ton réseau. Réessaie dans quelques minutes.
online-server-full = Le serveur est complet pour le moment. Réessaie dans quelques minutes.
online-too-fast = Pas si vite, s’il te plaît.
online-store-failed = Le serveur n’arrive pas à sauvegarder. Rien n’est perdu ; nouvel essai…
