// SPDX-License-Identifier: MIT
//! A built-in level or an outside program, behind one set of questions.

use std::str::FromStr;
use std::time::{Duration, Instant};
use std::{fmt, io};

use cpu_time::ThreadTime;
use seabattle_protocol::{Computer, Level, Order};
use seabattle_rules::{Notation, NotationError, Rules, Sea, Ship, Weapon};

use crate::forfeit::Forfeit;
use crate::program::{Program, after, quoted};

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

fn read_order(reply: &str, rules: &Rules) -> Result<Order, Forfeit> {
    let word = reply.split(char::is_whitespace).next().unwrap_or_default().to_ascii_lowercase();
    if Weapon::named(&word).is_some() {
        return reply
            .parse()
            .map(Order::Strike)
            .map_err(|cause| Forfeit::StrikeText { cause, reply: quoted(reply) });
    }
    let cells = after("fire", reply, "go")?;
    Notation::Protocol.read_cells(&cells, rules.size()).map(Order::Fire).map_err(unreadable(&cells))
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

    /// The move, not yet checked, and the time taken: processor time for a level, so that a busy machine
    /// does not change it, and time on the clock for a program.
    pub(crate) fn decide(&mut self, sea: &Sea, count: usize) -> Result<(Order, Duration), Forfeit> {
        match self {
            Self::Computer(computer) => {
                let start = ThreadTime::now();
                Ok((seabattle_bot::decide(*computer, sea, count), start.elapsed()))
            }
            Self::Program(program) => {
                let start = Instant::now();
                let reply = program.reply_to("go", &count.to_string())?;
                Ok((read_order(&reply, sea.rules())?, start.elapsed()))
            }
            Self::Dropped(forfeit) => Err(forfeit.clone()),
        }
    }

    /// Tells a program what has been observed of a sea, beyond the first `heard` observations.
    pub(crate) fn hear(&mut self, sea: &Sea, heard: usize) {
        if let Self::Program(program) = self {
            let lines = sea.observations()[heard..].iter().filter_map(|it| it.answer_line(sea.rules()));
            lines.for_each(|line| program.tell(line));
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
