// SPDX-License-Identifier: MIT
//! `seabattle` with no command, `seabattle open`, and `host` and `join` for a person

use std::path::PathBuf;

use seabattle_session::Meeting;
use seabattle_terminal::Start;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save, or a game exported by the browser
    file: PathBuf,
}

pub(crate) fn menu() -> anyhow::Result<()> {
    Ok(seabattle_terminal::run(Start::Menu)?)
}

pub(crate) fn open(args: Args) -> anyhow::Result<()> {
    Ok(seabattle_terminal::run(Start::File(args.file))?)
}

pub(crate) fn meet(meeting: Meeting) -> anyhow::Result<()> {
    Ok(seabattle_terminal::run(Start::Online(meeting))?)
}

pub(crate) fn duel(link: String) -> anyhow::Result<()> {
    Ok(seabattle_terminal::run(Start::Duel(link))?)
}
