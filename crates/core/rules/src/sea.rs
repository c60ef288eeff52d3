// SPDX-License-Identifier: MIT
//! What a shooter knows of the sea under fire: its shots with their answers, and what else it has been told.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Answer, Cell, CellSet, Fleet, Hits, Observation, Rules, Ship, Shot, Sinking, Stock, TurnRule};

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
    #[error("these rules do not tell of a sinking")]
    SinkingUnexpected,
    #[error("these rules tell which ship is hit")]
    NameMissing,
    #[error("these rules do not tell which ship is hit")]
    NameUnexpected,
    #[error("the weapon cannot have done that")]
    FalseReport,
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
/// let far = Observation::Shot(Shot { cell: "C3".parse()?, ..hit });
/// assert_eq!(sea.observe_checked(far), Err(Contradiction::NoLayout));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Told", try_from = "Told")]
pub struct Sea {
    rules: Rules,
    observations: Vec<Observation>,
    shots: Vec<Shot>,
    /// For each echo of a sonar, the cells that were unknown in its square.
    echoes: Vec<CellSet>,
    stock: Stock,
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
        let (observations, shots, echoes) = Default::default();
        let stock = rules.weapons();
        Self {
            rules,
            observations,
            shots,
            echoes,
            stock,
            charted: none,
            misses: none,
            hits: none,
            wrecks: none,
            sunk: 0,
        }
    }

    /// The same sea as it was known before the first shot.
    pub fn before_fire(&self) -> Self {
        let mut sea = Self::new(self.rules);
        let head_start = self.observations.iter().take_while(|it| matches!(it, Observation::Water(_)));
        head_start.for_each(|&water| sea.push(water));
        sea
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn observations(&self) -> &[Observation] {
        &self.observations
    }

    /// The shooter's score: a weapon counts as one shot, whatever it did.
    pub fn shots_taken(&self) -> usize {
        self.observations
            .iter()
            .filter(|it| matches!(it, Observation::Shot(_) | Observation::Spent(_)))
            .count()
    }

    /// The weapons that the shooter has left.
    pub const fn stock(&self) -> Stock {
        self.stock
    }

    /// For each echo of a sonar that no hit has explained, the cells of which one at least holds a ship.
    pub fn echoes(&self) -> impl Iterator<Item = CellSet> {
        self.echoes.iter().filter(|area| !area.intersects(self.hits)).map(|&area| area & self.untried())
    }

    /// Every cell that was fired at, by a shot or a weapon, in the order answered.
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
        (self.rules.contact().claim(self.wrecks) & self.untold()) | self.charted
    }

    /// The cells that may still be fired at.
    pub fn untried(&self) -> CellSet {
        self.untold() - self.marked()
    }

    /// As far as the shooter has been told: where sinkings are silent, every ship is afloat until all have gone.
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
            TurnRule::Volley(shots) => usize::from(shots).min(self.untried().len()),
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// Adds an observation after checks that are cheap; [`Sea::observe_checked`] also catches subtler lies.
    pub fn observe(&mut self, observation: Observation) -> Result<(), Contradiction> {
        match observation {
            Observation::Shot(shot) | Observation::Blast(shot) => self.check(shot)?,
            Observation::Water(cell) => self.check(Shot { cell, answer: Answer::Miss })?,
            Observation::Sonar { cell, .. } if !cell.is_within(self.rules.size()) => {
                return Err(Contradiction::OffTheSea);
            }
            Observation::Spent(weapon) if self.stock[weapon] == 0 => return Err(Contradiction::FalseReport),
            Observation::Sonar { .. } | Observation::Spent(_) => {}
        }
        self.push(observation);
        Ok(())
    }

    pub fn record(&mut self, shot: Shot) -> Result<(), Contradiction> {
        self.observe(Observation::Shot(shot))
    }

    /// Takes it on trust that a cell is water.
    pub fn chart(&mut self, cell: Cell) -> Result<(), Contradiction> {
        self.observe(Observation::Water(cell))
    }

    /// Fires at `fleet` and records its answer. `None` if the cell may not be fired at.
    pub fn fire_at(&mut self, fleet: &Fleet, cell: Cell) -> Option<Shot> {
        self.untried().contains(cell).then(|| {
            let shot = Shot { cell, answer: fleet.answer(cell, self.hits, &self.rules) };
            self.push(Observation::Shot(shot));
            shot
        })
    }

    /// Whether every observation is true of a fleet.
    pub fn is_true_of(&self, fleet: &Fleet) -> bool {
        let (mut sea, ships) = (Self::new(self.rules), fleet.cells());
        self.observations.iter().all(|&observation| {
            let is_true = match observation {
                Observation::Shot(shot) | Observation::Blast(shot) => {
                    fleet.answer(shot.cell, sea.hits, &self.rules) == shot.answer
                }
                Observation::Water(cell) => !ships.contains(cell),
                Observation::Sonar { cell, echo } => sea.sonar_square(cell).intersects(ships) == echo,
                Observation::Spent(_) => true,
            };
            sea.push(observation);
            is_true
        })
    }

    fn sonar_square(&self, cell: Cell) -> CellSet {
        CellSet::of(cell).grown() & self.untried()
    }

    fn push(&mut self, observation: Observation) {
        match observation {
            Observation::Shot(shot) | Observation::Blast(shot) => self.push_shot(shot),
            Observation::Water(cell) => self.charted.insert(cell),
            Observation::Sonar { cell, echo: true } => self.echoes.push(self.sonar_square(cell)),
            Observation::Sonar { cell, echo: false } => self.charted |= self.sonar_square(cell),
            Observation::Spent(weapon) => self.stock[weapon] -= 1,
        }
        self.observations.push(observation);
    }

    fn push_shot(&mut self, shot: Shot) {
        match shot.answer {
            Answer::Miss => self.misses.insert(shot.cell),
            Answer::Hit | Answer::Named { .. } => self.hits.insert(shot.cell),
            Answer::Sunk { ship, wreck } => {
                self.hits.insert(shot.cell);
                self.sunk |= 1 << ship;
                self.wrecks |= wreck.map_or(CellSet::EMPTY, Ship::cells);
            }
        }
        if self.rules.sinking() == Sinking::Silent && self.hits.len() == self.rules.decks() {
            self.sunk = u16::MAX;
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
            Answer::Hit if self.rules.hits() == Hits::Named => Err(Contradiction::NameMissing),
            Answer::Named { .. } if self.rules.hits() == Hits::Plain => Err(Contradiction::NameUnexpected),
            Answer::Named { ship } | Answer::Sunk { ship, .. } if !self.is_afloat(ship) => {
                Err(Contradiction::NotAfloat)
            }
            Answer::Hit | Answer::Named { .. } => Ok(()),
            Answer::Sunk { ship, wreck } => match (self.rules.sinking(), wreck) {
                (Sinking::Silent, _) => Err(Contradiction::SinkingUnexpected),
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

type Told = (Rules, Vec<Observation>);

impl From<Sea> for Told {
    fn from(sea: Sea) -> Self {
        (sea.rules, sea.observations)
    }
}

impl TryFrom<Told> for Sea {
    type Error = Contradiction;

    fn try_from((rules, observations): Told) -> Result<Self, Contradiction> {
        let mut sea = Self::new(rules);
        observations.into_iter().try_for_each(|observation| sea.observe(observation))?;
        Ok(sea)
    }
}
