// SPDX-License-Identifier: MIT
//! PostgreSQL's programs, from which the tests start databases of their own.

use anyhow::Context;
use seabattle_testkit::{postgres_cache, postgres_programs};
use xshell::{Shell, cmd};

use crate::programs::{find_program, system_packages};

pub(crate) fn install(shell: &Shell) -> anyhow::Result<()> {
    if postgres_programs().is_some() {
        return Ok(());
    }
    // Under root the tests run it as another user, who could not reach a copy in root's own cache.
    let is_root = cmd!(shell, "id -u").quiet().read().is_ok_and(|user| user == "0");
    if is_root || find_program("micromamba").is_none() {
        return system_packages(shell, &["postgresql"]).context("the server's tests need PostgreSQL");
    }
    let folder = postgres_cache();
    Ok(cmd!(shell, "micromamba create --yes --prefix {folder} --channel conda-forge postgresql").run()?)
}
