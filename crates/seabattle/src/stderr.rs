// SPDX-License-Identifier: MIT
//! Standard error, for text that may quote a file's name or any other input.

use std::io::{self, Write};

use seabattle_protocol::harmless;

/// Prints the lines together, with nothing in them that could steer a terminal.
pub(crate) fn print_harmless(text: &str) {
    let lines: String = text.lines().map(|line| harmless(line) + "\n").collect();
    // With standard error closed, there is nobody left to tell.
    let _ = io::stderr().write_all(lines.as_bytes());
}
