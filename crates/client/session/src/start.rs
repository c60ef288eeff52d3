// SPDX-License-Identifier: MIT
//! The ways into a session.

use std::rc::Rc;

use seabattle_protocol::{Level, PerSeat, PlayerName, Token};
use seabattle_referee::{Record, Table};
use seabattle_rules::Rules;
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::local::Local;
use crate::remote::Remote;
use crate::saves::Slot;
use crate::session::Game;
use crate::{Client, Device, Effect, GameId, Input, Invitation, Meeting, Options, Save, Session, Ticket};

/// These start a ticket's name, and say how its seat was come by.
const HOST: &str = "host";
const GUEST: &str = "guest";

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

pub enum Start {
    /// A save that has this `name` already is replaced.
    New {
        name: Option<String>,
        rules: Rules,
        opponent: Opponent,
        players: PerSeat<Option<PlayerName>>,
    },
    /// A game from elsewhere, which gets a save of its own, named like this.
    Import(String, Box<Save>),
    Saved(GameId),
    Meet(Meeting),
}

impl Session {
    /// The error says why the game cannot be played.
    pub fn start(
        start: Start,
        options: Options,
        device: Rc<dyn Device>,
    ) -> Result<(Self, Vec<Effect>), Message> {
        let mut session = open(start, options, device)?;
        let effects = session.update(Input::Tick);
        Ok((session, effects))
    }
}

fn open(start: Start, options: Options, device: Rc<dyn Device>) -> Result<Session, Message> {
    let storage = || device.storage().ok_or_else(|| message!("no-saves"));
    let (slot, Save { table, draft }) = match start {
        Start::New { name, rules, opponent, players } => {
            let level = if let Opponent::Computer(level) = opponent { Some(level) } else { None };
            let record = Record::new(rules, level, device.entropy()).named(players);
            let table = Table::open(Record { table_mode: opponent == Opponent::SharedScreen, ..record });
            let slot = name.map_or_else(|| Slot::beside("", &*device), |name| Slot::claim(name, &*device));
            (slot, Save { table, draft: Vec::new() })
        }
        Start::Import(name, save) => (Slot::beside(&name, &*device), *save),
        Start::Saved(GameId::Local(name)) => Slot::open(name, storage()?)?,
        Start::Saved(GameId::Seat(name)) => return resume(storage()?.ticket(&name)?, name, options, device),
        Start::Saved(GameId::Watched(link)) => {
            return meet(Meeting::Join { invitation: link.parse()?, name: None }, options, device);
        }
        Start::Meet(meeting) => return meet(meeting, options, device),
    };
    let local = Local::new(table, slot, options.always_hands_off);
    Ok(Session::new(Game::Local(local.into()), draft, options, device))
}

fn meet(meeting: Meeting, options: Options, device: Rc<dyn Device>) -> Result<Session, Message> {
    let seat = |role| GameId::Seat(format!("{role}-{:016x}", u64::from_le_bytes(device.random())));
    let id = match &meeting {
        Meeting::Invite { .. } | Meeting::Quick { .. } => seat(HOST),
        Meeting::Join { invitation, .. } => match held_seat(invitation, options, &*device) {
            Some((name, ticket)) => return resume(ticket, name, options, device),
            None if invitation.code.is_for_watching() => GameId::Watched(invitation.to_string()),
            None => seat(GUEST),
        },
    };
    let client =
        Client::meet(meeting, Token(device.random()), u64::from_le_bytes(device.random()), device.now());
    go_online(client, id, None, options, device)
}

/// The seat that an invitation has already led to, so that opening it again comes back there.
fn held_seat(invitation: &Invitation, options: Options, device: &dyn Device) -> Option<(String, Ticket)> {
    let mut tickets =
        device.storage()?.tickets().into_iter().filter_map(|(name, ticket)| Some((name, ticket.ok()?)));
    tickets.find(|(name, ticket)| {
        ticket.answers(invitation) && !(options.host_may_join && name.starts_with(HOST))
    })
}

fn resume(
    ticket: Ticket,
    name: String,
    options: Options,
    device: Rc<dyn Device>,
) -> Result<Session, Message> {
    let client = Client::resume(ticket.clone(), u64::from_le_bytes(device.random()), device.now());
    go_online(client, GameId::Seat(name), Some(ticket), options, device)
}

fn go_online(
    client: Client,
    id: GameId,
    kept: Option<Ticket>,
    options: Options,
    device: Rc<dyn Device>,
) -> Result<Session, Message> {
    if !options.is_online_allowed {
        return Err(message!("online-is-off"));
    }
    device.check_server(client.server())?;
    let draft = kept.as_ref().map(|ticket| ticket.draft.clone()).unwrap_or_default();
    Ok(Session::new(Game::Remote(Remote::new(client, id, kept).into()), draft, options, device))
}
