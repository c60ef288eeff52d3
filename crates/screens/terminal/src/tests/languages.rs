// SPDX-License-Identifier: MIT
//! Every screen in every language, at 80 by 24.

use std::collections::BTreeSet;

use seabattle_text::{Lang, t};

use super::player::Player;
use super::tour;
use crate::settings::Layout;

/// Each part of a word that ends in an ellipsis. Only the tour's longest name may.
fn cut_short(screen: &str, catalogues: &str) -> Vec<String> {
    let ends = screen.split_inclusive('…').filter_map(|piece| piece.strip_suffix('…'));
    let words = ends.filter_map(|before| before.rsplit([' ', '\n']).next());
    let is_whole = |word: &str| ['…', '\n'].iter().any(|end| catalogues.contains(&format!(" {word}{end}")));
    words
        .filter(|word| !is_whole(word) && !word.starts_with("WWWW"))
        .map(|word| format!("“{word}…” is cut short"))
        .collect()
}

fn catalogues(lang: Lang) -> String {
    let files = std::fs::read_dir(format!("../../client/text/locales/{}", lang.code())).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn no_words_are_cut_off_left_out_or_covered() {
    let mut faults = BTreeSet::new();
    for &lang in Lang::ALL {
        let catalogues = catalogues(lang);
        let mut look = |name: &str, player: &mut Player| {
            let (screen, text) = (player.screen(), &player.app.shell.text);
            let pleas = [t!(text, "term-too-small"), t!(text, "term-too-low"), t!(text, "term-too-narrow")];
            let found = pleas.into_iter().filter(|plea| screen.contains(plea));
            let found = found.chain(player.app.drawn.misfits.clone()).chain(cut_short(&screen, &catalogues));
            faults.extend(found.map(|fault| format!("{}, {name}: {fault}", lang.code())));
        };
        let player =
            |layout| Player::with(|settings| (settings.language, settings.layout) = (Some(lang), layout));
        tour::everything(&mut player(Layout::SideBySide), &mut look);
        tour::seas(&mut player(Layout::Stacked), &mut look);
        // Each row of these lists has a note of its own.
        for way in ["3", "1 Enter", "1 Enter 8", "1 Enter 1", "8", "7", "4 o", "6 f"] {
            let mut player = player(Layout::SideBySide);
            player.keys(way);
            (0..16).for_each(|_| look(way, player.keys("Down")));
        }
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn each_is_chosen_in_the_settings_and_kept() {
    let mut player = Player::new();
    for lang in &Lang::ALL[1..] {
        player.keys("3 3").sees(lang.name()).keys("Esc");
        player = player.again();
        assert_eq!(player.app.shell.text.lang(), *lang);
    }
}

#[test]
fn a_ukrainian_types_its_own_rows_and_presses_keys_in_its_own_layout() {
    let mut player = Player::with(|settings| settings.language = "uk".parse().ok());
    player.resume(&super::games::russian()).keys("п").types("є10").keys("Enter").settle();
    assert!(player.saved("Duel").moves.contains(&"1 fire G10".parse().unwrap()));
}
