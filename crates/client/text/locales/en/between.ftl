# SPDX-License-Identifier: MIT

## The daily sea

daily-sea = Daily sea
daily-title = Daily sea, { $date }
day-of-month = { $month ->
    [1] { $day } January
    [2] { $day } February
    [3] { $day } March
    [4] { $day } April
    [5] { $day } May
    [6] { $day } June
    [7] { $day } July
    [8] { $day } August
    [9] { $day } September
    [10] { $day } October
    [11] { $day } November
   *[12] { $day } December
}
month-title = { $month ->
    [1] January { $year }
    [2] February { $year }
    [3] March { $year }
    [4] April { $year }
    [5] May { $year }
    [6] June { $year }
    [7] July { $year }
    [8] August { $year }
    [9] September { $year }
    [10] October { $year }
    [11] November { $year }
   *[12] December { $year }
}
weekdays = Mo Tu We Th Fr Sa Su
daily-about = Everyone attacks the same fleet on the same day, once. Can you beat the Admiral’s par?
daily-shots = { $count ->
    [one] { $count } shot
   *[other] { $count } shots
}
daily-against-par = { daily-shots }, par { $par } ({ $difference })
daily-given-up = Given up: { daily-shots }
daily-late = Played on another day, so it is no part of a streak.
daily-streak = { $count ->
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
daily-played = That day’s sea has been played. { $score }.
delete-question-daily = Delete “{ $name }”, and give that day up?
daily-share = Sea Battle, daily sea { $date }
daily-tell = Tell a friend. This gives no cell away.
progress-attack = { daily-shots } so far
logbook-unsaved = Streaks and stars cannot be kept. { $cause }

## The voyage

voyage = Voyage
island-title = Island { $number }: { $idea }
island-not-reached = Win the islands before it first.
island-won = Won with { daily-shots }.
island-more-stars = One more star for { daily-shots } or fewer.
island-easier = The next try will be a little easier.
island-reward = New for your ships: { $reward }!
next-island = Sail on
voyage-done = You have beaten the Captain. The voyage is done!
out-of-shots = The shells ran out. Well tried, captain!
shots-left = { $count ->
    [one] { $count } shot left
   *[other] { $count } shots left
}
star-count = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
shipyard = Flags and paint
reward-locked = { $reward }, for { star-count }
idea-aim = First shot
idea-aim-about = Tap a cell, then fire
idea-follow = Follow a hit
idea-follow-about = A hit! Try a cell beside it
idea-line = Along the line
idea-line-about = Ships are straight: go on along the line
idea-ring = The ring
idea-ring-about = No ship lies beside a wreck
idea-hide = Hide and seek
idea-hide-about = The Cadet fires back. Find his ships first!
idea-scouts = Scouts
idea-scouts-about = The scouts saw only water there
idea-gaps = Narrow gaps
idea-gaps-about = Skip the gaps where no ship fits
idea-middle = Open water
idea-middle-about = Long ships have most room in the middle
idea-sonar = The sonar
idea-sonar-about = The sonar listens to nine cells at once
idea-again = Fire again
idea-again-about = A hit earns another shot
idea-bomb = The bomb
idea-bomb-about = A bomb hits five cells at once
idea-chequer = Chessboard
idea-chequer-about = Every other cell is enough
idea-torpedo = The torpedo
idea-torpedo-about = A torpedo crosses the whole sea
idea-boats = Little boats
idea-boats-about = Sink big ships first: boats then have less room
idea-touching = Side by side
idea-touching-about = Ships touch here. Follow every hit
idea-salvo = A salvo
idea-salvo-about = Mark three cells, then fire
idea-echo = Echoes
idea-echo-about = Listen, then search where the sonar heard a ship
idea-arsenal = Every weapon
idea-arsenal-about = Use every weapon that you have
idea-room = Room to hide
idea-room-about = Fire where the ships have most room
idea-everything = The Captain
idea-everything-about = Use all that you have learnt
reward-paint-green = green paint
reward-paint-pink = pink paint
reward-paint-orange = orange paint
reward-paint-purple = purple paint
reward-paint-cyan = turquoise paint
reward-paint-gold = gold paint
reward-flag-pennant = a pennant
reward-flag-stripes = a striped flag
reward-flag-chequers = a chequered flag
reward-flag-sun = a flag with the sun
reward-flag-rainbow = a flag of many colours
reward-flag-star = a flag with a star

## Duels by link

by-link = Play by link
link-about = A duel through any messenger, with no server. Hide your fleet and send a link; your friend plays and sends one back.
link-no-seal = By link the fleets travel in the messages, only scrambled, so nothing is sealed: play with someone you trust.
link-challenge = Challenge a friend
your-friend = your friend
link-paste = A link or code from your friend
link-site = Public site, for links
link-site-about = With the address of a site that has this game, you send links. Without one, you send codes to paste.
link-send-challenge = Send this to your friend. The battle begins when their link comes back.
link-send-reply = You sank the fleet with { daily-shots }. Send this back: { $name } plays next, and the last link will show who won.
link-send-surrender = You gave up. Send this back, and { $name } will meet the shots that you made.
link-send-finale = Send this, and { $name } will see the whole game. A rematch’s link carries it too.
link-says-challenge = I challenge you to Sea Battle!
link-says-reply = I have made my attack in Sea Battle. Your turn!
link-says-finale = See how our Sea Battle ended!
link-says-paste = Paste this message into the game, under “{ by-link }”.
progress-sent = waiting for the friend’s link
link-no-volleys = Salvos cannot be played by link. Choose rules with one shot at a time.
link-missing = There is no duel in this text. Its code starts with “duel”, a number and a dash.
link-cut = This link was cut or changed on its way. Copy the whole message and paste it under “{ by-link }”, or ask for it again.
link-newer = This link is from a newer version of the game. Update the game, and open it again.
link-unplayable = This link holds a game that breaks its own rules, or that needs a newer version.
link-own = That is your own link: it is for your friend to open. Here is your game.
link-challenged = { $name } challenges you! Hide your fleet, attack theirs, and send a link back.
link-again = You have opened this link before. Here is the game as it stands.
link-rematch-waits = This is how your last game ended. Your friend’s rematch is waiting: play again!
link-unknown = This link ends a game that was played somewhere else. Paste it under “{ by-link }” in the browser or app where you played.
