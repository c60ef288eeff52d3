// SPDX-License-Identifier: MIT
//! Everything that is not `cargo build`: set-up, checks and packaging.

mod apk;
mod binary;
mod check;
mod dist;
mod fuzz;
mod licences;
mod play;
mod postgres;
mod programs;
mod setup;
// Depending on the site's crate would build the browser game before set-up had made that possible.
#[path = "../../crates/server/site/build/toolchain.rs"]
#[allow(dead_code, reason = "the site's build script uses the rest")]
mod toolchain;
mod web_toolchain;
mod wine;

use std::path::Path;

use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what building and testing need, outside the checkout
    Setup,
    /// Set up, build, serve the browser game and open it
    Play {
        /// Flags for `seabattle serve`, such as --lan
        #[arg(allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Set up, then run every check
    Test,
    /// Run only the browser tests
    Browser {
        /// Arguments for `playwright test`, such as a file's name
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Measure the browser game's download and its responsiveness
    BenchWeb,
    /// Write the static site and the binary's archive in target/dist
    Dist(dist::Flavour),
    /// Write the Android package, target/dist/seabattle.apk
    Apk(dist::Flavour),
    /// Measure the server under load; see `cargo xtask load --help`
    #[command(disable_help_flag = true)]
    Load {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Search for inputs that break the parsers
    Fuzz(fuzz::Args),
    /// Cross-compile for Windows, and play under Wine
    Wine,
    /// Write every sound as a WAV file in target/sounds
    Sounds,
}

fn main() -> anyhow::Result<()> {
    forget_own_package();
    let task = Task::parse();
    let shell = &Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match task {
        Task::Setup => setup::for_testing(shell),
        Task::Play { flags } => play::serve(shell, &flags),
        Task::Test => setup::for_testing(shell).and_then(|()| check::everything(shell)),
        Task::Browser { arguments } => {
            setup::for_testing(shell).and_then(|()| check::in_browser(shell, &arguments))
        }
        Task::BenchWeb => setup::for_testing(shell).and_then(|()| check::bench_web(shell)),
        Task::Dist(flavour) => dist::write(shell, flavour),
        Task::Apk(flavour) => apk::write(shell, flavour),
        Task::Load { arguments } => {
            cmd!(shell, "cargo build --locked --release -p seabattle -p seabattle-load").run()?;
            Ok(shell
                .cmd(binary::target_folder(shell).join("release/seabattle-load"))
                .args(arguments)
                .run()?)
        }
        Task::Fuzz(args) => fuzz::run(shell, args),
        Task::Wine => wine::check(shell),
        Task::Sounds => Ok(cmd!(shell, "cargo run -q -p seabattle-sound --example wav target/sounds").run()?),
    }
}

/// `cargo run` describes this package in the environment. Some dependencies' build scripts watch those
/// variables, so passing them on would rebuild much of the game after every plain `cargo` command.
#[allow(unsafe_code)]
fn forget_own_package() {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    for name in names.filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
        // SAFETY: this runs first in `main`, before any other thread exists.
        unsafe { std::env::remove_var(name) };
    }
}
