// SPDX-License-Identifier: MIT
//! Rule text: a preset's name and its changes, such as `classic size=8 fleet=4,3,2`.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::{Contact, FleetSetting, Hits, Preset, Rules, RulesError, Settings, Sinking};

/// Why a text is no rule set. See [`Rules`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RuleTextError {
    #[error(
        "rules start with a preset: russian, junior, classic, sail, salvo, boats, console, boxed, armada or arsenal"
    )]
    UnknownPreset,
    #[error("a change is size=, fleet=, contact=, turn=, sinking=, hits= or weapons=, and its value")]
    UnknownSetting,
    #[error("{setting} must be {expected}")]
    BadValue { setting: &'static str, expected: &'static str },
    #[error(transparent)]
    Unplayable(#[from] RulesError),
}

impl FromStr for Rules {
    type Err = RuleTextError;

    fn from_str(text: &str) -> Result<Self, RuleTextError> {
        let words = words(text);
        let mut words = words.iter();
        let preset = words.next().and_then(|name| Preset::named(name));
        let mut settings = preset.ok_or(RuleTextError::UnknownPreset)?.settings();
        for change in words {
            apply(&mut settings, change)?;
        }
        Ok(settings.try_into()?)
    }
}

/// Splits into lower-case words, keeping `fleet = 4, 3` together as one.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for piece in text.trim_start_matches('\u{feff}').to_ascii_lowercase().split_whitespace() {
        let continues = |word: &str| {
            word.ends_with(['=', ':'])
                || piece.starts_with(['=', ',', ':'])
                || (word.ends_with(',') && !piece.contains('='))
        };
        match words.last_mut() {
            Some(word) if continues(word) => word.push_str(piece),
            _ => words.push(piece.to_owned()),
        }
    }
    words.iter().map(|word| word.trim_end_matches(',').to_owned()).collect()
}

fn apply(settings: &mut Settings, change: &str) -> Result<(), RuleTextError> {
    let bad = |setting, expected| RuleTextError::BadValue { setting, expected };
    match change.split_once('=').ok_or(RuleTextError::UnknownSetting)? {
        ("size", value) => settings.size = value.parse().map_err(|_| RulesError::Size)?,
        ("fleet", "drawn") => settings.fleet = FleetSetting::Drawn,
        ("fleet", value) => {
            let lengths: Result<_, _> = value.split(',').map(str::parse).collect();
            let lengths = lengths.map_err(|_| bad("fleet", "drawn, or ship lengths such as 4,3,2"))?;
            settings.fleet = FleetSetting::Lengths(lengths);
        }
        ("contact", value) => {
            settings.contact = Contact::named(value).ok_or(bad("contact", "touch, corners or apart"))?
        }
        ("turn", value) => settings.turn = value.parse().map_err(|expected| bad("turn", expected))?,
        ("sinking", value) => {
            settings.sinking = Sinking::named(value).ok_or(bad("sinking", "ship, wreck or silent"))?
        }
        ("hits", value) => settings.hits = Hits::named(value).ok_or(bad("hits", "plain or named"))?,
        ("weapons", value) => {
            settings.weapons = value.parse().map_err(|expected| bad("weapons", expected))?
        }
        _ => return Err(RuleTextError::UnknownSetting),
    }
    Ok(())
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (own, base) = (self.settings(), self.base().settings());
        f.write_str(own.base.name())?;
        if own.size != base.size {
            write!(f, " size={}", own.size)?;
        }
        match &own.fleet {
            fleet if *fleet == base.fleet => {}
            FleetSetting::Drawn => f.write_str(" fleet=drawn")?,
            FleetSetting::Lengths(lengths) => {
                let lengths: Vec<_> = lengths.iter().map(u8::to_string).collect();
                write!(f, " fleet={}", lengths.join(","))?;
            }
        }
        let named = |it: &Settings| {
            [
                it.contact.name().into(),
                it.turn.to_string(),
                it.sinking.name().into(),
                it.hits.name().into(),
                it.weapons.to_string(),
            ]
        };
        let names = ["contact", "turn", "sinking", "hits", "weapons"];
        let values = names.into_iter().zip(named(&own)).zip(named(&base));
        for ((setting, value), _) in values.filter(|((_, value), usual)| value != usual) {
            write!(f, " {setting}={value}")?;
        }
        Ok(())
    }
}
