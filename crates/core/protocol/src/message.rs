// SPDX-License-Identifier: MIT

use seabattle_rules::{Cell, FleetError, Report, Rules, Ship, Shot, Strike, StrikeError, UncheckedRules};
use serde::{Deserialize, Deserializer, Serialize};
use thiserror::Error;

use crate::{HeadStart, Opening, PerSeat, Seal, Seat};

/// What a seat asks of the table.
///
/// ```
/// # use seabattle_protocol::*;
/// let request = Request::Fire { turn: 3, cells: vec!["B4".parse()?] };
/// assert_eq!(serde_json::to_string(&request)?, r#"{"fire":{"turn":3,"cells":["B4"]}}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Place {
        ships: Vec<Ship>,
    },
    /// A volley; one shot is a volley of one. It names its turn, so that a stale or repeated request
    /// cannot fire twice.
    Fire {
        turn: u32,
        cells: Vec<Cell>,
    },
    /// Uses a weapon in place of a shot.
    Strike {
        turn: u32,
        strike: Strike,
    },
    /// Spends the turn on a cell already fired at, where [`Rules::allows_repeats`].
    Repeat {
        turn: u32,
        cell: Cell,
    },
    Resign,
}

/// What a side does with its turn. See [`Request`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Fire(Vec<Cell>),
    Strike(Strike),
}

impl Order {
    pub fn in_turn(self, turn: u32) -> Request {
        match self {
            Self::Fire(cells) => Request::Fire { turn, cells },
            Self::Strike(strike) => Request::Strike { turn, strike },
        }
    }
}

/// Why a request changed nothing. See [`Problem`](crate::Problem).
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the fleet is already placed")]
    AlreadyPlaced,
    #[error("player 1 has not drawn the boats yet")]
    BoatsNotDrawn,
    #[error(transparent)]
    IllegalFleet(#[from] FleetError),
    #[error("both fleets must be placed first")]
    FleetsNotPlaced,
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("the request is for another turn; this is turn {current}")]
    StaleTurn { current: u32 },
    #[error("this turn has {expected} shots")]
    ShotCount { expected: usize },
    #[error("{cell} is outside the sea")]
    OffTheSea { cell: Cell },
    #[error("{cell} has been tried")]
    Tried { cell: Cell },
    #[error("{cell} is named twice")]
    NamedTwice { cell: Cell },
    #[error("these rules allow no such repeat")]
    NoRepeats,
    #[error("{0}")]
    IllegalStrike(#[from] StrikeError),
    /// Only a record can be refused for this, since no seat asks for a chart.
    #[error("the charted cells are not the water that the head start calls for")]
    FalseChart,
}

/// Why a game is over. See [`View`](crate::View).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    FleetSunk,
    Resigned,
    OutOfTime,
    /// A [`SoloAttack`](crate::SoloAttack) has spent its budget.
    OutOfShots,
}

/// Who won, and how. See [`View`](crate::View).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Seat,
    pub ending: Ending,
}

/// What the table tells. Both seats and any watcher get the same events in the same order, except that
/// [`Event::Placed`] carries the ships to their owner alone.
///
/// ```
/// # use seabattle_protocol::*;
/// let event: Event = serde_json::from_str(r#"{"passed":{"seat":2}}"#)?;
/// assert_eq!(event, Event::Passed { seat: Seat::Two });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Always the first event. `tally` counts each seat's wins in the earlier games of the series.
    Began {
        #[serde(deserialize_with = "known_settings")]
        rules: Rules,
        first: Seat,
        tally: PerSeat<u32>,
        #[serde(default, skip_serializing_if = "HeadStart::is_none")]
        head_start: HeadStart,
    },
    /// The boats have been drawn, and these rules give their lengths.
    Settled {
        #[serde(deserialize_with = "known_settings")]
        rules: Rules,
    },
    Placed {
        seat: Seat,
        seal: Seal,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ships: Option<Vec<Ship>>,
    },
    /// The water of a head start is made known to this seat, once both fleets are placed.
    Charted {
        seat: Seat,
        cells: Vec<Cell>,
    },
    Fired {
        seat: Seat,
        shots: Vec<Shot>,
    },
    /// A weapon has taken the place of a shot.
    Struck {
        seat: Seat,
        report: Report,
    },
    /// The turn was spent on a repeat.
    Passed {
        seat: Seat,
    },
    /// Always the last event. A seat that never placed its fleet has none to open.
    Ended {
        outcome: Outcome,
        fleets: PerSeat<Option<Opening>>,
    },
}

/// An event only repeats the rules of the welcome, which is where an unknown setting is judged.
fn known_settings<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    UncheckedRules::deserialize(deserializer)?.settings.try_into().map_err(serde::de::Error::custom)
}
