// SPDX-License-Identifier: MIT
//! The screens around a game.

mod custom_rules;
mod main_menu;
mod new_game;
mod online;
mod preferences;
mod question;
mod saved_games;
mod statistics;

pub(crate) use main_menu::MainMenu;
pub(crate) use preferences::Preferences;
pub(crate) use question::Prompt;
