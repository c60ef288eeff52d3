// SPDX-License-Identifier: MIT
//! What opens over a game, which goes on beneath it.

use seabattle_protocol::{Phrase, harmless};
use seabattle_session::{self as session, Action, GameId, Scene, Session, Shelf};
use seabattle_text::{Message, message, t};

use super::cell_entry::CellEntry;
use super::lobby::about_terms;
use super::pause::{Pause, Wish};
use super::{controls, lineup};
use crate::input::Input;
use crate::look::{Canvas, KeyLabel, colour, split_top, wrapped};
use crate::outline::outline;
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::{Heard, List, numbered};

/// Enough for most rules and a head start, a sentence to a line.
const RULES_ROWS: usize = 9;
/// To a question: the deed, and Cancel.
const ANSWERS: usize = 2;

pub(super) enum Overlay {
    Pause(Pause),
    Phrases(List),
    Rules,
    Lineup(List),
    HintQuestion(List),
    Cells(CellEntry),
    /// Whether to take one of a tournament's steps.
    StepQuestion(Box<session::Step>, List),
}

impl Overlay {
    /// It opens on Cancel, so that the Space or Enter that was meant for a shot takes no hint.
    pub(super) const fn hint_question() -> Self {
        Self::HintQuestion(List { selected: 1 })
    }

    /// It opens on Cancel too.
    pub(super) fn step_question(step: session::Step) -> Self {
        Self::StepQuestion(step.into(), List { selected: 1 })
    }

    /// Whether it still has a place, now that the game has moved on from the scene `before`.
    pub(super) fn outlasts(&self, before: Scene, session: &Session) -> bool {
        match (self, session.scene()) {
            (_, Scene::Failed) => false,
            // It offers to resign.
            (Self::Pause(_), Scene::End | Scene::Sending | Scene::HandOff(_)) => false,
            (Self::StepQuestion(step, _), scene) => {
                scene == Scene::Hall && session.hall().is_some_and(|hall| hall.steps.contains(step))
            }
            (_, Scene::Hall) => false,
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
                let question = session.hint_question().unwrap_or_default();
                draw_question(
                    canvas,
                    *list,
                    [message!("term-hint-title"), question, message!("term-take-hint")],
                );
            }
            Self::StepQuestion(step, list) => {
                let question = step.question.clone().unwrap_or_default();
                draw_question(canvas, *list, [message!("tournament"), question, step.label.clone()]);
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
                let keys = [KeyLabel::back(text)];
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
            Self::HintQuestion(list) => hear_question(list, input, session::Input::Act(Action::Hint), shell),
            Self::StepQuestion(step, list) => {
                hear_question(list, input, session::Input::Direct(step.directive.clone()), shell)
            }
            Self::Cells(entry) => session.play().map_or(Wish::Resume, |play| entry.hear(input, play, shell)),
            Self::Rules if matches!(input, Input::Hover(_)) => Wish::Take(Step::Stay),
            Self::Rules => Wish::Resume,
        }
    }
}

fn draw_question(canvas: &mut Canvas, list: List, [title, question, deed]: [Message; 3]) {
    let text = canvas.text();
    let area = canvas.page(&text.say(title), ANSWERS + 3, &List::menu_keys(canvas));
    let below = split_top(canvas.paragraph(area, &text.say(question), colour::TEXT), 1).1;
    list.draw(
        canvas,
        below,
        numbered([deed, message!("cancel")].map(|it| (text.say(it), String::new())).into()),
    );
}

fn hear_question(list: &mut List, input: Input, deed: session::Input, shell: &mut Shell) -> Wish {
    match list.hear_menu(input, ANSWERS, shell) {
        Heard::Chosen(0) => Wish::Send(vec![deed]),
        Heard::Chosen(_) | Heard::Back => Wish::Resume,
        Heard::Nothing | Heard::Unknown => Wish::Take(Step::Stay),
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
