// SPDX-License-Identifier: MIT
//! Puzzles, from files and from links.

use seabattle_puzzle::{Puzzle, read, reason, solve_within};

const STEPS: u64 = 20_000;
/// Each puzzle is read alike, and checking a great many would only be slow.
const MOST_CHECKED: usize = 3;

pub(crate) fn text(input: &[u8]) -> bool {
    read(input).map(|puzzles| puzzles.iter().take(MOST_CHECKED).for_each(check)).is_ok()
}

pub(crate) fn link(input: &[u8]) -> bool {
    Puzzle::from_code(&String::from_utf8_lossy(input)).map(|puzzle| check(&puzzle)).is_ok()
}

/// A puzzle that is accepted can be written out again, and the solver and the reasoner agree on it.
fn check(puzzle: &Puzzle) {
    assert_eq!(read(puzzle.to_string().as_bytes()), Ok(vec![puzzle.clone()]));
    assert_eq!(Puzzle::from_code(&puzzle.code()).map(|again| again.code()), Ok(puzzle.code()));
    let reasoned = reason(puzzle);
    if let Some(solutions) = solve_within(puzzle, 2, STEPS) {
        assert!(solutions.first.is_none_or(|ships| puzzle.is_solved_by(&ships)));
        assert!(reasoned.is_none() || solutions.count == 1);
    }
}
