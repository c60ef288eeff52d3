# SPDX-License-Identifier: MIT

## Keys

term-space = Space
term-enter = Enter
term-escape = Esc
term-key-move = move
term-key-steer = move
term-key-choose = choose
term-key-by-number = by number
term-key-by-letter = by letter
term-key-statistics = statistics
term-key-back = back
term-key-next = next
term-key-change = change
term-key-play = play
term-key-delete = delete
term-key-open = open a file
term-key-menu = menu
term-key-put = put or pick up
term-key-draw = start or end a boat
term-key-rub-out = rub out
term-key-rotate = rotate
term-key-next-ship = next ship
term-key-random = random
term-key-undo = undo
term-key-clear = clear
term-key-ready = ready
term-key-take-over = I am here
term-key-aim = aim
term-key-fire = fire
term-key-mark = mark
term-key-skip = skip
term-key-weapon = weapons
term-key-hint = hint
term-key-rules = rules
term-key-again = play again
term-key-odds = the chances, in a hint
term-key-type-cell = type a cell
term-key-as-space = does what Space would there
term-key-lineup = head start
term-key-help = help
term-key-leave = leave
term-key-quit = quit the program
term-key-vi = the arrows, as in vi
term-key-quick-start = the last game again
term-key-players = players

## Menus

term-new-game = New game
term-quit = Quit
term-help = Help
term-quick-start = Quick start: { $game }
term-menu-hint = Press a number from 1 to { $last }, or use the arrows and Enter.
term-too-long = At most { $most } characters fit here.
term-too-small = The window is too small. Make it larger.
term-too-low = The window is too low to stack the seas.
term-too-narrow = Too narrow for seas side by side.
term-no-terminal = The full-screen game needs a terminal. To play by typing lines, run `seabattle console`.
term-no-terminal-online = The full-screen game needs a terminal. Add --bot LEVEL to let the computer play, or run `seabattle console`.

## A new game

term-name-title = Name the game
term-name-about = Type any name, or press Enter to take this one. Every move is saved under it.
term-name-default = Game { $number }
term-name-taken = A save is already called “{ $name }”
term-overwrite = Overwrite
term-overwrite-about = It is lost once the new game starts.
term-continue-that = Continue that save
term-rules-title = Choose the rules
term-rules-hint = Press the key before a row, or use the arrows and Enter.
term-custom-about = Your own sea, fleet and turns.
term-opponent-title = Choose your opponent
term-two-players-about = Take turns at the keyboard, out of sight.
term-one-screen = One screen
term-one-screen-about = Two players together, with both fleets hidden.
term-base = Start from
term-fleet-drawn = Five drawn boats
term-fleet-about = A digit adds a ship of that length (0 for ten), and + makes it longer. Backspace takes one away.
term-size-about = Columns and Rows, below, make it oblong.
term-plain-hits = A hit does not tell which ship was struck.
term-stock-about = Each side has this many, and uses one in place of a shot.
term-seat-name = The name of player { $number }
term-seat-name-about = It is remembered for the next game. You may leave it empty.

## Players

term-key-add = new player
term-key-rename = rename
term-key-portrait = portrait
term-key-remove = remove
term-key-export = export everything
term-key-import = import everything
term-players-about = ✓ marks who is playing. Each player keeps the level and the rules of their last new game, and has statistics of their own.
term-player-name-about = A player with no name goes by their portrait.
term-player-taken = Another player is already called “{ $name }”.
term-players-damaged = The players in { $file } cannot be read. { $cause }
term-export-about = Type the path of the file to write. The file shows both fleets, so games in progress are marked as assisted.
term-import-about = Type the path of the file, or drop it here. A file from the terminal game also replaces the settings with its own.
term-file-taken = That file already exists
term-exported = Everything is exported to { $file }
term-cannot-export = Nothing is exported, because the players or the statistics cannot be read. { $cause }

## Head start

term-lineup = { $players } · P to change
term-first-player = First player
term-second-player = Second player
term-lineup-title = Head start and players
term-none = None
term-head-start-about = So many cells of the enemy's water are charted before the first shot.
    ← { $left }
    → { $right }
term-seat-about = To add or rename a player, press P in the main menu.
term-hints-about = Whether this player may ask for hints against another person.
term-friend-about = Each friend has the head start that your last game with them left.

## Saves

term-seek = Type a save's name, or pick one below
term-column-name = Name
term-column-progress = Progress
term-column-date = Saved
term-date-format = %Y-%m-%d %H:%M
term-open-title = Open a file
term-open-about = Type the path of a game, such as one exported by the browser, or drop its file here. It becomes a save, and the file stays as it is.
term-saved-in = Every move is saved in this file, which the browser game opens too:
term-cannot-delete = The save cannot be deleted: { $cause }.
term-disk-full = the disk is full
term-disk-read-only = the disk is read-only
term-disk-denied = permission is denied
term-disk-no-file = there is no such file
term-disk-no-folder = there is no such folder
term-disk-not-a-file = that is a folder or a device

## Settings

term-layout = The two seas
term-layout-side-by-side = Side by side
term-layout-stacked = One above the other
term-gridlines = Gridlines
term-bell = Bell
term-symbols = Symbols
term-vi-keys = Vi keys (H J K L)
term-on = On
term-off = Off
term-settings-damaged = { $file }: { $cause } Online play is off until it is mended.
term-settings-kept = The damaged settings are kept as { $file }.
term-settings-unknown = { $file }: there is no setting “{ $name }”, so it has no effect.
term-settings-newer = The settings are from another version, so they are neither used nor changed, and online play is off.
term-settings-unsaved = The settings cannot be saved: { $cause }.

## Statistics

term-statistics-damaged = The statistics in { $file } cannot be read. { $cause }
term-key-history = finished games
term-key-scores = scores
term-key-whose = another player
term-key-look = open
term-column-result = Result
term-key-skill = skill
term-key-memory = memory
term-key-drills = drills
term-key-forget = make it forget
term-key-other-map = the other map
term-skill-empty = Finish a game without hints, and your skill will show here.
term-drills = ► Drills from your own games: { $count }
term-memory-empty = The Admiral remembers none of your games.
term-memory-legend = A higher figure means more often, or sooner; !! is 100.

## Placing

place-ship = Place your { $ship } ({ cells }).
draw-start = Boat { $number } of { $count }: press Space where it starts.
draw-end = Move to its other end, and press Space.
fleet-ready = The fleet is in place. Press Enter when you are ready.
term-hand-off = Pass the keyboard to { $name }
term-hand-off-wait = Hands off the keys for a moment…
hand-off-place = When the other player has looked away, press Enter to place your fleet.
hand-off-fire = When the other player has looked away, press Enter to take your turn.

## Battle

term-series = Series { $one }:{ $two }
aimed = Click { $cell } again to fire.
aimed-finely = Click { $cell } again to fire.
your-turn = Your turn. Target: { $cell }
turn-of = { $name } to fire. Target: { $cell }
hint-best = { $turn }
salvo-left = Your turn. Marked { $marked } of { $due }.
salvo-left-of = { $name } to fire. Marked { $marked } of { $due }.
fires-at = { $who } → { $cell }
shot-result = { $who } → { $cell }: { $answer }.
uses-weapon = { $who } → { $weapon }…
sonar-yes = { $who } → sonar at { $cell }: a ship is there!
sonar-no = { $who } → sonar at { $cell }: only water.
torpedo-missed = { $who } → torpedo: only water.
salvo-ready = The salvo is marked. Enter fires it.
salvo-full = Every shot is marked. Enter fires; Space on a mark takes it back.
term-odds-about = The chances of a ship, in percent; !! is certain. ★ is the best shot.
term-hint-about = ★ is a good shot. O shows the chances.
term-hint-weapon = ★ is where to aim it, and { $key } takes it in hand.
term-weapon-in-hand = Space uses it, and { $key } puts it back.
term-echo = echo
term-no-echo = no echo
term-legend-echo = ? the sonar has heard a ship on one of these
term-legend-named = ✕3 a hit on the ship that is marked 3 in the fleet
term-hint-title = The first hint
term-take-hint = Take a hint
term-no-hints-for = { $name } plays this game without hints.
term-type-cell = Type a cell, such as { $cell }, and press Enter. Esc goes back.
term-resume = Back to the game
term-main-menu = Main menu

## The end

term-victory = Victory
term-score-shots = { $name }: { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}
term-score-hits = { $hits } on target ({ $accuracy }%), { $sunk } of { $ships } sunk

## The review

term-key-review = review
term-key-step = shot
term-key-costliest = costliest
term-key-other-side = the other side
term-key-ends = the first, the last
term-costly = Shot { $number }: { $cell }, not { $best }, cost { $shots }
term-key-try = try it
term-legend-no-room = / no ship fits
term-legend-gap = ~ the rest of the gap
term-legend-wound = (✕) the wounded ship
term-legend-ring = + a possible ship   ~ its ring
term-drill-shot = Shot { $number } again
term-drill-known = { $cell } is known already. Try another cell.

## Online

term-online = Online game
term-key-online = online
term-key-say = say
term-key-invite = invite
term-key-invite-again = invite again
term-key-withdraw = withdraw
term-key-decline = decline
term-key-retry = try again
term-key-change-code = change the code
term-key-play-computer = play the computer instead
term-key-name = your name
term-key-wait-elsewhere = menu (the invitation stands)
term-key-standings = standings
term-key-scroll = scroll the standings
term-column-opponents = Rivals’ wins
term-column-margin = Hit margin
term-invite-about = Get a link and a code to pass on.
term-join = Join a game
term-join-about = You have a link or a code.
term-quick-about = Play whoever else is waiting.
term-others-waiting = Others are waiting for these. Press a number to play them.
term-server-title = The server
term-server-about = Type the address that `seabattle serve` prints, such as 192.168.1.5:8080.
term-link-about = Type or paste the link. A code alone will do for the server that you used last.
term-player-about = The other player sees it, and it stays your name here. Leave it empty, and you are given one for this game.
term-clock-title = Time for each move
term-code = Code:
term-waiting-for-friend = The game starts when your friend joins.
term-your-clock = Your clock: { $time }
term-their-clock = Clock ({ $name }): { $time }
term-no-hints-online = There are no hints in an online game.
term-seat-kept = If you leave, your seat is kept: the game is listed under Continue.
term-watching-link = To watch: { $link }
term-online-with = Online: { $name }

## The daily sea, the voyage and duels by link

term-key-day = day
term-key-month = the month before, the next
term-key-today = today
term-key-send = send
term-key-copy = copy
term-key-paste = paste a link
term-key-qr = QR code
term-key-next-island = next island
term-key-shipyard = flags and paint
term-key-wear = put on or take off
term-day-missed = This sea can still be played, though that will not mend a streak.
term-day-to-come = This day has not come yet.
term-calendar-legend = ★ cleared on its own day   ✓ cleared later   × given up   · not played
term-island-rival = opponent: { $name }
term-reward-to-earn = Win { star-count } on the voyage, and this is yours.
term-lesson-hand = ★ fire here
term-lesson-shunned = / no need to fire here
term-lesson-weapon = ★ { $weapon }: press { $key }
idea-aim-about = Aim with the arrows, and press Space
term-copied = Copied, if this terminal lets programs use the clipboard.
term-select-text = Press C to copy the text between the lines, or select it with the mouse.
term-paste-answer = When your friend answers, paste the message right here.
term-paste-about = Paste the whole message, and press Enter.
term-site-example = An address looks like https://example.org/sea/
term-qr-too-large = This QR code needs a window of { $columns }×{ $rows }.
