// SPDX-License-Identifier: MIT
//! A room's text in the store: JSON with a format number, the game's record and the details.

use seabattle_referee::Record;
use serde::{Deserialize, Serialize};

use super::details::Details;

/// The newest format that can be read. A room is written in the lowest that can express its rules.
pub(super) const FORMAT: u32 = 1;

/// A record ends with its moves and the details begin with the time of the last, so a move changes one short
/// stretch of the text, which is all that the embedded store then writes.
#[derive(Serialize, Deserialize)]
pub(super) struct State<R, D = Details> {
    pub(super) format: u32,
    pub(super) record: R,
    pub(super) room: D,
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a room has only string keys")
}

pub(super) fn whole(record: &Record, room: &Details) -> String {
    json(&State { format: record.rules.format_version(), record, room })
}
