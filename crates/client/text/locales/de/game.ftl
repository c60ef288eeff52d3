# SPDX-License-Identifier: MIT

cancel = Abbrechen
continue = Fortsetzen
settings = Optionen
statistics = Statistik
two-players = Zu zweit
puzzles = Rätsel
puzzle-daily = Rätsel des Tages
rules = Regeln
level = Stufe
language = Sprache (Language)
speed = Animationstempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
column-letters = Buchstaben über Spalten

setting-size = Meeresgröße
setting-columns = Spalten
setting-rows = Zeilen
setting-weapons = Waffen
named-hits = Treffer nennen das Schiff
setting-fleet = Flotte
setting-contact = Schiffe
setting-turn = Ein Zug
setting-sinking = Beim Versenken siehst du
value-touch = Ohne Abstand
value-corners = Nur über Eck
value-apart = Mit Abstand
value-one = Ein Schuss
value-again = Bis „Wasser“
value-salvo = Salve
value-volley = { $count ->
    [one] { $count } Schuss
   *[other] { $count } Schüsse
}
value-ship = Den Namen
value-wreck = Das Wrack
value-silent = Nichts
value-ship-about = Versenken nennt das Schiff
value-wreck-about = Versenken zeigt das Wrack
value-silent-about = Versenken bleibt geheim

no-saves = Noch keine Spielstände.
needs-its-program = Dieses Spiel gegen ein Programm läuft noch. Setze es mit `seabattle console --load DATEI --vs BEFEHL` fort.
versus = { $one } – { $two }
progress-placing = Aufstellung
progress-battle = Zug { $turn }, Schiffe { $one }:{ $two }
progress-damaged = beschädigt
progress-asking = Anfrage…
progress-no-answer = keine Antwort
progress-resigning = du gibst auf…
progress-expired = abgelaufen
unopenable-game = Ein unlesbares Spiel
cannot-open = Das Spiel lässt sich nicht öffnen. { $cause }
delete-question = „{ $name }“ löschen?
delete-question-invitation = Einladung „{ $name }“ zurückziehen?
delete-question-resign = Aufgeben und das Spiel mit „{ $name }“ löschen?
delete = Löschen
no-such-save = Kein Spielstand heißt „{ $name }“.
saves-unreadable = Die Spielstände lassen sich nicht auflisten: { $cause }.
cannot-read = Die Datei ist nicht lesbar: { $cause }.
cannot-write = Die Datei ist nicht beschreibbar: { $cause }.
unsaved = Das Spiel lässt sich nicht speichern: { $cause }. Du kannst weiterspielen.
seat-unsaved = Dein Platz lässt sich nicht speichern: { $cause }. Bleib in diesem Spiel.
renamed = Ein anderes Fenster hat den Spielstand geändert. Dieses Spiel heißt jetzt „{ $name }“.
changed-elsewhere = Das Spiel ging in einem anderen Tab weiter. Hier ist der neue Stand.
statistics-empty = Beende ein Spiel, dann wird es hier gezählt.
statistics-about = Rekord und Schnitt zählen die Schüsse bei Siegen ohne Hilfe.
statistics-unsaved = Die Statistik wird nicht gespeichert. { $cause }
statistics-games = Spiele
statistics-wins = Siege
statistics-best = Rekord
statistics-mean = Schnitt
score = { $wins } : { $losses }
online-friend = { $name }, online
online-others = Andere online

place-ship = { $ship }, { cells }, { $direction ->
    [down] senkrecht
   *[across] waagerecht
}
draw-start = Tippe, wo ein Boot beginnt
draw-end = Jetzt tippe, wo es endet
fleet-ready = Die Flotte ist bereit!
fleet-sent = Flotte wird gesendet…
waiting-for-fleet = { $name } setzt noch die Flotte…
hand-off-place = Versteck jetzt deine Flotte. Alle anderen: nicht gucken!
hand-off-fire = Jetzt schießt du. Alle anderen: nicht gucken!

you = Du
your-fleet = Deine Flotte
enemy-waters = Gegnermeer
waters-of = Meer von { $name }
your-turn = Du bist dran
turn-of = { $name }, du bist dran
is-aiming = { $name } zielt…
aimed = { $cell }: zum Schießen antippen
aimed-finely = { $cell }: verschieben oder schießen
salvo-left = { $count ->
    [one] Markiere noch einen Schuss
   *[other] Markiere noch { $count } Schüsse
}
salvo-left-of = { salvo-left }, { $name }
salvo-ready = Die Salve ist bereit
salvo-full = Alle Schüsse sind markiert. Tippe zum Ändern auf eine Marke.
mark-more = { $count ->
    [one] Markiere erst noch ein Feld.
   *[other] Markiere erst noch { $count } Felder.
}
hint-best = Der Admiral würde auf { $cells } zielen
hint-strike = Der Admiral rät: { $strike }
hint-question = Einen Tipp nehmen? Das Spiel gilt dann als mit Hilfe gespielt.
fires-at = { $name } schießt auf { $cell }…
uses-weapon = { $name }: { $weapon }…
shot-result = { $cell }: { $answer }
resign = Aufgeben
resign-question = Dieses Spiel aufgeben?
resign-question-to = { $name }, gibst du dieses Spiel auf?

victory = Sieg!
defeat = Diesmal nicht
wins-game = { $name } gewinnt!
you-won = Gewonnen! Du hast die ganze Flotte versenkt.
you-lost = Diesmal gewinnt { $name }. Gut gekämpft, Käpt’n!
fleet-sunk = Die ganze Flotte ist versenkt: { $name } gewinnt. Gut gekämpft, ihr beiden!
you-resigned = Du hast aufgegeben. Auf zur nächsten Schlacht!
your-time-ran-out = Deine Zeit ist um. Auf zur nächsten Schlacht!
resigned = { $loser } gibt auf, also gewinnt { $name }.
time-ran-out = Für { $loser } ist die Zeit um, also gewinnt { $name }.
assisted = Mit Hilfe: Das Spiel wurde vor dem Ende exportiert.
no-shots = Von dieser Seite fiel kein Schuss.
judging = Chancen werden berechnet

allow-online = Online-Spiel
online-is-off = Online-Spiele sind in den Optionen ausgeschaltet.
your-name = Dein Name
invite = Freund einladen
quick-match = Sofortspiel
others-waiting = Jemand wartet auf ein Spiel
play-computer-instead = Lieber gegen den Computer
try-again = Noch mal versuchen
change-code = Code ändern
say-something = Etwas sagen
said = { $name }: „{ $phrase }“

portrait-boy = Junge
portrait-girl = Mädchen
portrait-toddler = Knirps
portrait-teen = Teenie
portrait-man = Mann
portrait-woman = Frau
portrait-grandpa = Opa
portrait-grandma = Oma
portrait-cat = Katze
portrait-dog = Hund
portrait-parrot = Papagei
portrait-octopus = Krake
players = Spieler
who-is-playing = Wer spielt?
portrait = Bild
player-name = Name
player-new = Neuer Spieler
player-remove = Spieler löschen
player-remove-question = „{ $name }“ samt Statistik löschen?
history = Beendete Spiele
export-everything = Alles exportieren
import-everything = Alles importieren
export-everything-about = Eine Datei enthält Spieler, Statistik, Spiele und Online-Plätze, also behalte sie für dich. Ein Import ergänzt, was schon da ist.
cannot-import = Der Import ging nicht. { $cause }
players-full = Es ist nur Platz für { $most } Spieler. Lösche erst einen.
players-unsaved = Die Spieler werden nicht gespeichert. { $cause }
custom-rules-full = Die Regeln gelten, aber es ist nur Platz für { $most } Regelsätze. Lösche einen, um sie zu speichern.
imported = Importiert. Spieler: { $players }, Spiele: { $games }.
import-too-large = Die Datei hat über { $most } MB. So groß ist kein Export.

is-even-game = Gleiche Chancen.
head-start = Vorsprung
head-start-none = Kein Vorsprung.
head-start-more = Mehr für { $name }
even-game = Ausgleich
even-game-about = Nach jedem Spiel rückt der Vorsprung ein Stück zum Verlierer.
hints-for = Tipps: { $name }
odds = Chancen
a-friend = Freund
invite-whom = Mit
head-start-of = Vorsprung für { $name }: { cells }.
head-start-next = { $count ->
    [0] Nächstes Spiel: kein Vorsprung.
   *[other] Nächstes Spiel: { cells } für { $name }.
}
with-head-start = { $what } mit Vorsprung
scouting = Späher erkunden das Meer für { $name }
