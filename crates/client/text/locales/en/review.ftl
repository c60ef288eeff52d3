# SPDX-License-Identifier: MIT

## The review of a game

review-title = Review
review-shots-of = { $player }: { $shots ->
    [one] one shot
   *[other] { $shots } shots
}, { $hits ->
    [one] one hit
   *[other] { $hits } hits
}
review-stars = { $stars ->
    [one] One star
   *[other] { $stars } stars
} out of 3
review-skill = Skill
review-luck = Luck
review-skill-about = Skill: { $hits } hits against firing blind, of { $offered } on offer.
review-luck-about = Luck: { $hits } hits against what the odds promised.
review-costliest = The costliest choices
review-no-mistakes = No shot gave up much chance.
review-step = Shot { $number }: { $cell } had { $chance }%, but { $best } had { $best_chance }%.
review-step-best = Shot { $number }: { $cell } had { $chance }%, and no cell had more.
review-step-weapon = Shot { $number }: { $weapon } at { $cell }. Weapons are not judged.
review-echo = Echo
review-no-echo = No echo
review-column-shot = Shot
review-column-chance = Chance
review-column-best = Best
review-column-answer = Answer
review-estimated = Some odds are estimates, good to about one point.
review-hinted = Hints were used in this game.
review-unfinished = This game is not over, so it cannot be reviewed yet.
review-cannot-load = Cannot open { $file }. { $cause }

## The odds of a position

odds-exact = Layouts that fit: { $layouts }
odds-estimate = Layouts that fit: about { $layouts }. These odds are an estimate; --exact counts them.
odds-best = Best shot: { $cell } ({ $chance }%)
odds-sinking-unexpected = these rules do not tell of a sinking; write hit
odds-name-missing = these rules tell which ship is hit; add its number, such as: ship 3
odds-name-unexpected = these rules do not tell which ship is hit
odds-cleared = The whole fleet is sunk.
