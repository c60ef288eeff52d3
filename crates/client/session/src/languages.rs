// SPDX-License-Identifier: MIT
//! The two languages of a page's one-tap switch.
//!
//! The first release takes its settings for damaged if they name any but English or Russian. So the pair is stored
//! under a key of its own, and the settings name a stand-in.

use seabattle_text::{Lang, Message};
use serde::{Deserialize, Serialize};

use crate::storage::{LANGUAGES, Shelf, Storage, Unreadable};

const VERSION: u64 = 1;
const RELEASED_FIRST: &[Lang] = Lang::ALL.split_at(2).0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Languages {
    version: u64,
    pub chosen: Lang,
    /// Where the switch leads.
    pub other: Lang,
}

impl Languages {
    /// English is paired with Russian, and any other language with English.
    pub fn new(chosen: Lang) -> Self {
        Self { version: VERSION, chosen, other: RELEASED_FIRST[usize::from(chosen == RELEASED_FIRST[0])] }
    }

    /// The switch then leads back to the language that was left.
    pub fn with(self, chosen: Lang) -> Self {
        if chosen == self.chosen { self } else { Self { chosen, other: self.chosen, ..self } }
    }

    /// The language for the settings to name.
    pub fn stand_in(self) -> Lang {
        [self.chosen, self.other].into_iter().find(|lang| RELEASED_FIRST.contains(lang)).unwrap_or_default()
    }
}

impl Default for Languages {
    fn default() -> Self {
        Self::new(Lang::default())
    }
}

impl dyn Storage + '_ {
    /// `named` is the language that the settings name, if any. It is the choice unless it only stands in.
    pub fn languages(&self, named: Option<Lang>, of_device: Lang) -> Languages {
        match (self.load::<Languages>(Shelf::Own, LANGUAGES, VERSION), named) {
            (Ok(Some(pair)), Some(named)) if named != pair.stand_in() => pair.with(named),
            (Ok(Some(pair)), _) => pair,
            _ => Languages::new(named.unwrap_or(of_device)),
        }
    }

    pub fn keep_languages(&self, languages: Languages) -> Result<(), Message> {
        if self.load::<Languages>(Shelf::Own, LANGUAGES, VERSION) == Err(Unreadable::Newer) {
            return Ok(());
        }
        self.write(Shelf::Own, LANGUAGES, &serde_json::to_string(&languages).unwrap_or_default())
    }
}
