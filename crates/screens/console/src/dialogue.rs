// SPDX-License-Identifier: MIT
//! Questions and answers: the commands that work everywhere, and asking again after a mistake.

use std::fmt::Display;
use std::io::{BufRead, Write};

use rand::seq::IteratorRandom;
use seabattle_os::{LineError, read_line};
use seabattle_rules::{Answer, Cell, CellSet, NotationError, Rules, Sea, SeededRng, seeded};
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

    /// Tells the shooter an answer. `is_last` marks the sinking that wins, and a salvo's answers name their `cell`.
    pub(crate) fn tell(&mut self, answer: Answer, is_last: bool, cell: Option<Cell>) -> Result<(), Stop> {
        let answer = match answer {
            Answer::Miss => t!(self.text, "console-miss"),
            Answer::Hit => t!(self.text, "console-hit"),
            Answer::Sunk { .. } if is_last => t!(self.text, "console-won"),
            Answer::Sunk { .. } => t!(self.text, "console-sunk"),
        };
        self.say(match cell {
            Some(cell) => t!(self.text, "console-salvo-answer", cell = cell, answer = answer),
            None => answer,
        })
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
                    self.say(self.text.say(Message::Joined("\n", Message::rule_sentences(rules).into())))?;
                    self.say(help)?;
                    self.say(t!(self.text, "console-help-leave"))?;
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

    /// Reads the cells of a volley at `sea`, of which `random` picks `due`. `None` if the player resigns.
    pub(crate) fn listen_for_cells(
        &mut self,
        sea: &Sea,
        own: Option<&Sea>,
        due: usize,
    ) -> Result<Option<Vec<Cell>>, Stop> {
        let (size, mut help) = (sea.rules().size(), t!(self.text, "console-help-fire"));
        if !self.is_bare {
            help = format!("{help} {}", t!(self.text, "console-help-ships"));
        }
        loop {
            let line = match self.listen(sea.rules(), &help)? {
                Typed::Coordinates(line) if is_one_of(&line, &t!(self.text, "console-words-ships")) => {
                    self.say(t!(self.text, "console-ships-left", ships = afloat(sea)))?;
                    own.map_or(Ok(()), |own| {
                        self.say(t!(self.text, "console-own-ships", ships = afloat(own)))
                    })?;
                    continue;
                }
                Typed::Resign => return Ok(None),
                Typed::Random => {
                    let cells = sea.untried().iter().sample(&mut self.rng, due);
                    self.say(cells.iter().map(|&cell| self.text.say(cell)).collect::<Vec<_>>().join(" "))?;
                    return Ok(Some(cells));
                }
                Typed::Undo => String::new(),
                Typed::Coordinates(line) => line,
            };
            match self.text.lang().alphabet().read_cells(&line, size) {
                Ok(cells) if cells.len() == due => {
                    return Ok(Some(cells.into_iter().map(|cell| self.text.renamed(cell)).collect()));
                }
                Ok(_) => self.complain(t!(self.text, "error-shot-count", count = due))?,
                Err(error) => self.complain(notation_error(error, size, &self.text))?,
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

/// Says which of rows and columns have the letters, as the board does.
pub(crate) fn notation_error(error: NotationError, size: u8, text: &Text) -> Message {
    let (first, last) = (Message::Row(0), Message::Row(size - 1));
    match (error, text.has_column_letters()) {
        (NotationError::NotACell, true) => message!("console-not-a-cell"),
        (NotationError::OffTheSea, true) => {
            message!("console-no-such-cell", first = first, last = last, size = size)
        }
        _ => Message::notation_error(error, size),
    }
}

fn afloat(sea: &Sea) -> Message {
    let ships = sea.rules().lengths().iter().enumerate().filter(|&(ship, _)| sea.is_afloat(ship));
    let named =
        |(ship, &length)| message!("console-ship", ship = Message::ship(sea.rules(), ship), length = length);
    Message::Joined(", ", ships.map(named).collect())
}

fn is_one_of(line: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == line.to_lowercase())
}
