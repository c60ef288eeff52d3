// SPDX-License-Identifier: MIT
//! The numbers that open an online game: a code for sharing, and a token for keeping.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

const INVITING: Range<u64> = 10_000_000..100_000_000;
const TOURNAMENT: Range<u64> = 100_000_000..1_000_000_000;
const WATCHING: Range<u64> = 100_000_000_000..1_000_000_000_000;

/// Eight digits that invite a player, nine that enter a tournament, or twelve that admit a watcher. Digits read aloud
/// the same in any alphabet.
///
/// ```
/// # use seabattle_protocol::*;
/// let code: Code = "1234-5678".parse()?;
/// assert_eq!(code.spaced(), "1234 5678");
/// assert!(!code.is_for_watching() && Code::watching(7).is_for_watching());
/// assert_eq!("1234".parse::<Code>(), Err(NotACode));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(u64);

/// A text that is no code. See [`Code`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a code has 8 digits, 9 for a tournament, or 12 for watching")]
pub struct NotACode;

impl Code {
    pub const fn inviting(random: u64) -> Self {
        Self(INVITING.start + random % (INVITING.end - INVITING.start))
    }

    pub const fn watching(random: u64) -> Self {
        Self(WATCHING.start + random % (WATCHING.end - WATCHING.start))
    }

    pub const fn of_tournament(random: u64) -> Self {
        Self(TOURNAMENT.start + random % (TOURNAMENT.end - TOURNAMENT.start))
    }

    pub fn is_for_tournament(self) -> bool {
        TOURNAMENT.contains(&self.0)
    }

    pub const fn is_for_watching(self) -> bool {
        self.0 >= WATCHING.start
    }

    pub const fn number(self) -> u64 {
        self.0
    }

    /// In groups, for reading aloud: `1234 5678`, `123 456 789`.
    pub fn spaced(self) -> String {
        let (mut digits, group) = (self.to_string(), if self.is_for_tournament() { 3 } else { 4 });
        (group..digits.len()).step_by(group).rev().for_each(|gap| digits.insert(gap, ' '));
        digits
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Spaces and hyphens make no difference.
impl FromStr for Code {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        let digits: String = text.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
        if digits.starts_with(['+', '0']) {
            return Err(NotACode);
        }
        let is_code =
            |number: &u64| [INVITING, TOURNAMENT, WATCHING].iter().any(|kind| kind.contains(number));
        digits.parse().ok().filter(is_code).map(Self).ok_or(NotACode)
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Self, NotACode> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

/// The secret that holds a seat: 128 bits from the operating system, new for each seat.
///
/// The client draws it, so that a seat is not lost with the server's first answer: asking again with the same
/// token finds the same seat.
///
/// ```
/// # use seabattle_protocol::*;
/// let token = Token([0xab; 16]);
/// assert_eq!(serde_json::json!(token), "ab".repeat(16));
/// assert_eq!(format!("{token:?}"), "Token(secret)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token(#[serde(with = "hex")] pub [u8; 16]);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(secret)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_from_how_it_is_shown() {
        for random in [0, 1, 89_999_999, u64::MAX] {
            for (code, is_for_watching) in [(Code::inviting(random), false), (Code::watching(random), true)] {
                assert_eq!(code.is_for_watching(), is_for_watching);
                assert_eq!(code.spaced().parse(), Ok(code));
            }
        }
        assert_eq!(" 1234-5678\n".parse::<Code>().unwrap().spaced(), "1234 5678");
        assert_eq!("123456789012".parse::<Code>().unwrap().spaced(), "1234 5678 9012");
        assert_eq!("123456789".parse::<Code>().unwrap().spaced(), "123 456 789");
        for text in ["", "1234567", "1234567890", "012345678", "+12345678", "1234567o"] {
            assert_eq!(text.parse::<Code>(), Err(NotACode), "{text}");
        }
    }
}
