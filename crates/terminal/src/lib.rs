// SPDX-License-Identifier: MIT
//! The full-screen terminal game (docs/terminal.md).
//!
//! An `App` is a stack of screens that turns inputs and the time into a picture. Only `system` touches the
//! terminal or a clock, so the tests drive the same `App` on a buffer. The rules of play are elsewhere: a
//! game's screen draws a `Play`, sends it inputs and carries out its effects.

mod app;
mod game;
mod input;
mod look;
mod menus;
mod settings;
mod shell;
mod statistics;
mod system;
#[cfg(test)]
mod tests;
mod tickets;
mod widgets;
mod wire;

pub use game::Meeting;
pub use system::{Error, Start, run};
