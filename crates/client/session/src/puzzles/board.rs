// SPDX-License-Identifier: MIT
//! A puzzle as it is to be drawn.

use std::cmp::Ordering;

use seabattle_puzzle::{Given, Known, Line, Puzzle};
use seabattle_rules::{Cell, CellSet, Direction, Heading, Rules, Ship};
use seabattle_text::{Message, message};

use super::advice::Advice;
use super::spot::Spot;
use super::words::in_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Open,
    Water,
    /// Some part of a ship: its neighbours have not settled which.
    Deck,
    Boat,
    /// With the way that its ship goes on.
    End(Heading),
    /// With the way that its ship lies, once that is known.
    Middle(Option<Direction>),
}

/// A cell's part in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The step rests on it.
    Ground,
    /// The step settles it.
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub shape: Shape,
    pub is_given: bool,
    /// A check has found it wrong.
    pub is_wrong: bool,
    /// The shape is only what a hint's supposition would lead to.
    pub is_supposed: bool,
    pub role: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Short,
    Met,
    /// The line has too many ship cells, or too much water ever to have enough.
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub number: u8,
    pub tally: Tally,
    /// A hint rests on its line.
    pub is_ground: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) puzzle: Puzzle,
    pub(super) known: Known,
    pub(super) wrong: CellSet,
    pub(super) advice: Option<Advice>,
    /// Where the pointing hand is.
    pub hand: Option<Spot>,
}

impl Board {
    /// With nothing on it but the givens.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            known: Known::given(puzzle),
            wrong: CellSet::EMPTY,
            advice: None,
            hand: None,
        }
    }

    pub fn solved(puzzle: &Puzzle, ships: &[Ship]) -> Self {
        let ship: CellSet = ships.iter().map(|ship| ship.cells()).collect();
        Self { known: Known { ship, water: puzzle.rules().cells() - ship }, ..Self::new(puzzle) }
    }

    pub const fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The cell that a hint speaks of.
    pub fn hint_cell(&self) -> Option<Cell> {
        self.advice.as_ref()?.targets.first()
    }

    pub fn look(&self, cell: Cell) -> Look {
        let advice = self.advice.as_ref();
        let supposed = advice.map(|advice| advice.supposed).unwrap_or_default();
        let shape = match (supposed.ship.contains(cell), supposed.water.contains(cell)) {
            (true, _) => Shape::Deck,
            (_, true) => Shape::Water,
            _ => self.shape(cell),
        };
        let roles = advice
            .into_iter()
            .flat_map(|advice| [(advice.targets, Role::Target), (advice.grounds, Role::Ground)]);
        Look {
            shape,
            is_given: self.puzzle.given(cell).is_some(),
            is_wrong: self.wrong.contains(cell),
            is_supposed: supposed.cells().contains(cell),
            role: roles.into_iter().find(|(cells, _)| cells.contains(cell)).map(|(_, role)| role),
        }
    }

    fn shape(&self, cell: Cell) -> Shape {
        if !self.known.ship.contains(cell) {
            return if self.known.water.contains(cell) { Shape::Water } else { Shape::Open };
        }
        let next = |heading: Heading| cell.offset(heading.step().0, heading.step().1, self.rules().size());
        let is_ship = |heading: &Heading| next(*heading).is_some_and(|next| self.known.ship.contains(next));
        let is_closed = |heading: Heading| next(heading).is_none_or(|next| self.known.water.contains(next));
        let joined: Vec<Heading> = Heading::ALL.iter().copied().filter(is_ship).collect();
        match (self.puzzle.given(cell), &joined[..]) {
            (Some(Given::Boat), _) => Shape::Boat,
            (Some(Given::End(heading)), _) => Shape::End(heading),
            (_, [Heading::Right, Heading::Left]) => Shape::Middle(Some(Direction::Across)),
            (_, [Heading::Down, Heading::Up]) => Shape::Middle(Some(Direction::Down)),
            (Some(Given::Middle), _) => Shape::Middle(None),
            (_, []) if Heading::ALL.iter().all(|&heading| is_closed(heading)) => Shape::Boat,
            (_, &[heading]) if is_closed(heading.turned().turned()) => Shape::End(heading),
            _ => Shape::Deck,
        }
    }

    pub fn count(&self, line: Line) -> Count {
        let (cells, number) = (line.cells(self.rules().size()), self.puzzle.count(line));
        let tally = match (cells & self.known.ship).len().cmp(&number.into()) {
            Ordering::Less if (cells - self.known.water).len() >= number.into() => Tally::Short,
            Ordering::Equal => Tally::Met,
            _ => Tally::Broken,
        };
        Count {
            number,
            tally,
            is_ground: self.advice.as_ref().is_some_and(|advice| advice.line == Some(line)),
        }
    }

    /// For each ship of the fleet, where it has been finished, rightly or not.
    pub fn finished(&self) -> Vec<Option<Ship>> {
        let mut whole: Vec<Ship> =
            self.known.ship.iter().filter_map(|head| self.whole_ship_from(head)).collect();
        let take = |&length| Some(whole.remove(whole.iter().position(|ship| ship.length() == length)?));
        self.rules().lengths().iter().map(take).collect()
    }

    fn whole_ship_from(&self, head: Cell) -> Option<Ship> {
        let (heading, direction) = match self.shape(head) {
            Shape::Boat => return Ship::between(head, head),
            Shape::End(Heading::Right) => (Heading::Right, Direction::Across),
            Shape::End(Heading::Down) => (Heading::Down, Direction::Down),
            _ => return None,
        };
        let (rows, columns) = heading.step();
        let onward =
            std::iter::successors(Some(head), |cell| cell.offset(rows, columns, self.rules().size()));
        let tail = onward.skip(1).find(|&cell| self.shape(cell) != Shape::Middle(Some(direction)))?;
        if self.shape(tail) == Shape::End(heading.turned().turned()) {
            Ship::between(head, tail)
        } else {
            None
        }
    }

    /// All that a spot shows, in words.
    pub fn name(&self, spot: Spot) -> Message {
        let parts = match spot {
            Spot::Count(line) => {
                let Count { number, tally, .. } = self.count(line);
                vec![
                    Some(message!("puzzle-count", line = in_line(line, self.rules().size()), count = number)),
                    (tally == Tally::Met).then(|| message!("puzzle-count-met")),
                    (tally == Tally::Broken).then(|| message!("puzzle-count-broken")),
                ]
            }
            Spot::Cell(cell) => {
                let look = self.look(cell);
                vec![
                    Some(cell.into()),
                    Some(look.shape.name()),
                    look.is_given.then(|| message!("puzzle-cell-given")),
                    look.is_supposed.then(|| message!("puzzle-cell-supposed")),
                    look.is_wrong.then(|| message!("puzzle-cell-wrong")),
                    (look.role == Some(Role::Target)).then(|| message!("puzzle-cell-target")),
                ]
            }
        };
        Message::Joined(", ", parts.into_iter().flatten().collect())
    }
}

impl Shape {
    fn name(self) -> Message {
        let part = |given: Given| Message::named(format!("puzzle-part-{}", given.name()));
        match self {
            Self::Open => message!("mark-unknown"),
            Self::Water => message!("mark-water"),
            Self::Deck => message!("mark-ship"),
            Self::Boat => part(Given::Boat),
            Self::End(heading) => part(Given::End(heading)),
            Self::Middle(_) => part(Given::Middle),
        }
    }
}
