# SPDX-License-Identifier: MIT

## Programs read these lines, so their English is fixed (docs/console.md).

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
console-sunk-ship = It was the { $ship }.
console-enemy-shot = { $player } fires at { $cell }: { $answer }.
console-lost = Your last ship is sunk. { $player } wins this time. Well fought!
console-resigned = { $loser } resigns. { $winner } wins.
console-winner = { $winner } has won this game.
console-fleet = { $player }. Shots: { $shots }. Hits: { $hits } ({ $accuracy }%). Ships left: { $ships }.
console-practice-start = The game starts!
console-practice-shoot = Take a shot!
console-line-too-long = The line is too long.
console-not-utf8 = The line is not UTF-8 text.
console-no-room = That leaves no room for the other ships.
console-nothing-to-undo = No ship is placed yet.
console-cannot-save = Warning: the game goes on, but cannot be saved: { $cause }
console-cannot-load = cannot open { $file }: { $cause }
console-save-exists = { $file } already exists; use --load to play it on, or choose another name

## Each command's words, parted by spaces. The English ones work in every language.

console-words-help = help ?
console-words-random = random
console-words-undo = undo
console-words-resign = resign
console-words-quit = quit exit

console-help-place = Type a ship's two ends, such as A1 A3, or one cell for a one-cell ship. "random" places the rest, "undo" takes the last ship back.
console-help-fire = Type a cell, such as B3. "random" fires at random.
console-help-leave = "resign" gives up, "quit" leaves. On the board: ~ water or fog, O ship, X hit, M miss, . clear water.
