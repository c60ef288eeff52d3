// SPDX-License-Identifier: MIT
//! A connection that is lost, or a server that falters.

use seabattle_protocol::{
    ClientMessage, Cursor, Intent, Problem, Refusal, Seat, ServerMessage, SocketEvent, SocketOrder,
};
use seabattle_session::{Device, Effect, Failure, Input};
use seabattle_text::message;

use super::server::{FalseServer, invite, terms};
use crate::shell::cell;

/// Fails each attempt at once for so many seconds, and returns the pauses between them.
fn stay_offline(server: &mut FalseServer, seconds: u64) -> Vec<u64> {
    let (mut pauses, mut last) = (Vec::new(), server.shell.device.now());
    server.hear(SocketEvent::Closed);
    server.shell.effects.clear();
    for _ in 0..seconds * 20 {
        server.pass(50);
        if server.has_dialled() {
            pauses.push(server.shell.device.now() - std::mem::replace(&mut last, server.shell.device.now()));
            server.hear(SocketEvent::Closed);
        }
    }
    pauses
}

#[test]
fn a_shot_fired_during_a_minute_with_no_network_lands_once_it_is_back() {
    let mut server = FalseServer::in_battle();
    let pauses = stay_offline(&mut server, 60);
    assert!(
        pauses[0] <= 250 && pauses[5..].iter().all(|pause| (2_000..=4_000).contains(pause)),
        "{pauses:?}"
    );
    server.shell.shoot(cell("C3"));
    assert_eq!((server.sent(), server.company().alert), (vec![], Some(message!("online-reconnecting"))));

    server.shell.input(Input::Wake);
    assert!(server.has_dialled());
    server.connect();
    let [ClientMessage::Hello { intent, heard, .. }, ClientMessage::Play { game: 0, request }] =
        &server.sent()[..]
    else {
        panic!()
    };
    assert_eq!((intent, *heard), (&Intent::Resume { token: server.token() }, Cursor { game: 0, events: 3 }));
    server.table.submit(Seat::One, request.clone()).unwrap();
    // Once in catching up, and once more as the answer to the repeated request.
    (0..2).for_each(|_| server.catch_up(3));
    assert_eq!((server.shell.play().shown().log().len(), server.shell.play().is_awaiting()), (1, false));
}

#[test]
fn a_socket_that_has_silently_died_is_replaced() {
    let mut server = FalseServer::in_battle();
    server.pass(10_000);
    assert_eq!(server.sent(), [ClientMessage::Ping]);
    server.tell(ServerMessage::Pong);
    server.pass(10_000);
    server.pass(8_000);
    assert_eq!(server.shell.effects.last(), Some(&Effect::Socket(SocketOrder::Close)));
    server.pass(250);
    assert!(server.has_dialled());
}

#[test]
fn a_wrong_address_is_given_up_but_a_seat_never_is() {
    let mut server = FalseServer::meet(invite(terms()));
    assert_eq!(stay_offline(&mut server, 60).len(), 4);
    assert!(server.has_failed(&Failure::Unreachable));

    let mut server = FalseServer::in_battle().reload();
    assert!(stay_offline(&mut server, 600).len() > 100 && server.shell.session.wants_ticks());
}

#[test]
fn a_move_that_the_store_refused_is_sent_again_and_an_illegal_one_is_not() {
    let mut server = FalseServer::in_battle();
    server.shell.shoot(cell("C3"));
    let sent = server.sent();
    server.tell(ServerMessage::Refused(Problem::StoreFailed));
    server.pass(1_000);
    assert_eq!((server.sent(), server.shell.play().gunner()), (sent, None));

    server.tell(ServerMessage::Refused(Refusal::OutOfTurn.into()));
    server.pass(1_000);
    assert_eq!((server.sent(), server.shell.play().gunner()), (vec![], Some(Seat::One)));
    assert_eq!(server.company().alert, Some((&Problem::from(Refusal::OutOfTurn)).into()));
}

#[test]
fn a_stopping_server_is_waited_for_and_an_expired_game_is_forgotten() {
    let mut server = FalseServer::in_battle();
    server.tell(ServerMessage::Goodbye(Problem::Stopping));
    server.pass(250);
    assert!(server.has_dialled() && server.ticket().is_some());
    server.tell(ServerMessage::Goodbye(Problem::UnknownToken));
    server.pass(60_000);
    assert!(!server.has_dialled() && server.ticket().is_none());
    assert!(server.has_failed(&Failure::Refused(Problem::UnknownToken)));
}
