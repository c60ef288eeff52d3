# SPDX-License-Identifier: MIT

cancel = Cancelar
continue = Continuar
settings = Ajustes
# «Estadísticas» is too wide for the menu of a small phone.
statistics = Resultados
two-players = Para dos
puzzles = Acertijos
puzzle-daily = Acertijo del día
rules = Reglas
level = Nivel
language = Idioma (Language)
speed = Animación
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Ninguna
column-letters = Letras en las columnas

setting-size = Tamaño del mar
setting-columns = Columnas
setting-rows = Filas
setting-weapons = Armas
named-hits = Se nombra el barco tocado
setting-fleet = Flota
setting-contact = Barcos
setting-turn = Turno
setting-sinking = Al hundir un barco se ve
value-touch = Pueden tocarse
value-corners = Solo esquinas
value-apart = Separados
value-one = Un tiro
value-again = Hasta fallar
value-salvo = Salva
value-volley = { $count ->
    [one] { $count } tiro
   *[other] { $count } tiros
}
value-ship = Cuál era
value-wreck = Dónde estaba
value-silent = Nada
value-ship-about = Se nombra el barco hundido
value-wreck-about = Se ven los restos del barco
value-silent-about = No se dice «hundido»

no-saves = Aún no hay nada guardado.
needs-its-program = Esta partida contra un programa no ha terminado. Síguela con `seabattle console --load ARCHIVO --vs COMANDO`.
versus = { $one } — { $two }
progress-placing = colocando
progress-battle = turno { $turn }, flota { $one }:{ $two }
progress-damaged = ilegible
progress-asking = buscando…
progress-no-answer = no responde
progress-resigning = rendición…
progress-expired = caducó
unopenable-game = Partida que no se puede abrir
cannot-open = Esa partida no se puede abrir. { $cause }
delete-question = ¿Borrar «{ $name }»?
delete-question-invitation = ¿Retirar la invitación «{ $name }»?
delete-question-resign = ¿Rendirte y borrar la partida con «{ $name }»?
delete = Borrar
no-such-save = No existe la partida «{ $name }».
saves-unreadable = No se pueden ver las partidas guardadas: { $cause }.
cannot-read = No se puede leer el archivo: { $cause }.
cannot-write = No se puede escribir el archivo: { $cause }.
unsaved = No se puede guardar la partida: { $cause }. Puedes seguir jugando.
seat-unsaved = No se puede guardar tu puesto: { $cause }. No salgas de la partida.
renamed = Otra ventana cambió esta partida, así que ahora se guarda como «{ $name }».
changed-elsewhere = Esta partida siguió en otra pestaña. Así va ahora.
statistics-empty = Termina una partida y aparecerá aquí.
statistics-about = Récord y media son los tiros de las victorias sin ayuda.
statistics-unsaved = No se pueden guardar los resultados. { $cause }
statistics-games = Total
statistics-wins = Ganadas
statistics-best = Récord
statistics-mean = Media
score = { $wins } : { $losses }
online-friend = { $name }, en línea
online-others = Otros en línea

place-ship = { $ship }, { cells }, { $direction ->
    [down] vertical
   *[across] horizontal
}
draw-start = Toca donde empieza un bote
draw-end = Ahora toca donde termina
fleet-ready = ¡Flota lista!
fleet-sent = Enviando tu flota…
waiting-for-fleet = { $name } está colocando su flota…
hand-off-place = Te toca esconder tu flota. ¡Que nadie más mire!
hand-off-fire = Te toca disparar. ¡Que nadie más mire!

you = Tú
your-fleet = Tu flota
enemy-waters = Mar enemigo
waters-of = Mar: { $name }
your-turn = Tu turno
turn-of = { $name }, tu turno
is-aiming = { $name } apunta…
aimed = { $cell }: otro toque y disparas
aimed-finely = { $cell }: ajusta o dispara
salvo-left = { $count ->
    [one] Marca un tiro más
   *[other] Marca { $count } tiros más
}
salvo-left-of = { salvo-left }, { $name }
salvo-ready = Salva lista
salvo-full = Ya marcaste todos los tiros. Toca una marca para moverla.
mark-more = { $count ->
    [one] Primero marca una casilla más.
   *[other] Primero marca { $count } casillas más.
}
hint-best = El Almirante dispararía a { $cells }
hint-strike = El Almirante elige: { $strike }
hint-question = ¿Quieres una pista? La partida contará como jugada con ayuda.
fires-at = { $name } dispara a { $cell }…
uses-weapon = { $name }: { $weapon }…
shot-result = { $cell }: { $answer }
resign = Rendirse
resign-question = ¿Quieres rendirte?
resign-question-to = { $name }, ¿quieres rendirte?

victory = ¡Victoria!
defeat = Otra vez será
wins-game = ¡Gana { $name }!
you-won = ¡Ganaste! Hundiste toda la flota enemiga.
you-lost = Esta vez gana { $name }. ¡Buena batalla, capitán!
fleet-sunk = Toda la flota está hundida: gana { $name }. ¡Qué buena batalla!
you-resigned = Te rendiste. Siempre habrá otra batalla.
your-time-ran-out = Se te acabó el tiempo. Siempre habrá otra batalla.
resigned = { $loser } se rinde, así que gana { $name }.
time-ran-out = { $loser } se queda sin tiempo y gana { $name }.
assisted = Con ayuda: la partida se exportó antes de terminar.
no-shots = Este bando no hizo ningún tiro.
judging = Calculando…

allow-online = Juego en línea
online-is-off = El juego en línea está desactivado en los ajustes.
your-name = Tu nombre
invite = Invitar amigos
quick-match = Juego rápido
others-waiting = Alguien espera para jugar
play-computer-instead = Mejor jugar con la máquina
try-again = Intentar de nuevo
change-code = Cambiar código
say-something = Decir algo
said = { $name }: «{ $phrase }»

portrait-boy = Niño
portrait-girl = Niña
portrait-toddler = Peque
portrait-teen = Joven
portrait-man = Hombre
portrait-woman = Mujer
portrait-grandpa = Abuelo
portrait-grandma = Abuela
portrait-cat = Gato
portrait-dog = Perro
portrait-parrot = Loro
portrait-octopus = Pulpo
players = Jugadores
who-is-playing = ¿Quién juega?
portrait = Retrato
player-name = Nombre
player-new = Añadir otro
player-remove = Quitar este jugador
player-remove-question = ¿Quitar a «{ $name }» y borrar sus resultados?
history = Partidas jugadas
export-everything = Exportar todo
import-everything = Importar todo
export-everything-about = Un solo archivo guarda jugadores, resultados, partidas y puestos en línea, así que no lo compartas. Al importar, se suma a lo que ya hay.
cannot-import = No se puede importar ese archivo. { $cause }
players-full = Solo caben { $most } jugadores. Quita uno primero.
players-unsaved = No se pueden guardar los jugadores. { $cause }
custom-rules-full = Estas reglas están en uso, pero solo caben { $most } variantes. Borra una para guardarlas.
imported = Importado. Jugadores: { $players }, partidas: { $games }.
import-too-large = El archivo supera { $most } MB: no es una exportación.

is-even-game = Partida igualada.
head-start = Ventaja
head-start-none = Sin ventaja.
head-start-more = Más para { $name }
even-game = Igualar
even-game-about = Tras cada partida, la ventaja se inclina hacia quien perdió.
hints-for = Pistas: { $name }
odds = Ver %
a-friend = Amigo
invite-whom = Con
head-start-of = Ventaja para { $name }: { cells }.
head-start-next = { $count ->
    [0] Próxima partida: sin ventaja.
   *[other] Próxima partida: { cells } para { $name }.
}
with-head-start = { $what } con ventaja
scouting = Los vigías exploran el mar para { $name }
