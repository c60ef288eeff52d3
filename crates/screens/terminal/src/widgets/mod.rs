// SPDX-License-Identifier: MIT
//! The parts that screens are made of.

mod arsenal;
mod board;
mod chart;
mod dial;
mod drill;
mod field;
mod fleet;
mod handicap;
mod list;
pub(crate) mod livery;
pub(crate) mod parcel;
mod pieces;
mod reason;

pub(crate) use arsenal::{StockLine, strike_glyph, weapon_digit, weapon_glyph};
pub(crate) use board::{Board, Pitch};
pub(crate) use chart::Chart;
pub(crate) use dial::{dials, on_or_off, turned};
pub(crate) use drill::DrillBoard;
pub(crate) use field::Field;
pub(crate) use fleet::{FleetPanel, Pip, ship_tag};
pub(crate) use handicap::{Handicap, HandicapDial};
pub(crate) use list::{Heard, List, columns, keyed, numbered};
pub(crate) use pieces::Paint;
pub(crate) use reason::reason_legend;
