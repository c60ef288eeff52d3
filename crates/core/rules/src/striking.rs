// SPDX-License-Identifier: MIT
//! What a weapon does to a sea. One procedure serves the referee, who has the fleet, and whoever is only told.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Answer, Cell, CellSet, Contradiction, Fleet, Observation, Sea, Shot, Strike};

/// All that is told of a strike. The water that it charts follows from this.
///
/// ```
/// # use seabattle_rules::*;
/// let rules: Rules = "classic size=5 fleet=2 weapons=torpedo".parse()?;
/// let (fleet, mut sea) = (Fleet::new(&rules, &["B3-B4".parse()?])?, Sea::new(rules));
/// let mut told = sea.clone();
/// let report = sea.strike_at(&fleet, "torpedo B1 right".parse()?)?;
/// assert_eq!(format!("{:?} {:?}", sea.charted(), sea.hits()), "{B1, B2} {B3}");
/// told.record_report(&report)?;
/// assert_eq!((&told, told.check_strike(report.strike)), (&sea, Err(StrikeError::NoneLeft)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub strike: Strike,
    /// A sonar has found a ship.
    pub echo: bool,
    /// A bomb's shots, or a torpedo's hit.
    pub shots: Vec<Shot>,
}

/// Why a weapon may not be used so. See [`Report`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StrikeError {
    #[error("no such weapon is left")]
    NoneLeft,
    #[error("the cell is outside the sea")]
    OffTheSea,
    #[error("a torpedo starts on the shore and runs away from it")]
    NotFromShore,
    #[error("the weapon would cover no unknown cell")]
    NothingUnknown,
}

impl Sea {
    /// The unknown cells that a strike can reach.
    pub fn cover(&self, strike: Strike) -> CellSet {
        strike.reach(self.rules().size()).into_iter().collect::<CellSet>() & self.untried()
    }

    pub fn check_strike(&self, strike: Strike) -> Result<(), StrikeError> {
        let size = self.rules().size();
        match strike {
            _ if self.stock()[strike.weapon()] == 0 => Err(StrikeError::NoneLeft),
            _ if !strike.cell().is_within(size) => Err(StrikeError::OffTheSea),
            Strike::Torpedo(cell, heading) if Strike::torpedo_through(cell, heading, size) != strike => {
                Err(StrikeError::NotFromShore)
            }
            _ if self.cover(strike).is_empty() => Err(StrikeError::NothingUnknown),
            _ => Ok(()),
        }
    }

    /// Strikes at `fleet`, and records what that shows.
    pub fn strike_at(&mut self, fleet: &Fleet, strike: Strike) -> Result<Report, StrikeError> {
        self.check_strike(strike)?;
        let echo = self.cover(strike).intersects(fleet.cells());
        let report = self.strike(strike, echo, &|sea, cell| fleet.answer(cell, sea.hits(), sea.rules()));
        Ok(report.expect("a fleet's own answers are consistent"))
    }

    /// Takes in a strike that was told. After an error the sea may hold part of it.
    pub fn record_report(&mut self, told: &Report) -> Result<(), Contradiction> {
        self.check_strike(told.strike).map_err(|_| Contradiction::FalseReport)?;
        let answer = |_: &Self, cell| {
            told.shots.iter().find(|shot| shot.cell == cell).map_or(Answer::Miss, |shot| shot.answer)
        };
        if self.strike(told.strike, told.echo, &answer)? == *told {
            Ok(())
        } else {
            Err(Contradiction::FalseReport)
        }
    }

    fn strike(
        &mut self,
        strike: Strike,
        echo: bool,
        answer: &dyn Fn(&Self, Cell) -> Answer,
    ) -> Result<Report, Contradiction> {
        self.observe(Observation::Spent(strike.weapon()))?;
        if let Strike::Sonar(cell) = strike {
            self.observe(Observation::Sonar { cell, echo })?;
            return Ok(Report { strike, echo, shots: Vec::new() });
        }
        let (is_torpedo, mut shots) = (matches!(strike, Strike::Torpedo(..)), Vec::new());
        for cell in strike.reach(self.rules().size()) {
            if self.is_cleared() || (is_torpedo && !shots.is_empty()) {
                break;
            }
            if self.untried().contains(cell) {
                let shot = Shot { cell, answer: answer(self, cell) };
                if is_torpedo && shot.answer == Answer::Miss {
                    self.observe(Observation::Water(cell))?;
                } else {
                    self.observe(Observation::Blast(shot))?;
                    shots.push(shot);
                }
            }
        }
        Ok(Report { strike, echo: false, shots })
    }
}
