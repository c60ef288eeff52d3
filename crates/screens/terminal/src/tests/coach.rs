// SPDX-License-Identifier: MIT
//! Reasons in the review, drills, skill over time and the Admiral's memory.

use std::fs;
use std::mem::discriminant;

use ratatui::layout::{Position, Rect};
use seabattle_bot::review::{Attack, Reason, Review};
use seabattle_protocol::Seat;
use seabattle_referee::{PlayerId, Table};
use seabattle_rules::Cell;
use seabattle_session::Verdict;
use seabattle_text::message;

use super::games::{self, FIVE_SHIPS, SAILOR, TEN_SHIPS, game};
use super::player::Player;
use crate::input::Target;

fn with_notebook(mut player: Player) -> Player {
    player.put_file("coach.json", &games::notebook(&[40, 60], "classic", FIVE_SHIPS[0]));
    player.keys("Tab");
    player
}

fn place_of(player: &mut Player, cell: &str) -> Position {
    let wanted = Target::Cell(cell.parse::<Cell>().unwrap());
    player.pauses().picture();
    player.app.drawn.targets.iter().find(|(_, target)| *target == wanted).unwrap().0.as_position()
}

#[test]
fn a_costly_shot_has_its_reason_drawn_and_is_tried_again() {
    let mut player = Player::new();
    player.resume(&games::wasteful()).keys("r Right Right").reads("no ship fits there");
    player.sees("►/").sees("/ no ship fits").keys("t").sees("Where would you fire?").sees("A  [·]");
    player.keys("Right Space").sees("A2 is known already").sees("Where would you fire?");
    player.keys("Left Enter").reads("no ship fits there. Try another cell.").sees("A  [/]").misses("★");
    player.keys("Tab 1").sees("Shot 3 again").keys("q").sees("Shot 3: A1");
    player.keys("t").sees("Where would you fire?").keys("t Esc").pauses().sees("play again");
    assert_eq!(player.saved("Duel"), games::wasteful());
}

#[test]
fn a_weapon_s_position_cannot_be_tried_again() {
    let mut player = Player::new();
    player.resume(&games::armed()).keys("Esc 3 1 r").misses("try it").keys("t").sees("Shot 1: Sonar");
}

#[test]
fn every_reason_that_the_judge_gives_is_whole_with_its_legend() {
    let volleys = "1 C3, 1 J10, 2 A1, 1 D3, 1 E3, 1 F3, 1 A6, 1 A7, 1 A8, 1 A10, 2 A2, 1 J1, 2 A3, 1 J9, 2 A4, 1 resign";
    let record = game("russian", SAILOR, TEN_SHIPS, volleys);
    let review = Review::of(&Attack::of(Table::replay(record.clone()).unwrap().public(), Seat::One));
    for lang in ["en", "ru"] {
        let (mut player, mut seen) =
            (Player::with(|settings| settings.language = lang.parse().ok()), Vec::new());
        player.resume(&record).keys("r");
        for (index, step) in review.steps.iter().enumerate() {
            if let Some(reason) =
                step.judgement.reason.as_ref().filter(|it| !seen.contains(&discriminant(*it)))
            {
                seen.push(discriminant(reason));
                let legend = match reason {
                    Reason::NoRoom { .. } => Some(message!("term-legend-no-room")),
                    Reason::WoundLeft { .. } => Some(message!("term-legend-wound")),
                    Reason::Ring { .. } => Some(message!("term-legend-ring")),
                    Reason::LessUseful => None,
                };
                for words in legend.into_iter().chain([Verdict::caption(index, step)]) {
                    let words = player.app.shell.text.say(words);
                    player.reads(&words).misses("…");
                }
            }
            player.keys("Right");
        }
        assert!(!seen.is_empty());
    }
}

#[test]
fn a_drill_that_is_solved_at_the_first_try_goes_and_another_stays() {
    let mut player = with_notebook(Player::new());
    let drills = player.keys("s").sees("Skill: 50%").find("own games: 2");
    let corner = place_of(player.click(drills).sees("Drill 1 of 2"), "A1");
    player.sees("▼▼").click(corner).reads("Try another cell.");
    player.keys("n").at_once("n").sees("Drill 2 of 2");
    let good = place_of(&mut player, "C4");
    player.click(good).sees("C4 is a good shot!").keys("n").sees("the last drill").keys("Enter");
    player.sees("own games: 1").keys("Enter").sees("Drill 1 of 1").sees("10");
}

#[test]
fn the_memory_is_switched_and_wiped_for_the_player_on_show() {
    let mut player = with_notebook(Player::with_family());
    let is_off = |player: &Player, seat| player.app.shell.family().seated(seat).no_memory;
    player.keys("Right m").sees("remembers · Papa").sees("none of your games").keys("Del").misses("forget");
    let switch = player.find("‹ On ›");
    player.click(switch).sees("‹ Off ›");
    assert_eq!(Seat::BOTH.map(|seat| is_off(&player, seat)), [false, true]);

    player.keys("Esc Left m").sees("‹ On ›").sees("remembers 3 of your games").sees("Where you hide");
    player.keys("Del Enter").sees("Where you hide").keys("Del 1").sees("none of your games");
    assert_eq!(player.app.shell.storage().memory(PlayerId(0)), None);
    player.keys("Esc s").sees("Skill: 50%").sees("own games: 2");
}

#[test]
fn the_largest_maps_and_the_longest_form_are_whole() {
    let skills: Vec<u8> = (61..=100).collect();
    for lang in ["en", "ru"] {
        let mut player = Player::with(|settings| settings.language = lang.parse().ok());
        player.put_file("coach.json", &games::notebook(&skills, "classic size=15 fleet=2", "O14-O15"));
        let [hiding, looking, about, scale] =
            ["memory-hiding", "memory-looking", "memory-about", "form-about"]
                .map(|key| player.app.shell.text.get(key));
        player.keys("Tab m").sees(&hiding).sees(&looking).sees("!!!!").reads(&about).misses("…");
        player.window = Rect::new(0, 0, 40, 30);
        player.sees(&hiding).misses(&looking).keys("Tab").sees(&looking).window = Rect::new(0, 0, 80, 24);
        player
            .keys("Esc s")
            .sees(" 100 ")
            .sees(scale.split(' ').next_back().unwrap())
            .sees(": 2")
            .misses("…");
    }
}

#[test]
fn a_damaged_notebook_is_named_and_left_alone() {
    let mut player = Player::new();
    let file = player.put_file("coach.json", "{\"version\": 1, \"pla");
    player.keys("Tab").sees("coach.json").keys("s Enter Esc m Del Space").sees("‹ Off ›");
    assert_eq!(fs::read_to_string(file).unwrap(), "{\"version\": 1, \"pla");
}
