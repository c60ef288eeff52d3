// SPDX-License-Identifier: MIT
//! Builds the game's binary, and knows where cargo puts it.

use std::path::PathBuf;

use xshell::{Shell, cmd};

pub(crate) fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Builds the binary in the `dev` or `release` profile, and returns where it is.
pub(crate) fn build(shell: &Shell, profile: &str) -> anyhow::Result<PathBuf> {
    // Asking for it as the tests do gives the same features, so that no dependency is compiled twice.
    let (command, folder) = match profile {
        "dev" => (&["test", "--workspace", "--no-run", "--test", "pipes"][..], "debug"),
        _ => (&["build", "--release"][..], "release"),
    };
    cmd!(shell, "cargo {command...} --locked").run()?;
    Ok(target_folder(shell).join(folder).join(format!("seabattle{}", std::env::consts::EXE_SUFFIX)))
}
