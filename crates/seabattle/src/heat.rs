// SPDX-License-Identifier: MIT
//! A heat map as lines of text, for `odds` and `review`.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use seabattle_odds::HeatMap;
use seabattle_rules::{Alphabet, Cell, CellSet, Sea};

/// Backgrounds from the 256-colour palette, coldest first; they also grow lighter, for the colour-blind.
const SHADES: [u8; 8] = [17, 19, 26, 37, 71, 149, 185, 226];
const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// Writes each untried cell's chance in percent, with brackets round the `marked` cells.
pub(crate) fn write_map(
    output: &mut dyn Write,
    sea: &Sea,
    heat: &HeatMap,
    marked: CellSet,
    alphabet: Alphabet,
) -> io::Result<()> {
    let size = sea.rules().size();
    let hottest = sea.untried().iter().map(|cell| heat.chance(cell).0).max().unwrap_or(0).max(1);
    let numbers: String = (1..=size.columns).map(|column| format!("{column:>4} ")).collect();
    writeln!(output, "  {}", numbers.trim_end())?;
    for (row, letter) in (0..size.rows).zip(alphabet.letters()) {
        write!(output, "{letter} ")?;
        for cell in (0..size.columns).filter_map(|column| Cell::new(row, column)) {
            let (label, style) = if sea.hits().contains(cell) {
                ("X".into(), Style::new().bold())
            } else if sea.untried().contains(cell) {
                let shade = usize::from(heat.chance(cell).0) * (SHADES.len() - 1) / usize::from(hottest);
                let ink = Ansi256Color(if shade < 3 { WHITE } else { BLACK });
                (heat.chance(cell).percent().to_string(), ink.on(Ansi256Color(SHADES[shade])))
            } else {
                (if sea.misses().contains(cell) { "M" } else { "·" }.into(), Style::new().dimmed())
            };
            let label = if marked.contains(cell) { format!("[{label}]") } else { format!("{label} ") };
            write!(output, "{style}{label:>5}{style:#}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}
