// SPDX-License-Identifier: MIT
//! Each limit holds, and spares the games that keep within it.

use std::io::{Read, Write};
use std::net::TcpStream;

use seabattle_protocol::{ClientMessage, Code, Cursor, Intent, Problem, Seat, ServerMessage};
use tokio_tungstenite::tungstenite::Message;

use crate::raw::{Duel, Raw, create, fire, join, terms};
use crate::world::{PATIENCE, World, eventually, get};

#[test]
fn only_the_server_s_own_page_the_app_listed_origins_and_programs_may_connect() {
    let world = World::single(&[
        "--allow-origin=https://Pages.example/sea/",
        "--public-url=https://sea.example/play",
    ]);
    let (server, own) = (world.addresses[0], format!("http://{}", world.addresses[0]));
    let status = |origin| Raw::open_with(server, &[("Origin", origin)]).err();
    for origin in
        [&own, "https://appassets.androidplatform.net", "https://pages.example", "https://sea.example"]
    {
        assert_eq!(status(origin), None, "{origin}");
    }
    for origin in
        ["https://other.example", "null", "http://127.0.0.1:1", "https://pages.example.other.example"]
    {
        assert_eq!(status(origin), Some(403), "{origin}");
    }
    assert_eq!(
        Raw::hello(server, create(terms("junior"))).welcome().address.unwrap(),
        "https://sea.example/play"
    );
    let world = World::single(&["--allow-origin=*"]);
    assert!(Raw::open_with(world.addresses[0], &[("Origin", "https://other.example")]).is_ok());
}

fn from(world: &World, forwarded_for: &str, intent: Intent) -> ServerMessage {
    let raw = Raw::open_with(world.addresses[0], &[("X-Forwarded-For", forwarded_for)]).unwrap();
    raw.greet(intent, Cursor::default()).receive()
}

#[test]
fn games_are_counted_by_the_address_that_a_trusted_proxy_gives_and_no_other() {
    let is_welcome = |world, address| match from(world, address, create(terms("junior"))) {
        ServerMessage::Goodbye(Problem::TooManyGames) => false,
        answer => matches!(answer, ServerMessage::Welcome(_)) || panic!("{answer:?}"),
    };
    let world = World::single(&["--games-per-hour=2"]);
    assert_eq!(["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(|it| is_welcome(&world, it)), [true, true, false]);

    let world = World::single(&["--games-per-hour=1", "--trust-proxy=127.0.0.0/8"]);
    let addresses = [
        "192.0.2.1",
        "192.0.2.2",
        "192.0.2.9, 192.0.2.1",
        "192.0.2.2:77, 127.0.0.5",
        "2001:db8::1",
        "2001:db8::2",
    ];
    assert_eq!(addresses.map(|it| is_welcome(&world, it)), [true, true, false, false, true, false]);
}

#[test]
fn a_fleet_is_tried_for_size_only_within_the_limits_and_is_paid_for_though_it_does_not_fit() {
    let world = World::single(&["--games-per-hour=1"]);
    let hello =
        ClientMessage::Hello { version: 1, intent: create(terms("russian")), heard: Cursor::default() };
    let hello = serde_json::to_string(&hello).unwrap().replace(r#""size":10"#, r#""size":5"#);
    let [first, second] = [(); 2].map(|()| {
        let mut raw = Raw::open(world.addresses[0]);
        raw.send_text(&hello);
        raw.goodbye()
    });
    assert!(first.to_string().contains("does not fit"), "{first}");
    assert_eq!(second, Problem::TooManyGames);
}

#[test]
fn an_address_that_guesses_codes_is_stopped_but_keeps_its_seats() {
    let world = World::single(&["--wrong-codes-per-hour=3"]);
    let duels: Vec<_> = (0..5).map(|_| Duel::seated(&world, None)).collect();
    let server = world.addresses[0];
    for guess in 0..3 {
        assert_eq!(Raw::hello(server, join(Code::inviting(guess))).goodbye(), Problem::UnknownCode);
    }
    let right_guess = Intent::Watch { code: duels[0].welcome.watch_code };
    assert_eq!(Raw::hello(server, right_guess).goodbye(), Problem::TooManyGuesses);
    assert_eq!(Raw::hello(server, duels[0].resume(Seat::Two)).welcome().seat, Some(Seat::Two));
}

#[test]
fn a_classroom_behind_one_address_meets_no_limit() {
    let world = World::single(&[]);
    let mistype = |guess| Raw::hello(world.addresses[0], join(Code::inviting(guess))).goodbye();
    assert!((0..80).all(|guess| mistype(guess) == Problem::UnknownCode));
    let mut duels: Vec<_> = (0..40).map(|_| Duel::seated(&world, None)).collect();
    duels.iter_mut().flat_map(|duel| &mut duel.players).for_each(Raw::has_no_news);
}

#[test]
fn a_full_server_turns_new_games_away_and_goes_on_with_the_rest() {
    let world = World::single(&["--max-games=2"]);
    let (mut duel, server) = (Duel::placed(&world, None), world.addresses[0]);
    let mut host = Raw::hello(server, create(terms("junior")));
    let code = host.welcome().code.unwrap();
    assert_eq!(Raw::hello(server, create(terms("junior"))).goodbye(), Problem::ServerFull);
    assert_eq!(Raw::hello(server, join(code)).welcome().seat, Some(Seat::Two));
    assert_eq!(duel.play(duel.first, fire(0, "B2")).len(), 1);
    drop(duel);
    eventually("there is room", || {
        matches!(from(&world, "", create(terms("junior"))), ServerMessage::Welcome(_))
    });
}

#[test]
fn one_address_holds_only_so_many_connections() {
    for (flags, status) in [(&[][..], 0), (&["--trust-proxy=127.0.0.1"], 429)] {
        let world = World::single(&[&["--connections-per-address=2"], flags].concat());
        let duel = Duel::seated(&world, None);
        assert_eq!(Raw::open_with(world.addresses[0], &[]).err(), Some(status));
        drop(duel);
        eventually("it is let in", || Raw::open_with(world.addresses[0], &[]).is_ok());
    }
}

#[test]
fn a_room_holds_only_so_many_watchers_and_windows() {
    let world = World::single(&[]);
    let (mut duel, server) = (Duel::seated(&world, None), world.addresses[0]);
    let enter = |intent: &Intent| {
        let mut raw = Raw::hello(server, intent.clone());
        (raw.receive(), raw)
    };
    let (watch, resume) = (Intent::Watch { code: duel.welcome.watch_code }, duel.resume(Seat::One));
    let present: Vec<_> = [&watch; 50].into_iter().chain([&resume; 4]).map(enter).collect();
    assert!(present.iter().all(|(answer, _)| matches!(answer, ServerMessage::Welcome(_))));
    assert_eq!(enter(&watch).0, ServerMessage::Goodbye(Problem::TooManyWatchers));
    assert_eq!(duel.seat(Seat::One).goodbye(), Problem::Replaced);
}

#[test]
fn a_flood_ends_its_own_connection_only() {
    let world = World::single(&["--messages-per-second=1"]);
    let [mut host, mut guest] = Duel::seated(&world, None).players;
    let mut answers = (0..100).map(|_| (host.send(&ClientMessage::Ping), host.news()).1);
    assert_eq!(
        answers.find(|answer| *answer != ServerMessage::Pong),
        Some(ServerMessage::Goodbye(Problem::TooFast))
    );
    guest.has_no_news();
}

#[test]
fn silent_and_slow_connections_are_closed_and_the_seat_is_kept() {
    let world = World::single(&["--silence=3s"]);
    let (server, mut duel) = (world.addresses[0], Duel::seated(&world, None));
    let mut speechless = Raw::open(server);
    let mut slow = TcpStream::connect(server).unwrap();
    slow.write_all(b"GET /ws HTTP/1.1\r\nHo").and(slow.set_read_timeout(Some(PATIENCE))).unwrap();
    // The host is reading, so it answers the server's pings. The guest is not.
    duel.seat(Seat::One).company_until(|company| company.present.0 == [true, false]);
    assert_eq!(speechless.goodbye(), Problem::Silent);
    assert!(slow.read_to_end(&mut Vec::new()).is_ok());
    assert_eq!(Raw::hello(server, duel.resume(Seat::Two)).welcome().seat, Some(Seat::Two));
}

#[test]
fn only_a_trusted_proxy_s_idle_connection_outlasts_a_silent_player() {
    for (proxy, answers) in [("--trust-proxy=127.0.0.1", 2), ("--trust-proxy=127.0.0.2", 1)] {
        let world = World::single(&["--silence=3s", proxy]);
        let (mut idle, mut heard) = (TcpStream::connect(world.addresses[0]).unwrap(), String::new());
        idle.write_all(b"GET /health HTTP/1.1\r\n\r\n").and(idle.set_read_timeout(Some(PATIENCE))).unwrap();
        idle.peek(&mut [0]).unwrap();
        for _ in 0..2 {
            assert_eq!(Raw::open(world.addresses[0]).goodbye(), Problem::Silent);
        }
        // On a closed connection either call may fail, and the count of answers shows it.
        let _ = idle.write_all(b"GET /health HTTP/1.1\r\nConnection: close\r\n\r\n");
        let _ = idle.read_to_string(&mut heard);
        assert_eq!(heard.matches("HTTP/1.1 200").count(), answers, "{proxy}");
    }
}

#[test]
fn a_client_that_stops_reading_is_dropped_while_its_opponent_plays_on() {
    let world = World::single(&["--silence=3s", "--messages-per-second=1000000"]);
    let mut duel = Duel::placed(&world, None);
    let (first, resume) = (duel.first, duel.resume(duel.first.other()));
    duel.players.rotate_left(first as usize);
    let [mut shooter, mut deaf] = duel.players;
    // Each of these earns a long refusal, until the buffers between the two are full.
    let nonsense = format!("\"{}\"", "я".repeat(200));
    let flood =
        std::thread::spawn(move || (0..500_000).any(|_| deaf.socket.send(Message::text(&nonsense)).is_err()));
    let fired = shooter.ask(fire(0, "A1")).events();
    shooter.company_until(|company| !company.present[first.other()]);
    assert!(flood.join().unwrap());
    let mut back = Raw::open(world.addresses[0]).greet(resume, Cursor { game: 0, events: 3 });
    assert_eq!((back.welcome().seat, back.events()), (Some(first.other()), fired));
}

#[test]
fn an_abandoned_game_expires() {
    let world = World::single(&["--keep=3s"]);
    let duel = Duel::placed(&world, None);
    let (resume, tokens) = (duel.resume(Seat::One), duel.tokens.to_vec());
    drop(duel);
    let is_gone = || {
        from(&world, "", Intent::Ask { tokens: tokens.clone() }) == ServerMessage::Standings(vec![None, None])
    };
    eventually("it expires", || (std::thread::sleep(PATIENCE / 600), is_gone()).1);
    assert_eq!(Raw::hello(world.addresses[0], resume).goodbye(), Problem::UnknownToken);
}

#[test]
fn health_and_metrics_tell_how_the_server_is() {
    let world = World::single(&[]);
    let mut duel = Duel::placed(&world, None);
    duel.seat(Seat::One).ask(fire(7, "A1")).refusal();
    assert!(get(world.addresses[0], "/health").starts_with("HTTP/1.1 200"));
    for line in ["connections 2", "games 1", "move_seconds_count 2", r#"problems_total{kind="illegal"} 1"#] {
        eventually(line, || get(world.addresses[0], "/metrics").contains(&format!("\nseabattle_{line}\n")));
    }
}
