// SPDX-License-Identifier: MIT
//! A puzzle as one short word, for a link: `puzzle1-FLEET-ROWS-COLUMNS-GIVENS-end`.
//!
//! Every number is one hexadecimal digit, and a given is its row, its column and its index in [`Given::ALL`]. The last
//! word shows that the link was not cut short.

use seabattle_rules::{Cell, Direction, FleetSetting, Preset, Rules, Settings, Size};
use thiserror::Error;

use crate::line::Line;
use crate::puzzle::{Given, Puzzle};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum CodeError {
    #[error("the link holds no puzzle")]
    Foreign,
    #[error("the link was made by a newer version")]
    Newer,
    #[error("the link is cut short or damaged")]
    Damaged,
}

fn write_digits(numbers: impl Iterator<Item = u8>) -> String {
    numbers.filter_map(|number| char::from_digit(number.into(), 16)).collect()
}

fn read_digits(word: &str) -> Option<Vec<u8>> {
    word.chars().map(|digit| digit.to_digit(16).map(|number| number as u8)).collect()
}

impl Puzzle {
    /// It leaves out the settings that matter only in a duel.
    pub fn code(&self) -> String {
        let fleet = write_digits(self.rules().lengths().iter().copied());
        let counts = |way| write_digits(Line::all(self.rules().size(), way).map(|line| self.count(line)));
        let [rows, columns] = Direction::BOTH.map(counts);
        let digits = |&(cell, given): &(Cell, Given)| {
            [cell.row(), cell.column(), Given::ALL.iter().take_while(|&&it| it != given).count() as u8]
        };
        let givens = write_digits(self.givens().iter().flat_map(digits));
        format!("puzzle{VERSION}-{fleet}-{rows}-{columns}-{givens}-end")
    }

    /// Reads a code, or a link that ends in one after its `#`.
    pub fn from_code(link: &str) -> Result<Self, CodeError> {
        let code = link.rsplit('#').next().unwrap_or(link).trim().to_ascii_lowercase();
        let code = code.strip_prefix("puzzle").ok_or(CodeError::Foreign)?;
        // A full stop or a bracket from the sentence round a link is often copied with it.
        let words: Vec<&str> = code.trim_end_matches(|c: char| !c.is_alphanumeric()).split('-').collect();
        match (words[0].parse(), &words[1..]) {
            (Ok(VERSION), &[fleet, rows, columns, givens, "end"]) => {
                Self::from_words(fleet, [rows, columns], givens).ok_or(CodeError::Damaged)
            }
            (Ok(version), _) if version > VERSION => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }

    fn from_words(fleet: &str, counts: [&str; 2], givens: &str) -> Option<Self> {
        let [rows, columns] = counts.map(|word| u8::try_from(word.len()).unwrap_or(0));
        let (size, fleet) = (Size { columns, rows }, FleetSetting::Lengths(read_digits(fleet)?));
        let mut puzzle =
            Self::blank(Rules::try_from(Settings { size, fleet, ..Preset::Russian.settings() }).ok()?)
                .ok()?;
        for ((own, word), most) in puzzle.counts.iter_mut().zip(counts).zip([columns, rows]) {
            for (own, count) in own.iter_mut().zip(read_digits(word)?) {
                *own = (count <= most).then_some(count.into())?;
            }
        }
        let givens = read_digits(givens)?;
        let (givens, []) = givens.as_chunks() else { return None };
        for &[row, column, kind] in givens {
            let cell = Cell::new(row, column).filter(|cell| cell.is_within(size))?;
            puzzle.give(cell, *Given::ALL.get(usize::from(kind))?);
        }
        Some(puzzle)
    }
}
