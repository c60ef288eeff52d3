// SPDX-License-Identifier: MIT
//! The voyage.

use seabattle_protocol::{Level, Portrait, Seat};
use seabattle_referee::Table;
use seabattle_rules::Weapon;
use seabattle_session::{Action, Home, Offer, Opponent, Scene, Start};
use seabattle_voyage::{Flag, ISLANDS, Livery, Paint, Reward};

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, english, new_game, refusal};

fn lose(shell: &mut Shell) {
    let fleet = Table::replay(shell.record().clone())
        .unwrap()
        .view(Some(Seat::Two))
        .fleet(Seat::Two)
        .unwrap()
        .cells();
    while let Scene::Battle(..) = shell.session.scene() {
        let untried = shell.play().shown().sea(Seat::Two).untried();
        shell.shoot((untried - fleet).first().or(untried.first()).unwrap());
        shell.settle();
    }
}

#[test]
fn a_loss_is_gentle_and_makes_the_next_try_easier_once() {
    let device = Memory::new(Home::Browser);
    assert_eq!([2, 0, 21].map(|number| refusal(&device, Start::Island(number))), ["island-not-reached"; 3]);
    let mut shell = Shell::start(&device, Start::Island(1));
    assert_eq!(shell.session.shot_count().map(english).unwrap(), "14 shots left");
    assert_eq!(english(shell.prompt().message), "Tap a cell, then fire");
    assert!(shell.picture(Seat::Two).hand.is_some());
    lose(&mut shell);
    let summary = shell.session.summary().unwrap();
    assert_eq!(
        (summary.story.key(), summary.remarks[0].key(), summary.stars),
        ("out-of-shots", "island-easier", None)
    );
    assert_eq!(shell.session.offer(Action::NextIsland), Offer::Hidden);
    shell.reopen();
    shell.act(Action::PlayAgain);
    assert_eq!(shell.play().shown().shots_left(), Some(15));
    shell.act(Action::Resign);
    shell.act(Action::PlayAgain);
    assert_eq!(shell.play().shown().shots_left(), Some(15));
}

#[test]
fn the_whole_voyage_earns_every_reward_which_shows_in_other_games_and_moves_with_the_player() {
    let device = Memory::new(Home::Browser);
    let masha = device.welcome(Portrait::Girl, "Masha");
    let mut shell = Shell::start(&device, Start::Island(1));
    for number in 1..=ISLANDS.len() {
        assert!(english(shell.session.heading().unwrap()).starts_with(&format!("Island {number}: ")));
        assert_eq!(shell.session.lineup(), None);
        shell.win();
        let summary = shell.session.summary().unwrap();
        assert_eq!(summary.stars, Some(3));
        summary.remarks.into_iter().for_each(|remark| assert!(!english(remark).is_empty()));
        if number == 1 {
            assert_eq!(summary.rewards, [Reward::Flag(Flag::Pennant)]);
        }
        shell.act(Action::NextIsland);
    }
    assert_eq!(shell.session.summary().unwrap().story.key(), "voyage-done");
    assert_eq!(
        (device.progress().stars(), device.progress().rewards().len(), device.results().len()),
        (60, 12, 0)
    );

    let finest = Livery { paint: Some(Paint::Gold), flag: Some(Flag::Star) };
    let mut duel = Shell::start(&device, new_game(None, "junior", Opponent::Computer(Level::Cadet)));
    duel.place_at_random();
    assert_eq!(Seat::BOTH.map(|seat| duel.picture(seat).livery), [finest, Livery::default()]);

    for home in HOMES {
        let other = Memory::seeded(home, 2);
        other.welcome(Portrait::Man, "Papa");
        other.shelves().import(device.shelves().export_everything().unwrap().as_bytes()).unwrap();
        assert_eq!(other.progress().stars(), 0);
        other.change(|family| family.seat(Seat::One, masha));
        assert_eq!((other.progress().stars(), other.family().chosen().livery), (60, finest));
    }
    device.shelves().remove_player(masha).unwrap();
    assert_eq!(device.shelves().progress(masha).unwrap().stars(), 0);
}

#[test]
fn the_hand_leads_from_a_weapon_to_its_place_and_an_island_is_resumed() {
    let device = Memory::new(Home::Files);
    (1..9).for_each(|number| Shell::start(&device, Start::Island(number)).win());
    let mut shell = Shell::start(&device, Start::Island(9));
    let advice = shell.session.guided_strike().unwrap();
    assert_eq!((advice.weapon(), shell.picture(Seat::Two).hand), (Weapon::Sonar, None));
    shell.act(Action::Arm(Weapon::Sonar));
    assert!(shell.play().strike() == Some(advice) && shell.session.is_lesson());
    shell.act(Action::Fire);
    assert_eq!(Shell::start(&device, Start::Island(9)).play().shown().strikes().len(), 1);
}
