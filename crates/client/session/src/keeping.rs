// SPDX-License-Identifier: MIT
//! What a session stores after each input.

use seabattle_protocol::Seat;
use seabattle_text::message;

use crate::saves::{Opened, Slot};
use crate::session::Game;
use crate::{Effect, Save, Session};

impl Session {
    pub(crate) fn save(&mut self, is_leaving: bool) {
        let device = self.device.clone();
        match (&mut self.game, device.storage()) {
            (Game::Remote(remote), Some(storage)) => {
                remote.keep(storage, &self.unsent, is_leaving, device.now());
                self.effects.extend(remote.count(storage).map(Effect::Notice));
            }
            (Game::Local(local), Some(storage)) => {
                match local.slot.keep(&local.table, &self.unsent, storage, device.now()) {
                    Ok(notice) => self.effects.extend(notice.map(Effect::Notice)),
                    Err(newer) => self.take_up(*newer),
                }
            }
            (Game::Hall, _) | (_, None) => {}
        }
        if let Game::Local(local) = &mut self.game {
            self.effects.extend(local.harvest.gather(&local.table, device.storage()).map(Effect::Notice));
        }
    }

    /// An island is left out, since the hand plays much of it.
    pub(crate) fn take_lessons(&mut self) {
        let (view, is_aided) = match &self.game {
            Game::Local(_) if self.island().is_some() => (None, true),
            Game::Local(local) => {
                (Some(local.table.public()), local.table.record().hinted || local.table.record().assisted)
            }
            Game::Remote(remote) => (remote.client.view(), false),
            Game::Hall => (None, false),
        };
        let (Some(view), Some(storage)) = (view, self.device.storage()) else { return };
        for seat in Seat::BOTH {
            if let Some(player) = self.player(seat) {
                self.lessons.gather(view, (seat, player), is_aided, storage);
            }
        }
    }

    /// Goes on from where another window has left the game.
    pub(crate) fn take_up(&mut self, newer: (Slot, Save)) {
        self.replace(Opened { remark: Some(message!("changed-elsewhere")), ..newer.into() });
    }
}
