// SPDX-License-Identifier: MIT
//! The licences that must travel with a build: the game's, its fonts' and its libraries'.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Context;
use serde_json::Value;
use xshell::{Shell, cmd};

const NOTICE_NAMES: [&str; 4] = ["LICENSE", "LICENCE", "COPYING", "NOTICE"];

/// For each text, the libraries that come with it.
type Notices = BTreeMap<String, BTreeSet<String>>;

/// `programs` are the packages in the build, each with the platform that it is for.
pub(crate) fn write(shell: &Shell, programs: &[(&str, &str)], folder: &Path) -> anyhow::Result<()> {
    shell.copy_file("LICENSE", shell.create_dir(folder)?.join("seabattle.txt"))?;
    for file in shell
        .read_dir(shell.current_dir().join("crates/screens/web/assets/fonts"))?
        .iter()
        .filter(|file| is_notice(file))
    {
        shell.copy_file(file, folder)?;
    }
    let mut notices = Notices::new();
    for (package, platform) in programs {
        add_libraries(shell, package, platform, &mut notices)?;
    }
    let sections = notices
        .into_iter()
        .map(|(text, libraries)| format!("======== {}\n\n{text}\n\n", Vec::from_iter(libraries).join(", ")));
    Ok(shell.write_file(folder.join("libraries.txt"), sections.collect::<String>())?)
}

fn add_libraries(shell: &Shell, package: &str, platform: &str, notices: &mut Notices) -> anyhow::Result<()> {
    let tree = cmd!(shell, "cargo tree --locked --package {package} --target {platform}")
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
        .read()?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = cmd!(shell, "cargo metadata --locked --format-version 1 --filter-platform {platform}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;

    for library in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| library[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        // The workspace's own crates have a path after their names, and so are left out.
        if !linked.contains(name.as_str()) {
            continue;
        }
        let files = shell.read_dir(Path::new(field("manifest_path")).with_file_name(""))?;
        let read = |file| Ok(String::from_utf8_lossy(&shell.read_binary_file(file)?).trim().to_owned());
        let mut texts =
            files.iter().filter(|file| is_notice(file)).map(read).collect::<anyhow::Result<Vec<_>>>()?;
        if texts.is_empty() {
            texts.push(format!("Licensed under {}: {}", field("license"), field("repository")));
        }
        for text in texts {
            notices.entry(text).or_default().insert(name.clone());
        }
    }
    Ok(())
}

fn is_notice(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    NOTICE_NAMES.iter().any(|word| name.contains(word)) && file.is_file()
}
