// SPDX-License-Identifier: MIT
//! `cargo xtask dist`: the static site, and the archive of the binary.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use xshell::{Shell, cmd};

use crate::binary::{build, target_folder};
use crate::toolchain::TARGET;
use crate::{licences, web_toolchain};

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Each shell, and the name under which it looks for a command's completions.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "seabattle"),
    ("zsh", "_seabattle"),
    ("fish", "seabattle.fish"),
    ("powershell", "seabattle.ps1"),
];

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Flavour {
    /// Pack the quick debug build, in target/dist-debug
    #[arg(long)]
    pub(crate) debug: bool,
}

impl Flavour {
    pub(crate) fn build(self, shell: &Shell) -> anyhow::Result<PathBuf> {
        web_toolchain::install(shell)?;
        build(shell, if self.debug { "dev" } else { "release" })
    }

    pub(crate) fn folder(self, shell: &Shell) -> anyhow::Result<PathBuf> {
        Ok(shell.create_dir(target_folder(shell).join(if self.debug { "dist-debug" } else { "dist" }))?)
    }
}

pub(crate) fn write(shell: &Shell, flavour: Flavour) -> anyhow::Result<()> {
    let (binary, folder) = (flavour.build(shell)?, flavour.folder(shell)?);
    let site = folder.join("site");
    shell.remove_path(&site)?;
    write_site(shell, &binary, &site)?;
    println!("{}", site.display());
    println!("{}", write_archive(shell, &binary, &folder)?.display());
    Ok(())
}

pub(crate) fn write_site(shell: &Shell, binary: &Path, folder: &Path) -> anyhow::Result<()> {
    cmd!(shell, "{binary} site {folder}").quiet().run()?;
    licences::write(shell, &[("seabattle-web", TARGET)], &folder.join("licences"))
}

fn write_archive(shell: &Shell, binary: &Path, folder: &Path) -> anyhow::Result<PathBuf> {
    let name = format!("seabattle-{VERSION}-{ARCH}-{OS}");
    let work = shell.create_temp_dir()?;
    let (work, top) = (work.path(), shell.create_dir(work.path().join(&name))?);
    for file in [binary, Path::new("README.md"), Path::new("LICENSE")] {
        shell.copy_file(file, &top)?;
    }
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{binary} completions {kind}").read()?;
        shell.write_file(top.join("completions").join(file), script + "\n")?;
    }
    let manual = top.join("man/man1");
    cmd!(shell, "{binary} manual {manual}").quiet().run()?;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    licences::write(shell, &[("seabattle", &host), ("seabattle-web", TARGET)], &top.join("licences"))?;

    let archive = folder.join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" }));
    cmd!(shell, "tar -caf {archive} -C {work} {name}").quiet().run()?;
    Ok(archive)
}
