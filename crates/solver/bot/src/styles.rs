// SPDX-License-Identifier: MIT
//! Imitations of how people hide a fleet, for measuring the levels. The admiral's reading does not use them.

use std::fmt;

use rand::RngExt;
use rand::seq::IteratorRandom;
use seabattle_rules::{CellSet, Fleet, Rules, SeededRng, Ship, Size};

use crate::mooring::{build, power, rearrange};
use crate::shore;
use crate::turning::Turn;

/// How many times each ship is moved once all are placed, so that the first ones heed the last.
const ROUNDS: usize = 2;
/// What is left of the liking for a place that breaks a habit. It is taken only where nothing else fits.
const LAST_RESORT: f64 = 1e-9;

/// A habit of placing. Each is random within its habit, and kept as far as the fleet and the sea allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The long ships packed along one or two shores, and the smallest scattered over the rest.
    Shore,
    /// Most ships touch the border.
    Edges,
    /// No ship touches the border.
    Inland,
    /// Ships keep far from each other.
    Spread,
    /// All ships as close together as the rules allow.
    Huddle,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Shore, Self::Edges, Self::Inland, Self::Spread, Self::Huddle];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Shore => "shore",
            Self::Edges => "edges",
            Self::Inland => "inland",
            Self::Spread => "spread",
            Self::Huddle => "huddle",
        }
    }

    /// A fleet in this style, turned and mirrored at random.
    pub fn place(self, rules: &Rules, rng: &mut SeededRng) -> Fleet {
        let (size, border) = (rules.size(), shore::border(rules.size()));
        let (shores, smallest) = (any_shores(size, rng), rules.lengths().last().copied());
        let has_long_ships = rules.lengths().first().copied() != smallest;
        let is_scattered = |ship: &Ship| has_long_ships && Some(ship.length()) == smallest;
        let centre = rules.cells().iter().choose(rng).map_or(CellSet::EMPTY, CellSet::of);
        let liking = |place: Ship, others: &[Ship]| {
            let cells = place.cells();
            let gap = || distance(cells, others.iter().map(|ship| ship.cells()).collect());
            match self {
                Self::Shore if is_scattered(&place) => {
                    if cells.intersects(shores.grown()) {
                        LAST_RESORT
                    } else {
                        1.0
                    }
                }
                Self::Shore => {
                    let long = others.iter().filter(|ship| !is_scattered(ship)).map(|ship| ship.cells());
                    power(0.03, depth(cells, shores)) * power(0.4, distance(cells, long.collect()))
                }
                Self::Edges => {
                    if cells.intersects(border) {
                        1.0
                    } else {
                        0.1
                    }
                }
                Self::Inland => {
                    if cells.intersects(border) {
                        LAST_RESORT
                    } else {
                        1.0
                    }
                }
                Self::Spread => power(30.0, gap()),
                Self::Huddle => power(0.1, gap()) * power(0.1, depth(cells, centre)),
            }
        };
        let fleet = rearrange(rules, build(rules, &liking, rng), ROUNDS, &liking, rng);
        let turn = Turn::all(size).choose(rng);
        let turned: Vec<Ship> = fleet.ships().iter().filter_map(|&ship| turn?.ship(ship)).collect();
        Fleet::new(rules, &turned).unwrap_or(fleet)
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The top shore, alone or with the left or the bottom one.
fn any_shores(size: Size, rng: &mut SeededRng) -> CellSet {
    let top = CellSet::sea(Size { rows: 1, ..size });
    match rng.random_range(0..4_u8) {
        0 => top,
        1 => top | (CellSet::sea(size) - CellSet::sea(Size { rows: size.rows - 1, ..size })),
        _ => top | CellSet::sea(Size { columns: 1, ..size }),
    }
}

/// `cells`, then with all that touch them, and so on until any sea is covered.
fn ripples(cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::successors(Some(cells), |cells| Some(cells.grown())).take(Size::LARGEST.longer_side().into())
}

/// In a king's moves, from `others` to the nearest of the cells. It is 0 if there are no others.
fn distance(cells: CellSet, others: CellSet) -> usize {
    ripples(others).position(|reached| reached.intersects(cells)).unwrap_or(0)
}

/// The same to the furthest of the cells.
fn depth(cells: CellSet, others: CellSet) -> usize {
    ripples(others).position(|reached| cells.is_subset(reached)).unwrap_or(0)
}
