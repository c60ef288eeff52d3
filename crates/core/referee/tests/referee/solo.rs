// SPDX-License-Identifier: MIT
//! One player against a fleet that never fires back.

use seabattle_protocol::Refusal;
use seabattle_referee::Solo;
use seabattle_rules::{Answer, Fleet, Rules};

use crate::{cells, ships};

fn solo(rules: &str, fleet: &str) -> Solo {
    let rules: Rules = rules.parse().expect("playable rules");
    Solo::new(&rules, Fleet::new(&rules, &ships(fleet)).expect("a legal fleet"))
}

#[test]
fn a_salvo_stays_whole_until_the_fleet_is_sunk() {
    let mut solo = solo("salvo size=4 fleet=2,1", "A1-A2 C1");
    assert_eq!(solo.fire(&cells("A1")), Err(Refusal::ShotCount { expected: 2 }));
    assert_eq!(solo.fire(&cells("C1 A1")).unwrap()[0].answer, Answer::Sunk { ship: 1, wreck: None });
    assert_eq!(solo.fire(&cells("A2 A1")), Err(Refusal::Tried { cell: cells("A1")[0] }));
    assert_eq!((solo.shots_due(), solo.sea().shots().len()), (2, 2));
    solo.fire(&cells("A2 D4")).unwrap();
    assert_eq!(solo.fire(&cells("D1 D2")), Err(Refusal::GameOver));
}

#[test]
fn the_shooter_is_told_the_lengths_of_drawn_boats() {
    assert_eq!(solo("boats", "A1 B1-B8 C1 D1 E1-E2").sea().rules().lengths(), [8, 2, 1, 1, 1]);
}
