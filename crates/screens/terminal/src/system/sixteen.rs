// SPDX-License-Identifier: MIT
//! The terminal's output, a whole picture at a time, with the first sixteen colours in their own codes.
//!
//! crossterm writes even those as `38;5;n`, which a terminal with only sixteen does not understand.

use std::io::{self, Write};

pub(super) struct Output<W> {
    terminal: W,
    pending: Vec<u8>,
}

impl<W> Output<W> {
    pub(super) const fn new(terminal: W) -> Self {
        Self { terminal, pending: Vec::new() }
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let pending = std::mem::take(&mut self.pending);
        let pieces: Vec<String> = String::from_utf8_lossy(&pending).split("\x1b[").map(reworded).collect();
        self.terminal.write_all(pieces.join("\x1b[").as_bytes())?;
        self.terminal.flush()
    }
}

/// Rewords the colours, if the text starts with the rest of a sequence that sets them.
fn reworded(piece: &str) -> String {
    let (codes, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(0));
    let codes: Result<Vec<u8>, _> = codes.split(';').map(str::parse).collect();
    let code = |ground: u8, colour: u8| ground - 8 + colour % 8 + colour / 8 * 60;
    match codes.as_deref() {
        Ok(&[38, 5, fore @ 0..16, 48, 5, back @ 0..16]) if rest.starts_with('m') => {
            format!("{};{}{rest}", code(38, fore), code(48, back))
        }
        _ => piece.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_sixteen_colours_are_reworded() {
        let mut output = Output::new(Vec::new());
        write!(output, "\x1b[38;5;11;48;5;4m38;5;1m\x1b[38;5;221;48;5;24mя\x1b[2;5H").unwrap();
        output.flush().unwrap();
        assert_eq!(output.terminal, "\x1b[93;44m38;5;1m\x1b[38;5;221;48;5;24mя\x1b[2;5H".as_bytes());
    }
}
