// SPDX-License-Identifier: MIT
//! A game on the screen.

mod battle;
mod controls;
mod end;
mod frame;
mod hand_off;
mod lobby;
mod motion;
mod overlay;
mod pacer;
mod pause;
mod placing;
mod plan;
mod review;
mod screen;
mod start;

pub(crate) use start::{begin, free_name, meet, open_file, or_refuse};
