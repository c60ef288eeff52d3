// SPDX-License-Identifier: MIT
//! Everything that is drawn on one sea, as plain data.

use seabattle_flow::{Beat, BeatKind, Ghost, Placing};
use seabattle_protocol::{Hull, Mark, Seat, View};
use seabattle_review::HeatMap;
use seabattle_rules::{Answer, Cell, CellSet, Preset, Rules, Sea};

#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    pub(crate) rules: Rules,
    /// In reading order.
    pub(crate) marks: Vec<Mark>,
    pub(crate) hulls: Vec<Hull>,
    /// The latest volley.
    pub(crate) last: CellSet,
    pub(crate) aimed: Vec<Cell>,
    pub(crate) ghost: Option<Ghost>,
    /// The shot that is playing out on this sea.
    pub(crate) beat: Option<Beat>,
    pub(crate) heat: Option<HeatMap>,
    pub(crate) best: CellSet,
    /// Where the pointing hand suggests a tap.
    pub(crate) hand: Option<Cell>,
}

impl Default for Picture {
    fn default() -> Self {
        Self::new(Preset::Russian.rules(), |_| Mark::Unknown)
    }
}

impl Picture {
    pub(crate) fn new(rules: Rules, mark: impl Fn(Cell) -> Mark) -> Self {
        Self {
            rules,
            marks: rules.cells().iter().map(mark).collect(),
            hulls: Vec::new(),
            last: CellSet::EMPTY,
            aimed: Vec::new(),
            ghost: None,
            beat: None,
            heat: None,
            best: CellSet::EMPTY,
            hand: None,
        }
    }

    /// A seat's sea as a view shows it.
    pub(crate) fn of(view: &View, owner: Seat) -> Self {
        let picture = Self::new(*view.rules(), |cell| view.mark(owner, cell));
        Self { hulls: view.hulls(owner), last: view.last_volley(owner), ..picture }
    }

    /// A sea as its attacker knew it.
    pub(crate) fn attacked(sea: &Sea) -> Self {
        let wreck = |answer| match answer {
            Answer::Sunk { ship, wreck } => Some(Hull { index: ship, ship: wreck?, sunk: true }),
            _ => None,
        };
        let hulls = sea.shots().iter().filter_map(|shot| wreck(shot.answer)).collect();
        Self { hulls, ..Self::new(*sea.rules(), |cell| Mark::of(sea, cell)) }
    }

    pub(crate) fn placing(placing: &Placing) -> Self {
        let (draft, ghost) = (placing.draft(), placing.ghost());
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

    /// The cell whose row and column light up on the axes.
    pub(super) fn lit(&self) -> Option<Cell> {
        let incoming = self.beat.filter(|beat| beat.kind != BeatKind::Rest).map(|beat| beat.cell);
        incoming.or(self.aimed.last().copied())
    }
}
