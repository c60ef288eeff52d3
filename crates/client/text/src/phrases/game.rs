// SPDX-License-Identifier: MIT
//! Ships, players, rules and answers.

use seabattle_protocol::{Fairness, Level, Mark, Seat};
use seabattle_referee::Player;
use seabattle_rules::{Answer, Rules, Sinking};

use crate::{Message, message};

impl Message {
    /// The name of the ship at this index of the fleet.
    pub fn ship(rules: &Rules, ship: usize) -> Self {
        match rules.class(ship) {
            Some(class) => Self::named(format!("class-{}", class.name())),
            None => message!("ship-of-length", length = rules.lengths().get(ship).copied().unwrap_or(1)),
        }
    }

    /// The player's own name, or else the computer's level or the seat's number.
    pub fn player(seat: Seat, player: &Player) -> Self {
        match (&player.name, player.computer) {
            (Some(name), _) => name.as_str().into(),
            (None, Some(computer)) => computer.level.into(),
            (None, None) => message!("player", number = seat.number()),
        }
    }

    pub fn about_level(level: Level) -> Self {
        Self::named(format!("level-{level}-about"))
    }

    /// What a rule set is like, in one line.
    pub fn about_rules(rules: &Rules) -> Self {
        let [fleet, ..] = Self::rule_sentences(rules);
        rules.preset().map_or(fleet, |preset| Self::named(format!("preset-{}-about", preset.name())))
    }

    /// The rules in four sentences: the sea and the fleet, contact, turns, and sinking.
    pub fn rule_sentences(rules: &Rules) -> [Self; 4] {
        let (size, count) = (rules.size(), rules.lengths().len());
        let lengths = Self::Joined(", ", rules.lengths().iter().map(|&length| length.into()).collect());
        [
            match rules.is_drawn() {
                true => message!("rule-drawn", size = size),
                false => message!("rule-fleet", size = size, count = count, lengths = lengths),
            },
            Self::named(format!("rule-{}", rules.contact().name())),
            Self::named(format!("rule-{}", rules.turn().name())),
            match rules.sinking() {
                Sinking::Wreck if rules.has_ring() => message!("rule-ring"),
                sinking => Self::named(format!("rule-{}", sinking.name())),
            },
        ]
    }

    /// [`Message::rule_sentences`] as one paragraph.
    pub fn rules_in_full(rules: &Rules) -> Self {
        Self::Joined(" ", Self::rule_sentences(rules).into())
    }

    /// An answer in lower case, with the name of a ship that sank.
    pub fn answer(rules: &Rules, answer: Answer) -> Self {
        match answer {
            Answer::Sunk { ship, .. } => message!("answer-sunk", ship = Self::ship(rules, ship)),
            _ => answer.into(),
        }
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        Self::named(format!("level-{level}"))
    }
}

/// The name of a rule set.
impl From<Rules> for Message {
    fn from(rules: Rules) -> Self {
        rules
            .preset()
            .map_or(message!("custom-rules"), |preset| Self::named(format!("preset-{}", preset.name())))
    }
}

/// A cell's state in a word or two, in lower case.
impl From<Mark> for Message {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Unknown => message!("mark-unknown"),
            Mark::Water => message!("mark-water"),
            Mark::Ship => message!("mark-ship"),
            Mark::Miss => message!("mark-miss"),
            Mark::Ring => message!("mark-ring"),
            Mark::Hit => message!("mark-hit"),
            Mark::Sunk => message!("mark-sunk"),
        }
    }
}

/// An answer in one word.
impl From<Answer> for Message {
    fn from(answer: Answer) -> Self {
        Self::from(match answer {
            Answer::Miss => Mark::Miss,
            Answer::Hit => Mark::Hit,
            Answer::Sunk { .. } => Mark::Sunk,
        })
    }
}

impl From<Fairness> for Message {
    fn from(fairness: Fairness) -> Self {
        match fairness {
            Fairness::Proven => message!("fair-proven"),
            Fairness::BrokenSeal => message!("fair-broken-seal"),
            Fairness::IllegalFleet => message!("fair-illegal-fleet"),
            Fairness::FalseAnswer => message!("fair-false-answer"),
        }
    }
}
