// SPDX-License-Identifier: MIT
//! A built-in level or an outside program, behind one set of questions.

use std::str::FromStr;
use std::time::{Duration, Instant};
use std::{fmt, io};

use cpu_time::ThreadTime;
use seabattle_protocol::{Computer, Level};
use seabattle_rules::{Cell, Notation, NotationError, Rules, Sea, Ship, Shot};

use crate::forfeit::Forfeit;
use crate::program::{Program, quoted};

/// Who plays: the name of a level, or a command line as a shell would split it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Level(Level),
    Program { program: String, arguments: Vec<String> },
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(level) = text.parse() {
            return Ok(Self::Level(level));
        }
        // On Windows a backslash parts folders, and must not be read as an escape.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let mut words = shlex::split(&text).ok_or("the command has an unclosed quote")?.into_iter();
        Ok(Self::Program { program: words.next().ok_or("the command is empty")?, arguments: words.collect() })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Program { program, arguments } => {
                f.write_str(program)?;
                arguments.iter().try_for_each(|argument| write!(f, " {argument}"))
            }
        }
    }
}

pub(crate) enum Player {
    Computer(Computer),
    Program(Box<Program>),
    /// A program that is no longer run, and forfeits every game for this reason.
    Dropped(Forfeit),
}

fn unreadable(reply: &str) -> impl Fn(NotationError) -> Forfeit {
    move |cause| Forfeit::Notation { cause, reply: quoted(reply) }
}

impl Player {
    pub(crate) fn enter(entrant: &Entrant, patience: Duration) -> io::Result<Self> {
        Ok(match entrant {
            &Entrant::Level(level) => Self::Computer(Computer { level, seed: 0 }),
            Entrant::Program { program, arguments } => {
                Self::Program(Program::start(program, arguments, patience)?.into())
            }
        })
    }

    pub(crate) fn begin(&mut self, rules: &Rules, seed: u64) -> Result<(), Forfeit> {
        match self {
            Self::Computer(computer) => computer.seed = seed,
            Self::Dropped(forfeit) => return Err(forfeit.clone()),
            Self::Program(program) => {
                program.revive()?;
                program.ask("rules", &rules.to_string(), "ok")?;
                program.ask("new", &seed.to_string(), "ok")?;
            }
        }
        Ok(())
    }

    /// The ships, not yet checked.
    pub(crate) fn place(&mut self, rules: &Rules) -> Result<Vec<Ship>, Forfeit> {
        match self {
            Self::Computer(computer) => Ok(seabattle_bot::place(*computer, rules).ships().to_vec()),
            Self::Dropped(forfeit) => Err(forfeit.clone()),
            Self::Program(program) => {
                let reply = program.ask("place", "", "fleet")?;
                let ships = reply
                    .split_whitespace()
                    .map(|ship| Notation::Protocol.read_ship(ship, rules.size()).map_err(unreadable(ship)));
                ships.collect()
            }
        }
    }

    /// The cells, not yet checked, and the time taken: processor time for a level, so that a busy machine
    /// does not change it, and time on the clock for a program.
    pub(crate) fn fire(&mut self, sea: &Sea, count: usize) -> Result<(Vec<Cell>, Duration), Forfeit> {
        match self {
            Self::Computer(computer) => {
                let start = ThreadTime::now();
                Ok((seabattle_bot::fire(*computer, sea, count), start.elapsed()))
            }
            Self::Program(program) => {
                let start = Instant::now();
                let reply = program.ask("go", &count.to_string(), "fire")?;
                let cells = Notation::Protocol.read_cells(&reply, sea.rules().size());
                Ok((cells.map_err(unreadable(&reply))?, start.elapsed()))
            }
            Self::Dropped(forfeit) => Err(forfeit.clone()),
        }
    }

    pub(crate) fn hear(&mut self, shot: Shot, rules: &Rules) {
        if let Self::Program(program) = self {
            program.tell(shot.answer_line(rules));
        }
    }

    /// What was said since the last call. Only a program says anything.
    pub(crate) fn take_transcript(&mut self) -> String {
        if let Self::Program(program) = self {
            std::mem::take(&mut program.transcript)
        } else {
            String::new()
        }
    }

    /// After a forfeit a program is in no known state, so its next game gets a fresh process.
    pub(crate) fn dismiss(&mut self) {
        if let Self::Program(program) = self {
            program.stop();
        }
    }
}
