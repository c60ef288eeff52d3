// SPDX-License-Identifier: MIT
//! Times the solver beside OR-Tools CP-SAT on hard puzzles of 10×10, and the generator (docs/speed.md).
//!
//! `PEER_PYTHON` names a Python that has `ortools`, and `PUZZLES` may name a file to take the puzzles from.

use std::error::Error;
use std::fmt::Write as _;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use seabattle_puzzle::{Given, Grade, Line, MOST_SOLUTIONS, Puzzle, generate, read, solve};
use seabattle_rules::{CellSet, Direction, Preset, Ship};

const SEEDS: u64 = 100;

/// Counts the solutions of each model on one thread, and prints that with the solver's own time, which leaves out
/// starting Python and reading the model.
const PEER: &str = "
import sys
from ortools.sat.python import cp_model
class Counter(cp_model.CpSolverSolutionCallback):
    count = 0
    def on_solution_callback(self): self.count += 1
for text in open(sys.argv[1]):
    model, solver, counter = cp_model.CpModel(), cp_model.CpSolver(), Counter()
    model.proto.parse_text_format(text)
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.solve(model, counter)
    print(counter.count, solver.wall_time)
";

/// One Boolean for each place of each length that fits its line and the givens, as a `CpModelProto` on one line.
fn model(puzzle: &Puzzle) -> Result<String, std::fmt::Error> {
    let (rules, mut text) = (puzzle.rules(), String::new());
    let kinds: Vec<&[u8]> = rules.lengths().chunk_by(|a, b| a == b).collect();
    let fits = |ship: &Ship| {
        let mut covered = puzzle.givens().iter().filter(|(cell, _)| ship.cells().contains(*cell));
        ship.length() <= puzzle.count(Line::through(ship.head(), ship.direction()))
            && covered.all(|&(cell, given)| Given::at(cell, &[*ship]) == given)
    };
    let places: Vec<Ship> =
        kinds.iter().flat_map(|kind| Ship::all_within(rules.cells(), kind[0])).filter(fits).collect();
    text += &"variables { domain: [0, 1] } ".repeat(places.len());
    let mut require = |weight: &dyn Fn(Ship) -> usize, least: usize, most: usize| {
        let terms = places.iter().map(|&ship| weight(ship)).enumerate().filter(|&(_, weight)| weight > 0);
        let (variables, weights): (Vec<_>, Vec<_>) = terms.unzip();
        write!(
            text,
            "constraints {{ linear {{ vars: {variables:?} coeffs: {weights:?} domain: [{least}, {most}] }} }} "
        )
    };
    for kind in kinds {
        require(&|ship| usize::from(ship.length() == kind[0]), kind.len(), kind.len())?;
    }
    for line in Direction::BOTH.into_iter().flat_map(|direction| Line::all(rules.size(), direction)) {
        let count = puzzle.count(line).into();
        require(&|ship| (ship.cells() & line.cells(rules.size())).len(), count, count)?;
    }
    for cell in rules.cells() {
        // Ships lie apart exactly when no two reach into one square of two by two.
        let pair = CellSet::of(cell) | CellSet::of(cell).onward(Direction::Across);
        require(&|ship| ship.cells().intersects(pair | pair.onward(Direction::Down)).into(), 0, 1)?;
        if puzzle.given(cell).is_some_and(|given| given != Given::Water) {
            require(&|ship| ship.cells().contains(cell).into(), 1, 1)?;
        }
    }
    Ok(text + "\n")
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64())
}

fn report(name: &str, mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
    let [median, slowest] = [seconds.len() / 2, seconds.len() - 1].map(|place| seconds[place] * 1e3);
    println!("{name:<12} mean {:.3} ms, median {median:.3} ms, slowest {slowest:.3} ms", mean * 1e3);
    mean
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzles = if let Some(path) = env::var_os("PUZZLES") {
        read(&fs::read(path)?)?
    } else {
        let made = (0..SEEDS).map(|seed| timed(|| generate(Preset::Russian.rules(), Grade::Hard, seed)));
        let (puzzles, seconds): (Vec<_>, _) = made.unzip();
        report("generating", seconds);
        puzzles.into_iter().collect::<Result<_, _>>()?
    };
    let (counts, seconds): (Vec<u64>, _) =
        puzzles.iter().map(|puzzle| timed(|| solve(puzzle, MOST_SOLUTIONS).count)).unzip();
    println!("{} puzzles, {} solutions", puzzles.len(), counts.iter().sum::<u64>());
    let own = report("seabattle", seconds);
    let Some(python) = env::var_os("PEER_PYTHON") else { return Ok(()) };

    let models = tempfile::NamedTempFile::new()?;
    fs::write(&models, puzzles.iter().map(model).collect::<Result<String, _>>()?)?;
    let answer = Command::new(python).args(["-c", PEER]).arg(models.path()).output()?;
    let lines = str::from_utf8(&answer.stdout)?.lines().filter_map(|line| line.split_once(' '));
    let (peer_counts, seconds): (Vec<u64>, Vec<f64>) = lines
        .filter_map(|(count, seconds)| count.parse::<u64>().ok().zip(seconds.parse::<f64>().ok()))
        .unzip();
    if peer_counts != counts {
        return Err(format!("CP-SAT counted otherwise: {}", String::from_utf8_lossy(&answer.stderr)).into());
    }
    println!("ratio of the means: {:.0}", report("CP-SAT", seconds) / own);
    Ok(())
}
