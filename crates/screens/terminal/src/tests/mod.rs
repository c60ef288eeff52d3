// SPDX-License-Identifier: MIT
//! The whole game on a buffer, with a real folder and a clock that the test turns.

mod battle;
mod boards;
mod by_link;
mod coach;
mod daily;
mod files;
mod fit;
mod folder;
mod games;
mod habits;
mod head_starts;
mod history;
mod languages;
mod looks;
mod online;
mod placing;
mod player;
mod players;
mod presses;
mod puzzles;
mod server;
mod settings;
mod tour;
mod tournament;
mod transfer;
mod variants;
mod voyage;
mod weapons;
