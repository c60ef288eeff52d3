// SPDX-License-Identifier: MIT
//! A position as text: a `rules` line, then the answers so far, in order.

use std::str::FromStr;

use seabattle_rules::{
    Alphabet, Answer, AnswerLineError, Contradiction, Fit, Observation, RuleTextError, Sea, Shot, Strike,
    is_word_gap, numbered_lines,
};
use thiserror::Error;

use crate::paper::{self, Speech};

/// A position that some layout fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub sea: Sea,
    /// The row letters of its first answer, which all the others must share.
    pub alphabet: Option<Alphabet>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum PositionFault {
    #[error("a position starts with its rules, such as: rules classic")]
    NoRules,
    #[error("a position has only one rules line")]
    SecondRules,
    #[error(transparent)]
    Rules(#[from] RuleTextError),
    #[error(transparent)]
    Answer(#[from] AnswerLineError),
    /// `example` is what could follow the word, in the position's own letters.
    #[error("more than one ship could have sunk there; add its length, such as: sunk {example}")]
    WhichLength { example: String },
    #[error("more than one ship could have sunk there; add its ends, such as: sunk {example}")]
    WhichEnds { example: String },
}

/// The first line that cannot be read or cannot be true.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("line {line}: {fault}")]
pub struct PositionError {
    /// Counted from 1.
    pub line: usize,
    pub fault: PositionFault,
}

/// What follows the word `rules`, if the line starts with it.
fn rule_text(line: &str) -> Option<&str> {
    let (word, rest) = line.split_once(is_word_gap).unwrap_or((line, ""));
    word.eq_ignore_ascii_case("rules").then(|| rest.trim_start_matches(is_word_gap))
}

impl Position {
    fn start(line: &str) -> Result<Self, PositionFault> {
        let rules = rule_text(line).ok_or(PositionFault::NoRules)?.parse()?;
        Ok(Self { sea: Sea::new(rules), alphabet: None })
    }

    /// A sonar's answer may come any number of times, and keeping them all would make a long position slow.
    fn is_old_news(&self, observation: Observation) -> bool {
        let Observation::Sonar { cell, echo } = observation else { return false };
        let square = self.sea.cover(Strike::Sonar(cell));
        if echo { self.sea.echoes().any(|known| known.is_subset(square)) } else { square.is_empty() }
    }

    fn hear(&mut self, line: &str, speech: &Speech) -> Result<(), PositionFault> {
        if rule_text(line).is_some() {
            return Err(PositionFault::SecondRules);
        }
        self.alphabet = self.alphabet.or_else(|| line.chars().find_map(|c| Alphabet::of(c, speech.alphabet)));
        let alphabet = self.alphabet.unwrap_or(Alphabet::Latin);
        match paper::readings(line, alphabet, speech, &self.sea)?[..] {
            [only] if self.is_old_news(only) => Ok(()),
            [only] => Ok(self.sea.observe(only).map_err(AnswerLineError::from)?),
            [Observation::Shot(Shot { answer: Answer::Sunk { wreck: Some(wreck), .. }, .. }), ..] => {
                Err(PositionFault::WhichEnds { example: alphabet.write_ship(wreck) })
            }
            [Observation::Shot(Shot { answer: Answer::Sunk { ship, .. }, .. }), ..] => {
                Err(PositionFault::WhichLength { example: self.sea.rules().lengths()[ship].to_string() })
            }
            _ => unreachable!("only a sinking can be read in more than one way"),
        }
    }

    pub fn read(text: &str, speech: &Speech) -> Result<Self, PositionError> {
        let mut lines = numbered_lines(text);
        let (line, text) = lines.next().unwrap_or((1, ""));
        let mut position = Self::start(text).map_err(|fault| PositionError { line, fault })?;
        let mut seas: Vec<(usize, Sea)> = Vec::new();
        let read = lines.try_for_each(|(line, text)| {
            let known = position.sea.observations().len();
            position.hear(text, speech).map_err(|fault| PositionError { line, fault })?;
            if position.sea.observations().len() > known {
                seas.push((line, position.sea.clone()));
            }
            Ok(())
        });
        // A search for a layout can be slow, so there is one for all the lines, and more only to find a false one.
        if let Some((_, earlier)) = seas.split_last()
            && position.sea.fit() == Fit::Impossible
        {
            let (line, _) = seas[earlier.partition_point(|(_, sea)| sea.fit() != Fit::Impossible)];
            return Err(PositionError { line, fault: AnswerLineError::from(Contradiction::NoLayout).into() });
        }
        read.map(|()| position)
    }
}

/// Knows only the words of the bot protocol.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::read(text, &Speech::new(Alphabet::Latin, str::to_owned))
    }
}
