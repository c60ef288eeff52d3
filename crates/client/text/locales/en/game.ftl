# SPDX-License-Identifier: MIT

## Menus

cancel = Cancel
continue = Continue
settings = Settings
statistics = Statistics
two-players = Two players
puzzles = Puzzles
puzzle-daily = Puzzle of the day
rules = Rules
level = Level
language = Language
speed = Animation speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
column-letters = Letters over the columns

## The rules editor

setting-size = Size of the sea
setting-columns = Columns
setting-rows = Rows
setting-weapons = Weapons
named-hits = Hits name their ship
setting-fleet = Fleet
setting-contact = Ships
setting-turn = A turn is
setting-sinking = A sinking shows
value-touch = May touch
value-corners = Corners only
value-apart = Keep apart
value-one = One shot
value-again = Until a miss
value-salvo = A salvo
value-volley = { $count } shots
value-ship = Which ship
value-wreck = The wreck
value-silent = Nothing
value-ship-about = A sinking names the ship
value-wreck-about = A sinking shows the wreck
value-silent-about = Sinkings are silent

## Saved games and statistics

no-saves = There are no saves yet.
needs-its-program = This game against a program is not over. Play it on with `seabattle console --load FILE --vs COMMAND`.
versus = { $one } — { $two }
progress-placing = placing
progress-battle = turn { $turn }, ships { $one }:{ $two }
progress-damaged = damaged
progress-asking = asking…
progress-no-answer = no answer
progress-resigning = resigning…
progress-expired = expired
unopenable-game = A game that cannot be opened
cannot-open = That game cannot be opened. { $cause }
delete-question = Delete “{ $name }”?
delete-question-invitation = Withdraw the invitation “{ $name }”?
delete-question-resign = Resign and delete the game with “{ $name }”?
delete = Delete
no-such-save = No save is called “{ $name }”.
saves-unreadable = The saves cannot be listed: { $cause }.
cannot-read = The file cannot be read: { $cause }.
cannot-write = The file cannot be written: { $cause }.
unsaved = The game cannot be saved: { $cause }. You can play on.
seat-unsaved = Your seat cannot be saved: { $cause }. Do not leave this game.
renamed = Another window changed this save, so this game is now saved as “{ $name }”.
changed-elsewhere = This game was played on in another tab. Here it is as it stands now.
statistics-empty = Finish a game, and it will be counted here.
statistics-about = Best and mean are the shots of games won without help.
statistics-unsaved = The statistics cannot be kept. { $cause }
statistics-games = Games
statistics-wins = Wins
statistics-best = Best
statistics-mean = Mean
score = { $wins } : { $losses }
online-friend = { $name }, online
online-others = Others online

## Placing

place-ship = { $ship }, { cells }, { $direction ->
    [down] down
   *[across] across
}
draw-start = Tap where a boat begins
draw-end = Now tap where it ends
fleet-ready = The fleet is ready!
fleet-sent = Sending your fleet…
waiting-for-fleet = Waiting for { $name } to place a fleet…
hand-off-place = Your turn to hide a fleet. No peeking, everyone else!
hand-off-fire = Your turn to fire. No peeking, everyone else!

## Battle

you = You
your-fleet = Your fleet
enemy-waters = Enemy waters
waters-of = Waters of { $name }
your-turn = Your turn
turn-of = { $name }, your turn
is-aiming = { $name } is aiming…
aimed = { $cell }: tap again to fire
aimed-finely = { $cell }: adjust, or fire
salvo-left = { $count ->
    [one] Mark one more shot
   *[other] Mark { $count } more shots
}
salvo-left-of = { salvo-left }, { $name }
salvo-ready = The salvo is ready
salvo-full = Every shot is marked. Tap a mark to move it.
mark-more = { $count ->
    [one] Mark one more cell first.
   *[other] Mark { $count } more cells first.
}
hint-best = The Admiral would fire at { $cells }
hint-strike = The Admiral’s choice: { $strike }
hint-question = Take a hint? The game will be marked as played with help.
fires-at = { $name } fires at { $cell }…
uses-weapon = { $name }: { $weapon }…
shot-result = { $cell }: { $answer }
resign = Resign
resign-question = Resign this game?
resign-question-to = { $name }, give this game up?

## The end

victory = Victory!
defeat = Not this time
wins-game = { $name } wins!
you-won = You won! The whole enemy fleet is sunk.
you-lost = { $name } won this time. Well fought, captain!
fleet-sunk = The whole fleet is sunk, so { $name } wins. Well fought, both of you.
you-resigned = You resigned. There is always another battle.
your-time-ran-out = Your time ran out. There is always another battle.
resigned = { $loser } resigned, so { $name } wins.
time-ran-out = { $loser } ran out of time, so { $name } wins.
assisted = Assisted: this game was exported before its end.
no-shots = No shot was fired from this side.
judging = Working out the odds

## Online

allow-online = Online play
online-is-off = Online play is switched off in the settings.
your-name = Your name
invite = Invite a friend
quick-match = Quick match
others-waiting = Somebody is waiting to play
play-computer-instead = Play the computer instead
try-again = Try again
change-code = Change the code
say-something = Say something
said = { $name }: “{ $phrase }”

## Players

portrait-boy = Boy
portrait-girl = Girl
portrait-toddler = Little one
portrait-teen = Teen
portrait-man = Man
portrait-woman = Woman
portrait-grandpa = Grandpa
portrait-grandma = Grandma
portrait-cat = Cat
portrait-dog = Dog
portrait-parrot = Parrot
portrait-octopus = Octopus
players = Players
who-is-playing = Who is playing?
portrait = Portrait
player-name = Name
player-new = New player
player-remove = Remove this player
player-remove-question = Remove “{ $name }”, with their statistics?
history = Finished games
export-everything = Export everything
import-everything = Import everything
export-everything-about = One file holds the players, statistics, games and online seats, so keep it to yourself. Importing adds to what is here.
cannot-import = That file cannot be imported. { $cause }
players-full = There is room for { $most } players. Remove one first.
players-unsaved = The players cannot be kept. { $cause }
custom-rules-full = These rules are in use, but only { $most } sets can be kept. Delete one to keep them.
imported = Imported. Players: { $players }, games: { $games }.
import-too-large = The file is larger than { $most } MB, which no export is.

## Head start

is-even-game = An even game.
head-start = Head start
head-start-none = No head start.
head-start-more = More for { $name }
even-game = Even game
even-game-about = After each game the head start moves towards whoever lost.
hints-for = Hints: { $name }
odds = Odds
a-friend = Friend
invite-whom = With
head-start-of = Head start for { $name }: { cells }.
head-start-next = { $count ->
    [0] Next game: no head start.
   *[other] Next game: { cells } for { $name }.
}
with-head-start = { $what } with a head start
scouting = Scouts chart the water for { $name }
