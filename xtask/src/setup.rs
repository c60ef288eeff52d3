// SPDX-License-Identifier: MIT
//! Installs what is missing, and nothing that is there.

use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::programs::{find_program, system_packages};
use crate::toolchain::cache;

/// Chromium without its windows, which opens a page about twice as fast. The tests prefer it.
pub(crate) const HEADLESS_CHROMIUM: &str = "chromium-headless-shell";

pub(crate) fn for_testing(shell: &Shell) -> anyhow::Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version").quiet().ignore_stderr().read().is_err() {
            let added = cmd!(shell, "rustup component add {component}").run();
            added.with_context(|| format!("{component} is missing; install it for your Rust toolchain"))?;
        }
    }
    crate::web_toolchain::install(shell)?;
    crate::postgres::install(shell)?;
    node_packages(shell)?;
    crate::apk::set_up(shell)?;
    other_engines(shell)?;
    chromium(shell).map(drop)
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

/// Firefox and WebKit's driver, each with the variable that names it to the tests. A variable that is set already wins.
pub(crate) fn other_engines(shell: &Shell) -> anyhow::Result<[(&'static str, PathBuf); 2]> {
    let require = |names: &[&str], package: &str| {
        let find = || names.iter().copied().find_map(find_program);
        if find().is_none() {
            system_packages(shell, &[package])?;
        }
        find().with_context(|| format!("{} is not on the path", names[0]))
    };
    let engine = |variable: &'static str, names: &[&str], package: &str| {
        let path = env::var_os(variable).map_or_else(|| require(names, package), |path| Ok(path.into()));
        let advice =
            || format!("the browser tests need {}; install it, or set {variable} to its path", names[0]);
        path.map(|path| (variable, path)).with_context(advice)
    };
    for (name, package) in [("xvfb-run", "xvfb"), ("xauth", "xauth")] {
        require(&[name], package).with_context(|| format!("the tests in WebKit need {name}"))?;
    }
    Ok([
        engine("FIREFOX", &["firefox-esr", "firefox"], "firefox-esr")?,
        engine("WEBKIT_DRIVER", &["WebKitWebDriver"], "webkit2gtk-driver")?,
    ])
}
