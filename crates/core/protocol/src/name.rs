// SPDX-License-Identifier: MIT
//! Text that a player chose, made safe to show anywhere.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Level;

pub const MAX_NAME_CHARS: usize = 24;

/// Replaces the characters that would move a cursor, break a line or reorder the text around them.
///
/// ```
/// # use seabattle_protocol::*;
/// assert_eq!(harmless("Маша\x1b[2J\n"), "Маша\u{fffd}[2J\u{fffd}");
/// ```
pub fn harmless(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
    };
    text.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// What shows nothing by itself: Unicode's default ignorables, blanks that are not spaces, bare accents, and the sign
/// that [`harmless`] leaves.
const INVISIBLE: [RangeInclusive<u32>; 16] = [
    0xad..=0xad,
    0x300..=0x36f,
    0x115f..=0x1160,
    0x17b4..=0x17b5,
    0x180b..=0x180f,
    0x200b..=0x200d,
    0x2060..=0x2065,
    0x2800..=0x2800,
    0x3164..=0x3164,
    0xfe00..=0xfe0f,
    0xfeff..=0xfeff,
    0xffa0..=0xffa0,
    0xfff0..=0xfffd,
    0x1bca0..=0x1bca3,
    0x1d173..=0x1d17a,
    0xe0000..=0xe0fff,
];

/// Why a text is no name. See [`PlayerName`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum NameError {
    #[error("a name cannot be empty or invisible")]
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
        Some(Self::try_from(name.to_owned())?).filter(Self::is_visible).ok_or(NameError::Empty)
    }

    /// Only a name that was read from a file or a message can fail this.
    pub fn is_visible(&self) -> bool {
        self.0.chars().any(|c| !c.is_whitespace() && !INVISIBLE.iter().any(|range| range.contains(&c.into())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What a player is called. See [`Company`](crate::Company).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Name {
    Chosen(PlayerName),
    /// A number, which each client puts into words of its own language.
    Generated(u8),
    /// Only in a tournament, where it plays the odd one out.
    Computer(Level),
}

impl Name {
    /// A generated name is one of so many adjectives with one of so many animals.
    pub const WORDS: u8 = 12;
}

/// Takes an invisible name too, because a game from the first release may hold one and must still open.
impl TryFrom<String> for PlayerName {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        match name.trim().chars().count() {
            0 => Err(NameError::Empty),
            1..=MAX_NAME_CHARS => Ok(Self(harmless(name.trim()))),
            _ => Err(NameError::TooLong),
        }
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

    #[test]
    fn an_invisible_name_is_refused_unless_it_was_stored() {
        for name in ["\u{200b}", "\u{3164} \u{2800}", "\u{200f}\u{61c}", "\u{feff}\u{fe0f}\u{e0041}", "\x1b"]
        {
            assert_eq!(PlayerName::new(name), Err(NameError::Empty), "{name:?}");
            assert!(serde_json::from_value::<PlayerName>(name.into()).is_ok(), "{name:?}");
        }
        assert_eq!(PlayerName::new("👩\u{200d}🚀").unwrap().as_str(), "👩\u{200d}🚀");
        assert_eq!(
            PlayerName::new("A\u{200e}\u{200f}\u{61c}").unwrap().as_str(),
            "A\u{fffd}\u{fffd}\u{fffd}"
        );
    }
}
