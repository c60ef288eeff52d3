// SPDX-License-Identifier: MIT
//! Placing a fleet, by finger, mouse or keys.

mod drawing;
mod ghost;

use seabattle_rules::{Cell, Direction, Draft, Fleet, Rules, SeededRng, Ship, seeded};

pub use ghost::{Ghost, Objection};

use crate::{Arrow, Cue};
use ghost::Held;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceInput {
    /// Moves the cursor. While a boat is being drawn it keeps to that boat's line.
    Step(Arrow),
    /// Moves the cursor, as a mouse or a dragging finger does.
    Point(Cell),
    /// The pointer has left the sea: a held ship goes back to where it was.
    Withdraw,
    /// A tap or a click. On a placed ship it picks that up, or turns it if it is already held, or rubs out
    /// a drawn boat. Anywhere else it is [`PlaceInput::Put`] there.
    Tap(Cell),
    /// Picks up the ship under the cursor, or rubs out the drawn boat there.
    Pick,
    /// Puts the held ship down at the cursor, or starts or ends a boat. With nothing held, it picks up.
    Put,
    /// A drag begins: it picks up the ship there, or starts a boat there.
    Grab(Cell),
    /// A drag ends, over the sea or not. It leaves no boat half drawn.
    Release {
        is_over_sea: bool,
    },
    /// Takes the ship with this index in hand, placed or not.
    Select(usize),
    Rotate,
    Undo,
    Random,
    Clear,
}

#[derive(Clone, Debug)]
pub struct Placing {
    draft: Draft,
    /// A held ship that was placed keeps its slot until it is put somewhere else, so it cannot be lost.
    held: Option<Held>,
    /// Where the boat being drawn starts.
    anchor: Option<Cell>,
    cursor: Cell,
    /// Whether the cursor is over the sea. A finger that has lifted points nowhere.
    pointing: bool,
    refusal: Option<Objection>,
    history: Vec<Draft>,
    rng: SeededRng,
}

impl Placing {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        let mut placing = Self {
            draft: Draft::new(rules),
            held: None,
            anchor: None,
            cursor: Cell::default(),
            pointing: false,
            refusal: None,
            history: Vec::new(),
            rng: seeded(seed),
        };
        placing.take_next(Direction::Across);
        placing
    }

    pub const fn draft(&self) -> &Draft {
        &self.draft
    }

    pub const fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The index of the ship in hand.
    pub fn held(&self) -> Option<usize> {
        self.held.map(|held| held.slot)
    }

    /// The way that the ship in hand points.
    pub fn direction(&self) -> Option<Direction> {
        self.held.map(|held| held.direction)
    }

    /// The first end of the boat being drawn.
    pub const fn anchor(&self) -> Option<Cell> {
        self.anchor
    }

    /// The ship in hand, or the boat being drawn, where it would go.
    pub fn ghost(&self) -> Option<Ghost> {
        self.pointing.then(|| self.ghost_at_cursor()).flatten()
    }

    /// The same, for a screen whose cursor is always on show.
    pub fn ghost_at_cursor(&self) -> Option<Ghost> {
        match (self.held, self.anchor) {
            (Some(held), _) => Some(held.ghost(self.cursor, &self.draft)),
            (None, Some(anchor)) => self.boat_from(anchor),
            (None, None) => None,
        }
    }

    /// Why the ghost cannot go where it is, or else why the last input was refused.
    pub fn objection(&self) -> Option<Objection> {
        self.ghost().and_then(|ghost| ghost.objection).or(self.refusal)
    }

    /// The fleet, if it is whole and no ship is being held away from its place.
    pub fn fleet(&self) -> Option<Fleet> {
        let at_rest = self.ghost().is_none_or(|ghost| ghost.ship() == self.draft.slots()[ghost.slot]);
        if at_rest { self.draft.finish() } else { None }
    }

    pub const fn can_undo(&self) -> bool {
        self.anchor.is_some() || !self.history.is_empty()
    }

    pub(crate) fn update(&mut self, input: PlaceInput) -> Option<Cue> {
        self.refusal = None;
        match input {
            PlaceInput::Step(arrow) => {
                let next =
                    arrow.from(self.cursor, self.draft.rules().size()).filter(|&cell| self.keeps_line(cell));
                self.point(next.unwrap_or(self.cursor));
                None
            }
            PlaceInput::Point(cell) => {
                self.point(cell);
                None
            }
            PlaceInput::Withdraw => {
                self.withdraw();
                None
            }
            PlaceInput::Tap(cell) => self.tap(cell),
            PlaceInput::Pick => self.pick(),
            PlaceInput::Put => self.put(),
            PlaceInput::Grab(cell) => self.grab(cell),
            PlaceInput::Release { is_over_sea } => self.release(is_over_sea),
            PlaceInput::Select(slot) => self.select(slot),
            PlaceInput::Rotate => self.rotate(),
            PlaceInput::Undo => self.undo(),
            PlaceInput::Random => {
                let mut draft = Draft::new(*self.draft.rules());
                draft.fill(&mut self.rng);
                self.replace(draft);
                Some(Cue::Thunk)
            }
            PlaceInput::Clear => {
                self.replace(Draft::new(*self.draft.rules()));
                Some(Cue::Tap)
            }
        }
    }

    /// Puts back the ships of a fleet that was being placed.
    pub(crate) fn restore(&mut self, slots: &[Option<Ship>]) {
        for (slot, ship) in slots.iter().enumerate() {
            // A ship that does not fit comes from a damaged save, and is placed again by hand.
            let _ = ship.map(|ship| self.draft.put(slot, ship));
        }
        self.take_next(Direction::Across);
    }

    fn point(&mut self, cell: Cell) {
        if cell.is_within(self.draft.rules().size()) {
            (self.cursor, self.pointing) = (cell, true);
        }
    }

    fn withdraw(&mut self) {
        let home = self.held.and_then(|held| Some((held, self.draft.slots()[held.slot]?)));
        match (home, self.anchor) {
            (Some((held, ship)), _) => self.hold(held.slot, ship, held.grip),
            (None, Some(anchor)) => self.cursor = anchor,
            (None, None) => self.pointing = false,
        }
    }

    fn tap(&mut self, cell: Cell) -> Option<Cue> {
        // A mouse or the arrows may have moved the held ship a little way along its own cells.
        let is_moved =
            |ghost: Ghost| ghost.ship().is_some_and(|ship| Some(ship) != self.draft.slots()[ghost.slot]);
        let drops = self.cursor == cell && self.ghost().is_some_and(is_moved);
        self.point(cell);
        let (slot, held) = (self.draft.slot_at(self.cursor), self.held());
        if slot.is_none() || self.anchor.is_some() || drops {
            return self.put();
        }
        // A ship that found no room to turn is held across its place, and picking it up lays it back.
        let lay = self.direction();
        let picked = self.pick();
        if slot == held && lay == self.direction() { self.rotate() } else { picked }
    }

    fn grab(&mut self, cell: Cell) -> Option<Cue> {
        self.point(cell);
        if !self.draft.rules().is_drawn() {
            return self.pick();
        }
        self.anchor = None;
        if self.draft.slot_at(cell).is_none() { self.draw() } else { None }
    }

    fn release(&mut self, is_over_sea: bool) -> Option<Cue> {
        let puts = is_over_sea && self.ghost().is_some();
        let cue = if puts { self.put() } else { None };
        if self.anchor.take().is_some() || !puts {
            self.withdraw();
        }
        cue
    }

    fn pick(&mut self) -> Option<Cue> {
        let slot = self.draft.slot_at(self.cursor)?;
        let ship = self.draft.slots()[slot]?;
        if self.draft.rules().is_drawn() {
            return self.rub_out(slot);
        }
        let grip = ship.cells().iter().position(|cell| cell == self.cursor)?;
        self.hold(slot, ship, grip as u8);
        Some(Cue::Tap)
    }

    fn select(&mut self, slot: usize) -> Option<Cue> {
        if self.draft.rules().is_drawn() {
            return None;
        }
        match *self.draft.slots().get(slot)? {
            Some(ship) => self.hold(slot, ship, 0),
            None => {
                self.held = Some(Held { slot, direction: self.direction().unwrap_or_default(), grip: 0 });
                self.pointing = false;
            }
        }
        Some(Cue::Tap)
    }

    /// Holds a placed ship where it lies.
    fn hold(&mut self, slot: usize, ship: Ship, grip: u8) {
        self.held = Some(Held { slot, direction: ship.direction(), grip });
        self.point(ship.cells().iter().nth(grip.into()).unwrap_or(ship.head()));
    }

    fn put(&mut self) -> Option<Cue> {
        if self.draft.rules().is_drawn() {
            return self.draw();
        }
        let Some(held) = self.held else { return self.pick() };
        self.pointing = true;
        let Some(ship) = held.ghost(self.cursor, &self.draft).ship() else { return Some(Cue::Buzz) };
        self.commit(held.slot, ship);
        self.take_next(held.direction);
        Some(Cue::Thunk)
    }

    /// Turns the held ship. One that lies in its place is turned there, if there is room for that nearby.
    fn rotate(&mut self) -> Option<Cue> {
        let held = self.held?;
        let home = self.draft.slots()[held.slot]
            .filter(|&ship| held.ghost(self.cursor, &self.draft).ship() == Some(ship));
        match home.and_then(|ship| held.turned_in_place(ship, &self.draft)) {
            Some((ship, grip)) => {
                self.commit(held.slot, ship);
                self.hold(held.slot, ship, grip);
            }
            None => self.held = Some(Held { direction: held.direction.turned(), ..held }),
        }
        Some(Cue::Tick)
    }

    fn undo(&mut self) -> Option<Cue> {
        if self.anchor.take().is_none() {
            self.draft = self.history.pop()?;
            self.take_next(Direction::Across);
        }
        Some(Cue::Tick)
    }

    fn commit(&mut self, slot: usize, ship: Ship) {
        let before = self.draft.clone();
        if self.draft.put(slot, ship).is_ok() && self.draft != before {
            self.history.push(before);
        }
    }

    fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.history.push(std::mem::replace(&mut self.draft, draft));
        }
        self.take_next(Direction::Across);
    }

    /// Takes the longest ship that is still to be placed, or else nothing.
    fn take_next(&mut self, direction: Direction) {
        let slot = if self.draft.rules().is_drawn() { None } else { self.draft.first_empty_slot() };
        self.held = slot.map(|slot| Held { slot, direction, grip: 0 });
        (self.anchor, self.pointing) = (None, false);
    }
}
