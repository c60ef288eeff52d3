# SPDX-License-Identifier: MIT

## Choosing

puzzle-rules = A fleet is hidden in the sea. Each number tells how many ship cells are in its row or column. Ships are straight and never touch, not even at a corner.
puzzle-first = First puzzle
puzzle-of-date = Puzzle of { $date }
puzzle-new = New puzzle
puzzle-size = Size
puzzle-difficulty = Grade
puzzle-grade-easy = Easy
puzzle-grade-medium = Medium
puzzle-grade-hard = Hard
puzzle-about-easy = Count the lines, and put water round the ships.
puzzle-about-medium = Think where the ships that are left can fit.
puzzle-about-hard = Suppose a cell, and see what goes wrong.
puzzle-score = Solved: { $count }.
puzzle-best = Best time: { $time }.
puzzle-solved-in = solved in { $time }
puzzle-marked = cells marked: { $count }
puzzle-open = Open a shared puzzle
puzzle-making = Hiding the fleet…
puzzles-unsaved = The puzzle cannot be saved, but you can play on. { $cause }
puzzle-changed-elsewhere = This puzzle was played on in another window. Here it is as it stands now.

## Puzzles that are not offered for play

puzzle-link-foreign = That link holds no puzzle.
puzzle-link-newer = This link was made by a newer version. Update Sea Battle to open it.
puzzle-link-damaged = This link is cut short or damaged. Ask for it again.
puzzle-no-solution = This puzzle has no solution, so it cannot be played.
puzzle-many-solutions = This puzzle has more than one solution, so it cannot be played.
puzzle-too-hard = A short search could not tell whether this puzzle has just one solution, so it cannot be played.
puzzle-out-of-reach = No such puzzle could be made. Choose another size or grade.
puzzle-file-line = Line { $line }: { $cause }
puzzle-file-too-large = the file is larger than 1 MB.
puzzle-file-not-utf8 = this is not UTF-8 text.
puzzle-file-no-rules = a puzzle starts with its rules, such as: rules russian size=6 fleet=3,2,1
puzzle-file-not-apart = a puzzle’s ships lie apart. Add contact=apart to the rules.
puzzle-file-one-line = a puzzle needs exactly one line that starts with “{ $word }”.
puzzle-file-counts = there must be { $expected } counts, not { $found }.
puzzle-file-not-a-count = count { $place } must be a whole number from 0 to { $most }.
puzzle-file-other-alphabet = the row letter is from another alphabet than the first given’s.
puzzle-file-off-the-sea = the cell is outside the sea.
puzzle-file-not-a-given = a given is a cell and water, boat, top, bottom, left, right or middle.
puzzle-file-given-twice = the cell was already given as something else.

## Playing

puzzle-goal = Find the fleet. Press a cell once for water, and twice for a ship.
puzzle-full-but-wrong = Every cell is marked, but something is wrong. Check will show what.
puzzle-all-right = No mistakes so far.
puzzle-solved = Solved!
puzzle-your-time = Your time is { $time }.
puzzle-hints-taken = { $count ->
    [0] You took no hints.
    [one] You took one hint.
   *[other] You took { $count } hints.
}
puzzle-hint = Hint
puzzle-take-step = Mark it
puzzle-share = Share this puzzle
puzzle-share-code = A friend can paste this under Puzzles, in the browser, the app or the terminal.
puzzle-lesson-goal = Find the fleet!
puzzle-lesson-count = Press the number to fill the line.
puzzle-lesson-ship = Press the cell twice.
puzzle-lesson-water = Press each cell once.
puzzle-lesson-again = Press it again.

## The names of cells and counts. A line always follows the word “in”

puzzle-in-row = row { $first }–{ $last }
puzzle-in-column = column { $first }–{ $last }
puzzle-count = { $count } in { $line }
puzzle-count-met = met
puzzle-count-broken = cannot be met
puzzle-cell-given = given
puzzle-cell-supposed = supposed
puzzle-cell-wrong = wrong
puzzle-cell-target = the next step
puzzle-part-boat = one-cell boat
puzzle-part-top = top end
puzzle-part-bottom = bottom end
puzzle-part-left = left end
puzzle-part-right = right end
puzzle-part-middle = middle of a ship

## Hints

puzzle-hint-mistakes = { $count ->
    [one] The mark on { $cell } is wrong.
   *[other] { $count } marks are wrong, starting with { $cell }.
}
puzzle-hint-gift = No short reasoning goes on from here, so here is a gift: { $cell } is part of a ship.
puzzle-hint-line-full = { $count ->
    [0] The number 0 means no ship in { $line }, so it is all water.
   *[other] The count of { $count } is met in { $line }, so the rest is water.
}
puzzle-hint-line-needed = To reach { $count } in { $line }, every open cell there must be a ship.
puzzle-hint-corners = Ships never touch, so a cell at a ship’s corner, such as { $cell }, is water.
puzzle-hint-round = Ships never touch, so water lies round the one at { $cell }.
puzzle-hint-end = { $cell } is the end of a ship, so the ship goes on to { $next }.
puzzle-hint-middle = { $cell } is the middle of a ship, and there is room for it only one way.
puzzle-hint-grow = The ship at { $run } must grow: every ship left that fits there also covers { $next }.
puzzle-hint-stop = The ship at { $run } must stop: no ship left that fits there reaches { $next }.
puzzle-hint-only-places = { $count ->
    [one] The longest ship left, of length { $length }, has only one place, over { $cell }.
   *[other] The { $count } ships left of length { $length } have only { $count } places, one of them over { $cell }.
}
puzzle-hint-shared = Wherever the longest ship left lies, of length { $length }, it covers { $cell }.
puzzle-hint-suppose-ship = Suppose { $cell } is a ship. The faint marks follow, and then { $clash }. So it is water.
puzzle-hint-suppose-water = Suppose { $cell } is water. The faint marks follow, and then { $clash }. So it is a ship.
puzzle-clash-over = there are too many ship cells in { $line }
puzzle-clash-short = there is too little room in { $line }
puzzle-clash-touching = two ships touch at { $cell }
puzzle-clash-misshapen = the ship given at { $cell } has no room
puzzle-clash-no-ship = no ship is left for { $run }
puzzle-clash-no-room = a ship of length { $length } has no place

## The terminal

term-puzzle-open-about = Paste a puzzle’s link or code, or name a file that holds one.
term-puzzle-keys-about = The arrows also reach the numbers, where Space fills the rest of the line. With a mouse, a drag paints water and a right click marks a ship.
term-key-water = water
term-key-ship = ship
term-key-redo = redo
term-key-check = check
term-key-timer = timer on or off
term-key-share = share
term-key-new-puzzle = new puzzle

## The browser

web-puzzle-sea = Puzzle
web-puzzle-fleet = Ships to find
web-puzzle-ship-found = { cells }, found
web-puzzle-ship-hidden = { cells }, not found yet
web-puzzle-redo = Redo
web-puzzle-check = Check
web-puzzle-more = More
web-puzzle-timer = Show the timer
web-puzzle-how = Drag to paint water. Tap a number to fill the rest of its line.
web-puzzle-keys = Keys: the arrows move, Space presses, W is water, S a ship, U undoes, R redoes, C checks and H hints.
web-puzzle-link = Link to this puzzle
web-puzzle-go = Open
web-paper = On paper
web-paper-print = Print
web-paper-what = What to print
web-paper-duel = Grids for a duel
web-paper-others = Other puzzles
web-paper-answers = Answers
web-paper-preview = The pages to be printed
web-paper-about-puzzles = One page of puzzles, and their answers on another.
web-paper-about-duel = One page for two players: cut it along the dashes.
