// SPDX-License-Identifier: MIT
//! The `seabattle` command.

mod arena;
mod bot;
mod console;
mod copy_database;
mod heat;
mod odds;
mod online;
mod online_bot;
mod packaging;
mod progress;
mod review;
mod serve;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Sea Battle (Морской бой): Battleship for the browser and the terminal.
///
/// With no command, it plays the full-screen terminal game.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(skip)]
    Menu,
    /// Play on a game from a file, full screen
    Open(terminal::Args),
    /// Play by typing lines: two people, or one against the computer
    Console(console::Args),
    /// Serve the browser game and online play
    Serve(serve::Args),
    /// Open an online game, and invite a friend to it
    Host(online::HostArgs),
    /// Take the other seat in an online game
    Join(online::JoinArgs),
    /// Copy a server's games from SQLite into PostgreSQL
    CopyDatabase(copy_database::Args),
    /// Be a computer player for another program, on standard input and output
    Bot(bot::Args),
    /// Show each cell's chance in a position, and the best shot
    Odds(odds::Args),
    /// Tell luck from skill in a finished game
    Review(review::Args),
    /// Measure computer players and other programs, on the same fleets or head to head
    Arena(arena::Args),
    /// Write the browser game into a folder, for any static host
    Site(packaging::Folder),
    /// Print a shell's completions for this command
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Manual(packaging::Folder),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command.unwrap_or(Command::Menu) {
        Command::Menu => terminal::menu(),
        Command::Open(args) => terminal::open(args),
        Command::Console(args) => console::run(args),
        Command::Serve(args) => serve::run(&args),
        Command::Host(args) => online::host(args),
        Command::Join(args) => online::join(args),
        Command::CopyDatabase(args) => copy_database::run(&args),
        Command::Bot(args) => bot::run(&args),
        Command::Odds(args) => odds::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Site(folder) => packaging::site(&folder),
        Command::Completions { shell } => packaging::completions(shell),
        Command::Manual(folder) => packaging::manual(&folder),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "seabattle: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader that has seen enough, as `head` does, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
