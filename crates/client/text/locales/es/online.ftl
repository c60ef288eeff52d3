# SPDX-License-Identifier: MIT

online-connecting = Conectando…
online-reconnecting = Sin conexión. Reconectando… Conservas tu puesto.
online-reconnecting-unseated = Sin conexión. Reconectando…
online-resigning = Sin conexión. Tu rendición se enviará más tarde.
online-watching = Estás mirando.
online-awaiting-players = La partida empezará cuando llegue el segundo jugador…
online-you-are = Juegas como { $name }.
online-inviting = Envía el enlace a tu amigo o díctale el código.
online-seeking = Esperando a otro jugador…
online-local-link = Este enlace solo se abre en este equipo. Inicia el servidor con --lan para tu red de casa, o con un túnel para otra ciudad.
online-no-clock = Sin reloj
online-clock-seconds = { $count } s/turno
online-clock-minutes = { $count } min/turno
online-clock-hours = { $count ->
    [one] { $count } hora/turno
   *[other] { $count } horas/turno
}
online-hours-left = { $hours } h { $minutes } min

online-present = { $name } está aquí
online-away = { $name } no está. La partida esperará.
online-away-on-clock = { $name } no está. El reloj sigue corriendo.
online-left = { $name } se fue.
online-rematch-offered = Esperando a que { $name } acepte…
online-rematch-invited = { $name } quiere la revancha.

online-progress-inviting = Falta tu amigo
online-progress-your-move = Tu turno
online-progress-their-move = Su turno
online-progress-won = Ganaste
online-progress-lost = Perdiste

online-phrase-hello = ¡Hola!
online-phrase-good-luck = ¡Suerte!
online-phrase-nice-shot = ¡Buen tiro!
online-phrase-oops = ¡Uy!
online-phrase-one-moment = Un momento…
online-phrase-good-game = ¡Bien jugado!
online-phrase-thanks = ¡Gracias!
online-phrase-bye = ¡Adiós!

# Every adjective has one form for both genders, so that it agrees with any animal.
online-generated-name = { $animal } { $adjective }
online-adjective-0 = Valiente
online-adjective-1 = Veloz
online-adjective-2 = Alegre
online-adjective-3 = Genial
online-adjective-4 = Fuerte
online-adjective-5 = Amable
online-adjective-6 = Ágil
online-adjective-7 = Feliz
online-adjective-8 = Paciente
online-adjective-9 = Detective
online-adjective-10 = Brillante
online-adjective-11 = Polar
online-animal-0 = Ballena
online-animal-1 = Delfín
online-animal-2 = Cangrejo
online-animal-3 = Morsa
online-animal-4 = Pulpo
online-animal-5 = Pingüino
online-animal-6 = Foca
online-animal-7 = Albatros
online-animal-8 = Narval
online-animal-9 = Langosta
online-animal-10 = Pelícano
online-animal-11 = Calamar

online-link-not-an-address = La dirección de un servidor es así: https://sea.example o 192.168.1.5:8080.
online-link-not-a-code = Un código tiene 8 cifras; 9 si es de torneo y 12 si es para mirar. Revisa el código o el enlace.
online-link-no-server = El código solo no indica qué servidor usar. Escribe el enlace completo.
online-unreachable = El servidor no responde. Revisa la dirección y tu conexión.
online-garbled = Este servidor no es de Batalla naval, o es de otra versión.
online-dishonest = Juego sucio: el servidor dijo algo que no puede ser cierto.
online-malformed = El servidor no pudo leer un mensaje ({ $detail }).
online-too-large = Un mensaje era demasiado grande para el servidor.
online-old-client = El servidor es más nuevo que este juego. Actualiza el juego o recarga la página.
online-old-server = El servidor es más antiguo que este juego: hay que actualizarlo.
online-unknown-code = No hay ninguna partida con este código. Revísalo o pide otra invitación.
online-seats-taken = Esta partida ya tiene dos jugadores.
online-too-many-watchers = En esta partida no caben más espectadores.
online-only-watching = En esta partida solo miras, no juegas.
online-not-now = Ahora no se puede hacer eso.
online-gone = Esta partida se canceló o caducó.
online-replaced = Esta partida está abierta en demasiadas ventanas.
online-too-many-games = Se abrieron demasiadas partidas desde tu red. Inténtalo de nuevo en unos minutos.
online-too-many-guesses = Llegaron demasiados códigos incorrectos desde tu red. Inténtalo de nuevo en unos minutos.
online-server-full = El servidor está lleno. Por favor, inténtalo de nuevo en unos minutos.
online-too-fast = No tan rápido, por favor.
online-store-failed = El servidor no puede guardar ahora. No se perdió nada; reintentando…
