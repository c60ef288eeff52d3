// SPDX-License-Identifier: MIT
//! Everything that is not `cargo build`: set-up, checks and packaging.

mod check;
mod setup;

use std::path::Path;

use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what building and testing need, outside the checkout
    Setup,
    /// Write every sound as a WAV file in target/sounds
    Sounds,
    /// Set up, then run every check
    Test,
}

fn main() -> anyhow::Result<()> {
    let task = Task::parse();
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match task {
        Task::Setup => setup::for_testing(&shell),
        Task::Sounds => Ok(cmd!(shell, "cargo run -q -p seabattle-sound --example wav target/sounds").run()?),
        Task::Test => setup::for_testing(&shell).and_then(|()| check::everything(&shell)),
    }
}
