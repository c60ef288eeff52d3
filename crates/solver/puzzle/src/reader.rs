// SPDX-License-Identifier: MIT
//! Puzzles as text: a `rules` line, the counts of the rows and of the columns, and the givens.

use seabattle_rules::{
    Alphabet, Direction, Notation, NotationError, RuleTextError, is_word_gap, numbered_lines,
};
use thiserror::Error;

use crate::line::Line;
use crate::puzzle::{Given, NotApart, Puzzle};

/// The most that a file of puzzles may hold.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

/// For the rows, and then the columns.
const COUNT_WORDS: [[&str; 2]; 2] = [["rows", "строки"], ["columns", "столбцы"]];
/// In the order of [`Given::ALL`].
const RUSSIAN_GIVENS: [&str; 7] = ["вода", "катер", "верх", "низ", "лево", "право", "середина"];

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("the text is larger than 1 MB")]
    TooLarge,
    #[error("the line is not UTF-8 text")]
    NotUtf8,
    #[error("a puzzle starts with its rules, such as: rules russian")]
    NoRules,
    #[error(transparent)]
    Rules(#[from] RuleTextError),
    #[error(transparent)]
    NotApart(#[from] NotApart),
    #[error("this puzzle has no {} line", word(*.0))]
    NoCounts(Direction),
    #[error("this puzzle already has a {} line; a new puzzle starts with a rules line", word(*.0))]
    SecondCounts(Direction),
    #[error("the sea has {expected} {}, but the number of counts is {found}", word(*.direction))]
    CountsOfOtherSea { direction: Direction, expected: usize, found: usize },
    /// `place` is counted from 1.
    #[error("count {place} must be a whole number from 0 to {most}")]
    NotACount { place: usize, most: usize },
    #[error("a line is rules, rows, columns, or a cell and what it holds, such as: A4 left")]
    UnknownLine,
    #[error(transparent)]
    Cell(NotationError),
    #[error("after the cell comes water, boat, top, bottom, left, right or middle")]
    NotAGiven,
    #[error("the cell was already given as something else")]
    GivenTwice,
}

/// The first line that cannot be read.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("line {line}: {fault}")]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    pub fault: Fault,
}

const fn word(direction: Direction) -> &'static str {
    COUNT_WORDS[direction as usize][0]
}

/// Every puzzle in a text. There is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Puzzle>, ReadError> {
    let fault_at =
        |offset: usize, fault| ReadError { line: bytes[..offset].split(|&it| it == b'\n').count(), fault };
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(fault_at(MAX_TEXT_BYTES, Fault::TooLarge));
    }
    let text = str::from_utf8(bytes).map_err(|error| fault_at(error.valid_up_to(), Fault::NotUtf8))?;
    let (mut puzzles, mut draft) = (Vec::new(), None::<Draft>);
    for (line, text) in numbered_lines(text) {
        let (first, rest) = text.split_once(is_word_gap).unwrap_or((text, ""));
        let first = first.trim_end_matches(':').to_lowercase();
        let here = |fault| ReadError { line, fault };
        if first == "rules" {
            puzzles.extend(draft.take().map(Draft::finish).transpose()?);
            draft = Some(Draft::start(line, rest.trim_start_matches(is_word_gap)).map_err(here)?);
            continue;
        }
        let draft = draft.as_mut().ok_or(here(Fault::NoRules))?;
        match Direction::BOTH.into_iter().find(|&way| COUNT_WORDS[way as usize].contains(&first.as_str())) {
            Some(direction) => draft.read_counts(direction, rest),
            None => draft.read_given(text),
        }
        .map_err(here)?;
    }
    puzzles.push(draft.ok_or(ReadError { line: 1, fault: Fault::NoRules })?.finish()?);
    Ok(puzzles)
}

struct Draft {
    first_line: usize,
    puzzle: Puzzle,
    has_counts: [bool; 2],
    /// The row letters of the first given, which the others must share.
    alphabet: Option<Alphabet>,
}

impl Draft {
    fn start(first_line: usize, rules: &str) -> Result<Self, Fault> {
        Ok(Self {
            first_line,
            puzzle: Puzzle::blank(rules.parse()?)?,
            has_counts: [false; 2],
            alphabet: None,
        })
    }

    fn read_counts(&mut self, direction: Direction, text: &str) -> Result<(), Fault> {
        if std::mem::replace(&mut self.has_counts[direction as usize], true) {
            return Err(Fault::SecondCounts(direction));
        }
        let lines = |direction| Line::all(self.puzzle.rules().size(), direction).count();
        let (expected, most) = (lines(direction), lines(direction.turned()));
        let words: Vec<&str> = text.split(is_word_gap).filter(|word| !word.is_empty()).collect();
        if words.len() != expected {
            return Err(Fault::CountsOfOtherSea { direction, expected, found: words.len() });
        }
        for (index, word) in words.into_iter().enumerate() {
            let count = word.parse().ok().filter(|&count| usize::from(count) <= most);
            self.puzzle.counts[direction as usize][index] =
                count.ok_or(Fault::NotACount { place: index + 1, most })?;
        }
        Ok(())
    }

    fn read_given(&mut self, text: &str) -> Result<(), Fault> {
        self.alphabet = self.alphabet.or_else(|| text.chars().find_map(|c| Alphabet::of(c, Alphabet::Latin)));
        let notation = Notation::Typed(self.alphabet.unwrap_or(Alphabet::Latin));
        let (cell, rest) = notation.read_leading_cell(text, self.puzzle.rules().size()).map_err(|error| {
            if error == NotationError::NotACell { Fault::UnknownLine } else { Fault::Cell(error) }
        })?;
        let word = rest.trim_start_matches(|c| is_word_gap(c) || c == ':').to_lowercase();
        let mut names = Given::ALL.into_iter().zip(RUSSIAN_GIVENS);
        let (given, _) = names
            .find(|(given, russian)| word == given.name() || word == *russian)
            .ok_or(Fault::NotAGiven)?;
        if self.puzzle.given(cell).is_some_and(|earlier| earlier != given) {
            return Err(Fault::GivenTwice);
        }
        self.puzzle.give(cell, given);
        Ok(())
    }

    fn finish(self) -> Result<Puzzle, ReadError> {
        match Direction::BOTH.into_iter().find(|&direction| !self.has_counts[direction as usize]) {
            Some(direction) => Err(ReadError { line: self.first_line, fault: Fault::NoCounts(direction) }),
            None => Ok(self.puzzle),
        }
    }
}
