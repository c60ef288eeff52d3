// SPDX-License-Identifier: MIT
//! Ships, players, rules and answers.

use seabattle_protocol::{Fairness, HeadStart, Level, Mark, PlayerName, Portrait, Seat};
use seabattle_referee::{Player, PlayerId};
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

    pub fn player(seat: Seat, player: &Player) -> Self {
        match (&player.name, player.computer) {
            (None, Some(computer)) => computer.level.into(),
            (name, _) => Self::person(player.id_in(seat), name.as_ref(), player.portrait),
        }
    }

    /// A person's own name, or else that of their portrait, or else a number.
    pub fn person(id: PlayerId, name: Option<&PlayerName>, portrait: Option<Portrait>) -> Self {
        let nameless = || portrait.map_or(message!("player", number = id.usual_seat().number()), Self::from);
        name.map_or_else(nameless, |name| name.as_str().into())
    }

    /// A head start in a sentence or two, unless there is none. `name` is that of whoever gets it.
    pub fn head_start(head_start: HeadStart, rules: &Rules, name: Self) -> Option<Self> {
        let count = head_start.cells_under(rules);
        let cells = (count > 0).then(|| message!("head-start-of", name = name, count = count));
        let sentences: Vec<Self> =
            head_start.even.map(|_| message!("is-even-game")).into_iter().chain(cells).collect();
        (!sentences.is_empty()).then_some(Self::Joined(" ", sentences))
    }

    pub fn about_level(level: Level) -> Self {
        Self::named(format!("level-{level}-about"))
    }

    /// What a rule set is like, in one line.
    pub fn about_rules(rules: &Rules) -> Self {
        let value = |name| Self::named(format!("value-{name}"));
        let sinking = Self::named(format!("value-{}-about", rules.sinking().name()));
        let custom =
            || Self::Joined(" · ", vec![value(rules.contact().name()), value(rules.turn().name()), sinking]);
        rules.preset().map_or_else(custom, |preset| Self::named(format!("preset-{}-about", preset.name())))
    }

    /// A preset's name, or the sea and the fleet of other rules. [`Message::about_rules`] gives the rest.
    pub fn rules_title(rules: &Rules) -> Self {
        match (rules.preset(), rules.is_drawn()) {
            (Some(_), _) => (*rules).into(),
            (None, true) => message!("rules-title-drawn", size = rules.size()),
            (None, false) => message!("rules-title", size = rules.size(), lengths = Self::lengths(rules)),
        }
    }

    /// Words that tell a rule set from every other.
    pub fn rules_in_brief(rules: &Rules) -> Self {
        let details = rules.preset().is_none().then(|| Self::about_rules(rules));
        Self::Joined(" · ", [Self::rules_title(rules)].into_iter().chain(details).collect())
    }

    fn lengths(rules: &Rules) -> Self {
        Self::Joined(", ", rules.lengths().iter().map(|&length| length.into()).collect())
    }

    /// The rules in four sentences: the sea and the fleet, contact, turns, and sinking.
    pub fn rule_sentences(rules: &Rules) -> [Self; 4] {
        let (size, count, lengths) = (rules.size(), rules.lengths().len(), Self::lengths(rules));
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

impl From<Portrait> for Message {
    fn from(portrait: Portrait) -> Self {
        Self::named(format!("portrait-{}", portrait.name()))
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
