# SPDX-License-Identifier: MIT

## Finding a game

online-connecting = Connecting…
online-reconnecting = No connection. Reconnecting… Your seat is kept.
online-reconnecting-unseated = No connection. Reconnecting…
online-resigning = No connection. Your resignation will be sent later.
online-watching = You are watching.
online-awaiting-players = The game will begin when the second player comes…
online-you-are = You play as { $name }.
online-inviting = Send your friend the link, or read out the code.
online-seeking = Waiting for another player…
online-local-link = This link opens only on this computer. Serve with --lan for your home network, or through a tunnel for another town.
online-no-clock = No clock
online-clock-seconds = { $count } s a move
online-clock-minutes = { $count } min a move
online-clock-hours = { $count ->
    [one] { $count } hour a move
   *[other] { $count } hours a move
}
online-hours-left = { $hours } h { $minutes } min

## The other player

online-present = { $name } is here
online-away = { $name } is away. The game will wait.
online-away-on-clock = { $name } is away. The clock keeps running.
online-left = { $name } has left.
online-rematch-offered = Waiting for { $name } to agree…
online-rematch-invited = { $name } wants to play again.

online-progress-inviting = Waiting for a friend
online-progress-your-move = Your turn
online-progress-their-move = Their turn
online-progress-won = You won
online-progress-lost = You lost

## Phrases

online-phrase-hello = Hello!
online-phrase-good-luck = Good luck!
online-phrase-nice-shot = Nice shot!
online-phrase-oops = Oops!
online-phrase-one-moment = One moment…
online-phrase-good-game = Good game!
online-phrase-thanks = Thanks!
online-phrase-bye = Bye!

## Generated names: any adjective goes with any animal

online-generated-name = { $adjective } { $animal }
online-adjective-0 = Brave
online-adjective-1 = Swift
online-adjective-2 = Merry
online-adjective-3 = Clever
online-adjective-4 = Mighty
online-adjective-5 = Gentle
online-adjective-6 = Nimble
online-adjective-7 = Lucky
online-adjective-8 = Calm
online-adjective-9 = Curious
online-adjective-10 = Golden
online-adjective-11 = Polar
online-animal-0 = Whale
online-animal-1 = Dolphin
online-animal-2 = Crab
online-animal-3 = Walrus
online-animal-4 = Octopus
online-animal-5 = Penguin
online-animal-6 = Seal
online-animal-7 = Albatross
online-animal-8 = Narwhal
online-animal-9 = Lobster
online-animal-10 = Pelican
online-animal-11 = Squid

## What can go wrong

online-link-not-an-address = A server's address looks like https://sea.example or 192.168.1.5:8080.
online-link-not-a-code = A code has 8 digits, 9 for a tournament, or 12 for watching. Check the code or the link.
online-link-no-server = A code alone does not say which server to use. Enter the whole link.
online-unreachable = The server does not answer. Check the address and your connection.
online-garbled = This is not a Sea Battle server, or it is of another version.
online-dishonest = Foul play: the server said something that cannot be true.
online-malformed = The server could not read a message ({ $detail }).
online-too-large = A message was too large for the server.
online-old-client = The server is newer than this game. Update the game, or reload the page.
online-old-server = The server is older than this game, and needs an update.
online-unknown-code = No game has this code. Check the digits, or ask for a new invitation.
online-seats-taken = This game already has two players.
online-too-many-watchers = This game has no room for more watchers.
online-only-watching = You are watching this game, not playing it.
online-not-now = That cannot be done just now.
online-gone = This game was cancelled, or has expired.
online-replaced = This game is open in too many other windows.
online-too-many-games = Too many games have been opened from your network. Try again in a few minutes.
online-too-many-guesses = Too many wrong codes have come from your network. Try again in a few minutes.
online-server-full = The server is full just now. Please try again in a few minutes.
online-too-fast = Not so fast, please.
online-store-failed = The server cannot save just now. Nothing is lost; trying again…
