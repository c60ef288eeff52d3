# SPDX-License-Identifier: MIT

## Drills

drills = Drills
drills-about = Positions from your own games in which a better shot was to be had.
drills-done = No drill is left for now. Play on, and your costliest choices will come here.
drills-over = That was the last drill. Any that you did not solve at the first try will come again.
drill-title = Drill { $number } of { $count }
drill-retry = Try this position
drill-ask = Where would you fire?
drill-right = { $cell } is a good shot!
drill-wrong = { $cell } costs { $shots } of a shot, as { $reason }.
drill-again = Try another cell.
drill-best = { $cell } is better.
drill-next = Next drill

## Skill over time

form-title = Your skill, without the luck
form-now = Skill: { $now }%.
form-change = Skill: { $now }% lately, and { $before }% before.
form-about = 0% is firing blind, and 100% is the Admiral. Games with hints are left out.

## What the Admiral remembers

memory-title = What the Admiral remembers
memory-switch = The Admiral learns my habits
memory-about = It learns only from games that are over, and that stays on this device.
memory-games = The Admiral remembers { $count ->
    [one] one game of yours
   *[other] { $count } of your games
}.
memory-hiding = Where you hide
memory-looking = Where you look first
memory-wipe = Make it forget
memory-wipe-question = Make the Admiral forget your habits?
