// SPDX-License-Identifier: MIT

use std::io::Write;

use crate::{FLEET, run, seabattle};

#[test]
fn each_mistake_gets_one_line_with_its_cause_and_the_question_stands() {
    let huge = vec![b'A'; 1 << 20];
    let both_placed = format!("{FLEET}\n{FLEET}\n");
    let cases: [(&str, &[u8], &str); 12] = [
        ("", b"A2 A10", "Wrong length"),
        ("", b"A1 B5", "straight"),
        ("", b"A8 A12", "outside the sea"),
        ("", "В1 В5".as_bytes(), "Latin letters"),
        ("", b"", "row letter"),
        ("", b"\xff\xfe", "UTF-8"),
        ("", &huge, "too long"),
        ("", b"undo", "No ship"),
        ("A1 A5\n", b"B6 B9", "Too close"),
        ("A1 A5\nC1 C4\nE1 E3\nG1 G3\n", b"J1 J10", "Wrong length"),
        (&both_placed, b"Z10", "outside the sea"),
        (&both_placed, b"A1 A2", "exactly 1 cell"),
    ];
    for (before, mistake, cause) in cases {
        let (asked, answered) =
            (run(&["console"], before).out, run(&["console"], [before.as_bytes(), mistake, b"\n"].concat()));
        let reply = answered.out.strip_prefix(&asked).unwrap();
        assert!(
            reply.starts_with("Error") && reply.contains(cause) && reply.lines().count() == 1,
            "{cause}: {reply}"
        );
        assert!(
            !(reply.contains('2') && reply.contains("10")),
            "a checker would take this for a board: {reply}"
        );
        assert_eq!(answered.status, Some(0));
    }
}

#[test]
fn a_ship_that_leaves_no_room_for_the_rest_is_refused() {
    let out = run(&["console", "--rules", "junior size=3 fleet=3,1"], "B1 B3\n").out;
    assert!(out.ends_with("Error! That leaves no room for the other ships. Try again:\n"), "{out}");
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    let mut child = seabattle(&["console"]).spawn().unwrap();
    drop(child.stdout.take());
    // The program may have ended already, on its first line.
    let _ = child.stdin.as_mut().unwrap().write_all(FLEET.as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    let cases = [
        (&["console", "--rules", "russian size=5"][..], "does not fit"),
        (&["console", "--vs", "pirate"], "the levels are"),
        (&["console", "--lang", "ja"], "the languages are en, ru"),
        (&["bot"], "--level"),
    ];
    for (arguments, cause) in cases {
        let refused = run(arguments, "");
        assert!(refused.status == Some(2) && refused.errors.contains(cause), "{}", refused.errors);
    }
}

#[test]
fn a_bad_save_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    for (content, cause) in
        [("{\"format\": \"seab".to_owned(), "cut short"), (" ".repeat(2 << 20), "larger than 1 MB")]
    {
        std::fs::write(&path, &content).unwrap();
        let refused = run(&["console", "--load", path.to_str().unwrap()], "");
        assert!(refused.status == Some(1) && refused.errors.contains(cause), "{}", refused.errors);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), content);
    }
}
