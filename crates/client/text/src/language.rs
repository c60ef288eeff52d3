// SPDX-License-Identifier: MIT
//! The table of languages.

use std::str::FromStr;

use seabattle_rules::Alphabet;
use serde::{Deserialize, Serialize};

macro_rules! languages {
    ($($code:literal: $name:literal, $alphabet:ident;)+) => {
        const LANGUAGES: &[Lang] = &[$(Lang { code: $code, name: $name, alphabet: Alphabet::$alphabet }),+];

        macro_rules! catalogue {
            ($file:literal) => {
                Catalogue(&[$(include_str!(concat!("../locales/", $code, "/", $file, ".ftl"))),+])
            };
        }
    };
}

// Each language's folder in `locales`, its own name, and its row letters.
languages! {
    "en": "English", Latin;
    "ru": "Русский", Russian;
    "uk": "Українська", Ukrainian;
    "de": "Deutsch", Latin;
    "es": "Español", Latin;
    "fr": "Français", Latin;
    "pt": "Português", Latin;
}

/// What every program says.
pub(crate) const SHARED: [Catalogue; 7] = [
    catalogue!("between"),
    catalogue!("coach"),
    catalogue!("common"),
    catalogue!("game"),
    catalogue!("online"),
    catalogue!("review"),
    catalogue!("tournament"),
];
pub const CONSOLE: Catalogue = catalogue!("console");
pub const PUZZLES: Catalogue = catalogue!("puzzles");
pub const TERMINAL: Catalogue = catalogue!("terminal");

/// One Fluent file, in each language.
#[derive(Clone, Copy)]
pub struct Catalogue(&'static [&'static str]);

impl Catalogue {
    pub(crate) fn source(self, lang: Lang) -> &'static str {
        LANGUAGES.iter().zip(self.0).find(|(listed, _)| **listed == lang).map_or("", |(_, source)| source)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Lang {
    code: &'static str,
    #[serde(skip)]
    name: &'static str,
    #[serde(skip)]
    alphabet: Alphabet,
}

impl Lang {
    pub const ALL: &[Self] = LANGUAGES;

    /// The first that the game speaks of locales such as `ru-RU` or `ru_RU.UTF-8`, or else the default.
    pub fn for_locales(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let spoken = |locale: &str| locale.split(['-', '_', '.', '@']).next()?.parse().ok();
        locales.into_iter().find_map(|locale| spoken(locale.as_ref())).unwrap_or_default()
    }

    pub const fn code(self) -> &'static str {
        self.code
    }

    /// What it calls itself.
    pub const fn name(self) -> &'static str {
        self.name
    }

    pub const fn alphabet(self) -> Alphabet {
        self.alphabet
    }
}

impl Default for Lang {
    fn default() -> Self {
        LANGUAGES[0]
    }
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let codes = || LANGUAGES.iter().map(|lang| lang.code).collect::<Vec<_>>().join(", ");
        let found = LANGUAGES.iter().find(|lang| lang.code.eq_ignore_ascii_case(code));
        found.copied().ok_or_else(|| format!("the languages are {}", codes()))
    }
}

impl<'de> Deserialize<'de> for Lang {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
