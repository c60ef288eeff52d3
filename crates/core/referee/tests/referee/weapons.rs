// SPDX-License-Identifier: MIT
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use seabattle_protocol::{Event, Fairness, Refusal, Request, Seat, View};
use seabattle_referee::{MoveKind, Table};
use seabattle_rules::{Fleet, Heading, Rules, Settings, Ship, Stock, StrikeError, TurnRule, Weapon, seeded};

use crate::{advance, battle, open};

const RULES: &str = "sail size=5 fleet=2 weapons=sonar:2,bomb:1,torpedo:1";

fn strike(turn: u32, strike: &str) -> Request {
    Request::Strike { turn, strike: strike.parse().expect("a strike") }
}

#[test]
fn a_weapon_keeps_the_turn_only_if_it_hit_and_a_refusal_or_a_retry_costs_nothing() {
    let mut table = battle(RULES, "C3-C4");
    let first = table.submit(Seat::One, strike(0, "torpedo C1 right")).unwrap();
    assert_eq!(table.submit(Seat::One, strike(0, "torpedo C1 right")).unwrap().events, first.events);
    let refusal = table.submit(Seat::One, strike(1, "torpedo A1 down")).err();
    assert_eq!(
        (refusal, table.public().shooter()),
        (Some(Refusal::IllegalStrike(StrikeError::NoneLeft)), Some(Seat::One))
    );
    assert_eq!(table.submit(Seat::Two, strike(1, "bomb A1")).err(), Some(Refusal::OutOfTurn));
    table.submit(Seat::One, strike(1, "sonar C4")).unwrap();
    table.submit(Seat::Two, strike(2, "bomb C3")).unwrap();
    let view = table.public();
    assert_eq!((view.outcome().map(|it| it.winner), view.score(Seat::Two).shots), (Some(Seat::Two), 1));
    assert_eq!((view.score(Seat::Two).accuracy(), view.fairness(Seat::One)), (100, Some(Fairness::Proven)));
}

#[test]
fn the_seal_check_catches_a_false_echo_and_a_torpedo_that_passed_through_a_ship() {
    for order in ["sonar C3", "sonar A1", "torpedo C1 right"] {
        let mut table = battle(RULES, "C3-C4");
        table.submit(Seat::One, strike(0, order)).unwrap();
        table.submit(Seat::One, Request::Resign).unwrap();
        let mut events = table.events(Some(Seat::One), 0);
        let Event::Struck { report, .. } = &mut events[3] else { panic!() };
        report.echo ^= report.shots.pop().is_none();
        let view = View::of(Some(Seat::One), &table.record().rules, &events).unwrap();
        assert_eq!(view.fairness(Seat::Two), Some(Fairness::FalseAnswer), "{order}");
    }
}

fn armed_rules() -> impl Strategy<Value = Rules> {
    let arm = |rules: Rules| {
        Settings { turn: TurnRule::Again, weapons: Stock([2; 3]), ..rules.settings() }.try_into().ok()
    };
    seabattle_testkit::rules_up_to(12, 5).prop_filter_map("playable", arm)
}

/// What a viewer is sent once both fleets are placed, which leaves out the seals.
fn bytes_for(table: &Table, viewer: Option<Seat>) -> String {
    let mut events = table.events(viewer, 0);
    events.retain(|event| !matches!(event, Event::Placed { .. }));
    serde_json::to_string(&events).expect("events are JSON")
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(100))]

    #[test]
    fn strikes_tell_no_more_than_their_answers_and_pass_the_seal_check(rules in armed_rules(), seed: u64) {
        let (mut table, rng) = (open(rules), &mut seeded(seed));
        while advance(&mut table, seed) && !table.public().fleets_placed() {}
        for _ in 0..rng.random_range(1..8) {
            let (view, size) = (table.public(), rules.size());
            let Some(seat) = view.shooter() else { break };
            let (weapon, heading) = (Weapon::ALL.choose(rng).unwrap(), Heading::ALL.choose(rng).unwrap());
            let strike = weapon.aimed(rules.cells().iter().choose(rng).unwrap(), *heading, size);
            let is_legal = view.sea(seat.other()).check_strike(strike).is_ok();
            prop_assert_eq!(table.submit(seat, Request::Strike { turn: view.turn(), strike }).is_ok(), is_legal);
        }

        let view = table.view(Some(Seat::Two));
        let (sea, mut ships) = (view.sea(Seat::Two), view.fleet(Seat::Two).unwrap().ships().to_vec());
        let unhit = (0..ships.len()).filter(|&ship| !ships[ship].cells().intersects(sea.hits())).choose(rng);
        if let (Some(ship), None) = (unhit, view.outcome()) {
            let places: Vec<Ship> = Ship::all_within(sea.untried(), ships[ship].length()).collect();
            let mut fits = |place: &Ship| {
                ships[ship] = *place;
                Fleet::new(view.rules(), &ships).is_ok_and(|fleet| sea.is_true_of(&fleet))
            };
            ships[ship] = places.into_iter().filter(&mut fits).choose(rng).unwrap();
            let mut record = table.record().clone();
            record.moves[1].kind = MoveKind::Place(ships);
            let other = Table::replay(record)?;
            prop_assert_eq!(bytes_for(&table, Some(Seat::One)), bytes_for(&other, Some(Seat::One)));
        }

        while advance(&mut table, seed) {}
        prop_assert_eq!(table.view(None).foul(), None);
        let again = Table::from_json(table.record().to_json().as_bytes())?;
        prop_assert_eq!(again.public(), table.public());
    }
}
