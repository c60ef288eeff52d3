// SPDX-License-Identifier: MIT
//! Installs what is missing, and nothing that is there.

use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use seabattle_toolchain::{SPARE_VERSION, TARGET, Toolchain, cache, spare_folder};
use xshell::{Shell, cmd};

/// Chromium without its windows, which opens a page about twice as fast. The tests prefer it.
pub(crate) const HEADLESS_CHROMIUM: &str = "chromium-headless-shell";

pub(crate) fn for_testing(shell: &Shell) -> anyhow::Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version").quiet().ignore_stderr().read().is_err() {
            let added = cmd!(shell, "rustup component add {component}").run();
            added.with_context(|| format!("{component} is missing; install it for your Rust toolchain"))?;
        }
    }
    web_toolchain(shell)?;
    crate::postgres::install(shell)?;
    node_packages(shell)?;
    crate::apk::set_up(shell)?;
    chromium(shell).map(drop)
}

/// Some machines' rustup cannot fetch a target, so micromamba is asked first where there is one.
pub(crate) fn web_toolchain(shell: &Shell) -> anyhow::Result<Toolchain> {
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

/// Installs the browser tests' packages in the cache, and links them into the checkout for Node.js to find.
fn node_packages(shell: &Shell) -> anyhow::Result<()> {
    if find_program("npm").is_none() {
        system_packages(shell, &["nodejs", "npm"]).context("the browser tests need Node.js 20 or later")?;
    }
    let mut version = DefaultHasher::new();
    shell.read_file("browser-tests/package-lock.json")?.hash(&mut version);
    let folder = shell.create_dir(cache().join(format!("node-{:016x}", version.finish())))?;
    let packages = folder.join("node_modules");
    // npm writes this file last.
    if !packages.join(".package-lock.json").exists() {
        for name in ["package.json", "package-lock.json"] {
            shell.copy_file(Path::new("browser-tests").join(name), &folder)?;
        }
        let _folder = shell.push_dir(&folder);
        cmd!(shell, "npm ci --no-audit --no-fund").run()?;
    }
    let link = shell.current_dir().join("browser-tests/node_modules");
    if link.read_link().ok() != Some(packages.clone()) {
        let _ = std::fs::remove_dir_all(&link);
        #[cfg(unix)]
        std::os::unix::fs::symlink(packages, link)?;
        #[cfg(windows)]
        std::os::windows::fs::symlink_dir(packages, link)?;
    }
    Ok(())
}

/// The browser for the tests: `CHROMIUM`, or one on the path, or (as `None`) Playwright's own.
pub(crate) fn chromium(shell: &Shell) -> anyhow::Result<Option<PathBuf>> {
    let find = || ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(find_program);
    let found = env::var_os("CHROMIUM").map(PathBuf::from).or_else(find);
    let found =
        found.or_else(|| system_packages(shell, &["chromium", HEADLESS_CHROMIUM]).ok().and_then(|()| find()));
    if found.is_none() {
        let fetched =
            cmd!(shell, "node browser-tests/node_modules/@playwright/test/cli.js install chromium").run();
        fetched.context("the browser tests need Chromium; install it, or set CHROMIUM to its path")?;
    }
    Ok(found)
}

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
