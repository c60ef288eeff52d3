// SPDX-License-Identifier: MIT
//! What must hold for any input to the project's parsers (docs/architecture.md).
//!
//! A check does more than parse: it goes on to use what was accepted, since a value that should have been refused
//! usually does its harm later. Each has a folder of the same name in `seeds`.

mod files;
mod lines;
mod puzzle;
mod screen;
mod wire;

/// Panics if the input breaks something. Returns whether the input was accepted.
pub type Check = fn(&[u8]) -> bool;

pub fn check_named(name: &str) -> Option<Check> {
    Some(match name {
        "boards" => wire::boards,
        "bot" => lines::bot,
        "link" => lines::link,
        "position" => files::position,
        "puzzle" => puzzle::text,
        "puzzle-link" => puzzle::link,
        "record" => files::record,
        "replies" => wire::replies,
        "requests" => wire::requests,
        "rule-text" => lines::rule_text,
        _ => return None,
    })
}
