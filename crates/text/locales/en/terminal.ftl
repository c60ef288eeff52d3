# SPDX-License-Identifier: MIT

## Keys

term-space = Space
term-key-move = move
term-key-steer = move
term-key-choose = choose
term-key-by-number = by number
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
term-key-hint = hint
term-key-again = play again

## Menus

term-new-game = New game
term-continue = Continue
term-settings = Settings
term-quit = Quit
term-cancel = Cancel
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
term-custom-about = Your own sea, fleet and turns.
term-opponent-title = Choose your opponent
term-two-players = Two players
term-two-players-about = Take turns at the keyboard, out of sight.
term-one-screen = One screen
term-one-screen-about = Two players together, with both fleets hidden.
term-base = Start from
term-size = Sea
term-fleet = Fleet
term-fleet-drawn = five drawn boats
term-fleet-about = A digit adds a ship of that length (0 for ten). Backspace takes one away.
term-contact = Ships
term-contact-touch = may touch
term-contact-apart = lie apart
term-turn = A turn is
term-turn-one = one shot
term-turn-again = shots until a miss
term-turn-salvo = a salvo
term-sinking = A sinking tells
term-sinking-ship = which ship
term-sinking-wreck = where it lay

## Saves

term-seek = Type a save's name, or pick one below
term-no-saves = There are no saves yet.
term-no-such-save = No save is called “{ $name }”.
term-column-name = Name
term-column-rules = Rules
term-column-progress = Progress
term-column-date = Saved
term-date-format = %Y-%m-%d %H:%M
term-versus = { $one } against { $two }
term-progress-placing = placing
term-progress-battle = turn { $turn }, ships { $one }:{ $two }
term-progress-won = { $name } won
term-damaged = damaged
term-delete-title = Delete “{ $name }”?
term-delete = Delete it for good
term-open-title = Open a file
term-open-about = Type the path of a game, such as one exported by the browser, or drop its file here. It becomes a save, and the file stays as it is.
term-saved-in = Every move is saved in this file, which the browser game opens too:
term-unsaved = The game cannot be saved: { $cause }. You can play on.
term-renamed = Another window changed this save, so this game is now saved as “{ $name }”.
term-saves-unreadable = The saves cannot be listed: { $cause }.
term-cannot-read = The file cannot be read: { $cause }.
term-cannot-delete = The save cannot be deleted: { $cause }.
term-disk-full = the disk is full
term-disk-read-only = the disk is read-only
term-disk-denied = permission is denied
term-disk-no-file = there is no such file

## Settings

term-layout = The two seas
term-layout-side-by-side = side by side
term-layout-stacked = one above the other
term-gridlines = Gridlines
term-language = Language
term-language-name = English
term-speed = Animation
term-speed-slow = slow
term-speed-normal = normal
term-speed-fast = fast
term-speed-instant = none
term-bell = Bell
term-symbols = Symbols
term-on = on
term-off = off
term-settings-damaged = The settings file is damaged, so the defaults are in use.
term-settings-newer = The settings are from another version, so the defaults are in use.
term-settings-unsaved = The settings cannot be saved: { $cause }.

## Statistics

term-statistics = Statistics
term-statistics-empty = Finish a game against the computer, and it will be counted here.
term-statistics-about = Best and mean are the shots of games won without help.
term-statistics-damaged = The statistics in { $file } cannot be read: { $cause }.
term-statistics-unsaved = The statistics cannot be kept: { $cause }.
term-column-level = Level
term-column-games = Games
term-column-wins = Wins
term-column-best = Best
term-column-mean = Mean

## Placing

term-place = Place your { $ship } ({ cells }).
term-start-boat = Boat { $number } of { $count }: press Space where it starts.
term-end-boat = Move to its other end, and press Space.
term-fleet-ready = The fleet is in place. Press Enter when you are ready.
term-hand-off = Pass the keyboard to { $name }
term-hand-off-place = When the other player has looked away, press Enter to place your fleet.
term-hand-off-fire = When the other player has looked away, press Enter to take your turn.
term-waiting-for-fleet = Waiting for { $name } to place a fleet…

## Battle

term-you = You
term-your-fleet = Your fleet
term-enemy-waters = Enemy waters
term-fleet-of = Fleet of { $name }
term-series = Series { $one }:{ $two }
term-your-turn = Your turn.
term-turn-of = { $name } to fire.
term-aimed-at = Target: { $cell }
term-click-again = Click { $cell } again to fire.
term-aiming = { $name } takes aim…
term-firing = { $name } → { $cell }
term-report = { $name } → { $cell }: { $answer }.
term-marked = Marked { $count } of { $due }.
term-salvo-ready = The salvo is marked. Enter fires it.
term-salvo-full = Every shot is marked. Enter fires; Space on a mark takes it back.
term-mark-more = { $count ->
    [one] Mark one more cell first.
   *[other] Mark { $count } more cells first.
}
term-hint-about = The chances of a ship, in percent; !! is certain. ★ is the best shot.
term-resume = Back to the game
term-resign = Resign
term-resign-title = Resign this game?
term-resign-title-to = { $name }, resign this game?
term-main-menu = Main menu

## The end

term-victory = Victory
term-won = You won! The whole enemy fleet is sunk.
term-lost = { $name } won this time. Well fought, captain!
term-winner = { $name } wins! Well fought, both of you.
term-you-resigned = You resigned. There is always another battle.
term-your-time-ran-out = Your time ran out. There is always another battle.
term-resigned = { $loser } resigned, so { $name } wins.
term-time-ran-out = { $loser } ran out of time, so { $name } wins.
term-score-shots = { $name }: { $shots ->
    [one] { $shots } shot
   *[other] { $shots } shots
}
term-score-hits = { $hits } on target ({ $accuracy }%), { $sunk } of { $ships } sunk
term-assisted = The record was exported before the end, so the fleets could be read.

## The review

term-key-review = review
term-key-step = shot
term-key-costliest = costliest
term-key-other-side = the other side
term-reviewing = Weighing every shot…
term-no-shots = There are no shots to review.
term-costly = Shot { $number }: { $cell } { $chance }%, not { $best } { $best_chance }%

## Online

term-online = Online game
term-key-online = online
term-key-say = say
term-key-withdraw = withdraw
term-key-decline = decline
term-key-wait-elsewhere = menu (the invitation stands)
term-online-play = Online play
term-online-is-off = Online play is switched off in the settings.
term-invite = Invite a friend
term-invite-about = Get a link and a code to pass on.
term-join = Join a game
term-join-about = You have a link or a code.
term-quick = Quick match
term-quick-about = Play whoever else is waiting.
term-server-title = The server
term-server-about = Type the address that `seabattle serve` prints, such as 192.168.1.5:8080.
term-link-about = Type or paste the link. A code alone will do for the server that you used last.
term-player-title = Your name
term-player-about = The other player sees it. Leave it empty, and you are given one.
term-clock-title = Time for each move
term-code = Code:
term-waiting-for-friend = The game starts when your friend joins.
term-say = Say
term-said = { $name }: “{ $phrase }”
term-your-clock = Your clock: { $time }
term-their-clock = Clock ({ $name }): { $time }
term-no-hints-online = There are no hints in an online game.
term-seat-kept = If you leave, your seat is kept: the game is listed under Continue.
term-seat-unsaved = Your seat cannot be saved: { $cause }. Do not leave this game.
term-watching-link = To watch: { $link }
term-online-with = Online: { $name }
term-progress-asking = asking…
term-progress-unknown = no answer
term-progress-expired = expired
