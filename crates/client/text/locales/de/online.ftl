# SPDX-License-Identifier: MIT

online-connecting = Verbinden…
online-reconnecting = Keine Verbindung. Neuer Versuch… Dein Platz bleibt dir.
online-reconnecting-unseated = Keine Verbindung. Neuer Versuch…
online-resigning = Keine Verbindung. Dass du aufgibst, wird später gesendet.
online-watching = Du schaust zu.
online-awaiting-players = Das Spiel beginnt, sobald der zweite Spieler da ist…
online-you-are = Du spielst als { $name }.
online-inviting = Sende deinem Freund den Link oder lies den Code vor.
online-seeking = Warten auf einen Gegner…
online-local-link = Dieser Link geht nur auf diesem Computer. Starte den Server fürs Heimnetz mit --lan, für andere Orte mit einem Tunnel.
online-no-clock = Ohne Uhr
online-clock-seconds = { $count } s pro Zug
online-clock-minutes = { $count } min pro Zug
online-clock-hours = { $count ->
    [one] { $count } Stunde pro Zug
   *[other] { $count } Stunden pro Zug
}
online-hours-left = { $hours } h { $minutes } min

online-present = { $name } ist da
online-away = { $name } ist gerade weg. Das Spiel wartet.
online-away-on-clock = { $name } ist gerade weg. Die Uhr läuft.
online-left = { $name } ist gegangen.
online-rematch-offered = Warten, ob { $name } mitmacht…
online-rematch-invited = { $name } möchte noch mal spielen.

online-progress-inviting = Warten auf Freund
online-progress-your-move = Du bist dran
online-progress-their-move = Gegner ist dran
online-progress-won = Gewonnen
online-progress-lost = Verloren

online-phrase-hello = Hallo!
online-phrase-good-luck = Viel Glück!
online-phrase-nice-shot = Guter Schuss!
online-phrase-oops = Ups!
online-phrase-one-moment = Moment…
online-phrase-good-game = Gutes Spiel!
online-phrase-thanks = Danke!
online-phrase-bye = Ciao!

## Every animal is masculine, so that any adjective agrees with it

online-generated-name = { $adjective } { $animal }
online-adjective-0 = Mutiger
online-adjective-1 = Schneller
online-adjective-2 = Lustiger
online-adjective-3 = Kluger
online-adjective-4 = Starker
online-adjective-5 = Sanfter
online-adjective-6 = Flinker
online-adjective-7 = Froher
online-adjective-8 = Ruhiger
online-adjective-9 = Neugieriger
online-adjective-10 = Goldener
online-adjective-11 = Arktischer
online-animal-0 = Wal
online-animal-1 = Delfin
online-animal-2 = Krebs
online-animal-3 = Seelöwe
online-animal-4 = Krake
online-animal-5 = Pinguin
online-animal-6 = Seehund
online-animal-7 = Albatros
online-animal-8 = Narwal
online-animal-9 = Hummer
online-animal-10 = Pelikan
online-animal-11 = Kalmar

online-link-not-an-address = Eine Serveradresse sieht so aus: https://sea.example oder 192.168.1.5:8080.
online-link-not-a-code = Ein Code hat 8 Ziffern, für ein Turnier 9 und zum Zuschauen 12. Prüfe den Code oder Link.
online-link-no-server = Ein Code allein verrät den Server nicht. Gib den ganzen Link ein.
online-unreachable = Der Server antwortet nicht. Prüfe die Adresse und deine Verbindung.
online-garbled = Das ist kein Server für „Schiffe versenken“, oder er hat eine andere Version.
online-dishonest = Geschummelt: Was der Server sagt, kann nicht stimmen.
online-malformed = Der Server konnte eine Nachricht nicht lesen ({ $detail }).
online-too-large = Eine Nachricht war zu groß für den Server.
online-old-client = Der Server ist neuer als das Spiel. Aktualisiere es oder lade die Seite neu.
online-old-server = Der Server ist älter als das Spiel und braucht ein Update.
online-unknown-code = Kein Spiel hat diesen Code. Prüfe die Ziffern oder lass dich neu einladen.
online-seats-taken = Dieses Spiel hat schon zwei Spieler.
online-too-many-watchers = Hier ist kein Platz für weitere Zuschauer.
online-only-watching = Bei diesem Spiel schaust du nur zu.
online-not-now = Das geht gerade nicht.
online-gone = Dieses Spiel wurde abgesagt oder ist abgelaufen.
online-replaced = Dieses Spiel ist in zu vielen Fenstern offen.
online-too-many-games = Aus deinem Netz wurden zu viele Spiele eröffnet. Versuch es in ein paar Minuten wieder.
online-too-many-guesses = Aus deinem Netz kamen zu viele falsche Codes. Versuch es in ein paar Minuten wieder.
online-server-full = Der Server ist gerade voll. Bitte versuch es in ein paar Minuten wieder.
online-too-fast = Nicht so schnell, bitte.
online-store-failed = Der Server kann gerade nicht speichern. Nichts geht verloren. Neuer Versuch…
