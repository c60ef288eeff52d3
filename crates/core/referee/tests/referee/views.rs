// SPDX-License-Identifier: MIT
//! A viewer refuses events that break the rules that were agreed.

use seabattle_protocol::{Event, Inconsistent, Seat, View};
use seabattle_rules::Rules;

use crate::{battle, open};

fn rules(text: &str) -> Rules {
    text.parse().expect("playable rules")
}

#[test]
fn a_game_must_begin_under_the_agreed_rules() {
    let events = open(rules("classic")).events(None, 0);
    assert!(View::of(None, &rules("classic"), &events).is_ok());
    assert_eq!(View::of(None, &rules("classic turn=again"), &events), Err(Inconsistent::OtherRules));
}

#[test]
fn drawing_the_boats_settles_five_lengths_and_nothing_else() {
    let settle = |text: &str| open(rules("boats")).view(None).apply(&Event::Settled { rules: rules(text) });
    assert_eq!(settle("boats fleet=3,2,1,1,1"), Ok(()));
    let changes = [
        "size=9",
        "contact=apart",
        "turn=again",
        "sinking=wreck",
        "fleet=3,2,1,1",
        "fleet=3,2,1,1,1,1",
        "fleet=drawn",
    ];
    for change in changes {
        assert_eq!(
            settle(&format!("boats fleet=3,2,1,1,1 {change}")),
            Err(Inconsistent::OtherRules),
            "{change}"
        );
    }
    assert_eq!(settle("classic size=8 fleet=3,2,1,1,1"), Err(Inconsistent::OtherRules));
}

#[test]
fn a_turn_is_passed_only_where_the_rules_allow_repeats() {
    let pass = |rules| battle(rules, "A1-A2").view(None).apply(&Event::Passed { seat: Seat::One });
    assert_eq!(pass("console fleet=2"), Ok(()));
    for rules in ["classic fleet=2", "console fleet=2 turn=again"] {
        assert_eq!(pass(rules), Err(Inconsistent::OutOfOrder), "{rules}");
    }
}
