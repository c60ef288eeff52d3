// SPDX-License-Identifier: MIT
//! What leaves the server, and what does not.

use std::os::unix::fs::PermissionsExt;

use seabattle_protocol::{Event, Fairness, Intent, Request, Seat, ServerMessage, View};

use crate::raw::{Duel, Raw, fire, place};
use crate::world::World;

/// Every frame sent to the host and to a watcher during a fixed game against a ship at `enemy`, with the
/// room's codes and the seals, which are drawn afresh for each game, blanked out.
fn frames_against(world: &World, enemy: &str) -> [String; 2] {
    let duels = std::iter::repeat_with(|| Duel::seated(world, None));
    let mut duel = duels.take(100).find(|duel| duel.first == Seat::One).unwrap();
    let mut watcher = Raw::hello(world.addresses[0], Intent::Watch { code: duel.welcome.watch_code });
    assert_eq!((watcher.welcome().seat, watcher.events().len()), (None, 1));
    let mut drawn = vec![duel.welcome.watch_code.to_string(), duel.welcome.code.unwrap().to_string()];
    for (seat, ship) in [(Seat::Two, enemy), (Seat::One, "A1-A2")] {
        let [Event::Placed { seal, .. }] = duel.play(seat, place(ship))[..] else { panic!() };
        drawn.push(seal.to_string());
    }
    for (turn, cell) in (0..).zip(["E5", "A1", "C3", "B5"]) {
        duel.play(Seat::BOTH[turn as usize % 2], fire(turn, cell));
    }
    for mistake in [fire(4, "C3"), fire(9, "C4"), place("D1-D2")] {
        duel.seat(Seat::One).ask(mistake).refusal();
    }
    let mut second_window = Raw::hello(world.addresses[0], duel.resume(Seat::One));
    assert_eq!((second_window.welcome().seat, second_window.events().len()), (Some(Seat::One), 7));
    (0..6).for_each(|_| drop(watcher.events()));
    watcher.has_no_news();
    duel.seat(Seat::One).has_no_news();

    let to_host = [&duel.players[0].frames[..], &second_window.frames].concat();
    [to_host, watcher.frames]
        .map(|frames| drawn.iter().fold(frames.join("\n"), |text, drawn| text.replace(drawn, "*")))
}

#[test]
fn no_byte_sent_to_a_seat_or_a_watcher_depends_on_the_unhit_cells_of_an_enemy_ship() {
    let world = World::single(&[]);
    let [to_host, to_watcher] = frames_against(&world, "C3-C4");
    assert!(to_host.contains("A1-A2") && !to_watcher.contains("A1-A2") && to_watcher.contains(r#""hit""#));
    for enemy in ["C2-C3", "B3-C3", "C3-D3"] {
        assert_eq!(frames_against(&world, enemy), [to_host.clone(), to_watcher.clone()]);
    }
    assert_ne!(frames_against(&world, "D1-D2")[1], to_watcher, "a different answer must show");
}

#[test]
fn the_end_opens_both_seals_and_no_salt_is_used_twice() {
    let (world, mut salts) = (World::single(&[]), Vec::new());
    for _ in 0..3 {
        let mut duel = Duel::placed(&world, None);
        duel.play(Seat::Two, Request::Resign);
        let mut watcher = Raw::hello(world.addresses[0], Intent::Watch { code: duel.welcome.watch_code });
        let (agreed, events) = (watcher.welcome().terms.check(1).unwrap(), watcher.events());
        let view = View::of(None, &agreed.rules, &events).unwrap();
        assert_eq!(Seat::BOTH.map(|seat| view.fairness(seat)), [Some(Fairness::Proven); 2]);
        let Some(Event::Ended { fleets, .. }) = events.last() else { panic!() };
        salts.extend(fleets.0.iter().flatten().map(|opening| opening.salt.0));
    }
    assert_eq!(salts.into_iter().collect::<std::collections::BTreeSet<_>>().len(), 6);
}

#[test]
fn the_log_holds_no_secret_and_no_name_and_the_database_no_token() {
    let mut world = World::single(&[]);
    let mut duel = Duel::placed(&world, None);
    duel.seat(Seat::One).send_text(r#"{"Маша":1}"#);
    assert!(matches!(duel.seat(Seat::One).news(), ServerMessage::Refused(_)));
    world.servers[0].signal("TERM").unwrap();
    world.servers[0].wait().unwrap();

    let (log, file) = (world.log(), world.home.path().join("server.sqlite"));
    let lines: Vec<serde_json::Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let messages: Vec<_> = lines.iter().map(|line| line["message"].as_str().unwrap()).collect();
    assert!(["serving", "opened", "refused"].iter().all(|message| messages.contains(message)), "{log}");
    let token = serde_json::to_string(&duel.tokens[0]).unwrap().replace('"', "");
    let codes = [duel.welcome.code.unwrap(), duel.welcome.watch_code].map(|code| code.to_string());
    for secret in [&token, &codes[0], &codes[1], "Маша", "Bob", "A1-A2"] {
        assert!(!log.contains(secret), "{secret}");
    }
    let stored = std::fs::read(&file).unwrap();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(b"A1-A2") && !holds(token.as_bytes()) && !holds(&duel.tokens[0].0));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
}
