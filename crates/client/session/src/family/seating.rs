// SPDX-License-Identifier: MIT
//! Sits the family down to a game, and takes in the family of another device.

use seabattle_protocol::Seat;
use seabattle_referee::{Entropy, Occasion, PlayerId, Record};
use seabattle_rules::Rules;
use seabattle_text::{Message, message};

use super::{Family, MAX_CUSTOM_RULES, MAX_PLAYERS, Opponent, Profile, Rival};

impl Family {
    /// Whom the chosen player would meet.
    pub fn rival(&self, opponent: Opponent) -> Rival {
        match opponent {
            Opponent::Computer(level) => Rival::Level(level),
            Opponent::HandOff | Opponent::SharedScreen => Rival::Partner(self.seated(Seat::Two).id),
        }
    }

    /// A new game for the seated players, with the head start that they last had.
    pub(crate) fn set_up(&self, rules: Rules, opponent: Opponent, entropy: Entropy) -> Record {
        let level = if let Opponent::Computer(level) = opponent { Some(level) } else { None };
        let mut record = Record::new(rules, level, entropy);
        for (seat, player) in Seat::BOTH.into_iter().zip(&mut record.players.0) {
            if player.computer.is_none() {
                self.seated(seat).take(player);
                player.no_hints = self.seated(seat).no_hints && level.is_none();
            }
        }
        record.table_mode = opponent == Opponent::SharedScreen;
        record.with_head_start(self.head_start(self.chosen().id, &self.rival(opponent), rules), entropy)
    }

    /// A game with only one player of this device. There are no hints, since its score is compared with others'.
    pub(crate) fn set_up_for(
        &self,
        occasion: Occasion,
        rules: Rules,
        (seat, id): (Seat, PlayerId),
        entropy: Entropy,
    ) -> Record {
        let mut record = Record { occasion: Some(occasion), ..Record::new(rules, None, entropy) };
        self.player(id).into_iter().for_each(|player| player.take(&mut record.players[seat]));
        (record.players[seat].id, record.players[seat].no_hints) = (Some(id), true);
        record
    }

    /// Takes in another device's family, and gives each of its ids with the one that the player has here. Somebody who
    /// is here already keeps what they have chosen here.
    pub(crate) fn adopt(&mut self, other: &Self) -> Result<Vec<(PlayerId, PlayerId)>, Message> {
        let is_new = !self.players.iter().any(Profile::is_made);
        let twin = |theirs: &Profile| self.players.iter().find(|own| own.is_made() && own.is_like(theirs));
        let mut ids: Vec<(PlayerId, PlayerId)> = Vec::new();
        for (theirs, own) in other.players.iter().filter_map(|theirs| Some((theirs.id, twin(theirs)?.id))) {
            if ids.iter().all(|&(_, taken)| taken != own) {
                ids.push((theirs, own));
            }
        }
        for theirs in &other.players {
            if ids.iter().any(|&(known, _)| known == theirs.id) {
                continue;
            }
            let free = || self.players.iter().filter(|own| ids.iter().all(|&(_, taken)| taken != own.id));
            let same = free()
                .find(|own| own.id == theirs.id && (!own.is_made() || !theirs.is_made() || own.id.0 > 1))
                .or_else(|| free().find(|own| !own.is_made() && !theirs.is_made()));
            let id = match same.map(|own| own.id) {
                Some(id) => id,
                None if self.players.len() >= MAX_PLAYERS => {
                    return Err(message!("players-full", most = MAX_PLAYERS));
                }
                None => {
                    let id =
                        if self.player(theirs.id).is_none() { theirs.id } else { self.free_id(theirs.id.0) };
                    self.players.push(Profile::new(id, theirs.rules));
                    id
                }
            };
            self.edit(id, |own| {
                if !own.is_made() {
                    *own = Profile { id, ..theirs.clone() };
                } else if own.livery.is_plain() {
                    own.livery = theirs.livery;
                }
            });
            ids.push((theirs.id, id));
        }
        let renumbered = |id| ids.iter().find(|&&(theirs, _)| theirs == id).map_or(id, |&(_, own)| own);
        self.adopt_pairs(other, &renumbered);
        for rules in &other.custom_rules {
            if !self.custom_rules.contains(rules) && self.custom_rules.len() < MAX_CUSTOM_RULES {
                self.custom_rules.push(*rules);
            }
        }
        if is_new {
            Seat::BOTH.into_iter().for_each(|seat| self.seat(seat, renumbered(other.seats[seat])));
            (self.table_mode, self.was_for_two) = (other.table_mode, other.was_for_two);
        }
        Ok(ids)
    }
}

impl Profile {
    /// Every device numbers its first two players alike, so an id alone does not tell who is who.
    fn is_like(&self, other: &Self) -> bool {
        self.name == other.name && (self.name.is_some() || self.portrait == other.portrait)
    }
}
