// SPDX-License-Identifier: MIT
//! Makes puzzles. Any change here or in the reasoner changes every seed's puzzle, the puzzle of the day among them.

use seabattle_rules::{Cell, CellSet, Contact, Fleet, Pinned, Rules, Ship};
use thiserror::Error;

use crate::puzzle::{Given, NotApart, Puzzle};
use crate::reasoner::{Grade, Known, deduce, grade};

/// How many cells the layouts that are tried may have in all: 1,000 layouts of 10×10. Work is counted and never timed, so
/// that every machine gives the same answer.
const MOST_CELLS_TRIED: usize = 100_000;
const SCATTERINGS: usize = 20;
const STIRS: usize = 100;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum GenerateError {
    #[error(transparent)]
    NotApart(#[from] NotApart),
    #[error(
        "none of {tried} layouts of this fleet makes a {grade} puzzle; choose another grade, or more ships on a larger sea"
    )]
    OutOfReach { grade: Grade, tried: usize },
}

/// A puzzle with one solution, which needs exactly this grade and every one of its givens.
pub fn generate(rules: Rules, wanted: Grade, seed: u64) -> Result<Puzzle, GenerateError> {
    let (blank, rng) = (Puzzle::blank(rules)?, &mut Pinned(seed));
    let (rules, mut packed) = (blank.rules(), None);
    let tried = MOST_CELLS_TRIED / rules.cells().len();
    for _ in 0..tried {
        let ships = (0..SCATTERINGS)
            .find_map(|_| scatter(rules, rng))
            .unwrap_or_else(|| stir(packed.get_or_insert_with(|| Fleet::packed(rules)).ships(), rules, rng));
        let puzzle = pare(reveal(blank.hiding(&ships), &ships, wanted, rng), wanted, rng);
        if grade(&puzzle) == Some(wanted) {
            return Ok(puzzle);
        }
    }
    Err(GenerateError::OutOfReach { grade: wanted, tried })
}

fn pick<T: Copy>(items: impl IntoIterator<Item = T>, rng: &mut Pinned) -> Option<T> {
    let items: Vec<T> = items.into_iter().collect();
    items.get(rng.below(items.len().max(1))).copied()
}

/// Puts each ship anywhere that is still free, unless one finds no place.
fn scatter(rules: &Rules, rng: &mut Pinned) -> Option<Vec<Ship>> {
    let mut free = rules.cells();
    let place = |&length| {
        let ship = pick(Ship::all_within(free, length), rng)?;
        free -= ship.claim(Contact::Apart);
        Some(ship)
    };
    rules.lengths().iter().map(place).collect()
}

/// For a fleet that barely fits: mirrors a layout, and moves its ships one at a time.
fn stir(ships: &[Ship], rules: &Rules, rng: &mut Pinned) -> Vec<Ship> {
    let (size, flips) = (rules.size(), rng.below(4));
    let flip = |at: u8, side: u8, bit: usize| if flips & bit == 0 { at } else { side - 1 - at };
    let mirrored =
        |cell: Cell| Cell::new(flip(cell.row(), size.rows, 1), flip(cell.column(), size.columns, 2));
    let mut ships: Vec<Ship> = ships
        .iter()
        .filter_map(|ship| Ship::between(mirrored(ship.head())?, mirrored(ship.tail())?))
        .collect();
    for _ in 0..STIRS {
        let moved = ships.swap_remove(rng.below(ships.len()));
        let claimed: CellSet = ships.iter().map(|ship| ship.claim(Contact::Apart)).collect();
        ships.push(pick(Ship::all_within(rules.cells() - claimed, moved.length()), rng).unwrap_or(moved));
    }
    ships
}

/// Gives cells wherever the steps of the grade get stuck.
fn reveal(mut puzzle: Puzzle, ships: &[Ship], grade: Grade, rng: &mut Pinned) -> Puzzle {
    let (decks, mut known): (CellSet, _) =
        (ships.iter().map(|ship| ship.cells()).collect(), Known::default());
    loop {
        known = deduce(&puzzle, known.and(Known::given(&puzzle)), grade);
        let open = puzzle.rules().cells() - known.cells();
        // Most cells are water, but a part of a ship tells more and is more fun to start from.
        let Some(cell) = pick(open.iter().chain(open & decks).chain(open & decks), rng) else {
            return puzzle;
        };
        puzzle.give(cell, Given::at(cell, ships));
    }
}

/// Takes away every given that the grade can do without. One pass is enough, since knowing less never helps.
fn pare(mut puzzle: Puzzle, grade: Grade, rng: &mut Pinned) -> Puzzle {
    let mut untried = puzzle.given_cells(|_| true);
    while let Some(cell) = pick(untried, rng) {
        untried.remove(cell);
        let rest = puzzle.without_given(cell);
        if deduce(&rest, Known::given(&rest), grade).cells() == rest.rules().cells() {
            puzzle = rest;
        }
    }
    puzzle
}
