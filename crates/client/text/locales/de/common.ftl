# SPDX-License-Identifier: MIT

title = Schiffe versenken
player = Spieler { $number }
decimal-point = ,
thousands-separator = .
cells = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}

class-carrier = Flugzeugträger
class-battleship = Schlachtschiff
class-cruiser = Kreuzer
class-submarine = U-Boot
class-destroyer = Zerstörer
class-patrol-boat = Schnellboot
class-boat = Boot
class-super-carrier = Superträger
class-dreadnought = Dreadnought
# „U-Boot“ is already the submarine.
class-u-boat = Tauchboot
class-neutrashimy = Neustraschimy
class-sentinel = Wächter
ship-of-length = { $length }er-Boot

level-cadet = Kadett
level-cadet-about = Schießt fast blind. Für die Kleinsten.
level-sailor = Matrose
level-sailor-about = Spielt so wie die meisten.
level-captain = Kapitän
level-captain-about = Rechnet aus, wo deine Schiffe Platz haben.
level-admiral = Admiral
level-admiral-about = Prüft jede Aufstellung und denkt voraus.

preset-russian = Russisch
preset-russian-about = Zehn Schiffe mit Abstand. Wer trifft, darf noch mal.
preset-junior = Junior
preset-junior-about = Ein kurzes Spiel mit großen Feldern.
preset-classic = Klassik
preset-classic-about = Fünf Schiffe, ein Schuss pro Zug.
preset-sail = Segel
preset-sail-about = Fünf Schiffe. Wer trifft, darf noch mal.
preset-salvo = Salve
preset-salvo-about = Ein Schuss für jedes Schiff, das du noch hast.
preset-boats = Boote
preset-boats-about = Zeichne fünf Boote beliebiger Länge.
preset-console = Konsole
preset-console-about = Fünf Schiffe mit Abstand, ein Schuss pro Zug.
preset-boxed = Brettspiel
preset-boxed-about = Wie im Brettspiel: Treffer nennen das Schiff.
preset-armada = Armada
preset-armada-about = Fünfzehn Schiffe auf großem Meer, mit Waffen.
preset-arsenal = Arsenal
preset-arsenal-about = Zehn Schiffe, dazu Sonar, Bombe und Torpedo.
custom-rules = Eigene Regeln
rules-title = { $columns }×{ $rows }, Schiffe { $lengths }
rules-title-drawn = { $columns }×{ $rows }, eigene Boote

rule-fleet = Das Meer hat { $columns } mal { $rows } Felder. Jeder versteckt { $count ->
    [one] ein Schiff der Länge { $lengths }.
   *[other] { $count } Schiffe der Längen { $lengths }.
}
rule-drawn = Das Meer hat { $columns } mal { $rows } Felder. Der erste Spieler zeichnet fünf Boote beliebiger Länge, der zweite setzt die gleichen.
rule-touch = Schiffe dürfen Seite an Seite liegen.
rule-corners = Schiffe dürfen sich über Eck berühren, aber nicht an den Seiten.
rule-apart = Schiffe dürfen sich nicht berühren, auch nicht über Eck.
rule-one = Ihr schießt abwechselnd, jeder einmal.
rule-again = Wer trifft, darf noch mal. Bei Wasser ist der Gegner dran.
rule-salvo = Pro Zug hast du einen Schuss für jedes deiner Schiffe, das noch schwimmt.
rule-volley = Pro Zug gibst du { $count ->
    [one] einen Schuss ab.
   *[other] { $count } Schüsse auf einmal ab.
}
rule-ship = Sinkt ein Schiff, erfährst du, welches es war, aber nicht, wo es lag.
rule-wreck = Sinkt ein Schiff, siehst du sein Wrack.
rule-ring = Sinkt ein Schiff, siehst du sein Wrack, und das Wasser ringsum wird für dich markiert.
rule-silent = Sinkt ein Schiff, heißt es nur „Treffer“. Du erfährst es erst, wenn die ganze Flotte versenkt ist.
rule-named = Bei jedem Treffer wird das Schiff genannt.
rule-weapons = Eine Waffe ersetzt einen Schuss. Jeder hat: { $stock }.

weapon-sonar = Sonar
weapon-sonar-about = Das Sonar verrät, ob in drei mal drei Feldern ein Schiff liegt.
weapon-bomb = Bombe
weapon-bomb-about = Eine Bombe trifft ein Feld und seine vier Nachbarn.
weapon-torpedo = Torpedo
weapon-torpedo-about = Ein Torpedo läuft vom Ufer durch eine Zeile oder Spalte, bis er ein Schiff trifft.
weapon-count = { $weapon } ×{ $count }
no-weapons = Ohne Waffen
heading-right = nach rechts
heading-down = nach unten
heading-left = nach links
heading-up = nach oben
strike-at = { $weapon } auf { $cell }
strike-torpedo = Torpedo von { $cell } { $heading }
sonar-yes = Sonar auf { $cell }: Da ist ein Schiff!
sonar-no = Sonar auf { $cell }: nur Wasser
torpedo-missed = Der Torpedo fand nur Wasser

mark-unknown = unbekannt
# „Wasser“ alone is the answer to a miss, as on paper, and a screen reader must tell the two apart.
mark-water = Wasserfeld
mark-ship = Schiff
mark-miss = Wasser
mark-ring = freies Wasser
mark-hit = Treffer
mark-sunk = versenkt
answer-sunk = { $ship } versenkt
answer-named = { $ship } getroffen

fair-proven = Faires Spiel: Die Flotte lag still, und jede Antwort stimmte.
fair-broken-seal = Geschummelt: Das ist nicht die versiegelte Flotte.
fair-illegal-fleet = Geschummelt: Die versiegelte Flotte bricht die Regeln.
fair-false-answer = Geschummelt: Ein Schuss wurde falsch beantwortet.

error-not-a-cell = Ein Feld ist Zeilenbuchstabe plus Spaltenzahl, etwa B3.
error-other-alphabet = Hier gelten lateinische Buchstaben, { $first } bis { $last }.
error-no-such-cell = Das liegt nicht im Meer (Zeilen { $first } bis { $last }, Spalten 1 bis { $size }).
error-not-two-ends = Nenne beide Enden des Schiffs, etwa A1 A3.
error-bent = Ein Schiff muss gerade in einer Zeile oder Spalte liegen.
error-no-such-ship = Alle Schiffe sind schon gesetzt.
error-wrong-length = Falsche Länge: Dieses Schiff hat { cells }.
error-off-the-sea = Das Schiff ragt über den Rand.
error-overlaps = Zu nah: Da liegt schon ein Schiff.
error-touches = Zu nah: Schiffe dürfen sich nicht berühren.
error-size = Das Meer hat { $least } bis { $most } Felder pro Seite.
error-ship-count = Eine Flotte hat 1 bis { $most } Schiffe.
error-ship-length = In diesem Meer ist ein Schiff 1 bis { $size } Felder lang.
error-too-tight = Für die Flotte fand sich kein Platz. Mach das Meer größer oder die Flotte kleiner.
error-no-fit = Die Flotte passt nicht in { $columns } mal { $rows } Felder{ $contact ->
    [apart] , wenn die Schiffe Abstand halten.
    [corners] , wenn sich nur Ecken berühren dürfen.
   *[touch] .
}
error-volley-size = Eine Salve hat { $least } bis { $most } Schüsse.
error-stock-size = Von jeder Waffe gibt es höchstens { $most } Stück.
error-silent-but-named = Das Versenken bleibt nicht geheim, wenn Treffer das Schiff nennen: Die Namen verraten es.
error-silent-but-salvo = Bei einer Salve bleibt das Versenken nicht geheim: Die Zahl der Schüsse verrät es.
error-weapons-in-volley = Eine Waffe ersetzt einen einzelnen Schuss und passt deshalb nicht zu Salven.
error-no-weapon = Diese Waffe ist aufgebraucht.
error-not-from-shore = Ein Torpedo startet am Ufer und läuft aufs Meer hinaus.
error-nothing-unknown = Dort ist jedes Feld bekannt. Ziele woandershin.
error-game-over = Das Spiel ist vorbei.
error-already-placed = Die Flotte ist schon gesetzt.
error-boats-not-drawn = Der erste Spieler muss erst die Boote zeichnen.
error-fleet-size = Die Flotte muss { $count ->
    [one] ein Schiff haben.
   *[other] { $count } Schiffe haben.
}
error-fleets-not-placed = Erst müssen beide Flotten gesetzt sein.
error-out-of-turn = Dein Gegner ist dran.
error-stale-turn = Dieser Zug wurde schon gespielt.
error-shot-count = Nenne genau { cells }.
error-shot-off-the-sea = Der Schuss liegt nicht im Meer.
error-tried = { $cell } ist schon bekannt. Wähle ein anderes Feld.
error-named-twice = { $cell } kommt zweimal vor.
error-no-repeats = Die Regeln erlauben nur einen Schuss pro Feld.
error-false-chart = Die aufgedeckten Felder sind nicht das Wasser, das zum Vorsprung gehört.

record-too-large = Die Datei hat über 1 MB. So groß ist kein Spielstand.
record-cut-short = Die Datei ist unvollständig.
record-not-a-record = Die Datei ist kein Spielstand dieses Spiels.
record-newer = Der Spielstand stammt aus einer neueren Version. Aktualisiere „Schiffe versenken“.
record-not-utf8 = Die Datei ist kein UTF-8-Text, also auch kein Spielstand.
record-damaged = Die Datei ist in Zeile { $line } beschädigt ({ $detail }).
record-unknown-setting = Diese Version kennt die Regel „{ $name }“ nicht. Aktualisiere „Schiffe versenken“.
record-illegal-move = Zug { $number } bricht die Regeln. { $cause }
