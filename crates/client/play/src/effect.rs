// SPDX-License-Identifier: MIT

use seabattle_protocol::{Request, Seat};
use serde::{Deserialize, Serialize};

/// Something for a play's owner to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Cue),
    Wait(Timer),
    Send(Seat, Request),
}

/// Asks to be told, with this id, once a delay has passed. A shell keeps at most one
/// timer: a new one replaces the last, and leaving the game drops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub id: u32,
    pub millis: u32,
}

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    /// A cell is aimed at, by either side.
    Ping,
    Gun,
    Splash,
    Explosion,
    /// A hull breaks and goes down.
    Sinking,
    /// A sonar listens.
    Sonar,
    /// The sonar's answer: a ship is there.
    Echo,
    /// A bomb falls.
    Bomb,
    /// A torpedo is launched and runs.
    Torpedo,
    /// The battle begins, or the turn comes after a long wait.
    Bell,
    Victory,
    Defeat,
    /// A button is pressed or a ship picked up.
    Tap,
    /// A ship turns, or a mark is taken back.
    Tick,
    /// A ship is put down.
    Thunk,
    /// Something is refused.
    Buzz,
}

impl Cue {
    pub const ALL: [Self; 16] = {
        use Cue::*;
        [
            Ping, Gun, Splash, Explosion, Sinking, Sonar, Echo, Bomb, Torpedo, Bell, Victory, Defeat, Tap,
            Tick, Thunk, Buzz,
        ]
    };
}
