// SPDX-License-Identifier: MIT
//! Tournaments (docs/tournaments.md).
//!
//! One is `stored` as a single row, which any server may change. It is `live` on each server where somebody is
//! connected to it, and that server opens its `fixtures` and reads their results. So no server owns a tournament, and
//! whatever one leaves undone, the next does.

mod boards;
mod fixtures;
mod live;
mod stored;

pub(crate) use live::{Attendee, Tournaments};
pub(crate) use stored::{Stored, expire, key_of};
