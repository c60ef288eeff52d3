// SPDX-License-Identifier: MIT
//! Rules about the source tree that no compiler checks.

use std::collections::BTreeSet;
use std::path::Path;

use seabattle_rules::Preset;
use serde_json::Value;
use xshell::{Shell, cmd};

fn in_checkout() -> Shell {
    let shell = Shell::new().expect("a shell");
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    shell
}

fn packages() -> Vec<Value> {
    let shell = in_checkout();
    let metadata = cmd!(shell, "cargo metadata --format-version 1 --no-deps").read().expect("cargo answers");
    let metadata: Value = serde_json::from_str(&metadata).expect("JSON");
    metadata["packages"].as_array().expect("a list").clone()
}

/// Everything that a crate links, directly or through the workspace's other crates.
fn dependencies(packages: &[Value], name: &str) -> BTreeSet<String> {
    let direct = packages
        .iter()
        .filter(|package| package["name"] == name)
        .filter_map(|package| package["dependencies"].as_array());
    let names = direct
        .flatten()
        .filter(|dependency| dependency["kind"].is_null())
        .filter_map(|dependency| dependency["name"].as_str());
    names.flat_map(|name| dependencies(packages, name).into_iter().chain([name.to_owned()])).collect()
}

#[test]
fn no_crate_reaches_what_it_must_not_know() {
    let packages = packages();
    for (name, barred, reason) in [
        ("seabattle-bot", "seabattle-referee", "a computer player could see the other fleet"),
        ("seabattle-play", "seabattle-referee", "a screen could show the other fleet"),
        ("seabattle-referee", "seabattle-bot", "the referee treats every player alike"),
        ("seabattle-arena", "seabattle-console", "the solver needs no screen"),
        ("seabattle-server", "seabattle-session", "the server needs nothing of a client"),
    ] {
        assert!(packages.iter().any(|package| package["name"] == barred), "there is no {barred}");
        let linked = dependencies(&packages, name);
        assert!(linked.contains("seabattle-rules"), "there is no {name}");
        assert!(!linked.contains(barred), "{name} depends on {barred}: {reason}");
    }
}

#[test]
fn a_dependency_is_found_through_other_crates() {
    assert!(dependencies(&packages(), "seabattle-server").contains("rusqlite"));
}

#[test]
fn every_crate_is_internal() {
    for package in packages() {
        assert_eq!(package["publish"], Value::Array(Vec::new()), "{}", package["name"]);
    }
}

#[test]
fn both_themes_have_the_same_pictures_and_every_ship_is_drawn() {
    let names = |theme| {
        let paths = in_checkout().read_dir(format!("crates/screens/web/assets/art/{theme}")).unwrap();
        paths
            .iter()
            .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
            .collect::<BTreeSet<_>>()
    };
    let pictures = names("navy");
    assert_eq!(pictures, names("chart"));
    for rules in Preset::ALL.iter().map(|preset| preset.rules()) {
        for (ship, length) in rules.lengths().iter().enumerate() {
            let name =
                rules.class(ship).map_or("middle".into(), |class| format!("{}-{length}", class.name()));
            assert!(
                pictures.contains(&format!("ship-{name}")) && pictures.contains(&format!("wreck-{name}")),
                "{name}"
            );
        }
    }
}

#[test]
fn every_source_file_names_its_licence() {
    fn check(shell: &Shell, folder: &Path) -> usize {
        let count = |path: std::path::PathBuf| match path
            .file_name()
            .and_then(|name| name.to_str()?.rsplit('.').next())
        {
            Some("target" | "node_modules" | "git" | "test-results") => 0,
            _ if path.is_dir() => check(shell, &path),
            Some("rs" | "ts" | "js" | "mjs" | "css" | "ftl" | "py" | "sql" | "smali") => {
                let source = shell.read_file(&path).expect("source");
                assert!(
                    source.lines().take(2).any(|line| line.contains("SPDX-License-Identifier: MIT")),
                    "{path:?}"
                );
                1
            }
            _ => 0,
        };
        shell.read_dir(folder).expect("a folder").into_iter().map(count).sum()
    }
    assert!(check(&in_checkout(), Path::new(".")) > 50);
}
