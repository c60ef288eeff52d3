// SPDX-License-Identifier: MIT
//! Duels by link.

use std::rc::Rc;

use proptest::prelude::*;
use seabattle_protocol::{Computer, HeadStart, Level, Portrait, Request, Seat};
use seabattle_referee::{Record, Table};
use seabattle_rules::Rules;
use seabattle_session::{Action, GameList, Home, Input, Offer, Options, Save, Scene, Session, Start, State};
use seabattle_testkit::{cases, rules_up_to};
use sha2::{Digest, Sha256};

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, english, options, refusal};

fn friends(home: Home) -> [Rc<Memory>; 2] {
    [(1, Portrait::Girl, "Маша"), (2, Portrait::Boy, "Tom")].map(|(seed, portrait, name)| {
        let device = Memory::seeded(home, seed);
        device.welcome(portrait, name);
        device
    })
}

fn challenge(device: &Rc<Memory>, rules: &str) -> Shell {
    let mut shell = Shell::start(device, Start::Challenge(rules.parse().unwrap(), HeadStart::default()));
    assert_eq!(shell.session.parcel(), None);
    shell.place_at_random();
    shell
}

fn link(shell: &Shell) -> String {
    shell.session.parcel().unwrap().link.unwrap()
}

fn open(device: &Rc<Memory>, link: &str) -> Shell {
    Shell::start(device, Start::Link(link.into()))
}

/// Plays as a computer would, which is the same in a solo attack and in a duel, and gives up after so many moves.
fn play_as(shell: &mut Shell, computer: Computer, patience: usize) {
    for moves in 0.. {
        shell.settle();
        let Some(seat) = shell.play().gunner() else { break };
        let view = shell.play().shown();
        let order = seabattle_bot::decide(computer, view.sea(seat.other()), 1).in_turn(view.turn());
        shell.input(Input::Move(if moves == patience { Request::Resign } else { order }));
    }
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_result_is_that_of_the_same_duel_played_live(
        rules in rules_up_to(8, 5).prop_filter("one shot a turn", |rules: &Rules| !rules.turn().is_volley()),
        lead in prop_oneof![Just(0), -12..12],
        seeds in any::<[u64; 2]>(),
        patience in prop::array::uniform2(prop_oneof![4 => Just(usize::MAX), 1 => 0..20_usize]),
    ) {
        let [one, two] = seeds.map(|seed| Memory::seeded(Home::Browser, seed));
        let players = seeds.map(|seed| Computer { level: Level::Sailor, seed });
        let mut sent = Shell::start(&one, Start::Challenge(rules, HeadStart::default().with_lead(Seat::One, lead)));
        sent.input(Input::Move(Request::Place { ships: seabattle_bot::place(players[0], &rules).ships().to_vec() }));
        let mut alone = open(&two, &link(&sent));
        alone.place_at_random();
        play_as(&mut alone, players[1], patience[1]);
        let mut battle = open(&one, &link(&alone));
        play_as(&mut battle, players[0], patience[0]);
        let shown = open(&two, &link(&battle));

        let opening = battle.record().moves.iter().take_while(|made| !made.is_attack() && !made.to_string().ends_with("resign"));
        let opening = Record { occasion: None, moves: opening.cloned().collect(), ..battle.record().clone() };
        let (mut live, mut made) = (Table::replay(opening).unwrap(), [0; 2]);
        while let Some(seat) = live.public().shooter() {
            let (view, side) = (live.public(), seat as usize);
            let order = seabattle_bot::decide(players[side], view.sea(seat.other()), 1).in_turn(view.turn());
            live.submit(seat, if made[side] == patience[side] { Request::Resign } else { order }).unwrap();
            made[side] += 1;
        }
        for shell in [&battle, &shown] {
            prop_assert_eq!(&shell.record().moves, &live.record().moves);
            prop_assert_eq!(shell.session.summary().unwrap().outcome, live.public().outcome().unwrap());
        }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_forged_link_is_refused_or_opens(which in 0..3_usize, at: prop::sample::Index, letter in "[0-9A-Za-z]") {
        let code = include_str!("../fixtures/links-1.txt").lines().nth(which).unwrap();
        let mut contents = code["duel1-".len()..code.len() - 5].to_owned();

        let at = at.index(contents.len());
        contents.replace_range(at..=at, &letter);
        let letters: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
        let check: String = Sha256::digest(&contents)[..5].iter().map(|&byte| letters[usize::from(byte) % 62]).collect();
        let device = Memory::new(Home::Files);
        let save = Save::from_file(include_bytes!("../fixtures/link-sent-2.json")).unwrap();
        Shell::start(&device, Start::Import("link".into(), save.into()));
        match Session::start(Start::Link(format!("duel1-{contents}{check}")), options(), device) {
            Ok((session, _)) => prop_assert!(session.is_by_link()),
            Err(cause) => prop_assert!(["link-unplayable", "link-unknown"].contains(&cause.key()), "{cause:?}"),
        }
    }
}

#[test]
fn three_links_make_a_duel_and_the_last_may_carry_a_rematch() {
    for home in HOMES {
        let [masha, tom] = friends(home);
        let sent = challenge(&masha, "junior");
        assert_eq!((sent.session.scene(), &masha.list().entries[0].state), (Scene::Sending, &State::Sent));
        assert!(masha.list().needs_choosing(&masha.family()));
        assert_eq!(link(&sent.reopen()), link(&sent));

        let mut alone = open(&tom, &english(sent.session.parcel().unwrap().text));
        alone.finish();
        assert_eq!((alone.session.scene(), &tom.list().entries[0].state), (Scene::Sending, &State::Sent));
        assert!(english(alone.prompt().message).contains("Маша plays next"));

        let mut battle = open(&masha, &link(&alone));
        assert_eq!((battle.session.id(), battle.session.parcel()), (sent.session.id(), None));
        assert_eq!(
            (battle.picture(Seat::Two).hulls.len(), battle.session.offer(Action::Hint)),
            (0, Offer::Hidden)
        );
        battle.win();
        assert_eq!(battle.session.summary().unwrap().fairness, None);
        battle.act(Action::PlayAgain);
        battle.place_at_random();

        let mut shown = open(&tom, &link(&battle));
        assert!(shown.session.summary().unwrap().has_lost && shown.notices() == ["link-rematch-waits"]);
        assert_eq!([&masha.results()[0], &tom.results()[0]], ["Tom, online 1 : 0", "Маша, online 0 : 1"]);
        shown.act(Action::PlayAgain);
        assert_eq!((shown.record().first, shown.record().tally.0), (Seat::Two, [1, 0]));
        shown.win();
        let mut second = open(&masha, &link(&shown));
        assert_eq!((second.play().shown().log().len(), second.play().attacker()), (0, Some(Seat::Two)));
        second.settle();
        assert_eq!(second.session.summary().unwrap().tally.0, [1, 1]);

        let mut shown = open(&tom, &link(&second));
        shown.act(Action::PlayAgain);
        shown.place_at_random();
        let third = open(&masha, &link(&shown));
        assert_eq!((third.session.you(), third.record().first), (Some(Seat::Two), Seat::Two));
        assert_eq!([&masha, &tom].map(|device| device.list().entries.len()), [3, 3]);
    }
}

#[test]
fn a_link_opened_twice_by_its_sender_or_elsewhere_loses_nothing() {
    let [masha, tom] = friends(Home::Browser);
    let stranger = Memory::seeded(Home::Browser, 3);
    let sent = challenge(&masha, "junior");
    let mut alone = open(&tom, &link(&sent));
    alone.finish();
    let mut battle = open(&masha, &link(&alone));
    battle.finish();
    let links = [link(&sent), link(&alone), link(&battle)];
    open(&tom, &links[2]);
    let before = [&masha, &tom].map(|device| device.contents());
    let remarks = |device| links.each_ref().map(|link| open(device, link).notices().concat());
    assert_eq!(remarks(&masha), ["link-own", "link-again", "link-own"]);
    assert_eq!(remarks(&tom), ["link-again", "link-own", "link-again"]);
    assert_eq!([&masha, &tom].map(|device| device.contents()), before);

    assert_eq!(refusal(&stranger, Start::Link(links[2].clone())), "link-unknown");
    assert!(matches!(open(&stranger, &links[1]).session.scene(), Scene::Battle(Some(Seat::One), _)));
    let mut other = open(&Memory::seeded(Home::Files, 4), &links[0]);
    other.win();
    masha.welcome(Portrait::Man, "Papa");
    let second = open(&masha, &link(&other));
    assert_ne!(second.session.id(), battle.session.id());
    assert_eq!(second.session.name(Seat::One), "Маша".into());
}

#[test]
fn an_even_game_goes_on_whoever_begins_the_rematch_and_its_link_tells_no_false_result() {
    let [masha, tom] = friends(Home::Browser);
    let mut sent = Shell::start(
        &masha,
        Start::Challenge("junior".parse().unwrap(), HeadStart::default().with_even(true)),
    );
    sent.place_at_random();
    let mut alone = open(&tom, &link(&sent));
    alone.finish();
    let tablet = Memory::seeded(Home::Browser, 3);
    tablet.shelves().import(tom.shelves().export_everything().unwrap().as_bytes()).unwrap();
    let mut battle = open(&masha, &link(&alone));
    battle.win();
    let promised = battle.play().shown().next_head_start();
    let mut shown = open(&tom, &link(&battle));
    shown.act(Action::PlayAgain);
    shown.place_at_random();
    assert!(promised.cells > 0 && promised.even.is_some());
    assert_eq!(open(&masha, &link(&shown)).record().head_start(), promised.swapped());

    open(&tablet, &link(&shown));
    assert!(open(&tablet, &link(&battle)).session.summary().unwrap().has_lost);
}

#[test]
fn a_wrapped_link_opens_and_a_cut_changed_or_newer_one_says_so() {
    let [masha, tom] = friends(Home::Files);
    let code = link(&challenge(&masha, "russian"));
    for end in "duel1-".len()..code.len() {
        assert_eq!(refusal(&tom, Start::Link(code[..end].into())), "link-cut");
        let changed = format!(
            "{}{}{}",
            &code[..end],
            if &code[end..=end] == "x" { "y" } else { "x" },
            &code[end + 1..]
        );
        assert_eq!(refusal(&tom, Start::Link(changed)), "link-cut");
    }
    assert_eq!(refusal(&tom, Start::Link(code.replacen("duel1", "duel2", 1))), "link-newer");
    assert_eq!(refusal(&tom, Start::Link("a duel - tonight?".into())), "link-missing");
    assert_eq!(refusal(&tom, Start::Link(format!("duel1-{}", "a ".repeat(1_000_000)))), "link-cut");
    assert_eq!(
        refusal(&tom, Start::Challenge("salvo".parse().unwrap(), HeadStart::default())),
        "link-no-volleys"
    );
    assert_eq!(tom.list().entries.len(), 0);

    let (head, tail) = code.split_at(30);
    for text in [
        format!("Let's duel! <https://duel.example/#{code}>."),
        format!("> https://sea.example/#{head}\r\n> {tail}\r\n\r\nSent from my phone"),
        format!("https://sea.example/#{head}%20{tail}"),
        format!("https://away.example/?to=https%3A%2F%2Fsea.example%2F%23{code}&h=abc"),
        format!("\u{feff}{head}\u{ad}{tail}\u{200b}"),
    ] {
        assert!(matches!(open(&tom, &text).session.scene(), Scene::Placing(Seat::Two, _)), "{text}");
    }
    assert_eq!(tom.list().entries.len(), 1);
}

#[test]
fn the_longest_russian_links_leave_room_for_an_address() {
    let [one, two] = [1, 2].map(|seed| Memory::seeded(Home::Browser, seed));
    [&one, &two].into_iter().for_each(|device| _ = device.welcome(Portrait::Cat, &"🦑".repeat(24)));
    let slowest = |shell: &mut Shell| {
        let enemy = shell.session.near().other();
        let fleet =
            Table::replay(shell.record().clone()).unwrap().view(Some(enemy)).fleet(enemy).unwrap().cells();
        for cell in (shell.record().rules.cells() - fleet).iter().chain(fleet) {
            shell.settle();
            shell.shoot(cell);
        }
        shell.settle();
    };
    let mut alone = open(&two, &link(&challenge(&one, "russian")));
    alone.place_at_random();
    slowest(&mut alone);
    let mut battle = open(&one, &link(&alone));
    slowest(&mut battle);
    assert_eq!([&alone, &battle].map(|it| it.play().shown().score(it.session.near()).shots), [100, 100]);
    battle.act(Action::PlayAgain);
    battle.place_at_random();
    let lengths = [&alone, &battle].map(|shell| link(shell).len());
    assert!(lengths.iter().all(|&length| length <= 245), "{lengths:?}");
}

#[test]
fn the_parents_switch_covers_it() {
    let [masha, tom] = friends(Home::Browser);
    let mut sent = challenge(&masha, "junior");
    let starts =
        [Start::Link(link(&sent)), Start::Challenge("junior".parse().unwrap(), HeadStart::default())];
    for (device, start) in
        [&tom, &tom, &masha].into_iter().zip(starts.into_iter().chain([Start::Saved(sent.session.id())]))
    {
        assert_eq!(
            Session::start(start, Options::default(), device.clone()).err().unwrap().key(),
            "online-is-off"
        );
    }
    assert_eq!([false, true].map(|is_on| GameList::read(masha.shelves(), is_on).entries.len()), [0, 1]);
    sent.input(Input::Configure(Options::default()));
    assert_eq!((sent.session.scene(), sent.session.parcel()), (Scene::Failed, None));
}

#[test]
fn links_of_version_1_still_open() {
    let links: Vec<&str> = include_str!("../fixtures/links-1.txt").lines().collect();
    let accepted = open(&Memory::new(Home::Files), links[0]);
    assert_eq!(
        (accepted.session.name(Seat::One), accepted.record().rules.to_string()),
        ("Маша".into(), "arsenal".into())
    );
    let mut battle = open(&Memory::new(Home::Files), links[1]);
    battle.finish();
    assert_eq!(
        (battle.session.name(Seat::Two), battle.play().shown().head_start().cells),
        ("Tom".into(), 10)
    );
    assert!(!battle.play().shown().strikes().is_empty());

    let device = Memory::new(Home::Files);
    let save = Save::from_file(include_bytes!("../fixtures/link-sent-2.json")).unwrap();
    assert_eq!(link(&Shell::start(&device, Start::Import("link".into(), save.into()))), links[1]);
    assert_eq!(open(&device, links[2]).record().moves, battle.record().moves);
}
