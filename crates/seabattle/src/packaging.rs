// SPDX-License-Identifier: MIT
//! `seabattle site`, `completions` and `manual`: the files that the binary writes for whoever ships it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Command;
use clap_complete::Shell;

#[derive(clap::Args)]
pub(crate) struct Folder {
    /// A new or empty folder
    folder: PathBuf,
}

impl Folder {
    fn fill(&self, write: impl FnOnce(&Path) -> io::Result<()>) -> anyhow::Result<()> {
        let attempt = || {
            fs::create_dir_all(&self.folder)?;
            ensure!(fs::read_dir(&self.folder)?.next().is_none(), "it is not empty");
            Ok(write(&self.folder)?)
        };
        attempt().with_context(|| format!("cannot write into {}", self.folder.display()))
    }
}

pub(crate) fn site(folder: &Folder) -> anyhow::Result<()> {
    let files = seabattle_site::files().map_err(anyhow::Error::msg)?;
    folder.fill(|folder| {
        files.iter().try_for_each(|file| {
            let path = folder.join(file.path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, file.contents())
        })
    })
}

pub(crate) fn completions(shell: Shell, mut command: Command) -> anyhow::Result<()> {
    // The generator panics if it cannot write, so it never sees a pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, env!("CARGO_BIN_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub(crate) fn manual(folder: &Folder, command: Command) -> anyhow::Result<()> {
    folder.fill(|folder| clap_mangen::generate_to(command, folder))
}
