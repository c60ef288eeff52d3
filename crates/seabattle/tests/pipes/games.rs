// SPDX-License-Identifier: MIT

use std::io::{BufRead, BufReader, Write};

use seabattle_rules::Preset;

use crate::{run, seabattle};

#[test]
fn every_preset_is_played_to_the_end_against_the_computer_and_a_friend() {
    for preset in Preset::ALL {
        for opponent in [&["--vs", "captain"][..], &[]] {
            let arguments = [&["console", "--seed", "1", "--rules", preset.name()], opponent].concat();
            let game = run(&arguments, "random\n".repeat(1000));
            assert_eq!((game.status, game.errors.as_str()), (Some(0), ""));
            assert!(game.out.contains("Ships left: 0.") && !game.out.contains("Error"), "{arguments:?}");
            let (before_last_board, _) =
                game.out.rsplit_once(if *preset == Preset::Armada { "1  2  3" } else { "1 2 3" }).unwrap();
            assert!(!before_last_board.contains("Shots:"), "a checker could take a score for a board");
            assert_eq!(game.out.contains("Press Enter"), opponent.is_empty());
            assert_eq!(game.out, run(&arguments, "random\n".repeat(1000)).out, "a seed repeats the game");
        }
    }
}

#[test]
fn russian_has_its_own_letters_and_commands() {
    let arguments = ["console", "--lang", "ru", "--rules", "junior fleet=1,1"];
    let out = run(&arguments, "а1\nотмена\nБ2\nЕ6\n\nпомощь\nВ3\nД5\n\nB3\nв3\nсдаюсь\n").out;
    for expected in
        ["Катер (1 клетка)", "Б ~ O ~", "даже углами", "русские буквы", "В ~ . X . ~ ~", "Побеждает Игрок 2"]
    {
        assert!(out.contains(expected), "{expected}\n{out}");
    }
}

#[test]
fn the_second_player_is_asked_for_the_boats_that_the_first_drew() {
    let out = run(&["console", "--rules", "boats"], "A1 A8\nB1\nC1 C6\nD1\nE1\n\nA1 H1\nquit\n").out;
    assert!(out.contains("8-cell Boat (8 cells):") && out.ends_with("6-cell Boat (6 cells):\n"), "{out}");
}

#[test]
fn a_saved_game_is_played_on_and_is_never_overwritten_by_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let file = path.to_str().unwrap();
    run(&["console", "--rules", "classic", "--vs", "sailor", "--save", file], "random\nA1\n");
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(saved.contains("\"1 fire A1\"") && saved.contains("\"2 fire "));

    let refused = run(&["console", "--save", file], "");
    assert!(refused.status == Some(1) && refused.errors.contains("already exists"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), saved);

    assert!(run(&["console", "--load", file], "A1\nresign\n").out.contains("A1 is already known"));
    assert!(std::fs::read_to_string(&path).unwrap().contains("\"1 resign\""));
}

#[test]
fn the_bot_answers_on_its_pipes_and_outlives_bad_lines() {
    let input =
        [b"rules junior\r\nnew 1\n\xff\n", &[b'x'; 1 << 20][..], b"\nplace\ngo 1\nquit\ngo 1\n"].concat();
    let bot = run(&["bot", "--level", "sailor"], input);
    let words: Vec<_> = bot.out.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!((words, bot.status), (vec!["ok", "ok", "error", "error", "fleet", "fire"], Some(0)));
}

#[test]
fn a_salvo_s_answers_name_their_cells_and_a_command_lists_the_ships_afloat() {
    let input = "C1 C2\nA1\n\n";
    let out =
        run(&["console", "--rules", "salvo fleet=2,1"], format!("{input}{input}A1 B2\n\nhelp\nSHIPS\n")).out;
    assert!(out.contains("\nA1: You sank a ship!\n") && out.contains("\nB2: You missed!\n"), "{out}");
    let [.., help, _, enemy, own] = out.lines().collect::<Vec<_>>()[..] else { panic!("{out}") };
    assert!(help.contains("\"ships\"") && enemy.contains("(2), ") && enemy.ends_with("(1)."), "{out}");
    assert!(own.starts_with("Your ships afloat") && own.ends_with("(2)."), "{out}");
}

#[test]
fn letters_over_the_columns_are_shown_typed_and_explained_but_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let arguments =
        ["console", "--column-letters", "--rules", "classic fleet=2", "--save", path.to_str().unwrap()];
    let out = run(&arguments, "?!\nA11\nB1 C1\n\nJ9 J10\n\nJ9\n").out;
    for expected in [
        "\n   A B C D E F G H I J\n 1 ~ O O ~",
        "\n10 ~ ",
        "a column letter",
        "columns are A to J, rows 1 to 10",
        "You hit",
    ] {
        assert!(out.contains(expected), "{expected}\n{out}");
    }
    let saved = std::fs::read_to_string(path).unwrap();
    assert!(saved.contains("1 place A2-A3") && saved.contains("1 fire I10"), "{saved}");
}

#[test]
fn a_move_that_could_not_be_saved_is_saved_on_leaving() {
    let folder = tempfile::tempdir().unwrap();
    let (obstacle, path) = (folder.path().join("saves"), folder.path().join("saves/game.json"));
    std::fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut game =
        seabattle(&["console", "--vs", "cadet", "--save", path.to_str().unwrap()]).spawn().unwrap();
    game.stdin.as_ref().unwrap().write_all(b"random\n").unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("your turn")));
    std::fs::remove_file(obstacle).unwrap();
    assert!(String::from_utf8(game.wait_with_output().unwrap().stderr).unwrap().contains("cannot be saved"));
    assert!(std::fs::read_to_string(path).unwrap().contains("1 place"));
}

#[test]
fn a_head_start_is_charted_for_either_player_and_a_bad_one_is_refused() {
    let dots = |head_start: &str| {
        let arguments = ["console", "--vs", "cadet", "--seed", "1", "--head-start", head_start];
        let out = run(&arguments, "random\n").out;
        let (enemy, own) = out.rsplit_once("-----").unwrap();
        [enemy, own].map(|board| board.split(' ').filter(|word| word.starts_with('.')).count())
    };
    assert_eq!(["20", "2:7", "0", "9999"].map(dots), [[20, 0], [0, 7], [0, 0], [83, 0]]);
    for bad in ["-1", "3:5", "many", ""] {
        let refused = run(&["console", &format!("--head-start={bad}")], "");
        assert!(
            refused.status == Some(2) && refused.errors.contains("2:20 for player 2"),
            "{}",
            refused.errors
        );
    }
}
