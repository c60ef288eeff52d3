// SPDX-License-Identifier: MIT
//! Compiles the browser game to WebAssembly, with the JavaScript that loads it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use regex::bytes::{Captures, Regex};
use wasm_bindgen_cli_support::Bindgen;

use crate::assets::Files;
use crate::order;
use crate::toolchain::Toolchain;

pub(crate) fn build(toolchain: &Toolchain, is_release: bool, out: &Path) -> anyhow::Result<Files> {
    let profile = if is_release { "web" } else { "web-dev" };
    // `out` is TARGET/PROFILE/build/PACKAGE/out. Building beside the profiles lets checks and tests share it.
    let target_folder = out.ancestors().nth(4).context("the build folder has an unexpected shape")?;
    let status = toolchain.cargo("build", profile, target_folder).stdout(std::io::stderr()).status()?;
    ensure!(status.success(), "the browser game did not compile");

    let module = Toolchain::module(profile, target_folder);
    watch_sources(&module.with_extension("d"))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&module).out_name("game").web(true)?.typescript(false).omit_default_module_path(false);
    bindgen.remove_name_section(is_release).remove_producers_section(true).generate(out)?;
    let read = |name: &str| anyhow::Ok((name.to_owned(), fs::read(out.join(name))?));
    let (name, mut code) = read("game_bg.wasm")?;
    if is_release {
        code = order::like_beside_like(&code)?;
    }
    let mut files = Files::from([read("game.js")?, (name, code)]);
    replace_hashes(&mut files)?;
    Ok(files)
}

/// The script and the module know each import by a name that ends in a hash, and hashes do not compress. Numbers
/// of the same length do, and leave the module's layout as it is. Leptos also leaves a marker, whose hash would differ
/// from one build folder to another.
fn replace_hashes(files: &mut Files) -> anyhow::Result<()> {
    let name = Regex::new(r"(__wbg_(?-u:\w)+?_|_WASM_SPLIT_MARKER_)([0-9a-f]{16})")?;
    let mut hashes = HashMap::new();
    for bytes in files.values_mut() {
        let renumber = |found: &Captures| {
            let next = hashes.len();
            let number = hashes.entry(found[2].to_vec()).or_insert(next);
            [&found[1], format!("{number:016}").as_bytes()].concat()
        };
        *bytes = name.replace_all(bytes, renumber).into_owned();
    }
    Ok(())
}

/// Has cargo run this script again when any file that went into the module changes.
fn watch_sources(dependency_list: &Path) -> anyhow::Result<()> {
    let list = fs::read_to_string(dependency_list)?.replace("\\ ", "\0");
    let sources = list.split_whitespace().skip(1).map(|path| path.replace('\0', " "));
    let manifests = ["../../../Cargo.lock", "../../../Cargo.toml", "../../screens/web/Cargo.toml"];
    for path in sources.chain(manifests.map(String::from)) {
        println!("cargo::rerun-if-changed={path}");
    }
    Ok(())
}
