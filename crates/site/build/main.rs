// SPDX-License-Identifier: MIT
//! Builds the browser game, and lists its compressed files for `lib.rs` to embed.

mod assets;
mod module;

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use seabattle_toolchain::{Toolchain, spare_folder};
use sha2::{Digest, Sha256};

/// Contents by path.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-env-changed=SEABATTLE_WEB");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let is_release =
        [env::var("PROFILE")?, env::var("SEABATTLE_WEB").unwrap_or_default()].contains(&"release".into());
    let files = if env::var("SEABATTLE_WEB").is_ok_and(|value| value == "skip") {
        Files::new()
    } else if let Some(toolchain) = Toolchain::find() {
        let mut app = assets::gather()?;
        app.extend(module::build(&toolchain, is_release, &out)?);
        lay_out(app)?
    } else {
        // The folder does not exist, so cargo runs this again at every build until there is a toolchain.
        println!("cargo::rerun-if-changed={}", spare_folder().display());
        println!("cargo::warning={}", include_str!("../src/missing.txt").replace('\n', " "));
        Files::new()
    };
    embed(&files, is_release, &out)
}

/// Puts the app in a folder named after its contents, so that a browser may cache it for ever and can never
/// mix the files of two versions.
fn lay_out(app: Files) -> anyhow::Result<Files> {
    let digest =
        app.iter().fold(Sha256::new(), |digest, (path, bytes)| digest.chain_update(path).chain_update(bytes));
    let folder = format!("app/{}", hex::encode(&digest.finalize()[..6]));
    let page = assets::read_text("index.html")?.replace("{{app}}", &folder);
    let page = page.replace("{{policy}}", include_str!("../src/policy.txt").trim());
    let app = app.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes));
    Ok(app.chain([("index.html".to_owned(), page.into_bytes())]).collect())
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
