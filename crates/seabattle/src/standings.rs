// SPDX-License-Identifier: MIT
//! The arena's results as text.

use std::io::{self, Write};

use seabattle_arena::{Estimate, Shots, Standing};
use seabattle_protocol::harmless;

const HISTOGRAM_ROWS: usize = 12;
const HISTOGRAM_WIDTH: usize = 40;
const FORFEITS_SHOWN: usize = 5;

pub(crate) fn count(games: usize) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}

pub(crate) fn with_error(estimate: Option<Estimate>, scale: f64, decimals: usize) -> String {
    let Some(Estimate { mean, error }) = estimate else { return "-".into() };
    let error = error.map(|error| format!(" ± {:.decimals$}", error * scale));
    format!("{:.decimals$}{}", mean * scale, error.unwrap_or_default())
}

pub(crate) fn write_table(output: &mut dyn Write, standings: &[Standing]) -> io::Result<()> {
    let width =
        standings.iter().map(|standing| standing.player.chars().count()).fold("player".len(), usize::max);
    let is_duel = standings.iter().any(|standing| standing.win_rate.is_some());
    let mut write_row = |[player, wins, shots, median, time, slowest]: [&str; 6]| {
        let wins = if is_duel { format!("{wins:>13}") } else { String::new() };
        writeln!(output, "{player:width$}{wins}{shots:>15}{median:>8}{time:>11}{slowest:>12}")
    };
    let shots = if is_duel { "shots to win" } else { "shots" };
    write_row(["player", "wins, %", shots, "median", "ms a shot", "slowest ms"])?;
    standings.iter().try_for_each(|standing| {
        write_row([
            &harmless(&standing.player),
            &with_error(standing.win_rate, 100.0, 1),
            &with_error(standing.shots.as_ref().map(|shots| shots.estimate), 1.0, 2),
            &standing.shots.as_ref().map_or("-".into(), |shots| shots.median.to_string()),
            &format!("{:.3}", standing.milliseconds_a_shot),
            &format!("{:.1}", standing.slowest_volley_milliseconds),
        ])
    })
}

pub(crate) fn write_details(output: &mut dyn Write, standing: &Standing) -> io::Result<()> {
    if standing.shots.is_some() || !standing.forfeits.is_empty() {
        writeln!(output, "\n{}", harmless(&standing.player))?;
    }
    standing.shots.iter().try_for_each(|shots| write_histogram(output, shots))?;
    for forfeits in standing.forfeits.iter().take(FORFEITS_SHOWN) {
        writeln!(
            output,
            "  forfeited {}, first at seed {}: {}",
            count(forfeits.games),
            forfeits.seed,
            forfeits.first_in_full
        )?;
    }
    match standing.forfeits.iter().skip(FORFEITS_SHOWN).map(|forfeits| forfeits.games).sum() {
        0 => Ok(()),
        others => writeln!(output, "  forfeited {} for other reasons, which --json lists", count(others)),
    }
}

fn write_histogram(output: &mut dyn Write, Shots { histogram, .. }: &Shots) -> io::Result<()> {
    let (Some(&fewest), Some(&most)) = (histogram.keys().next(), histogram.keys().last()) else {
        return Ok(());
    };
    let step = [1, 2, 5].into_iter().find(|step| (most - fewest) / step < HISTOGRAM_ROWS).unwrap_or(10);
    let row = |from: usize| (from, histogram.range(from..from + step).map(|(_, games)| games).sum());
    let rows: Vec<(usize, usize)> = (fewest / step * step..=most).step_by(step).map(row).collect();
    let tallest = rows.iter().map(|&(_, games)| games).fold(1, usize::max);
    rows.into_iter().try_for_each(|(from, games)| {
        let shots = if step == 1 { from.to_string() } else { format!("{from}-{}", from + step - 1) };
        writeln!(output, "{shots:>9} {} {games}", "█".repeat((games * HISTOGRAM_WIDTH).div_ceil(tallest)))
    })
}
