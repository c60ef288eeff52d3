// SPDX-License-Identifier: MIT
//! Odds as a screen needs them: whole numbers, which are small to send and the same everywhere.

use seabattle_rules::{Cell, Rules};
use serde::{Deserialize, Serialize};

use crate::Odds;

/// A chance in thousandths. Only the impossible is 0, and only the certain is 1000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(pub u16);

impl Chance {
    const CERTAIN: Self = Self(1000);

    pub fn of(share: f64) -> Self {
        let thousandths = (share * 1000.0 + 0.5) as u16;
        Self(thousandths.clamp((share > 0.0).into(), 999 + u16::from(share >= 1.0)))
    }

    /// The nearest whole percentage, but 0 and 100 only for the impossible and the certain.
    pub fn percent(self) -> u16 {
        (self.0.saturating_add(5) / 10).clamp((self.0 > 0).into(), 99 + u16::from(self >= Self::CERTAIN))
    }
}

/// Each cell's chance of holding a ship. A hit is certain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeatMap {
    /// Whether the layouts were counted rather than sampled.
    pub exact: bool,
    rows: Vec<Vec<Chance>>,
}

impl HeatMap {
    pub fn new(odds: &Odds, rules: &Rules) -> Self {
        Self { exact: odds.is_exact(), ..Self::of(rules, |cell| Chance::of(odds.chance(cell))) }
    }

    /// A map of figures that are no count of layouts.
    pub fn of(rules: &Rules, chance: impl Fn(Cell) -> Chance) -> Self {
        let mut rows = vec![Vec::new(); rules.size().rows.into()];
        for cell in rules.cells() {
            rows[usize::from(cell.row())].push(chance(cell));
        }
        Self { exact: false, rows }
    }

    pub fn chance(&self, cell: Cell) -> Chance {
        let row = self.rows.get(usize::from(cell.row()));
        row.and_then(|row| row.get(usize::from(cell.column()))).copied().unwrap_or_default()
    }
}
