// SPDX-License-Identifier: MIT
//! What the player has chosen, kept between runs.

use seabattle_play::Speed;
use seabattle_protocol::{Level, PlayerName};
use seabattle_rules::{Preset, Rules};
use seabattle_session::{Address, Opponent};
use seabattle_text::Lang;
use serde::{Deserialize, Serialize};

pub(crate) const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layout {
    SideBySide,
    Stacked,
}

impl Layout {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::SideBySide => Self::Stacked,
            Self::Stacked => Self::SideBySide,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) version: u64,
    pub(crate) layout: Layout,
    pub(crate) gridlines: bool,
    /// `None` follows the locale.
    pub(crate) language: Option<Lang>,
    pub(crate) speed: Speed,
    pub(crate) bell: bool,
    /// `None` follows the locale.
    pub(crate) ascii: Option<bool>,
    pub(crate) online: bool,
    /// The choices of the last new game.
    pub(crate) rules: Rules,
    pub(crate) opponent: Opponent,
    pub(crate) server: Option<Address>,
    pub(crate) name: Option<PlayerName>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) column_letters: bool,
    /// The player's own rules, which outlast games under a preset.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) custom_rules: Option<Rules>,
    /// Mistyped fields, or a later release's. They are written back as they were.
    #[serde(flatten)]
    pub(crate) unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            layout: Layout::SideBySide,
            gridlines: false,
            language: None,
            speed: Speed::default(),
            bell: true,
            ascii: None,
            online: true,
            rules: Preset::Classic.rules(),
            opponent: Opponent::Computer(Level::default()),
            server: None,
            name: None,
            column_letters: false,
            custom_rules: None,
            unknown: serde_json::Map::new(),
        }
    }
}
