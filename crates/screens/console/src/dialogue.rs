// SPDX-License-Identifier: MIT
//! Questions and answers: the commands that work everywhere, and asking again after a mistake.

use std::fmt::Display;
use std::io::{BufRead, Write};

use seabattle_os::{LineError, read_line};
use seabattle_rules::{Answer, Cell, CellSet, NotationError, Rules, Sea, SeededRng, Size, Weapon, seeded};
use seabattle_text::{Message, Text, message, t};

use crate::{Stop, board};

/// Moves the cursor home, then erases the screen and the scrollback.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

/// What a player typed at a question.
pub(crate) enum Typed {
    Coordinates(String),
    Random,
    Undo,
    Resign,
}

/// The two ends of the conversation with the players.
pub struct Dialogue<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    is_terminal: bool,
    /// Says only what the fixed dialogue says: no sunk ship's name, and no fleets at the end.
    pub is_bare: bool,
    pub(crate) text: Text,
    pub(crate) rng: SeededRng,
}

impl<'a> Dialogue<'a> {
    /// `seed` feeds the `random` command. A hand-off wipes the screen only if the output `is_terminal`.
    pub fn new(
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
        is_terminal: bool,
        text: Text,
        seed: u64,
    ) -> Self {
        Self { input, output, is_terminal, is_bare: false, text, rng: seeded(seed) }
    }

    pub(crate) fn say(&mut self, line: impl Display) -> Result<(), Stop> {
        Ok(writeln!(self.output, "{line}")?)
    }

    /// Says a line after an empty one.
    pub(crate) fn say_apart(&mut self, line: impl Display) -> Result<(), Stop> {
        self.say(format_args!("\n{line}"))
    }

    pub(crate) fn board(&self, sea: &Sea, ships: CellSet) -> String {
        board::draw(sea, ships, &self.text)
    }

    pub(crate) fn complain(&mut self, cause: impl Into<Message>) -> Result<(), Stop> {
        self.say(t!(self.text, "console-error", cause = cause.into()))
    }

    /// Reads exactly one line, whatever it holds.
    pub(crate) fn hand_off(&mut self) -> Result<(), Stop> {
        self.say(t!(self.text, "console-hand-off"))?;
        let _any_line = self.read()?;
        if self.is_terminal {
            self.output.write_all(WIPE.as_bytes())?;
        }
        Ok(())
    }

    /// Reads until a line is something that the question's owner must handle. `help` explains that question.
    pub(crate) fn listen(&mut self, rules: &Rules, help: &str) -> Result<Typed, Stop> {
        loop {
            match self.read()? {
                Err(LineError::TooLong) => self.complain(t!(self.text, "console-line-too-long"))?,
                Err(LineError::NotUtf8) => self.complain(t!(self.text, "console-not-utf8"))?,
                Ok(line) if is_one_of(&line, &t!(self.text, "console-words-help")) => {
                    self.say(self.text.say(Message::Joined("\n", Message::rule_sentences(rules))))?;
                    self.say(help)?;
                    self.say(t!(self.text, "console-help-leave"))?;
                    if rules.weapons()[Weapon::Sonar] > 0 {
                        self.say(t!(self.text, "console-help-echo"))?;
                    }
                }
                Ok(line) if is_one_of(&line, &t!(self.text, "console-words-random")) => {
                    return Ok(Typed::Random);
                }
                Ok(line) if is_one_of(&line, &t!(self.text, "console-words-undo")) => return Ok(Typed::Undo),
                Ok(line) if is_one_of(&line, &t!(self.text, "console-words-resign")) => {
                    return Ok(Typed::Resign);
                }
                Ok(line) => return Ok(Typed::Coordinates(line)),
            }
        }
    }

    fn read(&mut self) -> Result<Result<String, LineError>, Stop> {
        self.output.flush()?;
        match read_line(self.input)?.ok_or(Stop::Left)? {
            Ok(line) if is_one_of(&line, &t!(self.text, "console-words-quit")) => Err(Stop::Left),
            line => Ok(line),
        }
    }
}

/// The answer that a cell already fired at is given again.
pub(crate) fn answer_again(sea: &Sea, cell: Cell) -> Option<Answer> {
    let answer = if sea.hits().contains(cell) { Answer::Hit } else { Answer::Miss };
    (sea.rules().allows_repeats() && sea.fired().contains(cell)).then_some(answer)
}

/// Says which of rows and columns have the letters, as the board does. `size` has them on its rows.
pub(crate) fn notation_error(error: NotationError, size: Size, text: &Text) -> Message {
    let (first, last) = (Message::Row(0), Message::Row(size.rows - 1));
    match (error, text.has_column_letters()) {
        (NotationError::NotACell, true) => message!("console-not-a-cell"),
        (NotationError::OffTheSea, true) => {
            message!("console-no-such-cell", first = first, last = last, size = size.columns)
        }
        _ => Message::notation_error(error, size),
    }
}

pub(crate) fn is_one_of(line: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == line.to_lowercase())
}
