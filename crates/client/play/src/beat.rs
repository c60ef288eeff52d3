// SPDX-License-Identifier: MIT
//! The moments in which a move is shown.

use seabattle_protocol::Seat;
use seabattle_rules::{Cell, Heading};

use crate::Cue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeatKind {
    /// A scout flies over the cell, and the head start's water in its column appears.
    Scout,
    /// The other side's reticle closes on the cell.
    Aim,
    /// The shell is in the air.
    Fire,
    /// A sonar listens round the cell.
    Sonar,
    /// Whether it has found a ship.
    Echo(bool),
    /// A bomb falls.
    Bomb,
    /// A torpedo crosses the cell.
    Torpedo {
        heading: Heading,
        is_launch: bool,
    },
    Splash,
    /// A hit. One that sinks a ship looks no different until the next beat.
    Burst,
    /// The ship with this index goes down.
    Sink(usize),
    /// A last look at the result before the screen turns to something else.
    Rest,
    /// The screen turns to the sea at which `by` is about to aim.
    Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub kind: BeatKind,
    pub by: Seat,
    pub cell: Cell,
    pub millis: u32,
}

impl Beat {
    pub(crate) const fn cue(self) -> Option<Cue> {
        match self.kind {
            BeatKind::Scout if self.cell.column() > 0 => None,
            BeatKind::Scout | BeatKind::Aim => Some(Cue::Ping),
            BeatKind::Fire => Some(Cue::Gun),
            BeatKind::Splash => Some(Cue::Splash),
            BeatKind::Burst => Some(Cue::Explosion),
            BeatKind::Sink(_) => Some(Cue::Sinking),
            BeatKind::Sonar => Some(Cue::Sonar),
            BeatKind::Echo(true) => Some(Cue::Echo),
            BeatKind::Bomb => Some(Cue::Bomb),
            BeatKind::Torpedo { is_launch: true, .. } => Some(Cue::Torpedo),
            BeatKind::Echo(false) | BeatKind::Torpedo { .. } | BeatKind::Rest | BeatKind::Turn => None,
        }
    }
}

impl BeatKind {
    pub(crate) const fn is_weapon(self) -> bool {
        matches!(self, Self::Sonar | Self::Echo(_) | Self::Bomb | Self::Torpedo { .. })
    }

    pub(crate) const fn usual_millis(self) -> u32 {
        match self {
            Self::Scout => 170,
            Self::Aim => 950,
            Self::Fire => 280,
            Self::Sonar => 1000,
            Self::Echo(_) | Self::Bomb => 700,
            Self::Torpedo { .. } => 120,
            Self::Splash => 600,
            Self::Burst => 700,
            Self::Sink(_) => 1400,
            Self::Rest | Self::Turn => 300,
        }
    }
}
