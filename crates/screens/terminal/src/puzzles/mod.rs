// SPDX-License-Identifier: MIT
//! The screen of a puzzle. It draws a `Solitaire`, and decides nothing about it.

mod picture;
mod screen;
mod share;

pub(crate) use screen::PuzzleScreen;
