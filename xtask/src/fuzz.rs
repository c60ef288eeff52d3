// SPDX-License-Identifier: MIT
//! `cargo xtask fuzz`: libFuzzer on each of the project's parsers in turn.

use anyhow::ensure;
use xshell::{Shell, cmd};

use crate::binary::target_folder;
use crate::programs::find_program;
use crate::toolchain::cache;

/// An input that takes longer is a finding.
const PATIENCE_SECONDS: u32 = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Folders of fuzz/seeds [default: all]
    parsers: Vec<String>,
    /// How long to spend on each
    #[arg(long, default_value_t = 180, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

pub(crate) fn run(shell: &Shell, Args { mut parsers, seconds }: Args) -> anyhow::Result<()> {
    if parsers.is_empty() {
        let folders = shell.read_dir("fuzz/seeds")?;
        parsers = folders.iter().filter_map(|folder| Some(folder.file_name()?.to_str()?.into())).collect();
    }
    let (home, work) = (cache(), target_folder(shell).join("fuzz"));
    let fuzz = find_program("cargo-fuzz").unwrap_or_else(|| home.join("bin/cargo-fuzz"));
    if !fuzz.is_file() {
        cmd!(shell, "cargo install --locked --debug --root {home} cargo-fuzz").run()?;
    }
    for parser in parsers {
        let seeds = shell.current_dir().join("fuzz/seeds").join(&parser);
        ensure!(seeds.is_dir(), "there is no folder {}", seeds.display());
        // New inputs go to the first folder that libFuzzer is given.
        let corpus = shell.create_dir(work.join("corpus").join(&parser))?;
        // No unsafe code is under test, and with no sanitizer a stable compiler will do.
        cmd!(
            shell,
            "{fuzz} run --sanitizer=none --features=libfuzzer --target-dir {work} parsers {corpus} {seeds} --"
        )
        .args([format!("-max_total_time={seconds}"), format!("-timeout={PATIENCE_SECONDS}")])
        .args(["-dict=fuzz/words.txt", "-print_final_stats=1", "-verbosity=0", "-print_funcs=0"])
        .envs([("SEABATTLE_PARSER", parser.as_str()), ("CARGO_PROFILE_RELEASE_LTO", "off")])
        .run()?;
    }
    Ok(())
}
