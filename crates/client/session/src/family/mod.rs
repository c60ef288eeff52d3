// SPDX-License-Identifier: MIT
//! The people who play on this device, and what each has chosen.

mod earlier;
mod head_starts;
mod pairs;
mod profile;
mod seating;
mod stored;

use seabattle_protocol::{Level, PerSeat, Portrait, Seat};
use seabattle_referee::PlayerId;
use seabattle_rules::Rules;
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

pub use earlier::EarlierChoices;
pub use pairs::Rival;
pub use profile::{Face, Profile};

pub const MAX_PLAYERS: usize = 12;
pub const MAX_CUSTOM_RULES: usize = 12;
pub(crate) const VERSION: u64 = 1;

/// Whom a game on this device is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// A second person, with the screen hidden between turns.
    HandOff,
    /// A second person, with both fleets hidden throughout.
    SharedScreen,
    #[serde(untagged)]
    Computer(Level),
}

/// A finished game, for [`Family::end_lesson`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub(crate) players: PerSeat<Option<PlayerId>>,
    pub(crate) rules: Option<Rules>,
    pub(crate) level: Option<Level>,
}

/// There are always two players, so that nobody has to make one before playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Family {
    pub(crate) version: u64,
    players: Vec<Profile>,
    /// Who is playing, and who last played them.
    seats: PerSeat<PlayerId>,
    table_mode: bool,
    /// The last game was between two people.
    was_for_two: bool,
    custom_rules: Vec<Rules>,
    pairs: Vec<pairs::Pair>,
}

impl Family {
    /// Two players who have chosen nothing, and start from these rules.
    pub fn new(rules: Rules) -> Self {
        let seats = PerSeat::from_fn(PlayerId::usual);
        let players = seats.0.map(|id| Profile::new(id, rules)).into();
        let (table_mode, was_for_two, custom_rules, pairs) = Default::default();
        Self { version: VERSION, players, seats, table_mode, was_for_two, custom_rules, pairs }
    }

    pub fn players(&self) -> &[Profile] {
        &self.players
    }

    /// Those worth offering to one who plays alone: not a second player whom nobody has made their own.
    pub fn known_players(&self) -> impl Iterator<Item = &Profile> {
        let is_known =
            |player: &&Profile| player.is_made() || player.id.is_first() || player.id == self.chosen().id;
        self.players.iter().filter(is_known)
    }

    pub fn player(&self, id: PlayerId) -> Option<&Profile> {
        self.players.iter().find(|player| player.id == id)
    }

    /// Who is playing. They have seat one in a new game.
    pub fn chosen(&self) -> &Profile {
        self.seated(Seat::One)
    }

    pub fn seated(&self, seat: Seat) -> &Profile {
        self.player(self.seats[seat]).unwrap_or(&self.players[seat as usize])
    }

    /// One who has the other seat changes places.
    pub fn seat(&mut self, seat: Seat, id: PlayerId) {
        if self.player(id).is_some() {
            if self.seats[seat.other()] == id {
                self.seats[seat.other()] = self.seats[seat];
            }
            self.seats[seat] = id;
        }
    }

    pub fn edit(&mut self, id: PlayerId, edit: impl FnOnce(&mut Profile)) {
        if let Some(player) = self.players.iter_mut().find(|player| player.id == id) {
            edit(player);
        }
    }

    pub fn edit_chosen(&mut self, edit: impl FnOnce(&mut Profile)) {
        self.edit(self.chosen().id, edit);
    }

    /// Makes a player and gives their id. `random` keeps them apart from the players of another device.
    pub fn add(&mut self, portrait: Portrait, random: u32) -> Result<PlayerId, Message> {
        if self.players.len() >= MAX_PLAYERS {
            return Err(message!("players-full", most = MAX_PLAYERS));
        }
        let (id, rules) = (self.free_id(random), self.chosen().rules);
        self.players.push(Profile { portrait: Some(portrait), ..Profile::new(id, rules) });
        if !self.seated(Seat::Two).is_made() {
            self.seats[Seat::Two] = id;
        }
        Ok(id)
    }

    fn free_id(&self, random: u32) -> PlayerId {
        let ids = (random / 2 + 2..).map(PlayerId);
        ids.into_iter().find(|&id| self.player(id).is_none()).unwrap_or_default()
    }

    fn remove(&mut self, id: PlayerId) {
        let rules = self.chosen().rules;
        if self.chosen().id == id {
            // Whoever last played them takes over, and not a second player whom nobody has made their own.
            self.seat(Seat::One, self.seats[Seat::Two]);
        }
        self.players.retain(|player| player.id != id);
        self.pairs.retain(|pair| !pair.involves(id));
        if self.players.len() < 2 {
            // Under the same id, a newcomer would inherit the saved games.
            let (id, portrait) = (self.free_id(id.0.wrapping_mul(2)), Some(self.free_portrait()));
            self.players.push(Profile { portrait, ..Profile::new(id, rules) });
        }
        self.mend(rules);
    }

    /// Sees that two different players have the seats, after a removal or an edit by hand.
    fn mend(&mut self, rules: Rules) {
        for id in Seat::BOTH.map(PlayerId::usual) {
            if self.player(id).is_none() && self.players.iter().all(|player| player.id == self.players[0].id)
            {
                self.players.push(Profile::new(id, rules));
            }
        }
        for seat in Seat::BOTH {
            let other = self.seats[seat.other()];
            if self.player(self.seats[seat]).is_none() || self.seats[seat] == other {
                let mut free = self.players.iter().map(|player| player.id).filter(|&id| id != other);
                self.seats[seat] = free.next().unwrap_or(other);
            }
        }
    }

    /// The portrait for a new player: one that nobody has, if there is one.
    pub fn free_portrait(&self) -> Portrait {
        let is_free =
            |&portrait: &Portrait| self.players.iter().all(|it| it.face() != Face::Person(portrait));
        // The animals come first, and get nobody's age or sex wrong.
        Portrait::ALL.into_iter().rev().find(is_free).unwrap_or(Portrait::Cat)
    }

    /// A game has shown its players the whole way round. Whoever began with the small sea goes on with it.
    pub fn end_lesson(&mut self, Lesson { players, rules, level }: Lesson) {
        for player in self.players.iter_mut().filter(|it| !it.taught && players.0.contains(&Some(it.id))) {
            player.taught = true;
            if rules.and_then(|rules| rules.preset()).zip(level) == Some(Profile::FIRST_GAME) {
                (player.rules, player.level) = (Profile::FIRST_GAME.0.rules(), Profile::FIRST_GAME.1);
            }
        }
    }

    /// How two people played last time.
    pub const fn two_people(&self) -> Opponent {
        if self.table_mode { Opponent::SharedScreen } else { Opponent::HandOff }
    }

    /// The computer at the chosen player's level.
    pub fn computer(&self) -> Opponent {
        Opponent::Computer(self.chosen().level)
    }

    pub fn last_opponent(&self) -> Opponent {
        if self.was_for_two { self.two_people() } else { self.computer() }
    }

    pub fn choose_opponent(&mut self, opponent: Opponent) {
        self.was_for_two = !matches!(opponent, Opponent::Computer(_));
        match opponent {
            Opponent::Computer(level) => self.edit_chosen(|player| player.level = level),
            _ => self.table_mode = opponent == Opponent::SharedScreen,
        }
    }

    pub fn custom_rules(&self) -> &[Rules] {
        &self.custom_rules
    }

    /// Makes these the chosen player's rules, and keeps them on offer if they are no preset.
    pub fn choose_rules(&mut self, rules: Rules) -> Result<(), Message> {
        self.edit_chosen(|player| player.rules = rules);
        if rules.preset().is_none() && !self.custom_rules.contains(&rules) {
            if self.custom_rules.len() >= MAX_CUSTOM_RULES {
                return Err(message!("custom-rules-full", most = MAX_CUSTOM_RULES));
            }
            self.custom_rules.push(rules);
        }
        Ok(())
    }

    /// Whoever had chosen them goes back to the preset that they came from.
    pub fn forget_rules(&mut self, rules: Rules) {
        self.custom_rules.retain(|kept| *kept != rules);
        for player in self.players.iter_mut().filter(|player| player.rules == rules) {
            player.rules = rules.base().rules();
        }
    }
}
