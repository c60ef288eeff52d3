// SPDX-License-Identifier: MIT
//! Compiles the browser game to WebAssembly, with the JavaScript that loads it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use regex::bytes::{Captures, Regex};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::assets::Files;
use crate::order;
use crate::toolchain::Toolchain;

/// Fetches a part when it is first called.
const PARTS_SCRIPT: &str = "parts.js";

pub(crate) fn build(toolchain: &Toolchain, is_release: bool, out: &Path) -> anyhow::Result<Files> {
    let profile = if is_release { "web" } else { "web-dev" };
    // `out` is TARGET/PROFILE/build/PACKAGE/out. Building beside the profiles lets checks and tests share it.
    let target_folder = out.ancestors().nth(4).context("the build folder has an unexpected shape")?;
    let status = toolchain.cargo("build", profile, target_folder).stdout(std::io::stderr()).status()?;
    ensure!(status.success(), "the browser game did not compile");

    let module = Toolchain::module(profile, target_folder);
    watch_sources(&module.with_extension("d"))?;
    let core = out.join("core.wasm");
    let mut paths = split(&fs::read(&module)?, &core, out)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&core).out_name("game").web(true)?.typescript(false).omit_default_module_path(false);
    // The parts import the core's memory, table and stack.
    bindgen.keep_lld_exports(true);
    bindgen.remove_name_section(is_release).remove_producers_section(true).generate(out)?;
    paths.extend(["game.js", "game_bg.wasm", PARTS_SCRIPT].map(|name| out.join(name)));
    let mut files = Files::new();
    for path in paths {
        let (name, bytes) =
            (path.file_name().context("a file has a name")?.to_string_lossy(), fs::read(&path)?);
        let is_sorted = is_release && name.ends_with(".wasm");
        files.insert(name.into(), if is_sorted { order::like_beside_like(&bytes)? } else { bytes });
    }
    replace_hashes(&mut files)?;
    Ok(files)
}

/// Moves whatever only a `#[wasm_split(part)]` function reaches, code and constants alike, out of the `core` and into a
/// module of that part's own. Returns where those are.
fn split(module: &[u8], core: &Path, out: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let (mut options, script) = (Options::new(module), format!("./{PARTS_SCRIPT}"));
    (options.output_dir, options.main_out_path) = (out, core);
    (options.link_name, options.main_module) = (&script, "./game.js");
    Ok(transform(options).map_err(|error| anyhow!("cannot split the module: {error:#}"))?.split_modules)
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
