// SPDX-License-Identifier: MIT

use seabattle_flow::{Cue, Screen};
use seabattle_online::{Effect, Rematch, Stage};
use seabattle_protocol::{
    ClientMessage, Company, Countdown, Cursor, Name, PerSeat, Phrase, Request, Seat, ServerMessage,
};
use seabattle_table::Entropy;

use crate::scene::{Scene, company, invite};

#[test]
fn a_host_on_localhost_invites_to_the_address_that_the_server_gives() {
    let mut scene = Scene::new(invite());
    scene.welcome(Some("http://192.168.1.5:8080"));
    let names = PerSeat([Some(Name::Generated(0)), None]);
    scene.tell(ServerMessage::Company(Company { names, ..Company::default() }));
    let Stage::Inviting(link) = scene.game.stage() else { panic!() };
    assert_eq!(link.to_string(), "http://192.168.1.5:8080/#10000000");
    assert_eq!(
        scene.game.client().watching_link().unwrap().to_string(),
        "http://192.168.1.5:8080/#100000000000"
    );

    scene.effects.clear();
    scene.tell(company(true, None));
    assert_eq!(scene.effects, [Effect::Sound(Cue::Bell)]);
}

#[test]
fn the_turn_rings_the_bell_only_after_a_long_wait() {
    for (wait, rings) in [(2_000, false), (60_000, true)] {
        let mut scene = Scene::in_battle();
        scene.shoot("E5");
        scene.catch_up(3);
        assert!(!scene.game.is_my_move());
        scene.now += wait;
        scene.shoot("E5");
        scene.catch_up(4);
        assert!(scene.game.is_my_move());
        assert_eq!(scene.effects.contains(&Effect::Sound(Cue::Bell)), rings);
    }
}

#[test]
fn a_clock_counts_down_and_a_phrase_fades() {
    let mut scene = Scene::in_battle();
    let countdown = Some(Countdown { seat: Seat::One, millis: 6_000 });
    scene.tell(ServerMessage::Events { from: Cursor { game: 0, events: 3 }, events: Vec::new(), countdown });
    scene.tell(ServerMessage::Said { seat: Seat::Two, phrase: Phrase::Oops });
    for (millis, seconds, phrase) in [(1_500, 5, Some(Phrase::Oops)), (6_000, 0, None)] {
        scene.pass(millis);
        let client = scene.game.client();
        assert_eq!((client.countdown(), client.said(Seat::Two)), (Some((Seat::One, seconds)), phrase));
    }
}

#[test]
fn a_rematch_is_on_offer_only_after_the_end_and_while_both_are_there() {
    let mut scene = Scene::in_battle();
    assert_eq!(scene.game.rematch(), Rematch::Unavailable);
    scene.table.submit(Seat::Two, Request::Resign).unwrap();
    scene.catch_up(3);
    for (present, offer, rematch) in [
        (true, None, Rematch::Available),
        (true, Some(Seat::One), Rematch::Offered),
        (false, None, Rematch::Unavailable),
        (true, Some(Seat::Two), Rematch::Invited),
    ] {
        scene.tell(company(present, offer));
        assert_eq!(scene.game.rematch(), rematch);
    }
    scene.act(|game, _| game.want_rematch(true));
    assert_eq!(scene.sent(), [ClientMessage::Rematch { game: 0, wanted: true }]);

    let events = scene.table.rematch(Entropy::draw(|bytes| bytes.fill(2))).events(Some(Seat::One), 0);
    scene.tell(ServerMessage::Events { from: Cursor { game: 1, events: 0 }, events, countdown: None });
    assert!(matches!(scene.play().screen(), Screen::Placing(_)));
    assert_eq!(scene.play().shown().tally(), PerSeat([1, 0]));
}
