// SPDX-License-Identifier: MIT
//! Whole tournaments, with results by chance.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use proptest::prelude::*;
use seabattle_protocol::{
    EntrantId, MOST_ENTRANTS, MOST_ROUNDS, Name, PerSeat, PlayerName, Problem, Seat, Stage,
};
use seabattle_testkit::cases;
use seabattle_tournament::{Game, GameResult, Tournament};

fn field(players: usize, rounds: u8) -> Tournament {
    let mut tournament = Tournament::new(rounds);
    (0..players).for_each(|number| _ = tournament.enter(Name::Generated(number as u8 % 144), None).unwrap());
    tournament
}

fn won_by(winner: Seat, losers_hits: u32) -> GameResult {
    let hits = PerSeat::from_fn(|seat| if seat == winner { 20 } else { losers_hits });
    GameResult { winner: Some(winner), hits, is_absent: PerSeat([false; 2]) }
}

fn play_round(tournament: &mut Tournament, luck: &mut u64) -> Vec<Game> {
    tournament.start(tournament.round() + 1).unwrap();
    for game in 0..tournament.games().len() {
        *luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        tournament.report(game, won_by(Seat::BOTH[(*luck >> 63) as usize], (*luck >> 40) as u32 % 20));
    }
    tournament.games().to_vec()
}

fn meetings(games: &[Game]) -> Vec<[EntrantId; 2]> {
    let pair = |game: &Game| game.players.0[0].zip(game.players.0[1]).map(|(a, b)| [a.min(b), a.max(b)]);
    games.iter().filter_map(pair).collect()
}

fn people(games: &[Game]) -> Vec<EntrantId> {
    let mut people: Vec<EntrantId> =
        games.iter().flat_map(|game| game.people().map(|(_, player)| player)).collect();
    people.sort_unstable();
    people
}

fn name(text: &str) -> PlayerName {
    PlayerName::new(text).unwrap()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_steady_field_is_paired_fairly(
        players in prop_oneof![12 => 3..34_usize, 1 => 34..=MOST_ENTRANTS],
        rounds in 1..=MOST_ROUNDS,
        mut luck: u64,
    ) {
        let (mut tournament, mut games) = (field(players, rounds), Vec::new());
        let expected = usize::from(rounds).min(players - 1 + players % 2);
        while tournament.stage() != Stage::Over {
            prop_assert_eq!(usize::from(tournament.rounds()), expected);
            let round = play_round(&mut tournament, &mut luck);
            prop_assert_eq!(people(&round), tournament.players());
            prop_assert_eq!(round.len() - meetings(&round).len(), players % 2);
            games.extend(round);
        }
        let (met, standings) = (meetings(&games), tournament.standings());
        prop_assert_eq!((usize::from(tournament.round()), met.iter().collect::<BTreeSet<_>>().len()), (expected, met.len()));
        if usize::from(rounds) >= players {
            prop_assert_eq!(met.len(), players * (players - 1) / 2);
        }
        for row in &standings {
            let own = || games.iter().filter_map(|game| Some((game, game.people().find(|&(_, it)| it == row.player)?.0)));
            let lead: i32 = own().map(|(game, seat)| if game.first == seat { 1 } else { -1 }).sum();
            prop_assert!(lead.abs() <= 2, "{lead}");
            prop_assert!(own().filter(|(game, _)| game.players.0[1].is_none()).count() <= 1);
            prop_assert_eq!(own().filter(|(game, seat)| game.result.unwrap().winner == Some(*seat)).count(), row.wins as usize);
        }
        prop_assert!(standings.is_sorted_by_key(|row| (std::cmp::Reverse((row.wins, row.opponents, row.margin)), row.player)));
    }

    #[test]
    fn comings_and_goings_leave_nobody_idle_and_no_pair_meets_twice(
        players in 3..14_usize,
        changes in prop::collection::vec((0..3_usize, any::<prop::sample::Index>(), any::<bool>()), usize::from(MOST_ROUNDS)),
        mut luck: u64,
    ) {
        let (mut tournament, mut games) = (field(players, MOST_ROUNDS), Vec::new());
        for (arrivals, who, leaves) in changes {
            let round = play_round(&mut tournament, &mut luck);
            prop_assert_eq!(people(&round), tournament.players());
            games.extend(round);
            if leaves {
                tournament.remove(*who.get(&tournament.players())).unwrap();
            }
            if tournament.stage() == Stage::Over {
                break;
            }
            (0..arrivals).for_each(|_| _ = tournament.enter(Name::Generated(0), None).unwrap());
        }
        let met = meetings(&games);
        prop_assert_eq!((tournament.stage(), met.iter().collect::<BTreeSet<_>>().len()), (Stage::Over, met.len()));
    }
}

#[test]
fn winners_meet_winners_and_ties_go_to_the_harder_draw_and_then_the_margin() {
    let mut tournament = field(8, 2);
    let first = play_round(&mut tournament, &mut 1);
    let has_won =
        |player| first.iter().any(|game| game.players[game.result.unwrap().winner.unwrap()] == Some(player));
    assert!(
        meetings(&play_round(&mut tournament, &mut 2))
            .iter()
            .all(|&[one, other]| has_won(one) == has_won(other))
    );

    let mut tournament = field(4, 1);
    tournament.start(1).unwrap();
    [19, 3].into_iter().enumerate().for_each(|(game, hits)| tournament.report(game, won_by(Seat::One, hits)));
    let figures: Vec<_> =
        tournament.standings().iter().map(|row| (row.wins, row.opponents, row.margin)).collect();
    assert_eq!(figures, [(1, 0, 17), (1, 0, 1), (0, 1, -1), (0, 1, -17)]);
}

#[test]
fn one_who_ran_out_of_time_sits_out_until_they_are_back() {
    let mut tournament = field(6, 3);
    tournament.start(1).unwrap();
    let absent = tournament.games()[0].players[Seat::Two].unwrap();
    tournament.report(0, GameResult { is_absent: PerSeat([false, true]), ..won_by(Seat::One, 0) });
    assert_eq!((tournament.start(1), tournament.start(2)), (Ok(()), Err(Problem::NotNow)));
    (0..3).for_each(|game| tournament.report(game, won_by(Seat::Two, 0)));
    assert!(!people(&play_round(&mut tournament, &mut 1)).contains(&absent));
    tournament.welcome_back(absent);
    assert!(people(&play_round(&mut tournament, &mut 1)).contains(&absent));
    assert_eq!(tournament.enter(Name::Generated(0), None), Err(Problem::TournamentOver));
}

#[test]
fn names_are_told_apart_and_the_limits_hold() {
    let mut tournament = Tournament::new(3);
    for text in ["Ann", "ann"] {
        tournament.enter(Name::Chosen(name(text)), None).unwrap();
    }
    assert_eq!(
        (tournament.start(1), tournament.finish()),
        (Err(Problem::TooFewPlayers), Err(Problem::NotNow))
    );
    let long = "я".repeat(24);
    (0..2).for_each(|_| _ = tournament.enter(Name::Chosen(name(&long)), None).unwrap());
    tournament.rename(0, name("ANN")).unwrap();
    let names: Vec<Name> = tournament.standings().into_iter().map(|row| row.name).collect();
    assert_eq!(
        names,
        ["ANN", "ann 2", &long, &format!("{} 2", "я".repeat(20))].map(|it| Name::Chosen(name(it)))
    );

    let mut full = field(MOST_ENTRANTS, 3);
    assert_eq!(
        full.standings().iter().map(|row| format!("{:?}", row.name)).collect::<BTreeSet<_>>().len(),
        MOST_ENTRANTS
    );
    assert_eq!(full.enter(Name::Generated(0), None), Err(Problem::TournamentFull));
    full.start(1).unwrap();
    full.finish().unwrap();
    assert!(full.is_time_called() && full.rounds() == 1);
}
