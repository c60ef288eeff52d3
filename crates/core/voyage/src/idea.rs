// SPDX-License-Identifier: MIT
//! What each island teaches, and where the hand points to show it. The hand knows only what the player knows.

use std::cmp::Reverse;

use seabattle_rules::{Answer, Cell, CellSet, Heading, Sea, Ship, Strike, Weapon};

/// An idea that would apply at every shot is shown for so many, and then left to the player.
const SHOTS_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Tap a cell, then fire.
    Aim,
    /// Fire beside a hit.
    Follow,
    /// Go on along two hits.
    Line,
    /// No ship lies round a wreck.
    Ring,
    /// Place a fleet, for the enemy fires back.
    Hide,
    /// Charted water is empty.
    Scouts,
    /// Skip the gaps that are too small.
    Gaps,
    /// Ships have most room in the middle.
    Middle,
    Sonar,
    /// A hit earns another shot.
    Again,
    Bomb,
    /// Every other cell is enough.
    Chequer,
    Torpedo,
    /// Large ships first, since their rings leave the boats less room.
    Boats,
    /// A hit that is left after a sinking is another ship's.
    Touching,
    /// Mark several shots, then fire.
    Salvo,
    /// Search where a sonar has heard a ship.
    Echo,
    /// Use every weapon.
    Arsenal,
    /// Fire where the ships have most room.
    Room,
    /// All of it, with no hand.
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Cell(Cell),
    Weapon(Strike),
}

/// What to show a player who is about to aim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guidance {
    pub hand: Option<Pointer>,
    /// Cells that can hold no ship, to be shown as such.
    pub shunned: CellSet,
}

impl Idea {
    pub const fn name(self) -> &'static str {
        [
            "aim",
            "follow",
            "line",
            "ring",
            "hide",
            "scouts",
            "gaps",
            "middle",
            "sonar",
            "again",
            "bomb",
            "chequer",
            "torpedo",
            "boats",
            "touching",
            "salvo",
            "echo",
            "arsenal",
            "room",
            "everything",
        ][self as usize]
    }

    pub fn guidance(self, sea: &Sea) -> Guidance {
        self.guidance_among(sea, sea.untried())
    }

    /// The same with the hand kept to some of the untried cells, for a salvo that is partly marked.
    pub fn guidance_among(self, sea: &Sea, open: CellSet) -> Guidance {
        let (wounds, places) = (sea.hits() - sea.wrecks(), places(sea));
        let (is_hunting, is_early) = (wounds.is_empty(), sea.shots_taken() < SHOTS_SHOWN);
        let best = |among: CellSet| {
            let room = |cell| places.iter().filter(|place| place.contains(cell)).count();
            (among & open).iter().min_by_key(|&cell| Reverse(room(cell))).map(Pointer::Cell)
        };
        let wreck = match sea.shots().last().map(|shot| shot.answer) {
            Some(Answer::Sunk { wreck, .. }) => wreck,
            _ => None,
        };
        let shunned = match (self, wreck) {
            (Self::Gaps | Self::Room, _) if is_hunting => open - places.iter().copied().collect(),
            (Self::Ring | Self::Boats, Some(wreck)) => wreck.cells().grown() & sea.marked(),
            (Self::Scouts, _) if sea.shots_taken() == 0 => sea.charted(),
            _ => CellSet::EMPTY,
        };
        let hand = match self {
            Self::Aim | Self::Hide | Self::Scouts if sea.shots_taken() < 2 => best(open),
            Self::Salvo if sea.shots_taken() == 0 => {
                best(open - (sea.untried() - open).grown()).or(best(open))
            }
            Self::Follow | Self::Again | Self::Touching if !is_hunting => best(wounds.sides()),
            Self::Line if wounds.len() > 1 => best(wounds.sides()),
            Self::Ring | Self::Boats if wreck.is_some() => best(open),
            Self::Gaps | Self::Middle | Self::Boats | Self::Room if is_hunting && is_early => best(open),
            Self::Chequer if is_hunting && sea.misses().len() < 2 * SHOTS_SHOWN => {
                best(open.iter().filter(|cell| (cell.row() + cell.column()) % 2 == 0).collect())
            }
            Self::Echo if is_hunting && sea.echoes().next().is_some() => best(sea.echoes().collect()),
            Self::Sonar | Self::Bomb | Self::Torpedo | Self::Echo | Self::Arsenal
                if is_hunting && sea.echoes().next().is_none() =>
            {
                widest_strike(sea).map(Pointer::Weapon)
            }
            _ => None,
        };
        Guidance { hand, shunned }
    }
}

/// Where each ship afloat could lie, taken alone. While one is wounded, only the places that explain most hits.
fn places(sea: &Sea) -> Vec<CellSet> {
    let wounds = sea.hits() - sea.wrecks();
    let all = sea.afloat().flat_map(|(_, length)| Ship::all_within(sea.untried() | wounds, length));
    let mut places: Vec<CellSet> = all.map(Ship::cells).collect();
    let most = places.iter().map(|&place| (place & wounds).len()).max();
    places.retain(|&place| Some((place & wounds).len()) == most);
    places
}

/// The first weapon that is left, aimed where it covers the most unknown cells.
fn widest_strike(sea: &Sea) -> Option<Strike> {
    let (weapon, _): (Weapon, _) = sea.stock().iter().next()?;
    let aims = sea.untried().iter().map(|cell| weapon.aimed(cell, Heading::Right, sea.rules().size()));
    aims.min_by_key(|&strike| Reverse(sea.cover(strike).len()))
}

#[cfg(test)]
mod tests {
    use seabattle_rules::{Fleet, seeded};

    use super::*;
    use crate::ISLANDS;

    fn sea(rules: &str, ships: &[&str], shots: &str) -> Sea {
        let rules = rules.parse().unwrap();
        let ships: Vec<Ship> = ships.iter().map(|ship| ship.parse().unwrap()).collect();
        let (fleet, mut sea) = (Fleet::new(&rules, &ships).unwrap(), Sea::new(rules));
        shots.split(' ').for_each(|cell| _ = sea.fire_at(&fleet, cell.parse().unwrap()).unwrap());
        sea
    }

    fn hand(idea: Idea, sea: &Sea) -> String {
        let Some(Pointer::Cell(cell)) = idea.guidance(sea).hand else { return String::new() };
        cell.to_string()
    }

    #[test]
    fn the_hand_follows_a_hit_and_then_its_line() {
        let [missed, hit, two] =
            ["E5", "E5 A1 B1 A2", "A2 A3"].map(|shots| sea("russian size=5 fleet=3", &["A2-A4"], shots));
        assert_eq!([&missed, &hit].map(|sea| hand(Idea::Follow, sea)), ["", "A3"]);
        assert!(hand(Idea::Line, &hit).is_empty());
        assert!(["A1", "A4"].contains(&&*hand(Idea::Line, &two)));
    }

    #[test]
    fn a_ring_and_a_gap_are_shunned() {
        let sunk = sea("russian size=5 fleet=3,2", &["E1-E3", "A1-A2"], "A1 A2");
        assert_eq!(Idea::Ring.guidance(&sunk).shunned.len(), 4);
        let cornered = sea("russian size=5 fleet=3", &["E1-E3"], "A2 B1");
        assert_eq!(Idea::Gaps.guidance(&cornered).shunned, CellSet::of("A1".parse().unwrap()));
    }

    #[test]
    fn on_every_island_the_hand_shows_its_own_idea_and_only_legal_moves() {
        for (index, island) in ISLANDS.iter().enumerate() {
            assert_eq!(island.idea as usize, index);
            let rules = island.mission(0).rules;
            let (fleet, mut sea, mut shown) = (Fleet::random(&rules, &mut seeded(1)), Sea::new(rules), 0);
            while !sea.is_cleared() {
                let Guidance { hand, shunned } = island.idea.guidance(&sea);
                assert!(!shunned.intersects(fleet.cells()), "{island:?}");
                shown += usize::from(hand.is_some());
                match hand.unwrap_or(Pointer::Cell(sea.untried().first().unwrap())) {
                    Pointer::Cell(cell) => _ = sea.fire_at(&fleet, cell).unwrap(),
                    Pointer::Weapon(strike) => _ = sea.strike_at(&fleet, strike).unwrap(),
                }
            }
            assert_eq!(shown == 0, island.idea == Idea::Everything, "{island:?}");
        }
    }
}
