// SPDX-License-Identifier: MIT
//! The uses of weapons that a player can choose from.

use rand::seq::IndexedRandom;
use seabattle_rules::{CellSet, Heading, Sea, SeededRng, Strike, Weapon};

/// Every use of a weapon that the referee would allow.
pub(crate) fn all(sea: &Sea) -> Vec<Strike> {
    sea.stock().iter().flat_map(|(weapon, _)| of(weapon, sea)).collect()
}

/// Every aim of one weapon that covers an unknown cell.
pub(crate) fn of(weapon: Weapon, sea: &Sea) -> Vec<Strike> {
    let (rules, mut strikes) = (sea.rules(), Vec::new());
    for cell in rules.cells() {
        match weapon {
            Weapon::Sonar => strikes.push(Strike::Sonar(cell)),
            Weapon::Bomb => strikes.push(Strike::Bomb(cell)),
            Weapon::Torpedo => {
                let leaves_shore = |heading: &&Heading| {
                    let (rows, columns) = heading.step();
                    cell.offset(-rows, -columns, rules.size()).is_none()
                };
                strikes.extend(Heading::ALL.iter().filter(leaves_shore).map(|&it| Strike::Torpedo(cell, it)));
            }
        }
    }
    strikes.retain(|&strike| !sea.cover(strike).is_empty());
    strikes
}

/// One of the weapons that are left, each kind as likely as another.
pub(crate) fn any_weapon(sea: &Sea, rng: &mut SeededRng) -> Option<Weapon> {
    sea.stock().iter().map(|(weapon, _)| weapon).collect::<Vec<_>>().choose(rng).copied()
}

/// One of the aims whose unknown cells have the most merit.
pub(crate) fn best(
    weapon: Weapon,
    sea: &Sea,
    merit: &dyn Fn(CellSet) -> u128,
    rng: &mut SeededRng,
) -> Option<Strike> {
    let mut strikes = of(weapon, sea);
    let most = strikes.iter().map(|&strike| merit(sea.cover(strike))).max()?;
    strikes.retain(|&strike| merit(sea.cover(strike)) == most);
    strikes.choose(rng).copied()
}
