// SPDX-License-Identifier: MIT
//! A game on the screen.

mod battle;
mod cell_entry;
mod controls;
mod end;
mod frame;
mod hall;
mod hand_off;
mod lineup;
mod lobby;
mod motion;
mod overlay;
mod pacer;
mod panel;
mod pause;
mod placing;
mod plan;
mod review;
mod screen;
mod sending;
mod start;

pub(crate) use start::{begin, begin_unnamed, free_name, meet, open_file, open_link, or_refuse, visit};
