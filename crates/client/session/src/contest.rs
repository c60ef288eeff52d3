// SPDX-License-Identifier: MIT
//! A tournament as one device follows it. It has the session's socket, except while a game does.

use seabattle_protocol::{Intent, PlayerName, Problem, Stage, Terms, Token};
use seabattle_text::{Message, message};

use crate::saves::Pass;
use crate::{Address, Attendance, Device, Failure, Invitation, Storage, Ticket};

pub(crate) struct Contest {
    pub(crate) attendance: Attendance,
    pub(crate) pass: Pass,
    /// What storage holds, once that is known.
    kept: Option<Option<Pass>>,
    pub(crate) warning: Option<Message>,
    /// When the end of the latest game came on show.
    pub(crate) ended_at: Option<u64>,
}

impl Contest {
    pub(crate) fn organise(server: Address, terms: Terms, rounds: u8, device: &dyn Device) -> Self {
        let intent = Intent::Organise { token: Token(device.random()), terms: terms.into(), rounds };
        Self::resume(new_pass(server, intent, device), device)
    }

    /// Opening the invitation again comes back as the same player.
    pub(crate) fn enter(
        Invitation { server, code }: Invitation,
        name: Option<PlayerName>,
        device: &dyn Device,
    ) -> Self {
        let (player, held) =
            (device.family().chosen().clone(), device.storage().and_then(|it| it.passes().ok()));
        let is_own = |pass: &Pass| {
            let is_same_player = |(id, entered): &(_, Option<PlayerName>)| {
                *id == player.id && (*entered == name || player.name == name)
            };
            pass.server == server
                && pass.code() == Some(code)
                && pass.entrant.as_ref().is_some_and(is_same_player)
        };
        let pass = held.into_iter().flatten().find(is_own).unwrap_or_else(|| {
            let intent = Intent::Enter {
                token: Token(device.random()),
                name: name.clone(),
                portrait: player.portrait,
                code,
            };
            Pass { entrant: Some((player.id, name.clone())), ..new_pass(server.clone(), intent, device) }
        });
        Self::resume(pass, device)
    }

    pub(crate) fn resume(pass: Pass, device: &dyn Device) -> Self {
        let attendance =
            Attendance::new(pass.server.clone(), pass.intent.clone(), device.random_number(), device.now());
        Self { attendance, pass, kept: None, warning: None, ended_at: None }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.attendance.board().map_or(self.pass.is_over, |board| board.stage == Stage::Over)
    }

    /// The game that is newly waiting for the player, with the name of its ticket. A reload finds the fleet that was
    /// being placed.
    pub(crate) fn take_summons(&mut self, storage: Option<&dyn Storage>) -> Option<(String, Ticket)> {
        let ticket = self.attendance.take_ticket()?;
        let (name, (player, _)) =
            (format!("{}-{}", self.pass.name, ticket.code), self.pass.entrant.as_ref()?);
        self.ended_at = None;
        storage.into_iter().for_each(|storage| storage.drop_unfinished_games(&self.pass.name, &name));
        let held = storage.and_then(|storage| storage.ticket(&name).ok());
        Some((name, held.unwrap_or(Ticket { player: *player, ..ticket })))
    }

    /// A pass that can lead nowhere is dropped.
    pub(crate) fn keep(&mut self, storage: &dyn Storage) {
        (self.pass.intent, self.pass.is_over) = (self.attendance.intent().clone(), self.is_over());
        let is_void = match self.attendance.failure() {
            Some(Failure::Refused(Problem::Removed | Problem::Gone)) => true,
            failure => failure.is_some() && !matches!(self.pass.intent, Intent::Attend { .. }),
        };
        let pass = (!is_void).then(|| self.pass.clone());
        if self.kept.as_ref() != Some(&pass) {
            let result = storage.keep_pass(&self.pass.name, pass.as_ref());
            self.kept = result.is_ok().then_some(pass);
            self.warning = result.err().map(|cause| message!("seat-unsaved", cause = cause));
        }
    }
}

fn new_pass(server: Address, intent: Intent, device: &dyn Device) -> Pass {
    let name = format!("round-{:016x}", device.random_number());
    Pass { name, server, intent, entrant: None, is_over: false, began_at: device.now() }
}
