# SPDX-License-Identifier: MIT

console-place = { $player }, coloca tus barcos en el tablero
console-ask-ship = { $ship } ({ cells }). Escribe sus coordenadas:
console-hand-off = Pulsa Enter y pasa el turno al otro jugador
console-your-turn = { $player }, es tu turno:
console-miss = ¡Agua!
console-hit = ¡Tocado!
console-sunk = ¡Tocado y hundido!
console-won = Hundiste el último barco y ganaste. ¡Felicidades!
console-error = ¡Error! { $cause } Inténtalo de nuevo:

console-ask-boat = Escribe las coordenadas del bote { $number } (de cualquier largo):
console-salvo = Tu salva es de { cells }, en una sola línea.
console-charted = Tienes ventaja: los puntos marcan agua donde no hay barcos.
console-salvo-answer = { $cell }: { $answer }
console-ship = { $ship } ({ $length })
console-ships-left = Falta hundir: { $ships }.
console-own-ships = Tus barcos a flote: { $ships }.
console-sunk-ship = Barco hundido: { $ship }.
console-hit-ship = Barco tocado: { $ship }.
console-numbered-ship = { $ship } número { $number }
console-wounds = { $ship }: aciertos en { $cells }.
console-silent-ships = No se dice «hundido». La flota completa es: { $ships }.
console-silent-hits = Casillas tocadas en su flota: { $hits } de { $decks }.
console-silent-own = Casillas tocadas en tu flota: { $hits } de { $decks }.
console-weapons = Tus armas: { $stock }.
console-enemy-weapons = Las armas de tu rival: { $stock }.
console-echo = El sonar oye un barco en el cuadrado que rodea { $cell }.
console-no-echo = El sonar solo encuentra agua en el cuadrado que rodea { $cell }.
console-echo-among = Según el sonar, hay barco en al menos una de estas casillas: { $cells }.
console-torpedo-water = El torpedo encuentra agua en { $cells }.
console-torpedo-missed = No da en ningún barco.
console-enemy-strike = { $player } usa un arma. { $strike }.
console-enemy-shot = { $player } dispara a { $cell }: { $answer }.
console-lost = Se hundió tu último barco. Esta vez gana { $player }. ¡Buena batalla!
console-resigned = { $loser } se rinde. Gana { $winner }.
console-winner = { $winner } ganó esta partida.
console-fleet = { $player }. Tiros: { $shots }. Aciertos: { $hits } ({ $accuracy }%). Barcos a flote: { $ships }.
console-practice-start = ¡Empieza la partida!
console-practice-shoot = ¡Dispara!
console-not-a-cell = Una casilla es una letra de columna y un número de fila, como B3.
console-no-such-cell = Eso queda fuera del mar: columnas de { $first } a { $last }, filas de 1 a { $size }.
console-line-too-long = La línea es demasiado larga.
console-not-utf8 = La línea no es texto UTF-8.
console-no-room = Así no queda sitio para los demás barcos.
console-nothing-to-undo = Aún no has colocado ningún barco.
console-cannot-save = Aviso: la partida sigue, pero no se puede guardar: { $cause }
console-cannot-load = no se puede abrir { $file }: { $cause }
console-save-exists = { $file } ya existe; usa --load para seguir esa partida o elige otro nombre
console-by-link = un duelo por enlace se sigue en el juego a pantalla completa; usa `seabattle open`
console-needs-program = esta partida es contra un programa, y un archivo nunca lo inicia; añade --vs y su comando
console-has-no-program = esta partida no es de una persona contra un programa, así que no lleva --vs
console-program-failed = { $player } no puede seguir jugando: { $cause }
console-program-saved = La partida está guardada en { $file }. Arregla el programa y sigue con --load y --vs.

console-words-help = help ? ayuda
console-words-random = random azar aleatorio
console-words-undo = undo deshacer
console-words-ships = ships fleet barcos flota
console-words-resign = resign rendirse rendirme
console-words-quit = quit exit salir
console-words-sonar = sonar sónar
console-words-bomb = bomb bomba
console-words-torpedo = torpedo
console-words-right = right derecha
console-words-down = down abajo
console-words-left = left izquierda
console-words-up = up arriba

console-words-miss = miss missed water splash agua fallo
console-words-hit = hit wounded tocado tocada averiado averiada acierto impacto
console-words-sunk = sunk sank sink kill killed dead destroyed hundido hundida
console-words-yes = yes sí si
console-words-no = no
console-words-ship = ship barco
console-words-filler = y al

console-help-place = Escribe los dos extremos del barco, como A1 A3, o una casilla si solo ocupa una. «azar» coloca los demás y «deshacer» quita el último.
console-help-fire = Escribe una casilla, como B3. «azar» dispara a una cualquiera.
console-help-ships = «barcos» muestra los barcos a flote.
console-help-sonar = Para el sonar, escribe el centro de su cuadrado, como «sonar { $cell }».
console-help-bomb = Para la bomba, escribe dónde cae, como «bomba { $cell }».
console-help-torpedo = Para el torpedo, escribe su casilla de la orilla y luego derecha, izquierda, arriba o abajo, como «torpedo { $cell } derecha».
console-help-echo = El signo ? marca las casillas de un cuadrado donde el sonar oyó un barco.
console-help-leave = Con «rendirse» te rindes y con «salir» sales. En el tablero: ~ mar o niebla, O barco, X tocado, M agua, . agua segura.

console-odds-line = línea { $line }: { $cause }
console-odds-cannot-read = no se puede leer { $file }
console-odds-too-large = la entrada supera 1 MB: no es una posición
console-odds-not-utf8 = la línea no es texto UTF-8
console-odds-no-rules = una posición empieza por sus reglas, por ejemplo: rules classic
console-odds-second-rules = una posición solo tiene una línea rules
console-odds-unknown-preset = las reglas empiezan por su nombre: russian, junior, classic, sail, salvo, boats, console, boxed, armada o arsenal
console-odds-unknown-setting = un cambio es size=, fleet=, contact=, turn=, sinking=, hits= o weapons=, con su valor
console-odds-bad-value = { $setting } debe ser { $setting ->
    [contact] touch, corners o apart
    [turn] one, again, salvo o un número de 2 a 9
    [sinking] ship, wreck o silent
    [hits] plain o named
    [weapons] none o una lista como sonar:2,bomb:1,torpedo:1, con 0 a 9 de cada arma
   *[fleet] drawn o los largos de los barcos, como 4,3,2
}
console-odds-not-a-cell = una casilla es una letra de fila y un número de columna, como B4
console-odds-other-alphabet = la letra de la fila es de otro alfabeto
console-odds-off-the-sea = la casilla queda fuera del mar
console-odds-not-a-ship = un barco se indica con sus dos extremos, en la misma fila o columna
console-odds-not-an-answer = tras la casilla va «agua», «tocado», «hundido», «sonar sí» o «sonar no»
console-odds-which-length = ahí pudo hundirse más de un barco; añade su largo, por ejemplo: hundido { $example }
console-odds-which-ends = ahí pudo hundirse más de un barco; añade sus extremos, por ejemplo: hundido { $example }
console-odds-repeated = esa casilla ya tiene respuesta
console-odds-fleet-sunk = toda la flota ya está hundida
console-odds-not-afloat = no queda a flote ningún barco así
console-odds-wreck-unexpected = con estas reglas no se dicen las casillas de un barco hundido
console-odds-wreck-misplaced = los restos deben medir lo que el barco, incluir esta casilla y ocupar casillas tocadas que no sean de otros restos
console-odds-no-layout = ninguna disposición de la flota da estas respuestas
