# SPDX-License-Identifier: MIT

drills = Übungen
drills-about = Stellungen aus deinen Spielen, in denen es einen besseren Schuss gab.
drills-done = Gerade gibt es keine Übung. Spiel weiter, dann landen deine teuersten Fehler hier.
drills-over = Das war die letzte Übung. Was du nicht auf Anhieb gelöst hast, kommt wieder.
drill-title = Übung { $number } von { $count }
drill-retry = Stellung üben
drill-ask = Wohin würdest du schießen?
drill-right = { $cell } ist ein guter Schuss!
drill-wrong = { $cell } kostet { $shots } Schüsse, denn { $reason }.
drill-again = Probier ein anderes Feld.
drill-best = { $cell } ist besser.
drill-next = Weiter

form-title = Dein Können, Glück abgezogen
form-now = Können: { $now }%.
form-change = Können: zuletzt { $now }%, davor { $before }%.
form-about = 0% heißt blind schießen, 100% ist der Admiral. Spiele mit Tipps zählen nicht.

memory-title = Was sich der Admiral merkt
memory-switch = Admiral lernt, wie ich spiele
memory-about = Er lernt nur aus beendeten Spielen, und alles bleibt auf diesem Gerät.
memory-games = Der Admiral erinnert sich an { $count ->
    [one] eines deiner Spiele
   *[other] { $count } deiner Spiele
}.
memory-hiding = Verstecke
memory-looking = Erste Schüsse
memory-wipe = Vergiss alles
memory-wipe-question = Soll der Admiral vergessen, wie du spielst?
