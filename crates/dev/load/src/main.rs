// SPDX-License-Identifier: MIT
//! Plays real games against a server on loopback, and reports how it bore them (docs/performance.md).

mod drive;
mod load;
mod ours;
mod pair;
mod peer;
mod plan;
mod relay;
mod report;
mod servers;

use std::net::SocketAddr;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::{Parser, Subcommand, value_parser};
use seabattle_testkit::{Postgres, Process};

use drive::drive;
use load::Load;
use ours::Ours;
use pair::Pair;
use report::Report;

const RACE_ROUNDS: usize = 3;

/// Plays real games over WebSockets against servers that it starts on loopback.
#[derive(Parser)]
#[command(bin_name = "cargo xtask load")]
struct Cli {
    /// What to measure [default: steady, then race, then history]
    #[command(subcommand)]
    scenario: Option<Scenario>,
    /// How long each measurement lasts, once every game is under way
    #[arg(long, global = true, default_value_t = 20, value_parser = value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Games at once [default: 8000 for steady, 2000 for cluster, else 256]
    #[arg(long, global = true, value_parser = value_parser!(u32).range(1..=12_000))]
    games: Option<u32>,
    /// Milliseconds between one game's moves, for steady and cluster
    #[arg(long, global = true, default_value_t = 2000, value_parser = value_parser!(u64).range(1..=5000))]
    pace: u64,
}

#[derive(Clone, Copy, Subcommand)]
enum Scenario {
    /// One server on SQLite, with moves on a fixed schedule
    Steady,
    /// Flat out: the server, boardgame.io in memory, and a bare relay
    Race,
    /// Flat out, and the time to start, with 1, 10,000 and 100,000 finished games stored
    History,
    /// Two servers on PostgreSQL, with each game's players on different ones, on a fixed schedule
    Cluster,
    #[command(hide = true)]
    Relay,
}

fn main() -> anyhow::Result<()> {
    let cli = Cli::parse();
    if let Some(Scenario::Relay) = cli.scenario {
        return relay::serve();
    }
    let scenarios =
        cli.scenario.map_or(vec![Scenario::Steady, Scenario::Race, Scenario::History], |one| vec![one]);
    // One thread, so that the generator never takes more than one core from the server.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    scenarios.into_iter().try_for_each(|scenario| runtime.block_on(cli.run(scenario)))
}

impl Cli {
    async fn run(&self, scenario: Scenario) -> anyhow::Result<()> {
        // Beside the build, because the system's temporary folder may be in memory, where a flush is free.
        let folder = tempfile::tempdir_in(servers::build_folder()?)?;
        let (file, pace) = (folder.path().join("games"), Some(Duration::from_millis(self.pace)));
        match scenario {
            Scenario::Steady => {
                drop(measure::<Ours>("steady", self.load(8000, pace)?, vec![servers::ours(file)?]).await?)
            }
            Scenario::Race => race(self.load(256, None)?, &file).await?,
            Scenario::History => {
                // There and back, so that a drift in the machine's speed is not taken for a trend.
                for (run, count) in [1, 10_000, 100_000, 100_000, 10_000, 1].into_iter().enumerate() {
                    let file = file.with_extension(run.to_string());
                    servers::store_finished_games(&file, count).await?;
                    let (launched, server) = (Instant::now(), servers::ours(file)?);
                    let title = format!("{count} finished, started in {} ms", launched.elapsed().as_millis());
                    measure::<Ours>(&title, self.load(256, None)?, vec![server]).await?;
                }
            }
            Scenario::Cluster => {
                let database = Postgres::start()?;
                let servers = vec![servers::ours(database.url())?, servers::ours(database.url())?];
                measure::<Ours>("cluster", self.load(2000, pace)?, servers).await?;
            }
            Scenario::Relay => {}
        }
        Ok(())
    }

    fn load(&self, usual_games: u32, pace: Option<Duration>) -> anyhow::Result<Load> {
        let games = self.games.unwrap_or(usual_games);
        let (needed, allowed) = (u64::from(games) * 2 + 100, rlimit::increase_nofile_limit(u64::MAX)?);
        ensure!(needed <= allowed, "{games} games need {needed} open files, and the limit is {allowed}");
        Ok(Load { games: games as usize, pace, window: Duration::from_secs(self.seconds) })
    }
}

/// The three take turns, because a machine's speed drifts from minute to minute.
async fn race(load: Load, file: &Path) -> anyhow::Result<()> {
    let mut rounds = Vec::new();
    for round in 0..RACE_ROUNDS {
        let file = file.with_extension(round.to_string());
        let ours = measure::<Ours>("seabattle", load, vec![servers::ours(file)?]).await?;
        let peer = measure::<peer::Peer>("boardgame.io", load, vec![servers::peer()?]).await?;
        let relay = measure::<relay::Relayed>("bare relay", load, vec![servers::relay()?]).await?;
        rounds.push([ours, peer, relay].map(|report| report.moves_per_second()));
    }
    let [ours, peer, relay] = [0, 1, 2].map(|racer| {
        rounds.sort_by(|a, b| a[racer].total_cmp(&b[racer]));
        rounds[RACE_ROUNDS / 2][racer]
    });
    println!(
        "medians: seabattle makes {ours:.0} moves/s, {:.1} times boardgame.io's {peer:.0} and {:.2} of the relay's {relay:.0}",
        ours / peer,
        ours / relay
    );
    Ok(())
}

async fn measure<P: Pair>(
    title: &str,
    load: Load,
    servers: Vec<(Process, SocketAddr)>,
) -> anyhow::Result<Report> {
    let (processes, addresses): (Vec<_>, Vec<_>) =
        servers.iter().map(|(process, address)| (process.id(), *address)).unzip();
    let report = drive::<P>(load, &addresses, &processes).await;
    println!("{title} ({} games): {report}", load.games);
    ensure!(report.errors.is_empty(), "some games failed");
    Ok(report)
}
