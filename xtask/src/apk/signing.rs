// SPDX-License-Identifier: MIT
//! The key that signs the package: the configured one, or a debug key made for this user.

use std::path::{Path, PathBuf};

use crate::toolchain::cache;
use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

const STORE: &str = "SEABATTLE_KEYSTORE";
const PASSWORD: &str = "SEABATTLE_KEYSTORE_PASSWORD";
const ALIAS: &str = "SEABATTLE_KEY_ALIAS";
/// By Android's convention a debug key is no secret.
const DEBUG_PASSWORD: &str = "android";

pub(super) struct Key {
    pub(super) store: PathBuf,
    password: String,
    /// Needed only if the store holds several keys.
    alias: Option<String>,
}

impl Key {
    pub(super) fn find(shell: &Shell) -> anyhow::Result<Self> {
        let Some(store) = shell.var_os(STORE) else { return Self::debug(shell) };
        let store = shell.current_dir().join(store);
        ensure!(store.is_file(), "{STORE} names no file: {}", store.display());
        let password = shell.var(PASSWORD).with_context(|| format!("{STORE} needs {PASSWORD}"))?;
        Ok(Self { store, password, alias: shell.var(ALIAS).ok() })
    }

    fn debug(shell: &Shell) -> anyhow::Result<Self> {
        let store = shell.create_dir(cache())?.join("debug.keystore");
        if !store.exists() {
            cmd!(shell, "keytool -genkeypair -keystore {store} -storepass {DEBUG_PASSWORD} -alias debug")
                .args(["-keyalg", "RSA", "-keysize", "2048", "-validity", "10000"])
                .args(["-dname", "CN=Sea Battle debug"])
                .run()?;
        }
        Ok(Self { store, password: DEBUG_PASSWORD.into(), alias: None })
    }

    pub(super) fn sign(&self, shell: &Shell, unsigned: &Path, signed: &Path) -> anyhow::Result<()> {
        let store = &self.store;
        let alias = self.alias.iter().flat_map(|alias| ["--ks-key-alias", alias]);
        // The password goes by the environment, which other users cannot read as they can a command line.
        cmd!(
            shell,
            "apksigner sign --ks {store} --ks-pass env:{PASSWORD} {alias...} --out {signed} {unsigned}"
        )
        .env(PASSWORD, &self.password)
        .quiet()
        .run()
        .with_context(|| format!("cannot sign with {}", store.display()))
    }
}
