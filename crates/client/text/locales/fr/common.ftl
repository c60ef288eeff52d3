# SPDX-License-Identifier: MIT

title = Bataille navale
player = Joueur { $number }
decimal-point = ,
thousands-separator = {" "}
cells = { $count ->
    [one] { $count } case
   *[other] { $count } cases
}

## Every ship is masculine, so that "touché" and "coulé" agree with it.

class-carrier = Porte-avions
class-battleship = Cuirassé
class-cruiser = Croiseur
class-submarine = Sous-marin
class-destroyer = Torpilleur
class-patrol-boat = Patrouilleur
class-boat = Canot
class-super-carrier = Porte-avions XL
class-dreadnought = Dreadnought
class-u-boat = Submersible
class-neutrashimy = Neutrashimy
class-sentinel = Guetteur
ship-of-length = { $length ->
    [one] Navire à { $length } case
   *[other] Navire à { $length } cases
}

level-cadet = Mousse
level-cadet-about = Tire presque au hasard. Pour les plus petits.
level-sailor = Marin
level-sailor-about = Joue comme la plupart des gens.
level-captain = Capitaine
level-captain-about = Calcule où tes navires peuvent tenir.
level-admiral = Amiral
level-admiral-about = Pèse chaque placement et anticipe.

preset-russian = Russe
preset-russian-about = Dix navires jamais collés. Qui touche rejoue.
preset-junior = Junior
preset-junior-about = Une partie courte, à grandes cases.
preset-classic = Classique
preset-classic-about = Cinq navires, un tir par tour.
preset-sail = Voile
preset-sail-about = Cinq navires. Qui touche rejoue.
preset-salvo = Salve
preset-salvo-about = Autant de tirs que tu as de navires à flot.
preset-boats = Bateaux
preset-boats-about = Dessine cinq bateaux à ton idée.
preset-console = Console
preset-console-about = Cinq navires jamais collés, un tir par tour.
preset-boxed = Coffret
preset-boxed-about = Comme dans la boîte : on nomme le navire touché.
preset-armada = Armada
preset-armada-about = Quinze navires, une vaste mer et des armes.
preset-arsenal = Arsenal
preset-arsenal-about = Dix navires, avec sonar, bombe et torpille.
custom-rules = Sur mesure
rules-title = { $columns }×{ $rows }, navires { $lengths }
rules-title-drawn = { $columns }×{ $rows }, bateaux dessinés

rule-fleet = La mer fait { $columns } sur { $rows }. Chaque camp cache { $count ->
    [one] { $count } navire de longueur { $lengths }.
   *[other] { $count } navires, de longueurs { $lengths }.
}
rule-drawn = La mer fait { $columns } sur { $rows }. Le premier joueur dessine cinq bateaux de longueur libre, et le second place les mêmes.
rule-touch = Les navires peuvent se toucher.
rule-corners = Les navires peuvent se toucher par un coin, mais pas bord à bord.
rule-apart = Les navires ne doivent pas se toucher, même par un coin.
rule-one = On tire chacun son tour, une seule fois.
rule-again = Touché : tu rejoues. À l’eau : c’est au tour de l’autre.
rule-salvo = À chaque tour, tu as autant de tirs que de navires à flot.
rule-volley = À chaque tour, tu as { $count ->
    [one] { $count } tir.
   *[other] { $count } tirs à la fois.
}
rule-ship = Quand un navire coule, tu sais lequel, mais pas où il était.
rule-wreck = Quand un navire coule, tu vois son épave.
rule-ring = Quand un navire coule, tu vois son épave, et l’eau qui l’entoure est marquée.
rule-silent = Pour un navire coulé, on dit juste « touché ». Seule la fin de toute la flotte est annoncée.
rule-named = On nomme toujours le navire touché.
rule-weapons = Une arme remplace un tir. Chaque camp a : { $stock }.

weapon-sonar = Sonar
weapon-sonar-about = Le sonar dit s’il y a un navire dans un carré de trois sur trois.
weapon-bomb = Bombe
weapon-bomb-about = Une bombe frappe une case et ses quatre voisines.
weapon-torpedo = Torpille
weapon-torpedo-about = Une torpille part du rivage et suit une ligne ou une colonne jusqu’à toucher un navire.
weapon-count = { $weapon } ×{ $count }
no-weapons = Sans armes
heading-right = vers la droite
heading-down = vers le bas
heading-left = vers la gauche
heading-up = vers le haut
strike-at = { $weapon } en { $cell }
strike-torpedo = Torpille depuis { $cell } { $heading }
sonar-yes = Sonar en { $cell } : un navire est là !
sonar-no = Sonar en { $cell } : que de l’eau
torpedo-missed = La torpille n’a rien touché

mark-unknown = inconnue
mark-water = eau
mark-ship = navire
mark-miss = à l’eau
mark-ring = eau libre
mark-hit = touché
mark-sunk = coulé
answer-sunk = { $ship } coulé
answer-named = { $ship } touché

fair-proven = Jeu honnête : la flotte n’a pas bougé, et chaque réponse était vraie.
fair-broken-seal = Triche : ce n’est pas la flotte qui a été scellée.
fair-illegal-fleet = Triche : la flotte scellée enfreint les règles.
fair-false-answer = Triche : un tir a reçu une fausse réponse.

error-not-a-cell = Une case s’écrit lettre de ligne, numéro de colonne : B3.
error-other-alphabet = Ici, les lettres sont latines, de { $first } à { $last }.
error-no-such-cell = C’est hors de la mer : lignes de { $first } à { $last }, colonnes de 1 à { $size }.
error-not-two-ends = Indique les deux bouts du navire, comme A1 A3.
error-bent = Un navire doit être droit, sur une ligne ou une colonne.
error-no-such-ship = Tous les navires sont déjà placés.
error-wrong-length = Mauvaise longueur : ce navire a { cells }.
error-off-the-sea = Le navire dépasse de la mer.
error-overlaps = Trop près : il est sur un autre navire.
error-touches = Trop près : les navires ne se touchent pas.
error-size = La mer fait de { $least } à { $most } cases de côté.
error-ship-count = Une flotte compte de 1 à { $most } navires.
error-ship-length = Sur cette mer, un navire fait de 1 à { $size } cases.
error-too-tight = Aucun placement trouvé pour la flotte. Agrandis la mer ou réduis la flotte.
error-no-fit = La flotte ne tient pas sur une mer de { $columns } sur { $rows }{ $contact ->
    [apart] {" "}avec des navires séparés.
    [corners] {" "}si seuls les coins se touchent.
   *[touch] .
}
error-volley-size = Une rafale compte de { $least } à { $most } tirs.
error-stock-size = Chaque arme est limitée à { $most } par camp.
error-silent-but-named = Impossible de couler en secret si on nomme le navire touché : les noms diraient tout.
error-silent-but-salvo = Impossible de couler en secret avec des salves : le nombre de tirs dirait tout.
error-weapons-in-volley = Une arme remplace un tir unique : elle ne va ni avec une salve ni avec une rafale.
error-no-weapon = Tu n’as plus cette arme.
error-not-from-shore = Une torpille part du rivage et file vers le large.
error-nothing-unknown = Toutes ces cases sont connues. Vise ailleurs.
error-game-over = La partie est finie.
error-already-placed = La flotte est déjà placée.
error-boats-not-drawn = Le premier joueur doit d’abord dessiner les bateaux.
error-fleet-size = La flotte doit compter { $count ->
    [one] { $count } navire.
   *[other] { $count } navires.
}
error-fleets-not-placed = Il faut d’abord placer les deux flottes.
error-out-of-turn = C’est au tour de l’adversaire.
error-stale-turn = Ce tour a déjà été joué.
error-shot-count = Indique exactement { cells }.
error-shot-off-the-sea = Le tir est hors de la mer.
error-tried = { $cell } est déjà connue. Choisis une autre case.
error-named-twice = { $cell } est citée deux fois.
error-no-repeats = Ces règles interdisent de répéter un tir.
error-false-chart = Les cases dévoilées ne sont pas l’eau prévue par l’avantage.

record-too-large = Le fichier dépasse 1 Mo : ce n’est pas une sauvegarde.
record-cut-short = Le fichier est incomplet.
record-not-a-record = Ce n’est pas une partie de Bataille navale.
record-newer = Cette partie vient d’une version plus récente. Mets le jeu à jour pour l’ouvrir.
record-not-utf8 = Ce fichier n’est pas en UTF-8 : ce n’est pas une partie de ce jeu.
# The detail would be in English.
record-damaged = Le fichier est abîmé à la ligne { $line }.
record-unknown-setting = Cette version n’a pas de règle « { $name } ». Mets le jeu à jour pour ouvrir la partie.
record-illegal-move = Le coup { $number } enfreint les règles. { $cause }
