# SPDX-License-Identifier: MIT

puzzle-rules = Im Meer ist eine Flotte versteckt. Jede Zahl sagt, wie viele Schiffsfelder in ihrer Zeile oder Spalte liegen. Schiffe sind gerade und berühren sich nie, auch nicht über Eck.
puzzle-first = Erstes Rätsel
puzzle-of-date = Rätsel vom { $date }
puzzle-new = Neues Rätsel
puzzle-size = Größe
puzzle-difficulty = Stufe
puzzle-grade-easy = Leicht
puzzle-grade-medium = Mittel
puzzle-grade-hard = Schwer
puzzle-about-easy = Zähle die Felder und umgib Schiffe mit Wasser.
puzzle-about-medium = Überlege, wo die übrigen Schiffe Platz haben.
puzzle-about-hard = Probier ein Feld aus und schau, was schiefgeht.
puzzle-score = Gelöst: { $count }.
puzzle-best = Bestzeit: { $time }.
puzzle-solved-in = gelöst in { $time }
puzzle-marked = markierte Felder: { $count }
puzzle-open = Rätsel öffnen
puzzle-making = Flotte verstecken…
puzzles-unsaved = Das Rätsel wird nicht gespeichert, aber du kannst weiterspielen. { $cause }
puzzle-changed-elsewhere = Das Rätsel ging in einem anderen Fenster weiter. Hier ist der neue Stand.

puzzle-link-foreign = In dem Link steckt kein Rätsel.
puzzle-link-newer = Der Link stammt aus einer neueren Version. Aktualisiere „Schiffe versenken“.
puzzle-link-damaged = Der Link ist unvollständig oder beschädigt. Lass ihn dir neu senden.
puzzle-no-solution = Dieses Rätsel hat keine Lösung und ist daher nicht spielbar.
puzzle-many-solutions = Dieses Rätsel hat mehrere Lösungen und ist daher nicht spielbar.
puzzle-too-hard = Ob dieses Rätsel genau eine Lösung hat, ließ sich nicht schnell klären. Es ist daher nicht spielbar.
puzzle-out-of-reach = So ein Rätsel ließ sich nicht erstellen. Wähle eine andere Größe oder Stufe.
puzzle-file-line = Zeile { $line }: { $cause }
puzzle-file-too-large = Die Datei ist größer als 1 MB.
puzzle-file-not-utf8 = Das ist kein UTF-8-Text.
puzzle-file-no-rules = Ein Rätsel beginnt mit seinen Regeln, etwa: rules russian size=6 fleet=3,2,1
puzzle-file-not-apart = Im Rätsel halten Schiffe Abstand. Ergänze die Regeln um contact=apart.
puzzle-file-one-line = Ein Rätsel braucht genau eine Zeile, die mit „{ $word }“ beginnt.
puzzle-file-counts = Es müssen { $expected } Zahlen sein, nicht { $found }.
puzzle-file-not-a-count = Zahl Nr. { $place } muss eine ganze Zahl von 0 bis { $most } sein.
puzzle-file-other-alphabet = Der Buchstabe stammt aus einem anderen Alphabet als beim ersten Feld.
puzzle-file-off-the-sea = Das Feld liegt nicht im Meer.
# The reader of puzzle files knows no German words.
puzzle-file-not-a-given = Nötig sind ein Feld und water, boat, top, bottom, left, right oder middle.
puzzle-file-given-twice = Das Feld ist schon anders vorgegeben.

puzzle-goal = Finde die Flotte. Drück ein Feld einmal für Wasser, zweimal für Schiff.
puzzle-full-but-wrong = Alles ist markiert, aber etwas stimmt nicht. „Prüfen“ zeigt dir, was.
puzzle-all-right = Bisher keine Fehler.
puzzle-solved = Gelöst!
puzzle-your-time = Deine Zeit: { $time }.
puzzle-hints-taken = { $count ->
    [0] Ganz ohne Tipps.
    [one] Mit einem Tipp.
   *[other] Mit { $count } Tipps.
}
puzzle-hint = Tipp
puzzle-take-step = Markieren
puzzle-share = Rätsel teilen
puzzle-share-code = Ein Freund kann das unter „Rätsel“ einfügen: im Browser, in der App oder im Terminal.
puzzle-lesson-goal = Finde die Flotte!
puzzle-lesson-count = Drück die Zahl, um die Linie zu füllen.
puzzle-lesson-ship = Drück das Feld zweimal.
puzzle-lesson-water = Drück jedes Feld einmal.
puzzle-lesson-again = Drück es noch mal.

puzzle-in-row = Zeile { $first }–{ $last }
puzzle-in-column = Spalte { $first }–{ $last }
puzzle-count = { $count } in { $line }
puzzle-count-met = erreicht
puzzle-count-broken = geht nicht auf
puzzle-cell-given = vorgegeben
puzzle-cell-supposed = angenommen
puzzle-cell-wrong = falsch
puzzle-cell-target = nächster Schritt
puzzle-part-boat = 1er-Boot
puzzle-part-top = oberes Ende
puzzle-part-bottom = unteres Ende
puzzle-part-left = linkes Ende
puzzle-part-right = rechtes Ende
puzzle-part-middle = Schiffsmitte

puzzle-hint-mistakes = { $count ->
    [one] Die Marke auf { $cell } ist falsch.
   *[other] { $count } Marken sind falsch, die erste auf { $cell }.
}
puzzle-hint-gift = Hier hilft kein kurzer Gedanke weiter, darum ein Geschenk: Auf { $cell } liegt ein Schiff.
puzzle-hint-line-full = { $count ->
    [0] Die 0 heißt: In { $line } liegt kein Schiff, dort ist nur Wasser.
   *[other] In { $line } ist die { $count } erreicht, also ist der Rest Wasser.
}
puzzle-hint-line-needed = Für die { $count } in { $line } muss dort jedes offene Feld Schiff sein.
puzzle-hint-corners = Schiffe berühren sich nie, also ist an ihren Ecken Wasser, etwa auf { $cell }.
puzzle-hint-round = Schiffe berühren sich nie: Um das Schiff auf { $cell } ist Wasser.
puzzle-hint-end = { $cell } ist ein Schiffsende, also geht das Schiff auf { $next } weiter.
puzzle-hint-middle = { $cell } ist eine Schiffsmitte, und das Schiff hat nur in einer Richtung Platz.
puzzle-hint-grow = Das Schiff auf { $run } muss wachsen: Jedes übrige, das dort passt, bedeckt auch { $next }.
puzzle-hint-stop = Das Schiff auf { $run } endet hier: Kein übriges, das dort passt, reicht bis { $next }.
puzzle-hint-only-places = { $count ->
    [one] Das längste übrige Schiff (Länge { $length }) hat nur einen Platz: über { $cell }.
   *[other] Die { $count } übrigen Schiffe der Länge { $length } haben nur { $count } Plätze, einen davon über { $cell }.
}
puzzle-hint-shared = Wo das längste übrige Schiff (Länge { $length }) auch liegt, es bedeckt { $cell }.
puzzle-hint-suppose-ship = Nimm an, { $cell } ist Schiff. Dann gelten die blassen Marken, und { $clash }. Also: Wasser.
puzzle-hint-suppose-water = Nimm an, { $cell } ist Wasser. Dann gelten die blassen Marken, und { $clash }. Also: Schiff.
puzzle-clash-over = in { $line } sind zu viele Schiffsfelder
puzzle-clash-short = in { $line } ist zu wenig Platz
puzzle-clash-touching = bei { $cell } berühren sich Schiffe
puzzle-clash-misshapen = dem Schiff auf { $cell } fehlt der Platz
puzzle-clash-no-ship = für { $run } ist kein Schiff übrig
puzzle-clash-no-room = ein Schiff der Länge { $length } hat keinen Platz

term-puzzle-open-about = Füge Link oder Code eines Rätsels ein oder nenne eine Rätseldatei.
term-puzzle-keys-about = Die Pfeile führen auch zu den Zahlen, wo die Leertaste den Rest der Linie füllt. Ziehen mit der Maus malt Wasser, ein Rechtsklick markiert ein Schiff.
term-key-water = Wasser
term-key-ship = Schiff
term-key-redo = erneut
term-key-check = prüfen
term-key-timer = Uhr an oder aus
term-key-share = teilen
term-key-new-puzzle = neu

web-puzzle-sea = Rätsel
web-puzzle-fleet = Gesuchte Schiffe
web-puzzle-ship-found = { cells }, gefunden
web-puzzle-ship-hidden = { cells }, noch versteckt
web-puzzle-redo = Erneut
web-puzzle-check = Prüfen
web-puzzle-more = Mehr
web-puzzle-timer = Uhr zeigen
web-puzzle-how = Zieh über Felder, um Wasser zu malen. Tippe auf eine Zahl, um den Rest ihrer Linie zu füllen.
web-puzzle-keys = Tasten: Pfeile bewegen, Leertaste drückt, W Wasser, S Schiff, U rückgängig, R erneut, C prüfen, H Tipp.
web-puzzle-link = Link zum Rätsel
web-puzzle-go = Öffnen
web-paper = Auf Papier
web-paper-print = Drucken
web-paper-what = Was drucken?
web-paper-duel = Duell-Bögen
web-paper-others = Andere Rätsel
web-paper-answers = Lösung
web-paper-preview = Die Seiten zum Drucken
web-paper-about-puzzles = Eine Seite mit Rätseln und eine mit den Lösungen.
web-paper-about-duel = Eine Seite für zwei: Schneide sie an den Strichen durch.
