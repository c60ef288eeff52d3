// SPDX-License-Identifier: MIT
//! Finds the Android package that the server offers to phones.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use seabattle_site::APK_NAME;

/// The package is held in memory. This is far more than even a debug build needs.
const MAX_MEGABYTES: usize = 64;

pub(super) fn load(chosen: Option<&Path>) -> anyhow::Result<Option<Vec<u8>>> {
    let path = chosen.map(Path::to_owned).or_else(nearby);
    path.map(|path| read(&path).with_context(|| format!("cannot offer {}", path.display()))).transpose()
}

/// Beside the program, or where `cargo xtask apk` leaves it.
fn nearby() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let places = [".", "../dist"].map(|folder| program.with_file_name(folder).join(APK_NAME));
    places.into_iter().find(|path| path.is_file())
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let limit = MAX_MEGABYTES << 20;
    let bytes = seabattle_os::read_file(path, limit + 1)?;
    ensure!(bytes.len() <= limit, "it is larger than {MAX_MEGABYTES} MB");
    ensure!(bytes.starts_with(b"PK\x03\x04"), "it is not an Android package");
    Ok(bytes)
}
