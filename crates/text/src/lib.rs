// SPDX-License-Identifier: MIT
//! Everything that a player reads, in English and Russian.
//!
//! Messages live in the Fluent files under `locales/`, one file for each part of the product, so that a
//! program carries only the ones that it names.
//!
//! ```
//! use seabattle_text::{Lang, Text, t};
//!
//! let text = Text::new(Lang::Ru, &[]);
//! assert_eq!(t!(text, "cells", count = 3), "3 клетки");
//! ```

mod online;
mod phrases;
mod review;

use std::str::FromStr;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use seabattle_rules::Alphabet;
use serde::{Deserialize, Serialize};

pub use fluent_bundle::FluentValue as Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Ru,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ru];

    /// Russian for a Russian locale (`ru-RU`, `ru_RU.UTF-8`), and English for any other.
    pub fn for_locale(locale: &str) -> Self {
        locale.split(['-', '_', '.']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    pub const fn other(self) -> Self {
        match self {
            Self::En => Self::Ru,
            Self::Ru => Self::En,
        }
    }

    pub const fn alphabet(self) -> Alphabet {
        match self {
            Self::En => Alphabet::Latin,
            Self::Ru => Alphabet::Cyrillic,
        }
    }
}

impl FromStr for Lang {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
            .ok_or("the languages are en and ru")
    }
}

/// One Fluent file, in each language.
pub struct Catalogue([&'static str; 2]);

macro_rules! catalogue {
    ($name:literal) => {
        Catalogue([
            include_str!(concat!("../locales/en/", $name, ".ftl")),
            include_str!(concat!("../locales/ru/", $name, ".ftl")),
        ])
    };
}

/// Names and messages that every screen needs. A [`Text`] always has these.
const COMMON: Catalogue = catalogue!("common");
pub const CONSOLE: Catalogue = catalogue!("console");
pub const REVIEW: Catalogue = catalogue!("review");
pub const ONLINE: Catalogue = catalogue!("online");
pub const TERMINAL: Catalogue = catalogue!("terminal");
pub const WEB: Catalogue = catalogue!("web");

/// Formats a message: `t!(text, "key")` or `t!(text, "key", count = 3)`.
/// A test checks every key and argument written this way against the catalogues.
#[macro_export]
macro_rules! t {
    ($text:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($key, &[$((stringify!($name), $crate::Value::from($value))),*])
    };
}

/// The messages of one language.
pub struct Text {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn new(lang: Lang, catalogues: &[Catalogue]) -> Self {
        let mut bundle =
            FluentBundle::new(lang.code().parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
        // The marks that isolate right-to-left arguments would show up in a terminal.
        bundle.set_use_isolating(false);
        for catalogue in [&COMMON].into_iter().chain(catalogues) {
            let resource = FluentResource::try_new(catalogue.0[lang as usize].to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        }
        Self { lang, bundle }
    }

    pub const fn lang(&self) -> Lang {
        self.lang
    }

    /// The message for a key that is only known at run time. Prefer [`t!`], which is checked.
    pub fn get(&self, key: &str) -> String {
        self.format(key, &[])
    }

    pub fn format(&self, key: &str, arguments: &[(&str, Value)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {key}");
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        message
    }
}
