// SPDX-License-Identifier: MIT
//! Reading a rule set from JSON, which may come from a later release and hold a setting that this one lacks.

use std::fmt;

use serde::de::{Error as _, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use thiserror::Error;

use crate::{FleetSetting, Hits, Rules, RulesError, Settings, Stock};

const MAX_QUOTED_CHARS: usize = 40;

/// A rule set as it was read. Playing it without its `unknown` setting would be playing another game.
///
/// ```
/// # use seabattle_rules::*;
/// let mut json = serde_json::to_value(Preset::Junior.rules())?;
/// json["islands"] = 3.into();
/// let read: UncheckedRules = serde_json::from_value(json)?;
/// assert_eq!(read.settings, Preset::Junior.settings());
/// assert_eq!(Rules::try_from(read), Err(UncheckedRulesError::UnknownSetting("islands".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct UncheckedRules {
    pub settings: Settings,
    /// The start of the first key that is no setting.
    #[serde(skip)]
    pub unknown: Option<String>,
}

/// Why a rule set that was read cannot be played. See [`UncheckedRules`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum UncheckedRulesError {
    #[error("this version has no setting {0:?}")]
    UnknownSetting(String),
    #[error(transparent)]
    Unplayable(#[from] RulesError),
}

impl UncheckedRules {
    /// Only for rules that this program checked before it stored them: it spares the search for whether the fleet
    /// fits, which is slow for a tight one.
    pub fn checked_before(self) -> Result<Rules, UncheckedRulesError> {
        match (&self.settings.fleet, &self.unknown) {
            (FleetSetting::Lengths(_), None) => Ok(Rules::in_range(&self.settings)?),
            // For drawn boats the search is short, and chooses the lengths that stand in for them.
            _ => self.try_into(),
        }
    }
}

impl TryFrom<UncheckedRules> for Rules {
    type Error = UncheckedRulesError;

    fn try_from(UncheckedRules { settings, unknown }: UncheckedRules) -> Result<Self, Self::Error> {
        match unknown {
            Some(name) => Err(UncheckedRulesError::UnknownSetting(name)),
            None => Ok(settings.try_into()?),
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UncheckedRules::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for UncheckedRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = UncheckedRules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a rule set")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<UncheckedRules, A::Error> {
        let (mut base, mut size, mut fleet, mut contact, mut turn, mut sinking, mut unknown) =
            Default::default();
        let (mut hits, mut weapons) = (Hits::Plain, Stock::NONE);
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "base" => base = Some(map.next_value()?),
                "size" => size = Some(map.next_value()?),
                "fleet" => fleet = Some(map.next_value()?),
                "contact" => contact = Some(map.next_value()?),
                "turn" => turn = Some(map.next_value()?),
                "sinking" => sinking = Some(map.next_value()?),
                "hits" => hits = map.next_value()?,
                "weapons" => weapons = map.next_value()?,
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    unknown = Option::or(unknown, Some(key.chars().take(MAX_QUOTED_CHARS).collect()));
                }
            }
        }
        let missing = A::Error::missing_field;
        let settings = Settings {
            base: base.ok_or_else(|| missing("base"))?,
            size: size.ok_or_else(|| missing("size"))?,
            fleet: fleet.ok_or_else(|| missing("fleet"))?,
            contact: contact.ok_or_else(|| missing("contact"))?,
            turn: turn.ok_or_else(|| missing("turn"))?,
            sinking: sinking.ok_or_else(|| missing("sinking"))?,
            hits,
            weapons,
        };
        Ok(UncheckedRules { settings, unknown })
    }
}
