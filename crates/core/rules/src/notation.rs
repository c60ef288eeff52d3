// SPDX-License-Identifier: MIT
//! Coordinates as people type and read them: a row letter, then a column number from 1.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::named_values::as_text;
use crate::{Cell, MAX_SIZE, Ship, Size};

/// The letters that name the rows.
///
/// ```
/// # use seabattle_rules::*;
/// let ship = Alphabet::Russian.read_ship("в1-в3", 10)?;
/// assert_eq!(Alphabet::Latin.write_ship(ship), "C1-C3");
/// assert_eq!(Alphabet::Latin.read_cell("G1", 6), Err(NotationError::OffTheSea));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Latin,
    Russian,
    Ukrainian,
}

/// Who wrote a cell, which decides how freely it may be spelled.
///
/// ```
/// # use seabattle_rules::*;
/// assert_eq!(Notation::Typed(Alphabet::Latin).read_cell("5b", 10), "B5".parse());
/// assert_eq!(Notation::Protocol.read_cell("5b", 10), Err(NotationError::NotACell));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A program: a Latin letter and then a number, which every release can read.
    Protocol,
    /// A person: also `б-5` and `5б`.
    Typed(Alphabet),
}

/// Why a text names no cell or ship. See [`Alphabet`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum NotationError {
    #[error("a cell is a row letter and a column number, such as B4")]
    NotACell,
    #[error("the row letter is from another alphabet")]
    OtherAlphabet,
    #[error("the cell is outside the sea")]
    OffTheSea,
    #[error("one cell was expected")]
    NotOneCell,
    #[error("a ship is given by its two ends")]
    NotTwoEnds,
    #[error("a ship's ends must share a row or a column")]
    Bent,
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—')
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_dash(c) || matches!(c, ',' | ';' | '\u{feff}')
}

impl Alphabet {
    pub const fn letters(self) -> [char; MAX_SIZE as usize] {
        match self {
            Self::Latin => ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O'],
            Self::Ukrainian => ['А', 'Б', 'В', 'Г', 'Д', 'Е', 'Є', 'Ж', 'З', 'И', 'І', 'К', 'Л', 'М', 'Н'],
            Self::Russian => ['А', 'Б', 'В', 'Г', 'Д', 'Е', 'Ж', 'З', 'И', 'К', 'Л', 'М', 'Н', 'О', 'П'],
        }
    }

    /// Whether a letter is of its script, whether or not it names a row.
    pub const fn has(self, letter: char) -> bool {
        match self {
            Self::Latin => letter.is_ascii_alphabetic(),
            Self::Russian | Self::Ukrainian => matches!(letter, 'Ѐ'..='ӿ'),
        }
    }

    /// The alphabet that a letter suggests. Cyrillic ones name different rows, so one must be `preferred`.
    pub fn of(letter: char, preferred: Self) -> Option<Self> {
        [preferred, Self::Latin, Self::Russian].into_iter().find(|alphabet| alphabet.has(letter))
    }

    fn row_letter(self, cell: Cell) -> char {
        self.letters()[usize::from(cell.row())]
    }

    pub fn write_cell(self, cell: Cell) -> String {
        format!("{}{}", self.row_letter(cell), cell.column() + 1)
    }

    pub fn write_ship(self, ship: Ship) -> String {
        match ship.length() {
            1 => self.write_cell(ship.head()),
            _ => format!("{}-{}", self.write_cell(ship.head()), self.write_cell(ship.tail())),
        }
    }

    /// Reads one or more typed cells of a sea of this size.
    ///
    /// ```
    /// # use seabattle_rules::{Alphabet, NotationError};
    /// let cells = Alphabet::Russian.read_cells("в 3, К10", 10)?;
    /// assert_eq!(cells, ["C3".parse()?, "J10".parse()?]);
    /// // Latin B looks like Cyrillic В but names another row, so it is never guessed at.
    /// assert_eq!(Alphabet::Russian.read_cells("B3", 10), Err(NotationError::OtherAlphabet));
    /// # Ok::<(), NotationError>(())
    /// ```
    pub fn read_cells(self, text: &str, size: impl Into<Size>) -> Result<Vec<Cell>, NotationError> {
        Notation::Typed(self).read_cells(text, size)
    }

    pub fn read_cell(self, text: &str, size: impl Into<Size>) -> Result<Cell, NotationError> {
        Notation::Typed(self).read_cell(text, size)
    }

    /// Reads a ship's two ends, or the only cell of a one-cell ship.
    pub fn read_ship(self, text: &str, size: impl Into<Size>) -> Result<Ship, NotationError> {
        Notation::Typed(self).read_ship(text, size)
    }

    fn locate(self, letter: char, digits: &str) -> Option<Cell> {
        // Unicode's tables of case would weigh on the browser's download.
        let small = |capital| u32::from(capital) + if matches!(capital, 'Є' | 'І') { 80 } else { 32 };
        let row =
            self.letters().into_iter().position(|own| letter == own || u32::from(letter) == small(own))?;
        Cell::new(row as u8, digits.parse::<u8>().ok()?.checked_sub(1)?)
    }
}

impl Notation {
    pub fn read_cells(self, text: &str, size: impl Into<Size>) -> Result<Vec<Cell>, NotationError> {
        let (mut cells, size) = (Vec::new(), size.into());
        let mut rest = text.trim_matches(is_separator);
        loop {
            let (cell, after) = self.read_leading_cell(rest, size)?;
            cells.push(cell);
            rest = after.trim_start_matches(is_separator);
            if rest.is_empty() {
                return Ok(cells);
            }
        }
    }

    pub fn read_cell(self, text: &str, size: impl Into<Size>) -> Result<Cell, NotationError> {
        match self.read_cells(text, size)?[..] {
            [cell] => Ok(cell),
            _ => Err(NotationError::NotOneCell),
        }
    }

    pub fn read_ship(self, text: &str, size: impl Into<Size>) -> Result<Ship, NotationError> {
        let (one, other) = match self.read_cells(text, size)?[..] {
            [cell] => (cell, cell),
            [one, other] => (one, other),
            _ => return Err(NotationError::NotTwoEnds),
        };
        Ship::between(one, other).ok_or(NotationError::Bent)
    }

    /// Reads the cell that `text` starts with, and returns what follows it.
    pub fn read_leading_cell(self, text: &str, size: impl Into<Size>) -> Result<(Cell, &str), NotationError> {
        let (alphabet, is_typed) = match self {
            Self::Protocol => (Alphabet::Latin, false),
            Self::Typed(alphabet) => (alphabet, true),
        };
        let is_gap = |c: char| c.is_whitespace() || (is_typed && is_dash(c));
        let letter_first = || {
            let (letter, rest) = split_letter(text)?;
            split_digits(rest.trim_start_matches(is_gap)).map(|(digits, rest)| (letter, digits, rest))
        };
        let number_first = || {
            let (digits, rest) = split_digits(text)?;
            let (letter, rest) = split_letter(rest.trim_start_matches(is_gap))?;
            // In `5 hit`, the letter starts a word.
            split_letter(rest).is_none().then_some((letter, digits, rest))
        };
        let parts = if is_typed { letter_first().or_else(number_first) } else { letter_first() };
        let (letter, digits, rest) = parts.ok_or(NotationError::NotACell)?;
        if !alphabet.has(letter) {
            return Err(NotationError::OtherAlphabet);
        }
        let cell = alphabet.locate(letter, digits).filter(|cell| cell.is_within(size.into()));
        Ok((cell.ok_or(NotationError::OffTheSea)?, rest))
    }
}

fn split_letter(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    chars
        .next()
        .filter(|&letter| Alphabet::of(letter, Alphabet::Latin).is_some())
        .map(|letter| (letter, chars.as_str()))
}

fn split_digits(text: &str) -> Option<(&str, &str)> {
    let count = text.bytes().take_while(u8::is_ascii_digit).count();
    (count > 0).then(|| text.split_at(count))
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Alphabet::Latin.row_letter(*self), self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Notation::Protocol.read_cell(text, MAX_SIZE)
    }
}

as_text!(Cell);

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Alphabet::Latin.write_ship(*self))
    }
}

impl fmt::Debug for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Ship {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Notation::Protocol.read_ship(text, MAX_SIZE)
    }
}

as_text!(Ship);
