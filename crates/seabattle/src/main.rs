// SPDX-License-Identifier: MIT
//! The `seabattle` command.

mod arena;
mod bot;
mod cli;
mod console;
mod copy_database;
mod heat;
mod odds;
mod online;
mod online_bot;
mod packaging;
mod progress;
mod review;
mod saves;
mod serve;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use cli::{Cli, Command};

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
        Command::Completions { shell } => packaging::completions(shell, Cli::command()),
        Command::Manual(folder) => packaging::manual(&folder, Cli::command()),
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
