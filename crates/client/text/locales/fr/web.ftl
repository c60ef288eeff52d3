# SPDX-License-Identifier: MIT

web-back = Retour
web-close = Fermer
web-menu = Menu
web-done = OK
web-mute = Silence
web-less = Moins : { $what }
web-more = Plus : { $what }
web-title-your-turn = ● À toi · Bataille navale
web-cannot-save = Ce navigateur ne peut pas sauvegarder. Tu peux jouer, mais si tu fermes la page, la partie sera perdue.
unsaved = { web-cannot-save }
seat-unsaved = { web-cannot-save }
statistics-unsaved = { web-cannot-save }
players-unsaved = { web-cannot-save }
web-damaged-settings = Tes réglages sont illisibles : le jeu utilise ceux d’origine.
web-cannot-load = Ce morceau du jeu n’a pas été chargé. Vérifie la connexion, puis réessaie.

web-play-computer = Jouer contre l’ordi
web-first-game = Petite mer
web-play-online = En ligne
web-how-to-play = Aide de jeu
web-players-about = Chaque joueur a son niveau, ses règles et son bilan.
web-pass-device = Tour à tour
web-table-mode = Sur la table

web-theme = Thème
web-theme-navy = Marine
web-theme-chart = Parchemin
web-speed-about = Appuie sur l’écran pour abréger un tir.
web-show-hand = Main guide
web-language-about = Le bouton dans le coin alterne entre les deux dernières langues.
web-allow-online-about = Sans cette option, le jeu ne contacte aucun serveur.

web-drawn = Dessiner ses bateaux
web-square = Mer carrée
web-volley = Rafale
web-volley-size = Tirs par tour
web-use-rules = Utiliser ces règles

web-help-rules = Règles : { $rules }
web-help-hide = Cache tes navires
web-help-place = Appuie sur la mer ou fais-y glisser un navire. Appuie encore sur un navire pour le tourner, ou laisse le dé tout placer.
web-help-draw = Appuie sur un bout du bateau puis sur l’autre, ou glisse d’un bout à l’autre.
web-help-contact = Gare aux voisins
web-help-fire = Vise et tire
web-help-aim = Appuie sur une case de la mer ennemie pour viser. Pour tirer, rappuie dessus ou sur « Feu ! ».
web-help-aim-finely = Appuie sur une case de la mer ennemie pour viser, ajuste avec les flèches, puis appuie sur « Feu ! ».
web-help-salvo = Marque une case par tir, puis appuie sur « Feu ! ». Appuie sur une marque pour la retirer.
web-help-answers = À l’eau ou touché
web-help-splash = Un plouf, c’est à l’eau ; du feu, c’est touché.
web-help-sink = Touche toutes ses cases : le navire coule
web-help-win = Gagne
web-help-win-about = Coule toute la flotte ennemie avant de perdre la tienne.
web-help-keys = Au clavier
web-help-keys-about = Tab parcourt les mers et les boutons, et les flèches parcourent une mer. Entrée ou Espace place, vise et tire. R tourne un navire, F fait feu et Échap abrège un tir. S, B et T prennent le sonar, la bombe et la torpille, que R tourne aussi.

web-saved-games = Sauvegardes
web-export-game = Exporter : { $game }
web-delete-game = Effacer : { $game }
web-import = Importer
web-earlier-games = Parties passées
web-another-device = Changer d’appareil
web-android-app = Obtenir l’appli Android
web-export-about = Une partie exportée s’ouvre aussi dans le terminal. Le fichier contient les deux flottes : exportée avant la fin, elle est notée « avec aide ».

web-placing = Placement
web-place-fleet = Place ta flotte
web-berth = { $ship }, { cells }, { $left } à placer
web-boats-drawn = { $drawn } sur { $all }
web-rotate = Tourner
web-undo = Annuler
web-clear = Vider
web-random = Hasard
web-ready = Fini

web-take-over = C’est moi

web-battle = Combat
web-ships-of = Navires : { $name }
web-ship-afloat = { $ship }, { cells }, à flot
web-ship-hit = { $ship }, { cells }, touché { $hits } fois
web-ship-sunk = { $ship }, { cells }, coulé
web-cell-last = dernier tir
web-cell-aimed = visée
web-cell-best = meilleur tir
web-cell-echo = le sonar a entendu un navire par ici
web-cell-covered = à portée de l’arme
web-weapon = { $weapon }, il en reste { $count }
web-stock = Armes restantes : { $stock }.
web-nudge = Viser { $heading }
web-fire = Feu !
web-shot-told = { $name }, { $cell } : { $answer }.
web-hint = Indice

web-shots = Tirs
web-hits = Touchés
web-accuracy = Précision
web-ships-left = Navires à flot
web-series = Parties gagnées
web-play-again = Rejouer

web-whose-shots = Qui tire
web-odds-map = Les probas avant le tir
web-earlier-shot = Tir précédent
web-later-shot = Tir suivant
web-step-answer = { $step } Résultat : { $answer }.

web-any-name = Un animal marin
web-server = Serveur de jeu
web-server-about = Cette copie du jeu n’a pas son propre serveur. Indique l’adresse d’un serveur, ou colle une invitation plus bas.
web-new-game = Nouveau duel
web-clock = Temps
web-quick-match-about = Le duel rapide te trouve quelqu’un qui veut les mêmes règles. Les inconnus ne voient jamais ton nom.
web-have-invitation = J’ai une invitation
web-code-or-link = Code ou lien
web-join = Entrer
web-invitation-link = Lien pour jouer
web-watching-link = Lien pour regarder
web-watchers = Inviter à voir
web-who-are-you = Quel est ton nom ?
web-keep-name = Garder ce nom
web-qr-code = Le lien en code QR
web-copy = Copier : { $what }
web-copied = Copié.
web-insecure-server = Cette page est en HTTPS : le navigateur ne lui permet que les serveurs HTTPS. Ouvre plutôt l’adresse du serveur lui-même.

web-share = Partager
web-copy-text = Copier
web-link-to-send = Lien à envoyer
web-text-to-share = Texte à partager
web-send-result = Envoyer le score
web-open-link = Ouvrir
web-calendar = Calendrier
web-earlier-month = Mois précédent
web-later-month = Mois suivant
web-play-day = À l’attaque
web-look-again = Revoir la partie
web-map = Carte
web-cell-shunned = pas de navire ici
web-cell-noted = montre la raison

web-organise = Créer un tournoi
web-organise-about = Pour une classe ou une fête : de 3 à 256 joueurs entrent avec un code, et personne n’est éliminé. Cet écran affiche le tableau.
web-rounds = Rondes
web-open-tournament = Ouvrir le tournoi
web-join-at = Pour participer, scanne ceci, ou saisis le code dans « En ligne » sur { $address }
web-round-games = Parties de la ronde
web-download-results = Exporter le tableau
web-change-player = Modifier : { $name }
web-rename = Renommer
web-hand-over = Céder la place
web-hand-over-to = Son nom sur le nouvel appareil
web-hand-over-about = Téléphone à plat ? Le joueur revient avec un autre, et tu donnes à ce nouveau venu l’ancienne place et ses résultats.
web-remove-entrant = Retirer du tournoi
web-remove-entrant-question = Retirer « { $name } » du tournoi ?
web-podium = Podium
