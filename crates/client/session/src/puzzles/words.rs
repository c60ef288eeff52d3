// SPDX-License-Identifier: MIT
//! Puzzles in words.

use seabattle_puzzle::{Fault, Grade, Line, Puzzle, ReadError};
use seabattle_rules::{Direction, NotationError, RuleTextError, Size};
use seabattle_text::{Message, message};

use super::order::{FIRST, Order};
use super::progress::{Attempt, Score};

pub fn grade_name(grade: Grade) -> Message {
    Message::named(format!("puzzle-grade-{grade}"))
}

pub fn about_grade(grade: Grade) -> Message {
    Message::named(format!("puzzle-about-{grade}"))
}

pub fn size_name(size: Size) -> Message {
    format!("{}×{}", size.columns, size.rows).into()
}

pub fn kind_name(size: Size, grade: Option<Grade>) -> Message {
    Message::Joined(" · ", [size_name(size)].into_iter().chain(grade.map(grade_name)).collect())
}

/// It is named by its ends, which is right whichever side the letters are on.
pub(super) fn in_line(line: Line, size: Size) -> Message {
    let cells = line.cells(size);
    let (first, last) = (cells.first().unwrap_or_default(), cells.iter().last().unwrap_or_default());
    match line.direction {
        Direction::Across => message!("puzzle-in-row", first = first, last = last),
        Direction::Down => message!("puzzle-in-column", first = first, last = last),
    }
}

pub(super) fn clock(millis: u64) -> Message {
    match (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}").into(),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}").into(),
    }
}

impl Attempt {
    pub fn title(&self) -> Message {
        match (self.day, Puzzle::from_code(&self.code)) {
            _ if self.code == FIRST => message!("puzzle-first"),
            (Some(day), _) => message!("puzzle-of-date", date = day.to_string()),
            (None, Ok(puzzle)) => kind_name(puzzle.rules().size(), self.grade),
            (None, Err(_)) => message!("progress-damaged"),
        }
    }

    /// How far it has got.
    pub fn state(&self) -> Message {
        if self.solved {
            return message!("puzzle-solved-in", time = clock(self.millis));
        }
        message!("puzzle-marked", count = self.marks.known().cells().len())
    }
}

impl Score {
    pub fn words(self) -> Message {
        let count = message!("puzzle-score", count = self.solved);
        let best = self.best_millis.map(|millis| message!("puzzle-best", time = clock(millis)));
        Message::Joined(" ", [count].into_iter().chain(best).collect())
    }
}

impl Order {
    /// For the first puzzle of a file.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Message> {
        let puzzles = seabattle_puzzle::read(bytes).map_err(|ReadError { line, fault }| {
            message!("puzzle-file-line", line = line, cause = cause(fault))
        })?;
        Ok(Self::Link(puzzles.first().map(Puzzle::code).unwrap_or_default()))
    }
}

fn cause(fault: Fault) -> Message {
    let word = |direction| if direction == Direction::Across { "rows" } else { "columns" };
    match fault {
        Fault::TooLarge => message!("puzzle-file-too-large"),
        Fault::NotUtf8 => message!("puzzle-file-not-utf8"),
        Fault::Rules(RuleTextError::Unplayable(error)) => error.into(),
        Fault::NoRules | Fault::Rules(_) => message!("puzzle-file-no-rules"),
        Fault::NotApart(_) => message!("puzzle-file-not-apart"),
        Fault::NoCounts(direction) | Fault::SecondCounts(direction) => {
            message!("puzzle-file-one-line", word = word(direction))
        }
        Fault::CountsOfOtherSea { expected, found, .. } => {
            message!("puzzle-file-counts", expected = expected, found = found)
        }
        Fault::NotACount { place, most } => message!("puzzle-file-not-a-count", place = place, most = most),
        Fault::Cell(NotationError::OtherAlphabet) => message!("puzzle-file-other-alphabet"),
        Fault::Cell(_) => message!("puzzle-file-off-the-sea"),
        Fault::UnknownLine | Fault::NotAGiven => message!("puzzle-file-not-a-given"),
        Fault::GivenTwice => message!("puzzle-file-given-twice"),
    }
}
