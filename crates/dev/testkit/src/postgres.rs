// SPDX-License-Identifier: MIT

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use tempfile::TempDir;

use crate::lasting_port;

/// Where `cargo xtask setup` puts conda-forge's PostgreSQL.
pub fn postgres_cache() -> PathBuf {
    let cache = directories::BaseDirs::new().map(|folders| folders.cache_dir().to_owned());
    cache.unwrap_or_else(std::env::temp_dir).join("seabattle/postgresql")
}

/// The folder of PostgreSQL's programs: Debian's, one on the path, or the one that set-up installed.
pub fn postgres_programs() -> Option<PathBuf> {
    let debian =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|it| it.path().join("bin"));
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders = debian.chain(std::env::split_paths(&path)).chain([postgres_cache().join("bin")]);
    folders
        .find(|folder| ["initdb", "pg_ctl", "postgres"].iter().all(|program| folder.join(program).is_file()))
}

/// A PostgreSQL of its own, in a temporary folder.
pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    port: u16,
}

impl Postgres {
    pub fn start() -> anyhow::Result<Self> {
        let programs = postgres_programs().context("PostgreSQL is missing; run `cargo xtask setup`")?;
        let postgres = Self { programs, folder: tempfile::tempdir()?, port: lasting_port()? };
        #[cfg(unix)]
        if postgres.is_started_by_root() {
            std::os::unix::fs::chown(postgres.folder(), Some(NOBODY), Some(NOBODY))?;
        }
        postgres.run(
            "initdb",
            &["--no-sync", "--auth=trust", "--username=sea", "--encoding=UTF8", "--no-locale"],
        )?;
        let port = postgres.port;
        postgres.configure(&format!(
            "port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''"
        ))?;
        postgres.resume()?;
        Ok(postgres)
    }

    pub fn url(&self) -> String {
        format!("postgres://sea@127.0.0.1:{}/postgres", self.port)
    }

    /// Its first process, which starts the others.
    pub fn id(&self) -> anyhow::Result<u32> {
        let lock = fs::read_to_string(self.folder().join("postmaster.pid"))?;
        Ok(lock.lines().next().context("its lock file is empty")?.parse()?)
    }

    /// Its data folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Adds settings, which take effect at the next start.
    pub fn configure(&self, settings: &str) -> anyhow::Result<()> {
        Ok(writeln!(
            fs::File::options().append(true).open(self.folder().join("postgresql.conf"))?,
            "{settings}"
        )?)
    }

    /// Writes a file that only it can read into its data folder.
    #[cfg(unix)]
    pub fn install(&self, name: &str, contents: &str) -> anyhow::Result<()> {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
        let file = self.folder().join(name);
        fs::write(&file, contents)?;
        fs::set_permissions(&file, PermissionsExt::from_mode(0o600))?;
        Ok(chown(file, Some(self.folder().metadata()?.uid()), None)?)
    }

    /// Restarts it with TLS. Both are PEM.
    #[cfg(unix)]
    pub fn use_tls(&self, certificate: &str, key: &str) -> anyhow::Result<()> {
        self.install("server.crt", certificate)?;
        self.install("server.key", key)?;
        self.configure("ssl = on")?;
        self.crash()?;
        self.resume()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder().join("log")).unwrap_or_default()
    }

    /// Stops it with no checkpoint, so that the next start must recover as from a crash.
    pub fn crash(&self) -> anyhow::Result<()> {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn resume(&self) -> anyhow::Result<()> {
        self.run("pg_ctl", &["start", "--wait", "--log=log"]).with_context(|| self.log())
    }

    pub fn execute(&self, sql: &str) -> anyhow::Result<()> {
        self.run("psql", &["--no-psqlrc", "--set=ON_ERROR_STOP=1", "--command", sql, &self.url()])
    }

    pub fn is_running(&self) -> bool {
        self.run("pg_ctl", &["status"]).is_ok()
    }

    /// Until its next start, every write to a file fails, as on a full disk.
    #[cfg(target_os = "linux")]
    pub fn refuse_writes(&self) -> anyhow::Result<()> {
        let server = &self.id()?.to_string();
        // A child may end before its turn, so only the server's own limit must take.
        let script = r#"prlimit --fsize=0 --pid "$1" || exit
            for child in $(grep -ls "^PPid:.$1$" /proc/*/status | cut -d/ -f3); do
                prlimit --fsize=0 --pid "$child" || true
            done"#;
        self.run_as_owner(Command::new("sh"), &["-c", script, "sh", server])
    }

    fn run(&self, program: &str, arguments: &[&str]) -> anyhow::Result<()> {
        self.run_as_owner(Command::new(self.programs.join(program)), arguments)
    }

    fn run_as_owner(&self, mut command: Command, arguments: &[&str]) -> anyhow::Result<()> {
        #[cfg(unix)]
        if self.is_started_by_root() {
            use std::os::unix::process::CommandExt;
            command.uid(NOBODY).gid(NOBODY);
        }
        let output =
            command.args(arguments).env("PGDATA", self.folder()).current_dir(self.folder()).output()?;
        let program = command.get_program().display();
        ensure!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }

    /// PostgreSQL refuses to run as root, which is who runs the tests in most containers.
    #[cfg(unix)]
    fn is_started_by_root(&self) -> bool {
        use std::os::unix::fs::MetadataExt;
        self.folder().metadata().is_ok_and(|folder| [0, NOBODY].contains(&folder.uid()))
    }
}

#[cfg(unix)]
const NOBODY: u32 = 65_534;

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.crash();
    }
}
