// SPDX-License-Identifier: MIT
//! Everything that is drawn on one sea, as plain data.

use seabattle_bot::review::{Judgement, Reason};
use seabattle_odds::HeatMap;
use seabattle_play::{Beat, BeatKind, Ghost, Placing};
use seabattle_protocol::{Hull, Mark, Seat, View};
use seabattle_rules::{Answer, Cell, CellSet, Hits, Preset, Rules, Sea, Strike};
use seabattle_voyage::Livery;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub rules: Rules,
    /// In reading order.
    pub marks: Vec<Mark>,
    pub hulls: Vec<Hull>,
    /// For each ship of the fleet, whether it is afloat.
    pub afloat: Vec<bool>,
    /// The latest volley.
    pub last: CellSet,
    pub aimed: Vec<Cell>,
    /// The weapon in hand as it is aimed, and the unknown cells that it can reach.
    pub strike: Option<Strike>,
    pub cover: CellSet,
    /// The unknown cells among which a sonar has heard a ship.
    pub echo: CellSet,
    /// Where hits are named, each hit with the index of its ship.
    pub named: Vec<(Cell, usize)>,
    pub ghost: Option<Ghost>,
    /// The shot that is playing out on this sea.
    pub beat: Option<Beat>,
    pub heat: Option<HeatMap>,
    pub best: CellSet,
    /// A cell to point a beginner at. It says nothing about where the ships are.
    pub hand: Option<Cell>,
    /// Cells to be crossed out, since they can hold no ship.
    pub shunned: CellSet,
    /// The cells that show why a shot was costly.
    pub noted: CellSet,
    pub livery: Livery,
}

impl Default for Picture {
    fn default() -> Self {
        Self::new(Preset::Russian.rules(), |_| Mark::Unknown)
    }
}

impl Picture {
    pub fn new(rules: Rules, mark: impl Fn(Cell) -> Mark) -> Self {
        Self {
            rules,
            marks: rules.cells().iter().map(mark).collect(),
            hulls: Vec::new(),
            afloat: vec![true; rules.lengths().len()],
            last: CellSet::EMPTY,
            aimed: Vec::new(),
            strike: None,
            cover: CellSet::EMPTY,
            echo: CellSet::EMPTY,
            named: Vec::new(),
            ghost: None,
            beat: None,
            heat: None,
            best: CellSet::EMPTY,
            hand: None,
            shunned: CellSet::EMPTY,
            noted: CellSet::EMPTY,
            livery: Livery::default(),
        }
    }

    /// A seat's sea as a view shows it.
    pub(crate) fn of(view: &View, owner: Seat) -> Self {
        let picture = Self::new(*view.rules(), |cell| view.mark(owner, cell)).with_clues(view.sea(owner));
        let afloat = (0..picture.afloat.len()).map(|ship| view.is_afloat(owner, ship)).collect();
        Self { afloat, hulls: view.hulls(owner), last: view.last_volley(owner), ..picture }
    }

    /// A sea as its attacker knew it.
    pub fn attacked(sea: &Sea) -> Self {
        let wreck = |answer| match answer {
            Answer::Sunk { ship, wreck } => Some(Hull { index: ship, ship: wreck?, sunk: true }),
            _ => None,
        };
        let hulls = sea.shots().iter().filter_map(|shot| wreck(shot.answer)).collect();
        let is_afloat = |ship| sea.afloat().any(|(afloat, _)| afloat == ship);
        let afloat = (0..sea.rules().lengths().len()).map(is_afloat).collect();
        Self { hulls, afloat, ..Self::new(*sea.rules(), |cell| Mark::of(sea, cell)).with_clues(sea) }
    }

    /// A shot's position, with the better cell and the reason why it was better.
    pub(crate) fn judged(sea: &Sea, cell: Cell, judgement: &Judgement) -> Self {
        let plain = Self { aimed: vec![cell], best: CellSet::of(judgement.best), ..Self::attacked(sea) };
        match &judgement.reason {
            Some(Reason::NoRoom { gap }) => {
                Self { noted: gap.iter().copied().collect(), shunned: CellSet::of(cell), ..plain }
            }
            Some(Reason::WoundLeft { wounds }) => Self { noted: wounds.iter().copied().collect(), ..plain },
            &Some(Reason::Ring { ship }) => {
                let slot =
                    sea.afloat().find(|&(_, length)| length == ship.length()).map_or(0, |(slot, _)| slot);
                let head = (ship.head().row() as i8, ship.head().column() as i8);
                let ghost =
                    Ghost { slot, head, length: ship.length(), direction: ship.direction(), objection: None };
                let ring = (ship.claim(sea.rules().contact()) - ship.cells()) & sea.untried();
                Self { ghost: Some(ghost), noted: ring, ..plain }
            }
            Some(Reason::LessUseful) | None => plain,
        }
    }

    fn with_clues(self, sea: &Sea) -> Self {
        let shots = if self.rules.hits() == Hits::Named { sea.shots() } else { &[] };
        let named = shots.iter().filter_map(|shot| Some((shot.cell, shot.answer.ship()?))).collect();
        Self { echo: sea.echoes().collect(), named, ..self }
    }

    /// How many hits have named a ship.
    pub fn wounds(&self, ship: usize) -> usize {
        self.named.iter().filter(|&&(_, named)| named == ship).count()
    }

    /// A fleet being placed, with this ship in hand.
    pub fn placing(placing: &Placing, ghost: Option<Ghost>) -> Self {
        let draft = placing.draft();
        let placed = draft
            .slots()
            .iter()
            .enumerate()
            .filter(|(index, _)| ghost.is_none_or(|ghost| ghost.slot != *index));
        let hulls =
            placed.filter_map(|(index, ship)| Some(Hull { index, ship: (*ship)?, sunk: false })).collect();
        let mark = |cell| if draft.slot_at(cell).is_some() { Mark::Ship } else { Mark::Water };
        Self { hulls, ghost, ..Self::new(*draft.rules(), mark) }
    }

    /// Each cell with its mark, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.rules.cells().iter().zip(self.marks.iter().copied())
    }

    /// The cells of which the viewer knows nothing.
    pub fn unknown(&self) -> CellSet {
        self.cells().filter(|&(_, mark)| mark == Mark::Unknown).map(|(cell, _)| cell).collect()
    }

    /// The hinted cell to point at: one that is still to be aimed at, unless the odds are on show, which it would hide.
    pub fn spyglass(&self) -> Option<Cell> {
        self.best.iter().find(|cell| self.heat.is_none() && !self.aimed.contains(cell))
    }

    /// The cell whose row and column light up on the axes.
    pub fn lit(&self) -> Option<Cell> {
        let incoming = self
            .beat
            .filter(|beat| !matches!(beat.kind, BeatKind::Scout | BeatKind::Rest | BeatKind::Turn))
            .map(|beat| beat.cell);
        incoming.or(self.aimed.last().copied())
    }
}
