# SPDX-License-Identifier: MIT

daily-sea = Tagesmeer
daily-title = Tagesmeer, { $date }
day-of-month = { $month ->
    [1] { $day }. Januar
    [2] { $day }. Februar
    [3] { $day }. März
    [4] { $day }. April
    [5] { $day }. Mai
    [6] { $day }. Juni
    [7] { $day }. Juli
    [8] { $day }. August
    [9] { $day }. September
    [10] { $day }. Oktober
    [11] { $day }. November
   *[12] { $day }. Dezember
}
month-title = { $month ->
    [1] Januar { $year }
    [2] Februar { $year }
    [3] März { $year }
    [4] April { $year }
    [5] Mai { $year }
    [6] Juni { $year }
    [7] Juli { $year }
    [8] August { $year }
    [9] September { $year }
    [10] Oktober { $year }
    [11] November { $year }
   *[12] Dezember { $year }
}
weekdays = Mo Di Mi Do Fr Sa So
daily-about = Ein Tag, eine Flotte für alle, ein Versuch. Unterbietest du die Vorgabe des Admirals?
daily-shots = { $count ->
    [one] { $count } Schuss
   *[other] { $count } Schüsse
}
daily-against-par = { daily-shots }, Vorgabe { $par } ({ $difference })
daily-given-up = Aufgegeben: { daily-shots }
daily-late = An einem anderen Tag gespielt, zählt nicht zur Serie.
daily-streak = { $count ->
    [one] Serie: { $count } Tag
   *[other] Serie: { $count } Tage
}
daily-played = Dieses Tagesmeer ist schon gespielt. { $score }.
delete-question-daily = „{ $name }“ löschen und diesen Tag aufgeben?
daily-share = Schiffe versenken, Tagesmeer { $date }
daily-tell = Erzähl es weiter. Der Text verrät kein Feld.
progress-attack = bisher { daily-shots }
logbook-unsaved = Serien und Sterne gehen verloren. { $cause }

voyage = Seereise
island-title = Insel { $number }: { $idea }
island-not-reached = Gewinne erst auf den Inseln davor.
island-won = Gewonnen mit { $count ->
    [one] { $count } Schuss.
   *[other] { $count } Schüssen.
}
island-more-stars = Ein Stern mehr für höchstens { daily-shots }.
island-easier = Der nächste Versuch wird etwas leichter.
island-reward = Neu für deine Schiffe: { $reward }!
next-island = Weiter
voyage-done = Du hast den Kapitän besiegt. Die Seereise ist geschafft!
out-of-shots = Keine Schüsse mehr. Guter Versuch, Käpt’n!
shots-left = { $count ->
    [one] Noch { $count } Schuss
   *[other] Noch { $count } Schüsse
}
star-count = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
shipyard = Flaggen, Farben
reward-locked = { $reward }, für { star-count }
idea-aim = Erster Schuss
idea-aim-about = Tippe auf ein Feld und schieß
idea-follow = Auf der Spur
idea-follow-about = Treffer! Probier ein Nachbarfeld
idea-line = In einer Linie
idea-line-about = Schiffe sind gerade: Folge der Linie
idea-ring = Der Ring
idea-ring-about = Neben einem Wrack liegt kein Schiff
idea-hide = Versteckspiel
idea-hide-about = Der Kadett schießt zurück. Sei schneller als er!
idea-scouts = Späher
idea-scouts-about = Dort sahen die Späher nur Wasser
idea-gaps = Enge Lücken
idea-gaps-about = Lass Lücken aus, in die kein Schiff passt
idea-middle = Hohe See
idea-middle-about = Lange Schiffe haben in der Mitte mehr Platz
idea-sonar = Das Sonar
idea-sonar-about = Das Sonar horcht neun Felder auf einmal ab
idea-again = Noch mal!
idea-again-about = Wer trifft, darf noch mal
idea-bomb = Die Bombe
idea-bomb-about = Eine Bombe trifft gleich fünf Felder
idea-chequer = Schachbrett
idea-chequer-about = Jedes zweite Feld genügt
idea-torpedo = Der Torpedo
idea-torpedo-about = Ein Torpedo läuft durchs ganze Meer
idea-boats = Kleine Boote
idea-boats-about = Erst die Großen: Dann wird es eng für die Boote
idea-touching = Seite an Seite
idea-touching-about = Hier berühren sich Schiffe. Geh jedem Treffer nach
idea-salvo = Die Salve
idea-salvo-about = Markiere drei Felder und schieß
idea-echo = Echos
idea-echo-about = Horche und such dort, wo das Sonar etwas hört
idea-arsenal = Alle Waffen
idea-arsenal-about = Nutze alle Waffen, die du hast
idea-room = Viel Platz
idea-room-about = Schieß dorthin, wo am meisten Platz ist
idea-everything = Der Kapitän
idea-everything-about = Zeig alles, was du gelernt hast
reward-paint-green = grüne Farbe
reward-paint-pink = rosa Farbe
reward-paint-orange = orange Farbe
reward-paint-purple = lila Farbe
reward-paint-cyan = türkise Farbe
reward-paint-gold = goldene Farbe
reward-flag-pennant = Wimpel
reward-flag-stripes = Streifenflagge
reward-flag-chequers = karierte Flagge
reward-flag-sun = Flagge mit Sonne
reward-flag-rainbow = bunte Flagge
reward-flag-star = Flagge mit Stern

by-link = Per Link
link-about = Ein Duell über jeden Messenger, ohne Server. Versteck deine Flotte und sende einen Link. Dein Freund spielt und sendet einen zurück.
link-no-seal = Per Link reisen die Flotten in den Nachrichten mit, nur verschleiert, nicht versiegelt. Spiel mit jemandem, dem du vertraust.
link-challenge = Zum Duell fordern
your-friend = dein Freund
link-paste = Link oder Code deines Freundes
link-site = Website für Links
link-site-about = Mit der Adresse einer Website, die dieses Spiel hat, sendest du Links. Sonst sendest du Codes zum Einfügen.
link-send-challenge = Sende das deinem Freund. Die Schlacht beginnt, wenn sein Link zurückkommt.
link-send-reply = Du hast die Flotte mit { $count ->
    [one] { $count } Schuss
   *[other] { $count } Schüssen
} versenkt. Sende das zurück: Jetzt spielt { $name }, und der letzte Link zeigt, wer gewinnt.
link-send-surrender = Du hast aufgegeben. Sende das zurück, dann spielt { $name } gegen deine Schüsse.
link-send-finale = Sende das, dann sieht { $name } das ganze Spiel. Es steckt auch im Link zur Revanche.
link-says-challenge = Spiel Schiffe versenken gegen mich!
link-says-reply = Schiffe versenken: Ich habe angegriffen. Du bist dran!
link-says-finale = Schiffe versenken: So ging unser Duell aus!
link-says-paste = Füge diese Nachricht im Spiel unter „{ by-link }“ ein.
progress-sent = wartet auf Antwort-Link
link-no-volleys = Per Link gibt es keine Salven. Wähle Regeln mit einzelnen Schüssen.
link-missing = In diesem Text steckt kein Duell. Sein Code beginnt mit „duel“, einer Zahl und einem Strich.
link-cut = Der Link wurde unterwegs gekürzt oder verändert. Kopiere die ganze Nachricht und füge sie unter „{ by-link }“ ein oder lass sie dir neu senden.
link-newer = Der Link stammt aus einer neueren Version. Aktualisiere das Spiel und öffne ihn noch mal.
link-unplayable = Das Spiel in diesem Link bricht die eigenen Regeln oder braucht eine neuere Version.
link-own = Das ist dein eigener Link: Dein Freund soll ihn öffnen. Hier ist dein Spiel.
link-challenged = { $name } fordert dich heraus! Verstecke deine Flotte, greif an und sende einen Link zurück.
link-again = Diesen Link hast du schon geöffnet. Hier ist der Stand des Spiels.
link-rematch-waits = So ging euer letztes Spiel aus. Die Revanche wartet schon: Spiel noch mal!
link-unknown = Dieser Link beendet ein Spiel, das woanders lief. Füge ihn unter „{ by-link }“ dort ein, wo du gespielt hast: im Browser oder in der App.
