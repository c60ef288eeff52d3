// SPDX-License-Identifier: MIT
//! What a shooter knows of the sea under fire: the water charted for it, and its shots with their answers.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Answer, Cell, CellSet, Fleet, Rules, Ship, Shot, Sinking, TurnRule};

/// Why an answer cannot be true. See [`Sea`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Contradiction {
    #[error("the cell is outside the sea")]
    OffTheSea,
    #[error("the cell was answered before")]
    Repeated,
    #[error("the whole fleet is already sunk")]
    FleetSunk,
    #[error("no such ship is afloat")]
    NotAfloat,
    #[error("these rules tell the cells of a sunk ship")]
    WreckMissing,
    #[error("these rules do not tell the cells of a sunk ship")]
    WreckUnexpected,
    #[error("the wreck must have the ship's length, include this cell, and lie on hits of no other wreck")]
    WreckMisplaced,
    #[error("no layout of the fleet gives these answers")]
    NoLayout,
}

/// One sea as its attacker knows it. This is all that a computer player is ever given.
///
/// ```
/// # use seabattle_rules::*;
/// let mut sea = Sea::new("classic size=3 fleet=2".parse()?);
/// let hit = Shot { cell: "A1".parse()?, answer: Answer::Hit };
/// sea.record(hit)?;
/// assert_eq!((sea.untried().len(), sea.is_afloat(0)), (8, true));
/// assert_eq!(sea.record(hit), Err(Contradiction::Repeated));
/// assert_eq!(sea.record_checked(Shot { cell: "C3".parse()?, ..hit }), Err(Contradiction::NoLayout));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Told", try_from = "Told")]
pub struct Sea {
    rules: Rules,
    shots: Vec<Shot>,
    charted: CellSet,
    misses: CellSet,
    hits: CellSet,
    wrecks: CellSet,
    /// One bit for each ship's index.
    sunk: u16,
}

impl Sea {
    pub fn new(rules: Rules) -> Self {
        let none = CellSet::EMPTY;
        Self { rules, shots: Vec::new(), charted: none, misses: none, hits: none, wrecks: none, sunk: 0 }
    }

    /// The same sea as it was known before the first shot.
    pub fn before_fire(&self) -> Self {
        Self { charted: self.charted, ..Self::new(self.rules) }
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every shot, in the order answered.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub const fn misses(&self) -> CellSet {
        self.misses
    }

    /// Every cell answered hit or sunk.
    pub const fn hits(&self) -> CellSet {
        self.hits
    }

    pub fn fired(&self) -> CellSet {
        self.misses | self.hits
    }

    /// Water that was made known without a shot.
    pub const fn charted(&self) -> CellSet {
        self.charted
    }

    /// The cells of which the shooter has been told nothing, though some may follow from the rest.
    pub fn untold(&self) -> CellSet {
        self.rules.cells() - self.fired() - self.charted
    }

    /// The cells of the wrecks that the answers have told.
    pub const fn wrecks(&self) -> CellSet {
        self.wrecks
    }

    /// The water that is marked without being fired at: what is charted, and the ring round each wreck.
    pub fn marked(&self) -> CellSet {
        let ring = if self.rules.has_ring() { self.wrecks.grown() & self.untold() } else { CellSet::EMPTY };
        ring | self.charted
    }

    /// The cells that may still be fired at.
    pub fn untried(&self) -> CellSet {
        self.untold() - self.marked()
    }

    pub fn is_afloat(&self, ship: usize) -> bool {
        ship < self.rules.lengths().len() && self.sunk >> ship & 1 == 0
    }

    /// The index and length of each ship afloat, longest first.
    pub fn afloat(&self) -> impl Iterator<Item = (usize, u8)> {
        self.rules.lengths().iter().copied().enumerate().filter(|&(ship, _)| self.is_afloat(ship))
    }

    /// How many cells a volley at this sea must have, from a side with so many ships afloat.
    pub fn shots_due(&self, ships_afloat: usize) -> usize {
        match self.rules.turn() {
            TurnRule::One | TurnRule::Again => 1,
            TurnRule::Salvo => ships_afloat.min(self.untried().len()),
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// Adds a shot after checks that are cheap; [`Sea::record_checked`] also catches subtler lies.
    pub fn record(&mut self, shot: Shot) -> Result<(), Contradiction> {
        self.check(shot)?;
        self.push(shot);
        Ok(())
    }

    /// Takes it on trust that a cell is water.
    pub fn chart(&mut self, cell: Cell) -> Result<(), Contradiction> {
        self.check(Shot { cell, answer: Answer::Miss })?;
        self.charted.insert(cell);
        Ok(())
    }

    /// Fires at `fleet` and records its answer. `None` if the cell may not be fired at.
    pub fn fire_at(&mut self, fleet: &Fleet, cell: Cell) -> Option<Shot> {
        self.untried().contains(cell).then(|| {
            let shot = Shot { cell, answer: fleet.answer(cell, self.hits, self.rules.sinking()) };
            self.push(shot);
            shot
        })
    }

    fn push(&mut self, shot: Shot) {
        match shot.answer {
            Answer::Miss => self.misses.insert(shot.cell),
            Answer::Hit => self.hits.insert(shot.cell),
            Answer::Sunk { ship, wreck } => {
                self.hits.insert(shot.cell);
                self.sunk |= 1 << ship;
                self.wrecks |= wreck.map_or(CellSet::EMPTY, Ship::cells);
            }
        }
        self.shots.push(shot);
    }

    /// A miss is accepted in the ring and after the last sinking, since a salvo answers all its shots.
    fn check(&self, Shot { cell, answer }: Shot) -> Result<(), Contradiction> {
        if !cell.is_within(self.rules.size()) {
            return Err(Contradiction::OffTheSea);
        }
        if !self.untold().contains(cell) {
            return Err(Contradiction::Repeated);
        }
        match answer {
            Answer::Miss => Ok(()),
            _ if self.is_cleared() => Err(Contradiction::FleetSunk),
            Answer::Hit => Ok(()),
            Answer::Sunk { ship, .. } if !self.is_afloat(ship) => Err(Contradiction::NotAfloat),
            Answer::Sunk { ship, wreck } => match (self.rules.sinking(), wreck) {
                (Sinking::Ship, None) => Ok(()),
                (Sinking::Ship, Some(_)) => Err(Contradiction::WreckUnexpected),
                (Sinking::Wreck, None) => Err(Contradiction::WreckMissing),
                (Sinking::Wreck, Some(wreck)) => {
                    let fits = wreck.length() == self.rules.lengths()[ship]
                        && wreck.cells() - (self.hits - self.wrecks) == CellSet::of(cell);
                    if fits { Ok(()) } else { Err(Contradiction::WreckMisplaced) }
                }
            },
        }
    }
}

/// The rules, the charted water and the shots.
type Told = (Rules, Vec<Cell>, Vec<Shot>);

impl From<Sea> for Told {
    fn from(sea: Sea) -> Self {
        (sea.rules, sea.charted.iter().collect(), sea.shots)
    }
}

impl TryFrom<Told> for Sea {
    type Error = Contradiction;

    fn try_from((rules, charted, shots): Told) -> Result<Self, Contradiction> {
        let mut sea = Self::new(rules);
        charted.into_iter().try_for_each(|cell| sea.chart(cell))?;
        shots.into_iter().try_for_each(|shot| sea.record(shot))?;
        Ok(sea)
    }
}
