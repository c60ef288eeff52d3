// SPDX-License-Identifier: MIT

use seabattle_protocol::{Level, PlayerName, Portrait, Seat};
use seabattle_referee::{Player, PlayerId};
use seabattle_rules::{Preset, Rules};
use seabattle_text::Message;
use seabattle_voyage::Livery;
use serde::{Deserialize, Serialize};

/// One person's own choices and progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: PlayerId,
    pub portrait: Option<Portrait>,
    pub name: Option<PlayerName>,
    pub level: Level,
    pub rules: Rules,
    /// The pointing hand has shown them how to play.
    pub taught: bool,
    /// They get no hints against another person.
    pub no_hints: bool,
    /// The Admiral neither learns their habits nor uses what it has learnt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_memory: bool,
    #[serde(default, skip_serializing_if = "Livery::is_plain")]
    pub livery: Livery,
}

/// The picture of whoever is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Person(Portrait),
    Computer(Level),
}

impl Profile {
    /// What a beginner is offered beside the full game.
    pub const FIRST_GAME: (Preset, Level) = (Preset::Junior, Level::Cadet);

    pub(super) fn new(id: PlayerId, rules: Rules) -> Self {
        Self {
            id,
            portrait: None,
            name: None,
            level: Level::default(),
            rules,
            taught: false,
            no_hints: false,
            no_memory: false,
            livery: Livery::default(),
        }
    }

    /// Takes a seat in a record.
    pub(crate) fn take(&self, seat: &mut Player) {
        (seat.id, seat.portrait, seat.name) = (Some(self.id), self.portrait, self.name.clone());
    }

    /// Whether somebody has given it a name or a portrait.
    pub const fn is_made(&self) -> bool {
        self.name.is_some() || self.portrait.is_some()
    }

    /// Whether the first game would be news to them.
    pub fn is_offered_first_game(&self) -> bool {
        !self.taught && (self.rules.preset(), self.level) != (Some(Self::FIRST_GAME.0), Self::FIRST_GAME.1)
    }

    pub fn title(&self) -> Message {
        Message::person(self.id, self.name.as_ref(), self.portrait)
    }

    pub fn face(&self) -> Face {
        Face::chosen(self.portrait, self.id.usual_seat())
    }
}

impl Face {
    pub(crate) fn chosen(portrait: Option<Portrait>, seat: Seat) -> Self {
        Self::Person(portrait.unwrap_or(Portrait::UNCHOSEN[seat]))
    }

    pub(crate) fn of(seat: Seat, player: &Player) -> Self {
        match player.computer {
            Some(computer) => Self::Computer(computer.level),
            None => Self::chosen(player.portrait, player.id_in(seat).usual_seat()),
        }
    }
}
