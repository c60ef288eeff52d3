// SPDX-License-Identifier: MIT
//! Text that a player chose, made safe to show anywhere.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub const MAX_NAME_CHARS: usize = 24;

/// Replaces the characters that would move a cursor, break a line or reorder the text around them.
///
/// ```
/// # use seabattle_protocol::*;
/// assert_eq!(harmless("Маша\x1b[2J\n"), "Маша\u{fffd}[2J\u{fffd}");
/// ```
pub fn harmless(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// Why a text is no name. See [`PlayerName`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name has at most {MAX_NAME_CHARS} characters")]
    TooLong,
}

/// A player's name: short, not blank, and [`harmless`].
///
/// ```
/// # use seabattle_protocol::*;
/// assert_eq!(PlayerName::new(" Маша ")?.as_str(), "Маша");
/// assert_eq!(PlayerName::new(" "), Err(NameError::Empty));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub fn new(name: &str) -> Result<Self, NameError> {
        match name.trim().chars().count() {
            0 => Err(NameError::Empty),
            1..=MAX_NAME_CHARS => Ok(Self(harmless(name.trim()))),
            _ => Err(NameError::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for PlayerName {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        Self::new(&name)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_limited_and_cannot_steer_a_terminal() {
        assert_eq!(
            PlayerName::new(" <b>Маша\x1b[2J\u{202e} ").unwrap().as_str(),
            "<b>Маша\u{fffd}[2J\u{fffd}"
        );
        assert_eq!(PlayerName::new(" \t"), Err(NameError::Empty));
        assert!(PlayerName::new(&"я".repeat(MAX_NAME_CHARS)).is_ok());
        assert_eq!(PlayerName::new(&"я".repeat(MAX_NAME_CHARS + 1)), Err(NameError::TooLong));
    }
}
