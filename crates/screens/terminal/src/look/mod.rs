// SPDX-License-Identifier: MIT
//! How things look. Screens draw in full colour and in Unicode; a last pass fits that to the terminal.

pub(crate) mod art;
mod ascii;
mod canvas;
pub(crate) mod colour;
mod keys;
#[cfg(test)]
mod misfit;
mod page;

pub(crate) use canvas::{Canvas, Drawn, clipped, split_bottom, split_top, width_of, wrapped};
pub(crate) use colour::Depth;
pub(crate) use keys::KeyLabel;
