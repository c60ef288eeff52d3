// SPDX-License-Identifier: MIT
//! `seabattle puzzle`

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use seabattle_os::{random_number, read_up_to};
use seabattle_puzzle::{Given, Grade, Line, MAX_TEXT_BYTES, MOST_SOLUTIONS, Puzzle, Solutions, generate};
use seabattle_rules::{Alphabet, Direction, Heading, Rules, Ship};
use serde::Serialize;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print a puzzle that has one solution, reached by reasoning
    New {
        /// Any rules whose ships lie apart, such as "russian size=8 fleet=4,3,2,2,1,1"
        #[arg(long, default_value = "russian")]
        rules: Rules,
        /// The hardest kind of step that it needs
        #[arg(long, value_name = "easy|medium|hard", default_value = "medium")]
        grade: Grade,
        /// The same seed always gives the same puzzle [default: a random one]
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Count the solutions of every puzzle in a file, up to 100,000, and grade it
    Solve {
        /// Puzzles as `puzzle new` prints them [default: standard input]
        file: Option<PathBuf>,
        /// Print one line of JSON for each puzzle, instead of a map
        #[arg(long)]
        json: bool,
    },
}

#[derive(Serialize)]
struct Answer {
    solutions: u64,
    fleet: Option<Vec<Ship>>,
    grade: Option<Grade>,
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    let output = &mut io::stdout().lock();
    match command {
        Command::New { rules, grade, seed } => {
            write!(output, "{}", generate(rules, grade, seed.unwrap_or_else(random_number))?)?;
        }
        Command::Solve { file, json } => {
            for (index, puzzle) in seabattle_puzzle::read(&read(file.as_deref())?)?.iter().enumerate() {
                let answer = answer(puzzle);
                if json {
                    writeln!(output, "{}", serde_json::to_string(&answer)?)?;
                } else {
                    write!(output, "{}", if index > 0 { "\n" } else { "" })?;
                    show(output, puzzle, &answer)?;
                }
            }
        }
    }
    Ok(())
}

fn read(file: Option<&Path>) -> anyhow::Result<Vec<u8>> {
    if let Some(path) = file.filter(|&path| path != "-") {
        return read_up_to(path, MAX_TEXT_BYTES + 1)
            .with_context(|| format!("cannot read {}", path.display()));
    }
    let mut bytes = Vec::new();
    io::stdin().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What reasoning solves has one solution, and on a large sea reasoning is much the quicker way to it.
fn answer(puzzle: &Puzzle) -> Answer {
    let (Solutions { count, mut first }, grade) = match seabattle_puzzle::reason(puzzle) {
        Some((grade, ships)) => (Solutions { count: 1, first: Some(ships) }, Some(grade)),
        None => (seabattle_puzzle::solve(puzzle, MOST_SOLUTIONS), None),
    };
    first.iter_mut().for_each(|ships| ships.sort_by_key(|ship| (u8::MAX - ship.length(), ship.head())));
    Answer { solutions: count, fleet: first, grade }
}

fn show(output: &mut impl Write, puzzle: &Puzzle, answer: &Answer) -> io::Result<()> {
    match (answer.solutions, answer.grade) {
        (0, _) => writeln!(output, "No solution.")?,
        (_, Some(grade)) => writeln!(output, "One solution. Grade: {grade}.")?,
        (1, None) => writeln!(output, "One solution, which reasoning alone does not reach.")?,
        (MOST_SOLUTIONS, _) => writeln!(output, "At least {MOST_SOLUTIONS} solutions. One of them:")?,
        (count, _) => writeln!(output, "{count} solutions. One of them:")?,
    }
    let (Some(ships), size) = (&answer.fleet, puzzle.rules().size()) else { return Ok(()) };
    writeln!(output, " {}", (1..=size.columns).map(|number| format!("{number:>3}")).collect::<String>())?;
    for (row, letter) in Line::all(size, Direction::Across).zip(Alphabet::Latin.letters()) {
        let cells = row.cells(size).iter().map(|cell| format!("{:>3}", symbol(Given::at(cell, ships))));
        writeln!(output, "{letter}{} |{:>2}", cells.collect::<String>(), puzzle.count(row))?;
    }
    let counts = Line::all(size, Direction::Down).map(|column| format!("{:>3}", puzzle.count(column)));
    writeln!(output, " {}\n {}", "---".repeat(size.columns.into()), counts.collect::<String>())
}

const fn symbol(part: Given) -> char {
    match part {
        Given::Water => '.',
        Given::Boat => 'O',
        Given::Middle => '#',
        Given::End(Heading::Right) => '<',
        Given::End(Heading::Left) => '>',
        Given::End(Heading::Down) => '^',
        Given::End(Heading::Up) => 'v',
    }
}
