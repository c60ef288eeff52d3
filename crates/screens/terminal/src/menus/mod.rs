// SPDX-License-Identifier: MIT
//! The screens around a game.

mod custom_rules;
mod invitation;
mod main_menu;
mod new_game;
mod online;
mod players;
mod preferences;
mod puzzles;
mod question;
mod rules;
mod saved_games;
mod statistics;
mod transfer;

pub(crate) use main_menu::MainMenu;
pub(crate) use preferences::Preferences;
pub(crate) use question::Prompt;
