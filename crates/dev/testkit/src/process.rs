// SPDX-License-Identifier: MIT

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, ensure};

/// A free port for a server that will be restarted. It is below the range from which the system picks, so no
/// outgoing connection takes it in between.
pub fn lasting_port() -> anyhow::Result<u16> {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next = || {
        (20_000
            + (std::process::id().wrapping_mul(97) % 10_000 + TRIED.fetch_add(1, Ordering::Relaxed)) % 10_000)
            as u16
    };
    let is_free = |&port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok();
    std::iter::repeat_with(next).take(1000).find(is_free).context("no port is free")
}

/// A child process, killed when dropped.
pub struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(command: &mut Command) -> anyhow::Result<Self> {
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let output = BufReader::new(child.stdout.take().context("its output is piped")?);
        Ok(Self { child, output })
    }

    /// Starts a server, and waits for its first line: `http://HOST:PORT`.
    pub fn serve(command: &mut Command) -> anyhow::Result<(Self, SocketAddr)> {
        let mut server = Self::start(command)?;
        let address = server.read_line()?.trim_start_matches("http://").parse()?;
        Ok((server, address))
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn read_line(&mut self) -> anyhow::Result<String> {
        let mut line = String::new();
        ensure!(self.output.read_line(&mut line)? > 0, "it ended without printing a line");
        Ok(line.trim_end().into())
    }

    /// Sends a signal, such as `TERM` or `STOP`.
    pub fn signal(&self, name: &str) -> anyhow::Result<()> {
        let status = Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.id())).status()?;
        ensure!(status.success(), "cannot send {name}");
        Ok(())
    }

    pub fn wait(&mut self) -> anyhow::Result<ExitStatus> {
        Ok(self.child.wait()?)
    }

    /// Ends it at once, as `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
