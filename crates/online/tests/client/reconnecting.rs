// SPDX-License-Identifier: MIT

use seabattle_online::{Effect, Failure, OnlineGame, SocketEvent, SocketOrder, Start};
use seabattle_protocol::{ClientMessage, Cursor, Intent, Problem, Refusal, Seat, ServerMessage};

use crate::scene::{Scene, TOKEN, invite};

/// Fails each attempt at once for so many seconds, and returns the pauses between them.
fn stay_offline(scene: &mut Scene, seconds: u64) -> Vec<u64> {
    let (mut pauses, mut last) = (Vec::new(), scene.now);
    scene.hear(SocketEvent::Closed);
    scene.effects.clear();
    for _ in 0..seconds * 20 {
        scene.pass(50);
        if scene.has_dialled() {
            pauses.push(scene.now - std::mem::replace(&mut last, scene.now));
            scene.hear(SocketEvent::Closed);
        }
    }
    pauses
}

#[test]
fn a_shot_fired_during_a_minute_with_no_network_lands_once_it_is_back() {
    let mut scene = Scene::in_battle();
    let pauses = stay_offline(&mut scene, 60);
    assert!(
        pauses[0] <= 250 && pauses[5..].iter().all(|pause| (2_000..=4_000).contains(pause)),
        "{pauses:?}"
    );
    scene.press("C3");
    assert_eq!((scene.sent(), scene.game.client().is_online()), (vec![], false));

    scene.act(OnlineGame::wake);
    assert!(scene.has_dialled());
    scene.connect();
    let [ClientMessage::Hello { intent, heard, .. }, ClientMessage::Play { game: 0, request }] =
        &scene.sent()[..]
    else {
        panic!()
    };
    assert_eq!((intent, *heard), (&Intent::Resume { token: TOKEN }, Cursor { game: 0, events: 3 }));
    scene.table.submit(Seat::One, request.clone()).unwrap();
    // Once in catching up, and once more as the answer to the repeated request.
    (0..2).for_each(|_| scene.catch_up(3));
    assert_eq!((scene.play().shown().log().len(), scene.game.client().is_awaiting()), (1, false));
}

#[test]
fn a_socket_that_has_silently_died_is_replaced() {
    let mut scene = Scene::in_battle();
    scene.pass(10_000);
    assert_eq!(scene.sent(), [ClientMessage::Ping]);
    scene.tell(ServerMessage::Pong);
    scene.pass(10_000);
    scene.pass(8_000);
    assert_eq!(scene.effects.last(), Some(&Effect::Socket(SocketOrder::Close)));
    scene.pass(250);
    assert!(scene.has_dialled());
}

#[test]
fn a_wrong_address_is_given_up_but_a_seat_never_is() {
    let mut scene = Scene::new(invite());
    assert_eq!(stay_offline(&mut scene, 60).len(), 4);
    assert_eq!(scene.game.client().failure(), Some(&Failure::Unreachable));

    let mut scene = Scene::new(Start::resume(Scene::in_battle().ticket.unwrap()));
    assert!(stay_offline(&mut scene, 600).len() > 100 && scene.game.client().failure().is_none());
}

#[test]
fn a_move_that_the_store_refused_is_sent_again_and_an_illegal_one_is_not() {
    let mut scene = Scene::in_battle();
    scene.press("C3");
    let sent = scene.sent();
    scene.tell(ServerMessage::Refused(Problem::StoreFailed));
    scene.pass(1_000);
    assert_eq!((scene.sent(), scene.play().gunner()), (sent, None));

    scene.tell(ServerMessage::Refused(Refusal::OutOfTurn.into()));
    scene.pass(1_000);
    assert_eq!((scene.sent(), scene.play().gunner()), (vec![], Some(Seat::One)));
    assert_eq!(scene.game.client().notice(), Some(&Refusal::OutOfTurn.into()));
}

#[test]
fn a_stopping_server_is_waited_for_and_an_expired_game_is_forgotten() {
    let mut scene = Scene::in_battle();
    scene.tell(ServerMessage::Goodbye(Problem::Stopping));
    scene.pass(250);
    assert!(scene.has_dialled() && scene.ticket.is_some());
    scene.tell(ServerMessage::Goodbye(Problem::UnknownToken));
    scene.pass(60_000);
    assert!(!scene.has_dialled() && scene.ticket.is_none());
    assert_eq!(scene.game.client().failure(), Some(&Failure::Refused(Problem::UnknownToken)));
}
