// SPDX-License-Identifier: MIT
//! Whole sessions, with storage, the clock and the socket in the tests' hands.
#![allow(clippy::unwrap_used)]

mod battle;
mod beginners;
mod coach;
mod daily;
mod ending;
mod family;
mod formats;
mod head_starts;
mod languages;
mod links;
mod memory;
mod moving;
mod online;
mod programs;
mod puzzles;
mod saves;
mod shell;
mod statistics;
mod two_people;
mod views;
mod voyage;
mod weapons;
