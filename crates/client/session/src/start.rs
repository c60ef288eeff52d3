// SPDX-License-Identifier: MIT
//! The ways into a session.

use std::rc::Rc;

use seabattle_protocol::{HeadStart, Seat, Terms, Token};
use seabattle_referee::Table;
use seabattle_rules::{Date, Rules};
use seabattle_text::{Message, message};

use crate::contest::Contest;
use crate::remote::{GUEST, HOST, Remote};
use crate::saves::{Opened, Pending, Slot};
use crate::session::Game;
use crate::{
    Address, Client, Device, Effect, GameId, GameList, Home, Input, Invitation, Meeting, Opponent, Options,
    Save, Session, Ticket, Unsent, link, outings,
};

pub enum Start {
    /// For the family's seated players. A save that has this `name` already is replaced, unless it is finished.
    New {
        name: Option<String>,
        rules: Rules,
        opponent: Opponent,
    },
    /// A game from elsewhere, which gets a save of its own, named like this. It may be anybody's, so it earns no day and
    /// no stars here.
    Import(String, Box<Save>),
    Saved(GameId),
    /// Joining takes a tournament's code too.
    Meet(Meeting),
    /// A new tournament of so many rounds.
    Organise(Address, Terms, u8),
    /// The chosen player's attack on a date's sea: the one that was begun, if any was.
    Daily(Date),
    /// Likewise for an island of the voyage, from 1.
    Island(u8),
    /// A new duel by link.
    Challenge(Rules, HeadStart),
    /// A text with a duel's link or code in it.
    Link(String),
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

    /// The finished game stays under its own ticket.
    pub(crate) fn invite_again(&mut self) {
        let (Some(client), Some(view)) = (self.client(), self.shown()) else { return };
        let (Some(terms), next) = (client.terms(), view.next_head_start()) else { return };
        let head_start = if self.you() == Some(Seat::One) { next } else { next.swapped() };
        let (server, name) = (client.server().clone(), self.device.family().chosen().name.clone());
        let meeting = Meeting::Invite { server, terms: Terms { head_start, ..terms }, name };
        match meet(meeting, self.options, self.device.clone()) {
            Ok(session) => *self = session,
            Err(cause) => self.effects.push(Effect::Notice(cause)),
        }
    }
}

fn open(start: Start, options: Options, device: Rc<dyn Device>) -> Result<Session, Message> {
    let storage = || device.storage().ok_or_else(|| message!("no-saves"));
    let online = || if options.is_online_allowed { Ok(()) } else { Err(message!("online-is-off")) };
    let opened = match start {
        Start::New { name, rules, opponent } => {
            let table = Table::open(device.family().set_up(rules, opponent, device.entropy()));
            let slot = match name {
                Some(name) if !storage().is_ok_and(|storage| storage.has_finished(&name)) => {
                    Slot::claim(name, &*device)
                }
                name => Slot::beside(&name.unwrap_or_default(), &*device),
            };
            Opened::at(slot, table)
        }
        Start::Import(name, mut save) => {
            if device.storage().is_some() {
                save.table.leave_occasion();
            }
            (Slot::beside(&name, &*device), *save).into()
        }
        Start::Saved(GameId::Local(name)) => Slot::open(name, storage()?)?.into(),
        Start::Saved(GameId::Seat(name)) => {
            return match storage()?.pending(&|pending| pending.name == name) {
                Some(pending) => go_meeting(pending, options, device),
                None => resume(storage()?.ticket(&name)?, name, options, device),
            };
        }
        Start::Saved(GameId::Watched(link)) => {
            return meet(Meeting::Join { invitation: link.parse()?, name: None }, options, device);
        }
        Start::Saved(GameId::Tournament(name)) => {
            let pass = storage()?.passes()?.into_iter().find(|pass| pass.name == name);
            return attend(
                Contest::resume(pass.ok_or_else(|| message!("tournament-removed"))?, &*device),
                options,
                device,
            );
        }
        Start::Organise(server, terms, rounds) => {
            return attend(Contest::organise(server, terms, rounds, &*device), options, device);
        }
        Start::Meet(Meeting::Join { invitation, name }) if invitation.code.is_for_tournament() => {
            return attend(Contest::enter(invitation, name, &*device), options, device);
        }
        Start::Meet(meeting) => return meet(meeting, options, device),
        Start::Daily(date) => outings::daily(date, &*device)?,
        Start::Island(number) => outings::island(number, device.family().chosen().id, &*device)?,
        Start::Challenge(rules, head_start) => {
            online().and_then(|()| link::challenge(rules, head_start, &*device))?
        }
        Start::Link(text) => online().and_then(|()| link::receive(&text, &*device))?,
    };
    if opened.save.table.record().exchange().is_some() {
        online()?;
    }
    let table = &opened.save.table;
    if table.record().program_seat().is_some()
        && table.public().outcome().is_none()
        && !device.runs_programs()
    {
        return Err(message!("needs-its-program"));
    }
    Ok(Session::open(opened, options, device))
}

fn meet(meeting: Meeting, options: Options, device: Rc<dyn Device>) -> Result<Session, Message> {
    let (token, storage) = (Token(device.random()), device.storage());
    let role = match &meeting {
        Meeting::Join { invitation, .. } if invitation.code.is_for_watching() => {
            let id = GameId::Watched(invitation.to_string());
            let client = Client::meet(meeting, token, device.random_number(), device.now());
            return go_online(
                Remote::new(client, id, None, None, device.now()),
                Unsent::default(),
                options,
                device,
            );
        }
        Meeting::Join { invitation, .. } => match held_seat(invitation, options, &*device) {
            Some((name, ticket)) => return resume(ticket, name, options, device),
            None => GUEST,
        },
        Meeting::Invite { .. } | Meeting::Quick { .. } => HOST,
    };
    storage.filter(|storage| storage.home() == Home::Browser).into_iter().for_each(GameList::tidy);
    // With the same token, a second tab shares the first one's seat and is not paired with it.
    let is_same_search =
        |other: &Pending| other.meeting == meeting && matches!(meeting, Meeting::Quick { .. });
    let search = storage.and_then(|storage| storage.pending(&is_same_search));
    let name = format!("{role}-{:016x}", device.random_number());
    go_meeting(
        search.unwrap_or(Pending { name, token, meeting, player: device.family().chosen().id }),
        options,
        device,
    )
}

fn go_meeting(pending: Pending, options: Options, device: Rc<dyn Device>) -> Result<Session, Message> {
    let portrait = device.family().player(pending.player).and_then(|player| player.portrait);
    let client = Client::meet(pending.meeting.clone(), pending.token, device.random_number(), device.now())
        .showing(portrait);
    let remote = Remote::new(client, GameId::Seat(pending.name.clone()), None, Some(pending), device.now());
    go_online(remote, Unsent::default(), options, device)
}

/// The seat that an invitation has already led to, so that opening it again comes back there.
fn held_seat(invitation: &Invitation, options: Options, device: &dyn Device) -> Option<(String, Ticket)> {
    let tickets =
        device.storage()?.tickets(false).into_iter().filter_map(|(name, ticket)| Some((name, ticket.ok()?)));
    let held = tickets.filter(|(name, ticket)| {
        ticket.answers(invitation) && !(options.host_may_join && name.starts_with(HOST))
    });
    held.min_by_key(|(_, ticket)| ticket.is_closed())
}

fn resume(
    ticket: Ticket,
    name: String,
    options: Options,
    device: Rc<dyn Device>,
) -> Result<Session, Message> {
    let (remote, unsent) = Remote::resume(ticket, name, &*device);
    go_online(remote, unsent, options, device)
}

fn attend(contest: Contest, options: Options, device: Rc<dyn Device>) -> Result<Session, Message> {
    check_online(&contest.pass.server, options, &*device)?;
    let mut session = Session::new(Game::Hall, Unsent::default(), options, device);
    session.contest = Some(contest.into());
    Ok(session)
}

fn check_online(server: &Address, options: Options, device: &dyn Device) -> Result<(), Message> {
    if options.is_online_allowed { device.check_server(server) } else { Err(message!("online-is-off")) }
}

fn go_online(
    remote: Remote,
    unsent: Unsent,
    options: Options,
    device: Rc<dyn Device>,
) -> Result<Session, Message> {
    check_online(remote.client.server(), options, &*device)?;
    Ok(Session::new(Game::Remote(remote.into()), unsent, options, device))
}
