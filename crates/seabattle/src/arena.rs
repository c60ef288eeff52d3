// SPDX-License-Identifier: MIT
//! `seabattle arena`

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{ArgGroup, value_parser};
use indicatif::ProgressBar;
use seabattle_arena::{
    Archive, Arena, Entrant, Fleets, League, MOST_RECORDS, Member, Nominee, PROBATION_GAMES, Standing,
};
use seabattle_protocol::{HeadStart, Level, Seat, harmless};
use seabattle_rules::Rules;
use serde_json::json;

use crate::seat::TIMEOUT_MILLIS;
use crate::standings::{count, write_details, write_table};
use crate::stderr::print_harmless;
use crate::{league, progress};

const GAMES: u32 = 1000;
const GAMES_A_PAIR: u32 = 200;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("whole_games").args(["duel", "league"]))]
pub(crate) struct Args {
    /// Levels (cadet, sailor, captain, admiral), or commands that speak the bot protocol, such as
    /// "python3 bot.py". Each sinks the same fleets [default: every level]
    #[arg(value_name = "PLAYER")]
    players: Vec<Entrant>,
    /// Play two players head to head instead
    #[arg(long, num_args = 2, value_name = "PLAYER", conflicts_with = "players", action = clap::ArgAction::Set)]
    duel: Vec<Entrant>,
    /// Play every pair of these on the same fleets from both sides, and rate them. A player may also be a bot's
    /// file, or a folder of bots
    #[arg(long, num_args = 1.., value_name = "PLAYER", conflicts_with_all = ["players", "head_start"])]
    league: Vec<Nominee>,
    /// Add each player's histogram of shots to a league's tables
    #[arg(long, requires = "league", conflicts_with_all = ["players", "duel"])]
    histograms: bool,
    /// Save every game of a duel or a league as a record, in a new or empty folder
    #[arg(long, value_name = "FOLDER", requires = "whole_games", conflicts_with = "players")]
    save: Option<PathBuf>,
    /// Chart N cells of the enemy's water for the first player of a duel; 2:N gives them to the second
    #[arg(long, value_name = "N", requires = "duel", conflicts_with = "players")]
    head_start: Option<HeadStart>,
    /// A preset and any changes, such as "classic size=8 fleet=4,3,2"
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: Rules,
    /// How many games to play, up to a million [default: 1000; in a league, 200 for each pair]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// The seed of the first game; each later game has the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Who places the fleets: uniform, a level, or a style (shore, edges, inland, spread, huddle) [default: uniform;
    /// in a duel, the players]
    #[arg(long, value_name = "uniform|LEVEL|STYLE")]
    fleets: Option<Fleets>,
    /// How long a program may take over a reply
    #[arg(long, value_name = "MS", default_value_t = TIMEOUT_MILLIS, value_parser = value_parser!(u32).range(1..))]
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
    let Args { rules, seed, fleets, .. } = *args;
    let games = args.games.unwrap_or(if args.league.is_empty() { GAMES } else { GAMES_A_PAIR });
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let (patience, threads) =
        (Duration::from_millis(args.timeout.into()), args.jobs.map_or_else(cores, usize::from));
    let head_start = args.head_start.unwrap_or_default();
    let arena = Arena { rules, games, seed, fleets, head_start, patience, threads };
    if !args.league.is_empty() {
        return hold_league(args, arena);
    }
    let duellists: Vec<Member> = args.duel.iter().cloned().map(Member::from).collect();
    let archive = open_archive(args, &duellists, games.into())?;
    let bar = progress::bar(games.into());
    let played = &reporter(args, &bar);
    let standings = match args.duel.first_chunk() {
        Some(pair) => arena.archived_duel(pair, played, archive.as_ref()),
        None if args.players.is_empty() => {
            arena.trial(&Level::ALL.iter().copied().map(Entrant::Level).collect::<Vec<_>>(), played)
        }
        None => arena.trial(&args.players, played),
    }?;
    bar.finish_and_clear();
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
        writeln!(output, "{report}")?;
        return close_archive(archive);
    }
    let mut placed = describe_fleets(args);
    if let Some(standing) = standings.get(usize::from(head_start.seat == Seat::Two))
        && head_start.cells > 0
    {
        placed += &format!(", a head start of {} for {}", head_start.cells, harmless(&standing.player));
    }
    writeln!(output, "{rules}: {} from seed {seed}, {placed}\n", count(games as usize))?;
    write_table(output, &standings)?;
    standings.iter().try_for_each(|standing| write_details(output, standing))?;
    close_archive(archive)
}

fn hold_league(args: &Args, arena: Arena) -> anyhow::Result<()> {
    let members = league::gather(&args.league)?;
    let league = League::new(arena, &members)?;
    let archive = open_archive(args, &members, league.games())?;
    let bar = progress::bar(league.steps());
    let placings = league.play(&reporter(args, &bar), archive.as_ref(), args.transcript)?;
    drop(bar);

    let (output, Arena { rules, seed, .. }, games) = (&mut io::stdout().lock(), arena, league.games_a_pair());
    league::warn_of_dropped(&placings);
    if args.json {
        let report = json!({ "rules": rules.to_string(), "games": games, "seed": seed, "players": placings });
        writeln!(output, "{report}")?;
    } else {
        let (games, placed) = (count(games as usize), describe_fleets(args));
        writeln!(output, "{rules}: {games} for each pair from seed {seed}, {placed}\n")?;
        league::write(output, &placings, args.histograms)?;
    }
    close_archive(archive)
}

fn reporter<'a>(args: &'a Args, bar: &'a ProgressBar) -> impl Fn(&str) + Sync + 'a {
    |transcript| {
        if args.transcript && !transcript.is_empty() {
            bar.suspend(|| print_harmless(transcript));
        }
        bar.inc(1);
    }
}

fn describe_fleets(args: &Args) -> String {
    match args.fleets {
        Some(Fleets::HiddenBy(level)) => format!("fleets placed by {level}"),
        Some(Fleets::InStyle(style)) => format!("fleets in the {style} style"),
        None if !args.duel.is_empty() => "the players' own fleets".into(),
        _ => "uniform fleets".into(),
    }
}

fn open_archive(args: &Args, members: &[Member], games: u64) -> anyhow::Result<Option<Archive>> {
    let Some(folder) = &args.save else { return Ok(None) };
    ensure!(games <= MOST_RECORDS, "--save keeps at most {MOST_RECORDS} games, not {games}; lower --games");
    Archive::create(folder, members).map(Some).with_context(|| format!("cannot save to {}", folder.display()))
}

fn close_archive(archive: Option<Archive>) -> anyhow::Result<()> {
    archive.map_or(Ok(()), Archive::close).context("not every game was saved")
}
