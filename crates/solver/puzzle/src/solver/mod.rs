// SPDX-License-Identifier: MIT
//! Counts a puzzle's solutions by search. It shares no step with the reasoner, so each can check the other.

mod node;

use seabattle_rules::{CellSet, Direction, Ship};

use node::{Kind, Node};

use crate::line::{Line, PerLine};
use crate::puzzle::Puzzle;

/// The most solutions that the command counts.
pub const MOST_SOLUTIONS: u64 = 100_000;

/// Ships of equal length are interchangeable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    pub count: u64,
    /// One of them, longest ship first.
    pub first: Option<Vec<Ship>>,
}

/// Counts the solutions, up to `most`, however long that takes.
pub fn solve(puzzle: &Puzzle, most: u64) -> Solutions {
    solve_within(puzzle, most, u64::MAX).unwrap_or_default()
}

/// The same, or `None` if that takes more than so many steps. A step is about a third of a microsecond.
pub fn solve_within(puzzle: &Puzzle, most: u64, steps: u64) -> Option<Solutions> {
    let mut search = Search { most, steps_left: steps, found: Solutions::default(), placed: Vec::new() };
    if let Some(root) = Node::root(puzzle) {
        search.explore(root);
    }
    let Search { found: Solutions { count, first }, steps_left, .. } = search;
    (steps_left > 0).then_some(Solutions { count: count.min(most), first })
}

struct Search {
    most: u64,
    steps_left: u64,
    found: Solutions,
    placed: Vec<Ship>,
}

impl Search {
    /// Spends a step, unless the search is over.
    fn goes_on(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0 && self.found.count < self.most
    }

    fn explore(&mut self, mut node: Node) {
        while self.goes_on() && node.settle().is_ok() {
            let Some(kind) = node.longest() else {
                self.found.count += 1;
                self.found.first.get_or_insert_with(|| self.placed.clone());
                return;
            };
            if kind.length == 1 && self.found.first.is_some() && node.due.is_empty() {
                return self.count_boats(node.free, &mut node.wanted);
            }
            let Some(ship) = likeliest_place(kind, &node.wanted) else { return };
            let mut child = node.clone();
            child.place(ship);
            self.placed.push(ship);
            self.explore(child);
            self.placed.pop();
            node.rule_out(ship);
        }
    }

    /// Most solutions differ only in their one-cell boats, which need none of a node's bookkeeping.
    fn count_boats(&mut self, mut free: CellSet, wanted: &mut [PerLine; 2]) {
        let Some(row) = wanted[0].iter().position(|&count| count > 0) else {
            self.found.count += 1;
            return;
        };
        for cell in (Line { direction: Direction::Across, index: row as u8 }).pick(free.row(row as u8)) {
            let column = usize::from(cell.column());
            free.remove(cell);
            if wanted[1][column] > 0 && self.goes_on() {
                (wanted[0][row], wanted[1][column]) = (wanted[0][row] - 1, wanted[1][column] - 1);
                self.count_boats(free - CellSet::of(cell).grown(), wanted);
                (wanted[0][row], wanted[1][column]) = (wanted[0][row] + 1, wanted[1][column] + 1);
            }
        }
    }
}

/// The place that takes most from the fullest lines. Level counts can be met in the most ways, so it leads to solutions
/// soonest, and ruling it out starves those lines soonest.
fn likeliest_place(kind: &Kind, wanted: &[PerLine; 2]) -> Option<Ship> {
    let mut best = (0.0, None);
    for direction in Direction::BOTH {
        let (along, across) = (&wanted[direction as usize], &wanted[direction.turned() as usize]);
        for head in kind.heads[direction as usize] {
            let [line, start] =
                [direction, direction.turned()].map(|way| usize::from(Line::through(head, way).index));
            let crossed = (0..).zip(&across[start..][..kind.length.into()]);
            let weight: f64 =
                crossed.map(|(taken, count)| f64::from((along[line] - taken) * count)).product();
            if weight > best.0 {
                best = (weight, Some((head, direction)));
            }
        }
    }
    best.1.and_then(|(head, direction)| Ship::new(head, kind.length, direction))
}
