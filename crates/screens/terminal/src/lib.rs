// SPDX-License-Identifier: MIT
//! The full-screen terminal game (docs/terminal.md).
//!
//! An `App` is a stack of screens that turns inputs and the time into a picture. Only `system` touches the
//! terminal or a clock, so the tests drive the same `App` on a buffer. What a game shows and does is decided
//! elsewhere: its screen draws a `Session`, sends it inputs and carries out its effects.

mod app;
mod folder;
mod game;
mod help;
mod input;
mod inquiries;
mod look;
mod menus;
mod outline;
mod presses;
mod puzzles;
mod screen;
mod settings;
mod settings_file;
mod shell;
mod system;
#[cfg(test)]
mod tests;
mod widgets;
mod wire;

pub use system::{Error, Start, device, run};
