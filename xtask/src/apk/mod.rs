// SPDX-License-Identifier: MIT
//! `cargo xtask apk`: the site in the WebView shell of `android/`.

mod inspection;
mod signing;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::dist::{self, Flavour};
use crate::programs::{find_program, system_packages};

/// Each program, and the Debian package that has it.
const TOOLS: [(&str, &str); 7] = [
    ("aapt", "aapt"),
    ("smali", "libsmali-java"),
    ("zipalign", "zipalign"),
    ("apksigner", "apksigner"),
    ("dexdump", "dexdump"),
    ("keytool", "default-jre-headless"),
    ("unzip", "unzip"),
];
const DEBIAN_FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
const MAX_RELEASE_BYTES: u64 = 3_000_000;

/// Installs the tools that are missing, and returns the file that holds Android's own resources.
pub(crate) fn set_up(shell: &Shell) -> anyhow::Result<PathBuf> {
    let framework = PathBuf::from(shell.var_os("ANDROID_JAR").unwrap_or_else(|| DEBIAN_FRAMEWORK.into()));
    let missing = TOOLS.into_iter().filter(|(program, _)| find_program(program).is_none());
    let mut packages: Vec<&str> = missing.map(|(_, package)| package).collect();
    packages.extend((!framework.is_file()).then_some("android-framework-res"));
    if !packages.is_empty() {
        system_packages(shell, &packages)
            .context("the Android package needs the tools that docs/releasing.md lists")?;
    }
    ensure!(framework.is_file(), "ANDROID_JAR names no file: {}", framework.display());
    Ok(framework)
}

pub(crate) fn write(shell: &Shell, flavour: Flavour) -> anyhow::Result<()> {
    let framework = set_up(shell)?;
    let key = signing::Key::find(shell)?;
    let (binary, folder) = (flavour.build(shell)?, flavour.folder(shell)?);
    let work = shell.create_temp_dir()?;
    let [unsigned, signed] = ["unsigned.apk", "signed.apk"].map(|name| work.path().join(name));

    gather(shell, &binary, work.path())?;
    pack(shell, &framework, work.path(), &unsigned)?;
    key.sign(shell, &unsigned, &signed)?;
    inspection::check(shell, &signed)?;
    let bytes = signed.metadata()?.len();
    ensure!(flavour.debug || bytes < MAX_RELEASE_BYTES, "the package has grown to {bytes} bytes");

    let apk = folder.join("seabattle.apk");
    shell.copy_file(unsigned, folder.join("seabattle-unsigned.apk"))?;
    shell.copy_file(signed, &apk)?;
    println!("{} ({} KB), signed with {}", apk.display(), bytes / 1000, key.store.display());
    Ok(())
}

/// Makes the parts of the package that `android/` does not hold as they are.
fn gather(shell: &Shell, binary: &Path, work: &Path) -> anyhow::Result<()> {
    let site = work.join("assets/site");
    dist::write_site(shell, binary, &site)?;
    shell.copy_file(
        site.join("icon-512.png"),
        shell.create_dir(work.join("res/drawable-nodpi"))?.join("icon.png"),
    )?;
    let page = shell.read_file(site.join("index.html"))?;
    // The other files beside the page serve only to install it from the web.
    for file in shell.read_dir(&site)?.into_iter().filter(|path| path.is_file()) {
        shell.remove_path(file)?;
    }
    let tagged = page.replace("</head>", "<meta name=\"android-app\" content=\"here\"></head>");
    shell.write_file(site.join("index.html"), tagged)?;

    // One job at a time keeps the classes in one order.
    let dex = shell.create_dir(work.join("code"))?.join("classes.dex");
    cmd!(shell, "smali assemble --api 26 --jobs 1 --output {dex} android/smali").quiet().run()?;
    ensure!(dex.is_file(), "smali refused the shell's source");
    Ok(())
}

fn pack(shell: &Shell, framework: &Path, work: &Path, unsigned: &Path) -> anyhow::Result<()> {
    let [assets, resources, code, loose] = ["assets", "res", "code", "loose.apk"].map(|name| work.join(name));
    let (name, number) = (dist::VERSION, version_code(dist::VERSION)?.to_string());
    // Since Android 11 the table of resources must be stored uncompressed.
    cmd!(shell, "aapt package -M android/AndroidManifest.xml -I {framework} -F {loose} -0 arsc --no-crunch")
        .args(["--version-name", name, "--version-code", &number])
        .args(["--auto-add-overlay", "-S", "android/res", "-S"])
        .arg(resources)
        .args(["-A", "android/assets", "-A"])
        .args([assets, code])
        .quiet()
        .run()?;
    Ok(cmd!(shell, "zipalign 4 {loose} {unsigned}").quiet().run()?)
}

/// Android installs an update only if this number has not fallen.
fn version_code(version: &str) -> anyhow::Result<u32> {
    version.split('.').try_fold(0, |code, part| {
        let part = part.parse::<u32>().ok().filter(|&part| part < 1000);
        Ok(code * 1000
            + part.with_context(|| format!("version {version} is not three numbers below 1000"))?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_has_a_greater_code() {
        let codes = ["0.1.0", "0.1.12", "0.10.0", "1.0.0"].map(|version| version_code(version).unwrap());
        assert_eq!(codes, [1_000, 1_012, 10_000, 1_000_000]);
        assert!(version_code("0.1000.0").is_err() && version_code("1.0.0-beta").is_err());
    }
}
