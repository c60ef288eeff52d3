// SPDX-License-Identifier: MIT
//! The parts that screens are made of.

mod board;
mod chart;
mod dial;
mod field;
mod fleet;
mod handicap;
mod list;
mod pieces;

pub(crate) use board::{Board, Pitch};
pub(crate) use chart::Chart;
pub(crate) use dial::{dials, on_or_off, turned};
pub(crate) use field::Field;
pub(crate) use fleet::{FleetPanel, Pip};
pub(crate) use handicap::{Handicap, HandicapDial};
pub(crate) use list::{Heard, List, columns, numbered};
pub(crate) use pieces::Paint;
