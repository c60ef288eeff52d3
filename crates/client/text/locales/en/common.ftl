# SPDX-License-Identifier: MIT

title = Sea Battle
player = Player { $number }
decimal-point = .
thousands-separator = ,
cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}

## Ships

class-carrier = Aircraft Carrier
class-battleship = Battleship
class-cruiser = Cruiser
class-submarine = Submarine
class-destroyer = Destroyer
class-patrol-boat = Patrol Boat
class-boat = Boat
class-super-carrier = Super Carrier
class-dreadnought = Dreadnought
class-u-boat = U-Boat
class-neutrashimy = Neutrashimy
class-sentinel = Sentinel
ship-of-length = { $length }-cell Boat

## Levels

level-cadet = Cadet
level-cadet-about = Fires almost at random. For the youngest.
level-sailor = Sailor
level-sailor-about = Plays as most people do.
level-captain = Captain
level-captain-about = Works out where your ships can fit.
level-admiral = Admiral
level-admiral-about = Weighs every layout, and looks ahead.

## Rule sets

preset-russian = Russian
preset-russian-about = Ten ships that never touch. A hit earns another shot.
preset-junior = Junior
preset-junior-about = A short game with big cells.
preset-classic = Classic
preset-classic-about = Five ships, one shot a turn.
preset-sail = Sail
preset-sail-about = Five ships. A hit earns another shot.
preset-salvo = Salvo
preset-salvo-about = One shot for each of your ships afloat.
preset-boats = Boats
preset-boats-about = Draw five boats of any length.
preset-console = Console
preset-console-about = Five ships that never touch, one shot a turn.
preset-boxed = Boxed
preset-boxed-about = As in the box: every hit names its ship.
preset-armada = Armada
preset-armada-about = Fifteen ships on a great sea, with weapons.
preset-arsenal = Arsenal
preset-arsenal-about = Ten ships, with sonar, a bomb and a torpedo.
custom-rules = Custom rules
rules-title = { $columns }×{ $rows }, ships { $lengths }
rules-title-drawn = { $columns }×{ $rows }, drawn boats

rule-fleet = The sea is { $columns } by { $rows }. Each side hides { $count ->
    [one] one ship of length { $lengths }.
   *[other] { $count } ships, of lengths { $lengths }.
}
rule-drawn = The sea is { $columns } by { $rows }. The first player draws five boats of any length, and the second places the same five.
rule-touch = Ships may lie side by side.
rule-corners = Ships may meet at a corner, but must not lie side by side.
rule-apart = Ships must not touch, not even at a corner.
rule-one = Take turns, one shot each.
rule-again = A hit earns another shot. A miss passes the turn.
rule-salvo = Each turn, fire one shot for each of your own ships afloat.
rule-volley = Each turn, fire { $count } shots at once.
rule-ship = When a ship sinks, you learn which one, but not where it lay.
rule-wreck = When a ship sinks, you see its wreck.
rule-ring = When a ship sinks, you see its wreck, and the water round it is marked for you.
rule-silent = A sinking is answered as a hit. You learn only when the whole fleet is gone.
rule-named = Every hit tells which ship was struck.
rule-weapons = A weapon takes the place of a shot. Each side has: { $stock }.

## Weapons

weapon-sonar = Sonar
weapon-sonar-about = Sonar tells whether a ship lies in a square of three by three.
weapon-bomb = Bomb
weapon-bomb-about = A bomb fires at a cell and its four neighbours.
weapon-torpedo = Torpedo
weapon-torpedo-about = A torpedo runs from the shore along a row or a column, until it hits a ship.
weapon-count = { $weapon } ×{ $count }
no-weapons = No weapons
heading-right = right
heading-down = down
heading-left = left
heading-up = up
strike-at = { $weapon } at { $cell }
strike-torpedo = Torpedo from { $cell }, { $heading }
sonar-yes = Sonar at { $cell }: a ship is there!
sonar-no = Sonar at { $cell }: only water
torpedo-missed = The torpedo met only water

## Cells and answers

mark-unknown = unknown
mark-water = water
mark-ship = ship
mark-miss = miss
mark-ring = clear water
mark-hit = hit
mark-sunk = sunk
answer-sunk = { $ship } sunk
answer-named = { $ship } hit

## The check of a sealed fleet

fair-proven = Fair play: the fleet never moved, and every answer was true.
fair-broken-seal = Foul play: this is not the fleet that was sealed.
fair-illegal-fleet = Foul play: the sealed fleet breaks the rules.
fair-false-answer = Foul play: a shot was answered falsely.

## Mistakes

error-not-a-cell = A cell is a row letter and a column number, such as B3.
error-other-alphabet = This board uses Latin letters, { $first } to { $last }.
error-no-such-cell = That is outside the sea: rows are { $first } to { $last }, columns 1 to { $size }.
error-not-two-ends = Name the two ends of the ship, such as A1 A3.
error-bent = A ship must lie straight along one row or one column.
error-no-such-ship = Every ship is already placed.
error-wrong-length = Wrong length: this ship has { cells }.
error-off-the-sea = The ship sticks out of the sea.
error-overlaps = Too close: it lies on another ship.
error-touches = Too close: ships must not touch.
error-size = The sea is from { $least } to { $most } cells a side.
error-ship-count = A fleet has from 1 to { $most } ships.
error-ship-length = A ship is from 1 to { $size } cells long in this sea.
error-too-tight = No way to fit the fleet was found. Make the sea larger or the fleet smaller.
error-no-fit = The fleet does not fit a sea of { $columns } by { $rows }{ $contact ->
    [apart] {" "}with the ships apart.
    [corners] {" "}with only corners meeting.
   *[touch] .
}
error-volley-size = A volley has from { $least } to { $most } shots.
error-stock-size = A side has at most { $most } of each weapon.
error-silent-but-named = Sinkings cannot be silent when hits name their ship: the names would give them away.
error-silent-but-salvo = Sinkings cannot be silent in a salvo: the count of shots would give them away.
error-weapons-in-volley = A weapon takes the place of a single shot, so it does not go with a salvo or a volley.
error-no-weapon = No such weapon is left.
error-not-from-shore = A torpedo starts on the shore and runs away from it.
error-nothing-unknown = Every cell there is known. Aim somewhere else.
error-game-over = The game is over.
error-already-placed = The fleet is already placed.
error-boats-not-drawn = The first player has not drawn the boats yet.
error-fleet-size = The fleet must have { $count ->
    [one] one ship.
   *[other] { $count } ships.
}
error-fleets-not-placed = Both fleets must be placed first.
error-out-of-turn = It is the other player's turn.
error-stale-turn = That turn has already been played.
error-shot-count = Name exactly { cells }.
error-shot-off-the-sea = The shot is outside the sea.
error-tried = { $cell } is already known. Choose another cell.
error-named-twice = { $cell } is named twice.
error-no-repeats = These rules allow no repeated shots.
error-false-chart = The charted cells are not the water that the head start calls for.

## Saved games that cannot be opened

record-too-large = The file is larger than 1 MB, which no saved game is.
record-cut-short = The file is cut short.
record-not-a-record = The file is not a Sea Battle game.
record-newer = The game was saved by a newer version. Update Sea Battle to open it.
record-not-utf8 = The file is not UTF-8 text, so it is not a Sea Battle game.
record-damaged = The file is damaged at line { $line } ({ $detail }).
record-unknown-setting = This version has no rule called “{ $name }”. Update Sea Battle to open the game.
record-illegal-move = Move { $number } breaks the rules. { $cause }
