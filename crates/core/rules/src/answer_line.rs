// SPDX-License-Identifier: MIT
//! An answer as a line of text: `B4 miss`, `B4 hit`, `B4 sunk 3`, `B4 sunk 3 B2-B4` or `B4 sonar yes`.
//! Where hits are named, a hit or a sinking ends with the ship's number: `B4 hit ship 3`.

use thiserror::Error;

use crate::{Answer, Contradiction, Hits, Notation, NotationError, Observation, Rules, Sea, Shot};

/// Why a line is no answer. See [`read_answer_line`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum AnswerLineError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("after the cell comes miss, hit, or sunk and the ship's length; or sonar and yes or no")]
    NotAnAnswer,
    #[error(transparent)]
    Untrue(#[from] Contradiction),
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    text.split_once(is_gap).unwrap_or((text, ""))
}

/// Reads the next answer for `sea`, without recording it. Where a line names a sunk ship by its length alone,
/// the first such ship afloat is taken.
///
/// ```
/// # use seabattle_rules::*;
/// let sea = Sea::new(Preset::Classic.rules());
/// let Observation::Shot(shot) = read_answer_line("b4 SUNK 3", &sea)? else { panic!() };
/// assert_eq!(shot.answer, Answer::Sunk { ship: 2, wreck: None });
/// assert_eq!(shot.answer_line(sea.rules()), "B4 sunk 3");
/// assert_eq!(shot.answer_line(&Preset::Boxed.rules()), "B4 sunk 3 ship 3");
/// assert_eq!(read_answer_line("B4 oops", &sea), Err(AnswerLineError::NotAnAnswer));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_answer_line(line: &str, sea: &Sea) -> Result<Observation, AnswerLineError> {
    let (rules, line) = (sea.rules(), line.trim_matches(is_gap).to_ascii_lowercase());
    let (cell, rest) = Notation::Protocol.read_leading_cell(&line, rules.size())?;
    let (rest, named) = match rest.rsplit_once("ship") {
        Some((rest, number)) => {
            let number: usize =
                number.trim_matches(is_gap).parse().map_err(|_| AnswerLineError::NotAnAnswer)?;
            (rest, Some(number.checked_sub(1).ok_or(Contradiction::NotAfloat)?))
        }
        None => (rest, None),
    };
    let (word, rest) = first_word(rest.trim_end_matches(is_gap));
    let answer = match (word, rest.trim_start_matches(is_gap), named) {
        ("miss", "", None) => Answer::Miss,
        ("hit", "", _) => named.map_or(Answer::Hit, |ship| Answer::Named { ship }),
        ("sonar", echo @ ("yes" | "no"), None) => {
            return Ok(Observation::Sonar { cell, echo: echo == "yes" });
        }
        ("sunk", ..) => {
            let (length, wreck) = first_word(rest);
            let length: u8 = length.parse().map_err(|_| AnswerLineError::NotAnAnswer)?;
            let wreck =
                (!wreck.is_empty()).then(|| Notation::Protocol.read_ship(wreck, rules.size())).transpose()?;
            match (rules.hits(), named) {
                (Hits::Named, None) => return Err(Contradiction::NameMissing.into()),
                (Hits::Plain, Some(_)) => return Err(Contradiction::NameUnexpected.into()),
                _ => {}
            }
            let is_it =
                |&(ship, afloat): &(usize, u8)| afloat == length && named.is_none_or(|named| named == ship);
            Answer::Sunk { ship: sea.afloat().find(is_it).ok_or(Contradiction::NotAfloat)?.0, wreck }
        }
        _ => return Err(AnswerLineError::NotAnAnswer),
    };
    Ok(Observation::Shot(Shot { cell, answer }))
}

impl Shot {
    /// The line that [`read_answer_line`] reads back.
    pub fn answer_line(&self, rules: &Rules) -> String {
        let name = |ship: usize| {
            if rules.hits() == Hits::Named { format!(" ship {}", ship + 1) } else { String::new() }
        };
        match self.answer {
            Answer::Miss => format!("{} miss", self.cell),
            Answer::Hit => format!("{} hit", self.cell),
            Answer::Named { ship } => format!("{} hit{}", self.cell, name(ship)),
            Answer::Sunk { ship, wreck } => {
                let length = rules.lengths().get(ship).copied().unwrap_or_default();
                let wreck = wreck.map(|wreck| format!(" {wreck}")).unwrap_or_default();
                format!("{} sunk {length}{wreck}{}", self.cell, name(ship))
            }
        }
    }
}

impl Observation {
    /// The line that tells a program of it, if one does. Charted water is told as a miss.
    pub fn answer_line(&self, rules: &Rules) -> Option<String> {
        match *self {
            Self::Shot(shot) | Self::Blast(shot) => Some(shot.answer_line(rules)),
            Self::Water(cell) => Some(Shot { cell, answer: Answer::Miss }.answer_line(rules)),
            Self::Sonar { cell, echo } => Some(format!("{cell} sonar {}", if echo { "yes" } else { "no" })),
            Self::Spent(_) => None,
        }
    }
}
