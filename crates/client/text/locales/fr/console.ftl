# SPDX-License-Identifier: MIT

console-place = { $player }, place tes navires sur la mer
console-ask-ship = { $ship } ({ cells }) — tape ses coordonnées :
console-hand-off = Appuie sur Entrée et laisse la place à l’autre joueur
console-your-turn = { $player }, à toi de jouer :
console-miss = À l’eau !
console-hit = Touché !
console-sunk = Touché, coulé !
console-won = Tu as coulé le dernier navire. Tu as gagné, bravo !
console-error = Erreur ! { $cause } Réessaie :

console-ask-boat = Bateau { $number } (longueur libre) — tape ses coordonnées :
console-salvo = Ta salve compte { cells }, à taper sur une seule ligne.
console-charted = Tu as un avantage : les points marquent l’eau sans navire.
console-salvo-answer = { $cell } : { $answer }
console-ship = { $ship } ({ $length })
console-ships-left = Encore à couler : { $ships }.
console-own-ships = Tes navires à flot : { $ships }.
console-sunk-ship = Navire coulé : { $ship }.
console-hit-ship = Navire touché : { $ship }.
console-numbered-ship = { $ship } numéro { $number }
console-wounds = { $ship } : touché en { $cells }.
console-silent-ships = Les navires coulent en secret. Toute la flotte : { $ships }.
console-silent-hits = Cases que tu as touchées : { $hits } sur { $decks }.
console-silent-own = Cases touchées dans ta flotte : { $hits } sur { $decks }.
console-weapons = Tes armes : { $stock }.
console-enemy-weapons = Armes de l’adversaire : { $stock }.
console-echo = Le sonar entend un navire dans le carré autour de { $cell }.
console-no-echo = Le sonar ne trouve que de l’eau dans le carré autour de { $cell }.
console-echo-among = D’après le sonar, un navire occupe au moins une de ces cases : { $cells }.
console-torpedo-water = La torpille trouve de l’eau en { $cells }.
console-torpedo-missed = Elle ne touche rien.
console-enemy-strike = { $player } utilise une arme. { $strike }.
console-enemy-shot = { $player } tire en { $cell } : { $answer }.
console-lost = Ton dernier navire a coulé. { $player } gagne cette fois. Beau combat !
console-resigned = { $loser } abandonne. { $winner } gagne.
console-winner = { $winner } a gagné cette partie.
console-fleet = { $player }. Tirs : { $shots }. Touchés : { $hits } ({ $accuracy } %). Navires à flot : { $ships }.
console-practice-start = La partie commence !
console-practice-shoot = À toi de tirer !
console-not-a-cell = Une case s’écrit lettre de colonne, numéro de ligne : B3.
console-no-such-cell = C’est hors de la mer : colonnes de { $first } à { $last }, lignes de 1 à { $size }.
console-line-too-long = La ligne est trop longue.
console-not-utf8 = La ligne n’est pas du texte UTF-8.
console-no-room = Il ne resterait pas de place pour les autres navires.
console-nothing-to-undo = Aucun navire n’est encore placé.
console-cannot-save = Attention, la partie continue, mais sans sauvegarde : { $cause }
console-cannot-load = impossible d’ouvrir { $file } : { $cause }
console-save-exists = { $file } existe déjà ; reprends la partie avec --load, ou choisis un autre nom
console-by-link = un duel par lien se poursuit dans le jeu en plein écran ; utilise `seabattle open`
console-needs-program = cette partie se joue contre un programme, et un fichier n’en lance jamais ; ajoute --vs et sa commande
console-has-no-program = cette partie n’oppose pas une personne à un programme : pas de --vs ici
console-program-failed = { $player } ne peut pas continuer : { $cause }
console-program-saved = La partie est sauvegardée dans { $file }. Répare le programme, puis reprends avec --load et --vs.

console-words-help = help ? aide
console-words-random = random hasard aléatoire aleatoire
console-words-undo = undo annuler annule
console-words-ships = ships fleet navires bateaux flotte
console-words-resign = resign abandonner abandon abandonne
console-words-quit = quit exit quitter quitte sortir
console-words-sonar = sonar
console-words-bomb = bomb bombe
console-words-torpedo = torpedo torpille
console-words-right = right droite
console-words-down = down bas
console-words-left = left gauche
console-words-up = up haut
console-words-miss = miss missed water splash eau raté rate manqué manque plouf
console-words-hit = hit wounded touché touche
console-words-sunk = sunk sank sink kill killed dead destroyed coulé coule détruit detruit
console-words-yes = yes oui
console-words-no = no non
console-words-ship = ship navire bateau
console-words-filler = à l et

console-help-place = Tape les deux bouts d’un navire, comme A1 A3, ou sa case s’il n’en a qu’une. « hasard » place les autres, « annuler » retire le dernier.
console-help-fire = Tape une case, comme B3. « hasard » tire au hasard.
console-help-ships = « navires » liste les navires à flot.
console-help-sonar = Pour le sonar, tape le milieu de son carré, comme « sonar { $cell } ».
console-help-bomb = Pour une bombe, tape la case où elle tombe, comme « bombe { $cell } ».
console-help-torpedo = Pour une torpille, tape sa case sur le rivage, puis droite, gauche, haut ou bas, comme « torpille { $cell } droite ».
console-help-echo = Les points d’interrogation marquent un carré où le sonar a entendu un navire.
console-help-leave = Tape « abandonner » pour te rendre, « quitter » pour sortir. Sur la mer : ~ eau ou brouillard, O navire, X touché, M à l’eau, . eau libre.

console-odds-line = ligne { $line } : { $cause }
console-odds-cannot-read = impossible de lire { $file }
console-odds-too-large = le texte dépasse 1 Mo : ce n’est pas une position
console-odds-not-utf8 = la ligne n’est pas du texte UTF-8
console-odds-no-rules = une position commence par ses règles, par exemple : rules classic
console-odds-second-rules = une position n’a qu’une seule ligne rules
console-odds-unknown-preset = les règles commencent par un modèle : russian, junior, classic, sail, salvo, boats, console, boxed, armada ou arsenal
console-odds-unknown-setting = une modification s’écrit size=, fleet=, contact=, turn=, sinking=, hits= ou weapons=, puis sa valeur
console-odds-bad-value = { $setting } doit valoir { $setting ->
    [contact] touch, corners ou apart
    [turn] one, again, salvo ou un nombre de 2 à 9
    [sinking] ship, wreck ou silent
    [hits] plain ou named
    [weapons] none, ou un stock comme sonar:2,bomb:1,torpedo:1, de 0 à 9 par arme
   *[fleet] drawn, ou des longueurs de navires comme 4,3,2
}
console-odds-not-a-cell = une case s’écrit lettre de ligne, numéro de colonne : B4
console-odds-other-alphabet = la lettre de la ligne vient d’un autre alphabet
console-odds-off-the-sea = la case est hors de la mer
console-odds-not-a-ship = un navire se note par ses deux bouts, sur une même ligne ou colonne
console-odds-not-an-answer = après la case, écris « eau », « touché », « coulé », « sonar oui » ou « sonar non »
console-odds-which-length = plusieurs navires ont pu couler là ; ajoute la longueur, par exemple : coulé { $example }
console-odds-which-ends = plusieurs navires ont pu couler là ; ajoute les deux bouts, par exemple : coulé { $example }
console-odds-repeated = cette case a déjà sa réponse
console-odds-fleet-sunk = toute la flotte est déjà coulée
console-odds-not-afloat = aucun navire de ce type n’est à flot
console-odds-wreck-unexpected = ces règles ne donnent pas les cases d’un navire coulé
console-odds-wreck-misplaced = l’épave doit avoir la longueur du navire, inclure cette case et couvrir des cases touchées hors de toute autre épave
console-odds-no-layout = aucun placement de la flotte ne donne ces réponses
