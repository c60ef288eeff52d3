// SPDX-License-Identifier: MIT
//! The questions before an online game: what `seabattle host` and `seabattle join` take as arguments.

use std::rc::Rc;

use seabattle_protocol::{PlayerName, Terms};
use seabattle_session::{Address, CLOCKS, MAX_LINK_CHARS, Meeting};
use seabattle_text::{Message, t};

use super::invitation::InvitationTerms;
use super::question::{Answer, Choice, Prompt};
use super::rules::RulesMenu;
use crate::game;
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::{Field, List};

pub(super) fn ask_how(shell: &Shell) -> Step {
    let text = &shell.text;
    let invite = |shell: &mut Shell| {
        ask_server(shell, |server, shell| {
            ask_name(shell, move |name, shell| {
                let server = server.clone();
                ask_terms(shell, move |terms, shell| {
                    let (server, name) = (server.clone(), name.clone());
                    let title = t!(shell.text, "invite");
                    Step::open(InvitationTerms::new(title, terms.rules, shell, move |head_start, shell| {
                        let (server, terms, name) =
                            (server.clone(), Terms { head_start, ..terms }, name.clone());
                        meet(Meeting::Invite { server, terms, name }, shell)
                    }))
                })
            })
        })
    };
    let quick = |shell: &mut Shell| {
        ask_server(shell, |server, shell| {
            ask_terms(shell, move |terms, shell| {
                meet(Meeting::Quick { server: server.clone(), terms }, shell)
            })
        })
    };
    let answers = vec![
        Answer { remark: t!(text, "term-invite-about"), ..Answer::new(t!(text, "invite"), invite) },
        Answer {
            remark: t!(text, "term-join-about"),
            ..Answer::new(t!(text, "term-join"), |shell| ask_link(shell))
        },
        Answer { remark: t!(text, "term-quick-about"), ..Answer::new(t!(text, "quick-match"), quick) },
    ];
    Step::open(Choice { title: t!(text, "term-online"), answers, list: List::default(), note_rows: 0 })
}

fn ask_server(shell: &Shell, then: impl Fn(Address, &mut Shell) -> Step + 'static) -> Step {
    Step::open(Prompt {
        title: t!(shell.text, "term-server-title"),
        question: t!(shell.text, "term-server-about"),
        field: Field::new(String::new(), MAX_LINK_CHARS),
        default: shell.settings.server.as_ref().map(Address::to_string).unwrap_or_default(),
        then: Box::new(move |typed, shell| match typed.parse() {
            Ok(server) => then(server, shell),
            Err(error) => Step::refuse(error, shell),
        }),
    })
}

fn ask_link(shell: &Shell) -> Step {
    Step::open(Prompt::link(String::new(), shell, game::open_link, |invitation, shell| {
        ask_name(shell, move |name, shell| {
            meet(Meeting::Join { invitation: invitation.clone(), name }, shell)
        })
    }))
}

/// A player who has a name goes by it.
fn ask_name(shell: &mut Shell, then: impl Fn(Option<PlayerName>, &mut Shell) -> Step + 'static) -> Step {
    let player = shell.family().chosen().clone();
    match player.name {
        None => Step::open(Prompt::online_name(player.id, shell, then)),
        name => then(name, shell),
    }
}

fn ask_terms(shell: &Shell, then: impl Fn(Terms, &mut Shell) -> Step + 'static) -> Step {
    let then = Rc::new(then);
    let ask_clock = move |rules, shell: &mut Shell| {
        let answer = |clock| {
            let then = then.clone();
            Answer::new(shell.text.say(Message::clock(clock)), move |shell| {
                shell.change_family(|family| family.choose_rules(rules));
                then(Terms::new(rules, clock), shell)
            })
        };
        let (title, answers) = (t!(shell.text, "term-clock-title"), CLOCKS.map(answer).into());
        Step::open(Choice { title, answers, list: List::default(), note_rows: 0 })
    };
    Step::open(RulesMenu::new(shell, Rc::new(ask_clock)))
}

fn meet(meeting: Meeting, shell: &mut Shell) -> Step {
    game::or_refuse(game::meet(meeting, shell), shell)
}
