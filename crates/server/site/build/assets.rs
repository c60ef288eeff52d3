// SPDX-License-Identifier: MIT
//! Gathers the browser game's style sheets, pictures, fonts and scripts.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::words;

/// Contents by path.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

const FOLDER: &str = "../../screens/web/assets";

const THEMES: [&str; 2] = ["navy", "chart"];

pub(crate) fn gather() -> anyhow::Result<Files> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files = read(&[listing("fonts", "woff2")?, listing("scripts", "js")?, named("app-icon.svg")])?;

    files.insert("style.css".into(), style_sheet("style", "icons")?.into());
    for part in fs::read_dir(Path::new(FOLDER).join("parts"))? {
        let name = part?.file_name().display().to_string();
        let folder = format!("parts/{name}");
        files.insert(format!("{name}.css"), style_sheet(&folder, &folder)?.into());
    }
    // A theme's pictures all come with its sheet. Fetching one when it is first shown would make it late.
    for theme in THEMES {
        let art = pictures(&format!("art/{theme}"), |name, url| {
            format!("[data-theme={theme}] .art-{name}{{background-image:{url}}}\n")
        })?;
        files.insert(format!("{theme}.css"), art.into());
        files.insert(format!("{theme}-sample.svg"), read_text(&format!("art/{theme}/hero.svg"))?.into());
    }
    Ok(files)
}

/// The sheets of one folder joined, with the icons of another.
fn style_sheet(sheets: &str, icons: &str) -> anyhow::Result<String> {
    let sheets: Result<String, _> = listing(sheets, "css")?.iter().map(fs::read_to_string).collect();
    let icons =
        pictures(icons, |name, url| format!(".icon-{name}{{-webkit-mask-image:{url};mask-image:{url}}}\n"))?;
    Ok(compact(&sheets?) + &icons)
}

/// The page, and what a browser needs to install it.
pub(crate) fn front() -> anyhow::Result<Files> {
    let mut files = read(&[listing("install", "js")?, listing("install", "png")?])?;
    files.insert("index.html".into(), words::page(&read_text("index.html")?)?.into());
    files.extend(words::manifests(&read_text("install/app.webmanifest")?)?);
    Ok(files)
}

fn named(name: &str) -> Vec<PathBuf> {
    vec![Path::new(FOLDER).join(name)]
}

fn read(listings: &[Vec<PathBuf>]) -> anyhow::Result<Files> {
    let entry = |path: &PathBuf| {
        Ok((path.file_name().context("a file has a name")?.to_string_lossy().into(), fs::read(path)?))
    };
    listings.iter().flatten().map(entry).collect()
}

fn read_text(name: &str) -> anyhow::Result<String> {
    fs::read_to_string(Path::new(FOLDER).join(name)).with_context(|| format!("cannot read {name}"))
}

/// A style sheet without its comments and indentation.
fn compact(css: &str) -> String {
    let code = css.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code));
    code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// The files of one kind in a folder, in the order of their names.
fn listing(folder: &str, extension: &str) -> anyhow::Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(Path::new(FOLDER).join(folder)).with_context(|| format!("cannot list {folder}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    Ok(paths)
}

/// A CSS rule for each SVG file in a folder, made from its name and its `url()`.
fn pictures(folder: &str, rule: impl Fn(&str, &str) -> String) -> anyhow::Result<String> {
    let inline = |path: &PathBuf| {
        let svg = fs::read_to_string(path)?.split_whitespace().collect::<Vec<_>>().join(" ");
        let escaped = svg.replace("> <", "><").replace('%', "%25").replace('#', "%23").replace('\'', "%27");
        let name = path.file_stem().context("a file has a name")?.to_string_lossy();
        Ok(rule(&name, &format!("url('data:image/svg+xml,{escaped}')")))
    };
    listing(folder, "svg")?.iter().map(inline).collect()
}
