// SPDX-License-Identifier: MIT
//! The table of languages.

use std::str::FromStr;

use seabattle_rules::Alphabet;
use serde::{Deserialize, Serialize};

macro_rules! languages {
    ($($(#[$only:meta])? $code:literal: $alphabet:ident,)+) => {
        const LANGUAGES: &[Lang] = &[$($(#[$only])? Lang { code: $code, alphabet: Alphabet::$alphabet }),+];

        macro_rules! catalogue {
            ($name:literal) => {
                Catalogue(&[$($(#[$only])? include_str!(concat!(env!("OUT_DIR"), "/", $code, "/", $name, ".ftl"))),+])
            };
        }
    };
}

// Each language's folder in `locales`, and its row letters.
languages! {
    "en": Latin,
    "ru": Cyrillic,
    // English with accents, which the build script writes. It shows the tests that nothing else need change.
    #[cfg(debug_assertions)]
    "qps": Latin,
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
pub const WEB: Catalogue = catalogue!("web");

/// One Fluent file, in each language. A program carries only those that it names.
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
    alphabet: Alphabet,
}

impl Lang {
    pub const ALL: &[Self] = LANGUAGES;

    /// The language of a locale such as `ru-RU` or `ru_RU.UTF-8`, or else the default.
    pub fn for_locale(locale: &str) -> Self {
        locale.split(['-', '_', '.']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
    }

    pub const fn code(self) -> &'static str {
        self.code
    }

    pub const fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// Where a one-tap switch leads: from the first language to the second, and from any other to the first.
    pub fn other(self) -> Self {
        LANGUAGES[usize::from(self == Self::default())]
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
