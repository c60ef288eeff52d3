// SPDX-License-Identifier: MIT
//! The questions before a new game: its name, its rules, its opponent and the names of two people. No save is
//! touched until the last is answered.

use std::rc::Rc;

use seabattle_protocol::{Level, Seat};
use seabattle_rules::Rules;
use seabattle_session::{GameId, MAX_SAVE_NAME_CHARS, Opponent, Start};
use seabattle_text::{Message, t};

use super::question::{Answer, Choice, Prompt};
use super::rules::RulesMenu;
use crate::game;
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::{Field, List};

pub(super) fn ask_name(shell: &Shell) -> Step {
    let text = &shell.text;
    Step::open(Prompt {
        title: t!(text, "term-name-title"),
        question: t!(text, "term-name-about"),
        field: Field::new(String::new(), MAX_SAVE_NAME_CHARS),
        default: game::free_name(shell),
        // A finished game is never replaced: the new one is saved beside it.
        then: Box::new(|name, shell| {
            match shell.storage().has_save(name) && !shell.storage().has_finished(name) {
                true => ask_about_namesake(name.to_owned(), shell),
                false => ask_local_rules(name, shell),
            }
        }),
    })
}

fn ask_about_namesake(name: String, shell: &Shell) -> Step {
    let (text, id) = (&shell.text, GameId::Local(name.clone()));
    let title = t!(text, "term-name-taken", name = name.as_str());
    let answers = vec![
        Answer {
            remark: t!(text, "term-overwrite-about"),
            ..Answer::new(t!(text, "term-overwrite"), move |shell| ask_local_rules(&name, shell))
        },
        Answer::new(t!(text, "term-continue-that"), move |shell| {
            game::or_refuse(game::begin(Start::Saved(id.clone()), shell), shell)
        }),
        Answer::new(t!(text, "cancel"), |_| Step::MainMenu),
    ];
    // A hasty Enter must not be the one that destroys a game.
    Step::open(Choice { title, answers, list: List { selected: 1 }, note_rows: 0 })
}

fn ask_local_rules(name: &str, shell: &Shell) -> Step {
    let name = name.to_owned();
    Step::open(RulesMenu::new(shell, Rc::new(move |rules, shell| ask_opponent(&name, rules, shell))))
}

fn ask_opponent(name: &str, rules: Rules, shell: &Shell) -> Step {
    let text = &shell.text;
    let computers = Level::ALL.iter().map(|&level| Opponent::Computer(level));
    let opponents: Vec<Opponent> = computers.chain([Opponent::HandOff, Opponent::SharedScreen]).collect();
    let answer = |&opponent: &Opponent| {
        let (label, remark) = match opponent {
            Opponent::Computer(level) => (text.say(level), text.say(Message::about_level(level))),
            Opponent::HandOff => (t!(text, "two-players"), t!(text, "term-two-players-about")),
            Opponent::SharedScreen => (t!(text, "term-one-screen"), t!(text, "term-one-screen-about")),
        };
        let game = NewGame { name: name.to_owned(), rules, opponent };
        let people: &[Seat] = if let Opponent::Computer(_) = opponent { &[] } else { &Seat::BOTH };
        Answer { remark, ..Answer::new(label, move |shell| game.ask_names(people, shell)) }
    };
    let last = shell.family().last_opponent();
    let selected = opponents.iter().position(|&opponent| opponent == last).unwrap_or(0);
    let answers = opponents.iter().map(answer).collect();
    Step::open(Choice {
        title: t!(text, "term-opponent-title"),
        answers,
        list: List { selected },
        note_rows: 0,
    })
}

#[derive(Clone)]
struct NewGame {
    name: String,
    rules: Rules,
    opponent: Opponent,
}

impl NewGame {
    /// Asks whoever is not known yet in these seats, and then begins.
    fn ask_names(&self, seats: &'static [Seat], shell: &mut Shell) -> Step {
        let Some((&seat, rest)) = seats.split_first() else { return self.begin(shell) };
        let player = shell.family().seated(seat).clone();
        if player.is_made() {
            return self.ask_names(rest, shell);
        }
        let words = [
            t!(shell.text, "term-seat-name", number = seat.number()),
            t!(shell.text, "term-seat-name-about"),
        ];
        let game = self.clone();
        Step::open(Prompt::rename(player.id, words, shell, move |_, shell| game.ask_names(rest, shell)))
    }

    fn begin(&self, shell: &mut Shell) -> Step {
        let Self { name, rules, opponent } = self.clone();
        shell.change_family(|family| {
            family.choose_opponent(opponent);
            family.choose_rules(rules)
        });
        game::or_refuse(game::begin(Start::New { name: Some(name), rules, opponent }, shell), shell)
    }
}
