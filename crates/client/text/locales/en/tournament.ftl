# SPDX-License-Identifier: MIT

## Tournaments

tournament = Tournament
tournament-numbered = Tournament { $code }
tournament-round = Round { $round } of { $rounds }
tournament-results = Final standings
tournament-standings = Standings
tournament-players = { $count ->
    [one] { $count } player is in.
   *[other] { $count } players are in.
}
tournament-too-few = { tournament-players } It takes { $fewest } to begin.
tournament-wait = You are in, as { $name }. Round { $round } will begin here by itself.
tournament-playing = { $count ->
    [one] { $count } game is still being played.
   *[other] { $count } games are still being played.
}
tournament-others-playing = { tournament-playing } Your next will begin here by itself.
tournament-your-place = The tournament is over. Your place: { $place } of { $count }.
tournament-over = The tournament is over.
tournament-place = Place
tournament-opponents = Rivals’ wins
tournament-margin = Hit margin
tournament-ties = Ties go to more wins by one’s rivals, then to more hits made than taken, and then to whoever entered first.
tournament-away = away
tournament-computer = The computer
tournament-gone = Has left
tournament-start = Start round { $round }
tournament-end-round = End the round
tournament-end-question = End the round now? Each game goes to whoever has made more hits.
tournament-finish = Finish early
tournament-finish-question = Finish the tournament with the standings as they are?
tournament-leave = Leave the tournament
tournament-leave-question = Leave the tournament, and give up your place?
tournament-full = The tournament has { $most } players, and no room for more.
tournament-nobody = Too few players are here for a round.
tournament-not-organiser = Only the organiser can do that.
tournament-removed = This device is no longer in that tournament.
progress-organising = you are the organiser
progress-entered = you are playing in it
progress-over = over
delete-question-tournament = Forget “{ $name }”? This device will have no way back to it.
