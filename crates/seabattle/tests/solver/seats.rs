// SPDX-License-Identifier: MIT
//! A person against a program in the console, and one program in several games.

use std::fs;
use std::time::Duration;

use seabattle_arena::Contender;
use seabattle_protocol::Seat;
use seabattle_referee::{Entropy, Record, Table};

use crate::first_bot::sample;
use crate::{SEABATTLE, run};

struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().expect("a folder"));
        fs::write(desk.file("bot.py"), sample("python")).expect("room for a bot");
        desk
    }

    fn file(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn bot(&self) -> String {
        format!("python3 '{}'", self.file("bot.py"))
    }

    fn table(&self, name: &str) -> Table {
        Table::from_json(&fs::read(self.file(name)).expect("a save")).expect("a record")
    }
}

fn console(arguments: &[&str], random_moves: usize) -> (i32, String) {
    run(&[&["console"], arguments].concat(), "random\n".repeat(random_moves).as_bytes())
}

#[test]
fn a_program_plays_a_person_and_hears_only_the_answers_to_its_own_shots() {
    for (rules, head_start) in [("junior", "2:5"), ("boats", "0"), ("junior turn=salvo", "3")] {
        let desk = Desk::new();
        let (log, save) = (desk.file("log"), desk.file("game"));
        let bot = format!("sh -c \"tee '{log}' | {}\"", desk.bot());
        let (status, out) =
            console(&["--rules", rules, "--vs", &bot, "--head-start", head_start, "--save", &save], 80);
        assert!(status == 0 && out.contains("sh -c bot.py"), "{out}");
        let (table, log) = (desk.table("game"), fs::read_to_string(log).unwrap());
        let target = table.public().sea(Seat::One);
        assert!(table.public().outcome().is_some());
        let is_question =
            |line: &&str| ["rules ", "new ", "place", "go ", "quit"].iter().any(|it| line.starts_with(it));
        let answers = target.observations().iter().filter_map(|it| it.answer_line(target.rules()));
        assert_eq!(
            log.lines().filter(|line| !is_question(line)).collect::<Vec<_>>(),
            answers.collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_saved_game_goes_on_only_with_the_program_on_the_command_line() {
    let desk = Desk::new();
    let (bot, save) = (desk.bot(), desk.file("game"));
    console(&["--rules", "classic", "--vs", &bot, "--seed", "1", "--save", &save], 9);
    let saved = fs::read_to_string(&save).unwrap();
    assert!(saved.contains("\"python3 bot.py\"") && !saved.contains(&desk.file("")), "{saved}");
    for (more, cause) in [(&[][..], "add --vs"), (&["--vs", "cat"], "it answered rules with")] {
        let (status, error) = console(&[&["--load", &save], more].concat(), 0);
        assert!(status == 1 && error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&save).unwrap(), saved);
    }
    // This one ignores the answers, so only making its shots again can bring it up to date.
    let in_order = "sh -c 'n=0; while read word rest; do case $word in rules|new) echo ok;; \
                    place) echo fleet A1-A5 B1-B4 C1-C3 D1-D3 E1-E2;; go) n=$((n+1)); echo fire J$n;; esac; done'";
    let other = desk.file("other");
    assert_eq!(console(&["--rules", "classic", "--vs", in_order, "--save", &other], 4).0, 0);
    assert_eq!(console(&["--load", &other, "--vs", in_order], 3).0, 0);
    assert_eq!(desk.table("other").public().sea(Seat::One).shots_taken(), 6);
    // Another program plays otherwise, and is told the answers so far.
    assert_eq!(console(&["--load", &other, "--vs", &bot], 100).0, 0);
    assert!(desk.table("other").public().outcome().is_some());
    assert_eq!(console(&["--load", &other], 0).0, 0);

    console(&["--vs", "cadet", "--save", &desk.file("level")], 1);
    assert!(console(&["--load", &desk.file("level"), "--vs", &bot], 0).1.contains("takes no --vs"));
}

#[test]
fn a_program_that_fails_stops_the_game_with_the_cause() {
    let bot = |place: &str, go: &str| {
        format!(
            "sh -c 'while read word rest; do case $word in rules|new) echo ok;; place) {place};; go) {go};; esac; done'"
        )
    };
    let fleet = "echo fleet A1-A5 B1-B4 C1-C3 D1-D3 E1-E2";
    for (bot, cause, is_saved) in [
        ("./no-such-bot".into(), "cannot start ./no-such-bot", false),
        (bot("echo fleet A1-A5", ":"), "its fleet is illegal", false),
        (bot(fleet, ":"), "it did not answer go within 1s. Likely cause: it does not flush", true),
        (bot(fleet, "echo fire A1"), "already fired at or ringed: A1", true),
        (bot(fleet, "echo bomb A1"), "no such weapon is left", true),
    ] {
        let desk = Desk::new();
        let save = desk.file("game");
        let (status, error) =
            console(&["--rules", "classic", "--vs", &bot, "--timeout", "1000", "--save", &save], 5);
        assert!(status == 1 && error.contains(cause), "{error}");
        assert_eq!((error.contains("The game is kept in"), fs::exists(&save).unwrap()), (is_saved, is_saved));
        assert!(!is_saved || desk.table("game").public().outcome().is_none());
    }
}

#[test]
fn a_program_plays_several_games_in_turn_as_its_level_does() {
    let games = |command: &str| {
        let enter =
            |command: &str| Contender::enter(&command.parse().unwrap(), Duration::from_secs(60)).unwrap();
        let (mut contenders, mut records) = ([enter(command), enter("cadet")], Vec::new());
        for (seed, rules) in (0..).zip(["junior", "boats", "arsenal", "salvo"]) {
            let mut table = Table::open(Record::new(rules.parse().unwrap(), None, Entropy::draw(|_| {})));
            contenders.iter_mut().for_each(|contender| contender.begin(seed));
            while let Some(seat) = table.public().placer().or(table.public().shooter()) {
                let request = contenders[seat as usize].decide(seat, &table.view(Some(seat))).unwrap();
                table.submit(seat, request).unwrap();
            }
            for seat in Seat::BOTH {
                contenders[seat as usize].finish(seat, &table.view(Some(seat)));
            }
            records.push(table.record().clone());
            contenders.reverse();
        }
        records
    };
    assert_eq!(games(&format!("'{SEABATTLE}' bot --level sailor")), games("sailor"));
}
