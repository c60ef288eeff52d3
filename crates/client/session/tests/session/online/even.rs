// SPDX-License-Identifier: MIT
//! Portraits, head starts and results in a friend's game.

use seabattle_protocol::{
    ClientMessage, Company, HeadStart, Intent, Name, PerSeat, PlayerName, Portrait, Problem, Seat,
    ServerMessage, SocketEvent, Terms,
};
use seabattle_referee::{Entropy, Table};
use seabattle_session::{Action, Face, Home, Rival, Shelf, Start, Storage, Ticket};

use super::server::{FalseServer, host_alone, invite, terms, welcome};
use crate::memory::Memory;
use crate::shell::{Shell, english};

const TICKET: &str = include_str!("../../fixtures/ticket-2.json");

fn even() -> Terms {
    Terms { head_start: HeadStart::default().with_even(true), ..terms() }
}

fn hello(server: &mut FalseServer) -> (u32, Intent) {
    server.shell.effects.clear();
    server.hear(SocketEvent::Opened);
    let Some(ClientMessage::Hello { version, intent, .. }) = server.sent().pop() else { panic!("no hello") };
    (version, intent)
}

/// Grandma has won an even game against Petya.
fn won() -> FalseServer {
    let device = Memory::new(Home::Browser);
    device.welcome(Portrait::Grandma, "");
    let mut server = FalseServer::on(&device, invite(even()));
    let record = server.table.record().clone().with_head_start(even().head_start, Entropy::draw(|_| {}));
    server.table = Table::replay(record).unwrap();
    server.greet(welcome(even()));
    server.tell(ServerMessage::Company(Company {
        names: PerSeat([Some(Name::Generated(1)), PlayerName::new("Petya").ok().map(Name::Chosen)]),
        portraits: PerSeat([Portrait::Grandma, Portrait::Boy].map(Some)),
        present: PerSeat([true; 2]),
        ..Company::default()
    }));
    server.shoot("C3 E5 C4");
    server.catch_up(0);
    server
}

#[test]
fn a_portrait_goes_in_the_released_version_and_a_head_start_needs_the_next() {
    for (terms, expected) in [(terms(), 1), (even(), 2)] {
        let device = Memory::new(Home::Browser);
        device.welcome(Portrait::Cat, "");
        let mut server = FalseServer::on(&device, invite(terms));
        let (version, Intent::Create { portrait, .. }) = hello(&mut server) else { panic!() };
        server.tell(ServerMessage::Welcome(welcome(terms)));
        server.tell(host_alone());
        assert_eq!((version, portrait), (expected, Some(Portrait::Cat)));
        assert_eq!(serde_json::json!(server.ticket())["version"], expected);
    }
}

#[test]
fn a_game_is_counted_against_the_friend_whose_head_start_is_remembered() {
    let server = won();
    let (device, again) = (&server.shell.device, server.reload());
    assert_eq!(
        (&device.results()[0][..], again.shell.session.face(Seat::Two)),
        ("Petya, online 1 : 0", Face::Person(Portrait::Boy))
    );
    let (family, petya) = (device.family(), PlayerName::new("Petya").ok());
    assert_eq!(family.friends(), [petya.clone(), None]);
    assert!(family.head_start(family.chosen().id, &Rival::Friend(petya), terms().rules).lead(Seat::Two) > 0);
}

#[test]
fn when_the_room_has_gone_a_new_invitation_carries_the_next_head_start() {
    let mut server = won();
    server.tell(ServerMessage::Goodbye(Problem::Gone));
    assert!(!server.shell.session.can(Action::PlayAgain));
    server.shell.act(Action::InviteAgain);
    let (_, Intent::Create { terms, .. }) = hello(&mut server) else { panic!() };
    assert!(terms.head_start.lead(Seat::Two) > 0 && terms.head_start.even.is_some());
    assert_eq!(server.shell.device.list().entries.len(), 1);
}

#[test]
fn a_ticket_of_version_2_is_read_and_written_alike() {
    let ticket: Ticket = serde_json::from_str(TICKET).unwrap();
    assert_eq!(serde_json::to_string(&ticket).unwrap(), TICKET.trim_end());
    let device = Memory::new(Home::Files);
    device.write(Shelf::Tickets, "a", TICKET).unwrap();
    let id = device.list().entries.remove(0).id;
    let shell = Shell::start(&device, Start::Saved(id));
    assert!(english(shell.session.summary().unwrap().next.unwrap()).ends_with("cells for Petya."));
}
