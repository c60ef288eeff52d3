// SPDX-License-Identifier: MIT
//! What a view shows, in the terms that every screen draws from.

use seabattle_rules::{Answer, Cell, CellSet, Sea, Ship};

use crate::{Seat, View};

/// What a cell looks like to the viewer.
///
/// ```
/// # use {seabattle_protocol::*, seabattle_rules::*};
/// let mut view = View::begin(None, Preset::Junior.rules(), Seat::One, PerSeat([0, 0]));
/// let (cell, ship) = ("A1".parse()?, "A1".parse()?);
/// let shot = Shot { cell, answer: Answer::Sunk { ship: 3, wreck: Some(ship) } };
/// view.land(Seat::One, shot)?;
/// assert_eq!([cell, "B2".parse()?].map(|cell| view.mark(Seat::Two, cell)), [Mark::Sunk, Mark::Ring]);
/// assert_eq!(view.hulls(Seat::Two), [Hull { index: 3, ship, sunk: true }]);
/// assert_eq!(view.log(), [LoggedShot { turn: 0, by: Seat::One, shot }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not fired at, in a sea whose fleet is hidden.
    Unknown,
    Water,
    Ship,
    Miss,
    /// Water that is marked without a shot: beside a wreck, or charted.
    Ring,
    Hit,
    /// Part of a wreck, or a cell whose answer named a ship that has sunk.
    Sunk,
}

impl Mark {
    /// What an attacker can see, each with its sign in a [`Fixture`](crate::Fixture).
    const SIGNS: [(Self, char); 4] =
        [(Self::Miss, 'o'), (Self::Ring, '-'), (Self::Hit, 'x'), (Self::Sunk, '#')];

    pub fn sign(self) -> char {
        Self::SIGNS.iter().find(|&&(mark, _)| mark == self).map_or('.', |&(_, sign)| sign)
    }

    pub fn signed(sign: char) -> Self {
        Self::SIGNS.iter().find(|&&(_, own)| own == sign).map_or(Self::Unknown, |&(mark, _)| mark)
    }
    /// What a cell looks like to a sea's attacker.
    pub fn of(sea: &Sea, cell: Cell) -> Self {
        if sea.hits().contains(cell) {
            let ship = || sea.shots().iter().find(|shot| shot.cell == cell)?.answer.ship();
            if sea.wrecks().contains(cell) || ship().is_some_and(|ship| !sea.is_afloat(ship)) {
                Self::Sunk
            } else {
                Self::Hit
            }
        } else if sea.misses().contains(cell) {
            Self::Miss
        } else if sea.marked().contains(cell) {
            Self::Ring
        } else {
            Self::Unknown
        }
    }
}

/// A ship whose place the viewer knows. See [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hull {
    /// Its index in the fleet.
    pub index: usize,
    pub ship: Ship,
    pub sunk: bool,
}

/// How one side has done. Marked water counts in none of it.
///
/// ```
/// # use seabattle_protocol::*;
/// assert_eq!(Score { shots: 3, hits: 2, ships_left: 5 }.accuracy(), 67);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub shots: usize,
    pub hits: usize,
    pub ships_left: usize,
}

impl Score {
    /// Hits as a percentage of shots, to the nearest whole number. A bomb is one shot however often it hits.
    pub fn accuracy(&self) -> usize {
        (self.hits * 100 + self.shots / 2).checked_div(self.shots).unwrap_or(0).min(100)
    }
}

impl View {
    /// A silent sinking is shown only once the game is over, even to the ship's owner, whose screen others may see.
    pub fn is_afloat(&self, owner: Seat, ship: usize) -> bool {
        match self.outcome().and(self.fleet(owner)).and_then(|fleet| fleet.ships().get(ship)) {
            Some(place) => !place.cells().is_subset(self.sea(owner).hits()),
            None => self.sea(owner).is_afloat(ship),
        }
    }

    pub fn hulls(&self, owner: Seat) -> Vec<Hull> {
        let sea = self.sea(owner);
        let hull = |(index, ship)| Hull { index, ship, sunk: !self.is_afloat(owner, index) };
        match self.fleet(owner) {
            Some(fleet) => fleet.ships().iter().copied().enumerate().map(hull).collect(),
            None => (sea.shots().iter())
                .filter_map(|shot| match shot.answer {
                    Answer::Sunk { ship, wreck } => Some(hull((ship, wreck?))),
                    _ => None,
                })
                .collect(),
        }
    }

    pub fn mark(&self, owner: Seat, cell: Cell) -> Mark {
        let (sea, fleet) = (self.sea(owner), self.fleet(owner));
        let ship_here = fleet.map(|fleet| fleet.ships().iter().position(|ship| ship.cells().contains(cell)));
        match (Mark::of(sea, cell), ship_here) {
            (Mark::Hit, Some(Some(ship))) if !self.is_afloat(owner, ship) => Mark::Sunk,
            (Mark::Unknown, Some(Some(_))) => Mark::Ship,
            (Mark::Unknown, Some(None)) => Mark::Water,
            (mark, _) => mark,
        }
    }

    /// The cells of the latest volley at a seat's sea.
    pub fn last_volley(&self, owner: Seat) -> CellSet {
        let mut incoming = self.log().iter().rev().filter(|logged| logged.by != owner).peekable();
        let struck = self.strikes().iter().rfind(|strike| strike.by != owner).map(|strike| strike.turn);
        let turn = incoming.peek().map(|logged| logged.turn).max(struck);
        incoming.take_while(|logged| Some(logged.turn) == turn).map(|logged| logged.shot.cell).collect()
    }

    pub fn score(&self, seat: Seat) -> Score {
        let target = self.sea(seat.other());
        Score {
            shots: target.shots_taken(),
            hits: target.hits().len(),
            ships_left: (0..self.rules().lengths().len()).filter(|&ship| self.is_afloat(seat, ship)).count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accuracy_is_rounded_to_the_nearest_percent() {
        let accuracy = |hits, shots| Score { shots, hits, ships_left: 0 }.accuracy();
        assert_eq!([accuracy(8, 55), accuracy(1, 3), accuracy(17, 17), accuracy(0, 0)], [15, 33, 100, 0]);
    }
}
