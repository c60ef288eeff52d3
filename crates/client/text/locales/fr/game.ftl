# SPDX-License-Identifier: MIT

cancel = Annuler
continue = Continuer
settings = Réglages
statistics = Bilan
two-players = À deux
puzzles = Énigmes
puzzle-daily = Énigme du jour
rules = Règles
level = Niveau
language = Langue (Language)
speed = Vitesse du jeu
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Éclair
column-letters = Lettres sur les colonnes

setting-size = Taille de la mer
setting-columns = Colonnes
setting-rows = Lignes
setting-weapons = Armes
named-hits = Nommer le navire touché
setting-fleet = Flotte
setting-contact = Navires
setting-turn = Par tour
setting-sinking = Un navire coulé montre
value-touch = Bord à bord
value-corners = Par les coins
value-apart = Séparés
value-one = Un tir
value-again = Jusqu’au raté
value-salvo = Salve
value-volley = { $count ->
    [one] { $count } tir
   *[other] { $count } tirs
}
value-ship = Son nom
value-wreck = Son épave
value-silent = Rien
value-ship-about = On nomme le navire coulé
value-wreck-about = On voit l’épave du navire coulé
value-silent-about = On coule en secret

no-saves = Pas encore de sauvegarde.
needs-its-program = Cette partie contre un programme n’est pas finie. Reprends-la avec `seabattle console --load FICHIER --vs COMMANDE`.
versus = { $one } — { $two }
progress-placing = placement
progress-battle = tour { $turn }, flotte { $one }:{ $two }
progress-damaged = abîmée
progress-asking = attente…
progress-no-answer = sans réponse
progress-resigning = abandon…
progress-expired = expirée
unopenable-game = Partie impossible à ouvrir
cannot-open = Impossible d’ouvrir la partie. { $cause }
delete-question = Effacer « { $name } » ?
delete-question-invitation = Retirer l’invitation « { $name } » ?
delete-question-resign = Abandonner et effacer la partie « { $name } » ?
delete = Effacer
no-such-save = Pas de sauvegarde « { $name } ».
saves-unreadable = Impossible de lister les sauvegardes : { $cause }.
cannot-read = Impossible de lire le fichier : { $cause }.
cannot-write = Impossible d’écrire le fichier : { $cause }.
unsaved = Sauvegarde impossible : { $cause }. Tu peux continuer à jouer.
seat-unsaved = Ta place n’est pas sauvegardée : { $cause }. Ne quitte pas cette partie.
renamed = Sauvegarde modifiée dans une autre fenêtre. Ta partie devient « { $name } ».
changed-elsewhere = Cette partie a continué dans un autre onglet. Voici où elle en est.
statistics-empty = Termine une partie, et elle comptera ici.
statistics-about = Record et moyenne : les tirs des parties gagnées sans aide.
statistics-unsaved = Le bilan n’est pas sauvegardé. { $cause }
statistics-games = Jouées
statistics-wins = Gagnées
statistics-best = Record
statistics-mean = Moyenne
score = { $wins } : { $losses }
online-friend = { $name }, en ligne
online-others = Autres, en ligne

place-ship = { $ship }, { cells }, { $direction ->
    [down] vertical
   *[across] horizontal
}
draw-start = Choisis le début du bateau
draw-end = Choisis l’autre bout
fleet-ready = La flotte est prête !
fleet-sent = Envoi de ta flotte…
waiting-for-fleet = { $name } place sa flotte…
hand-off-place = À toi de cacher ta flotte. Les autres, on ne regarde pas !
hand-off-fire = À toi de tirer. Les autres, on ne regarde pas !

you = Toi
your-fleet = Ta flotte
enemy-waters = Mer ennemie
# Not "de": a name may start with a vowel.
waters-of = Mer : { $name }
your-turn = À toi
turn-of = { $name }, à toi
is-aiming = { $name } vise…
aimed = { $cell } : rappuie pour tirer
aimed-finely = { $cell } : ajuste ou tire
salvo-left = { $count ->
    [one] Marque encore { $count } tir
   *[other] Marque encore { $count } tirs
}
salvo-left-of = { salvo-left }, { $name }
salvo-ready = La salve est prête
salvo-full = Tout est marqué. Appuie sur une marque pour la déplacer.
mark-more = { $count ->
    [one] Il reste { $count } case à marquer.
   *[other] Il reste { $count } cases à marquer.
}
hint-best = L’Amiral tirerait en { $cells }
hint-strike = Le choix de l’Amiral : { $strike }
hint-question = Prendre un indice ? La partie sera notée comme jouée avec aide.
fires-at = { $name } tire en { $cell }…
uses-weapon = { $name } : { $weapon }…
shot-result = { $cell } : { $answer }
resign = Abandon
resign-question = Abandonner la partie ?
resign-question-to = { $name }, tu abandonnes ?

victory = Victoire !
defeat = Pas cette fois
wins-game = { $name } gagne !
you-won = Tu as gagné ! Toute la flotte ennemie est coulée.
you-lost = { $name } gagne cette fois. Beau combat, capitaine !
fleet-sunk = Toute la flotte est coulée : { $name } gagne. Bravo à vous deux !
you-resigned = Tu as abandonné. Il y aura d’autres batailles.
your-time-ran-out = Ton temps est écoulé. Il y aura d’autres batailles.
resigned = { $loser } abandonne : { $name } gagne.
time-ran-out = { $loser } n’a plus de temps : { $name } gagne.
assisted = Avec aide : partie exportée avant la fin.
no-shots = Ce camp n’a pas tiré une seule fois.
judging = Calcul des probabilités

allow-online = Jeu en ligne
online-is-off = Le jeu en ligne est désactivé dans les réglages.
your-name = Ton nom
invite = Inviter un ami
quick-match = Duel rapide
others-waiting = Quelqu’un attend pour jouer
play-computer-instead = Jouer plutôt contre l’ordi
try-again = Réessayer
change-code = Changer le code
say-something = Dire un mot
said = { $name } : « { $phrase } »

portrait-boy = Garçon
portrait-girl = Fille
portrait-toddler = Bambin
portrait-teen = Ado
portrait-man = Homme
portrait-woman = Femme
portrait-grandpa = Papi
portrait-grandma = Mamie
portrait-cat = Chat
portrait-dog = Chien
portrait-parrot = Perroquet
portrait-octopus = Poulpe
players = Joueurs
who-is-playing = Qui joue ?
portrait = Portrait
player-name = Nom
player-new = Nouveau joueur
player-remove = Retirer ce joueur
player-remove-question = Retirer « { $name } » et son bilan ?
history = Parties finies
export-everything = Tout exporter
import-everything = Tout importer
export-everything-about = Un seul fichier contient les joueurs, bilans, parties et places en ligne : garde-le pour toi. L’import s’ajoute à ce qui est déjà là.
cannot-import = Impossible d’importer ce fichier. { $cause }
players-full = Pas plus de { $most } joueurs. Retires-en un d’abord.
players-unsaved = Joueurs non sauvegardés. { $cause }
custom-rules-full = Ces règles s’appliquent, mais on ne peut garder que { $most } modèles. Effaces-en un pour les garder.
imported = Import terminé. Joueurs : { $players }, parties : { $games }.
import-too-large = Le fichier dépasse { $most } Mo : ce n’est pas un export.

is-even-game = À armes égales.
head-start = Avantage
head-start-none = Sans avantage.
head-start-more = Plus pour { $name }
even-game = À armes égales
even-game-about = Après chaque partie, l’avantage se déplace vers qui a perdu.
hints-for = Indices : { $name }
odds = Proba
a-friend = Ami
invite-whom = Avec
head-start-of = Avantage pour { $name } : { cells }.
head-start-next = { $count ->
    [0] Prochaine partie : sans avantage.
   *[other] Prochaine partie : { cells } pour { $name }.
}
with-head-start = { $what } avec avantage
scouting = Les vigies explorent la mer pour { $name }
