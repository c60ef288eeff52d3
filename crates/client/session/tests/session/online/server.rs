// SPDX-License-Identifier: MIT
//! A real table behind a false server, and seat one's session in front of it.

use std::rc::Rc;

use seabattle_protocol::{
    ClientMessage, Code, Company, Cursor, Event, Name, PerSeat, Request, Seat, ServerMessage, SocketEvent,
    SocketOrder, Terms, Token, Welcome,
};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_session::{Effect, Failure, Home, Input, Meeting, Scene, Shelf, Start, Ticket};

use crate::memory::Memory;
use crate::shell::{Shell, cell};

pub(crate) fn terms() -> Terms {
    Terms::new("classic size=5 fleet=2".parse().unwrap(), None)
}

pub(crate) fn invite(terms: Terms) -> Meeting {
    Meeting::Invite { server: "localhost:8080".parse().unwrap(), terms, name: None }
}

pub(crate) fn join(code: Code) -> Meeting {
    Meeting::Join { invitation: format!("localhost:8080/#{code}").parse().unwrap(), name: None }
}

/// A game in which seat one's ship is on A1-A2 and seat two's at `enemy`, and seat one is to fire.
pub(crate) fn table(terms: Terms, enemy: &str) -> Table {
    let mut table = Table::open(Record::new(terms.rules, None, Entropy::draw(|bytes| bytes.fill(1))));
    for (seat, ship) in [(Seat::One, "A1-A2"), (Seat::Two, enemy)] {
        table.submit(seat, Request::Place { ships: vec![ship.parse().unwrap()] }).unwrap();
    }
    table
}

pub(crate) fn welcome(terms: Terms) -> Welcome {
    let (code, watch_code) = (Some(Code::inviting(0)), Code::watching(0));
    Welcome { seat: Some(Seat::One), code, watch_code, terms: terms.into(), address: None }
}

pub(crate) fn company(present: bool, offer: Option<Seat>) -> ServerMessage {
    let names = PerSeat([1, 2].map(|number| Some(Name::Generated(number))));
    ServerMessage::Company(Company { names, present: PerSeat([true, present]), offer, ..Company::default() })
}

pub(crate) fn host_alone() -> ServerMessage {
    let names = PerSeat([Some(Name::Generated(0)), None]);
    ServerMessage::Company(Company { names, present: PerSeat([true, false]), ..Company::default() })
}

pub(crate) struct FalseServer {
    pub(crate) shell: Shell,
    pub(crate) table: Table,
    /// Otherwise the beats run out as soon as a message has been heard.
    pub(crate) holds_beats: bool,
}

impl FalseServer {
    pub(crate) fn on(device: &Rc<Memory>, meeting: Meeting) -> Self {
        Self::behind(Shell::start(device, Start::Meet(meeting)))
    }

    pub(crate) fn meet(meeting: Meeting) -> Self {
        Self::on(&Memory::new(Home::Files), meeting)
    }

    pub(crate) fn behind(shell: Shell) -> Self {
        Self { shell, table: table(terms(), "C3-C4"), holds_beats: false }
    }

    pub(crate) fn in_battle() -> Self {
        Self::meet(invite(terms())).begun()
    }

    pub(crate) fn begun(mut self) -> Self {
        self.connect();
        self.catch_up(0);
        self.shell.effects.clear();
        self
    }

    /// A new session from the stored ticket, which has not yet been answered.
    pub(crate) fn reload(&self) -> Self {
        Self::behind(self.shell.reopen())
    }

    pub(crate) fn hear(&mut self, event: SocketEvent) {
        self.shell.input(Input::Socket(event));
        if !self.holds_beats {
            self.shell.settle();
        }
    }

    pub(crate) fn tell(&mut self, message: ServerMessage) {
        self.hear(SocketEvent::Frame(serde_json::to_string(&message).unwrap()));
    }

    pub(crate) fn pass(&mut self, millis: u64) {
        self.shell.device.pass(millis);
        self.shell.input(Input::Tick);
    }

    pub(crate) fn greet(&mut self, welcome: Welcome) {
        self.hear(SocketEvent::Opened);
        self.tell(ServerMessage::Welcome(welcome));
    }

    pub(crate) fn connect(&mut self) {
        self.greet(welcome(Terms::new(self.table.record().rules, None)));
        self.tell(company(true, None));
    }

    pub(crate) fn tell_events(&mut self, from: usize, events: Vec<Event>) {
        self.tell(ServerMessage::Events { from: Cursor { game: 0, events: from }, events, countdown: None });
    }

    pub(crate) fn catch_up(&mut self, from: usize) {
        self.tell_events(from, self.table.events(Some(Seat::One), from));
    }

    /// Fires at the table for whichever seat's turn it is, and tells nobody.
    pub(crate) fn shoot(&mut self, cells: &str) {
        for at in cells.split(' ') {
            let (seat, turn) = (self.table.public().shooter().unwrap(), self.table.public().turn());
            self.table.submit(seat, Request::Fire { turn, cells: vec![cell(at)] }).unwrap();
        }
    }

    /// Seat two resigns, and that alone is told.
    pub(crate) fn resign(&mut self) {
        let accepted = self.table.submit(Seat::Two, Request::Resign).unwrap();
        self.catch_up(accepted.events.start);
    }

    /// Tells the start of the series' second game.
    pub(crate) fn begin_rematch(&mut self) {
        let next = self.table.rematch(Entropy::draw(|bytes| bytes.fill(2)));
        let (from, events) = (Cursor { game: 1, events: 0 }, next.events(Some(Seat::One), 0));
        self.tell(ServerMessage::Events { from, events, countdown: None });
    }

    pub(crate) fn has_failed(&self, failure: &Failure) -> bool {
        self.shell.session.scene() == Scene::Failed && self.shell.prompt().message == failure.into()
    }

    pub(crate) fn company(&self) -> seabattle_session::Company {
        self.shell.session.company().unwrap()
    }

    /// As storage holds it.
    pub(crate) fn ticket(&self) -> Option<Ticket> {
        Some(serde_json::from_str(&self.shell.device.text(Shelf::Tickets, &self.shell.save_name())?).unwrap())
    }

    pub(crate) fn token(&self) -> Token {
        serde_json::from_value(serde_json::json!(self.ticket())["token"].take()).unwrap()
    }

    /// The messages sent since the effects were last taken.
    pub(crate) fn sent(&mut self) -> Vec<ClientMessage> {
        let frame = |effect| match effect {
            Effect::Socket(SocketOrder::Send(frame)) => Some(serde_json::from_str(&frame).unwrap()),
            _ => None,
        };
        self.shell.effects.drain(..).filter_map(frame).collect()
    }

    pub(crate) fn has_dialled(&mut self) -> bool {
        self.shell.effects.drain(..).any(|effect| matches!(effect, Effect::Socket(SocketOrder::Open(_))))
    }
}
