// SPDX-License-Identifier: MIT
//! Reads lines that may be of any length and in any encoding.

use std::fmt;
use std::io::{self, BufRead, Read};

const MAX_LINE_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    TooLong,
    NotUtf8,
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "the line is longer than {MAX_LINE_BYTES} bytes"),
            Self::NotUtf8 => f.write_str("the line is not UTF-8 text"),
        }
    }
}

/// The next line without its surrounding spaces, or `None` at the end of the input. A bad line is consumed
/// whole, and a long one is never held in memory.
pub fn read_line(input: &mut dyn BufRead) -> io::Result<Option<Result<String, LineError>>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(LineError::TooLong)));
    }
    let line = str::from_utf8(&bytes).map_err(|_| LineError::NotUtf8);
    Ok(Some(line.map(|line| line.trim_start_matches('\u{feff}').trim().to_owned())))
}
