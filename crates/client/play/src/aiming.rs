// SPDX-License-Identifier: MIT
//! Choosing the cells of the next volley, or a weapon and its aim.

use seabattle_protocol::Order;
use seabattle_rules::{Cell, Heading, Sea, Size, Strike, StrikeError, Weapon};

use crate::{Arrow, Cue};

/// Two taps on a cell closer together than this are one tap with a bounce.
pub(crate) const DOUBLE_TAP_MILLIS: u64 = 300;

/// On a phone, the cells of a sea with a longer side than this are narrower than a finger.
const FINGER_SIDE: u8 = 10;

/// Whether a tap may miss the cell that was meant, so that a tap only aims and the aim can be nudged.
pub const fn has_fine_cells(size: Size) -> bool {
    size.longer_side() > FINGER_SIDE
}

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
    /// Fires at what is marked, or uses the weapon in hand at the cursor.
    Fire,
    /// Moves the latest mark to the next cell this way that can take it.
    Nudge(Arrow),
    /// Takes a weapon in hand, or puts it back.
    Arm(Weapon),
    /// The same, and aims it so.
    ArmAs(Strike),
    /// Turns the torpedo in hand.
    Turn,
}

/// Why the last input fired nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimNotice {
    Tried(Cell),
    /// Every shot of the salvo is already marked.
    SalvoFull,
    /// So many more cells must be marked first.
    MarkMore(usize),
    Strike(StrikeError),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aiming {
    cursor: Cell,
    weapon: Option<Weapon>,
    heading: Heading,
    marks: Vec<Cell>,
    notice: Option<AimNotice>,
    last_tap: Option<(Cell, u64)>,
}

pub(crate) enum Aimed {
    Nothing,
    Sound(Cue),
    Order(Order),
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

    /// The weapon in hand, as it would be used at the cursor.
    pub fn strike(&self, size: Size) -> Option<Strike> {
        Some(self.weapon?.aimed(self.cursor, self.heading, size))
    }

    pub(crate) fn move_cursor(&mut self, input: AimInput, size: Size) {
        let cell = match input {
            AimInput::Step(arrow) => arrow.from(self.cursor, size),
            AimInput::Point(cell) | AimInput::Tap { cell, .. } => Some(cell),
            AimInput::ArmAs(strike) => Some(strike.cell()),
            _ => None,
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
        let (cell, is_salvo, size) = (self.cursor, sea.rules().turn().is_volley(), sea.rules().size());
        let is_marked = self.marks.contains(&cell);
        let is_finger = matches!(input, AimInput::Tap { millis: Some(_), .. });
        let fires = input == AimInput::Press || (is_marked && !(is_finger && has_fine_cells(size)));
        match input {
            AimInput::Arm(weapon) => self.arm(weapon, sea),
            AimInput::ArmAs(strike) => {
                if let Strike::Torpedo(_, heading) = strike {
                    self.heading = heading;
                }
                self.arm(strike.weapon(), sea)
            }
            AimInput::Nudge(arrow) => self.nudge(arrow, sea),
            _ if self.weapon.is_some() => self.aim_weapon(input, fires, sea),
            AimInput::Step(_) | AimInput::Point(_) | AimInput::Turn => Aimed::Nothing,
            AimInput::Fire if self.marks.len() == due => Aimed::Order(Order::Fire(self.marks.clone())),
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
                if fires { Aimed::Order(Order::Fire(vec![cell])) } else { Aimed::Sound(Cue::Ping) }
            }
        }
    }

    fn arm(&mut self, weapon: Weapon, sea: &Sea) -> Aimed {
        if sea.stock()[weapon] == 0 {
            return self.refuse(AimNotice::Strike(StrikeError::NoneLeft));
        }
        self.weapon = (self.weapon != Some(weapon)).then_some(weapon);
        self.marks.retain(|&mark| mark == self.cursor && sea.untried().contains(mark));
        Aimed::Sound(Cue::Tap)
    }

    fn nudge(&mut self, arrow: Arrow, sea: &Sea) -> Aimed {
        let (Some(&from), size) = (self.marks.last(), sea.rules().size()) else { return Aimed::Nothing };
        let is_free = |cell: &Cell| {
            self.weapon.is_some() || (sea.untried().contains(*cell) && !self.marks.contains(cell))
        };
        let mut way = std::iter::successors(arrow.from(from, size), |&cell| arrow.from(cell, size));
        let Some(to) = way.find(is_free) else { return Aimed::Sound(Cue::Buzz) };
        self.marks.pop();
        self.marks.push(to);
        self.cursor = to;
        Aimed::Sound(Cue::Tick)
    }

    fn aim_weapon(&mut self, input: AimInput, fires: bool, sea: &Sea) -> Aimed {
        let (cell, size) = (self.cursor, sea.rules().size());
        match input {
            AimInput::Step(_) | AimInput::Point(_) => {
                self.marks.retain(|&mark| mark == cell);
                Aimed::Nothing
            }
            AimInput::Turn => {
                self.heading = self.heading.turned();
                Aimed::Sound(Cue::Tick)
            }
            AimInput::Tap { .. } if !fires => {
                // In a corner two shores are as near.
                let starts_here = Strike::torpedo_through(cell, self.heading, size).cell() == cell;
                if self.marks != [cell] && !starts_here {
                    self.heading = Heading::from_nearest_shore(cell, size);
                }
                self.marks = vec![cell];
                Aimed::Sound(Cue::Ping)
            }
            _ => match self.strike(size).map(|strike| sea.check_strike(strike).map(|()| strike)) {
                Some(Ok(strike)) => {
                    (self.weapon, self.marks) = (None, vec![strike.cell()]);
                    Aimed::Order(Order::Strike(strike))
                }
                Some(Err(error)) => self.refuse(AimNotice::Strike(error)),
                None => Aimed::Nothing,
            },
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
