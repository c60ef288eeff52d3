// SPDX-License-Identifier: MIT
//! Each cell's chance of holding a ship, over all the whole layouts that fit a sea's answers.
//!
//! docs/odds.md describes the three methods: counting by `enumeration`, counting by `sweep`, and `sampling`.
//!
//! ```
//! use seabattle_odds::{Odds, Position};
//!
//! let position: Position = "rules classic size=3 fleet=2\nA1 hit".parse()?;
//! let odds = Odds::quick(&position.sea).expect("the position is possible");
//! assert_eq!((odds.layouts(), odds.chance("A2".parse()?)), (2, 0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod closed_form;
mod enumeration;
mod evidence;
mod front;
mod heat_map;
mod lanes;
mod odds;
mod paper;
mod position;
mod sampling;
mod shape;
mod sweep;
mod tally;

use seabattle_rules::Sea;

pub use evidence::{Evidence, Explanation, Squadron};
pub use heat_map::{Chance, HeatMap};
pub use odds::Odds;
pub use paper::Speech;
pub use position::{Position, PositionError, PositionFault};

use sweep::Budget;
use tally::Tally;

/// Under the first release's rules, fleets of up to this many ships are always counted: none takes more than a
/// fraction of a second. Under others they get the steps that an empty sea of ten by ten may need.
const FEW_SHIPS: usize = 5;
const FEW_SHIPS_STEPS: u64 = 40_000;

/// Enumeration is limited in steps of up to a microsecond, as they are where three ships are closed in a small sea.
const QUICK_STEPS: u64 = 5_000;
const QUICK_SAMPLES: u32 = 20_000;
const CAREFUL_STEPS: u64 = 1_000_000;
const CAREFUL_SWEEP: Budget = Budget { bytes: 50 << 20, work: 150_000_000 };
/// How many ships are placed, over all the samples.
const CAREFUL_PLACINGS: u32 = 4_000_000;
const EXACT_SWEEP: Budget = Budget { bytes: 1_500 << 20, work: u64::MAX };

impl Odds {
    /// Odds within some milliseconds, for a screen: an estimate is good to about half a percentage point.
    pub fn quick(sea: &Sea) -> Option<Self> {
        let evidence = Evidence::of(sea);
        match count_within(&evidence, QUICK_STEPS) {
            Some(tally) => tally.odds(),
            None => sampling::estimate(&evidence, QUICK_SAMPLES),
        }
    }

    /// Odds within about a second: exact more often than [`Odds::quick`], and otherwise about four times closer.
    pub fn careful(sea: &Sea) -> Option<Self> {
        let evidence = Evidence::of(sea);
        let counted = count_within(&evidence, CAREFUL_STEPS)
            .or_else(|| sweep::count(&evidence, CAREFUL_SWEEP, &mut |_| ()));
        match counted {
            Some(tally) => tally.odds(),
            None => sampling::estimate(&evidence, CAREFUL_PLACINGS / sea.rules().lengths().len() as u32),
        }
    }

    /// Exact odds, however long they take. `progress` hears the share of the work that is done, which
    /// starts again from 0 if a sweep runs out of memory and enumeration takes over.
    pub fn exact(sea: &Sea, progress: &mut dyn FnMut(f64)) -> Option<Self> {
        let evidence = Evidence::of(sea);
        let counted =
            count_within(&evidence, CAREFUL_STEPS).or_else(|| sweep::count(&evidence, EXACT_SWEEP, progress));
        let tally = counted.unwrap_or_else(|| {
            let expected = enumeration::steps(&evidence, u64::MAX) as f64;
            enumeration::count(&evidence, &mut |steps| progress((steps as f64 / expected).min(1.0)))
        });
        tally.odds()
    }
}

fn count_within(evidence: &Evidence, steps: u64) -> Option<Tally> {
    let rules = evidence.sea.rules();
    let has_few_ships = rules.lengths().len() <= FEW_SHIPS;
    let steps = if has_few_ships { steps.max(FEW_SHIPS_STEPS) } else { steps };
    let steps = closed_form::steps_for(steps, rules);
    let is_cheap =
        (has_few_ships && rules.format_version() == 1) || enumeration::steps(evidence, steps) <= steps;
    is_cheap.then(|| enumeration::count(evidence, &mut |_| ()))
}

#[cfg(test)]
mod tests;
