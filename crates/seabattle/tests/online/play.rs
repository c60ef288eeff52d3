// SPDX-License-Identifier: MIT
//! The protocol from invitation to rematch. Every scenario runs on both stores.

use std::collections::BTreeMap;
use std::thread;

use seabattle_os::fresh_token;
use seabattle_protocol::{
    ClientMessage, Code, Cursor, Ending, Event, Intent, Name, Outcome, PerSeat, Phrase, Problem, Progress,
    Refusal, Request, Seat, ServerMessage,
};

use crate::raw::{Duel, Raw, create, fire, join, place, terms};
use crate::world::{World, eventually};

macro_rules! on_both_stores {
    ($($scenario:ident,)+) => {
        mod on_sqlite {
            $(#[test] fn $scenario() { super::$scenario(&super::World::single(&[])) })+
        }

        /// All at once, which also shows that no game's bad input disturbs another.
        #[test]
        fn every_scenario_holds_across_two_servers_on_postgres() {
            let world = World::cluster(&[]);
            thread::scope(|scope| {
                $(thread::Builder::new().name(stringify!($scenario).into()).spawn_scoped(scope, || $scenario(&world)).unwrap();)+
            });
        }
    };
}

on_both_stores! {
    a_bad_move_gets_its_cause_and_changes_nothing,
    a_bad_hello_gets_its_cause,
    a_repeated_request_gets_its_first_answer,
    one_seat_firing_through_two_connections_at_once_fires_once,
    a_repeated_hello_finds_the_same_seat,
    a_returning_seat_gets_just_what_it_missed,
    a_rematch_keeps_the_score_and_changes_who_starts,
    an_offer_lapses_when_its_maker_leaves,
    a_clock_ends_the_game_of_a_seat_that_has_gone,
    quick_matches_pair_everyone_under_generated_names,
    nobody_is_matched_with_a_player_who_has_left,
    phrases_reach_everyone_but_not_in_a_flood,
    standings_say_whose_turn_it_is,
    a_cancelled_invitation_is_gone,
}

fn a_bad_move_gets_its_cause_and_changes_nothing(world: &World) {
    let mut duel = Duel::seated(world, None);
    let (first, host) = (duel.first, duel.seat(Seat::One));
    assert!(matches!(host.ask(place("A1-A3")).refusal(), Problem::Illegal(Refusal::IllegalFleet(_))));
    assert_eq!(host.ask(fire(0, "A1")).refusal(), Refusal::FleetsNotPlaced.into());
    for text in ["", "{", "[1]", r#"{"play":{"game":0}}"#, r#"{"say":"rude words"}"#, &"[".repeat(4000)] {
        host.send_text(text);
        assert!(matches!(host.refusal(), Problem::Malformed { .. }), "{text}");
    }
    Seat::BOTH.into_iter().for_each(|seat| drop(duel.play(seat, place("A1-A2"))));
    assert_eq!(duel.seat(first.other()).ask(fire(0, "A1")).refusal(), Refusal::OutOfTurn.into());
    let shooter = duel.seat(first);
    assert_eq!(shooter.ask(fire(1, "A1")).refusal(), Refusal::StaleTurn { current: 0 }.into());
    assert!(matches!(shooter.ask(fire(0, "J10")).refusal(), Problem::Illegal(Refusal::OffTheSea { .. })));
    assert_eq!(shooter.ask(place("B1-B2")).refusal(), Refusal::AlreadyPlaced.into());
    for message in [ClientMessage::Cancel, ClientMessage::Rematch { game: 0, wanted: true }] {
        shooter.send(&message);
        assert_eq!(shooter.refusal(), Problem::NotNow);
    }
    let mut watcher = Raw::hello(world.addresses[1], Intent::Watch { code: duel.welcome.watch_code });
    assert_eq!((watcher.welcome().code, watcher.events().len()), (None, 3));
    assert_eq!(watcher.ask(Request::Resign).refusal(), Problem::OnlyWatching);
    assert!(matches!(duel.play(first, fire(0, "A1"))[..], [Event::Fired { .. }]));
}

fn a_bad_hello_gets_its_cause(world: &World) {
    let mut duel = Duel::seated(world, None);
    let (server, code) = (world.addresses[0], duel.welcome.code.unwrap());
    for (intent, problem) in [
        (join(code), Problem::SeatsTaken),
        (join(Code::inviting(0)), Problem::UnknownCode),
        (join(duel.welcome.watch_code), Problem::UnknownCode),
        (Intent::Watch { code }, Problem::UnknownCode),
        (Intent::Resume { token: fresh_token() }, Problem::UnknownToken),
    ] {
        assert_eq!(Raw::hello(server, intent).goodbye(), problem);
    }
    let goodbye = |text: &str| {
        let mut raw = Raw::open(server);
        raw.send_text(text);
        raw.goodbye()
    };
    let hello =
        ClientMessage::Hello { version: 1, intent: create(terms("classic")), heard: Cursor::default() };
    let hello = serde_json::to_string(&hello).unwrap();
    assert_eq!(goodbye(r#"{"hello":{"version":99,"wish":7}}"#), Problem::WrongVersion { supported: 2 });
    assert_eq!(
        goodbye(&hello.replace(r#""version":1"#, r#""version":0"#)),
        Problem::WrongVersion { supported: 1 }
    );
    for (from, to, cause) in [
        (r#""name":null"#, r#""name":"a name of twenty-five abc""#, "at most 24 characters"),
        (r#""size":10"#, r#""size":3"#, "length"),
        (r#""clock":null"#, r#""clock":0"#, "a clock is from 1"),
        (&hello, r#""ping""#, "must be a hello"),
    ] {
        let problem = goodbye(&hello.replace(from, to));
        assert!(matches!(&problem, Problem::Malformed { detail } if detail.contains(cause)), "{problem}");
    }
    assert_eq!(goodbye(&" ".repeat(4097)), Problem::TooLarge);
    duel.players.iter_mut().for_each(Raw::has_no_news);
}

fn a_repeated_request_gets_its_first_answer(world: &World) {
    let mut duel = Duel::placed(world, None);
    let first = duel.first;
    let answer = duel.play(first, fire(0, "A1"));
    duel.play(first.other(), fire(1, "C3"));
    assert_eq!(duel.seat(first).ask(fire(0, "A1")).events(), answer);
    duel.players.iter_mut().for_each(Raw::has_no_news);
}

fn one_seat_firing_through_two_connections_at_once_fires_once(world: &World) {
    for _ in 0..10 {
        let mut duel = Duel::placed(world, None);
        let first = duel.first;
        let mut twin = Raw::hello(world.addresses[first.other() as usize], duel.resume(first));
        assert_eq!((twin.welcome().seat, twin.events().len()), (Some(first), 3));
        duel.seat(first).ask(fire(0, "A1"));
        twin.ask(fire(0, "E5")).send(&ClientMessage::Ping);
        duel.seat(first).send(&ClientMessage::Ping);

        let fired = duel.seat(first.other()).events();
        let mut refusals = Vec::new();
        for connection in [duel.seat(first), &mut twin] {
            loop {
                match connection.news() {
                    ServerMessage::Events { events, .. } => assert_eq!(events, fired),
                    ServerMessage::Refused(problem) => refusals.push(problem),
                    _ => break,
                }
            }
        }
        assert_eq!((fired.len(), refusals), (1, vec![Refusal::StaleTurn { current: 1 }.into()]));
    }
}

fn a_repeated_hello_finds_the_same_seat(world: &World) {
    let twice = |intent: Intent| world.addresses.map(|server| Raw::hello(server, intent.clone()).welcome());
    let [hosted, hosted_again] = twice(create(terms("junior")));
    let [joined, joined_again] = twice(join(hosted.code.unwrap()));
    assert_eq!((hosted, joined.seat, joined), (hosted_again, Some(Seat::Two), joined_again));
}

fn a_returning_seat_gets_just_what_it_missed(world: &World) {
    let mut duel = Duel::placed(world, None);
    let (first, second) = (duel.first, duel.first.other());
    duel.seat(second).socket.close(None).unwrap();
    duel.seat(first).company_until(|company| !company.present[second]);
    let missed = duel.seat(first).ask(fire(0, "A1")).events();

    let mut back =
        Raw::open(world.addresses[first as usize]).greet(duel.resume(second), Cursor { game: 0, events: 3 });
    assert_eq!((back.welcome().seat, back.events()), (Some(second), missed));
    let names = duel.seat(first).company_until(|company| company.present[second]).names.0;
    let names =
        names.map(|name| if let Some(Name::Chosen(name)) = name { name.to_string() } else { panic!() });
    assert_eq!(names, ["<b>Маша</b>", "Bob\u{fffd}[2J"]);
}

const OFFER: ClientMessage = ClientMessage::Rematch { game: 0, wanted: true };

fn a_rematch_keeps_the_score_and_changes_who_starts(world: &World) {
    let mut duel = Duel::placed(world, None);
    duel.play(Seat::One, Request::Resign);
    duel.players.iter_mut().for_each(|player| player.send(&OFFER));
    let began = Event::Began {
        rules: duel.welcome.terms.rules.clone().try_into().unwrap(),
        first: duel.first.other(),
        tally: PerSeat([0, 1]),
        head_start: Default::default(),
    };
    duel.players.iter_mut().for_each(|player| assert_eq!(player.events(), std::slice::from_ref(&began)));
    // The resignation comes again, late, and must not end the new game.
    assert_eq!(duel.seat(Seat::One).ask(Request::Resign).refusal(), Refusal::GameOver.into());
}

fn an_offer_lapses_when_its_maker_leaves(world: &World) {
    let mut duel = Duel::placed(world, None);
    duel.play(Seat::One, Request::Resign);
    let resume = duel.resume(Seat::One);
    let [mut host, mut guest] = duel.players;
    host.send(&OFFER);
    guest.company_until(|company| company.offer == Some(Seat::One));
    drop(host);
    assert_eq!(guest.company_until(|company| !company.present[Seat::One]).offer, None);
    let _host = Raw::hello(world.addresses[0], resume);
    assert_eq!(guest.company_until(|company| company.present[Seat::One]).offer, None);
    guest.send(&OFFER);
    guest.company_until(|company| company.offer == Some(Seat::Two));
    guest.has_no_news();
}

fn a_clock_ends_the_game_of_a_seat_that_has_gone(world: &World) {
    let mut duel = Duel::placed(world, Some(1));
    let first = duel.first;
    let told = serde_json::from_str(duel.seat(first).frames.last().unwrap()).unwrap();
    let ServerMessage::Events { countdown: Some(countdown), .. } = told else { panic!("{told:?}") };
    assert!(countdown.seat == first && countdown.millis <= 1000);
    duel.seat(first).socket.close(None).unwrap();
    let [Event::Ended { outcome, .. }] = duel.seat(first.other()).events()[..] else { panic!() };
    assert_eq!(outcome, Outcome { winner: first.other(), ending: Ending::OutOfTime });
}

fn quick(rules: &str) -> Intent {
    Intent::Quick { token: fresh_token(), terms: terms(rules).into() }
}

fn quick_matches_pair_everyone_under_generated_names(world: &World) {
    let rules = |number: usize| if number < 8 { "russian" } else { "salvo" };
    let mut players: Vec<_> =
        (0..10).map(|number| Raw::hello(world.addresses[number % 2], quick(rules(number)))).collect();
    let mut games = BTreeMap::<_, usize>::new();
    for (number, player) in players.iter_mut().enumerate() {
        let welcome = player.welcome();
        assert_eq!(welcome.terms, terms(rules(number)).into());
        *games.entry(welcome.watch_code.number()).or_default() += 1;
        let names = player.company_until(|company| company.names[Seat::Two].is_some()).names.0;
        assert!(matches!(names, [Some(Name::Generated(one)), Some(Name::Generated(other))] if one != other));
    }
    assert_eq!(games.into_values().collect::<Vec<_>>(), [2; 5]);
}

fn nobody_is_matched_with_a_player_who_has_left(world: &World) {
    let token = fresh_token();
    Raw::hello(world.addresses[0], Intent::Quick { token, terms: terms("boats").into() }).welcome();
    let standing = || Raw::hello(world.addresses[1], Intent::Ask { tokens: vec![token] }).receive();
    eventually("the room is closed", || standing() == ServerMessage::Standings(vec![None]));
    assert_eq!(Raw::hello(world.addresses[1], quick("boats")).welcome().seat, Some(Seat::One));
}

fn phrases_reach_everyone_but_not_in_a_flood(world: &World) {
    let [mut host, mut guest] = Duel::seated(world, None).players;
    host.send(&ClientMessage::Say(Phrase::Hello));
    let said = ServerMessage::Said { seat: Seat::One, phrase: Phrase::Hello };
    assert_eq!([host.news(), guest.news()], [said.clone(), said]);
    (0..50).for_each(|_| host.send(&ClientMessage::Say(Phrase::Oops)));
    assert!((0..50).any(|_| host.news() == ServerMessage::Refused(Problem::TooFast)));
}

fn standings_say_whose_turn_it_is(world: &World) {
    let mut duel = Duel::placed(world, None);
    let (first, lonely) = (duel.first, fresh_token());
    Raw::hello(
        world.addresses[0],
        Intent::Create { token: lonely, name: None, portrait: None, terms: terms("sail").into() },
    )
    .welcome();
    let tokens =
        vec![duel.tokens[first as usize], duel.tokens[first.other() as usize], lonely, fresh_token()];
    let ask = || match Raw::hello(world.addresses[1], Intent::Ask { tokens: tokens.clone() }).receive() {
        ServerMessage::Standings(standings) => {
            standings.into_iter().map(|it| Some(it?.progress)).collect::<Vec<_>>()
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(ask(), [Some(Progress::YourMove), Some(Progress::TheirMove), Some(Progress::Inviting), None]);
    duel.play(first, Request::Resign);
    assert_eq!(ask()[..2], [Some(Progress::Lost), Some(Progress::Won)]);
}

fn a_cancelled_invitation_is_gone(world: &World) {
    let mut host = Raw::hello(world.addresses[0], create(terms("classic")));
    let welcome = host.welcome();
    let mut watcher = Raw::hello(world.addresses[1], Intent::Watch { code: welcome.watch_code });
    assert_eq!((watcher.welcome().seat, host.ask(Request::Resign).refusal()), (None, Problem::NotNow));
    host.send(&ClientMessage::Cancel);
    assert_eq!([host.goodbye(), watcher.goodbye()], [Problem::Gone, Problem::Gone]);
    assert_eq!(Raw::hello(world.addresses[1], join(welcome.code.unwrap())).goodbye(), Problem::UnknownCode);
}
