# SPDX-License-Identifier: MIT

web-back = Atrás
web-close = Cerrar
web-menu = Menú
web-done = Hecho
web-mute = Silenciar
web-less = Menos: { $what }
web-more = Más: { $what }
web-title-your-turn = ● Tu turno · Batalla naval
web-cannot-save = Este navegador no puede guardar ahora. Puedes seguir, pero si cierras la página perderás la partida.
unsaved = { web-cannot-save }
seat-unsaved = { web-cannot-save }
statistics-unsaved = { web-cannot-save }
players-unsaved = { web-cannot-save }
web-damaged-settings = No se pudieron leer los ajustes guardados, así que se usan los habituales.
web-cannot-load = Esta parte del juego no se cargó. Revisa la conexión e inténtalo de nuevo.

web-play-computer = Jugar con la máquina
web-first-game = Mar chico
web-play-online = En línea
web-how-to-play = Cómo jugar
web-players-about = Cada jugador tiene su nivel, sus reglas y sus resultados.
web-pass-device = Ir pasándolo
web-table-mode = En la mesa

web-theme = Aspecto
web-theme-navy = Azul
web-theme-chart = Mapa antiguo
web-speed-about = Un toque salta la animación del tiro.
web-show-hand = Mano guía
web-language-about = El botón de la esquina alterna entre los dos últimos idiomas.
web-allow-online-about = Si lo desactivas, el juego no se conecta a ningún servidor.

web-drawn = Dibujar tus botes
web-square = Mar cuadrado
web-volley = Varios tiros
web-volley-size = Tiros por turno
web-use-rules = Usar estas reglas

web-help-rules = Reglas: { $rules }
web-help-hide = Esconde tus barcos
web-help-place = Toca el mar o arrastra un barco hasta él. Toca el barco otra vez para girarlo, o deja que el dado los coloque todos.
web-help-draw = Toca un extremo del bote y luego el otro, o arrastra de uno a otro.
web-help-contact = Ojo con los vecinos
web-help-fire = Apunta y dispara
web-help-aim = Toca una casilla del mar enemigo para apuntar. Para disparar, tócala otra vez o pulsa «¡Fuego!».
web-help-aim-finely = Toca una casilla del mar enemigo para apuntar y corrige con las flechas. Luego pulsa «¡Fuego!».
web-help-salvo = Toca una casilla por cada tiro y pulsa «¡Fuego!». Toca una marca para quitarla.
web-help-answers = Agua o tocado
web-help-splash = Si salpica, es agua; si arde, es tocado.
web-help-sink = Acierta todo el barco para hundirlo
web-help-win = Gana
web-help-win-about = Hunde toda la flota enemiga antes de perder la tuya.
web-help-keys = Con teclado
web-help-keys-about = Tab pasa por los mares y los botones, y las flechas recorren un mar. Enter o Espacio coloca, apunta y dispara. R gira un barco, F dispara y Escape salta la animación. S, B y T eligen el sonar, la bomba y el torpedo, que también gira con R.

web-saved-games = Partidas guardadas
web-export-game = Exportar: { $game }
web-delete-game = Borrar: { $game }
web-import = Importar partida
web-earlier-games = Más antiguas
web-another-device = Pasar a otro dispositivo
web-android-app = Descargar la app de Android
web-export-about = Lo exportado también se abre en la terminal. El archivo lleva las dos flotas: una partida exportada sin terminar cuenta como jugada con ayuda.

web-placing = Colocar las flotas
web-place-fleet = Coloca tu flota
web-berth = { $ship }, { cells }, { $left } por colocar
web-boats-drawn = { $drawn } de { $all }
web-rotate = Girar
web-undo = Deshacer
web-clear = Vaciar
web-random = Al azar
web-ready = Listo

web-take-over = Soy yo

web-battle = Batalla
web-ships-of = Barcos: { $name }
web-ship-afloat = { $ship }, { cells }, a flote
web-ship-hit = { $ship }, { cells }, { $hits ->
    [one] { $hits } tocada
   *[other] { $hits } tocadas
}
web-ship-sunk = { $ship }, { cells }, se hundió
web-cell-last = último tiro
web-cell-aimed = en la mira
web-cell-best = mejor tiro
web-cell-echo = el sonar oyó un barco por aquí
web-cell-covered = al alcance del arma
web-weapon = { $weapon }, { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
}
web-stock = Armas que quedan: { $stock }.
web-nudge = Apuntar: { $heading }
web-fire = ¡Fuego!
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Pista

web-shots = Tiros
web-hits = Aciertos
web-accuracy = Puntería
web-ships-left = Barcos a flote
web-series = Victorias
web-play-again = Otra vez

web-whose-shots = Tiros de
web-odds-map = Probabilidad antes del tiro
web-earlier-shot = Tiro anterior
web-later-shot = Tiro siguiente
web-step-answer = { $step } Resultado: { $answer }.

web-any-name = Un animal marino
web-server = Servidor
web-server-about = Esta copia del juego no tiene servidor propio. Escribe la dirección de uno o pega abajo una invitación.
web-new-game = Nueva partida
web-clock = Reloj
web-quick-match-about = El juego rápido te une a quien quiera las mismas reglas. Los desconocidos nunca ven tu nombre.
web-have-invitation = Tengo una invitación
web-code-or-link = Código o enlace
web-join = Unirse
web-invitation-link = Enlace de juego
web-watching-link = Enlace para mirar
web-watchers = Invitar a mirar
web-who-are-you = ¿Cómo te llamas?
web-keep-name = Usar nombre
web-qr-code = El enlace en código QR
web-copy = Copiar: { $what }
web-copied = Copiado.
web-insecure-server = Esta página llegó por HTTPS, así que el navegador solo le permite usar servidores HTTPS. Abre la dirección del propio servidor.

web-share = Compartir
web-copy-text = Copiar
web-link-to-send = Para enviar
web-text-to-share = Para compartir
web-send-result = Enviar resultado
web-open-link = Abrir
web-calendar = Calendario
web-earlier-month = Mes anterior
web-later-month = Mes siguiente
web-play-day = Atacar este mar
web-look-again = Ver la partida
web-map = Mapa
web-cell-shunned = aquí no hay barco
web-cell-noted = muestra el motivo

web-organise = Crear un torneo
web-organise-about = Para una clase o una fiesta: de 3 a 256 jugadores entran con un código y nadie queda eliminado. Esta pantalla muestra la tabla.
web-rounds = Rondas
web-open-tournament = Abrir el torneo
web-join-at = Para unirte, escanea esto o escribe el código en la sección «En línea» de { $address }
web-round-games = En esta ronda
web-download-results = Descargar resultados
web-change-player = Cambiar: { $name }
web-rename = Renombrar
web-hand-over = Pasar el puesto
web-hand-over-to = Su nuevo dispositivo entró como
web-hand-over-about = Si un teléfono se apaga, el jugador entra de nuevo con otro y tú le pasas su antiguo puesto, con sus resultados.
web-remove-entrant = Quitar del torneo
web-remove-entrant-question = ¿Quitar a «{ $name }» del torneo?
web-podium = Podio
