# SPDX-License-Identifier: MIT

## Programs read these lines, so their English is fixed (docs/architecture.md).

console-place = { $player }, place your ships on the game field
console-ask-ship = Enter the coordinates of the { $ship } ({ cells }):
console-hand-off = Press Enter and pass the move to another player
console-your-turn = { $player }, it's your turn:
console-miss = You missed!
console-hit = You hit a ship!
console-sunk = You sank a ship!
console-won = You sank the last ship. You won. Congratulations!
console-error = Error! { $cause } Try again:

## The rest

console-ask-boat = Enter the coordinates of boat { $number } (any length):
console-salvo = Your salvo is { cells }, on one line.
console-charted = You have a head start: the dots mark water where no ship lies.
console-salvo-answer = { $cell }: { $answer }
console-ship = { $ship } ({ $length })
console-ships-left = Left to sink: { $ships }.
console-own-ships = Your ships afloat: { $ships }.
console-sunk-ship = It was the { $ship }.
console-hit-ship = It is the { $ship }.
console-numbered-ship = { $ship } number { $number }
console-wounds = The { $ship } is hit at { $cells }.
console-silent-ships = Sinkings are silent. The whole fleet is: { $ships }.
console-silent-hits = You have hit { $hits } of its { $decks } cells.
console-silent-own = Your own fleet is hit on { $hits } of its { $decks } cells.
console-weapons = Your weapons: { $stock }.
console-enemy-weapons = The other side's weapons: { $stock }.
console-echo = The sonar hears a ship in the square round { $cell }.
console-no-echo = The sonar finds only water in the square round { $cell }.
console-echo-among = By the sonar, a ship lies on at least one of { $cells }.
console-torpedo-water = The torpedo finds water at { $cells }.
console-torpedo-missed = It hits nothing.
console-enemy-strike = { $player } uses a weapon. { $strike }.
console-enemy-shot = { $player } fires at { $cell }: { $answer }.
console-lost = Your last ship is sunk. { $player } wins this time. Well fought!
console-resigned = { $loser } resigns. { $winner } wins.
console-winner = { $winner } has won this game.
console-fleet = { $player }. Shots: { $shots }. Hits: { $hits } ({ $accuracy }%). Ships left: { $ships }.
console-practice-start = The game starts!
console-practice-shoot = Take a shot!
console-not-a-cell = A cell is a column letter and a row number, such as B3.
console-no-such-cell = That is outside the sea: columns are { $first } to { $last }, rows 1 to { $size }.
console-line-too-long = The line is too long.
console-not-utf8 = The line is not UTF-8 text.
console-no-room = That leaves no room for the other ships.
console-nothing-to-undo = No ship is placed yet.
console-cannot-save = Warning: the game goes on, but cannot be saved: { $cause }
console-cannot-load = cannot open { $file }: { $cause }
console-save-exists = { $file } already exists; use --load to play it on, or choose another name
console-by-link = a duel by link goes on in the full-screen game; use `seabattle open`
console-needs-program = this game is against a program, and a file never starts one; add --vs and its command
console-has-no-program = this is no game of a person against a program, so it takes no --vs
console-program-failed = { $player } cannot play on: { $cause }
console-program-saved = The game is kept in { $file }. Mend the program, and play on with --load and --vs.

## Each command's words, parted by spaces. The English ones work in every language.

console-words-help = help ?
console-words-random = random
console-words-undo = undo
console-words-ships = ships fleet
console-words-resign = resign
console-words-quit = quit exit
console-words-sonar = sonar
console-words-bomb = bomb
console-words-torpedo = torpedo
console-words-right = right
console-words-down = down
console-words-left = left
console-words-up = up
## What a player says of a shot in a game on paper, for `seabattle odds`. Lower case, one word each.

console-words-miss = miss missed water splash
console-words-hit = hit wounded
console-words-sunk = sunk sank sink kill killed dead destroyed
console-words-yes = yes
console-words-no = no
console-words-ship = ship
# Small words that may stand before an answer, or between "hit" and "sunk".
console-words-filler = and

console-help-place = Type a ship's two ends, such as A1 A3, or one cell for a one-cell ship. "random" places the rest, "undo" takes the last ship back.
console-help-fire = Type a cell, such as B3. "random" fires at random.
console-help-ships = "ships" lists the ships afloat.
console-help-sonar = For the sonar, type the middle of its square, such as "sonar { $cell }".
console-help-bomb = For a bomb, type where it falls, such as "bomb { $cell }".
console-help-torpedo = For a torpedo, type its shore cell and then right, left, up or down, such as "torpedo { $cell } right".
console-help-echo = A question mark is a cell of a square in which the sonar has heard a ship.
console-help-leave = "resign" gives up, "quit" leaves. On the board: ~ water or fog, O ship, X hit, M miss, . clear water.

## Positions that `seabattle odds` refuses

console-odds-line = line { $line }: { $cause }
console-odds-cannot-read = cannot read { $file }
console-odds-too-large = the input is larger than 1 MB, which no position is
console-odds-not-utf8 = the line is not UTF-8 text
console-odds-no-rules = a position starts with its rules, such as: rules classic
console-odds-second-rules = a position has only one rules line
console-odds-unknown-preset = rules start with a preset: russian, junior, classic, sail, salvo, boats, console, boxed, armada or arsenal
console-odds-unknown-setting = a change is size=, fleet=, contact=, turn=, sinking=, hits= or weapons=, and its value
console-odds-bad-value = { $setting } must be { $setting ->
    [contact] touch, corners or apart
    [turn] one, again, salvo, or a number from 2 to 9
    [sinking] ship, wreck or silent
    [hits] plain or named
    [weapons] none, or a stock such as sonar:2,bomb:1,torpedo:1, with 0 to 9 of each
   *[fleet] drawn, or ship lengths such as 4,3,2
}
console-odds-not-a-cell = a cell is a row letter and a column number, such as B4
console-odds-other-alphabet = the row letter is from another alphabet
console-odds-off-the-sea = the cell is outside the sea
console-odds-not-a-ship = a ship is given by its two ends, which share a row or a column
console-odds-not-an-answer = after the cell comes miss, hit or sunk, or sonar and yes or no
console-odds-which-length = more than one ship could have sunk there; add its length, such as: sunk { $example }
console-odds-which-ends = more than one ship could have sunk there; add its ends, such as: sunk { $example }
console-odds-repeated = the cell was answered before
console-odds-fleet-sunk = the whole fleet is already sunk
console-odds-not-afloat = no such ship is afloat
console-odds-wreck-unexpected = these rules do not tell the cells of a sunk ship
console-odds-wreck-misplaced = the wreck must have the ship's length, include this cell, and lie on hits of no other wreck
console-odds-no-layout = no layout of the fleet gives these answers
