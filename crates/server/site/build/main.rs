// SPDX-License-Identifier: MIT
//! Builds the browser game, and lists its compressed files for `lib.rs` to embed.

mod assets;
mod module;
mod order;
#[allow(dead_code, reason = "`cargo xtask` uses the rest")]
mod toolchain;
mod words;

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::assets::Files;
use crate::toolchain::{Toolchain, spare_folder};

const TEMPLATES: [&str; 2] = ["index.html", "service-worker.js"];

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-env-changed=SEABATTLE_WEB");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let is_release =
        [env::var("PROFILE")?, env::var("SEABATTLE_WEB").unwrap_or_default()].contains(&"release".into());
    let files = if env::var("SEABATTLE_WEB").is_ok_and(|value| value == "skip") {
        Files::new()
    } else if let Some(toolchain) = Toolchain::find() {
        let mut app = assets::gather()?;
        app.extend(words::catalogues()?);
        app.extend(module::build(&toolchain, is_release, &out)?);
        lay_out(app, assets::front()?)?
    } else {
        // The folder does not exist, so cargo runs this again at every build until there is a toolchain.
        println!("cargo::rerun-if-changed={}", spare_folder().display());
        println!("cargo::warning={}", include_str!("../src/missing.txt").replace('\n', " "));
        Files::new()
    };
    embed(&files, is_release, &out)
}

/// Puts the app in a folder named after the site's contents, so that a browser may cache it for ever and can
/// never mix the files of two versions. The files of `front` keep their addresses from version to version.
fn lay_out(app: Files, front: Files) -> anyhow::Result<Files> {
    let policy = include_str!("../src/policy.txt").trim();
    let digest = app.iter().chain(&front).fold(Sha256::new_with_prefix(policy), |digest, (path, bytes)| {
        digest.chain_update(path).chain_update(bytes)
    });
    let folder = format!("app/{}", hex::encode(&digest.finalize()[..6]));
    let mut site: Files = app.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect();
    site.extend(front);

    let kept = site.keys().map(String::as_str).filter(|path| !TEMPLATES.contains(path));
    let kept = kept.collect::<Vec<_>>().join(" ");
    for (_, bytes) in site.iter_mut().filter(|(path, _)| TEMPLATES.contains(&path.as_str())) {
        let text = str::from_utf8(bytes)?.replace("{{app}}", &folder);
        *bytes = text.replace("{{policy}}", policy).replace("{{files}}", &kept).into();
    }
    Ok(site)
}

fn embed(files: &Files, is_release: bool, out: &Path) -> anyhow::Result<()> {
    let mut list = String::new();
    for (number, (path, bytes)) in files.iter().enumerate() {
        let mut gzip =
            GzEncoder::new(Vec::new(), if is_release { Compression::best() } else { Compression::none() });
        gzip.write_all(bytes)?;
        let stored = out.join(format!("{number}.gz"));
        fs::write(&stored, gzip.finish()?)?;
        let mut smaller = Vec::new();
        if is_release {
            brotli::BrotliCompress(&mut bytes.as_slice(), &mut smaller, &Default::default())?;
        }
        let brotli = stored.with_extension("br");
        fs::write(&brotli, smaller)?;
        writeln!(
            list,
            "File {{ path: {path:?}, gzip: include_bytes!({stored:?}), brotli: include_bytes!({brotli:?}) }},"
        )?;
    }
    Ok(fs::write(out.join("files.rs"), format!("&[\n{list}]"))?)
}
