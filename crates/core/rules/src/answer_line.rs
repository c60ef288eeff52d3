// SPDX-License-Identifier: MIT
//! An answer as a line of text: `B4 miss`, `B4 hit`, `B4 sunk 3` or `B4 sunk 3 B2-B4`.

use thiserror::Error;

use crate::{Answer, Contradiction, Notation, NotationError, Rules, Sea, Shot};

/// Why a line is no answer. See [`read_answer_line`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum AnswerLineError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("after the cell comes miss, hit, or sunk and the ship's length")]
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

/// Reads the next answer for `sea`, without recording it. A line names a sunk ship by its length alone,
/// so the first such ship afloat is taken.
///
/// ```
/// # use seabattle_rules::*;
/// let sea = Sea::new(Preset::Classic.rules());
/// let shot = read_answer_line("b4 SUNK 3", &sea)?;
/// assert_eq!(shot.answer, Answer::Sunk { ship: 2, wreck: None });
/// assert_eq!(shot.answer_line(sea.rules()), "B4 sunk 3");
/// assert_eq!(read_answer_line("B4 oops", &sea), Err(AnswerLineError::NotAnAnswer));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_answer_line(line: &str, sea: &Sea) -> Result<Shot, AnswerLineError> {
    let size = sea.rules().size();
    let (cell, rest) = Notation::Protocol.read_leading_cell(line.trim_start_matches(is_gap), size)?;
    let (word, rest) = first_word(rest.trim_end_matches(is_gap));
    let answer = match word.to_ascii_lowercase().as_str() {
        "miss" if rest.is_empty() => Answer::Miss,
        "hit" if rest.is_empty() => Answer::Hit,
        "sunk" => {
            let (length, wreck) = first_word(rest);
            let length: u8 = length.parse().map_err(|_| AnswerLineError::NotAnAnswer)?;
            let wreck = (!wreck.is_empty()).then(|| Notation::Protocol.read_ship(wreck, size)).transpose()?;
            let (ship, _) =
                sea.afloat().find(|&(_, afloat)| afloat == length).ok_or(Contradiction::NotAfloat)?;
            Answer::Sunk { ship, wreck }
        }
        _ => return Err(AnswerLineError::NotAnAnswer),
    };
    Ok(Shot { cell, answer })
}

impl Shot {
    /// The line that [`read_answer_line`] reads back.
    pub fn answer_line(&self, rules: &Rules) -> String {
        match self.answer {
            Answer::Miss => format!("{} miss", self.cell),
            Answer::Hit => format!("{} hit", self.cell),
            Answer::Sunk { ship, wreck } => {
                let length = rules.lengths().get(ship).copied().unwrap_or_default();
                let wreck = wreck.map(|wreck| format!(" {wreck}")).unwrap_or_default();
                format!("{} sunk {length}{wreck}", self.cell)
            }
        }
    }
}
