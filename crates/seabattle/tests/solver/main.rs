// SPDX-License-Identifier: MIT
//! `odds`, `review`, `arena` and programs in seats, through the binary.

mod arena;
#[cfg(unix)]
mod first_bot;
#[cfg(unix)]
mod league;
mod odds;
mod review;
#[cfg(unix)]
mod seats;

use std::io::Write;
use std::process::{Command, Stdio};

const SEABATTLE: &str = env!("CARGO_BIN_EXE_seabattle");

/// The exit status, and standard output if that is 0 or else standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(SEABATTLE);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.env_remove("CLICOLOR_FORCE").spawn().expect("the binary starts");
    child.stdin.take().expect("a pipe").write_all(input).expect("the input is read");
    let output = child.wait_with_output().expect("the binary ends");
    let text = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().expect("an exit status"), String::from_utf8(text).expect("text"))
}

fn json(arguments: &[&str], input: &str) -> serde_json::Value {
    let (status, text) = run(&[arguments, &["--json"]].concat(), input.as_bytes());
    assert_eq!(status, 0, "{text}");
    serde_json::from_str(&text).expect("JSON")
}
