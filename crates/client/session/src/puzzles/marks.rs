// SPDX-License-Identifier: MIT
//! What a player has marked, move by move.

use seabattle_puzzle::Known;
use seabattle_rules::CellSet;
use serde::{Deserialize, Serialize};

/// How many cells the moves that can be undone may name in all, which bounds the size of a save.
const MOST_CELLS_KEPT: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Open,
    Water,
    Ship,
}

impl Mark {
    const ALL: [Self; 3] = [Self::Open, Self::Water, Self::Ship];
    const WORDS: [&str; 3] = ["open", "water", "ship"];

    pub(super) const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Stored as a mark and its cells: `water A1 A2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Move(Mark, CellSet);

impl From<Move> for String {
    fn from(Move(mark, cells): Move) -> Self {
        cells.iter().fold(Mark::WORDS[mark as usize].into(), |text, cell| format!("{text} {cell}"))
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut words = text.split(' ');
        let mark = words.next().and_then(|word| Mark::WORDS.iter().position(|&own| own == word));
        let cells: Option<CellSet> = words.map(|word| word.parse().ok().map(CellSet::of)).collect();
        mark.zip(cells)
            .map(|(mark, cells)| Self(Mark::ALL[mark], cells))
            .ok_or("a move is a mark and its cells")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marks {
    moves: Vec<Move>,
    /// So many of the last moves have been taken back, and can be made again.
    undone: usize,
}

impl Marks {
    pub(super) fn known(&self) -> Known {
        replay(&self.moves[..self.made()])
    }

    pub(super) const fn made(&self) -> usize {
        self.moves.len().saturating_sub(self.undone)
    }

    pub(super) const fn can_redo(&self) -> bool {
        self.undone > 0
    }

    pub(super) fn undo(&mut self) {
        self.undone = self.moves.len() - self.made().saturating_sub(1);
    }

    pub(super) fn redo(&mut self) {
        self.undone = self.undone.min(self.moves.len()).saturating_sub(1);
    }

    /// With `joins_last`, one undo takes back both this move and the last, if they are of one mark.
    pub(super) fn make(&mut self, mark: Mark, cells: CellSet, joins_last: bool) {
        self.moves.truncate(self.made());
        self.undone = 0;
        match self.moves.last_mut() {
            Some(Move(last, own)) if joins_last && *last == mark => *own |= cells,
            _ => self.moves.push(Move(mark, cells)),
        }
        if self.moves.iter().map(|Move(_, cells)| cells.len()).sum::<usize>() > MOST_CELLS_KEPT {
            self.merge_first(self.moves.len().div_ceil(2));
        }
    }

    /// Keeps what is marked, and forgets how.
    pub(super) fn forget_moves(&mut self) {
        self.merge_first(self.moves.len());
    }

    fn merge_first(&mut self, count: usize) {
        let Known { ship, water } = replay(&self.moves[..count]);
        self.moves.splice(..count, [Move(Mark::Water, water), Move(Mark::Ship, ship)]);
    }
}

fn replay(moves: &[Move]) -> Known {
    moves.iter().fold(Known::default(), |known, &Move(mark, cells)| {
        let rest = known.beyond(Known { ship: cells, water: cells });
        match mark {
            Mark::Open => rest,
            Mark::Water => rest.and(Known::water(cells)),
            Mark::Ship => rest.and(Known::ship(cells)),
        }
    })
}
