// SPDX-License-Identifier: MIT
//! Games that are withdrawn, resigned or deleted, with or without a connection.

use seabattle_protocol::{
    ClientMessage, Cursor, Problem, Request, Seat, ServerMessage, SocketEvent, SocketOrder,
};
use seabattle_session::{Action, Input, Inquiry, State};
use seabattle_text::message;

use super::server::{FalseServer, company, host_alone, invite, terms, welcome};
use crate::shell::family;

const RESIGN: ClientMessage = ClientMessage::Play { game: 0, request: Request::Resign };

fn frame(message: &ServerMessage) -> String {
    serde_json::to_string(message).unwrap()
}

fn answer(inquiry: &Inquiry, message: &ServerMessage) -> Option<ClientMessage> {
    let SocketOrder::Send(frame) = inquiry.follow(&frame(message))? else { panic!("it hung up") };
    serde_json::from_str(&frame).unwrap()
}

fn inviting() -> FalseServer {
    let mut host = FalseServer::meet(invite(terms()));
    host.greet(welcome(terms()));
    host.tell(host_alone());
    host
}

/// Plays the server's part in the one farewell that is owed, which must resign the game.
fn accept_resignation(server: &mut FalseServer) {
    let device = server.shell.device.clone();
    let [inquiry] = &device.shelves().farewells()[..] else { panic!("not one farewell") };
    let events = |server: &FalseServer, from| ServerMessage::Events {
        from: Cursor { game: 0, events: from },
        events: server.table.events(Some(Seat::One), from),
        countdown: None,
    };
    assert_eq!(answer(inquiry, &company(true, None)), None);
    assert_eq!(answer(inquiry, &events(server, 0)), Some(RESIGN));
    server.table.submit(Seat::One, Request::Resign).unwrap();
    let end = frame(&events(server, 3));
    assert_eq!(inquiry.follow(&end), Some(SocketOrder::Close));
    device.shelves().settle(inquiry, Some(&end));
    assert_eq!(device.shelves().farewells(), []);
}

#[test]
fn a_withdrawn_or_deleted_invitation_is_owed_until_the_server_says_that_it_has_gone() {
    let (mut withdrawn, deleted) = (inviting(), inviting());
    withdrawn.shell.act(Action::Withdraw);
    assert_eq!(withdrawn.sent().pop(), Some(ClientMessage::Cancel));
    assert_eq!(deleted.shell.device.list().entries[0].delete_question().key(), "delete-question-invitation");
    deleted.shell.device.shelves().delete(&deleted.shell.session.id()).unwrap();
    for device in [withdrawn.shell.device, deleted.shell.device] {
        assert_eq!(device.list().entries, []);
        let goodbyes =
            [Problem::Stopping, Problem::Gone].map(|problem| Some(frame(&ServerMessage::Goodbye(problem))));
        for reply in [None].into_iter().chain(goodbyes) {
            let inquiry = &device.shelves().farewells()[0];
            assert_eq!(answer(inquiry, &host_alone()), Some(ClientMessage::Cancel));
            device.shelves().settle(inquiry, reply.as_deref());
        }
        assert!(device.contents().is_empty());
    }
}

#[test]
fn a_deleted_game_is_resigned_and_then_forgotten() {
    let mut server = FalseServer::in_battle();
    assert_eq!(server.shell.device.list().entries[0].delete_question().key(), "delete-question-resign");
    server.shell.device.shelves().delete(&server.shell.session.id()).unwrap();
    accept_resignation(&mut server);
    assert!(server.shell.device.contents().is_empty());
}

fn resigned_offline() -> FalseServer {
    let mut server = FalseServer::in_battle();
    server.hear(SocketEvent::Closed);
    server.shell.act(Action::Resign);
    assert_eq!(server.company().alert, Some(message!("online-resigning")));
    server.shell.input(Input::Leave);
    server
}

#[test]
fn a_resignation_with_no_connection_is_delivered_later_and_keeps_its_game() {
    let mut server = resigned_offline();
    let mut list = server.shell.device.list();
    assert_eq!(
        (&list.entries[0].state, list.to_continue(&family()), list.inquiries()),
        (&State::Resigning, None, vec![])
    );
    accept_resignation(&mut server);
    list.renew(&*server.shell.device, true);
    assert_eq!(list.entries[0].state, State::Asking);
}

#[test]
fn opening_a_game_delivers_its_resignation_but_takes_back_its_deletion() {
    let deleted = FalseServer::in_battle();
    deleted.shell.device.shelves().delete(&deleted.shell.session.id()).unwrap();
    for (server, resigns) in [(resigned_offline(), true), (deleted, false)] {
        let mut again = server.reload();
        again.connect();
        again.catch_up(0);
        assert_eq!(again.sent().contains(&RESIGN), resigns);
        assert_eq!(again.shell.device.shelves().farewells().len(), usize::from(resigns));
    }
}
