// SPDX-License-Identifier: MIT
//! What is stored of a room besides its game.

use seabattle_protocol::{Code, HeadStart, Name, PerSeat, Phrase, PlayerName, Portrait, Seat, Token};
use seabattle_store::SeatKey;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub(crate) fn key_of(token: Token) -> SeatKey {
    Sha256::digest(token.0).into()
}

/// A server's word to the others that a seat is connected to it. It runs out if that server dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lease {
    pub(crate) server: u32,
    pub(crate) until: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Applicant {
    #[serde(with = "hex")]
    pub(crate) key: SeatKey,
    pub(crate) name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) portrait: Option<Portrait>,
}

impl Applicant {
    pub(crate) fn new(
        token: Token,
        name: Option<PlayerName>,
        portrait: Option<Portrait>,
        random: u64,
    ) -> Self {
        let generated = Name::Generated((random % u64::from(Name::WORDS).pow(2)) as u8);
        Self {
            key: key_of(token),
            name: name.filter(PlayerName::is_visible).map_or(generated, Name::Chosen),
            portrait,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub(crate) phrase: Phrase,
    pub(super) at: u64,
}

/// All of a room but its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Details {
    /// Also moved on when an outage restarts the clock.
    pub(super) moved_at: u64,
    pub(super) code: Code,
    pub(super) watch_code: Code,
    pub(super) clock: Option<u32>,
    /// That of the series' first game.
    #[serde(default, skip_serializing_if = "HeadStart::is_none")]
    pub(super) head_start: HeadStart,
    pub(super) is_quick: bool,
    pub(super) players: PerSeat<Option<Applicant>>,
    pub(super) leases: PerSeat<Option<Lease>>,
    pub(super) said: PerSeat<Option<Remark>>,
    pub(super) offer: Option<Seat>,
    /// The number of the current game in the series.
    pub(super) game: u32,
    /// No later than the clock or the expiry. It is put off only once it has come, to spare the store's index.
    pub(super) due: u64,
    /// A waiting quick match has been open through two servers at once, of which a lease can name only one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) spans_servers: bool,
    /// One game of a tournament.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_fixture: bool,
    /// That game was decided by its organiser, and not by anybody's absence.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_decided: bool,
}
