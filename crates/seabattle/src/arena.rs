// SPDX-License-Identifier: MIT
//! `seabattle arena`

use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use clap::value_parser;
use seabattle_arena::{Arena, Entrant, Estimate, Fleets, PROBATION_GAMES, Shots, Standing};
use seabattle_protocol::{HeadStart, Level, Seat, harmless};
use seabattle_rules::Rules;
use serde_json::json;

use crate::progress;
use crate::stderr::print_harmless;

const HISTOGRAM_ROWS: usize = 12;
const HISTOGRAM_WIDTH: usize = 40;
const FORFEITS_SHOWN: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Levels (cadet, sailor, captain, admiral), or commands that speak the bot protocol, such as
    /// "python3 bot.py". Each sinks the same fleets [default: every level]
    #[arg(value_name = "PLAYER")]
    players: Vec<Entrant>,
    /// Play two players head to head instead
    #[arg(long, num_args = 2, value_name = "PLAYER", conflicts_with = "players", action = clap::ArgAction::Set)]
    duel: Vec<Entrant>,
    /// Chart N cells of the enemy's water for the first player of a duel; 2:N gives them to the second
    #[arg(long, value_name = "N", requires = "duel", conflicts_with = "players")]
    head_start: Option<HeadStart>,
    /// A preset and any changes, such as "classic size=8 fleet=4,3,2"
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: Rules,
    /// How many games to play, up to a million
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The seed of the first game; each later game has the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Who places the fleets: uniform, a level, or a style (shore, edges, inland, spread, huddle) [default: uniform;
    /// in a duel, the players]
    #[arg(long, value_name = "uniform|LEVEL|STYLE")]
    fleets: Option<Fleets>,
    /// How long a program may take over a reply
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// How many games to play at once, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Print every line to and from each program on standard error, game by game
    #[arg(long)]
    transcript: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let Args { rules, games, seed, fleets, .. } = *args;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let (patience, threads) =
        (Duration::from_millis(args.timeout.into()), args.jobs.map_or_else(cores, usize::from));
    let head_start = args.head_start.unwrap_or_default();
    let arena = Arena { rules, games, seed, fleets, head_start, patience, threads };
    let bar = progress::bar(games.into());
    let played = &|transcript: &str| {
        if args.transcript {
            bar.suspend(|| print_harmless(transcript));
        }
        bar.inc(1);
    };
    let standings = match args.duel.first_chunk() {
        Some(pair) => arena.duel(pair, played),
        None if args.players.is_empty() => {
            arena.trial(&Level::ALL.iter().copied().map(Entrant::Level).collect::<Vec<_>>(), played)
        }
        None => arena.trial(&args.players, played),
    }?;
    drop(bar);
    for Standing { player, dropped, .. } in &standings {
        if let Some(why) = dropped {
            print_harmless(&format!(
                "seabattle: {player} forfeited its first {PROBATION_GAMES} games, so it was dropped and forfeits the \
                 rest: {why}. --transcript shows what was said."
            ));
        }
    }

    let output = &mut io::stdout().lock();
    if args.json {
        let report =
            json!({ "rules": rules.to_string(), "games": games, "seed": seed, "players": standings });
        return Ok(writeln!(output, "{report}")?);
    }
    let mut placed = match fleets {
        Some(Fleets::HiddenBy(level)) => format!("fleets placed by {level}"),
        Some(Fleets::InStyle(style)) => format!("fleets in the {style} style"),
        None if !args.duel.is_empty() => "the players' own fleets".into(),
        _ => "uniform fleets".into(),
    };
    if let Some(standing) = standings.get(usize::from(head_start.seat == Seat::Two))
        && head_start.cells > 0
    {
        placed += &format!(", a head start of {} for {}", head_start.cells, harmless(&standing.player));
    }
    writeln!(output, "{rules}: {} from seed {seed}, {placed}\n", count(games as usize))?;
    write_table(output, &standings)?;
    Ok(standings.iter().try_for_each(|standing| write_details(output, standing))?)
}

fn count(games: usize) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}

fn with_error(estimate: Option<Estimate>, scale: f64, decimals: usize) -> String {
    let Some(Estimate { mean, error }) = estimate else { return "-".into() };
    let error = error.map(|error| format!(" ± {:.decimals$}", error * scale));
    format!("{:.decimals$}{}", mean * scale, error.unwrap_or_default())
}

fn write_table(output: &mut dyn Write, standings: &[Standing]) -> io::Result<()> {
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

fn write_details(output: &mut dyn Write, standing: &Standing) -> io::Result<()> {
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
