# SPDX-License-Identifier: MIT

## Everywhere

web-back = Back
web-close = Close
web-cancel = Cancel
web-menu = Menu
web-mute = Mute
web-less = Less: { $what }
web-more = More: { $what }
web-title-your-turn = ● Your turn · Sea Battle
web-cannot-save = This browser cannot save just now. You can play on, but closing the page will lose the game.
web-damaged-settings = The saved settings could not be read, so the usual ones are in use.
web-cannot-open = That game cannot be opened. { $cause }
web-changed-elsewhere = This game was played on in another tab. Here it is as it stands now.

## The menu

web-play-computer = Play the computer
web-two-players = Two players
web-play-online = Play online
web-continue = Continue
web-how-to-play = How to play
web-statistics = Statistics
web-settings = Settings
web-level = Level
web-rules = Rules
web-more-options = Names and more
web-name-of = Name of player { $number }
web-table-mode = Table mode
web-table-mode-about = Two players share the screen. Both fleets stay hidden, and the device stays on the table.

## Settings

web-theme = Look
web-theme-navy = Navy
web-theme-chart = Old chart
web-speed = Animation speed
web-speed-slow = Slow
web-speed-normal = Normal
web-speed-fast = Fast
web-speed-instant = Instant
web-speed-about = A tap skips any shot.
web-show-hand = Pointing hand
web-allow-online = Online play
web-allow-online-about = When this is off, the game connects to no server.

## The rules editor

web-sea-size = Size of the sea
web-fleet = Fleet
web-drawn = Draw your own boats
web-contact = Ships
web-turn = A turn is
web-sinking = A sinking shows
web-value-touch = May touch
web-value-apart = Keep apart
web-value-one = One shot
web-value-again = Until a miss
web-value-salvo = A salvo
web-value-ship = Which ship
web-value-wreck = The wreck
web-use-rules = Use these rules

## How to play

web-help-rules = Rules: { $rules }
web-help-hide = Hide your ships
web-help-place = Tap the sea or drag a ship onto it. Tap a ship again to turn it, or let the die place them all.
web-help-draw = Tap one end of a boat and then the other, or drag from end to end.
web-help-contact = Mind the neighbours
web-help-fire = Aim and fire
web-help-aim = Tap a cell of the enemy's sea to aim. Tap it again, or press Fire, to shoot.
web-help-salvo = Tap a cell for each shot, then press Fire. Tap a mark to take it back.
web-help-answers = Miss or hit
web-help-splash = A splash is a miss, and fire is a hit.
web-help-sink = Hit every cell to sink a ship
web-help-win = Win
web-help-win-about = Be the first to sink the whole enemy fleet.
web-help-keys = With a keyboard
web-help-keys-about = Tab moves between the seas and buttons, and the arrows move over a sea. Enter or Space places, aims and fires. R turns a ship, F fires, and Escape skips a shot.

## Saved games and statistics

web-saved-games = Saved games
web-no-games = There are no saved games yet.
web-damaged-game = A game that cannot be opened
web-placing = Placing the fleets
web-shots-fired = { $count ->
    [one] { $count } shot
   *[other] { $count } shots
}
web-export-game = Export: { $game }
web-delete-game = Delete: { $game }
web-delete = Delete
web-delete-question = Delete this game for good?
web-import = Import a game
web-android-app = Get the Android app
web-export-about = An exported game opens in the terminal too. The file holds both fleets, so a game exported before its end is marked as assisted.
web-no-statistics = Finish a game against the computer, and it will be counted here.
web-statistics-about = Best and mean are the shots that a win took, without hints.
web-games = Games
web-wins = Wins
web-best = Best
web-mean = Mean

## Placing

web-place-fleet = Place your fleet
web-place-ship = { $ship }, { cells }, { $direction ->
    [down] down
   *[across] across
}
web-berth = { $ship }, { cells }, { $left } to place
web-draw-start = Tap where a boat begins
web-draw-end = Now tap where it ends
web-boats-drawn = { $drawn } of { $all }
web-fleet-ready = The fleet is ready!
web-rotate = Rotate
web-undo = Undo
web-clear = Clear
web-random = Random
web-ready = Ready

## The hand-off

web-hand-off-place = Your turn to hide a fleet. No peeking, everyone else!
web-hand-off-fire = Your turn to fire. No peeking, everyone else!
web-take-over = That's me

## The battle

web-battle = Battle
web-your-fleet = Your fleet
web-enemy-waters = Enemy waters
web-waters-of = Waters of { $name }
web-ships-of = Ships of { $name }
web-ship-afloat = { $ship }, { cells }, afloat
web-ship-sunk = { $ship }, { cells }, sunk
web-cell-last = last shot
web-cell-aimed = aimed
web-cell-best = best shot
web-fire = Fire!
web-your-turn = Your turn
web-turn-of = { $name }, your turn
web-is-aiming = { $name } is aiming…
web-aimed = { $cell }: tap again to fire
web-salvo-left = { $count ->
    [one] Mark one more shot
   *[other] Mark { $count } more shots
}
web-salvo-ready = The salvo is ready
web-salvo-full = Every shot is marked. Tap a mark to move it.
web-fires-at = { $name } fires at { $cell }…
web-result = { $cell }: { $answer }
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Hint
web-hint-best = The Admiral would fire at { $cells }
web-resign = Resign
web-resign-question = Give this game up?
web-resign-question-to = { $name }, give this game up?

## The end

web-victory = Victory!
web-defeat = Not this time
web-defeat-about = Well fought, captain. The next one may be yours.
web-wins-game = { $name } wins!
web-fleet-sunk = The whole fleet is sunk.
web-resigned = { $name } has resigned.
web-out-of-time = { $name } ran out of time.
web-shots = Shots
web-hits = Hits
web-accuracy = Accuracy
web-ships-left = Ships left
web-series = Games won
web-assisted = Assisted: this game was exported before its end.
web-play-again = Play again

## The review

web-whose-shots = Whose shots
web-no-shots = No shot was fired from this side.
web-odds-map = The odds before the shot
web-judging = Working out the odds
web-earlier-shot = Earlier shot
web-later-shot = Later shot
web-step-answer = { $step } Result: { $answer }.

## Online

web-your-name = Your name
web-any-name = Any sea creature
web-server = Game server
web-server-about = This copy of the game has no server of its own. Give the address of one, or paste an invitation below.
web-new-game = A new game
web-clock = Clock
web-invite = Invite a friend
web-quick-match = Quick match
web-quick-match-about = A quick match pairs you with whoever wants the same rules. Strangers never see your name.
web-have-invitation = I have an invitation
web-code-or-link = Code or link
web-join = Join
web-invitation-link = Link to play
web-watching-link = Link to watch
web-qr-code = The link as a QR code
web-copy = Copy: { $what }
web-copied = Copied.
web-is-placing = { $name } is placing ships…
web-say = Say something
web-said = { $name }: { $phrase }
web-online-is-off = Online play is switched off in the settings.
web-insecure-server = This page came over HTTPS, so the browser lets it reach only HTTPS servers. Open that server's own address instead.
