// SPDX-License-Identifier: MIT
//! Getting a puzzle that is fit to play, which may take too long for a screen's own thread.

use seabattle_puzzle::{CodeError, Grade, Puzzle, generate, reason, solve_within};
use seabattle_rules::{Date, Ship};
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

/// The sides of the seas on offer.
pub const SIDES: [u8; 4] = [6, 8, 10, 12];
const FLEETS: [&str; 4] =
    ["3,2,2,1,1,1", "4,3,3,2,2,2,1,1,1", "4,3,3,2,2,2,1,1,1,1", "5,4,4,3,3,3,2,2,2,2,1,1,1,1,1"];
/// Small enough to be led through, and it calls for every easy step but the middle's.
pub(super) const FIRST: &str = "puzzle1-3211-40210-21103-004-end";
/// About a second of a desktop's time.
const MOST_STEPS: u64 = 3_000_000;

/// It can be sent to another thread or a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// The puzzle that explains itself.
    First,
    New {
        side: u8,
        grade: Grade,
        seed: u64,
    },
    Daily(Date),
    /// A link or a code.
    Link(String),
}

/// A puzzle with just one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checked {
    pub code: String,
    pub ships: Vec<Ship>,
    /// `None` if reasoning alone does not solve it.
    pub grade: Option<Grade>,
    pub day: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Foreign,
    Newer,
    Damaged,
    NoSolution,
    ManySolutions,
    TooHard,
    OutOfReach,
}

impl Order {
    pub fn run(&self) -> Result<Checked, Refusal> {
        let (puzzle, day) = match *self {
            Self::First => (Puzzle::from_code(FIRST)?, None),
            Self::New { side, grade, seed } => (make(side, grade, seed)?, None),
            Self::Daily(day) => {
                // The seed is the date's digits, so that `seabattle puzzle new --seed 20270131` prints it.
                (make(10, Grade::Medium, day.digits())?, Some(day))
            }
            Self::Link(ref link) => (Puzzle::from_code(link)?, None),
        };
        let (grade, ships) = match reason(&puzzle) {
            Some((grade, ships)) => (Some(grade), ships),
            None => (None, only_solution(&puzzle)?),
        };
        Ok(Checked { code: puzzle.code(), ships, grade, day })
    }
}

fn make(side: u8, grade: Grade, seed: u64) -> Result<Puzzle, Refusal> {
    let (_, fleet) =
        SIDES.into_iter().zip(FLEETS).find(|&(own, _)| own == side).ok_or(Refusal::OutOfReach)?;
    let rules = format!("russian size={side} fleet={fleet}").parse().map_err(|_| Refusal::OutOfReach)?;
    generate(rules, grade, seed).map_err(|_| Refusal::OutOfReach)
}

fn only_solution(puzzle: &Puzzle) -> Result<Vec<Ship>, Refusal> {
    let solutions = solve_within(puzzle, 2, MOST_STEPS).ok_or(Refusal::TooHard)?;
    if solutions.count > 1 { Err(Refusal::ManySolutions) } else { solutions.first.ok_or(Refusal::NoSolution) }
}

impl From<CodeError> for Refusal {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Foreign => Self::Foreign,
            CodeError::Newer => Self::Newer,
            CodeError::Damaged => Self::Damaged,
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Foreign => message!("puzzle-link-foreign"),
            Refusal::Newer => message!("puzzle-link-newer"),
            Refusal::Damaged => message!("puzzle-link-damaged"),
            Refusal::NoSolution => message!("puzzle-no-solution"),
            Refusal::ManySolutions => message!("puzzle-many-solutions"),
            Refusal::TooHard => message!("puzzle-too-hard"),
            Refusal::OutOfReach => message!("puzzle-out-of-reach"),
        }
    }
}
