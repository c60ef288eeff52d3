// SPDX-License-Identifier: MIT
//! Seas of any size, and the house rules.

use seabattle_rules::{Preset, Rules};
use seabattle_session::{Opponent, Start};
use seabattle_text::{Message, message};

use super::games::{self, FIVE_SHIPS, SAILOR, game};
use super::player::Player;
use crate::settings::Layout;

/// How many seas have their last row on the screen, from its letter to its last cell.
fn whole_seas(player: &mut Player, rules: &Rules) -> usize {
    let (size, screen) = (rules.size(), player.screen());
    let (letter, _) = player.app.shell.text.axis_labels(size.rows - 1);
    let is_whole = |rest: &str| rest.chars().count() + 1 >= usize::from(size.columns) * 2;
    let rows = screen.lines().map(|line| format!(" {line}"));
    rows.map(|row| {
        row.split(&format!(" {letter} "))
            .skip(1)
            .filter(|rest| is_whole(rest) && rest.contains(['·', '■', '●']))
            .count()
    })
    .sum()
}

#[test]
fn any_sea_is_whole_at_80_by_24_from_placing_to_the_end() {
    let crowded =
        "classic size=15 fleet=15,14,13,12,11,10,9,8,7,6,5,4,3,2,1 hits=named weapons=bomb:9,sonar:9";
    for rules in ["armada", "junior size=15x3", "junior size=3x15", "classic size=13x11", crowded] {
        let rules: Rules = rules.parse().unwrap();
        for (lang, layout) in [("en", Layout::Stacked), ("ru", Layout::SideBySide)] {
            let mut player =
                Player::with(|settings| (settings.language, settings.layout) = (lang.parse().ok(), layout));
            let start = Start::New {
                name: None,
                rules,
                opponent: Opponent::Computer(seabattle_protocol::Level::Cadet),
            };
            let step = crate::game::begin(start, &mut player.app.shell).unwrap();
            player.app.take(step);
            for (keys, seas) in [("a", 1), ("Enter", 2), ("Esc 3 1", 2)] {
                assert_eq!(whole_seas(player.keys(keys), &rules), seas, "{rules}\n{}", player.screen());
                if keys == "Enter" && rules.lengths()[0] == 15 {
                    assert_eq!(player.screen().matches("f■1").count(), 2, "{}", player.screen());
                }
            }
        }
    }
}

#[test]
fn the_review_of_the_largest_sea_is_whole() {
    let record = games::armada();
    for lang in ["en", "ru"] {
        let mut player = Player::with(|settings| settings.language = lang.parse().ok());
        player.resume(&record).keys("Esc 3 1 r").settle().sees("14 15");
        let answer = message!("answer-sunk", ship = Message::ship(&record.rules, 14));
        let answer = player.app.shell.text.say(answer);
        player.reads(&answer).misses("…");
        let question = player.app.shell.text.get("drill-ask");
        player.keys("t").sees("14 15").reads(&question).misses("…");
    }
}

#[test]
fn a_second_click_fires_on_a_large_sea() {
    let mut player = Player::new();
    let mut cell = player.resume(&games::armada()).find("14 15");
    cell.y += 2;
    player.click(cell).sees("Click B14 again").wait(400).click(cell).wait(400).sees("B14: miss");
}

#[test]
fn a_named_hit_has_its_ship_s_tag_on_the_sea_and_in_the_panel() {
    let mut player = Player::new();
    player.resume(&games::boxed()).sees("[✕3").sees(" ✕4").sees(" ▼5").sees("3✕■■").sees("4✕■■").sees("5▼▼");
}

#[test]
fn a_fixed_volley_is_marked_and_fired_as_a_salvo_is() {
    let mut player = Player::new();
    player.resume(&game("classic turn=2", SAILOR, FIVE_SHIPS, "")).keys("Space").sees("Marked 1 of 2");
    player.keys("Enter").sees("Mark one more").keys("Right Space Enter");
    assert_eq!(player.saved("Duel").moves[2].to_string(), "1 fire A1 A2");
}

#[test]
fn a_silent_sinking_looks_like_any_hit_in_every_frame() {
    let frames = |far_fleet| {
        let mut player = Player::new();
        let record = game("classic sinking=silent", SAILOR, [FIVE_SHIPS[0], far_fleet], "1 D4, 2 A1");
        player.resume(&record).steer("E4").keys("Space");
        let frames: Vec<_> = (0..12).map(|_| player.wait(100).picture()).collect();
        player.sees("E4  hit");
        frames
    };
    assert_eq!(frames(FIVE_SHIPS[1]), frames("J1-J5 C8-F8 A1-A3 D4-F4 H1-H2"));
}

#[test]
fn every_preset_has_a_key_which_the_order_of_the_list_does_not_change() {
    for (key, preset) in [
        ("4", Preset::Sail),
        ("7", Preset::Console),
        ("a", Preset::Arsenal),
        ("и", Preset::Boxed),
        ("C", Preset::Armada),
    ] {
        let mut player = Player::new();
        player.keys("1 Enter").keys(key).keys("1");
        assert_eq!(player.saved("Game 1").rules, preset.rules());
    }
}

#[test]
fn the_editor_offers_every_setting_and_explains_each_refusal() {
    let mut player = Player::new();
    player.keys("1 Enter 8 Down Down 0 + Down Right Down Right Right Down Left").sees("1 to 10 cells long");
    player.keys("Down Down Right").sees("11 × 10").sees("silent in a salvo");
    player.keys("Up Up Up Right Down Down Right").sees("when hits name their ship");
    player.keys("Up Right Down Down Down Left Down Right").sees("so it does not go with");
    player.keys("Down Down Down Down Down Down Down Left Left Enter 1");
    let rules = "classic size=11x9 fleet=11,5,4,3,3,2 contact=corners turn=again hits=named weapons=sonar:1";
    assert_eq!(player.saved("Game 1").rules, rules.parse().unwrap());
}
