// SPDX-License-Identifier: MIT
//! Finds and installs the system's programs.

use std::env;
use std::path::PathBuf;

use anyhow::ensure;
use xshell::{Shell, cmd};

/// Installs Debian packages, through sudo unless this is root.
pub(crate) fn system_packages(shell: &Shell, packages: &[&str]) -> anyhow::Result<()> {
    ensure!(find_program("apt-get").is_some(), "please install {}", packages.join(", "));
    let runner = if cmd!(shell, "id -u").quiet().read()? == "0" { "env" } else { "sudo" };
    cmd!(shell, "{runner} apt-get update -qq").run()?;
    Ok(cmd!(shell, "{runner} apt-get install --yes -qq --no-install-recommends {packages...}").run()?)
}

pub(crate) fn find_program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(&file)).find(|path| path.is_file())
}
