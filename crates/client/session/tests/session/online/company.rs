// SPDX-License-Identifier: MIT
//! What a player is shown of the server and of the other player.

use seabattle_play::Cue;
use seabattle_protocol::{
    ClientMessage, Code, Countdown, Cursor, PerSeat, Phrase, Seat, ServerMessage, SocketEvent, Welcome,
};
use seabattle_session::{Action, Clock, Effect, GameId, Scene};
use seabattle_text::{Message, message};

use super::server::{FalseServer, company, host_alone, invite, join, terms, welcome};
use crate::shell::offers;

#[test]
fn a_host_on_localhost_invites_to_the_address_that_the_server_gives() {
    let mut server = FalseServer::meet(invite(terms()));
    assert_eq!(server.shell.session.scene(), Scene::Connecting);
    server.greet(Welcome { address: Some("http://192.168.1.5:8080".into()), ..welcome(terms()) });
    server.tell(host_alone());
    assert_eq!(server.shell.session.scene(), Scene::Inviting);
    assert_eq!(offers(&server.shell), [(Action::Withdraw, true)]);
    assert_eq!(server.company().invitation.unwrap().to_string(), "http://192.168.1.5:8080/#10000000");
    assert_eq!(server.company().watching_link.unwrap().to_string(), "http://192.168.1.5:8080/#100000000000");

    server.shell.effects.clear();
    server.tell(company(true, None));
    assert_eq!(server.shell.effects, [Effect::Sound(Cue::Bell)]);
}

#[test]
fn a_fleet_that_is_sent_waits_for_the_server_and_then_for_the_other_player() {
    let mut server = FalseServer::meet(invite(terms()));
    let events = server.table.events(Some(Seat::One), 0);
    server.connect();
    server.tell_events(0, events[..1].to_vec());
    server.shell.place_at_random();
    assert_eq!(server.shell.prompt().message, message!("fleet-sent"));
    assert_eq!(
        (server.shell.session.scene(), server.shell.session.can(Action::Ready)),
        (Scene::Waiting, false)
    );
    server.tell_events(1, events[1..2].to_vec());
    assert_eq!(server.shell.session.scene(), Scene::Waiting);
    assert_eq!(server.shell.prompt().message.key(), "waiting-for-fleet");
}

#[test]
fn the_turn_rings_the_bell_only_after_a_long_wait() {
    for (wait, rings) in [(2_000, false), (60_000, true)] {
        let mut server = FalseServer::in_battle();
        server.shoot("E5");
        server.catch_up(3);
        assert!(!server.shell.session.is_awaited());
        server.shell.device.pass(wait);
        server.shoot("E5");
        server.catch_up(4);
        assert!(server.shell.session.is_awaited());
        assert_eq!(server.shell.sounds().contains(&Cue::Bell), rings);
    }
}

#[test]
fn a_hidden_tab_that_plays_no_beats_still_knows_that_it_is_awaited() {
    let mut server = FalseServer { holds_beats: true, ..FalseServer::in_battle() };
    server.shoot("E5 E5");
    server.catch_up(3);
    assert!(server.shell.play().beat().is_some() && server.shell.session.is_awaited());
}

#[test]
fn a_clock_counts_down_and_a_phrase_fades() {
    let mut server = FalseServer::in_battle();
    let countdown = Some(Countdown { seat: Seat::One, millis: 13_000 });
    server.tell(ServerMessage::Events { from: Cursor { game: 0, events: 3 }, events: Vec::new(), countdown });
    server.tell(ServerMessage::Said { seat: Seat::Two, phrase: Phrase::Oops });
    let oops = message!("said", name = server.shell.session.name(Seat::Two), phrase = Phrase::Oops);
    for (millis, seconds, is_short, said) in [(1_500, 12, false, Some(oops)), (12_000, 0, true, None)] {
        server.pass(millis);
        let clock = Clock { seat: Seat::One, left: Message::time_left(seconds), is_short };
        assert_eq!((server.company().clock, server.company().said), (Some(clock), PerSeat([None, said])));
    }
}

#[test]
fn an_absent_player_and_a_lost_connection_are_told() {
    let mut server = FalseServer::in_battle();
    assert_eq!(server.company().alert, None);
    server.tell(company(false, None));
    assert_eq!(server.company().alert.unwrap().key(), "online-away");
    assert!(!server.company().is_trouble);
    server.hear(SocketEvent::Closed);
    assert_eq!(server.company().alert, Some(message!("online-reconnecting")));
    assert!(server.company().is_trouble);
}

#[test]
fn a_loser_who_leaves_or_offers_a_rematch_does_not_give_the_last_shot_away() {
    for news in [company(false, None), company(true, Some(Seat::Two))] {
        let mut server = FalseServer::in_battle();
        server.shoot("C3 E5");
        server.catch_up(3);
        let before = server.company();
        server.holds_beats = true;
        server.shoot("C4");
        server.catch_up(5);
        server.tell(news);
        assert_eq!((server.company(), server.shell.session.summary()), (before.clone(), None));
        server.shell.settle();
        assert_ne!(server.company(), before);
    }
}

#[test]
fn a_rematch_is_on_offer_only_after_the_end_and_while_both_are_there() {
    use Action::{Decline, PlayAgain, Withdraw};

    let mut server = FalseServer::in_battle();
    assert!(!server.shell.session.can(PlayAgain));
    server.resign();
    for (present, offer, open, words) in [
        (true, None, &[PlayAgain][..], None),
        (true, Some(Seat::One), &[Withdraw], Some("online-rematch-offered")),
        (false, None, &[], None),
        (true, Some(Seat::Two), &[PlayAgain, Decline], Some("online-rematch-invited")),
    ] {
        server.tell(company(present, offer));
        let can = [PlayAgain, Withdraw, Decline].into_iter().filter(|&it| server.shell.session.can(it));
        assert_eq!(can.collect::<Vec<_>>(), open);
        assert_eq!(server.company().offer.as_ref().map(Message::key), words);
    }
    server.shell.device.pass(60_000);
    server.shell.act(PlayAgain);
    assert_eq!(server.sent(), [ClientMessage::Rematch { game: 0, wanted: true }]);

    server.begin_rematch();
    assert_eq!(server.shell.session.scene(), Scene::Placing(Seat::One, terms().rules));
    assert_eq!(server.shell.play().shown().tally(), PerSeat([1, 0]));
    assert_eq!(server.shell.sounds(), [], "the time spent on the result was no wait for a turn");
}

#[test]
fn a_watcher_sees_no_fleet_can_do_nothing_and_stores_nothing() {
    let mut server = FalseServer::meet(join(Code::watching(0)));
    server.greet(Welcome { seat: None, code: None, ..welcome(terms()) });
    server.tell(host_alone());
    assert_eq!(server.shell.session.scene(), Scene::Seeking);
    server.tell(company(true, None));
    server.tell_events(0, server.table.events(None, 0));
    let shell = &server.shell;
    assert_eq!((shell.session.scene(), offers(shell)), (Scene::Battle(None, terms().rules), vec![]));
    assert_eq!(Seat::BOTH.map(|seat| shell.picture(seat).unknown().len()), [25; 2]);
    assert!(matches!(shell.session.id(), GameId::Watched(_)) && shell.device.contents().is_empty());
    assert!(server.reload().has_dialled());
    server.hear(SocketEvent::Closed);
    assert_eq!(server.company().role, Some(message!("online-watching")));
    assert_eq!(server.company().alert, Some(message!("online-reconnecting-unseated")));
}
