// SPDX-License-Identifier: MIT
//! Searches that could take hours give up, and say so.

use seabattle_rules::{Draft, Fit, Fleet, RuleTextError, Rules, RulesError, Sea, seeded};

#[test]
fn a_fleet_that_no_short_search_can_fit_is_refused() {
    let tight = "classic size=13x15 contact=corners fleet=6,10,6,7,6,6,3,7,10,7,1,8,9,7,3".parse::<Rules>();
    assert_eq!(tight, Err(RuleTextError::Unplayable(RulesError::TooTight)));
}

#[test]
fn a_tight_fleet_that_is_accepted_can_always_be_placed() {
    let rules: Rules = "classic size=13 contact=corners fleet=10,1,7,6,3,10,7,9,7,6,3,8,6".parse().unwrap();
    let mut draft = Draft::new(rules);
    assert!(draft.can_be_finished() && draft.fill(&mut seeded(1)));
    assert!(Fleet::new(&rules, &draft.ships().collect::<Vec<_>>()).is_ok());
}

#[test]
fn an_answer_that_no_short_search_can_disprove_is_accepted() {
    let rules: Rules =
        "classic size=15 contact=corners fleet=6,10,6,7,6,6,3,7,10,7,1,8,9,7,3".parse().unwrap();
    let mut sea = Sea::new(rules);
    for cell in rules.cells().iter().filter(|cell| cell.column() >= 13) {
        sea.observe_checked(seabattle_rules::Observation::Water(cell)).unwrap();
    }
    assert_eq!(sea.fit(), Fit::Unknown);
}
