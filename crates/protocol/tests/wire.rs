// SPDX-License-Identifier: MIT
//! The messages of each version of the protocol, and those in its manual, read back exactly as written.

use seabattle_protocol::{ClientMessage, ServerMessage};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn read_back<T: Serialize + DeserializeOwned>(text: &str, arrow: &str) -> usize {
    let check = |line: &&str| {
        let message: T = serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(serde_json::to_string(&message).ok().as_deref(), Some(*line));
    };
    text.lines().filter_map(|line| line.strip_prefix(arrow)).inspect(check).count()
}

#[test]
fn version_1_is_unchanged() {
    let fixture = include_str!("wire-1.txt");
    let lines = read_back::<ClientMessage>(fixture, "→ ") + read_back::<ServerMessage>(fixture, "← ");
    assert_eq!(lines, fixture.lines().count());
}

#[test]
fn the_manual_s_examples_are_real_messages() {
    let manual = include_str!("../../../docs/protocol.md");
    assert!(read_back::<ClientMessage>(manual, "→ ") > 3 && read_back::<ServerMessage>(manual, "← ") > 3);
}
