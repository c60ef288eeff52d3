// SPDX-License-Identifier: MIT

use seabattle_bot::{Reply, Session};
use seabattle_protocol::Level;

fn talk(lines: &[&str]) -> Vec<String> {
    let mut session = Session::new(Level::Captain);
    let reply = |line: &&str| match session.hear(line) {
        Reply::Line(line) => line,
        Reply::Silence => String::new(),
        Reply::Quit => "(quits)".into(),
    };
    lines.iter().map(reply).collect()
}

#[test]
fn a_conversation_follows_the_protocol() {
    let replies = talk(&["rules junior", "new 7", "place", "go 1", "A1 sunk 1 A1-A1", "go 3\r", "quit"]);
    let words: Vec<Vec<_>> = replies.iter().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(replies[..2], ["ok", "ok"]);
    assert_eq!((words[2][0], words[2].len()), ("fleet", 5));
    assert!(words[2][1].contains('-') && !words[2][4].contains('-'));
    assert_eq!((words[3][0], words[3].len(), words[4].len(), words[5].len()), ("fire", 2, 0, 4));
    assert_eq!(replies[6], "(quits)");
}

#[test]
fn shots_depend_only_on_rules_seed_and_answers() {
    let plain = talk(&["rules classic", "new 5", "E5 hit", "go 1"]);
    let noisy = talk(&["rules classic", "new 9", "go 1", "new 5", "place", "E5 hit", "A1 sunk 5", "go 1"]);
    assert_eq!(plain.last(), noisy.last());
}

#[test]
fn a_weapon_is_spent_once_it_is_answered() {
    let start = ["rules classic size=3 fleet=1 weapons=bomb", "new 0", "go 1", "go 1"];
    let replies = talk(&[&start[..], &["B2 miss", "A2 miss", "go 1", "A1 sonar no"]].concat());
    assert_eq!(replies[2..4], ["bomb B2", "bomb B2"]);
    assert!(replies[6].starts_with("fire "), "{replies:?}");
    assert_eq!(replies[7], "error no sonar is left");
}

#[test]
fn each_fault_is_named_and_the_session_goes_on() {
    let script = [
        ("go 1", "error send rules first"),
        ("rules chess", "error rules start with a preset"),
        ("rules classic size=3 fleet=2", "ok"),
        ("place", "error send new first"),
        ("new x", "error the seed"),
        ("new -123456789012345678901234567890", "ok"),
        ("", "error the commands are"),
        ("dance", "error the commands are"),
        ("go 0", "error the number of shots"),
        ("go 10", "error the number of shots"),
        ("D1 miss", "error the cell is outside"),
        ("A1 maybe", "error after the cell"),
        ("A1 sunk 2", "error no layout"),
        ("A1 hit", ""),
        ("A1 hit", "error the cell was answered"),
        ("A2 sunk 2", ""),
        ("go 1", "error the whole fleet is sunk"),
    ];
    for (reply, (line, expected)) in talk(&script.map(|(line, _)| line)).iter().zip(script) {
        assert!(reply.starts_with(expected) && reply.is_empty() == expected.is_empty(), "{line}: {reply}");
    }
}
