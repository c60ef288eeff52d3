// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use rand::seq::IteratorRandom;
use seabattle_protocol::{Event, Seal, Seat};
use seabattle_referee::{MoveKind, Table};
use seabattle_rules::{Fleet, Ship, seeded};

use crate::{advance, open};

/// What a viewer is sent, with the seals blanked: they are hashes of the fleets by design.
fn bytes_for(table: &Table, viewer: Option<Seat>) -> String {
    let mut events = table.events(viewer, 0);
    for event in &mut events {
        if let Event::Placed { seal, .. } = event {
            *seal = Seal([0; 32]);
        }
    }
    serde_json::to_string(&events).expect("events are JSON")
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(150))]

    #[test]
    fn a_seat_s_events_do_not_depend_on_unhit_enemy_ships(rules in seabattle_testkit::any_rules(), seed: u64, moves in 2..30) {
        let mut table = open(rules);
        for _ in 0..moves {
            advance(&mut table, seed);
        }
        prop_assume!(table.public().outcome().is_none());

        let (view, rng) = (table.view(Some(Seat::Two)), &mut seeded(seed));
        let (sea, original) = (view.sea(Seat::Two), view.fleet(Seat::Two).unwrap().ships());
        let mut ships = original.to_vec();
        for index in (0..ships.len()).filter(|&index| !original[index].cells().intersects(sea.hits())) {
            let others = ships.iter().filter(|&&ship| ship != ships[index]).map(|ship| ship.claim(rules.contact()));
            ships[index] = Ship::all_within(sea.untried() - others.collect(), ships[index].length()).choose(rng).unwrap();
        }
        // An echo tells of an unhit ship, and so the moved fleet must give it too.
        prop_assume!(ships != original && Fleet::new(view.rules(), &ships).is_ok_and(|it| sea.is_true_of(&it)));


        let mut record = table.record().clone();
        record.moves[1].kind = MoveKind::Place(ships);
        let other = Table::replay(record)?;
        for viewer in [Some(Seat::One), None] {
            prop_assert_eq!(bytes_for(&table, viewer), bytes_for(&other, viewer));
        }
        prop_assert_ne!(bytes_for(&table, Some(Seat::Two)), bytes_for(&other, Some(Seat::Two)));
    }
}
