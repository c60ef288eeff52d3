// SPDX-License-Identifier: MIT
//! The time to the main menu, the memory there and the processor time while idle, beside battleship-tui.
//! docs/speed.md has the command. It reads `/proc`, so it runs on Linux.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/terminal/pty.rs"]
mod pty;

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use portable_pty::CommandBuilder;

use pty::Terminal;

const ROUNDS: usize = 11;
const IDLE: Duration = Duration::from_secs(10);
/// Starts the peer with its crash reports off, since they go to a remote service.
const PEER: &str = "import battleship.cli.logging as log; log.configure_sentry = lambda dsn: None; \
                    from battleship.cli.app import run; run()";

struct Program<'a> {
    name: &'static str,
    start: &'a dyn Fn() -> Terminal,
    /// Words on its main menu.
    menu: &'static str,
}

fn main() -> anyhow::Result<()> {
    let python = std::env::var("PEER_PYTHON").context("set PEER_PYTHON as docs/speed.md describes")?;
    let (home, nowhere) = (tempfile::tempdir()?, TcpListener::bind("127.0.0.1:0")?);
    let server = format!("http://{}", nowhere.local_addr()?);
    let start_peer = || {
        let mut command = CommandBuilder::from_argv([&python, "-c", PEER].map(Into::into).into());
        command.env_clear();
        command.env("HOME", home.path());
        Terminal::spawn(command, &[("BATTLESHIP_SERVER_URL", &server), ("LANG", "C.UTF-8")])
    };
    let programs = [
        Program { name: "seabattle", start: &|| Terminal::run(home.path(), &[], &[]), menu: "statistics" },
        Program { name: "battleship-tui", start: &start_peer, menu: "Singleplayer" },
    ];

    // The two take turns, so that both meet the same load. The first round only warms the caches.
    let rounds: Vec<[Duration; 2]> =
        (0..=ROUNDS).map(|_| programs.each_ref().map(time_to_menu)).skip(1).collect();
    println!("{:<16}{:>12}{:>14}{:>22}", "", "to the menu", "peak memory", "processor when idle");
    let mut figures = Vec::new();
    for (index, program) in programs.iter().enumerate() {
        let mut times: Vec<Duration> = rounds.iter().map(|round| round[index]).collect();
        times.sort();
        let (millis, (mebibytes, busy)) = (times[ROUNDS / 2].as_secs_f64() * 1e3, idle(program)?);
        println!("{:<16}{millis:>9.1} ms{mebibytes:>10.1} MiB{busy:>11.1} ms in {IDLE:?}", program.name);
        figures.push((millis, mebibytes));
    }
    println!("{:<16}{:>10.0} x{:>12.1} x", "ratio", figures[1].0 / figures[0].0, figures[1].1 / figures[0].1);
    Ok(())
}

fn time_to_menu(program: &Program) -> Duration {
    let started = Instant::now();
    let mut terminal = (program.start)();
    terminal.sees(program.menu);
    let time = started.elapsed();
    terminal.signal("KILL").ended();
    time
}

/// The peak resident memory in MiB, and the milliseconds that all threads ran while nothing happened.
fn idle(program: &Program) -> anyhow::Result<(f64, f64)> {
    let mut terminal = (program.start)();
    let process = Path::new("/proc").join(terminal.sees(program.menu).process_id().to_string());
    let number = |file: &Path, after: &str| -> anyhow::Result<f64> {
        let text = fs::read_to_string(file)?;
        let word = text.split_once(after).and_then(|(_, rest)| rest.split_whitespace().next());
        Ok(word.context("an unknown format in /proc")?.parse()?)
    };
    let nanoseconds = || -> anyhow::Result<f64> {
        fs::read_dir(process.join("task"))?.map(|thread| number(&thread?.path().join("schedstat"), "")).sum()
    };
    std::thread::sleep(IDLE / 5);
    let before = nanoseconds()?;
    std::thread::sleep(IDLE);
    Ok((number(&process.join("status"), "VmHWM:")? / 1024.0, (nanoseconds()? - before) / 1e6))
}
