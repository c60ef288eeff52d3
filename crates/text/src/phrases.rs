// SPDX-License-Identifier: MIT
//! The game's own values and errors, put into words.

use seabattle_bot::Level;
use seabattle_protocol::{Fairness, Mark, Refusal, Seat};
use seabattle_rules::{
    Answer, Cell, Contact, FleetError, MAX_SHIPS, MAX_SIZE, MIN_SIZE, NotationError, PlacementError, Preset,
    Rules, RulesError, Sinking, TurnRule,
};
use seabattle_table::{Player, RecordError};

use crate::{Text, t};

impl Text {
    pub fn cell(&self, cell: Cell) -> String {
        self.lang().alphabet().write_cell(cell)
    }

    /// A number that was formatted with a point, as the language writes it.
    pub fn decimal(&self, number: &str) -> String {
        number.replace('.', &t!(self, "decimal-point"))
    }

    /// The name of the ship at this index of the fleet.
    pub fn ship_name(&self, rules: &Rules, ship: usize) -> String {
        match rules.class(ship) {
            Some(class) => self.get(&format!("class-{}", class.name())),
            None => self.ship_of_length(rules.lengths().get(ship).copied().unwrap_or(1)),
        }
    }

    pub fn ship_of_length(&self, length: u8) -> String {
        t!(self, "ship-of-length", length = length)
    }

    pub fn level_name(&self, level: Level) -> String {
        self.get(&format!("level-{level}"))
    }

    pub fn level_about(&self, level: Level) -> String {
        self.get(&format!("level-{level}-about"))
    }

    pub fn preset_name(&self, preset: Preset) -> String {
        self.get(&format!("preset-{}", preset.name()))
    }

    pub fn preset_about(&self, preset: Preset) -> String {
        self.get(&format!("preset-{}-about", preset.name()))
    }

    pub fn rules_name(&self, rules: &Rules) -> String {
        rules.preset().map_or_else(|| t!(self, "custom-rules"), |preset| self.preset_name(preset))
    }

    /// The player's own name, or else the computer's level or the seat's number.
    pub fn player_name(&self, seat: Seat, player: &Player) -> String {
        match (&player.name, player.computer) {
            (Some(name), _) => name.to_string(),
            (None, Some(computer)) => self.level_name(computer.level),
            (None, None) => t!(self, "player", number = seat.number()),
        }
    }

    /// The rules in four sentences: the sea and the fleet, contact, turns, and sinking.
    pub fn describe_rules(&self, rules: &Rules) -> [String; 4] {
        let (size, count) = (rules.size(), rules.lengths().len());
        let lengths: Vec<String> = rules.lengths().iter().map(u8::to_string).collect();
        [
            match rules.is_drawn() {
                true => t!(self, "rule-drawn", size = size),
                false => t!(self, "rule-fleet", size = size, count = count, lengths = lengths.join(", ")),
            },
            match rules.contact() {
                Contact::Touch => t!(self, "rule-touch"),
                Contact::Apart => t!(self, "rule-apart"),
            },
            match rules.turn() {
                TurnRule::One => t!(self, "rule-one"),
                TurnRule::Again => t!(self, "rule-again"),
                TurnRule::Salvo => t!(self, "rule-salvo"),
            },
            match rules.sinking() {
                Sinking::Ship => t!(self, "rule-ship"),
                Sinking::Wreck if rules.has_ring() => t!(self, "rule-ring"),
                Sinking::Wreck => t!(self, "rule-wreck"),
            },
        ]
    }

    /// A cell's state in a word or two, in lower case.
    pub fn mark(&self, mark: Mark) -> String {
        match mark {
            Mark::Unknown => t!(self, "mark-unknown"),
            Mark::Water => t!(self, "mark-water"),
            Mark::Ship => t!(self, "mark-ship"),
            Mark::Miss => t!(self, "mark-miss"),
            Mark::Ring => t!(self, "mark-ring"),
            Mark::Hit => t!(self, "mark-hit"),
            Mark::Sunk => t!(self, "mark-sunk"),
        }
    }

    /// An answer in lower case, with the name of a ship that sank.
    pub fn answer(&self, rules: &Rules, answer: Answer) -> String {
        match answer {
            Answer::Miss => self.mark(Mark::Miss),
            Answer::Hit => self.mark(Mark::Hit),
            Answer::Sunk { ship, .. } => t!(self, "answer-sunk", ship = self.ship_name(rules, ship)),
        }
    }

    pub fn fairness(&self, fairness: Fairness) -> String {
        match fairness {
            Fairness::Proven => t!(self, "fair-proven"),
            Fairness::BrokenSeal => t!(self, "fair-broken-seal"),
            Fairness::IllegalFleet => t!(self, "fair-illegal-fleet"),
            Fairness::FalseAnswer => t!(self, "fair-false-answer"),
        }
    }

    /// None of these repeats what was typed, so none can be mistaken for a row of a board.
    pub fn notation_error(&self, error: NotationError, size: u8) -> String {
        let letters = self.lang().alphabet().letters();
        let (first, last) =
            (letters[0].to_string(), letters[usize::from(size.clamp(1, MAX_SIZE)) - 1].to_string());
        match error {
            NotationError::NotACell => t!(self, "error-not-a-cell"),
            NotationError::OtherAlphabet => t!(self, "error-other-alphabet", first = first, last = last),
            NotationError::OffTheSea => {
                t!(self, "error-no-such-cell", first = first, last = last, size = size)
            }
            NotationError::NotOneCell => t!(self, "error-shot-count", count = 1),
            NotationError::NotTwoEnds => t!(self, "error-not-two-ends"),
            NotationError::Bent => t!(self, "error-bent"),
        }
    }

    pub fn placement_error(&self, error: PlacementError) -> String {
        match error {
            PlacementError::NoSuchShip => t!(self, "error-no-such-ship"),
            PlacementError::WrongLength { expected } => t!(self, "error-wrong-length", count = expected),
            PlacementError::OffTheSea => t!(self, "error-off-the-sea"),
            PlacementError::Overlaps => t!(self, "error-overlaps"),
            PlacementError::Touches => t!(self, "error-touches"),
        }
    }

    pub fn rules_error(&self, error: RulesError) -> String {
        match error {
            RulesError::Size => t!(self, "error-size", least = MIN_SIZE, most = MAX_SIZE),
            RulesError::ShipCount => t!(self, "error-ship-count", most = MAX_SHIPS),
            RulesError::ShipLength { size } => t!(self, "error-ship-length", size = size),
            RulesError::DoesNotFit { size, contact } => {
                t!(self, "error-no-fit", size = size, contact = contact.name())
            }
        }
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => t!(self, "error-game-over"),
            Refusal::AlreadyPlaced => t!(self, "error-already-placed"),
            Refusal::BoatsNotDrawn => t!(self, "error-boats-not-drawn"),
            Refusal::IllegalFleet(FleetError::ShipCount { expected }) => {
                t!(self, "error-fleet-size", count = expected)
            }
            Refusal::IllegalFleet(FleetError::Misplaced { cause, .. }) => self.placement_error(cause),
            Refusal::FleetsNotPlaced => t!(self, "error-fleets-not-placed"),
            Refusal::OutOfTurn => t!(self, "error-out-of-turn"),
            Refusal::StaleTurn { .. } => t!(self, "error-stale-turn"),
            Refusal::ShotCount { expected } => t!(self, "error-shot-count", count = expected),
            Refusal::OffTheSea { .. } => t!(self, "error-shot-off-the-sea"),
            Refusal::Tried { cell } => t!(self, "error-tried", cell = self.cell(cell)),
            Refusal::NamedTwice { cell } => t!(self, "error-named-twice", cell = self.cell(cell)),
            Refusal::NoRepeats => t!(self, "error-no-repeats"),
        }
    }

    pub fn record_error(&self, error: &RecordError) -> String {
        match error {
            RecordError::TooLarge => t!(self, "record-too-large"),
            RecordError::CutShort => t!(self, "record-cut-short"),
            RecordError::NotARecord => t!(self, "record-not-a-record"),
            RecordError::Newer { .. } => t!(self, "record-newer"),
            RecordError::Damaged { detail } => t!(self, "record-damaged", detail = detail.as_str()),
            RecordError::IllegalMove { number, cause } => {
                t!(self, "record-illegal-move", number = number, cause = self.refusal(*cause))
            }
        }
    }
}
