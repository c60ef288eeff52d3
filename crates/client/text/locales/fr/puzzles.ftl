# SPDX-License-Identifier: MIT

puzzle-rules = Une flotte se cache en mer. Chaque nombre compte les cases de navire de sa ligne ou de sa colonne. Les navires sont droits et ne se touchent jamais, même par un coin.
puzzle-first = Première énigme
puzzle-of-date = Énigme du { $date }
puzzle-new = Nouvelle énigme
puzzle-size = Taille
puzzle-difficulty = Niveau
puzzle-grade-easy = Facile
puzzle-grade-medium = Moyen
puzzle-grade-hard = Corsé
puzzle-about-easy = Compte les cases, et entoure d’eau les navires.
puzzle-about-medium = Cherche où peuvent tenir les navires restants.
puzzle-about-hard = Fais une supposition, et vois ce qui cloche.
puzzle-score = Résolues : { $count }.
puzzle-best = Record : { $time }.
puzzle-solved-in = résolue en { $time }
puzzle-marked = cases marquées : { $count }
puzzle-open = Ouvrir une énigme
puzzle-making = La flotte se cache…
puzzles-unsaved = L’énigme n’est pas sauvegardée, mais tu peux continuer. { $cause }
puzzle-changed-elsewhere = Cette énigme a avancé dans une autre fenêtre. Voici où elle en est.

puzzle-link-foreign = Ce lien ne contient aucune énigme.
puzzle-link-newer = Ce lien vient d’une version plus récente. Mets le jeu à jour pour l’ouvrir.
puzzle-link-damaged = Ce lien est incomplet ou abîmé. Redemande-le.
puzzle-no-solution = Cette énigme n’a pas de solution : on ne peut pas y jouer.
puzzle-many-solutions = Cette énigme a plusieurs solutions : on ne peut pas y jouer.
puzzle-too-hard = Une recherche rapide ne dit pas si cette énigme a une seule solution : on ne peut pas y jouer.
puzzle-out-of-reach = Impossible de créer une telle énigme. Change de taille ou de niveau.
puzzle-file-line = Ligne { $line } : { $cause }
puzzle-file-too-large = le fichier dépasse 1 Mo.
puzzle-file-not-utf8 = ce n’est pas du texte UTF-8.
puzzle-file-no-rules = une énigme commence par ses règles, comme : rules russian size=6 fleet=3,2,1
puzzle-file-not-apart = les navires d’une énigme sont séparés. Ajoute contact=apart aux règles.
puzzle-file-one-line = il faut une ligne, et une seule, qui commence par « { $word } ».
puzzle-file-counts = il faut { $expected ->
    [one] { $expected } nombre
   *[other] { $expected } nombres
}, et non { $found }.
puzzle-file-not-a-count = le nombre { $place } doit être un entier de 0 à { $most }.
puzzle-file-other-alphabet = la lettre n’est pas du même alphabet que la première case donnée.
puzzle-file-off-the-sea = la case est hors de la mer.
# The reader of a puzzle's file knows no French.
puzzle-file-not-a-given = il faut une case, puis water, boat, top, bottom, left, right ou middle.
puzzle-file-given-twice = la case a déjà été donnée avec une autre valeur.

puzzle-goal = Trouve la flotte. Un appui sur une case pour l’eau, deux pour un navire.
puzzle-full-but-wrong = Tout est marqué, mais il y a une erreur. « Vérifier » te la montrera.
puzzle-all-right = Sans faute jusqu’ici.
puzzle-solved = Résolue !
puzzle-your-time = Ton temps : { $time }.
puzzle-hints-taken = { $count ->
    [0] Sans aucun indice.
    [one] Tu as pris { $count } indice.
   *[other] Tu as pris { $count } indices.
}
puzzle-hint = Indice
puzzle-take-step = Marquer
puzzle-share = Partager cette énigme
puzzle-share-code = Un ami peut coller ceci sous « Énigmes », dans le navigateur, l’appli ou le terminal.
puzzle-lesson-goal = Trouve la flotte !
puzzle-lesson-count = Appuie sur le nombre pour remplir la rangée.
puzzle-lesson-ship = Appuie deux fois sur la case.
puzzle-lesson-water = Appuie une fois sur chaque case.
puzzle-lesson-again = Appuie encore dessus.

puzzle-in-row = la ligne { $first }–{ $last }
puzzle-in-column = la colonne { $first }–{ $last }
puzzle-count = { $count } dans { $line }
puzzle-count-met = atteint
puzzle-count-broken = impossible
puzzle-cell-given = donnée
puzzle-cell-supposed = supposition
puzzle-cell-wrong = erreur
puzzle-cell-target = prochaine étape
puzzle-part-boat = canot
puzzle-part-top = bout du haut
puzzle-part-bottom = bout du bas
puzzle-part-left = bout gauche
puzzle-part-right = bout droit
puzzle-part-middle = milieu de navire

puzzle-hint-mistakes = { $count ->
    [one] { $count } marque est fausse, en { $cell }.
   *[other] { $count } marques sont fausses, à commencer par { $cell }.
}
puzzle-hint-gift = Pas de déduction simple ici, alors voici un cadeau : { $cell } fait partie d’un navire.
puzzle-hint-line-full = { $count ->
    [0] Le 0 dit qu’il n’y a aucun navire dans { $line } : tout est de l’eau.
   *[other] Le compte de { $count } est atteint dans { $line } : le reste est de l’eau.
}
puzzle-hint-line-needed = Pour avoir { $count } dans { $line }, il faut toutes les cases libres.
puzzle-hint-corners = Les navires ne se touchent pas : au coin d’un navire, comme en { $cell }, c’est de l’eau.
puzzle-hint-round = Les navires ne se touchent pas : l’eau entoure celui en { $cell }.
puzzle-hint-end = { $cell } est le bout d’un navire, qui continue donc en { $next }.
puzzle-hint-middle = { $cell } est le milieu d’un navire, qui ne tient que dans un sens.
puzzle-hint-grow = Le navire en { $run } s’allonge : tout navire restant qui tient là couvre aussi { $next }.
puzzle-hint-stop = Le navire en { $run } s’arrête : aucun navire restant qui tient là n’atteint { $next }.
puzzle-hint-only-places = { $count ->
    [one] Le plus grand navire restant, de longueur { $length }, n’a qu’une place, sur { $cell }.
   *[other] Les { $count } navires restants de longueur { $length } n’ont que { $count } places, dont une sur { $cell }.
}
puzzle-hint-shared = Où qu’il soit, le plus grand navire restant, de longueur { $length }, couvre { $cell }.
puzzle-hint-suppose-ship = Suppose un navire en { $cell }. Les marques pâles en découlent, et { $clash }. C’est donc de l’eau.
puzzle-hint-suppose-water = Suppose de l’eau en { $cell }. Les marques pâles en découlent, et { $clash }. C’est donc un navire.
puzzle-clash-over = il y a trop de cases de navire dans { $line }
puzzle-clash-short = la place manque dans { $line }
puzzle-clash-touching = deux navires se touchent en { $cell }
puzzle-clash-misshapen = le navire donné en { $cell } ne tient pas
puzzle-clash-no-ship = aucun navire ne reste pour { $run }
puzzle-clash-no-room = un navire de longueur { $length } ne tient plus

term-puzzle-open-about = Colle le lien ou le code d’une énigme, ou indique son fichier.
term-puzzle-keys-about = Les flèches vont aussi sur les nombres, où Espace remplit le reste de la rangée. À la souris, glisse pour peindre l’eau ; un clic droit marque un navire.
term-key-water = eau
term-key-ship = navire
term-key-redo = refaire
term-key-check = vérifier
term-key-timer = chrono
term-key-share = partager
term-key-new-puzzle = nouvelle

web-puzzle-sea = Énigme
web-puzzle-fleet = Navires à trouver
web-puzzle-ship-found = { cells }, trouvé
web-puzzle-ship-hidden = { cells }, pas encore trouvé
web-puzzle-redo = Refaire
web-puzzle-check = Vérifier
web-puzzle-more = Plus
web-puzzle-timer = Voir le chrono
web-puzzle-how = Glisse pour peindre l’eau. Appuie sur un nombre pour remplir le reste de sa rangée.
web-puzzle-keys = Touches : flèches pour bouger, Espace pour appuyer, W eau, S navire, U annuler, R refaire, C vérifier, H indice.
web-puzzle-link = Lien de cette énigme
web-puzzle-go = Ouvrir
web-paper = Sur papier
web-paper-print = Imprimer
web-paper-what = À imprimer
web-paper-duel = Grilles de duel
web-paper-others = En changer
web-paper-answers = Corrigé
web-paper-preview = Les pages à imprimer
web-paper-about-puzzles = Une page d’énigmes, et leur corrigé sur une autre.
web-paper-about-duel = Une page pour deux : découpe-la selon les pointillés.
