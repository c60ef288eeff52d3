// SPDX-License-Identifier: MIT
//! The real binary, driven through pipes.

mod bad_input;
mod daily;
mod dialogue;
mod games;
mod variants;

use std::io::Write;
use std::process::{Command, Stdio};

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn seabattle(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_seabattle"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    feed(&mut seabattle(arguments), input)
}

fn feed(command: &mut Command, input: impl Into<Vec<u8>>) -> Run {
    let mut child = command.spawn().expect("the binary starts");
    let (mut stdin, input) = (child.stdin.take().expect("a pipe"), input.into());
    // The game may end before it has read everything, which closes the pipe.
    let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().expect("the binary ends");
    writer.join().expect("the writer ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

const FLEET: &str = "F3 F7\nA1 D1\nJ7 J9\nB9 D9\nI2 J2\n";
const FLEET_CELLS: &str = "F3 F4 F5 F6 F7 A1 B1 C1 D1 J7 J8 J9 B9 C9 D9 I2 J2";
