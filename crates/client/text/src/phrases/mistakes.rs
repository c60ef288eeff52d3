// SPDX-License-Identifier: MIT
//! Why something was refused.

use seabattle_protocol::{Refusal, harmless};
use seabattle_referee::RecordError;
use seabattle_rules::{
    FleetError, MAX_SHIPS, MAX_SIZE, MAX_STOCK, MIN_SIZE, NotationError, PlacementError, RulesError, Size,
    StrikeError, UncheckedRulesError, VOLLEY_SIZES,
};

use crate::{Message, message};

impl Message {
    /// None of these repeats what was typed, so none can be mistaken for a row of a board.
    pub fn notation_error(error: NotationError, size: Size) -> Self {
        let (first, last) = (Self::Row(0), Self::Row(size.rows.saturating_sub(1)));
        match error {
            NotationError::NotACell => message!("error-not-a-cell"),
            NotationError::OtherAlphabet => message!("error-other-alphabet", first = first, last = last),
            NotationError::OffTheSea => {
                message!("error-no-such-cell", first = first, last = last, size = size.columns)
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
                message!("error-no-fit", columns = size.columns, rows = size.rows, contact = contact.name())
            }
            RulesError::TooTight => message!("error-too-tight"),
            RulesError::VolleySize => {
                message!("error-volley-size", least = *VOLLEY_SIZES.start(), most = *VOLLEY_SIZES.end())
            }
            RulesError::StockSize => message!("error-stock-size", most = MAX_STOCK),
            RulesError::SilentButNamed => message!("error-silent-but-named"),
            RulesError::SilentButSalvo => message!("error-silent-but-salvo"),
            RulesError::WeaponsInVolley => message!("error-weapons-in-volley"),
        }
    }
}

impl From<StrikeError> for Message {
    fn from(error: StrikeError) -> Self {
        match error {
            StrikeError::NoneLeft => message!("error-no-weapon"),
            StrikeError::OffTheSea => message!("error-shot-off-the-sea"),
            StrikeError::NotFromShore => message!("error-not-from-shore"),
            StrikeError::NothingUnknown => message!("error-nothing-unknown"),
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
            Refusal::IllegalStrike(error) => error.into(),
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
