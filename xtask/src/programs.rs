// SPDX-License-Identifier: MIT
//! Finds and installs the system's programs.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{bail, ensure};
use xshell::{Cmd, Shell, cmd};

const LOCK_PAUSE: Duration = Duration::from_secs(5);
/// Ten minutes' worth: a freshly booted Ubuntu holds the lock while it installs its updates.
const LOCK_TRIES: u32 = 120;

/// Installs Debian packages, through sudo unless this is root.
pub(crate) fn system_packages(shell: &Shell, packages: &[&str]) -> anyhow::Result<()> {
    ensure!(find_program("apt-get").is_some(), "please install {}", packages.join(", "));
    let runner = if cmd!(shell, "id -u").quiet().read()? == "0" { "env" } else { "sudo" };
    let apt = || cmd!(shell, "{runner} env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq");
    run_when_unlocked(apt().arg("update"), LOCK_PAUSE)?;
    run_when_unlocked(apt().args(["install", "--yes", "--no-install-recommends"]).args(packages), LOCK_PAUSE)
}

/// apt's own `DPkg::Lock::Timeout` does not cover the lock that `update` takes, and only its words tell a held lock
/// from another failure.
fn run_when_unlocked(apt: Cmd, pause: Duration) -> anyhow::Result<()> {
    let apt = apt.ignore_status();
    eprintln!("$ {apt}");
    for _ in 0..LOCK_TRIES {
        let output = apt.output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            eprint!("{errors}");
            return Ok(());
        }
        let Some(holder) = errors.lines().find_map(|line| line.strip_prefix("E: Could not get lock ")) else {
            bail!("`{apt}` failed:\n{errors}");
        };
        eprintln!("Waiting for {holder}");
        std::thread::sleep(pause);
    }
    bail!("another program still holds apt's lock")
}

pub(crate) fn find_program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(&file)).find(|path| path.is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_lock_is_waited_for_but_not_for_ever_and_no_other_failure_is() {
        let held = "E: Could not get lock /var/lib/apt/lists/lock. It is held by process 7 (apt-get)";
        let unknown = "E: Unable to locate package kraken";
        for (error, failures, expected) in
            [(held, "2", (true, 3)), (held, "999", (false, LOCK_TRIES)), (unknown, "2", (false, 1))]
        {
            let shell = Shell::new().unwrap();
            let folder = shell.create_temp_dir().unwrap();
            shell.change_dir(folder.path());
            let script = r#"echo >>tries; [ $(wc -l <tries) -gt "$1" ] || { echo "$2" >&2; exit 100; }"#;
            let result =
                run_when_unlocked(cmd!(shell, "sh -c {script} apt {failures} {error}"), Duration::ZERO);
            assert_eq!((result.is_ok(), shell.read_file("tries").unwrap().len() as u32), expected, "{error}");
        }
    }
}
