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
mod heat_map;
mod lanes;
mod odds;
mod paper;
mod position;
pub mod review;
mod sampling;
mod sweep;
mod tally;

use seabattle_rules::Sea;

pub use evidence::{Evidence, Explanation, Squadron};
pub use heat_map::{Chance, HeatMap};
pub use odds::Odds;
pub use position::{Position, PositionError, PositionFault};

use tally::Tally;

/// Fleets of up to this many ships are always counted: none takes more than a fraction of a second.
const ALWAYS_COUNTED: usize = 5;

/// Enumeration is limited in steps of about a microsecond, and a sweep in the bytes that it may hold.
const QUICK_STEPS: u64 = 5_000;
const QUICK_SAMPLES: u32 = 20_000;
const CAREFUL_STEPS: u64 = 1_000_000;
const CAREFUL_BYTES: usize = 60 << 20;
const CAREFUL_SAMPLES: u32 = 1_000_000;
const EXACT_BYTES: usize = 1_500 << 20;

impl Odds {
    /// Odds within some milliseconds, for a screen: an estimate is good to about half a percentage point.
    pub fn quick(sea: &Sea) -> Option<Self> {
        let evidence = Evidence::of(sea);
        match count_within(&evidence, QUICK_STEPS) {
            Some(tally) => tally.odds(),
            None => sampling::estimate(&evidence, QUICK_SAMPLES),
        }
    }

    /// Odds within about a second: exact more often than [`Odds::quick`], and otherwise seven times closer.
    pub fn careful(sea: &Sea) -> Option<Self> {
        let evidence = Evidence::of(sea);
        let counted = count_within(&evidence, CAREFUL_STEPS)
            .or_else(|| sweep::count(&evidence, CAREFUL_BYTES, &mut |_| ()));
        match counted {
            Some(tally) => tally.odds(),
            None => sampling::estimate(&evidence, CAREFUL_SAMPLES),
        }
    }

    /// Exact odds, however long they take. `progress` hears the share of the work that is done, which
    /// starts again from 0 if a sweep runs out of memory and enumeration takes over.
    pub fn exact(sea: &Sea, progress: &mut dyn FnMut(f64)) -> Option<Self> {
        let evidence = Evidence::of(sea);
        let counted =
            count_within(&evidence, CAREFUL_STEPS).or_else(|| sweep::count(&evidence, EXACT_BYTES, progress));
        let tally = counted.unwrap_or_else(|| {
            let expected = enumeration::steps(&evidence, u64::MAX) as f64;
            enumeration::count(&evidence, &mut |steps| progress((steps as f64 / expected).min(1.0)))
        });
        tally.odds()
    }
}

fn count_within(evidence: &Evidence, steps: u64) -> Option<Tally> {
    let is_cheap = evidence.sea.rules().lengths().len() <= ALWAYS_COUNTED
        || enumeration::steps(evidence, steps) <= steps;
    is_cheap.then(|| enumeration::count(evidence, &mut |_| ()))
}

#[cfg(test)]
mod tests;
