// SPDX-License-Identifier: MIT
//! `seabattle` with no command, and `seabattle open`

use std::path::PathBuf;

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
