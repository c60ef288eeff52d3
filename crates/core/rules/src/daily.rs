// SPDX-License-Identifier: MIT
//! The fleet of the daily sea. It must never change: docs/storage.md gives the method, for anyone to compute.

use crate::{Cell, CellSet, Contact, Date, Direction, Fleet, Pinned, Ship};

const SIDE: usize = 10;
const LENGTHS: [u8; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

impl Fleet {
    /// A `russian` fleet, as likely as any other.
    ///
    /// ```
    /// # use seabattle_rules::*;
    /// let fleet = Fleet::of_day("2027-01-01".parse()?);
    /// assert_eq!(Fleet::new(&Preset::Russian.rules(), fleet.ships()), Ok(fleet));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_day(date: Date) -> Self {
        let numbers = &mut Pinned(date.digits());
        loop {
            let mut claimed = CellSet::EMPTY;
            let place = |length| {
                let ship = draw(length, numbers).filter(|ship| !ship.cells().intersects(claimed))?;
                claimed |= ship.claim(Contact::Apart);
                Some(ship)
            };
            if let Some(ships) = LENGTHS.into_iter().map(place).collect() {
                return Self::trusting(ships);
            }
        }
    }
}

fn draw(length: u8, numbers: &mut Pinned) -> Option<Ship> {
    let is_down = numbers.below(2) == 1;
    let (line, start) = (numbers.below(SIDE) as u8, numbers.below(SIDE + 1 - usize::from(length)) as u8);
    if is_down {
        Ship::new(Cell::new(start, line)?, length, Direction::Down)
    } else {
        Ship::new(Cell::new(line, start)?, length, Direction::Across)
    }
}
