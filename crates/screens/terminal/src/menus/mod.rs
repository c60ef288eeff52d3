// SPDX-License-Identifier: MIT
//! The screens around a game.

mod by_link;
mod calendar;
mod custom_rules;
mod drills;
mod invitation;
mod main_menu;
mod memory;
mod new_game;
mod online;
mod players;
mod preferences;
mod puzzles;
mod question;
mod rules;
mod saved_games;
mod shipyard;
mod skill;
mod statistics;
mod transfer;
mod voyage;

pub(crate) use main_menu::MainMenu;
pub(crate) use preferences::Preferences;
pub(crate) use question::Prompt;
