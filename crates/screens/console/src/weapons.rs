// SPDX-License-Identifier: MIT
//! Reading a weapon's use, and telling what it did.

use seabattle_rules::{Cell, Heading, Observation, Sea, Strike, Weapon};
use seabattle_text::{Message, Text, message, t};

use crate::dialogue::{is_one_of, notation_error};
use crate::{Dialogue, Stop};

/// `None` if the line does not start with a weapon, or the rules know of none.
pub(crate) fn read(line: &str, sea: &Sea, text: &Text) -> Option<Result<Strike, Message>> {
    let is_called = |word: &str, name: &str| is_one_of(word, &text.get(&format!("console-words-{name}")));
    let (word, aim) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let weapon = *Weapon::ALL.iter().find(|weapon| is_called(word, weapon.name()))?;
    // The dialogue under the first version's rules is fixed, and there these words are no commands.
    if sea.rules().format_version() == 1 {
        return None;
    }
    let size = text.renamed_size(sea.rules().size());
    let cell = |typed: &str| match text.lang().alphabet().read_cell(typed, size) {
        Ok(cell) => Ok(text.renamed(cell)),
        Err(error) => Err(notation_error(error, size, text)),
    };
    let torpedo = aim.rsplit_once(char::is_whitespace).and_then(|(shore, word)| {
        Some((shore, *Heading::ALL.iter().find(|heading| is_called(word, heading.name()))?))
    });
    Some(match (weapon, torpedo) {
        _ if sea.stock()[weapon] == 0 => Err(message!("error-no-weapon")),
        (Weapon::Sonar, _) if !aim.is_empty() => cell(aim).map(Strike::Sonar),
        (Weapon::Bomb, _) if !aim.is_empty() => cell(aim).map(Strike::Bomb),
        (Weapon::Torpedo, Some((shore, heading))) => cell(shore).map(|cell| Strike::Torpedo(cell, heading)),
        _ => Err(usage(weapon)),
    })
}

/// What to type, with an example that every sea has room for.
pub(crate) fn usage(weapon: Weapon) -> Message {
    let shore = Cell::default();
    let middle = Cell::new(1, 1).unwrap_or(shore);
    match weapon {
        Weapon::Sonar => message!("console-help-sonar", cell = middle),
        Weapon::Bomb => message!("console-help-bomb", cell = middle),
        Weapon::Torpedo => message!("console-help-torpedo", cell = shore),
    }
}

pub(crate) fn listed(cells: impl IntoIterator<Item = Cell>) -> Message {
    Message::Joined(", ", cells.into_iter().map(Message::Cell).collect())
}

impl Dialogue<'_> {
    /// Tells the strike that `sea` has just taken, one fact to a line. `computer` names one that made it.
    pub(crate) fn tell_strike(
        &mut self,
        strike: Strike,
        sea: &Sea,
        computer: Option<&Message>,
    ) -> Result<(), Stop> {
        let is_spending = |observation: &Observation| matches!(observation, Observation::Spent(_));
        let news = sea.observations().rsplit(is_spending).next().unwrap_or_default();
        if let Some(player) = computer {
            self.say(t!(self.text, "console-enemy-strike", player = player.clone(), strike = strike))?;
        }
        let (mut water, mut shots) = (Vec::new(), Vec::new());
        for &observation in news {
            match observation {
                Observation::Sonar { cell, echo: true } => {
                    return self.say(t!(self.text, "console-echo", cell = cell));
                }
                Observation::Sonar { cell, echo: false } => {
                    return self.say(t!(self.text, "console-no-echo", cell = cell));
                }
                Observation::Water(cell) => water.push(cell),
                Observation::Shot(shot) | Observation::Blast(shot) => shots.push(shot),
                Observation::Spent(_) => {}
            }
        }
        if !water.is_empty() {
            self.say(t!(self.text, "console-torpedo-water", cells = listed(water)))?;
        }
        if shots.is_empty() {
            return self.say(t!(self.text, "console-torpedo-missed"));
        }
        self.tell_shots(&shots, sea, computer, true)
    }
}
