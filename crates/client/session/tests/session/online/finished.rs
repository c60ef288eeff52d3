// SPDX-License-Identifier: MIT
//! An online game is kept after its end, as a local one is.

use seabattle_protocol::{Code, Problem, Seat, ServerMessage, SocketEvent};
use seabattle_session::{Action, GameId, Input, Scene, Shelf, Start, State, Storage, Ticket};

use super::server::{FalseServer, join, terms};
use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, family};

/// Every optional field at once, which no real ticket has.
const FULL_TICKET: &str = include_str!("../../fixtures/ticket-1-full.json");

fn won() -> FalseServer {
    let mut server = FalseServer::in_battle();
    server.shoot("C3 E5 C4");
    server.catch_up(3);
    server
}

#[test]
fn the_result_and_the_review_need_no_server() {
    let mut server = won();
    server.shell.input(Input::Leave);
    let list = server.shell.device.list();
    assert_eq!(list.entries[0].state, State::Won(server.shell.session.name(Seat::One)));
    assert_eq!((list.to_continue(&family()), list.inquiries()), (Some(0), vec![]));

    let mut again = server.reload();
    again.hear(SocketEvent::Closed);
    assert_eq!(again.shell.session.summary(), server.shell.session.summary());
    assert_eq!((again.shell.session.rules(), again.company().alert), (Some(terms().rules), None));
    again.shell.act(Action::Review);
    assert!(again.shell.session.review().unwrap().verdict().is_some());
}

#[test]
fn its_own_link_leads_back_to_the_offer_of_a_rematch() {
    let mut again = FalseServer::on(&won().shell.device, join(Code::inviting(0)));
    again.connect();
    assert!(again.shell.session.can(Action::PlayAgain));
}

#[test]
fn once_the_room_has_gone_it_stays_and_the_server_is_left_alone() {
    let mut server = won();
    server.tell(ServerMessage::Goodbye(Problem::Gone));
    let mut again = server.reload();
    assert_eq!([server.shell.session.scene(), again.shell.session.scene()], [Scene::End; 2]);
    assert!(!again.has_dialled() && !again.shell.session.wants_ticks());
    again.shell.device.shelves().delete(&again.shell.session.id()).unwrap();
    assert_eq!(again.shell.device.names(Shelf::Tickets), Ok(Vec::new()));
}

#[test]
fn a_rematch_ends_the_review_and_keeps_the_finished_game_beside_the_next() {
    let mut server = won();
    let summary = server.shell.session.summary();
    server.shell.act(Action::Review);
    server.begin_rematch();
    assert_eq!(server.shell.session.scene(), Scene::Placing(Seat::One, terms().rules));
    let device = &server.shell.device;
    let [next, last] = &device.list().entries[..] else { panic!("not two games") };
    assert_eq!(Shell::start(device, Start::Saved(last.id.clone())).session.summary(), summary);
    assert_eq!(FalseServer::on(device, join(Code::inviting(0))).shell.session.id(), next.id);
}

#[test]
fn a_damaged_copy_is_asked_for_again_and_not_multiplied() {
    let server = won();
    let (device, name) = (&server.shell.device, server.shell.save_name());
    let mut ticket = serde_json::json!(server.ticket());
    ticket["finished"]["events"].as_array_mut().unwrap().remove(0);
    device.write(Shelf::Tickets, &name, &ticket.to_string()).unwrap();
    assert!(server.reload().has_dialled());
    assert_eq!(device.list().entries.len(), 1);
}

#[test]
fn a_ticket_with_every_optional_field_is_read_and_written_alike() {
    let ticket: Ticket = serde_json::from_str(FULL_TICKET).unwrap();
    assert_eq!(serde_json::to_string(&ticket).unwrap(), FULL_TICKET.trim_end());
    for device in HOMES.map(Memory::new) {
        device.write(Shelf::Tickets, "a", FULL_TICKET).unwrap();
        assert_eq!(device.list().entries[0].changed, Some(1_798_000_000_000));
        assert_eq!(device.shelves().farewells().len(), 1);
        let shell = Shell::start(&device, Start::Saved(GameId::Seat("a".into())));
        assert_eq!(shell.session.summary().unwrap().outcome.winner, Seat::One);
    }
}
