# SPDX-License-Identifier: MIT

puzzle-rules = Hay una flota escondida en el mar. Cada número dice cuántas casillas de barco hay en su fila o columna. Los barcos son rectos y no se tocan, ni por las esquinas.
puzzle-first = Primer acertijo
puzzle-of-date = Acertijo del { $date }
puzzle-new = Nuevo acertijo
puzzle-size = Tamaño
puzzle-difficulty = Nivel
puzzle-grade-easy = Fácil
puzzle-grade-medium = Medio
puzzle-grade-hard = Difícil
puzzle-about-easy = Cuenta en cada línea y rodea de agua los barcos.
puzzle-about-medium = Piensa dónde caben los barcos que faltan.
puzzle-about-hard = Supón qué hay en una casilla y mira qué falla.
puzzle-score = Resueltos: { $count }.
puzzle-best = Mejor tiempo: { $time }.
puzzle-solved-in = resuelto en { $time }
puzzle-marked = casillas marcadas: { $count }
puzzle-open = Abrir uno compartido
puzzle-making = Escondiendo la flota…
puzzles-unsaved = No se puede guardar el acertijo, pero puedes seguir. { $cause }
puzzle-changed-elsewhere = Este acertijo siguió en otra ventana. Así va ahora.

puzzle-link-foreign = En ese enlace no hay un acertijo.
puzzle-link-newer = Este enlace es de una versión más nueva. Actualiza Batalla naval para abrirlo.
puzzle-link-damaged = Este enlace está incompleto o dañado. Pídelo otra vez.
puzzle-no-solution = Este acertijo no tiene solución, así que no se puede jugar.
puzzle-many-solutions = Este acertijo tiene más de una solución, así que no se puede jugar.
puzzle-too-hard = Una búsqueda rápida no aclaró si este acertijo tiene una sola solución, así que no se puede jugar.
puzzle-out-of-reach = No se pudo crear un acertijo así. Elige otro tamaño o nivel.
puzzle-file-line = Línea { $line }: { $cause }
puzzle-file-too-large = el archivo supera 1 MB.
puzzle-file-not-utf8 = esto no es texto UTF-8.
puzzle-file-no-rules = un acertijo empieza por sus reglas, por ejemplo: rules russian size=6 fleet=3,2,1
puzzle-file-not-apart = en un acertijo los barcos no se tocan. Añade contact=apart a las reglas.
puzzle-file-one-line = un acertijo necesita una sola línea que empiece por «{ $word }».
puzzle-file-counts = debe haber { $expected } números, no { $found }.
puzzle-file-not-a-count = el valor { $place } debe ser un número entero de 0 a { $most }.
puzzle-file-other-alphabet = la letra de la fila es de otro alfabeto que la del primer dato.
puzzle-file-off-the-sea = la casilla queda fuera del mar.
# A puzzle's file has no Spanish words.
puzzle-file-not-a-given = un dato es una casilla y water, boat, top, bottom, left, right o middle.
puzzle-file-given-twice = esa casilla ya tiene otro dato.

puzzle-goal = Encuentra la flota. Pulsa una casilla una vez para agua y dos para barco.
puzzle-full-but-wrong = Todo está marcado, pero algo falla. «Revisar» te dirá qué.
puzzle-all-right = Por ahora, sin errores.
puzzle-solved = ¡Resuelto!
puzzle-your-time = Tu tiempo: { $time }.
puzzle-hints-taken = { $count ->
    [0] No usaste pistas.
    [one] Usaste una pista.
   *[other] Usaste { $count } pistas.
}
puzzle-hint = Pista
puzzle-take-step = Marcar
puzzle-share = Compartir el acertijo
puzzle-share-code = Un amigo puede pegar esto en «Acertijos», en el navegador, la app o la terminal.
puzzle-lesson-goal = ¡Busca la flota!
puzzle-lesson-count = Pulsa el número para llenar la línea.
puzzle-lesson-ship = Pulsa la casilla dos veces.
puzzle-lesson-water = Pulsa cada casilla una vez.
puzzle-lesson-again = Púlsala otra vez.

puzzle-in-row = la fila { $first }–{ $last }
puzzle-in-column = la columna { $first }–{ $last }
puzzle-count = { $count } en { $line }
puzzle-count-met = completa
puzzle-count-broken = no cuadra
puzzle-cell-given = dato
puzzle-cell-supposed = suposición
puzzle-cell-wrong = error
puzzle-cell-target = siguiente paso
puzzle-part-boat = lancha
puzzle-part-top = extremo superior
puzzle-part-bottom = extremo inferior
puzzle-part-left = extremo izquierdo
puzzle-part-right = extremo derecho
puzzle-part-middle = centro de un barco

puzzle-hint-mistakes = { $count ->
    [one] La marca de { $cell } está mal.
   *[other] Hay { $count } marcas mal; la primera, en { $cell }.
}
puzzle-hint-gift = Aquí no hay deducción sencilla, así que toma un regalo: { $cell } es parte de un barco.
puzzle-hint-line-full = { $count ->
    [0] El 0 indica que no hay barcos en { $line }: todo es agua.
   *[other] Ya se llegó a { $count } en { $line }, así que el resto es agua.
}
puzzle-hint-line-needed = Para llegar a { $count } en { $line }, toda casilla libre debe ser barco.
puzzle-hint-corners = Los barcos no se tocan, así que en sus esquinas, como en { $cell }, hay agua.
puzzle-hint-round = Los barcos no se tocan, así que el de { $cell } está rodeado de agua.
puzzle-hint-end = { $cell } es el extremo de un barco, así que este sigue por { $next }.
puzzle-hint-middle = { $cell } es el centro de un barco, y este solo cabe en una dirección.
puzzle-hint-grow = El barco de { $run } debe crecer: todos los que faltan y caben ahí ocupan también { $next }.
puzzle-hint-stop = El barco de { $run } no sigue: ninguno de los que faltan y caben ahí llega a { $next }.
puzzle-hint-only-places = { $count ->
    [one] El mayor barco que falta, de largo { $length }, solo cabe en un sitio, sobre { $cell }.
   *[other] Los { $count } barcos de largo { $length } que faltan solo caben en { $count } sitios, uno sobre { $cell }.
}
puzzle-hint-shared = Esté donde esté, el mayor barco que falta, de largo { $length }, ocupa { $cell }.
puzzle-hint-suppose-ship = Supón que { $cell } es barco. Salen las marcas tenues, y entonces { $clash }. Así que es agua.
puzzle-hint-suppose-water = Supón que { $cell } es agua. Salen las marcas tenues, y entonces { $clash }. Así que es barco.
puzzle-clash-over = sobran casillas de barco en { $line }
puzzle-clash-short = falta sitio en { $line }
puzzle-clash-touching = dos barcos se tocan en { $cell }
puzzle-clash-misshapen = el barco de { $cell } no cabe
puzzle-clash-no-ship = no queda barco para { $run }
puzzle-clash-no-room = un barco de largo { $length } no cabe

term-puzzle-open-about = Pega el enlace o el código de un acertijo, o indica su archivo.
term-puzzle-keys-about = Las flechas también llegan a los números, donde Espacio llena el resto de la línea. Con el ratón, arrastra para pintar agua; el clic derecho marca un barco.
term-key-water = agua
term-key-ship = barco
term-key-redo = rehacer
term-key-check = revisar
term-key-timer = reloj sí o no
term-key-share = compartir
term-key-new-puzzle = nuevo

web-puzzle-sea = Acertijo
web-puzzle-fleet = Barcos que buscar
web-puzzle-ship-found = { cells }, hallado
web-puzzle-ship-hidden = { cells }, aún sin hallar
web-puzzle-redo = Rehacer
web-puzzle-check = Revisar
web-puzzle-more = Más
web-puzzle-timer = Mostrar el reloj
web-puzzle-how = Arrastra para pintar agua. Toca un número para llenar el resto de su línea.
web-puzzle-keys = Teclas: las flechas mueven, Espacio pulsa, W es agua, S es barco, U deshace, R rehace, C revisa y H da una pista.
web-puzzle-link = Enlace al acertijo
web-puzzle-go = Abrir
web-paper = En papel
web-paper-print = Imprimir
web-paper-what = Qué imprimir
web-paper-duel = Hoja de duelo
web-paper-others = Otros
web-paper-answers = Soluciones
web-paper-preview = Páginas para imprimir
web-paper-about-puzzles = Una página de acertijos y otra con las soluciones.
web-paper-about-duel = Una página para dos: córtala por la línea de puntos.
