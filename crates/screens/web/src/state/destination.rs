// SPDX-License-Identifier: MIT
//! The pages that there are.

use seabattle_session::GameId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Route {
    #[default]
    Menu,
    Help,
    Settings,
    Rules,
    CustomRules,
    Players,
    Games,
    Statistics,
    Drills,
    Online,
    Daily,
    Voyage,
    ByLink,
    Game(GameId),
    Review(GameId),
    Puzzles(PuzzleRoute),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum PuzzleRoute {
    Choice,
    /// This and the next two give way to `Play` once their puzzle is made.
    First,
    New,
    Daily,
    /// With a puzzle's link or code.
    Play(String),
    Paper,
    PaperDuel,
}
