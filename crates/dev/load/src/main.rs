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
mod tournament;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use clap::{Parser, Subcommand, value_parser};
use seabattle_testkit::{Postgres, Process};

use drive::drive;
use load::Load;
use ours::Ours;
use pair::Pair;
use report::Report;

const OTHER_BUILD: &str = "the other build";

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
    /// Games at once [default: 8000 for steady, 2000 for cluster, 128 for tournament, else 256]
    #[arg(long, global = true, value_parser = value_parser!(u32).range(1..=12_000))]
    games: Option<u32>,
    /// Milliseconds between one game's moves, for steady, cluster and tournament
    #[arg(long, global = true, default_value_t = 2000, value_parser = value_parser!(u64).range(1..=5000))]
    pace: u64,
    /// Rounds, for race and abreast
    #[arg(long, global = true, default_value_t = 3, value_parser = value_parser!(u8).range(1..=50))]
    rounds: u8,
    /// Another build of seabattle to measure in the same run. In a race it takes boardgame.io's place
    #[arg(long, global = true, value_name = "PROGRAM")]
    against: Option<PathBuf>,
}

#[derive(Clone, Copy, Subcommand)]
enum Scenario {
    /// One server on SQLite, with moves on a fixed schedule
    Steady,
    /// Flat out: the server, boardgame.io in memory, and a bare relay
    Race,
    /// Flat out: this build and the one given with --against, both at once
    Abreast,
    /// Flat out, and the time to start, with 1, 10,000 and 100,000 finished games stored
    History,
    /// Two servers on PostgreSQL, with each game's players on different ones, and then one on SQLite, on a fixed schedule
    Cluster,
    /// One whole round of a tournament on SQLite, with moves on a fixed schedule
    Tournament,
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
    let runtime = generator()?;
    scenarios.into_iter().try_for_each(|scenario| runtime.block_on(cli.run(scenario)))
}

/// One thread, so that the generator never takes more than one core from the server.
fn generator() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

impl Cli {
    async fn run(&self, scenario: Scenario) -> anyhow::Result<()> {
        // Beside the build, because the system's temporary folder may be in memory, where a flush is free.
        let folder = tempfile::tempdir_in(servers::build_folder()?)?;
        let (file, pace) = (folder.path().join("games"), Some(Duration::from_millis(self.pace)));
        match scenario {
            Scenario::Steady => {
                for (name, program) in self.builds()? {
                    let server = servers::build(&program, file.with_extension(name))?;
                    measure::<Ours>(&format!("steady, {name}"), self.load(8000, pace)?, vec![server], None)
                        .await?;
                }
            }
            Scenario::Race => {
                race(self.load(256, None)?, self.rounds, &file, self.against.as_deref()).await?
            }
            Scenario::Abreast => {
                let against = self.against.as_deref().context("name the other build with --against")?;
                abreast(self.load(256, None)?, self.rounds, &file, against)?;
            }
            Scenario::History => {
                // There and back, so that a drift in the machine's speed is not taken for a trend.
                for (run, count) in [1, 10_000, 100_000, 100_000, 10_000, 1].into_iter().enumerate() {
                    let file = file.with_extension(run.to_string());
                    servers::store_finished_games(&file, count).await?;
                    let (launched, server) = (Instant::now(), servers::ours(file)?);
                    let title = format!("{count} finished, started in {} ms", launched.elapsed().as_millis());
                    measure::<Ours>(&title, self.load(256, None)?, vec![server], None).await?;
                }
            }
            Scenario::Cluster => {
                let load = self.load(2000, pace)?;
                for (name, program) in self.builds()? {
                    let database = Postgres::start()?;
                    let servers = vec![
                        servers::build(&program, database.url())?,
                        servers::build(&program, database.url())?,
                    ];
                    measure::<Ours>(&format!("cluster, {name}"), load, servers, Some(database.id()?)).await?;
                }
                measure::<Ours>("one server on SQLite", load, vec![servers::ours(file)?], None).await?;
            }
            Scenario::Tournament => {
                let (server, address) = servers::ours(file)?;
                tournament::measure(self.load(128, pace)?, address, server.id()).await?;
            }
            Scenario::Relay => {}
        }
        Ok(())
    }

    fn builds(&self) -> anyhow::Result<Vec<(&str, PathBuf)>> {
        let other = self.against.clone().map(|program| (OTHER_BUILD, program));
        Ok([("this build", servers::build_folder()?.join("seabattle"))].into_iter().chain(other).collect())
    }

    fn load(&self, usual_games: u32, pace: Option<Duration>) -> anyhow::Result<Load> {
        let games = self.games.unwrap_or(usual_games);
        let (needed, allowed) = (u64::from(games) * 2 + 100, rlimit::increase_nofile_limit(u64::MAX)?);
        ensure!(needed <= allowed, "{games} games need {needed} open files, and the limit is {allowed}");
        Ok(Load { games: games as usize, pace, window: Duration::from_secs(self.seconds) })
    }
}

/// The three take turns, because a machine's speed drifts from minute to minute.
async fn race(load: Load, count: u8, file: &Path, against: Option<&Path>) -> anyhow::Result<()> {
    let rival = if against.is_some() { OTHER_BUILD } else { "boardgame.io" };
    let mut rounds = Vec::new();
    for round in 0..count {
        let file = file.with_extension(round.to_string());
        let ours = measure::<Ours>("seabattle", load, vec![servers::ours(&file)?], None).await?;
        let peer = match against {
            Some(program) => {
                let server = servers::build(program, file.with_added_extension("other"))?;
                measure::<Ours>(rival, load, vec![server], None).await?
            }
            None => measure::<peer::Peer>(rival, load, vec![servers::peer()?], None).await?,
        };
        let relay = measure::<relay::Relayed>("bare relay", load, vec![servers::relay()?], None).await?;
        rounds.push([ours, peer, relay].map(|report| report.moves_per_second()));
    }
    let median = |figure: fn(&[f64; 3]) -> f64| median(rounds.iter().map(figure).collect());
    println!(
        "medians: seabattle makes {:.0} moves/s; within a round, {:.2} times {rival}'s and {:.2} of the relay's",
        median(|[ours, ..]| *ours),
        median(|[ours, peer, _]| ours / peer),
        median(|[ours, _, relay]| ours / relay),
    );
    Ok(())
}

/// Two builds can differ by less than the machine does from one turn to the next. At once, they suffer alike.
fn abreast(load: Load, count: u8, file: &Path, against: &Path) -> anyhow::Result<()> {
    let mut ratios = Vec::new();
    for round in 0..count {
        let ours = servers::ours(file.with_extension(round.to_string()))?;
        let other = servers::build(against, file.with_extension(format!("{round}.other")))?;
        let [ours, other] = std::thread::scope(|scope| {
            let threads = [("this build", ours), (OTHER_BUILD, other)].map(|(name, server)| {
                scope.spawn(move || generator()?.block_on(measure::<Ours>(name, load, vec![server], None)))
            });
            threads.map(|thread| thread.join().map_err(|_| anyhow!("a generator failed"))?)
        });
        ratios.push(ours?.moves_per_second() / other?.moves_per_second());
    }
    println!("this build's moves to the other's: {ratios:.2?}, median {:.2}", median(ratios.clone()));
    Ok(())
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2].midpoint(figures[(figures.len() - 1) / 2])
}

async fn measure<P: Pair>(
    title: &str,
    load: Load,
    servers: Vec<(Process, SocketAddr)>,
    postgres: Option<u32>,
) -> anyhow::Result<Report> {
    let (processes, addresses): (Vec<_>, Vec<_>) =
        servers.iter().map(|(process, address)| (process.id(), *address)).unzip();
    let report = drive::<P>(load, &addresses, &processes, postgres).await;
    println!("{title} ({} games): {report}", load.games);
    ensure!(report.errors.is_empty(), "some games failed");
    Ok(report)
}
