# SPDX-License-Identifier: MIT

tournament = Torneo
tournament-numbered = Torneo { $code }
tournament-round = Ronda { $round } de { $rounds }
tournament-results = Tabla final
tournament-standings = Tabla
tournament-players = { $count ->
    [one] Hay { $count } jugador.
   *[other] Hay { $count } jugadores.
}
tournament-too-few = { tournament-players } Se empieza con { $fewest }.
tournament-wait = Participas como { $name }. La ronda { $round } empezará sola aquí.
tournament-playing = { $count ->
    [one] Queda { $count } partida en juego.
   *[other] Quedan { $count } partidas en juego.
}
tournament-others-playing = { tournament-playing } Tu próxima partida empezará sola aquí.
tournament-your-place = El torneo terminó. Tu lugar: { $place } de { $count }.
tournament-over = El torneo terminó.
tournament-place = Lugar
tournament-opponents = Triunfos rivales
tournament-margin = Dif. de aciertos
tournament-ties = Desempatan los triunfos de los rivales; luego, los aciertos logrados menos los recibidos; y al final, quién entró antes.
tournament-away = ausente
tournament-computer = La máquina
tournament-gone = Se fue
tournament-start = Abrir ronda { $round }
tournament-end-round = Cerrar ronda
tournament-end-question = ¿Cerrar la ronda ya? Cada partida la gana quien lleve más aciertos.
tournament-finish = Terminar antes
tournament-finish-question = ¿Terminar el torneo con la tabla tal como está?
tournament-leave = Salir del torneo
tournament-leave-question = ¿Salir del torneo y perder tu puesto?
tournament-full = El torneo ya tiene { $most } jugadores y no caben más.
tournament-nobody = Faltan jugadores para una ronda.
tournament-not-organiser = Solo quien organiza puede hacerlo.
tournament-removed = Este dispositivo ya no participa en ese torneo.
progress-organising = lo organizas tú
progress-entered = participas
progress-over = terminado
delete-question-tournament = ¿Olvidar «{ $name }»? No podrás volver desde este dispositivo.
