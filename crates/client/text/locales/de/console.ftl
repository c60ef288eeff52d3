# SPDX-License-Identifier: MIT

console-place = { $player }, setze deine Schiffe aufs Meer
console-ask-ship = { $ship } ({ cells }) – gib die Koordinaten ein:
console-hand-off = Drück Enter und lass den anderen Spieler ran
console-your-turn = { $player }, du bist dran:
console-miss = Wasser!
console-hit = Treffer!
console-sunk = Treffer, versenkt!
console-won = Du hast das letzte Schiff versenkt und gewonnen. Glückwunsch!
console-error = Fehler! { $cause } Versuch es noch mal:

console-ask-boat = Boot { $number } (Länge beliebig) – gib die Koordinaten ein:
console-salvo = Nenne für deine Salve { cells } in einer Zeile.
console-charted = Du hast Vorsprung: Die Punkte zeigen Wasser, in dem kein Schiff liegt.
console-salvo-answer = { $cell }: { $answer }
console-ship = { $ship } ({ $length })
console-ships-left = Noch zu versenken: { $ships }.
console-own-ships = Du hast noch: { $ships }.
console-sunk-ship = Gesunken ist: { $ship }.
console-hit-ship = Getroffen ist: { $ship }.
console-numbered-ship = { $ship } Nummer { $number }
console-wounds = { $ship }: Treffer auf { $cells }.
console-silent-ships = Das Versenken bleibt geheim. Die ganze Flotte: { $ships }.
console-silent-hits = Davon getroffene Felder: { $hits } von { $decks }.
console-silent-own = Getroffene Felder deiner Flotte: { $hits } von { $decks }.
console-weapons = Deine Waffen: { $stock }.
console-enemy-weapons = Die Waffen des Gegners: { $stock }.
console-echo = Das Sonar hört ein Schiff im Quadrat um { $cell }.
console-no-echo = Das Sonar findet im Quadrat um { $cell } nur Wasser.
console-echo-among = Laut Sonar liegt ein Schiff auf mindestens einem dieser Felder: { $cells }.
console-torpedo-water = Der Torpedo findet Wasser auf { $cells }.
console-torpedo-missed = Er trifft nichts.
console-enemy-strike = { $player } setzt eine Waffe ein. { $strike }.
console-enemy-shot = { $player } schießt auf { $cell }: { $answer }.
console-lost = Dein letztes Schiff ist versenkt. Diesmal gewinnt { $player }. Gut gekämpft!
console-resigned = { $loser } gibt auf. { $winner } gewinnt.
console-winner = { $winner } hat dieses Spiel gewonnen.
console-fleet = { $player }. Schüsse: { $shots }. Treffer: { $hits } ({ $accuracy }%). Schiffe übrig: { $ships }.
console-practice-start = Das Spiel beginnt!
console-practice-shoot = Dein Schuss!
console-not-a-cell = Ein Feld ist Spaltenbuchstabe plus Zeilenzahl, etwa B3.
console-no-such-cell = Das liegt nicht im Meer (Spalten { $first } bis { $last }, Zeilen 1 bis { $size }).
console-line-too-long = Die Zeile ist zu lang.
console-not-utf8 = Die Zeile ist kein UTF-8-Text.
console-no-room = So bleibt kein Platz für die anderen Schiffe.
console-nothing-to-undo = Es ist noch kein Schiff gesetzt.
console-cannot-save = Achtung: Das Spiel geht weiter, lässt sich aber nicht speichern: { $cause }
console-cannot-load = { $file } lässt sich nicht öffnen: { $cause }
console-save-exists = { $file } gibt es schon; spiel mit --load weiter oder wähle einen anderen Namen
console-by-link = ein Duell per Link geht nur im Vollbild weiter; nimm `seabattle open`
console-needs-program = dieses Spiel läuft gegen ein Programm, und eine Datei startet nie eines; ergänze --vs und seinen Befehl
console-has-no-program = hier spielt kein Mensch gegen ein Programm, also passt --vs nicht
console-program-failed = { $player } kann nicht weiterspielen: { $cause }
console-program-saved = Das Spiel ist in { $file } gespeichert. Repariere das Programm und spiel mit --load und --vs weiter.

console-words-help = help ? hilfe
console-words-random = random zufall zufällig zufaellig
console-words-undo = undo rückgängig rueckgaengig zurück zurueck
console-words-ships = ships fleet schiffe flotte
console-words-resign = resign aufgeben
console-words-quit = quit exit beenden ende
console-words-sonar = sonar
console-words-bomb = bomb bombe
console-words-torpedo = torpedo
console-words-right = right rechts
console-words-down = down unten runter
console-words-left = left links
console-words-up = up oben hoch rauf
console-words-miss = miss missed water splash wasser daneben vorbei platsch
console-words-hit = hit wounded treffer getroffen
console-words-sunk = sunk sank sink kill killed dead destroyed versenkt gesunken zerstört zerstoert
console-words-yes = yes ja
console-words-no = no nein
console-words-ship = ship schiff
console-words-filler = und

console-help-place = Gib beide Enden eines Schiffs ein, etwa A1 A3, bei Länge 1 nur ein Feld. „zufall“ setzt den Rest, „rückgängig“ nimmt das letzte Schiff zurück.
console-help-fire = Gib ein Feld ein, etwa B3. „zufall“ schießt auf gut Glück.
console-help-ships = „schiffe“ zeigt, welche Schiffe noch schwimmen.
console-help-sonar = Gib für das Sonar die Mitte seines Quadrats ein, etwa „sonar { $cell }“.
console-help-bomb = Gib für eine Bombe ein, wohin sie fällt, etwa „bombe { $cell }“.
console-help-torpedo = Gib für einen Torpedo ein Feld am Ufer ein und dann rechts, links, oben oder unten, etwa „torpedo { $cell } rechts“.
console-help-echo = Fragezeichen zeigen ein Quadrat, in dem das Sonar ein Schiff gehört hat.
console-help-leave = Mit „aufgeben“ gibst du auf, mit „beenden“ gehst du. Auf dem Meer: ~ Wasser oder Nebel, O Schiff, X Treffer, M Schuss ins Wasser, . freies Wasser.

console-odds-line = Zeile { $line }: { $cause }
console-odds-cannot-read = { $file } ist nicht lesbar
console-odds-too-large = die Eingabe hat über 1 MB; so groß ist keine Stellung
console-odds-not-utf8 = die Zeile ist kein UTF-8-Text
console-odds-no-rules = eine Stellung beginnt mit ihren Regeln, etwa: rules classic
console-odds-second-rules = eine Stellung hat nur eine Zeile mit rules
console-odds-unknown-preset = Regeln beginnen mit einer Vorlage: russian, junior, classic, sail, salvo, boats, console, boxed, armada oder arsenal
console-odds-unknown-setting = eine Änderung ist size=, fleet=, contact=, turn=, sinking=, hits= oder weapons= mit einem Wert
console-odds-bad-value = für { $setting } geht nur { $setting ->
    [contact] touch, corners oder apart
    [turn] one, again, salvo oder eine Zahl von 2 bis 9
    [sinking] ship, wreck oder silent
    [hits] plain oder named
    [weapons] none oder ein Vorrat wie sonar:2,bomb:1,torpedo:1, jeweils 0 bis 9
   *[fleet] drawn oder eine Liste von Schiffslängen wie 4,3,2
}
console-odds-not-a-cell = ein Feld ist Zeilenbuchstabe plus Spaltenzahl, etwa B4
console-odds-other-alphabet = der Buchstabe stammt aus einem anderen Alphabet
console-odds-off-the-sea = das Feld liegt nicht im Meer
console-odds-not-a-ship = ein Schiff braucht zwei Enden in derselben Zeile oder Spalte
console-odds-not-an-answer = nach dem Feld kommt „wasser“, „treffer“, „versenkt“, „sonar ja“ oder „sonar nein“
console-odds-which-length = dort können verschiedene Schiffe gesunken sein; ergänze die Länge, etwa: versenkt { $example }
console-odds-which-ends = dort können verschiedene Schiffe gesunken sein; ergänze die Enden, etwa: versenkt { $example }
console-odds-repeated = für dieses Feld gab es schon eine Antwort
console-odds-fleet-sunk = die ganze Flotte ist schon versenkt
console-odds-not-afloat = so ein Schiff ist nicht im Spiel
console-odds-wreck-unexpected = diese Regeln verraten die Felder eines versenkten Schiffs nicht
console-odds-wreck-misplaced = das Wrack muss so lang wie das Schiff sein, dieses Feld enthalten und auf Treffern liegen, die zu keinem anderen Wrack gehören
console-odds-no-layout = keine Aufstellung der Flotte ergibt diese Antworten
