// SPDX-License-Identifier: MIT
//! The far end of a player's socket, which says whatever a test tells it to.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use seabattle_protocol::{
    ClientMessage, Code, Company, Countdown, Cursor, Name, PerSeat, PlayerName, Seat, ServerMessage,
    SocketEvent, SocketOrder, Terms, Welcome,
};
use seabattle_referee::{Record, Table};
use seabattle_rules::{Preset, Rules};

use super::player::Player;
use crate::wire::Wire;

#[derive(Clone, Default)]
pub(super) struct Server {
    events: Rc<RefCell<VecDeque<SocketEvent>>>,
    orders: Rc<RefCell<Vec<SocketOrder>>>,
}

impl Wire for Server {
    fn carry_out(&mut self, order: SocketOrder) {
        if let SocketOrder::Open(_) = order {
            self.events.borrow_mut().push_back(SocketEvent::Opened);
        }
        self.orders.borrow_mut().push(order);
    }

    fn next(&mut self) -> Option<SocketEvent> {
        self.events.borrow_mut().pop_front()
    }

    fn last_error(&self) -> Option<&str> {
        None
    }
}

impl Server {
    pub(super) fn last_heard(&self) -> Option<ClientMessage> {
        self.orders.borrow().iter().rev().find_map(|order| match order {
            SocketOrder::Send(frame) => Some(serde_json::from_str(frame).unwrap()),
            _ => None,
        })
    }
}

impl Player {
    pub(super) fn hears(&mut self, message: &ServerMessage) -> &mut Self {
        self.server
            .events
            .borrow_mut()
            .push_back(SocketEvent::Frame(serde_json::to_string(message).unwrap()));
        self.wait(0)
    }

    pub(super) fn loses_the_line(&mut self) -> &mut Self {
        self.server.events.borrow_mut().push_back(SocketEvent::Closed);
        self.wait(0)
    }

    pub(super) fn hosts(&mut self) -> &mut Self {
        self.hosts_under(Preset::Classic.rules())
    }

    /// Invites a friend from the main menu, and is given seat one.
    pub(super) fn hosts_under(&mut self, rules: Rules) -> &mut Self {
        self.app.shell.change_family(|family| {
            family.edit_chosen(|player| player.name = PlayerName::new("Masha").ok());
            family.choose_rules(rules)
        });
        self.keys("o 1").types("sea.example").keys("Enter Enter 3 Enter");
        self.is_welcomed(Some(Seat::One), Terms::new(rules, Some(60)), Vec::new())
    }

    /// Is welcomed to a room that waits for its second player. With no seat, it watches.
    pub(super) fn is_welcomed(&mut self, seat: Option<Seat>, terms: Terms, others: Vec<Terms>) -> &mut Self {
        let (code, watch_code) = (seat.map(|_| Code::inviting(12_345_678)), Code::watching(42));
        self.hears(&ServerMessage::Welcome(Welcome {
            seat,
            code,
            watch_code,
            terms: terms.into(),
            address: None,
        }));
        let names = PerSeat([company(true, None).names.0[0].clone(), None]);
        self.hears(&ServerMessage::Company(Company {
            names,
            present: PerSeat([true, false]),
            offer: None,
            others,
            portraits: PerSeat::default(),
        }))
    }

    /// Joins by a link from the main menu, and gives no name.
    pub(super) fn follows(&mut self, code: Code) -> &mut Self {
        self.keys("o 2").types(&format!("sea.example/#{code}")).keys("Enter Enter")
    }

    pub(super) fn hears_of_friend(&mut self, is_present: bool, offer: Option<Seat>) -> &mut Self {
        self.hears(&ServerMessage::Company(company(is_present, offer)))
    }

    /// Hears seat one's events of a game, from the first.
    pub(super) fn hears_game(&mut self, record: &Record) -> &mut Self {
        self.hears_game_as(Some(Seat::One), record)
    }

    pub(super) fn hears_game_as(&mut self, viewer: Option<Seat>, record: &Record) -> &mut Self {
        let table = Table::replay(record.clone()).unwrap();
        let countdown = table.public().shooter().map(|seat| Countdown { seat, millis: 42_000 });
        self.hears(&ServerMessage::Events {
            from: Cursor::default(),
            events: table.events(viewer, 0),
            countdown,
        })
    }
}

fn company(is_present: bool, offer: Option<Seat>) -> Company {
    let names = [Name::Chosen(PlayerName::new("Masha").unwrap()), Name::Generated(7)];
    Company {
        names: PerSeat(names.map(Some)),
        present: PerSeat([true, is_present]),
        offer,
        others: Vec::new(),
        portraits: PerSeat::default(),
    }
}
