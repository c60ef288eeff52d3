// SPDX-License-Identifier: MIT
//! The players of a device, and how they sit down to a game.

use seabattle_play::PlaceInput;
use seabattle_protocol::{Level, PerSeat, Portrait, Seat};
use seabattle_referee::PlayerId;
use seabattle_rules::{Preset, Rules};
use seabattle_session::{
    Action, Arrangement, Face, GameList, Home, Input, MAX_CUSTOM_RULES, MAX_PLAYERS, Offer, Opponent,
    Profile, Shelf, Storage,
};
use seabattle_text::message;

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, english, new_game};

const PLAYERS: &str = include_str!("../fixtures/players-1.json");

fn names(shell: &Shell) -> [String; 2] {
    Seat::BOTH.map(|seat| english(shell.session.name(seat)))
}

#[test]
fn what_the_released_settings_held_is_the_first_player_s() {
    let rules =
        r#"{"base":"classic","size":6,"fleet":[3,2],"contact":"touch","turn":"one","sinking":"ship"}"#;
    let browser = r#""level":"admiral","names":["Маша","Папа"],"table_mode":true,"taught":true"#;
    for (home, own) in [(Home::Browser, browser), (Home::Files, r#""opponent":"admiral","name":"Маша""#)]
    {
        let device = Memory::new(home);
        device.write(Shelf::Own, "settings", &format!(r#"{{"version":1,"rules":{rules},{own}}}"#)).unwrap();
        let family = device.family();
        let Profile { id, level, rules, taught, .. } = *family.chosen();
        assert_eq!(
            (id, level, english(family.chosen().title())),
            (PlayerId(0), Level::Admiral, "Маша".into())
        );
        assert_eq!((family.custom_rules(), rules.size()), (&[rules][..], 6.into()));
        let is_browser = home == Home::Browser;
        assert_eq!((taught, family.two_people() == Opponent::SharedScreen), (is_browser, is_browser));
        assert_eq!(family.known_players().count(), if is_browser { 2 } else { 1 });
    }
}

#[test]
fn format_1_is_read_and_written_alike_and_a_newer_one_is_left_untouched() {
    for device in HOMES.map(Memory::new) {
        device.write(Shelf::Own, "players", PLAYERS).unwrap();
        assert_eq!(serde_json::to_string_pretty(&device.family()).unwrap(), PLAYERS.trim_end());
        let shell = Shell::start(&device, new_game(None, "russian", Opponent::HandOff));
        assert_eq!(
            english(shell.session.head_start().unwrap()),
            "An even game. Head start for Маша: 12 cells."
        );

        let newer = PLAYERS.replace("\"version\": 1", "\"version\": 99");
        device.write(Shelf::Own, "players", &newer).unwrap();
        let mut shell = Shell::start(&device, new_game(None, "junior", Opponent::HandOff));
        shell.arrange(Arrangement::Opponent(Opponent::SharedScreen));
        assert!(shell.record().table_mode);
        shell.finish();
        assert_eq!(device.text(Shelf::Own, "players"), Some(newer));
    }
}

#[test]
fn a_family_that_was_edited_by_hand_still_seats_two() {
    let mut family: serde_json::Value = serde_json::from_str(PLAYERS).unwrap();
    for players in [0, 1, 3] {
        let device = Memory::new(Home::Files);
        let mut edited = family.clone();
        edited["players"].as_array_mut().unwrap().truncate(players);
        edited["seats"] = serde_json::json!([77, 77]);
        device.write(Shelf::Own, "players", &edited.to_string()).unwrap();
        assert_ne!(device.family().seated(Seat::One).id, device.family().seated(Seat::Two).id);
    }
    family["players"] = 3.into();
    let device = Memory::new(Home::Browser);
    device.write(Shelf::Own, "players", &family.to_string()).unwrap();
    assert_eq!(device.family().players().len(), 2);
    assert_eq!(device.text(Shelf::Own, "unreadable.players"), Some(family.to_string()));
}

#[test]
fn a_player_who_sits_down_brings_their_level_and_rules_and_the_last_to_play_is_remembered() {
    let device = Memory::new(Home::Browser);
    let child = device.welcome(Portrait::Girl, "");
    device.change(|family| {
        family.edit_chosen(|it| (it.level, it.rules) = (Level::Cadet, Preset::Junior.rules()))
    });
    device.welcome(Portrait::Woman, "Mum");
    let mut shell = Shell::start(&device, new_game(None, "russian", Opponent::Computer(Level::Admiral)));
    assert_eq!(names(&shell), ["Mum", "Admiral"]);
    shell.arrange(Arrangement::Player(Seat::One, child));
    assert_eq!(
        (names(&shell), shell.session.rules()),
        (["Girl", "Cadet"].map(Into::into), Some(Preset::Junior.rules()))
    );
    assert_eq!(
        (shell.reopen().session.face(Seat::One), device.list().entries.len()),
        (Face::Person(Portrait::Girl), 1)
    );
    assert_eq!(names(&Shell::start(&device, new_game(None, "junior", Opponent::HandOff))), ["Girl", "Mum"]);
}

#[test]
fn a_change_keeps_the_ships_in_hand_and_none_is_made_once_a_fleet_is_placed() {
    let device = Memory::new(Home::Browser);
    let mut shell = Shell::start(&device, new_game(None, "junior", Opponent::HandOff));
    shell.input(Input::Place(PlaceInput::Random));
    let ships = shell.picture(Seat::One);
    shell.arrange(Arrangement::Opponent(Opponent::SharedScreen));
    assert_eq!((shell.picture(Seat::One), device.family().two_people()), (ships, Opponent::SharedScreen));
    shell.act(Action::Ready);
    shell.act(Action::TakeOver);
    shell.arrange(Arrangement::Opponent(Opponent::HandOff));
    assert!(shell.session.lineup().is_none() && shell.record().table_mode);
}

#[test]
fn hints_can_be_allowed_for_one_seat_through_hand_offs_and_rematches() {
    let device = Memory::new(Home::Browser);
    let mut shell = Shell::start(&device, new_game(None, "classic size=5 fleet=3", Opponent::HandOff));
    shell.arrange(Arrangement::Hints(Seat::One, false));
    for _ in Seat::BOTH {
        shell.place_at_random();
        shell.act(Action::TakeOver);
    }
    for at in ["A1", "B2"] {
        assert_eq!(shell.session.offer(Action::Hint), Offer::Hidden);
        shell.act(Action::Hint);
        assert!(shell.picture(Seat::Two).best.is_empty());
        shell.play_out(at);
        shell.act(Action::TakeOver);
        shell.settle();
        shell.act(Action::Hint);
        assert!(shell.picture(Seat::One).spyglass().is_some() && shell.picture(Seat::One).heat.is_none());
        shell.act(Action::Odds);
        assert!(shell.picture(Seat::One).spyglass().is_none() && shell.picture(Seat::One).heat.is_some());
        shell.play_out(at);
        shell.act(Action::TakeOver);
        shell.settle();
    }
    shell.finish();
    shell.act(Action::PlayAgain);
    assert_eq!(shell.session.lineup().unwrap().hints, PerSeat([false, true]));
}

#[test]
fn continue_opens_the_chosen_player_s_own_game() {
    let device = Memory::new(Home::Browser);
    Shell::start(&device, new_game(None, "junior", Opponent::Computer(Level::Cadet))).place_at_random();
    assert_eq!(device.list().to_continue(&device.family()), Some(0));
    device.welcome(Portrait::Boy, "");
    assert_eq!(device.list().to_continue(&device.family()), None);
}

#[test]
fn a_beginner_who_finishes_the_small_sea_goes_on_with_it() {
    for (rules, level, kept) in
        [("junior", Level::Cadet, Preset::Junior), ("junior", Level::Sailor, Preset::Russian)]
    {
        let device = Memory::new(Home::Browser);
        assert!(device.family().chosen().is_offered_first_game());
        let mut shell = Shell::start(&device, new_game(None, rules, Opponent::Computer(level)));
        shell.finish();
        device.change(|family| family.end_lesson(shell.session.lesson()));
        let family = device.family();
        assert_eq!((family.chosen().rules, family.chosen().is_offered_first_game()), (kept.rules(), false));
        assert!(!family.seated(Seat::Two).taught);
    }
}

#[test]
fn a_removed_player_takes_their_statistics_and_leaves_their_games() {
    let device = Memory::new(Home::Browser);
    let cat = device.welcome(Portrait::Cat, "");
    Shell::start(&device, new_game(None, "junior", Opponent::HandOff)).finish();
    device.shelves().remove_player(cat).unwrap();
    assert_eq!((device.family().player(cat), device.list().entries.len()), (None, 1));
    device.change(|family| family.seat(Seat::One, PlayerId(0)));
    assert_eq!(device.results(), [""; 0]);
}

#[test]
fn players_and_rule_sets_past_their_limits_are_refused_in_words() {
    let mut family = crate::shell::family();
    let added: Vec<_> = (0..MAX_PLAYERS).map(|_| family.add(family.free_portrait(), 7)).collect();
    assert_eq!(added[MAX_PLAYERS - 2], Err(message!("players-full", most = MAX_PLAYERS)));
    let faces: Vec<Face> = family.players().iter().map(Profile::face).collect();
    assert!(Portrait::ALL.iter().all(|&portrait| faces.contains(&Face::Person(portrait))));

    let custom = |number: usize| -> Rules {
        format!("classic size={} fleet={}", 5 + number / 4, 1 + number % 4).parse().unwrap()
    };
    (0..MAX_CUSTOM_RULES).for_each(|number| family.choose_rules(custom(number)).unwrap());
    assert!(family.choose_rules(custom(MAX_CUSTOM_RULES)).is_err());
    assert_eq!(
        (family.chosen().rules, family.custom_rules().len()),
        (custom(MAX_CUSTOM_RULES), MAX_CUSTOM_RULES)
    );
}

#[test]
fn whoever_replaces_one_of_the_last_two_players_inherits_nothing() {
    let device = Memory::new(Home::Browser);
    Shell::start(&device, new_game(None, "junior", Opponent::HandOff)).finish();
    device.shelves().remove_player(PlayerId(0)).unwrap();
    let games = |player: &Profile| GameList::history(device.shelves(), player.id, true).entries.len();
    assert_eq!(device.family().players().iter().map(games).collect::<Vec<_>>(), [1, 0]);
}
