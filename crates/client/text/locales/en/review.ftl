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
review-lost = Lost
review-luck = Luck
review-skill-about = Skill: { $skill }%. Choices cost { $shots } shots.
review-luck-about = Luck: worth { $shots } shots.
review-costliest = The costliest choices
review-no-mistakes = No shot cost much.
review-step = Shot { $number }: { $cell } cost { $shots } of a shot, as { $reason }. { $best } was better.
review-step-best = Shot { $number }: { $cell } was as good as any.
review-step-close = Shot { $number }: { $cell } was nearly as good as { $best }.
review-no-room = no ship fits there
review-wound-left = a wounded ship was left
review-ring = it could have come free in a ring
review-less-useful = it was of little use
review-step-weapon = Shot { $number }: { $weapon } at { $cell }. Weapons are not judged.
review-echo = Echo
review-no-echo = No echo
review-column-shot = Shot
review-column-chance = Chance
review-column-best = Best
review-column-answer = Answer
review-estimated = Costs, luck and some odds are estimates.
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
