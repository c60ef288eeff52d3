// SPDX-License-Identifier: MIT
//! Exporting and importing everything.

use std::fs;
use std::path::Path;

use super::games;
use super::player::Player;

impl Player {
    fn names_file(&mut self, path: &Path) -> &mut Self {
        self.keys("Ctrl-u").types(path.to_str().unwrap()).keys("Enter")
    }
}

#[test]
fn everything_moves_to_another_folder_and_importing_twice_adds_nothing() {
    let (mut old, mut new) = (Player::with_family(), Player::new());
    let file = old.home().join("all.json");
    let date = |player: &Player| player.save_file("Duel").metadata().unwrap().modified().unwrap();
    let finished = date(old.resume(&games::lost()));
    old.keys("q p e").names_file(&file).sees("Everything is exported");
    assert_eq!(date(&old), finished);
    new.keys("p i").names_file(&file).sees("Players: 2, games: 1").sees("Papa").keys("i").names_file(&file);
    new.keys("Esc Tab").sees("Sailor  0 : 1").keys("Tab").sees("Duel ·");
    assert_eq!(new.app.shell.family().players().len(), 2);
    assert!(!new.save_file("Duel (2)").exists());
}

#[test]
fn an_export_overwrites_nothing_unasked_and_marks_no_game_when_it_is_refused() {
    let mut player = Player::new();
    let (home, taken) = (player.home().to_owned(), player.put_file("taken.json", "mine"));
    player.resume(&games::russian()).keys("q p e").names_file(&home).sees("that is a folder");
    player.names_file(&home.join("missing/all.json")).sees("no such folder");
    player.names_file(&taken).sees("already exists").keys("Enter").sees("taken.json");
    assert_eq!(
        (fs::read_to_string(&taken).unwrap(), player.saved("Duel")),
        ("mine".into(), games::russian())
    );
    player.keys("Enter 1").sees("Everything is exported");
    assert!(
        fs::read_to_string(&taken).unwrap().contains("seabattle-everything") && player.saved("Duel").assisted
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_a_single_game_opens() {
    let mut player = Player::new();
    player.keys("p i").names_file(Path::new("/no/such/file")).sees("there is no such file");
    for (text, cause) in [
        ("words", "not a Sea Battle game"),
        (r#"{"format": "seabattle-everything", "vers"#, "cut short"),
        (r#"{"format": "seabattle-everything", "version": 2}"#, "newer"),
    ] {
        let file = player.put_file("bad.json", text);
        player.names_file(&file).reads(cause);
    }
    assert!(!player.home().join("players.json").exists());
    let file = player.put_file("one.json", &games::russian().to_json());
    assert_eq!(player.names_file(&file).sees("Your turn").saved("one"), games::russian());
}
