# SPDX-License-Identifier: MIT

drills = Ejercicios
drills-about = Posiciones de tus partidas en las que había un tiro mejor.
drills-done = Por ahora no quedan ejercicios. Sigue jugando y tus peores tiros aparecerán aquí.
drills-over = Ese fue el último ejercicio. Los que no resolviste al primer intento volverán a salir.
drill-title = Ejercicio { $number } de { $count }
drill-retry = Probar la posición
drill-ask = ¿Dónde dispararías?
drill-right = ¡{ $cell } es un buen tiro!
drill-wrong = { $cell } cuesta { $shots } tiros, porque { $reason }.
drill-again = Prueba otra casilla.
drill-best = Es mejor { $cell }.
drill-next = Siguiente

form-title = Tu destreza, sin la suerte
form-now = Destreza: { $now }%.
form-change = Destreza: { $now }% últimamente y { $before }% antes.
form-about = 0% es disparar a ciegas y 100% es el Almirante. Las partidas con pistas no cuentan.

memory-title = Qué recuerda el Almirante
memory-switch = El Almirante aprende de mí
memory-about = Solo aprende de partidas terminadas, y todo queda en este dispositivo.
memory-games = El Almirante recuerda { $count ->
    [one] una partida tuya
   *[other] { $count } partidas tuyas
}.
memory-hiding = Dónde escondes
memory-looking = Dónde buscas primero
memory-wipe = Que lo olvide
memory-wipe-question = ¿Hacer que el Almirante olvide tus hábitos?
