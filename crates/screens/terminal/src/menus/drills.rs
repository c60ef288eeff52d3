// SPDX-License-Identifier: MIT
//! A player's own worst positions, one after another.

use ratatui::style::Stylize;
use seabattle_play::{Care, Cue};
use seabattle_referee::PlayerId;
use seabattle_session::{Drill, Drills};
use seabattle_text::{Message, message, t};

use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::outline::outline;
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::DrillBoard;

const NEXT: Key = Key::Char('n');

pub(super) struct DrillsScreen {
    drills: Drills,
    board: DrillBoard,
    has_advanced: bool,
}

impl DrillsScreen {
    pub(super) fn new(player: PlayerId, shell: &Shell) -> Self {
        Self {
            drills: Drills::read(shell.storage(), player),
            board: DrillBoard::default(),
            has_advanced: false,
        }
    }
}

impl Screen for DrillsScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let back = KeyLabel::back(text);
        let Some(drill) = self.drills.current() else {
            let area = canvas.page(&t!(text, "drills"), 3, &[back]);
            canvas.paragraph(area, &t!(text, "drills-over"), colour::TEXT);
            return;
        };
        let title = text.say(self.drills.title()).fg(colour::GOLD).bold();
        self.board.draw(canvas, drill, title.into(), &[KeyLabel::new(NEXT, t!(text, "term-key-next")), back]);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match (input.command(), self.drills.current()) {
            (Some(Key::Escape), _) | (Some(Key::Enter), None) => return Step::Back,
            (_, None) => {}
            (Some(NEXT), _) => {
                self.drills.advance();
                // The next sea may be smaller.
                (self.board, self.has_advanced) = (DrillBoard::default(), true);
            }
            (_, Some(drill)) => {
                if let Some(cell) = self.board.hear(input, drill, shell) {
                    self.drills.try_cell(cell, shell.storage()).unwrap_or_else(|cause| shell.notify(cause));
                    if self.drills.current().is_some_and(Drill::is_solved) {
                        shell.sound(Cue::Bell);
                    }
                }
            }
        }
        Step::Stay
    }

    fn explanation(&self) -> Message {
        let rules = self.drills.current().map(|drill| outline(&drill.picture().rules));
        Message::Joined("\n\n", [message!("drills-about")].into_iter().chain(rules).collect())
    }

    fn renewal(&mut self) -> Option<Care> {
        std::mem::take(&mut self.has_advanced).then_some(Care::Bounces)
    }
}
