// SPDX-License-Identifier: MIT
//! Who plays a game on this device, and on what terms. That can be changed until a person has placed a fleet.

use seabattle_protocol::{HeadStart, PerSeat, Seat};
use seabattle_referee::{PlayerId, Record, Table};
use seabattle_rules::Rules;

use crate::family::{Family, Opponent};
use crate::local::Local;
use crate::session::Game;
use crate::{Arrangement, Effect, Scene, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub rules: Rules,
    pub opponent: Opponent,
    /// `None` for the computer.
    pub players: PerSeat<Option<PlayerId>>,
    pub head_start: HeadStart,
    /// Who may ask for hints.
    pub hints: PerSeat<bool>,
}

impl Session {
    /// `None` once it is settled, and unless it is a plain duel on this device.
    pub fn lineup(&self) -> Option<Lineup> {
        let (Scene::Placing(Seat::One, _), Some(record)) = (self.scene(), self.record()) else { return None };
        if record.occasion.is_some() || record.solo.is_some() {
            return None;
        }
        let opponent = match record.players[Seat::Two].computer {
            Some(computer) => Opponent::Computer(computer.level),
            None if record.table_mode => Opponent::SharedScreen,
            None => Opponent::HandOff,
        };
        let person = |seat| record.players[seat].computer.is_none().then(|| record.players[seat].id_in(seat));
        let is_open = record.moves.iter().all(|made| person(made.seat).is_none());
        is_open.then(|| Lineup {
            rules: record.rules,
            opponent,
            players: PerSeat::from_fn(person),
            head_start: record.head_start(),
            hints: PerSeat::from_fn(|seat| !record.players[seat].no_hints),
        })
    }

    pub(crate) fn arrange(&mut self, change: Arrangement) {
        let (Some(before), device) = (self.lineup(), self.device.clone()) else { return };
        let mut arranged = None;
        let mut edit = |family: &mut Family| {
            let (rules, opponent) = before.apply(change, family);
            arranged = Some(family.set_up(rules, opponent, device.entropy()));
            Ok(())
        };
        let kept = match device.storage() {
            Some(storage) => storage.change_family(&mut edit),
            None => edit(&mut device.family()),
        };
        self.effects.extend(kept.err().map(Effect::Notice));
        let (Some(new), Game::Local(local)) = (arranged, &mut self.game) else { return };
        let old = local.table.record();
        let who = |record: &Record, seat| {
            let player = &record.players[seat];
            player.computer.map(|computer| computer.level).ok_or(player.id_in(seat))
        };
        let is_same_series = Seat::BOTH.into_iter().all(|seat| who(old, seat) == who(&new, seat));
        let record = if is_same_series { Record { first: old.first, tally: old.tally, ..new } } else { new };
        if record.rules != before.rules {
            self.unsent.ships.clear();
        }
        let mut slot = std::mem::take(&mut local.slot);
        slot.mark_changed();
        **local = Local::new(Table::open(record), slot, self.options.always_hands_off);
        local.recall(device.storage());
        local.place_computers();
        let events = local.table.event_count();
        self.show_table(Some(Seat::One), events);
    }
}

impl Lineup {
    /// Makes a change in the family, and gives the rules and the opponent of the game that follows from it.
    fn apply(self, change: Arrangement, family: &mut Family) -> (Rules, Opponent) {
        for seat in Seat::BOTH {
            self.players[seat].into_iter().for_each(|id| family.seat(seat, id));
        }
        match change {
            Arrangement::Player(seat, id) => {
                family.seat(seat, id);
                if self.players[Seat::Two].is_none() && self.players[Seat::One] != Some(family.chosen().id) {
                    return (family.chosen().rules, family.computer());
                }
            }
            Arrangement::Opponent(opponent) => {
                family.choose_opponent(opponent);
                return (self.rules, opponent);
            }
            Arrangement::HeadStart(head_start) => {
                family.set_head_start(
                    family.chosen().id,
                    family.rival(self.opponent),
                    self.rules,
                    head_start,
                );
            }
            Arrangement::Hints(seat, is_allowed) => {
                family.edit(family.seated(seat).id, |player| player.no_hints = !is_allowed);
            }
        }
        (self.rules, self.opponent)
    }
}
