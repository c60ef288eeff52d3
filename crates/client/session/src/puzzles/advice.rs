// SPDX-License-Identifier: MIT
//! A hint: the next step, why it holds, and where to look.

use seabattle_puzzle::{Clash, Known, Line, Puzzle, Reason, Step, next_step};
use seabattle_rules::{CellSet, Ship};
use seabattle_text::{Message, message};

use super::marks::Mark;
use super::words::in_line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Advice {
    pub(super) words: Message,
    /// The cells that the step settles, and how.
    pub(super) targets: CellSet,
    pub(super) mark: Mark,
    /// The cells that it rests on, or where a supposition clashes.
    pub(super) grounds: CellSet,
    pub(super) line: Option<Line>,
    /// What a supposition would lead to.
    pub(super) supposed: Known,
}

impl Advice {
    fn plain(words: Message, targets: CellSet, mark: Mark) -> Self {
        Self { words, targets, mark, grounds: CellSet::EMPTY, line: None, supposed: Known::default() }
    }

    /// No reasoning can be trusted until these are gone.
    pub(super) fn about_mistakes(wrong: CellSet) -> Self {
        let words =
            message!("puzzle-hint-mistakes", count = wrong.len(), cell = wrong.first().unwrap_or_default());
        Self::plain(words, wrong, Mark::Open)
    }

    /// `known` must be true. `None` once every ship cell is known.
    pub(super) fn next(puzzle: &Puzzle, known: Known, decks: CellSet) -> Option<Self> {
        let cell = (decks - known.ship).first()?;
        let gift = || Self::plain(message!("puzzle-hint-gift", cell = cell), CellSet::of(cell), Mark::Ship);
        Some(next_step(puzzle, known).map_or_else(gift, |step| Self::explaining(step, puzzle, known)))
    }

    fn explaining(Step { reason, found }: Step, puzzle: &Puzzle, known: Known) -> Self {
        let (size, targets) = (puzzle.rules().size(), found.cells());
        let (target, mark) = (
            targets.first().unwrap_or_default(),
            if found.ship.is_empty() { Mark::Water } else { Mark::Ship },
        );
        let about = |words, grounds| Self { grounds, ..Self::plain(words, targets, mark) };
        let along = |words, line: Line| Self { line: Some(line), ..about(words, line.cells(size)) };
        match reason {
            Reason::LineFull(line) => along(
                message!("puzzle-hint-line-full", line = in_line(line, size), count = puzzle.count(line)),
                line,
            ),
            Reason::LineNeeded(line) => along(
                message!("puzzle-hint-line-needed", line = in_line(line, size), count = puzzle.count(line)),
                line,
            ),
            Reason::Corners => {
                about(message!("puzzle-hint-corners", cell = target), targets.corners() & known.ship)
            }
            Reason::RoundGiven(cell) => about(message!("puzzle-hint-round", cell = cell), CellSet::of(cell)),
            Reason::EndGoesOn(cell) => {
                about(message!("puzzle-hint-end", cell = cell, next = target), CellSet::of(cell))
            }
            Reason::MiddleGoesOn(cell) => {
                about(message!("puzzle-hint-middle", cell = cell), CellSet::of(cell))
            }
            Reason::MustGrow(run) => {
                about(message!("puzzle-hint-grow", run = named(run), next = target), run.cells())
            }
            Reason::MustStop(run) => {
                about(message!("puzzle-hint-stop", run = named(run), next = target), run.cells())
            }
            Reason::OnlyPlaces { length, count } => about(
                message!("puzzle-hint-only-places", length = length, count = count, cell = target),
                targets,
            ),
            Reason::SharedCells { length, reach } => {
                about(message!("puzzle-hint-shared", length = length, cell = target), reach)
            }
            Reason::Supposed { then, clash } => {
                let (clash, grounds, line) = explain_clash(clash, puzzle);
                let words = match mark {
                    Mark::Water => message!("puzzle-hint-suppose-ship", cell = target, clash = clash),
                    _ => message!("puzzle-hint-suppose-water", cell = target, clash = clash),
                };
                Self { line, supposed: then, ..about(words, grounds) }
            }
        }
    }
}

fn explain_clash(clash: Clash, puzzle: &Puzzle) -> (Message, CellSet, Option<Line>) {
    let size = puzzle.rules().size();
    match clash {
        Clash::LineOver(line) => {
            (message!("puzzle-clash-over", line = in_line(line, size)), line.cells(size), Some(line))
        }
        Clash::LineShort(line) => {
            (message!("puzzle-clash-short", line = in_line(line, size)), line.cells(size), Some(line))
        }
        Clash::Touching(cell) => (message!("puzzle-clash-touching", cell = cell), CellSet::of(cell), None),
        Clash::Misshapen(cell) => (message!("puzzle-clash-misshapen", cell = cell), CellSet::of(cell), None),
        Clash::NoShipLeft(run) => (message!("puzzle-clash-no-ship", run = named(run)), run.cells(), None),
        Clash::NoRoom { length } => (message!("puzzle-clash-no-room", length = length), CellSet::EMPTY, None),
    }
}

fn named(run: Ship) -> Message {
    if run.length() == 1 {
        run.head().into()
    } else {
        Message::Joined("–", vec![run.head().into(), run.tail().into()])
    }
}
