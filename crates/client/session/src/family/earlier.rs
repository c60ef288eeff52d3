// SPDX-License-Identifier: MIT
//! What version 1 of the settings held for the one player that a device had.

use seabattle_protocol::{Level, PerSeat, PlayerName, Seat};
use seabattle_rules::Rules;
use serde::{Deserialize, Serialize};

use super::{Family, Opponent};

/// A front end writes these back as it found them. They stand for the family until that is first stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EarlierChoices {
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    custom_rules: Option<Rules>,
    // The terminal's.
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Opponent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<PlayerName>,
    // The browser's.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<PerSeat<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table_mode: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    taught: Option<bool>,
}

impl EarlierChoices {
    pub(super) fn into_family(self, usual_rules: Rules) -> Family {
        let rules = self.rules.unwrap_or(usual_rules);
        let mut family = Family { table_mode: self.table_mode == Some(true), ..Family::new(rules) };
        // Two sets are within the limit.
        self.custom_rules.into_iter().chain([rules]).for_each(|rules| _ = family.choose_rules(rules));
        for (seat, player) in Seat::BOTH.into_iter().zip(&mut family.players) {
            player.name = self.names.as_ref().and_then(|names| PlayerName::new(&names[seat]).ok());
            player.taught = self.taught == Some(true);
        }
        family.edit_chosen(|player| player.name = player.name.take().or(self.name));
        self.opponent
            .or(self.level.map(Opponent::Computer))
            .into_iter()
            .for_each(|it| family.choose_opponent(it));
        family
    }
}
