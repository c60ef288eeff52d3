// SPDX-License-Identifier: MIT
//! `cargo xtask play`

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use xshell::Shell;

use crate::binary::build;
use crate::web_toolchain;

pub(crate) fn serve(shell: &Shell, flags: &[String]) -> anyhow::Result<()> {
    web_toolchain::install(shell)?;
    let mut server =
        Command::new(build(shell, "release")?).arg("serve").args(flags).stdout(Stdio::piped()).spawn()?;
    let mut output = BufReader::new(server.stdout.take().context("the server has no output")?);
    let mut address = String::new();
    if output.read_line(&mut address)? > 0 {
        println!("Sea Battle is at {}. Ctrl-C stops it.", address.trim());
        // With no browser to open, the address above is all that a player needs.
        let _ = open::that_detached(address.trim());
    }
    io::copy(&mut output, &mut io::stdout())?;
    ensure!(server.wait()?.success(), "the server stopped");
    Ok(())
}
