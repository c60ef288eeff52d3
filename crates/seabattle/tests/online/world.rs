// SPDX-License-Identifier: MIT
//! Servers for a test: one on SQLite, or two on PostgreSQL.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::Command;
use std::time::{Duration, Instant};

use seabattle_testkit::{Postgres, Process, lasting_port};
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_seabattle");
/// Only a test that has already failed waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// The whole response to a GET.
pub(crate) fn get(server: SocketAddr, path: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(server).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {server}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub(crate) struct World {
    pub(crate) servers: Vec<Process>,
    /// Where hosts and guests connect. In a cluster these are different servers.
    pub(crate) addresses: [SocketAddr; 2],
    pub(crate) postgres: Option<Postgres>,
    pub(crate) home: TempDir,
    flags: Vec<String>,
}

impl World {
    pub(crate) fn single(flags: &[&str]) -> Self {
        Self::start(None, flags)
    }

    pub(crate) fn cluster(flags: &[&str]) -> Self {
        Self::start(Some(Postgres::start().unwrap()), flags)
    }

    fn start(postgres: Option<Postgres>, flags: &[&str]) -> Self {
        let address = || SocketAddr::from(([127, 0, 0, 1], lasting_port().unwrap()));
        let first = address();
        let (count, addresses) = if postgres.is_some() { (2, [first, address()]) } else { (1, [first; 2]) };
        let database = postgres.as_ref().map(|postgres| format!("--database={}", postgres.url()));
        let flags = flags.iter().map(ToString::to_string).chain(database).collect();
        let mut world =
            Self { servers: Vec::new(), addresses, postgres, home: tempfile::tempdir().unwrap(), flags };
        world.servers = (0..count).map(|server| world.launch(server)).collect();
        world
    }

    /// `kill -9`, and a new server at the same address.
    pub(crate) fn restart(&mut self, server: usize) {
        self.servers[server].kill();
        self.servers[server] = self.launch(server);
    }

    pub(crate) fn launch(&self, server: usize) -> Process {
        let log = File::options().create(true).append(true).open(self.home.path().join("log")).unwrap();
        // With this signal ignored, a write past the limit on file size fails as one to a full disk does.
        let mut command = Command::new("sh");
        command
            .args(["-c", r#"trap "" XFSZ; exec "$@""#, "sh", BINARY, "serve", "--log=debug"])
            .args(&self.flags);
        command.arg(format!("--listen={}", self.addresses[server])).env("SEABATTLE_HOME", self.home.path());
        let started = Process::serve(command.env_remove("SEABATTLE_DATABASE").stderr(log));
        started.unwrap_or_else(|error| panic!("{error}: {}", self.log())).0
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn limit_file_size(&self, bytes: u64) {
        let server = self.servers[0].id().cast_signed();
        rlimit::prlimit(server, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }
}
