// SPDX-License-Identifier: MIT
//! A game at a table on this device: against the computer, between two people, alone, or by link.

use seabattle_bot::Habits;
use seabattle_protocol::{Event, Level, Order, Request, Seat};
use seabattle_referee::{Exchange, Table};

use crate::harvest::Harvest;
use crate::job::Task;
use crate::results::Played;
use crate::saves::Slot;
use crate::{Device, Storage};

pub(crate) struct Local {
    pub(crate) table: Table,
    pub(crate) slot: Slot,
    pub(crate) harvest: Harvest,
    /// What the Admiral knows of its enemy's earlier games.
    pub(crate) habits: Habits,
    /// Two people share the screen in battle, with both fleets hidden.
    is_table_mode: bool,
}

impl Local {
    pub(crate) fn new(table: Table, slot: Slot, always_hands_off: bool) -> Self {
        Self {
            is_table_mode: table.record().table_mode && !always_hands_off,
            table,
            slot,
            harvest: Harvest::default(),
            habits: Habits::default(),
        }
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.table.record().is_played_here(seat)
    }

    pub(crate) fn has_two_people(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.is_person(seat))
    }

    /// Whose view is on show when nobody needs the device to themselves.
    pub(crate) fn usual_viewer(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_person(seat) && !self.is_person(seat.other()))
    }

    /// The seat that must have the device to itself now, when two people share it.
    pub(crate) fn due_seat(&self) -> Option<Seat> {
        match self.table.public().placer() {
            _ if !self.has_two_people() => None,
            None if !self.is_table_mode => self.table.public().shooter(),
            placer => placer,
        }
    }

    /// How many events came before the scouting and the shots that a seat has not seen.
    pub(crate) fn events_seen_by(&self, seat: Seat) -> usize {
        let is_unseen = |event: &&Event| match **event {
            Event::Fired { seat: by, .. } | Event::Struck { seat: by, .. } => by != seat,
            Event::Charted { .. } => true,
            _ => false,
        };
        let events = self.table.events(None, 0);
        events.len() - events.iter().rev().take_while(is_unseen).count()
    }

    /// A viewer's new events. The last to place is not kept watching the scouts, with a fleet on show, while the device
    /// should be changing hands.
    pub(crate) fn events_for(&self, viewer: Option<Seat>, told: usize) -> Vec<Event> {
        let mut events = self.table.events(viewer, told);
        if self.has_two_people() && self.due_seat() != viewer {
            events.pop_if(|last| matches!(last, Event::Charted { .. }));
        }
        events
    }

    /// Reads the Admiral's memory afresh, so that switching it off or wiping it in another window holds here too.
    pub(crate) fn recall(&mut self, storage: Option<&dyn Storage>) {
        let (Some(seat), Some(storage), None) = (self.usual_viewer(), storage, self.table.public().outcome())
        else {
            return;
        };
        let players = &self.table.record().players;
        if players[seat.other()].computer.is_some_and(|computer| computer.level == Level::Admiral) {
            self.habits = storage.habits_for(self.table.public(), seat, players[seat].id.unwrap_or_default());
        }
    }

    /// Places the fleet of each computer player that can place now.
    pub(crate) fn place_computers(&mut self) {
        for seat in Seat::BOTH {
            if let Some(computer) = self.table.record().players[seat].computer
                && self.table.public().must_place(seat)
            {
                let ships = seabattle_bot::place_knowing(computer, &self.habits, self.table.public().rules())
                    .ships()
                    .to_vec();
                self.table.submit(seat, Request::Place { ships }).expect("a `Fleet` is legal");
            }
        }
    }

    /// Plays a friend's recorded shots, while it is their turn. A link is checked when it is opened, but a save may
    /// have been edited since.
    pub(crate) fn play_friend(&mut self) {
        let Some(Exchange { seat, recorded, .. }) = self.table.record().exchange().cloned() else { return };
        if self.table.play_recorded(seat.other(), &recorded).is_err() {
            let _ = self.table.submit(seat.other(), Request::Resign);
        }
    }

    /// What a computer player must decide, if it is one's turn to fire.
    pub(crate) fn task(&self) -> Option<Task> {
        let (view, seat) = (self.table.public(), self.table.public().shooter()?);
        let computer = self.table.record().players[seat].computer?;
        Some(Task::Fire(computer, self.habits.clone(), view.sea(seat.other()).clone(), view.shots_due()))
    }

    pub(crate) fn fire_for_computer(&mut self, order: Order) {
        if let Some(seat) = self.table.public().shooter() {
            let request = order.in_turn(self.table.public().turn());
            self.table.submit(seat, request).expect("the computer makes only legal moves");
        }
    }
}

/// An even game goes on from where its players stand now, even if this is an old one from their history.
pub(crate) fn rematch(table: &Table, device: &dyn Device) -> Table {
    let (entropy, played) = (device.entropy(), Played::here(table.record(), table.public()));
    let next = table.rematch(entropy);
    let family = device.storage().and_then(|storage| storage.read_family().ok());
    match (family, played.sides.first(), table.record().head_start().even) {
        (Some(family), Some(side), Some(_)) if side.seat == Seat::One => {
            let head_start = family.head_start(side.player, &side.rival, played.rules);
            Table::open(next.record().clone().with_head_start(head_start, entropy))
        }
        _ => next,
    }
}
