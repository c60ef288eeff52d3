// SPDX-License-Identifier: MIT
//! The questions before a new game: its name, its rules and its opponent. No save is touched until the
//! last is answered.

use std::rc::Rc;

use seabattle_protocol::Level;
use seabattle_rules::{Preset, Rules};
use seabattle_session::{GameId, MAX_SAVE_NAME_CHARS, Opponent, Start};
use seabattle_text::{Message, t};

use super::custom_rules::{CustomRules, WithRules};
use super::question::{Answer, Choice, Prompt};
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
        then: Box::new(|name, shell| match shell.storage().has_save(name) {
            true => ask_about_namesake(name.to_owned(), shell),
            false => ask_local_rules(name, shell),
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
    ask_rules(shell, Rc::new(move |rules, shell| ask_opponent(&name, rules, shell)))
}

pub(super) fn ask_rules(shell: &Shell, then: WithRules) -> Step {
    let (text, last) = (&shell.text, shell.settings.rules);
    let preset = |&preset: &Preset| {
        let then = then.clone();
        Answer {
            remark: text.say(Message::about_rules(&preset.rules())),
            notes: text.say(Message::rules_in_full(&preset.rules())),
            ..Answer::new(text.say(preset.rules()), move |shell| then(preset.rules(), shell))
        }
    };
    let mut answers: Vec<Answer> = Preset::ALL.iter().map(preset).collect();
    answers.push(Answer {
        remark: t!(text, "term-custom-about"),
        ..Answer::new(t!(text, "custom-rules"), move |shell| {
            Step::open(CustomRules::new(shell.settings.custom_rules.unwrap_or(last), then.clone()))
        })
    });
    let selected =
        Preset::ALL.iter().position(|&preset| last.preset() == Some(preset)).unwrap_or(Preset::ALL.len());
    Step::open(Choice { title: t!(text, "term-rules-title"), answers, list: List { selected }, note_rows: 5 })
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
        let name = name.to_owned();
        let begin = move |shell: &mut Shell| {
            shell.configure(|settings| (settings.rules, settings.opponent) = (rules, opponent));
            let start = Start::New { name: Some(name.clone()), rules, opponent, players: Default::default() };
            game::or_refuse(game::begin(start, shell), shell)
        };
        Answer { remark, ..Answer::new(label, begin) }
    };
    let selected = opponents.iter().position(|&opponent| opponent == shell.settings.opponent).unwrap_or(0);
    let answers = opponents.iter().map(answer).collect();
    Step::open(Choice {
        title: t!(text, "term-opponent-title"),
        answers,
        list: List { selected },
        note_rows: 0,
    })
}
