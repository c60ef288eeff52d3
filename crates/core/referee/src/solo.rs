// SPDX-License-Identifier: MIT
//! One player firing at a fleet that never fires back.

use seabattle_protocol::Refusal;
use seabattle_rules::{Cell, Fleet, Report, Rules, Sea, Shot, Strike};

use crate::{Scouting, volley};

/// A fleet to practise on.
///
/// ```
/// # use {seabattle_referee::*, seabattle_rules::*};
/// let rules: Rules = "classic fleet=2".parse()?;
/// let mut solo = Solo::new(&rules, Fleet::new(&rules, &["A1-A2".parse()?])?);
/// assert_eq!(solo.fire(&["A1".parse()?])?[0].answer, Answer::Hit);
/// solo.fire(&["A2".parse()?])?;
/// assert!(solo.sea().is_cleared());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solo {
    fleet: Fleet,
    sea: Sea,
}

impl Solo {
    pub fn new(rules: &Rules, fleet: Fleet) -> Self {
        Self { sea: Sea::new(rules.settled_by(&fleet)), fleet }
    }

    /// Charts the water of a head start, whichever seat it names. It must come before the first shot.
    pub fn scout(&mut self, scouting: Scouting) {
        let rules = *self.sea.rules();
        for cell in scouting.draw(rules.cells() - self.fleet.cells(), scouting.head_start.cells_under(&rules))
        {
            self.sea.chart(cell).expect("the draw is from the true water");
        }
    }

    /// What the shooter knows.
    pub const fn sea(&self) -> &Sea {
        &self.sea
    }

    /// The shooter loses no ships, so a salvo stays whole.
    pub fn shots_due(&self) -> usize {
        self.sea.shots_due(self.fleet.ships().len())
    }

    pub fn strike(&mut self, strike: Strike) -> Result<Report, Refusal> {
        if self.sea.is_cleared() {
            Err(Refusal::GameOver)
        } else {
            Ok(self.sea.strike_at(&self.fleet, strike)?)
        }
    }

    /// Carries out a volley whole or not at all.
    pub fn fire(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, Refusal> {
        if self.sea.is_cleared() {
            return Err(Refusal::GameOver);
        }
        let shots = volley::answer(&self.fleet, &self.sea, cells, self.shots_due())?;
        shots
            .iter()
            .for_each(|&shot| self.sea.record(shot).expect("the referee's own answers are consistent"));
        Ok(shots)
    }
}
