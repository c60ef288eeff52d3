// SPDX-License-Identifier: MIT
//! A game on the screen.

mod battle;
mod controls;
mod end;
mod frame;
mod hand_off;
mod lobby;
mod motion;
mod pacer;
mod pause;
mod placing;
mod plan;
mod review;
mod screen;
mod start;

pub(crate) use start::{begin, meet, open_file, or_refuse};
