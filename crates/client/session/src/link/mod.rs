// SPDX-License-Identifier: MIT
//! A duel in messages, with no server (docs/between-games.md).

mod code;
mod digits;
mod letter;
mod post;
mod writing;

pub use code::is_duel_link;
pub use post::check_link_rules;
pub(crate) use post::{challenge, receive, rematch};
pub(crate) use writing::code_to_send;
