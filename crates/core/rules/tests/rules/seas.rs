// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use rand::seq::IteratorRandom;
use seabattle_rules::{
    Answer, AnswerLineError, CellSet, Contradiction, Fleet, Observation, Sea, Shot, read_answer_line, seeded,
};

use crate::{all_layouts, cell, rules, ships};

fn hear(rule_text: &str, lines: &str) -> Result<Sea, AnswerLineError> {
    let mut sea = Sea::new(rules(rule_text));
    for line in lines.split(';') {
        sea.observe_checked(read_answer_line(line, &sea)?)?;
    }
    Ok(sea)
}

#[test]
fn the_ring_is_marked_but_is_not_shots() {
    let sea = hear("russian", "B1 miss; A1 hit; A2 sunk 2 A1-A2").unwrap();
    assert_eq!(sea.marked(), ["A3", "B2", "B3"].map(cell).into_iter().collect());
    assert_eq!((sea.shots().len(), sea.untried().len()), (3, 94));
    assert_eq!(hear("console", "A1 hit; A2 sunk 2").unwrap().marked(), CellSet::EMPTY);
}

#[test]
fn a_sunk_ship_lies_within_the_hits_that_stood_when_it_sank() {
    let sea = hear("classic", "E5 hit; E6 sunk 2; E7 hit").unwrap();
    assert_eq!(sea.places(4), ships("E5-E6"));
}

#[test]
fn answers_that_cannot_be_true_are_refused() {
    use Contradiction::*;
    let cases = [
        ("classic", "A1 miss; A1 hit", Repeated),
        ("classic", "A1 sunk 2", NoLayout),
        ("classic", "A1 sunk 1", NotAfloat),
        ("classic", "A2 miss; B1 miss; A1 hit", NoLayout),
        ("classic", "A1 hit; A2 sunk 2 A1-A2", WreckUnexpected),
        ("russian", "A1 sunk 1", WreckMissing),
        ("russian", "A1 sunk 2 A1-A2", WreckMisplaced),
        ("russian", "A1 hit; B2 hit", NoLayout),
        ("classic size=3 fleet=2", "A1 hit; A2 hit", NoLayout),
        ("classic size=3 fleet=3", "A1 miss; B2 miss; C3 miss", NoLayout),
        ("classic size=3 fleet=1", "A1 sunk 1; B2 hit", FleetSunk),
    ];
    for (rules, lines, cause) in cases {
        assert_eq!(hear(rules, lines), Err(cause.into()), "{rules}: {lines}");
    }
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(150))]

    #[test]
    fn true_answers_are_accepted_and_read_back(rules in seabattle_testkit::any_rules(), seed: u64) {
        let rng = &mut seeded(seed);
        let fleet = Fleet::random(&rules, rng);
        let (mut truth, mut heard) = (Sea::new(rules), Sea::new(rules));
        while let Some(cell) = truth.untried().iter().choose(rng) {
            let line = truth.fire_at(&fleet, cell).unwrap().answer_line(&rules);
            heard.observe_checked(read_answer_line(&line, &heard)?)?;
        }
        prop_assert!(heard.is_cleared());
        prop_assert_eq!(heard.hits(), fleet.cells());
    }

    #[test]
    fn an_answer_is_possible_exactly_when_some_layout_gives_it(rules in seabattle_testkit::rules_up_to(4, 3), seed: u64) {
        prop_assume!(!rules.is_drawn());
        let rng = &mut seeded(seed);
        let mut fleets: Vec<_> = all_layouts(&rules).iter().map(|ships| Fleet::new(&rules, ships).unwrap()).collect();
        let mut sea = Sea::new(rules);
        while let Some(cell) = sea.untried().iter().choose(rng) {
            let hits = sea.hits();
            let answer_of = |fleet: &Fleet| fleet.answer(cell, hits, &rules);
            let named = (0..rules.lengths().len()).flat_map(|ship| [Answer::Named { ship }, Answer::Sunk { ship, wreck: None }]);
            for answer in [Answer::Miss, Answer::Hit].into_iter().chain(named) {
                let possible = fleets.iter().any(|fleet| answer_of(fleet) == answer);
                prop_assert_eq!(sea.clone().observe_checked(Observation::Shot(Shot { cell, answer })).is_ok(), possible);
            }
            let answer = answer_of(fleets.iter().choose(rng).unwrap());
            fleets.retain(|fleet| answer_of(fleet) == answer);
            sea.observe_checked(Observation::Shot(Shot { cell, answer }))?;
        }
    }
}
