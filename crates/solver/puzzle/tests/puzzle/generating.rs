// SPDX-License-Identifier: MIT
use proptest::prelude::*;
use proptest::sample::select;
use seabattle_puzzle::{GenerateError, Grade, NotApart, Puzzle, generate, grade, read, solve};
use seabattle_rules::Preset;
use seabattle_testkit::cases;

use crate::rules_apart;

#[track_caller]
fn assert_is_sound(puzzle: &Puzzle, wanted: Grade) {
    assert_eq!((solve(puzzle, 2).count, grade(puzzle)), (1, Some(wanted)), "{puzzle}");
    for &(cell, _) in puzzle.givens() {
        assert!(
            grade(&puzzle.without_given(cell)).is_none_or(|grade| grade > wanted),
            "{puzzle}can do without {cell}"
        );
    }
    assert_eq!(read(puzzle.to_string().as_bytes()), Ok(vec![puzzle.clone()]));
    assert_eq!(Puzzle::from_code(&puzzle.code()).map(|again| again.code()), Ok(puzzle.code()));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_rules_give_a_sound_puzzle_or_a_refusal(rules in rules_apart(12, 12), wanted in select(&Grade::ALL[..]), seed: u64) {
        match generate(rules, wanted, seed) {
            Ok(puzzle) => assert_is_sound(&puzzle, wanted),
            Err(error) => prop_assert!(wanted > Grade::Easy, "{}: {}", rules, error),
        }
    }
}

#[test]
fn the_usual_the_largest_and_the_tightest_seas_reach_their_grades() {
    for (rules, grades, seeds) in
        [("russian", 3, 30), ("junior", 3, 10), ("armada", 3, 1), ("russian size=7", 1, 3)]
    {
        for (wanted, seed) in
            Grade::ALL[..grades].iter().flat_map(|&grade| (0..seeds).map(move |seed| (grade, seed)))
        {
            assert_is_sound(&generate(rules.parse().unwrap(), wanted, seed).unwrap(), wanted);
        }
    }
}

#[test]
fn rules_that_cannot_make_the_puzzle_are_refused() {
    assert_eq!(generate(Preset::Classic.rules(), Grade::Easy, 0), Err(NotApart.into()));
    let one_ship = generate("russian fleet=4".parse().unwrap(), Grade::Hard, 0);
    assert_eq!(one_ship, Err(GenerateError::OutOfReach { grade: Grade::Hard, tried: 1000 }));
}

/// The file is never written again: people share seeds, and everyone has the same puzzle of the day.
#[test]
fn a_seed_keeps_its_puzzle_for_ever() {
    for line in include_str!("seeds.txt").lines() {
        let [rules, wanted, seed, code] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let puzzle = generate(rules.parse().unwrap(), wanted.parse().unwrap(), seed.parse().unwrap());
        assert_eq!(puzzle.unwrap().code(), code, "{line}");
    }
}
