// SPDX-License-Identifier: MIT
//! The menu that Esc opens during a game.

use seabattle_rules::Rules;
use seabattle_session::{self as session, Action, Arrangement};
use seabattle_text::Message;

use crate::input::Input;
use crate::look::Canvas;
use crate::menus::Preferences;
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::{Heard, List, numbered};

const ROWS: [&str; 5] = ["term-resume", "settings", "resign", "term-main-menu", "term-quit"];
const RESIGN: usize = 2;

#[derive(Default)]
pub(super) struct Pause {
    list: List,
    pub(super) is_confirming: bool,
}

pub(super) enum Wish {
    Resume,
    /// Closes the overlay, and tells the session.
    Send(Vec<session::Input>),
    /// Tells the session, and stays open.
    Arrange(Arrangement),
    Take(Step),
}

impl Pause {
    /// `whereabouts` says how to come back to the game.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        rules: Rules,
        terms: Message,
        whereabouts: &str,
        question: Message,
    ) {
        let text = canvas.text();
        let (title, labels, notes) = match self.is_confirming {
            true => (text.say(question), &["resign", "cancel"][..], String::new()),
            false => (text.say(rules), &ROWS[..], format!("{}\n\n{whereabouts}", text.say(terms))),
        };
        let area = canvas.page(
            &title,
            labels.len() + if self.is_confirming { 0 } else { 10 },
            &List::menu_keys(canvas),
        );
        let rows = numbered(labels.iter().map(|key| (text.get(key), String::new())).collect());
        self.list.draw_with_notes(canvas, area, None, rows, &notes);
    }

    pub(super) fn hear(&mut self, input: Input, shell: &mut Shell) -> Wish {
        let rows = if self.is_confirming { 2 } else { ROWS.len() };
        match (self.is_confirming, self.list.hear_menu(input, rows, shell)) {
            (true, Heard::Chosen(0)) => return Wish::Send(vec![session::Input::Act(Action::Resign)]),
            (true, Heard::Chosen(_) | Heard::Back) => {
                *self = Self { list: List { selected: RESIGN }, is_confirming: false }
            }
            (false, Heard::Chosen(0) | Heard::Back) => return Wish::Resume,
            (false, Heard::Chosen(1)) => return Wish::Take(Step::open(Preferences::default())),
            (false, Heard::Chosen(RESIGN)) => {
                *self = Self { list: List { selected: 1 }, is_confirming: true }
            }
            (false, Heard::Chosen(3)) => return Wish::Take(Step::MainMenu),
            (false, Heard::Chosen(_)) => return Wish::Take(Step::Quit),
            (_, Heard::Nothing | Heard::Unknown) => {}
        }
        Wish::Take(Step::Stay)
    }
}
