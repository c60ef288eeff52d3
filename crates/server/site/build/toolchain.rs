// SPDX-License-Identifier: MIT
//! Finds the Rust toolchain that can build the browser game, for the build script and for `cargo xtask`.

use std::env;
use std::fs::DirEntry;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// The version that set-up installs where the usual toolchain has no WebAssembly target.
pub(crate) const SPARE_VERSION: &str = "1.96.0";

/// Where set-up keeps what it installs for this user.
pub(crate) fn cache() -> PathBuf {
    directories::BaseDirs::new()
        .map_or_else(env::temp_dir, |folders| folders.cache_dir().to_owned())
        .join("seabattle")
}

/// The folder of the spare toolchain, whether or not it is installed.
pub(crate) fn spare_folder() -> PathBuf {
    cache().join(format!("rust-wasm-{SPARE_VERSION}"))
}

fn compiler_flags() -> Vec<String> {
    // Panic messages name their source files. Without the folder that cargo unpacked those in, the module is the
    // same on every machine, and says nothing about the one that built it.
    let usual_home = || Some(env::home_dir()?.join(".cargo"));
    let registries = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual_home);
    let registries = registries.and_then(|home| home.join("registry/src").read_dir().ok());
    let hide = |folder: DirEntry| format!("--remap-path-prefix={}=", folder.path().display());
    let mut flags: Vec<_> = registries.into_iter().flatten().flatten().map(hide).collect();
    flags.sort();
    // Leptos compiles several times faster, and smaller, with the types of its views erased.
    flags.push("--cfg=erase_components".into());
    flags
}

pub(crate) struct Toolchain {
    /// The spare toolchain's programs, or `None` for the usual ones.
    bin: Option<PathBuf>,
}

impl Toolchain {
    /// The usual toolchain if it has the WebAssembly target, or else the spare one if it is installed.
    pub(crate) fn find() -> Option<Self> {
        [None, Some(spare_folder().join("bin"))].into_iter().map(|bin| Self { bin }).find(Self::has_target)
    }

    /// A cargo command for the browser game, which builds in a folder of its own below `target_folder`.
    pub(crate) fn cargo(&self, subcommand: &str, profile: &str, target_folder: &Path) -> Command {
        let mut cargo = Command::new(self.program("cargo"));
        // An outer cargo passes its compiler, wrappers and flags down, and they are for another target.
        for name in ["CARGO", "CLIPPY_ARGS", "RUSTC", "RUSTC_WORKSPACE_WRAPPER", "RUSTDOC", "RUSTFLAGS"] {
            cargo.env_remove(name);
        }
        if let Some(bin) = &self.bin {
            let usual = env::var_os("PATH").unwrap_or_default();
            cargo.envs(
                env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&usual)))
                    .map(|path| ("PATH", path)),
            );
        }
        cargo.env("CARGO_ENCODED_RUSTFLAGS", compiler_flags().join("\x1f"));
        cargo.args([
            subcommand,
            "--locked",
            "--package",
            "seabattle-web",
            "--target",
            TARGET,
            "--profile",
            profile,
        ]);
        cargo.arg("--target-dir").arg(target_folder.join("web"));
        cargo
    }

    /// The module that [`Toolchain::cargo`] builds.
    pub(crate) fn module(profile: &str, target_folder: &Path) -> PathBuf {
        target_folder.join("web").join(TARGET).join(profile).join("seabattle_web.wasm")
    }

    fn program(&self, name: &str) -> PathBuf {
        self.bin.as_ref().map_or_else(|| name.into(), |bin| bin.join(name))
    }

    fn has_target(&self) -> bool {
        let answer = Command::new(self.program("rustc"))
            .args(["--print", "target-libdir", "--target", TARGET])
            .output();
        answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
    }
}
