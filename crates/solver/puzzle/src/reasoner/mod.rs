// SPDX-License-Identifier: MIT
//! Solves as a person does, one sure step after another. It never guesses, so what it solves has one solution.

mod easy;
mod medium;
mod step;
mod trail;

use seabattle_rules::{Cell, CellSet, Ship};

use medium::Census;
pub use step::{Clash, Grade, Known, Reason, Step};
use trail::Trail;

use crate::puzzle::Puzzle;

/// The lowest grade whose steps solve the puzzle, if any does.
pub fn grade(puzzle: &Puzzle) -> Option<Grade> {
    reason(puzzle).map(|(grade, _)| grade)
}

/// The same, with the solution in reading order.
pub fn reason(puzzle: &Puzzle) -> Option<(Grade, Vec<Ship>)> {
    let mut trail = Trail::new(puzzle, Known::given(puzzle));
    for grade in Grade::ALL {
        trail.take_all_steps(grade).ok()?;
        if trail.open().is_empty() {
            let ships = Census::take(&trail).ok()?.found;
            return puzzle.is_solved_by(&ships).then_some((grade, ships));
        }
    }
    None
}

/// The simplest step from what is known, which must be true and include the givens. Of several suppositions, it is the
/// one that clashes soonest.
pub fn next_step(puzzle: &Puzzle, known: Known) -> Option<Step> {
    let mut trail = Trail::new(puzzle, known);
    trail.take_all_steps(Grade::Medium).ok()?;
    let refuted = |(supposed, found)| {
        let (mut then, before) = (trail, trail.known);
        let clash = then.suppose(supposed).err()?;
        Some((
            then.steps,
            Step { reason: Reason::Supposed { then: then.known.beyond(before), clash }, found },
        ))
    };
    trail.first.or_else(|| {
        let steps = trail.open().iter().flat_map(suppositions).filter_map(refuted);
        steps.min_by_key(|(length, _)| *length).map(|(_, step)| step)
    })
}

/// All that the steps of a grade can add to what is known, which must be true and include the givens.
pub(crate) fn deduce(puzzle: &Puzzle, known: Known, grade: Grade) -> Known {
    let mut trail = Trail::new(puzzle, known);
    trail.take_all_steps(grade).map_or(known, |()| trail.known)
}

/// What may be supposed of a cell, each with what its failure would show.
fn suppositions(cell: Cell) -> [(Known, Known); 2] {
    let (ship, water) = (Known::ship(CellSet::of(cell)), Known::water(CellSet::of(cell)));
    [(ship, water), (water, ship)]
}

impl Trail<'_> {
    fn take_all_steps(&mut self, grade: Grade) -> Result<(), Clash> {
        self.follow_givens()?;
        match grade {
            Grade::Easy => self.take_easy_steps(),
            Grade::Medium => self.take_plain_steps(),
            Grade::Hard => self.take_plain_steps().and_then(|()| self.take_hard_steps()),
        }
    }

    fn take_plain_steps(&mut self) -> Result<(), Clash> {
        loop {
            self.take_easy_steps()?;
            let before = self.steps;
            self.take_medium_step()?;
            if self.steps == before {
                return Ok(());
            }
        }
    }

    fn suppose(&mut self, more: Known) -> Result<(), Clash> {
        self.known = self.known.and(more);
        self.take_plain_steps()
    }

    fn take_hard_steps(&mut self) -> Result<(), Clash> {
        loop {
            // What follows from a supposition that does not clash cannot clash either.
            let (mut harmless, before) = (Known::default(), self.known);
            for (supposed, otherwise) in self.open().iter().flat_map(suppositions) {
                if !supposed.beyond(harmless).cells().intersects(self.open()) {
                    continue;
                }
                let mut then = *self;
                match then.suppose(supposed) {
                    Ok(()) => harmless = harmless.and(then.known),
                    Err(_) => self.suppose(otherwise)?,
                }
            }
            if self.known == before {
                return Ok(());
            }
        }
    }
}
