// SPDX-License-Identifier: MIT
//! Ships, players, rules and answers.

use seabattle_protocol::{Fairness, HeadStart, Level, Mark, PlayerName, Portrait, Seat};
use seabattle_referee::{Player, PlayerId};
use seabattle_rules::{Answer, Heading, Hits, Rules, Sinking, Size, Stock, Strike, TurnRule, Weapon};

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
        let custom = || {
            let sinking = Self::named(format!("value-{}-about", rules.sinking().name()));
            let mut parts =
                vec![Self::named(format!("value-{}", rules.contact().name())), rules.turn().into(), sinking];
            parts.extend((rules.hits() == Hits::Named).then(|| message!("named-hits")));
            parts.extend((!rules.weapons().is_none()).then(|| rules.weapons().into()));
            Self::Joined(" · ", parts)
        };
        rules.preset().map_or_else(custom, |preset| Self::named(format!("preset-{}-about", preset.name())))
    }

    /// A preset's name, or the sea and the fleet of other rules. [`Message::about_rules`] gives the rest.
    pub fn rules_title(rules: &Rules) -> Self {
        let Size { columns, rows } = rules.size();
        match (rules.preset(), rules.is_drawn()) {
            (Some(_), _) => (*rules).into(),
            (None, true) => message!("rules-title-drawn", columns = columns, rows = rows),
            (None, false) => {
                message!("rules-title", columns = columns, rows = rows, lengths = Self::lengths(rules))
            }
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

    /// The whole rules, a sentence at a time.
    pub fn rule_sentences(rules: &Rules) -> Vec<Self> {
        let named = (rules.hits() == Hits::Named).then(|| message!("rule-named"));
        let stock = (!rules.weapons().is_none()).then(|| message!("rule-weapons", stock = rules.weapons()));
        let weapons = rules.weapons().iter().map(|(weapon, _)| Self::about_weapon(weapon));
        Self::basic_rules(rules).into_iter().chain(named).chain(stock).chain(weapons).collect()
    }

    pub fn about_weapon(weapon: Weapon) -> Self {
        Self::named(format!("weapon-{}-about", weapon.name()))
    }

    /// The four that every rule set has: the sea and the fleet, contact, turns, and sinking.
    pub fn basic_rules(rules: &Rules) -> [Self; 4] {
        let (Size { columns, rows }, count, lengths) =
            (rules.size(), rules.lengths().len(), Self::lengths(rules));
        [
            match rules.is_drawn() {
                true => message!("rule-drawn", columns = columns, rows = rows),
                false => {
                    message!("rule-fleet", columns = columns, rows = rows, count = count, lengths = lengths)
                }
            },
            Self::named(format!("rule-{}", rules.contact().name())),
            match rules.turn() {
                TurnRule::Volley(count) => message!("rule-volley", count = count),
                turn => Self::named(format!("rule-{turn}")),
            },
            match rules.sinking() {
                Sinking::Wreck if rules.has_ring() => message!("rule-ring"),
                sinking => Self::named(format!("rule-{}", sinking.name())),
            },
        ]
    }

    /// [`Message::rule_sentences`] as one paragraph.
    pub fn rules_in_full(rules: &Rules) -> Self {
        Self::Joined(" ", Self::rule_sentences(rules))
    }

    /// An answer in lower case, with the name of any ship that it names.
    pub fn answer(rules: &Rules, answer: Answer) -> Self {
        match answer {
            Answer::Sunk { ship, .. } => message!("answer-sunk", ship = Self::ship(rules, ship)),
            Answer::Named { ship } => message!("answer-named", ship = Self::ship(rules, ship)),
            _ => answer.into(),
        }
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        Self::named(format!("level-{level}"))
    }
}

impl From<TurnRule> for Message {
    fn from(turn: TurnRule) -> Self {
        match turn {
            TurnRule::Volley(count) => message!("value-volley", count = count),
            _ => Self::named(format!("value-{turn}")),
        }
    }
}

impl From<Weapon> for Message {
    fn from(weapon: Weapon) -> Self {
        Self::named(format!("weapon-{}", weapon.name()))
    }
}

impl From<Heading> for Message {
    fn from(heading: Heading) -> Self {
        Self::named(format!("heading-{}", heading.name()))
    }
}

impl From<Stock> for Message {
    fn from(stock: Stock) -> Self {
        let part = |(weapon, count): (Weapon, u8)| message!("weapon-count", weapon = weapon, count = count);
        if stock.is_none() {
            message!("no-weapons")
        } else {
            Self::Joined(", ", stock.iter().map(part).collect())
        }
    }
}

/// A weapon with its aim.
impl From<Strike> for Message {
    fn from(strike: Strike) -> Self {
        match strike {
            Strike::Torpedo(cell, heading) => message!("strike-torpedo", cell = cell, heading = heading),
            _ => message!("strike-at", weapon = strike.weapon(), cell = strike.cell()),
        }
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
            Answer::Hit | Answer::Named { .. } => Mark::Hit,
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
