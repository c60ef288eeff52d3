// SPDX-License-Identifier: MIT
//! The server's limits as flags. The defaults leave room for several classrooms behind one address.

use std::time::Duration;

use clap::value_parser;
use seabattle_server::Limits;

const USUAL_GAMES: u64 = 10_000;
/// For the database, downloads of the page, and the players who are told that the server is full.
const SPARE_FILES: u64 = 256;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Turn new games away while this many are being played [default: 10000, or what the limit on open files
    /// allows]
    #[arg(long, value_name = "N")]
    max_games: Option<usize>,
    /// Connections that one address may hold
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    connections_per_address: u32,
    /// Games that one address may open in an hour
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games_per_hour: u32,
    /// Wrong codes that one address may try in an hour
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    wrong_codes_per_hour: u32,
    /// Messages that one connection may send in a second; ten times as many may come at once
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    messages_per_second: u32,
    /// Close a connection that is silent for this long
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = time)]
    silence: Duration,
    /// Delete a game in which nobody has moved for this long
    #[arg(long, value_name = "TIME", default_value = "30days", value_parser = time)]
    keep: Duration,
}

fn time(text: &str) -> anyhow::Result<Duration> {
    let time = humantime::parse_duration(text)?;
    anyhow::ensure!((1..=100 * 366 * 86_400).contains(&time.as_secs()), "it must be from 1s to 100years");
    Ok(time)
}

impl Args {
    /// Also raises the process's limit on open files as far as it may go.
    pub(super) fn settle(&self) -> Limits {
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(1024);
        // A game takes two sockets, and a few have watchers.
        let affordable = (files.saturating_sub(SPARE_FILES) / 20 * 9).clamp(1, USUAL_GAMES);
        Limits {
            games: self.max_games.unwrap_or(affordable as usize),
            connections_per_address: self.connections_per_address,
            games_per_hour: self.games_per_hour,
            wrong_codes_per_hour: self.wrong_codes_per_hour,
            messages_per_second: self.messages_per_second,
            silence: self.silence,
            keep: self.keep,
        }
    }
}
