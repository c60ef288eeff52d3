// SPDX-License-Identifier: MIT
//! Choosing the cells of the next volley.

use seabattle_rules::{Cell, Sea, TurnRule};

use crate::{Arrow, Cue};

/// Two taps on a cell closer together than this are one tap with a bounce.
pub(crate) const DOUBLE_TAP_MILLIS: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimInput {
    Step(Arrow),
    /// Moves the cursor, as a mouse does.
    Point(Cell),
    /// A finger or a click, at a time in milliseconds on any steady clock; a key has no bounce and gives
    /// none. The first tap aims and a second fires. In a salvo a tap marks or unmarks.
    Tap {
        cell: Cell,
        millis: Option<u64>,
    },
    /// Fires at the cursor at once. In a salvo it marks or unmarks.
    Press,
    /// Fires at what is marked.
    Fire,
}

/// Why the last input fired nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimNotice {
    Tried(Cell),
    /// Every shot of the salvo is already marked.
    SalvoFull,
    /// So many more cells must be marked first.
    MarkMore(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aiming {
    cursor: Cell,
    marks: Vec<Cell>,
    notice: Option<AimNotice>,
    last_tap: Option<(Cell, u64)>,
}

pub(crate) enum Aimed {
    Nothing,
    Sound(Cue),
    Volley(Vec<Cell>),
}

impl Aiming {
    pub const fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The cells aimed at, in the order marked. A mark stays until its shot lands.
    pub fn marks(&self) -> &[Cell] {
        &self.marks
    }

    pub const fn notice(&self) -> Option<AimNotice> {
        self.notice
    }

    pub(crate) fn move_cursor(&mut self, input: AimInput, size: u8) {
        let cell = match input {
            AimInput::Step(arrow) => arrow.from(self.cursor, size),
            AimInput::Point(cell) | AimInput::Tap { cell, .. } => Some(cell),
            AimInput::Press | AimInput::Fire => None,
        };
        self.cursor = cell.filter(|cell| cell.is_within(size)).unwrap_or(self.cursor);
    }

    /// Notes a tap, and tells whether it is only the bounce of the one before. A finger that has been to the Fire
    /// button since has not bounced.
    pub(crate) fn is_bounce(&mut self, input: AimInput) -> bool {
        if input == AimInput::Fire {
            self.last_tap = None;
        }
        let AimInput::Tap { cell, millis: Some(now) } = input else { return false };
        let is_bounce = |(last, then)| last == cell && now.saturating_sub(then) <= DOUBLE_TAP_MILLIS;
        // A bounce is not noted, or steady quick taps would never fire.
        if self.last_tap.is_some_and(is_bounce) {
            return true;
        }
        self.last_tap = Some((cell, now));
        false
    }

    /// Acts on the cell under the cursor, when `due` shots may be fired at `sea`.
    pub(crate) fn update(&mut self, input: AimInput, sea: &Sea, due: usize) -> Aimed {
        self.notice = None;
        let (cell, is_salvo) = (self.cursor, sea.rules().turn() == TurnRule::Salvo);
        let is_marked = self.marks.contains(&cell);
        match input {
            AimInput::Step(_) | AimInput::Point(_) => Aimed::Nothing,
            AimInput::Fire if self.marks.len() == due => Aimed::Volley(self.marks.clone()),
            AimInput::Fire => self.refuse(AimNotice::MarkMore(due.saturating_sub(self.marks.len()))),
            _ if !sea.untried().contains(cell) => self.refuse(AimNotice::Tried(cell)),
            _ if is_salvo && is_marked => {
                self.marks.retain(|&mark| mark != cell);
                Aimed::Sound(Cue::Tick)
            }
            _ if is_salvo && self.marks.len() >= due => self.refuse(AimNotice::SalvoFull),
            _ if is_salvo => {
                self.marks.push(cell);
                Aimed::Sound(Cue::Ping)
            }
            _ => {
                self.marks = vec![cell];
                if is_marked || input == AimInput::Press {
                    Aimed::Volley(vec![cell])
                } else {
                    Aimed::Sound(Cue::Ping)
                }
            }
        }
    }

    /// Marks those of some cells that may be fired at.
    pub(crate) fn restore(&mut self, cells: &[Cell], sea: &Sea, due: usize) {
        for &cell in cells {
            if self.marks.len() < due && sea.untried().contains(cell) && !self.marks.contains(&cell) {
                self.marks.push(cell);
            }
        }
    }

    pub(crate) fn keep_marks(&mut self, keep: impl Fn(Cell) -> bool) {
        self.marks.retain(|&mark| keep(mark));
    }

    fn refuse(&mut self, notice: AimNotice) -> Aimed {
        self.notice = Some(notice);
        Aimed::Sound(Cue::Buzz)
    }
}
