// SPDX-License-Identifier: MIT
//! Why something was refused.

use seabattle_protocol::{Refusal, harmless};
use seabattle_referee::RecordError;
use seabattle_rules::{
    FleetError, MAX_SHIPS, MAX_SIZE, MIN_SIZE, NotationError, PlacementError, RulesError, UncheckedRulesError,
};

use crate::{Message, message};

impl Message {
    /// None of these repeats what was typed, so none can be mistaken for a row of a board.
    pub fn notation_error(error: NotationError, size: u8) -> Self {
        let (first, last) = (Self::Row(0), Self::Row(size.saturating_sub(1)));
        match error {
            NotationError::NotACell => message!("error-not-a-cell"),
            NotationError::OtherAlphabet => message!("error-other-alphabet", first = first, last = last),
            NotationError::OffTheSea => {
                message!("error-no-such-cell", first = first, last = last, size = size)
            }
            NotationError::NotOneCell => message!("error-shot-count", count = 1_u8),
            NotationError::NotTwoEnds => message!("error-not-two-ends"),
            NotationError::Bent => message!("error-bent"),
        }
    }
}

impl From<PlacementError> for Message {
    fn from(error: PlacementError) -> Self {
        match error {
            PlacementError::NoSuchShip => message!("error-no-such-ship"),
            PlacementError::WrongLength { expected } => message!("error-wrong-length", count = expected),
            PlacementError::OffTheSea => message!("error-off-the-sea"),
            PlacementError::Overlaps => message!("error-overlaps"),
            PlacementError::Touches => message!("error-touches"),
        }
    }
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::Size => message!("error-size", least = MIN_SIZE, most = MAX_SIZE),
            RulesError::ShipCount => message!("error-ship-count", most = MAX_SHIPS),
            RulesError::ShipLength { size } => message!("error-ship-length", size = size),
            RulesError::DoesNotFit { size, contact } => {
                message!("error-no-fit", size = size, contact = contact.name())
            }
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::GameOver => message!("error-game-over"),
            Refusal::AlreadyPlaced => message!("error-already-placed"),
            Refusal::BoatsNotDrawn => message!("error-boats-not-drawn"),
            Refusal::IllegalFleet(FleetError::ShipCount { expected }) => {
                message!("error-fleet-size", count = expected)
            }
            Refusal::IllegalFleet(FleetError::Misplaced { cause, .. }) => cause.into(),
            Refusal::FleetsNotPlaced => message!("error-fleets-not-placed"),
            Refusal::OutOfTurn => message!("error-out-of-turn"),
            Refusal::StaleTurn { .. } => message!("error-stale-turn"),
            Refusal::ShotCount { expected } => message!("error-shot-count", count = expected),
            Refusal::OffTheSea { .. } => message!("error-shot-off-the-sea"),
            Refusal::Tried { cell } => message!("error-tried", cell = cell),
            Refusal::NamedTwice { cell } => message!("error-named-twice", cell = cell),
            Refusal::FalseChart => message!("error-false-chart"),
            Refusal::NoRepeats => message!("error-no-repeats"),
        }
    }
}

impl From<RecordError> for Message {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::TooLarge => message!("record-too-large"),
            RecordError::CutShort => message!("record-cut-short"),
            RecordError::NotARecord => message!("record-not-a-record"),
            RecordError::Newer { .. } => message!("record-newer"),
            RecordError::NotUtf8 => message!("record-not-utf8"),
            RecordError::Damaged { line, detail } => message!("record-damaged", line = line, detail = detail),
            RecordError::Rules(UncheckedRulesError::UnknownSetting(name)) => {
                message!("record-unknown-setting", name = harmless(&name))
            }
            RecordError::Rules(UncheckedRulesError::Unplayable(error)) => error.into(),
            RecordError::IllegalMove { number, cause } => {
                message!("record-illegal-move", number = number, cause = cause)
            }
        }
    }
}
