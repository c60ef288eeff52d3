// SPDX-License-Identifier: MIT
//! What the player has chosen, kept between runs.

use seabattle_play::Speed;
use seabattle_session::{Address, EarlierChoices};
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
    pub(crate) server: Option<Address>,
    /// Where a friend can open a duel's link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) site: Option<Address>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) column_letters: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) vi_keys: bool,
    /// It must come before `unknown`, which takes every field that is left.
    #[serde(flatten)]
    pub(crate) earlier: EarlierChoices,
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
            server: None,
            site: None,
            column_letters: false,
            vi_keys: false,
            earlier: EarlierChoices::default(),
            unknown: serde_json::Map::new(),
        }
    }
}
