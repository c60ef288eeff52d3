// SPDX-License-Identifier: MIT
//! Every check that CI runs, quickest first.

use xshell::{Shell, cmd};

pub(crate) fn everything(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    cmd!(shell, "cargo test --locked --workspace").run()?;
    Ok(())
}
