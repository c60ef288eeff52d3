// SPDX-License-Identifier: MIT
//! Installs a Rust toolchain that can build the browser game.

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::programs::find_program;
use crate::toolchain::{SPARE_VERSION, TARGET, Toolchain, spare_folder};

/// Some machines' rustup cannot fetch a target, so micromamba is asked first where there is one.
pub(crate) fn install(shell: &Shell) -> anyhow::Result<Toolchain> {
    if Toolchain::find().is_none() && find_program("micromamba").is_some() {
        let (folder, packages) = (
            spare_folder(),
            ["rust", &format!("rust-std-{TARGET}")].map(|name| format!("{name}={SPARE_VERSION}")),
        );
        if let Err(error) = cmd!(
            shell,
            "micromamba create --yes --quiet --prefix {folder} --channel conda-forge {packages...}"
        )
        .run()
        {
            eprintln!("{error}; trying rustup");
        }
    }
    let advice = || format!("the browser game needs Rust's {TARGET} target; install rustup or micromamba");
    if Toolchain::find().is_none() {
        cmd!(shell, "rustup target add {TARGET}").run().with_context(advice)?;
    }
    Toolchain::find().with_context(advice)
}
