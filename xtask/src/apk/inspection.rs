// SPDX-License-Identifier: MIT
//! What can be checked of a finished package without a phone.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

const LOCALES: &str = "crates/client/text/locales";
const CALLS: &str = "android/calls.txt";

pub(super) fn check(shell: &Shell, apk: &Path) -> anyhow::Result<()> {
    cmd!(shell, "apksigner verify {apk}").quiet().run().context("the signature is not valid")?;
    cmd!(shell, "zipalign -c 4 {apk}").quiet().run().context("the package is not aligned")?;
    let badging = cmd!(shell, "aapt dump badging {apk}").read()?;
    manifest(&badging)?;
    labels(shell, &badging)?;
    // Before it prints anything, dexdump verifies the file's checksum and structure as Android does.
    let code = cmd!(shell, "dexdump -d {apk}").read().context("the bytecode is not valid")?;
    calls(&code, &shell.read_file(CALLS)?)
}

fn manifest(badging: &str) -> anyhow::Result<()> {
    for wanted in [
        "sdkVersion:'26'",
        "targetSdkVersion:'35'",
        "application-label:'Sea Battle'",
        "application: label='Sea Battle' icon='res/mipmap-anydpi-v26/launcher.xml'",
        "launchable-activity: name='app.seabattle.GameActivity'",
    ] {
        ensure!(badging.lines().any(|line| line.starts_with(wanted)), "the manifest lacks {wanted}");
    }
    let permissions: Vec<&str> = badging.lines().filter(|line| line.starts_with("uses-permission")).collect();
    ensure!(
        permissions == ["uses-permission: name='android.permission.INTERNET'"],
        "the app must ask for the network and nothing else, but has {permissions:?}"
    );
    Ok(())
}

/// The app is called in each language what the game calls itself.
fn labels(shell: &Shell, badging: &str) -> anyhow::Result<()> {
    for folder in shell.read_dir(LOCALES)?.iter().filter(|folder| !folder.ends_with("en")) {
        let (code, words) =
            (folder.file_name().unwrap_or_default(), shell.read_file(folder.join("common.ftl"))?);
        let title = words.lines().find_map(|line| line.strip_prefix("title = ")).unwrap_or_default();
        let wanted = format!("application-label-{}:'{title}'", code.display());
        ensure!(badging.lines().any(|line| line == wanted), "the manifest lacks {wanted}");
    }
    Ok(())
}

/// No compiler sees the shell, so a misspelt call would fail only on a phone. Each must be on a checked list.
fn calls(disassembly: &str, list: &str) -> anyhow::Result<()> {
    let invoked = disassembly.lines().filter(|line| line.contains(": invoke-"));
    let made: BTreeSet<&str> = invoked
        .filter_map(|line| line.split_once("}, ")?.1.split(' ').next())
        .filter(|method| !method.starts_with("Lapp/seabattle/"))
        .collect();
    let listed = list.lines().filter(|line| !line.starts_with('#'));
    let listed: BTreeSet<&str> = listed.filter_map(|line| line.split_whitespace().nth(1)).collect();
    let unmatched: Vec<_> = made.symmetric_difference(&listed).collect();
    ensure!(unmatched.is_empty(), "the shell's calls differ from {CALLS} in {unmatched:#?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_must_be_listed_and_a_listed_call_made() {
        let code = "|0002: invoke-virtual {v0}, Landroid/webkit/WebView;.onPause:()V // method@0011";
        assert!(calls(code, "# A comment\n11 Landroid/webkit/WebView;.onPause:()V").is_ok());
        assert!(calls(code, "").unwrap_err().to_string().contains("onPause"));
        assert!(calls("", "11 Landroid/webkit/WebView;.onPause:()V").is_err());
    }
}
