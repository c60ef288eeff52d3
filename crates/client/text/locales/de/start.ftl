# SPDX-License-Identifier: MIT

start-failed = Das Spiel konnte nicht starten. Lade die Seite neu oder aktualisiere deinen Browser.
start-old-browser = Dieser Browser ist zu alt für das Spiel. Es braucht mindestens iOS oder Safari 16, Chrome 105 oder Firefox 121.
start-old-web-view = Das Spiel konnte nicht starten. Aktualisiere „Android System WebView“ und Chrome in deinem App-Store.
start-no-script = Das Spiel braucht JavaScript.
start-description = Schiffe versenken gegen den Computer oder Freunde, ohne Konto und ohne Tracking.
