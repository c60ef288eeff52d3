// SPDX-License-Identifier: MIT
//! The envelope of a link: `duel1-`, the contents, and a checksum.

use seabattle_text::{Message, message};
use sha2::{Digest, Sha256};

use super::digits::{Reader, Writer, letters};

const WORD: &str = "duel";
const VERSION: u64 = 1;
const CHECK_LETTERS: usize = 5;
/// Twice the longest that any rules can give.
const MOST_LETTERS: usize = 1200;

pub(super) fn seal(contents: &Writer) -> String {
    let contents = contents.text();
    format!("{WORD}{VERSION}-{contents}{}", checksum(&contents))
}

fn checksum(contents: &str) -> String {
    letters(&Sha256::digest(contents)[..CHECK_LETTERS])
}

/// Whether a pasted text holds a duel's link or code, whole or not.
pub fn is_duel_link(text: &str) -> bool {
    find(text).is_some()
}

/// The version, and all that follows it.
fn find(text: &str) -> Option<(u64, &str)> {
    text.split(WORD).skip(1).zip(text.match_indices(WORD)).find_map(|(piece, (at, _))| {
        let (version, _) = piece.split_once('-')?;
        Some((version.parse().ok()?, &text[at + WORD.len() + version.len() + 1..]))
    })
}

/// Finds the code in a message. A messenger may have broken it over lines and put words after it, so the checksum
/// tells where it ends.
pub(super) fn unseal(text: &str) -> Result<Reader, Message> {
    let (version, rest) = find(text).ok_or_else(|| message!("link-missing"))?;
    if version > VERSION {
        return Err(message!("link-newer"));
    }
    let unescaped =
        rest.split('%').enumerate().map(|(index, piece)| piece.get(2 * index.min(1)..).unwrap_or_default());
    let mut code = String::new();
    for piece in unescaped.flat_map(|piece| piece.split(|letter: char| !letter.is_ascii_alphanumeric())) {
        code += piece;
        if code.len() > MOST_LETTERS {
            break;
        }
        let (contents, check) = code.split_at(code.len().saturating_sub(CHECK_LETTERS));
        if !piece.is_empty() && check == checksum(contents) {
            return Reader::new(contents).ok_or_else(|| message!("link-cut"));
        }
    }
    Err(message!("link-cut"))
}
