// SPDX-License-Identifier: MIT
//! The solver and the reasoner, against each other and against plain enumeration.

use std::fmt::Write as _;

use proptest::prelude::*;
use proptest::sample::Index;
use seabattle_puzzle::{Given, Grade, Known, Line, Puzzle, grade, next_step, reason, solve, solve_within};
use seabattle_rules::{Cell, CellSet, Contact, Direction, Fleet, Rules, Ship, seeded};
use seabattle_testkit::cases;

use crate::{puzzle, rules_apart};

/// Tries every layout of the fleet, and looks at the puzzle only when one is whole.
fn enumerate(puzzle: &Puzzle, placed: &mut Vec<Ship>, free: CellSet) -> u64 {
    let Some(&length) = puzzle.rules().lengths().get(placed.len()) else {
        return puzzle.is_solved_by(placed).into();
    };
    let equal = placed.last().copied().filter(|last| last.length() == length);
    let mut count = 0;
    for ship in Ship::all_within(free, length).filter(|&ship| Some(ship) > equal) {
        placed.push(ship);
        count += enumerate(puzzle, placed, free - ship.claim(Contact::Apart));
        placed.pop();
    }
    count
}

/// A random fleet's puzzle. Now and then a given is of any kind, or the columns are another fleet's.
fn any_puzzle(size: u8, ships: usize, givens: usize) -> impl Strategy<Value = Puzzle> {
    let given = (any::<Index>(), any::<bool>(), 0..60_usize);
    let parts = (rules_apart(size, ships), any::<u64>(), prop::collection::vec(given, 0..=givens));
    parts.prop_map(|(rules, seed, givens): (Rules, _, _)| {
        let fleets =
            [seed, if seed % 8 == 0 { !seed } else { seed }].map(|it| Fleet::random(&rules, &mut seeded(it)));
        let mut text = format!("rules {rules}");
        for ((word, direction), fleet) in ["rows", "columns"].into_iter().zip(Direction::BOTH).zip(&fleets) {
            let count = |line: Line| format!(" {}", (line.cells(rules.size()) & fleet.cells()).len());
            text += &format!("\n{word}{}", Line::all(rules.size(), direction).map(count).collect::<String>());
        }
        let mut taken = CellSet::EMPTY;
        for (index, is_on_ship, kind) in givens {
            let cells: Vec<Cell> =
                if is_on_ship { fleets[0].cells() } else { rules.cells() }.iter().collect();
            let cell = *index.get(&cells);
            let given = Given::ALL.get(kind).copied().unwrap_or(Given::at(cell, fleets[0].ships()));
            if !taken.contains(cell) {
                taken.insert(cell);
                write!(text, "\n{cell} {}", given.name()).expect("a string grows");
            }
        }
        puzzle(&text)
    })
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_solver_counts_what_plain_enumeration_does(puzzle in any_puzzle(5, 5, 2)) {
        let solutions = solve(&puzzle, u64::MAX);
        prop_assert_eq!(solutions.count, enumerate(&puzzle, &mut Vec::new(), puzzle.rules().cells()), "{}", puzzle);
        prop_assert_eq!(solutions.first.map(|ships| puzzle.is_solved_by(&ships)), (solutions.count > 0).then_some(true));
    }

    #[test]
    fn what_the_reasoner_solves_has_that_one_solution(puzzle in any_puzzle(10, 9, 6)) {
        if let Some((_, ships)) = reason(&puzzle) {
            prop_assert!(puzzle.is_solved_by(&ships));
            prop_assert_eq!(solve(&puzzle, 2).count, 1, "{}", puzzle);
        }
    }

    #[test]
    fn every_step_is_true_and_the_hardest_is_the_grade(puzzle in any_puzzle(10, 9, 6)) {
        let Some(ships) = solve(&puzzle, 1).first else { return Ok(()) };
        let decks: CellSet = ships.iter().map(|ship| ship.cells()).collect();
        let (mut known, mut hardest) = (Known::given(&puzzle), Grade::Easy);
        while let Some(step) = next_step(&puzzle, known) {
            prop_assert!(step.found.ship.is_subset(decks) && !step.found.water.intersects(decks), "{}{:?}", puzzle, step);
            prop_assert!(!step.found.cells().is_empty() && !step.found.cells().intersects(known.cells()));
            (known, hardest) = (known.and(step.found), hardest.max(step.reason.grade()));
        }
        prop_assert_eq!(grade(&puzzle), (known.cells() == puzzle.rules().cells()).then_some(hardest), "{}", puzzle);
    }
}

#[test]
fn boats_that_can_change_places_are_counted_up_to_the_limit() {
    // Six boats on every second row and column lie as the permutations of six do, or one fewer with a boat given.
    let text =
        "rules russian size=11 fleet=1,1,1,1,1,1\nrows 1 0 1 0 1 0 1 0 1 0 1\ncolumns 1 0 1 0 1 0 1 0 1 0 1";
    assert_eq!([u64::MAX, 100].map(|most| solve(&puzzle(text), most).count), [720, 100]);
    assert_eq!(solve(&puzzle(&format!("{text}\nE5 boat")), u64::MAX).count, 120);
    assert_eq!((solve_within(&puzzle(text), u64::MAX, 50), grade(&puzzle(text))), (None, None));
}

#[test]
fn a_puzzle_that_cannot_be_met_has_no_solution_and_no_grade() {
    let sea = "rules russian size=3 fleet=2\n";
    for rest in [
        "rows 2 0 0\ncolumns 1 1 1",
        "rows 0 0 0\ncolumns 0 0 0",
        "rows 2 0 0\ncolumns 1 0 1",
        "rows 2 0 0\ncolumns 1 1 0\nA1 right",
        "rows 2 0 0\ncolumns 1 1 0\nA1 middle",
        "rows 3 3 3\ncolumns 3 3 3",
    ] {
        let puzzle = puzzle(&format!("{sea}{rest}"));
        assert_eq!((solve(&puzzle, 9).count, grade(&puzzle)), (0, None), "{rest}");
    }
}
