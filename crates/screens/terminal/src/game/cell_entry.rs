// SPDX-License-Identifier: MIT
//! A line in which cells are typed, such as `B4`, instead of being steered to.

use seabattle_play::{AimInput, PlaceInput, Play};
use seabattle_rules::{Cell, NotationError};
use seabattle_session as session;
use seabattle_text::{Message, Text, t};

use super::pause::Wish;
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, split_bottom};
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::Field;

/// Room for the largest salvo.
const MAX_CHARS: usize = 100;

pub(super) struct CellEntry(Field);

impl CellEntry {
    pub(super) fn new() -> Self {
        Self(Field::new(String::new(), MAX_CHARS))
    }

    pub(super) fn takes(&self, typed: char) -> bool {
        self.0.takes(typed)
    }

    /// It takes the place of the keys, and leaves the seas on show.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let bar = canvas
            .cover_key_bar(&[KeyLabel::new(Key::Enter, t!(text, "term-key-as-space")), KeyLabel::back(text)]);
        let example = Cell::new(1, 1).unwrap_or_default();
        self.0.draw(canvas, split_bottom(bar, 1).1, &t!(text, "term-type-cell", cell = example));
    }

    pub(super) fn hear(&mut self, input: Input, play: &Play, shell: &mut Shell) -> Wish {
        match input {
            Input::Key(Key::Escape) => return Wish::Resume,
            Input::Key(Key::Enter) if self.0.typed().is_empty() => return Wish::Resume,
            Input::Key(Key::Enter) => match read(self.0.typed(), play, &shell.text) {
                Ok(cells) => {
                    return Wish::Send(cells.into_iter().flat_map(|cell| press(cell, play)).collect());
                }
                Err(cause) => shell.notify(cause),
            },
            _ => _ = self.0.hear(input, shell),
        }
        Wish::Take(Step::Stay)
    }
}

/// Only a salvo and a drawn boat have a use for several cells.
fn read(typed: &str, play: &Play, text: &Text) -> Result<Vec<Cell>, Message> {
    let rules = play.shown().rules();
    let takes_several = if play.placing().is_some() { rules.is_drawn() } else { rules.turn().is_volley() };
    let size = text.renamed_size(rules.size());
    let refusal = |error| Message::notation_error(error, size);
    match text.lang().alphabet().read_cells(typed, size).map_err(refusal)? {
        cells if cells.len() > 1 && !takes_several => Err(refusal(NotationError::NotOneCell)),
        cells => Ok(cells.into_iter().map(|cell| text.renamed(cell)).collect()),
    }
}

/// Moves to a cell, and does what Space would do there. Out of turn it only aims.
fn press(cell: Cell, play: &Play) -> Vec<session::Input> {
    if play.placing().is_some() {
        return [PlaceInput::Point(cell), PlaceInput::Put].map(session::Input::Place).into();
    }
    let fire = play.gunner().map(|_| AimInput::Press);
    [AimInput::Point(cell)].into_iter().chain(fire).map(session::Input::Aim).collect()
}
