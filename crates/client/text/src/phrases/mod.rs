// SPDX-License-Identifier: MIT
//! The game's own values and errors, as messages.

mod game;
mod mistakes;
mod occasions;
mod online;
