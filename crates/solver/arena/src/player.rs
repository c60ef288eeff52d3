// SPDX-License-Identifier: MIT
//! A built-in level or an outside program, behind one set of questions.

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{io, vec};

use cpu_time::ThreadTime;
use seabattle_protocol::{Computer, Order};
use seabattle_rules::{Notation, NotationError, Rules, Sea, Ship, Weapon};

use crate::entrant::Entrant;
use crate::forfeit::Forfeit;
use crate::program::{Program, after, quoted};

pub(crate) enum Player {
    Computer(Computer),
    Program(Box<Program>),
    /// A program that is no longer run, and forfeits every game for this reason.
    Dropped(Forfeit),
    /// The moves that a player has already made against this very fleet. They end with its sinking, or a forfeit.
    Rehearsed(vec::IntoIter<Result<Order, Forfeit>>),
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
    /// `errors` takes a program's standard error.
    pub(crate) fn enter(entrant: &Entrant, patience: Duration, errors: Stdio) -> io::Result<Self> {
        Ok(match entrant {
            &Entrant::Level(level) => Self::Computer(Computer { level, seed: 0 }),
            Entrant::Program(launch) => {
                Self::Program(Program::start(launch.command(errors), patience)?.into())
            }
        })
    }

    pub(crate) fn begin(&mut self, rules: &Rules, seed: u64) -> Result<(), Forfeit> {
        match self {
            Self::Computer(computer) => computer.seed = seed,
            Self::Dropped(forfeit) => return Err(forfeit.clone()),
            Self::Rehearsed(_) => {}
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
            Self::Rehearsed(_) => unreachable!("a game is rehearsed only on given fleets"),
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
            Self::Rehearsed(moves) => {
                Ok((moves.next().expect("a game asks for no move beyond the last")?, Duration::ZERO))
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
