# SPDX-License-Identifier: MIT

web-back = Zurück
web-close = Schließen
web-menu = Menü
web-done = Fertig
web-mute = Ton aus
web-less = Weniger: { $what }
web-more = Mehr: { $what }
web-title-your-turn = ● Du bist dran · Schiffe versenken
web-cannot-save = Der Browser speichert gerade nicht. Spiel ruhig weiter, aber schließt du die Seite, ist das Spiel weg.
unsaved = { web-cannot-save }
seat-unsaved = { web-cannot-save }
statistics-unsaved = { web-cannot-save }
players-unsaved = { web-cannot-save }
web-damaged-settings = Die gespeicherten Optionen sind nicht lesbar, darum gelten die üblichen.
web-cannot-load = Dieser Teil des Spiels fehlt noch. Prüfe die Verbindung und versuch es noch mal.

web-play-computer = Gegen den Computer
web-first-game = Mini-Meer
web-play-online = Online
web-how-to-play = Anleitung
web-players-about = Jeder Spieler hat seine eigene Stufe, seine Regeln und seine Statistik.
web-pass-device = Weitergeben
web-table-mode = Auf dem Tisch

web-theme = Aussehen
web-theme-navy = Blau
web-theme-chart = Seekarte
web-speed-about = Antippen überspringt jeden Schuss.
web-show-hand = Zeigefinger
web-language-about = Der Knopf in der Ecke wechselt zwischen den letzten beiden Sprachen.
web-allow-online-about = Ist das aus, verbindet sich das Spiel mit keinem Server.

web-drawn = Boote zeichnen
web-square = Quadratisch
web-volley = Mehrere Schüsse
web-volley-size = Schüsse pro Zug
web-use-rules = Regeln übernehmen

web-help-rules = Regeln: { $rules }
web-help-hide = Versteck die Flotte
web-help-place = Tippe aufs Meer oder zieh ein Schiff hinein. Tippe es noch mal an, um es zu drehen, oder lass den Würfel alle setzen.
web-help-draw = Tippe auf das eine Ende eines Boots und dann aufs andere oder zieh von Ende zu Ende.
web-help-contact = Achte auf Nachbarn
web-help-fire = Zielen und schießen
web-help-aim = Tippe zum Zielen auf ein Feld im Gegnermeer. Tippe es noch mal an oder drück „Feuer!“, um zu schießen.
web-help-aim-finely = Tippe zum Zielen auf ein Feld im Gegnermeer und korrigiere mit den Pfeilen. Drück dann „Feuer!“.
web-help-salvo = Tippe für jeden Schuss auf ein Feld und drück „Feuer!“. Tippe auf eine Marke, um sie zu entfernen.
web-help-answers = Wasser oder Treffer
web-help-splash = Spritzt es, war es Wasser. Brennt es, ein Treffer.
web-help-sink = Triff jedes Feld, dann sinkt das Schiff
web-help-win = Gewinnen
web-help-win-about = Wer zuerst die ganze Flotte des Gegners versenkt, gewinnt.
web-help-keys = Mit Tastatur
web-help-keys-about = Tab wechselt zwischen Meeren und Knöpfen, die Pfeile führen übers Meer. Enter oder die Leertaste setzt, zielt und schießt. R dreht ein Schiff, F schießt, Esc überspringt einen Schuss. S, B und T wählen Sonar, Bombe und Torpedo, den R ebenfalls dreht.

web-saved-games = Spielstände
web-export-game = Exportieren: { $game }
web-delete-game = Löschen: { $game }
web-import = Importieren
web-earlier-games = Frühere Spiele
web-another-device = Umzug auf ein anderes Gerät
web-android-app = Android-App holen
web-export-about = Ein exportiertes Spiel läuft auch im Terminal. Die Datei enthält beide Flotten: Wird es vor dem Ende exportiert, gilt es als mit Hilfe gespielt.

web-placing = Aufstellung
web-place-fleet = Setze die Flotte
web-berth = { $ship }, { cells }, noch { $left } zu setzen
web-boats-drawn = { $drawn } von { $all }
web-rotate = Drehen
web-undo = Rückgängig
web-clear = Leeren
web-random = Zufall
web-ready = Fertig

web-take-over = Bin da

web-battle = Schlacht
web-ships-of = Schiffe von { $name }
web-ship-afloat = { $ship }, { cells }, schwimmt
web-ship-hit = { $ship }, { cells }, { $hits } Treffer
web-ship-sunk = { $ship }, { cells }, versenkt
web-cell-last = letzter Schuss
web-cell-aimed = im Visier
web-cell-best = bester Schuss
web-cell-echo = Sonar hörte ein Schiff in der Nähe
web-cell-covered = in Reichweite der Waffe
web-weapon = { $weapon }, noch { $count }
web-stock = Übrige Waffen: { $stock }.
web-nudge = Ziel { $heading }
web-fire = Feuer!
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Tipp

web-shots = Schüsse
web-hits = Treffer
web-accuracy = Quote
web-ships-left = Schiffe übrig
web-series = Siege
web-play-again = Noch mal

web-whose-shots = Schüsse von
web-odds-map = Chancen vor dem Schuss
web-earlier-shot = Voriger Schuss
web-later-shot = Nächster Schuss
web-step-answer = { $step } Ergebnis: { $answer }.

web-any-name = Ein Meerestier
web-server = Spielserver
web-server-about = Diese Kopie des Spiels hat keinen eigenen Server. Gib eine Serveradresse an oder füge unten eine Einladung ein.
web-new-game = Neues Spiel
web-clock = Uhr
web-quick-match-about = Das Sofortspiel findet jemanden, der dieselben Regeln will. Fremde sehen deinen Namen nie.
web-have-invitation = Ich bin eingeladen
web-code-or-link = Code oder Link
web-join = Los!
web-invitation-link = Link zum Spiel
web-watching-link = Link zum Zuschauen
web-watchers = Zuschauer holen
web-who-are-you = Wie heißt du?
web-keep-name = So heiße ich
web-qr-code = Der Link als QR-Code
web-copy = Kopieren: { $what }
web-copied = Kopiert.
web-insecure-server = Diese Seite kam über HTTPS, darum lässt der Browser nur HTTPS-Server zu. Öffne stattdessen die Adresse des Servers selbst.

web-share = Teilen
web-copy-text = Kopieren
web-link-to-send = Link zum Senden
web-text-to-share = Text zum Teilen
web-send-result = Ergebnis senden
web-open-link = Öffnen
web-calendar = Kalender
web-earlier-month = Voriger Monat
web-later-month = Nächster Monat
web-play-day = Zum Angriff
web-look-again = Spiel ansehen
web-map = Karte
web-cell-shunned = hier kein Schiff
web-cell-noted = zeigt den Grund

web-organise = Turnier leiten
web-organise-about = Für die Klasse oder ein Fest: 3 bis 256 Spieler treten per Code bei, niemand scheidet aus. Dieser Bildschirm zeigt die Tabelle.
web-rounds = Runden
web-open-tournament = Turnier eröffnen
web-join-at = Scanne das zum Mitspielen oder gib den Code unter „Online“ ein: { $address }
web-round-games = Spiele der Runde
web-download-results = Ergebnisse speichern
web-change-player = Ändern: { $name }
web-rename = Umbenennen
web-hand-over = Platz übergeben
web-hand-over-to = Das neue Gerät ist dabei als
web-hand-over-about = Ist ein Akku leer, tritt der Spieler mit einem anderen Handy neu bei, und du gibst ihm den alten Platz samt Ergebnissen.
web-remove-entrant = Aus dem Turnier nehmen
web-remove-entrant-question = „{ $name }“ aus dem Turnier nehmen?
web-podium = Podest
