// SPDX-License-Identifier: MIT
//! An outside program, which may crash, hang, or say anything at all.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use seabattle_os::read_line;

use crate::forfeit::Forfeit;

/// How many milliseconds a program gets to leave by itself.
const GRACE_MILLIS: u32 = 200;
/// How much of a wrong reply is quoted.
const QUOTED_CHARS: usize = 60;

pub(crate) struct Program {
    command: Command,
    patience: Duration,
    process: Option<Process>,
    /// The lines of the current game, in both directions.
    pub(crate) transcript: String,
}

/// Each pipe has a thread of its own, so that a program that neither reads nor writes blocks nobody.
struct Process {
    child: Child,
    input: Sender<String>,
    replies: Receiver<String>,
}

impl Program {
    pub(crate) fn start(mut command: Command, patience: Duration) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        Ok(Self {
            process: Some(Process::spawn(&mut command)?),
            command,
            patience,
            transcript: String::new(),
        })
    }

    /// How it ended, if it does so within a moment, as it does when its script is missing or does not parse.
    pub(crate) fn early_exit(&mut self) -> Option<ExitStatus> {
        self.process.as_mut()?.await_exit()
    }

    pub(crate) fn stop(&mut self) {
        self.process = None;
    }

    pub(crate) fn revive(&mut self) -> Result<(), Forfeit> {
        if self.process.is_none() {
            self.process =
                Some(Process::spawn(&mut self.command).map_err(|error| Forfeit::Restart(error.to_string()))?);
        }
        Ok(())
    }

    /// Sends a line that has no reply. If the program is gone, the next question finds that out.
    pub(crate) fn tell(&mut self, line: String) {
        self.transcript.extend(["> ", &line, "\n"]);
        if let Some(process) = &self.process {
            let _ = process.input.send(line + "\n");
        }
    }

    /// Sends a question, and returns what follows the `expected` word in the reply.
    pub(crate) fn ask(
        &mut self,
        question: &'static str,
        argument: &str,
        expected: &str,
    ) -> Result<String, Forfeit> {
        after(expected, &self.reply_to(question, argument)?, question)
    }

    pub(crate) fn reply_to(&mut self, question: &'static str, argument: &str) -> Result<String, Forfeit> {
        self.tell(format!("{question} {argument}").trim_end().to_owned());
        let Some(process) = &mut self.process else {
            return Err(Forfeit::Ended { question, status: "it was stopped".into() });
        };
        let reply = process.replies.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Forfeit::Hung { question, patience: self.patience },
            RecvTimeoutError::Disconnected => {
                let status =
                    process.await_exit().map_or("its output closed".into(), |status| status.to_string());
                Forfeit::Ended { question, status }
            }
        })?;
        self.transcript.extend(["< ", &reply, "\n"]);
        Ok(reply)
    }
}

/// What follows the `expected` word in the reply to a question.
pub(crate) fn after(expected: &str, reply: &str, question: &'static str) -> Result<String, Forfeit> {
    match reply.split_once(char::is_whitespace).unwrap_or((reply, "")) {
        (word, rest) if word.eq_ignore_ascii_case(expected) => Ok(rest.to_owned()),
        _ => Err(Forfeit::Unexpected { question, reply: quoted(reply) }),
    }
}

pub(crate) fn quoted(reply: &str) -> String {
    format!("{:?}", reply.chars().take(QUOTED_CHARS).collect::<String>())
}

impl Drop for Program {
    fn drop(&mut self) {
        self.tell("quit".into());
        self.process.as_mut().and_then(Process::await_exit);
    }
}

impl Process {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((input, lines), (heard, replies)) = (mpsc::channel::<String>(), mpsc::sync_channel(1));
        let process = Self { child, input, replies };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Ok(Some(line)) = read_line(&mut stdout)
                && heard.send(line.unwrap_or_else(|error| format!("({error})"))).is_ok()
            {}
        })?;
        Ok(process)
    }

    fn await_exit(&mut self) -> Option<ExitStatus> {
        (0..GRACE_MILLIS).find_map(|_| {
            thread::sleep(Duration::from_millis(1));
            self.child.try_wait().ok().flatten()
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Killing fails only if it has already ended, and waiting then merely collects it.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
