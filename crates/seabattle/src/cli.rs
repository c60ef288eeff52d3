// SPDX-License-Identifier: MIT
//! The commands and their arguments.

use clap::{Parser, Subcommand};

use crate::{
    arena, backup, bot, console, copy_database, daily, odds, online, packaging, review, serve, terminal,
};

/// Sea Battle (Морской бой): Battleship for the browser and the terminal.
///
/// With no command, it plays the full-screen terminal game.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(skip)]
    Menu,
    /// Play on a game from a file, full screen
    Open(terminal::Args),
    /// Play by typing lines: two people, or one against the computer
    Console(console::Args),
    /// Attack the day's fleet by typing lines, and get a result to share
    Daily(daily::Args),
    /// Serve the browser game and online play
    Serve(serve::Args),
    /// Open an online game, and invite a friend to it
    Host(online::HostArgs),
    /// Take the other seat in an online game, or open a duel by link
    Join(online::JoinArgs),
    /// Write a server's games to one file, even while it runs
    Backup(backup::BackupArgs),
    /// Put a backup's games into a stopped server's database
    Restore(backup::RestoreArgs),
    /// Copy a server's games from SQLite into PostgreSQL
    CopyDatabase(copy_database::Args),
    /// Be a computer player for another program, on standard input and output
    Bot(bot::Args),
    /// Show each cell's chance in a position, and the best shot
    Odds(odds::Args),
    /// Tell luck from skill in a finished game
    Review(review::Args),
    /// Measure computer players and other programs, on the same fleets, head to head or in a league
    Arena(arena::Args),
    /// Write the browser game into a folder, for any static host
    Site(packaging::Folder),
    /// Print a shell's completions for this command
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Manual(packaging::Folder),
}
