# SPDX-License-Identifier: MIT

title = Batalla naval
player = Jugador { $number }
decimal-point = ,
# A point or a comma would read as a decimal sign in some countries.
thousands-separator = {" "}
cells = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}

class-carrier = Portaviones
class-battleship = Acorazado
class-cruiser = Crucero
class-submarine = Submarino
class-destroyer = Destructor
class-patrol-boat = Patrullero
class-boat = Lancha
class-super-carrier = Gran portaviones
class-dreadnought = Dreadnought
class-u-boat = Sumergible
class-neutrashimy = Intrépido
class-sentinel = Centinela
ship-of-length = Barco de { $length }

level-cadet = Grumete
level-cadet-about = Dispara casi al azar. Para los más pequeños.
level-sailor = Marinero
level-sailor-about = Juega como casi todo el mundo.
level-captain = Capitán
level-captain-about = Calcula dónde caben tus barcos.
level-admiral = Almirante
level-admiral-about = Estudia cada disposición y se anticipa.

preset-russian = Rusas
preset-russian-about = Diez barcos que no se tocan. Si aciertas, repites.
preset-junior = Júnior
preset-junior-about = Partida corta con casillas grandes.
preset-classic = Clásicas
preset-classic-about = Cinco barcos, un tiro por turno.
preset-sail = A vela
preset-sail-about = Cinco barcos. Si aciertas, repites.
preset-salvo = Salva
preset-salvo-about = Un tiro por cada barco tuyo a flote.
preset-boats = Botes
preset-boats-about = Dibuja cinco botes de cualquier largo.
preset-console = Consola
preset-console-about = Cinco barcos separados, un tiro por turno.
preset-boxed = De mesa
preset-boxed-about = Como el de caja: se dice qué barco fue tocado.
preset-armada = Armada
preset-armada-about = Quince barcos en un gran mar, con armas.
preset-arsenal = Arsenal
preset-arsenal-about = Diez barcos, con sonar, bomba y torpedo.
custom-rules = A tu manera
rules-title = { $columns }×{ $rows }, barcos { $lengths }
rules-title-drawn = { $columns }×{ $rows }, botes a mano

rule-fleet = El mar es de { $columns } por { $rows }. Cada bando esconde { $count ->
    [one] un barco de largo { $lengths }.
   *[other] { $count } barcos, de largo { $lengths }.
}
rule-drawn = El mar es de { $columns } por { $rows }. El primer jugador dibuja cinco botes de cualquier largo y el segundo coloca cinco iguales.
rule-touch = Los barcos pueden tocarse.
rule-corners = Los barcos pueden tocarse por las esquinas, pero no por los lados.
rule-apart = Los barcos no pueden tocarse, ni por las esquinas.
rule-one = Se dispara por turnos, un tiro cada vez.
rule-again = Si aciertas, tiras otra vez. Si fallas, pasa el turno.
rule-salvo = En cada turno tienes un tiro por cada barco tuyo a flote.
rule-volley = En cada turno tienes { $count ->
    [one] un tiro.
   *[other] { $count } tiros a la vez.
}
rule-ship = Cuando un barco se hunde, sabes cuál es, pero no dónde estaba.
rule-wreck = Cuando un barco se hunde, ves sus restos.
rule-ring = Cuando un barco se hunde, ves sus restos y el agua de alrededor se marca sola.
rule-silent = No se dice «hundido», solo «tocado». Únicamente te enteras cuando cae toda la flota.
rule-named = En cada acierto se dice qué barco fue tocado.
rule-weapons = Un arma se usa en lugar de un tiro. Cada bando tiene: { $stock }.

weapon-sonar = Sonar
weapon-sonar-about = El sonar dice si hay un barco en un cuadrado de tres por tres.
weapon-bomb = Bomba
weapon-bomb-about = La bomba da en una casilla y en sus cuatro vecinas.
weapon-torpedo = Torpedo
weapon-torpedo-about = El torpedo sale de la orilla y recorre una fila o columna hasta dar con un barco.
weapon-count = { $weapon } ×{ $count }
no-weapons = Sin armas
heading-right = derecha
heading-down = abajo
heading-left = izquierda
heading-up = arriba
strike-at = { $weapon } en { $cell }
strike-torpedo = Torpedo desde { $cell }, { $heading }
sonar-yes = Sonar en { $cell }: ¡hay un barco!
sonar-no = Sonar en { $cell }: solo agua
torpedo-missed = El torpedo solo encontró agua

mark-unknown = sin explorar
# «Agua» alone is the call for a miss, and a screen reader must tell the two apart.
mark-water = solo agua
mark-ship = barco
mark-miss = agua
mark-ring = agua segura
mark-hit = tocado
mark-sunk = hundido
# In brackets, the ship's name need not agree with the call.
answer-sunk = hundido ({ $ship })
answer-named = tocado ({ $ship })

fair-proven = Juego limpio: la flota no se movió y cada respuesta fue cierta.
fair-broken-seal = Juego sucio: esta no es la flota que se selló.
fair-illegal-fleet = Juego sucio: la flota sellada incumple las reglas.
fair-false-answer = Juego sucio: un tiro recibió una respuesta falsa.

error-not-a-cell = Una casilla es una letra de fila y un número de columna, como B3.
error-other-alphabet = Este tablero usa letras latinas, de { $first } a { $last }.
error-no-such-cell = Eso queda fuera del mar: filas de { $first } a { $last }, columnas de 1 a { $size }.
error-not-two-ends = Indica los dos extremos del barco, como A1 A3.
error-bent = El barco debe ir recto, en una fila o en una columna.
error-no-such-ship = Ya colocaste todos los barcos.
error-wrong-length = Largo incorrecto: este barco mide { cells }.
error-off-the-sea = El barco se sale del mar.
error-overlaps = Ahí ya hay otro barco.
error-touches = Muy cerca: los barcos no pueden tocarse.
error-size = El mar mide de { $least } a { $most } casillas por lado.
error-ship-count = Una flota tiene de 1 a { $most } barcos.
error-ship-length = En este mar, un barco mide de 1 a { $size } casillas.
error-too-tight = No se encontró cómo colocar la flota. Agranda el mar o reduce la flota.
error-no-fit = La flota no cabe en un mar de { $columns } por { $rows }{ $contact ->
    [apart] {" "}con los barcos separados.
    [corners] {" "}si solo se tocan las esquinas.
   *[touch] .
}
error-volley-size = Una ráfaga tiene de { $least } a { $most } tiros.
error-stock-size = Cada bando tiene como máximo { $most } de cada arma.
error-silent-but-named = No se pueden callar los hundimientos si se nombra el barco tocado: los nombres los delatarían.
error-silent-but-salvo = No se pueden callar los hundimientos con salvas: el número de tiros los delataría.
error-weapons-in-volley = Un arma se usa en lugar de un solo tiro, así que no sirve con salvas ni ráfagas.
error-no-weapon = Ya no te queda esa arma.
error-not-from-shore = El torpedo sale de la orilla y va mar adentro.
error-nothing-unknown = Ahí ya está todo explorado. Apunta a otro lado.
error-game-over = La partida terminó.
error-already-placed = La flota ya está colocada.
error-boats-not-drawn = El primer jugador aún no ha dibujado los botes.
error-fleet-size = La flota debe tener { $count ->
    [one] un barco.
   *[other] { $count } barcos.
}
error-fleets-not-placed = Primero hay que colocar las dos flotas.
error-out-of-turn = Es el turno de tu rival.
error-stale-turn = Ese turno ya se jugó.
error-shot-count = Indica exactamente { cells }.
error-shot-off-the-sea = El tiro cae fuera del mar.
error-tried = { $cell } ya está explorada. Elige otra casilla.
error-named-twice = { $cell } aparece dos veces.
error-no-repeats = Estas reglas no permiten repetir tiros.
error-false-chart = Las casillas reveladas no son el agua que corresponde a la ventaja.

record-too-large = El archivo supera 1 MB: no es una partida guardada.
record-cut-short = El archivo está incompleto.
record-not-a-record = El archivo no es de Batalla naval.
record-newer = La partida se guardó con una versión más nueva. Actualiza el juego para abrirla.
record-not-utf8 = El archivo no es texto UTF-8, así que no es una partida de Batalla naval.
record-damaged = El archivo está dañado en la línea { $line } ({ $detail }).
record-unknown-setting = Esta versión no tiene la regla «{ $name }». Actualiza Batalla naval para abrir la partida.
record-illegal-move = La jugada { $number } no es válida. { $cause }
