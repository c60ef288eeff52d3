// SPDX-License-Identifier: MIT
//! Every screen: as a snapshot, in any window, and on any terminal.

use std::collections::BTreeSet;

use proptest::prelude::*;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use seabattle_session::{Opponent, Start};
use seabattle_text::Lang;

use super::games::{self, SAILOR};
use super::player::Player;
use super::tour::{self, Look};
use crate::look::Depth;
use crate::settings::Layout;

const LAYOUTS: [Layout; 2] = [Layout::SideBySide, Layout::Stacked];

fn languages() -> [Lang; 2] {
    ["en", "ru"].map(|code| code.parse().unwrap())
}

/// What a shot costs is the admiral's estimate.
fn without_costs(screen: String) -> String {
    let costs =
        (0..=10).flat_map(|tenths| ['.', ','].map(|point| format!("{}{point}{}", tenths / 10, tenths % 10)));
    costs.fold(screen, |screen, cost| screen.replace(&cost, "#.#"))
}

fn album(mut player: Player, walk: fn(&mut Player, Look)) -> String {
    let mut album = String::new();
    walk(&mut player, &mut |name, player| {
        player.pauses();
        // The hint's best shot is the admiral's, which a snapshot of the screen should not pin down.
        let screen = match name {
            "hint" => player.screen().replace(" ★  ", " ·  "),
            "odds" => player.screen().replace("★!!", " !!"),
            "a wrong try" => without_costs(player.screen()),
            _ => player.screen(),
        };
        album += &format!("{:=<80}\n{screen}", format!("== {name} "));
    });
    album
}

#[test]
fn menus_match_their_snapshots() {
    for lang in languages() {
        let player = Player::with(|settings| settings.language = Some(lang));
        insta::assert_snapshot!(format!("menus-{}", lang.code()), album(player, tour::menus));
    }
}

#[test]
fn seas_match_their_snapshots() {
    for (lang, (layout, name)) in languages().into_iter().flat_map(|lang| {
        LAYOUTS.into_iter().zip(["side-by-side", "stacked"]).map(move |layout| (lang, layout))
    }) {
        let player = Player::with(|settings| (settings.language, settings.layout) = (Some(lang), layout));
        let album = album(player, tour::seas);
        assert!(
            !album
                .contains(&seabattle_text::Text::new(lang, &[seabattle_text::TERMINAL]).get("term-too-low"))
        );
        insta::assert_snapshot!(format!("{name}-{}", lang.code()), album);
    }
}

#[test]
fn weapons_named_hits_and_the_largest_sea_match_their_snapshots() {
    for lang in languages() {
        let player = Player::with(|settings| settings.language = Some(lang));
        insta::assert_snapshot!(format!("variants-{}", lang.code()), album(player, tour::variants));
    }
}

#[test]
fn the_daily_sea_the_voyage_and_a_duel_by_link_match_their_snapshots() {
    for lang in languages() {
        let player = Player::with(|settings| settings.language = Some(lang));
        insta::assert_snapshot!(format!("between-games-{}", lang.code()), album(player, tour::between_games));
    }
}

#[test]
fn the_coach_matches_its_snapshots() {
    for lang in languages() {
        let player = Player::with(|settings| settings.language = Some(lang));
        insta::assert_snapshot!(format!("coach-{}", lang.code()), album(player, tour::coach));
    }
}

#[test]
fn puzzles_match_their_snapshots() {
    for lang in languages() {
        let player = Player::with(|settings| settings.language = Some(lang));
        insta::assert_snapshot!(format!("puzzles-{}", lang.code()), album(player, tour::puzzles));
    }
}

#[test]
fn a_tournament_matches_its_snapshots() {
    for lang in languages() {
        let player = Player::with(|settings| settings.language = Some(lang));
        insta::assert_snapshot!(format!("tournament-{}", lang.code()), album(player, tour::tournament));
    }
}

#[test]
fn gridlines_match_their_snapshots_at_every_size_of_cell() {
    let mut player = Player::with(|settings| settings.gridlines = true);
    player.resume(&games::russian());
    let screens = [(80, 24), (50, 20), (36, 40), (100, 34), (170, 54)].map(|(width, height)| {
        player.window = Rect::new(0, 0, width, height);
        format!("== {width} by {height}\n{}", player.screen())
    });
    insta::assert_snapshot!("gridlines", screens.concat());
}

#[test]
fn both_seas_are_whole_at_80_by_24_in_every_mixture_of_settings() {
    for (layout, mixture) in
        LAYOUTS.into_iter().flat_map(|layout| (0..8).map(move |mixture| (layout, mixture)))
    {
        let lang = languages()[mixture / 4];
        let mut player = Player::with(|settings| {
            (settings.layout, settings.language) = (layout, Some(lang));
            (settings.gridlines, settings.ascii) = (mixture & 1 > 0, Some(mixture & 2 > 0));
        });
        for record in [games::russian(), games::lost(), games::game("salvo", SAILOR, games::FIVE_SHIPS, "")] {
            let screen = player.resume(&record).screen();
            let headings: Vec<usize> =
                screen.lines().map(|line| line.matches("1  2  3  4  5  6  7  8  9  10").count()).collect();
            assert_eq!(headings.iter().sum::<usize>(), 2, "{screen}");
            assert_eq!(headings.contains(&2), layout == Layout::SideBySide, "{screen}");
            for top in (0..headings.len()).filter(|&row| headings[row] > 0) {
                let letters =
                    screen.lines().skip(top + 1).take(10).filter_map(|line| line.trim().chars().next());
                assert_eq!(letters.collect::<Vec<_>>(), lang.alphabet().letters()[..10], "{screen}");
            }
            player = player.again();
        }
    }
}

#[test]
fn a_layout_that_cannot_fit_gives_way_to_the_other_and_says_so() {
    let mut player = Player::with(|settings| settings.layout = Layout::Stacked);
    player.resume(&games::russian()).window.height = 20;
    player.sees("too low to stack").window = Rect::new(0, 0, 40, 30);
    player.misses("too low").app.shell.configure(|settings| settings.layout = Layout::SideBySide);
    player.sees("Too narrow").window.height = 16;
    player.sees("The window is too small").keys("Space");
    assert_eq!(player.saved("Duel"), games::russian());
}

#[test]
fn any_size_of_window_and_back_changes_nothing() {
    let sizes = [
        (0, 0),
        (1, 1),
        (200, 1),
        (1, 60),
        (32, 14),
        (33, 50),
        (47, 15),
        (59, 23),
        (79, 17),
        (90, 28),
        (120, 30),
        (170, 95),
    ];
    for layout in LAYOUTS {
        let mut player =
            Player::with(|settings| (settings.layout, settings.language) = (layout, "ru".parse().ok()));
        tour::everything(&mut player, &mut |name, player| {
            let (window, before) = (player.window, player.picture());
            for (width, height) in sizes {
                player.window = Rect::new(0, 0, width, height);
                player.picture();
            }
            player.window = window;
            assert_eq!(player.picture(), before, "{name}");
        });
    }
}

#[test]
fn plain_ascii_in_english_is_nothing_else() {
    let mut player = Player::with(|settings| (settings.ascii, settings.gridlines) = (Some(true), true));
    tour::everything(&mut player, &mut |name, player| {
        for window in [Rect::new(0, 0, 170, 54), Rect::new(0, 0, 100, 34), Rect::new(0, 0, 80, 24)] {
            player.window = window;
            assert!(player.screen().is_ascii(), "{name}\n{}", player.screen());
        }
    });
}

fn luminance(colour: Color) -> f64 {
    let Color::Rgb(red, green, blue) = colour else { panic!("{colour:?} depends on the terminal's theme") };
    [(red, 0.2126), (green, 0.7152), (blue, 0.0722)]
        .map(|(part, weight)| (f64::from(part) / 255.0).powf(2.2) * weight)
        .iter()
        .sum()
}

#[test]
fn words_and_marks_stand_out_at_every_depth_of_colour_whatever_the_theme() {
    tour::everything(&mut Player::new(), &mut |name, player| {
        for depth in [Depth::Mono, Depth::Sixteen, Depth::Indexed, Depth::True] {
            player.app.shell.around.depth = depth;
            for cell in player.picture().content {
                let is_read = cell.symbol().chars().all(|c| c.is_alphanumeric() || "●◦✕▼■+!".contains(c));
                let is_legible = match (depth, cell.fg, cell.bg) {
                    (Depth::Mono, fore, back) => fore == Color::Reset && back == Color::Reset,
                    (_, Color::Reset, _) | (_, _, Color::Reset) => false,
                    (Depth::Sixteen, Color::Indexed(_) | Color::Rgb(..), _)
                    | (Depth::Indexed, Color::Rgb(..), _) => false,
                    _ if !is_read => true,
                    (Depth::True, fore, back) => {
                        let (one, other) = (luminance(fore) + 0.05, luminance(back) + 0.05);
                        one.max(other) / one.min(other) >= 3.9
                    }
                    (_, fore, back) => fore != back,
                };
                assert!(is_legible, "{name}, {depth:?}: {cell:?}");
            }
        }
    });
}

#[test]
fn without_colour_water_miss_ring_ship_hit_and_wreck_all_differ() {
    for is_ascii in [false, true] {
        let mut player = Player::with(|settings| settings.ascii = Some(is_ascii));
        player.app.shell.around.depth = Depth::Mono;
        let (picture, corner) = (player.resume(&games::russian()).picture(), player.find("A  "));
        let left = player.screen().lines().nth(corner.y.into()).unwrap().find('A').unwrap() as u16 + 3;
        let symbols = ["A1", "E3", "A7", "B2", "E2", "B8"].map(|cell| {
            let cell: seabattle_rules::Cell = cell.parse().unwrap();
            picture[(left + u16::from(cell.column()) * 3, corner.y + u16::from(cell.row()))]
                .symbol()
                .to_owned()
        });
        assert_eq!(BTreeSet::from(symbols.clone()).len(), 6, "{symbols:?}");
        assert!(
            picture
                .content
                .iter()
                .any(|cell| cell.symbol() == "[" && cell.modifier.contains(Modifier::REVERSED))
        );
    }
}

#[test]
fn the_depth_of_colour_follows_the_environment() {
    let depth = |set: &[(&str, &str)]| {
        Depth::detect(|name| set.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string()))
    };
    assert_eq!(depth(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]), Depth::Mono);
    assert_eq!(depth(&[("TERM", "linux")]), Depth::Sixteen);
    assert_eq!(depth(&[("TERM", "tmux-256color")]), Depth::Indexed);
    assert_eq!(depth(&[("TERM", "xterm"), ("COLORTERM", "24bit")]), Depth::True);
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(40))]

    #[test]
    fn any_keys_under_any_rules_in_any_window_leave_a_save_that_opens(
        rules in seabattle_testkit::any_rules(),
        opponent in prop::sample::select(vec![Opponent::HandOff, Opponent::SharedScreen, Opponent::Computer(seabattle_protocol::Level::Cadet)]),
        layout in prop::sample::select(LAYOUTS.to_vec()),
        moves in prop::collection::vec(
            (prop::sample::select(vec!["Up", "Down", "Right", "Right", "Space", "Space", "Enter", "a Enter", "Tab", "u", "x", "p", "Left", "h", "1", "o", "g b 2 Enter", "?", "2", "3 r"]), 20..130_u16, 10..50_u16),
            40,
        ),
    ) {
        let mut player = Player::with(|settings| settings.layout = layout);
        let start = Start::New { name: Some("Any".into()), rules, opponent };
        let step = crate::game::begin(start, &mut player.app.shell).unwrap();
        player.app.take(step);
        for (keys, width, height) in moves {
            player.keys(keys).window = Rect::new(0, 0, width, height);
            player.picture();
        }
        prop_assert_eq!(player.saved("Any").rules, rules);
    }
}
