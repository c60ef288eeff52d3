// SPDX-License-Identifier: MIT
//! Installs what is missing, and nothing that is there.

use anyhow::Context;
use xshell::{Shell, cmd};

pub(crate) fn for_testing(shell: &Shell) -> anyhow::Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version").quiet().ignore_stderr().read().is_err() {
            let added = cmd!(shell, "rustup component add {component}").run();
            added.with_context(|| format!("{component} is missing; install it for your Rust toolchain"))?;
        }
    }
    Ok(())
}
