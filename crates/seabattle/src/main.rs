// SPDX-License-Identifier: MIT
//! The `seabattle` command.

mod arena;
mod backup;
mod bot;
mod bot_line;
mod cli;
mod console;
mod copy_database;
mod daily;
mod database;
mod heat;
mod league;
mod odds;
mod online;
mod online_bot;
mod packaging;
mod progress;
mod review;
mod saves;
mod seat;
mod serve;
mod standings;
mod stderr;
mod terminal;
mod tournament_bot;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use seabattle_protocol::harmless;

use cli::{Cli, Command};
use stderr::print_harmless;

fn main() -> ExitCode {
    let result = match parse_arguments().command.unwrap_or(Command::Menu) {
        Command::Menu => terminal::menu(),
        Command::Open(args) => terminal::open(args),
        Command::Console(args) => console::run(args),
        Command::Daily(args) => daily::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::Host(args) => online::host(args),
        Command::Join(args) => online::join(args),
        Command::Backup(args) => backup::backup(&args),
        Command::Restore(args) => backup::restore(&args),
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
            print_harmless(&format!("seabattle: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let mut arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
        // Clap would quote such an argument as it is, among its own colours.
        if error.use_stderr() && arguments.any(|argument| harmless(&argument) != argument) {
            print_harmless(&error.to_string());
            std::process::exit(error.exit_code());
        }
        error.exit()
    })
}

/// A reader that has seen enough, as `head` does, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
