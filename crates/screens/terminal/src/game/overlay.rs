// SPDX-License-Identifier: MIT
//! What opens over a game, which goes on beneath it.

use seabattle_protocol::{Phrase, harmless};
use seabattle_session::{self as session, GameId, Scene, Session, Shelf};
use seabattle_text::{Message, message, t};

use super::lobby::about_terms;
use super::pause::{Pause, Wish};
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::{Heard, List, numbered};

/// Enough for the longest rules, a sentence to a line.
const RULES_ROWS: usize = 7;

pub(super) enum Overlay {
    Pause(Pause),
    Phrases(List),
    Rules,
}

impl Overlay {
    /// The Esc menu offers to resign, so it has no place after the end or once the turn has passed.
    pub(super) fn outlasts(&self, scene: Scene) -> bool {
        !matches!((self, scene), (_, Scene::Failed) | (Self::Pause(_), Scene::End | Scene::HandOff(_)))
    }

    pub(super) const fn is_question(&self) -> bool {
        matches!(self, Self::Pause(pause) if pause.is_confirming)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let (text, Some(rules)) = (canvas.text(), session.rules()) else { return };
        match self {
            Self::Pause(pause) => {
                pause.draw(canvas, rules, &whereabouts(session, canvas.shell), session.resign_question())
            }
            Self::Phrases(list) => {
                let above = canvas.key_bar(&List::menu_keys(canvas));
                let area = canvas.card(above, &t!(text, "say-something"), 30, Phrase::ALL.len());
                list.draw(
                    canvas,
                    area,
                    numbered(Phrase::ALL.map(|phrase| (text.say(phrase), String::new())).into()),
                );
            }
            Self::Rules => {
                let title =
                    session.company().and_then(|company| company.terms).map_or(rules.into(), about_terms);
                let keys = [KeyLabel::new(Key::Escape, t!(text, "term-key-back"))];
                let area = canvas.page(&text.say(title), RULES_ROWS, &keys);
                canvas.paragraph(
                    area,
                    &text.say(Message::Joined("\n", Message::rule_sentences(&rules).into())),
                    colour::TEXT,
                );
            }
        }
    }

    pub(super) fn hear(&mut self, input: Input, shell: &mut Shell) -> Wish {
        match self {
            Self::Pause(pause) => pause.hear(input, shell),
            Self::Phrases(list) => match list.hear_menu(input, Phrase::ALL.len(), shell) {
                Heard::Chosen(row) => Wish::Send(session::Input::Say(Phrase::ALL[row])),
                Heard::Back => Wish::Resume,
                Heard::Nothing | Heard::Unknown => Wish::Take(Step::Stay),
            },
            Self::Rules if matches!(input, Input::Hover(_)) => Wish::Take(Step::Stay),
            Self::Rules => Wish::Resume,
        }
    }
}

/// How to come back to the game.
fn whereabouts(session: &Session, shell: &Shell) -> String {
    let (kept, place) = match (session.id(), session.company().and_then(|company| company.watching_link)) {
        (GameId::Local(name), _) => (
            message!("term-saved-in"),
            harmless(&shell.folder().path(Shelf::Games, &name).to_string_lossy()).into(),
        ),
        (_, link) => {
            let link = link.map(|link| message!("term-watching-link", link = link.to_string()));
            (message!("term-seat-kept"), link.unwrap_or_default())
        }
    };
    shell.text.say(Message::Joined("\n", vec![session.warning().unwrap_or(kept), place]))
}
