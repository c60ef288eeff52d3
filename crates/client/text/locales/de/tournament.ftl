# SPDX-License-Identifier: MIT

tournament = Turnier
tournament-numbered = Turnier { $code }
tournament-round = Runde { $round } von { $rounds }
tournament-results = Endstand
tournament-standings = Tabelle
tournament-players = { $count ->
    [one] { $count } Spieler ist dabei.
   *[other] { $count } Spieler sind dabei.
}
tournament-too-few = { tournament-players } Ab { $fewest } geht es los.
tournament-wait = Du bist als { $name } dabei. Runde { $round } beginnt hier von selbst.
tournament-playing = { $count ->
    [one] { $count } Spiel läuft noch.
   *[other] { $count } Spiele laufen noch.
}
tournament-others-playing = { tournament-playing } Dein nächstes beginnt hier von selbst.
tournament-your-place = Das Turnier ist vorbei. Dein Rang: { $place } von { $count }.
tournament-over = Das Turnier ist vorbei.
tournament-place = Rang
tournament-opponents = Siege der Gegner
tournament-margin = Trefferplus
tournament-ties = Bei Gleichstand zählen erst die Siege der Gegner, dann eigene minus kassierte Treffer, dann die frühere Anmeldung.
tournament-away = gerade weg
tournament-computer = Computer
tournament-gone = Gegangen
tournament-start = Runde { $round } starten
tournament-end-round = Runde beenden
tournament-end-question = Die Runde jetzt beenden? In jedem Spiel gewinnt, wer mehr Treffer hat.
tournament-finish = Vorzeitig beenden
tournament-finish-question = Das Turnier mit der jetzigen Tabelle beenden?
tournament-leave = Turnier verlassen
tournament-leave-question = Das Turnier verlassen und deinen Platz aufgeben?
tournament-full = Das Turnier hat schon { $most } Spieler und ist voll.
tournament-nobody = Für eine Runde sind zu wenige Spieler da.
tournament-not-organiser = Das darf nur die Turnierleitung.
tournament-removed = Dieses Gerät ist nicht mehr im Turnier.
progress-organising = du leitest es
progress-entered = du spielst mit
progress-over = beendet
delete-question-tournament = „{ $name }“ vergessen? Von diesem Gerät führt dann kein Weg zurück.
