// SPDX-License-Identifier: MIT
//! What the admiral remembers of one player, from games that are over.

use std::borrow::Cow;

use seabattle_rules::{Cell, CellSet, Contact, Grid, MAX_SHIPS, Rules, Ship, Size};
use serde::{Deserialize, Serialize};

use crate::admiral::{self, Theory};

/// One player's part in a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub rules: Rules,
    /// Where the player hid.
    pub fleet: Vec<Ship>,
    /// The cells that the player fired at, in order.
    pub shots: Vec<Cell>,
}

/// A player's habits in one kind of sea. The default knows nothing.
///
/// It is stored as the fleets and a map of the shots, about 1.3 KB of JSON under `russian`. Read back, it gives the
/// same play, so it is all that a game in hand must keep.
///
/// ```
/// use seabattle_bot::{Habits, PastGame};
///
/// let (rules, corner) = ("classic size=3 fleet=2".parse()?, "A1".parse()?);
/// let game = PastGame { rules, fleet: vec!["A1-A2".parse()?], shots: vec!["C3".parse()?] };
/// let habits = Habits::learn(&rules, &[game]);
/// assert_eq!((habits.games(), habits.hiding_places()[corner]), (1, 100));
/// assert!(habits.first_looks()["C3".parse()?] > habits.first_looks()[corner]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Option<Notes>", into = "Option<Notes>")]
pub struct Habits {
    notes: Option<Notes>,
    /// Follows from the notes.
    theories: Vec<Theory>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Notes {
    size: Size,
    contact: Contact,
    /// Oldest first.
    fleets: Vec<Vec<Ship>>,
    /// [`Habits::first_looks`], in reading order.
    looks: Vec<u8>,
}

impl Habits {
    /// Only so many of the latest games are remembered, so a habit that was dropped is forgotten.
    pub const MOST_GAMES: usize = 12;

    /// Learns from those of the `games`, oldest first, that had the size of sea and the contact of these rules.
    pub fn learn(rules: &Rules, games: &[PastGame]) -> Self {
        let (size, contact) = (rules.size(), rules.contact());
        let alike: Vec<&PastGame> = games
            .iter()
            .filter(|game| (game.rules.size(), game.rules.contact()) == (size, contact))
            .collect();
        let games = &alike[alike.len().saturating_sub(Self::MOST_GAMES)..];
        let fleets = games.iter().map(|game| game.fleet.clone()).collect();
        (!games.is_empty())
            .then(|| Notes { size, contact, fleets, looks: looks(rules.cells(), games) })
            .into()
    }

    /// How many games are remembered.
    pub fn games(&self) -> usize {
        self.notes.as_ref().map_or(0, |notes| notes.fleets.len())
    }

    /// "Where you hide": the percentage of the fleets that used each cell.
    pub fn hiding_places(&self) -> Grid<u8> {
        let fleets = self.notes.iter().flat_map(|notes| &notes.fleets);
        let fleets: Vec<CellSet> =
            fleets.map(|fleet| fleet.iter().map(|ship| ship.cells()).collect()).collect();
        let mut percent = Grid::default();
        for cell in fleets.iter().copied().collect::<CellSet>() {
            percent[cell] = (100 * fleets.iter().filter(|it| it.contains(cell)).count() / fleets.len()) as u8;
        }
        percent
    }

    /// "Where you look first": how early each cell is fired at, from 100 for always the first to 0 for always the
    /// last. The average cell has 50.
    pub fn first_looks(&self) -> Grid<u8> {
        let mut percent = Grid::default();
        if let Some(Notes { size, looks, .. }) = &self.notes {
            CellSet::sea(*size).iter().zip(looks).for_each(|(cell, &look)| percent[cell] = look.min(100));
        }
        percent
    }

    /// Habits tell nothing of another kind of sea.
    pub(crate) fn under(&self, rules: &Rules) -> Cow<'_, Self> {
        let is_alike = |notes: &Notes| (notes.size, notes.contact) == (rules.size(), rules.contact());
        if self.notes.as_ref().is_none_or(is_alike) { Cow::Borrowed(self) } else { Cow::default() }
    }

    pub(crate) fn theories(&self) -> &[Theory] {
        &self.theories
    }
}

/// The cells that a game never came to share the last ranks equally.
fn looks(sea: CellSet, games: &[&PastGame]) -> Vec<u8> {
    let mut half_ranks = Grid::<usize>::default();
    for game in games {
        let mut left = sea;
        for &cell in &game.shots {
            if left.contains(cell) {
                left.remove(cell);
                half_ranks[cell] += 2 * left.len();
            }
        }
        left.iter().for_each(|cell| half_ranks[cell] += left.len() - 1);
    }
    let first = 2 * (sea.len() - 1) * games.len();
    sea.iter().map(|cell| ((100 * half_ranks[cell] + first / 2) / first) as u8).collect()
}

impl From<Option<Notes>> for Habits {
    /// Stored notes may have been edited, so whatever no game could have left is dropped.
    fn from(mut notes: Option<Notes>) -> Self {
        let Some(Notes { size, contact, fleets, .. }) = &mut notes else {
            return Self { notes, theories: vec![Theory::of_strangers()] };
        };
        let sea = CellSet::sea(*size);
        fleets.retain(|fleet| {
            (1..=MAX_SHIPS).contains(&fleet.len()) && fleet.iter().all(|ship| ship.cells().is_subset(sea))
        });
        fleets.drain(..fleets.len().saturating_sub(Self::MOST_GAMES));
        Self { theories: admiral::theories(*size, *contact, fleets), notes }
    }
}

impl From<Habits> for Option<Notes> {
    fn from(habits: Habits) -> Self {
        habits.notes
    }
}

impl Default for Habits {
    fn default() -> Self {
        None.into()
    }
}

impl PartialEq for Habits {
    fn eq(&self, other: &Self) -> bool {
        self.notes == other.notes
    }
}

impl Eq for Habits {}
