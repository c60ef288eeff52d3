// SPDX-License-Identifier: MIT
//! What opens over a game, which goes on beneath it.

use seabattle_protocol::{Phrase, harmless};
use seabattle_session::{self as session, Action, GameId, Scene, Session, Shelf};
use seabattle_text::{Message, message, t};

use super::cell_entry::CellEntry;
use super::lobby::about_terms;
use super::pause::{Pause, Wish};
use super::{controls, lineup};
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour, split_top, wrapped};
use crate::outline::outline;
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::{Heard, List, numbered};

/// Enough for most rules and a head start, a sentence to a line.
const RULES_ROWS: usize = 9;
const HINT_ANSWERS: [&str; 2] = ["term-take-hint", "cancel"];

pub(super) enum Overlay {
    Pause(Pause),
    Phrases(List),
    Rules,
    Lineup(List),
    HintQuestion(List),
    Cells(CellEntry),
}

impl Overlay {
    /// It opens on Cancel, so that the Space or Enter that was meant for a shot takes no hint.
    pub(super) const fn hint_question() -> Self {
        Self::HintQuestion(List { selected: 1 })
    }

    /// Whether it still has a place, now that the game has moved on from the scene `before`.
    pub(super) fn outlasts(&self, before: Scene, session: &Session) -> bool {
        match (self, session.scene()) {
            (_, Scene::Failed) => false,
            // It offers to resign.
            (Self::Pause(_), Scene::End | Scene::Sending | Scene::HandOff(_)) => false,
            (Self::Lineup(_), _) => session.lineup().is_some(),
            (Self::HintQuestion(_), scene) => scene == before && session.hint_question().is_some(),
            (Self::Cells(_), scene) => scene == before && controls::takes_cells(session),
            _ => true,
        }
    }

    /// The others are small enough to leave the seas on show.
    pub(super) const fn is_page(&self) -> bool {
        !matches!(self, Self::Phrases(_) | Self::Cells(_))
    }

    pub(super) const fn is_question(&self) -> bool {
        matches!(self, Self::Pause(pause) if pause.is_confirming)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let (text, Some(rules)) = (canvas.text(), session.rules()) else { return };
        match self {
            Self::Pause(pause) => {
                let terms = [outline(&rules)].into_iter().chain(session.head_start());
                let (terms, whereabouts) =
                    (Message::Joined("\n", terms.collect()), whereabouts(session, canvas.shell));
                pause.draw(canvas, rules, terms, &whereabouts, session.resign_question());
            }
            Self::Lineup(list) => lineup::draw(canvas, *list, session),
            Self::HintQuestion(list) => {
                let question = text.say(session.hint_question().unwrap_or_default());
                let area = canvas.page(
                    &t!(text, "term-hint-title"),
                    HINT_ANSWERS.len() + 3,
                    &List::menu_keys(canvas),
                );
                let below = split_top(canvas.paragraph(area, &question, colour::TEXT), 1).1;
                list.draw(
                    canvas,
                    below,
                    numbered(HINT_ANSWERS.map(|key| (text.get(key), String::new())).into()),
                );
            }
            Self::Cells(entry) => entry.draw(canvas),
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
                let sentences = Message::rule_sentences(&rules).into_iter().chain(session.head_start());
                let words = text.say(Message::Joined("\n", sentences.collect()));
                let rows = wrapped(&words, canvas.page_width(), colour::TEXT).len().max(RULES_ROWS);
                let area = canvas.page(&text.say(title), rows, &keys);
                canvas.paragraph(area, &words, colour::TEXT);
            }
        }
    }

    pub(super) fn hear(&mut self, input: Input, session: &Session, shell: &mut Shell) -> Wish {
        match self {
            Self::Pause(pause) => pause.hear(input, shell),
            Self::Phrases(list) => match list.hear_menu(input, Phrase::ALL.len(), shell) {
                Heard::Chosen(row) => Wish::Send(vec![session::Input::Say(Phrase::ALL[row])]),
                Heard::Back => Wish::Resume,
                Heard::Nothing | Heard::Unknown => Wish::Take(Step::Stay),
            },
            Self::Lineup(list) => lineup::hear(list, input, session, shell),
            Self::HintQuestion(list) => match list.hear_menu(input, HINT_ANSWERS.len(), shell) {
                Heard::Chosen(0) => Wish::Send(vec![session::Input::Act(Action::Hint)]),
                Heard::Chosen(_) | Heard::Back => Wish::Resume,
                Heard::Nothing | Heard::Unknown => Wish::Take(Step::Stay),
            },
            Self::Cells(entry) => session.play().map_or(Wish::Resume, |play| entry.hear(input, play, shell)),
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
