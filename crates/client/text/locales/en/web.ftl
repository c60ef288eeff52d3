# SPDX-License-Identifier: MIT

## Everywhere

web-back = Back
web-close = Close
web-menu = Menu
web-done = Done
web-mute = Mute
web-less = Less: { $what }
web-more = More: { $what }
web-title-your-turn = ● Your turn · Sea Battle
web-cannot-save = This browser cannot save just now. You can play on, but closing the page will lose the game.
unsaved = { web-cannot-save }
seat-unsaved = { web-cannot-save }
statistics-unsaved = { web-cannot-save }
players-unsaved = { web-cannot-save }
web-damaged-settings = The saved settings could not be read, so the usual ones are in use.
web-cannot-load = This part of the game has not arrived. Check the connection, and try again.

## The menu

web-play-computer = Play the computer
web-first-game = Small sea
web-play-online = Play online
web-how-to-play = How to play
web-players-about = Each player has their own level, rules and statistics.
web-pass-device = Pass it round
web-table-mode = Table mode

## Settings

web-theme = Look
web-theme-navy = Navy
web-theme-chart = Old chart
web-speed-about = A tap skips any shot.
web-show-hand = Pointing hand
web-language-about = The button in the corner switches between the last two languages.
web-allow-online-about = When this is off, the game connects to no server.

## The rules editor

web-drawn = Draw your own boats
web-square = A square sea
web-volley = Several shots
web-volley-size = Shots a turn
web-use-rules = Use these rules

## How to play

web-help-rules = Rules: { $rules }
web-help-hide = Hide your ships
web-help-place = Tap the sea or drag a ship onto it. Tap a ship again to turn it, or let the die place them all.
web-help-draw = Tap one end of a boat and then the other, or drag from end to end.
web-help-contact = Mind the neighbours
web-help-fire = Aim and fire
web-help-aim = Tap a cell of the enemy's sea to aim. Tap it again, or press Fire, to shoot.
web-help-aim-finely = Tap a cell of the enemy's sea to aim, and correct it with the arrows. Then press Fire.
web-help-salvo = Tap a cell for each shot, then press Fire. Tap a mark to take it back.
web-help-answers = Miss or hit
web-help-splash = A splash is a miss, and fire is a hit.
web-help-sink = Hit every cell to sink a ship
web-help-win = Win
web-help-win-about = Be the first to sink the whole enemy fleet.
web-help-keys = With a keyboard
web-help-keys-about = Tab moves between the seas and buttons, and the arrows move over a sea. Enter or Space places, aims and fires. R turns a ship, F fires, and Escape skips a shot. S, B and T take the sonar, the bomb and the torpedo, which R turns too.

## Saved games and statistics

web-saved-games = Saved games
web-export-game = Export: { $game }
web-delete-game = Delete: { $game }
web-import = Import a game
web-earlier-games = Earlier games
web-another-device = Moving to another device
web-android-app = Get the Android app
web-export-about = An exported game opens in the terminal too. The file holds both fleets, so a game exported before its end is marked as assisted.

## Placing

web-placing = Placing the fleets
web-place-fleet = Place your fleet
web-berth = { $ship }, { cells }, { $left } to place
web-boats-drawn = { $drawn } of { $all }
web-rotate = Rotate
web-undo = Undo
web-clear = Clear
web-random = Random
web-ready = Ready

## The hand-off

web-take-over = That's me

## The battle

web-battle = Battle
web-ships-of = Ships of { $name }
web-ship-afloat = { $ship }, { cells }, afloat
web-ship-hit = { $ship }, { cells }, { $hits } hit
web-ship-sunk = { $ship }, { cells }, sunk
web-cell-last = last shot
web-cell-aimed = aimed
web-cell-best = best shot
web-cell-echo = sonar heard a ship near here
web-cell-covered = in reach of the weapon
web-weapon = { $weapon }, { $count } left
web-stock = Weapons left: { $stock }.
web-nudge = Aim { $heading }
web-fire = Fire!
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Hint

## The end

web-shots = Shots
web-hits = Hits
web-accuracy = Accuracy
web-ships-left = Ships left
web-series = Games won
web-play-again = Play again

## The review

web-whose-shots = Whose shots
web-odds-map = The odds before the shot
web-earlier-shot = Earlier shot
web-later-shot = Later shot
web-step-answer = { $step } Result: { $answer }.

## Online

web-any-name = Any sea creature
web-server = Game server
web-server-about = This copy of the game has no server of its own. Give the address of one, or paste an invitation below.
web-new-game = A new game
web-clock = Clock
web-quick-match-about = A quick match pairs you with whoever wants the same rules. Strangers never see your name.
web-have-invitation = I have an invitation
web-code-or-link = Code or link
web-join = Join
web-invitation-link = Link to play
web-watching-link = Link to watch
web-watchers = Invite watchers
web-who-are-you = What is your name?
web-keep-name = Use this name
web-qr-code = The link as a QR code
web-copy = Copy: { $what }
web-copied = Copied.
web-insecure-server = This page came over HTTPS, so the browser lets it reach only HTTPS servers. Open that server's own address instead.

## Between games

web-share = Share
web-copy-text = Copy
web-link-to-send = Link to send
web-text-to-share = Text to share
web-send-result = Send the result
web-open-link = Open
web-calendar = Calendar
web-earlier-month = Earlier month
web-later-month = Later month
web-play-day = Attack this sea
web-look-again = Look at the game
web-map = Map
web-cell-shunned = no ship here
web-cell-noted = shows the reason

## Tournaments

web-organise = Hold a tournament
web-organise-about = For a class or a party: 3 to 256 players join by a code, and nobody is knocked out. This screen shows the standings.
web-rounds = Rounds
web-open-tournament = Open the tournament
web-join-at = To join, scan this, or enter the code under Play online at { $address }
web-round-games = This round’s games
web-download-results = Download the results
web-change-player = Change: { $name }
web-rename = Rename
web-hand-over = Hand the seat over
web-hand-over-to = Their new device has joined as
web-hand-over-about = For a dead phone: the player joins again on another, and you give that newcomer the old seat with its results.
web-remove-entrant = Remove from the tournament
web-remove-entrant-question = Remove “{ $name }” from the tournament?
web-podium = Podium
