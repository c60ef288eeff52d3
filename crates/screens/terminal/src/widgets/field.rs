// SPDX-License-Identifier: MIT
//! A line of text being typed.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use seabattle_play::Arrow;
use seabattle_protocol::harmless;
use seabattle_text::t;
use tui_input::InputRequest;

use crate::input::{HELP, Input, Key};
use crate::look::{Canvas, colour, split_top, width_of};
use crate::shell::Shell;

pub(crate) struct Field {
    line: tui_input::Input,
    limit: usize,
}

impl Field {
    pub(crate) fn new(text: String, limit: usize) -> Self {
        Self { line: tui_input::Input::new(text), limit }
    }

    pub(crate) fn typed(&self) -> &str {
        self.line.value().trim()
    }

    /// Every character but a question mark at the very start, which asks for help.
    pub(crate) fn takes(&self, typed: char) -> bool {
        Key::Char(typed) != HELP || !self.line.value().is_empty()
    }

    /// Returns whether the input was an edit.
    pub(crate) fn hear(&mut self, input: Input, shell: &mut Shell) -> bool {
        let request = match input {
            // A message is pasted whole, with its line breaks.
            Input::Pasted('\n' | '\r') => InputRequest::InsertChar(' '),
            Input::Key(Key::Char(c)) | Input::Pasted(c) => InputRequest::InsertChar(c),
            Input::Key(Key::Backspace) => InputRequest::DeletePrevChar,
            Input::Key(Key::Delete) => InputRequest::DeleteNextChar,
            Input::Key(Key::Arrow(Arrow::Left)) => InputRequest::GoToPrevChar,
            Input::Key(Key::Arrow(Arrow::Right)) => InputRequest::GoToNextChar,
            Input::Key(Key::Home | Key::Ctrl('a')) => InputRequest::GoToStart,
            Input::Key(Key::End | Key::Ctrl('e')) => InputRequest::GoToEnd,
            Input::Key(Key::Ctrl('w')) => InputRequest::DeletePrevWord,
            Input::Key(Key::Ctrl('u')) => InputRequest::DeleteLine,
            _ => return false,
        };
        if matches!(request, InputRequest::InsertChar(_)) && self.line.value().chars().count() >= self.limit {
            shell.notice = Some(t!(shell.text, "term-too-long", most = self.limit));
        } else {
            self.line.handle(request);
        }
        true
    }

    /// Draws the field with its cursor, and `placeholder` in it while it is empty.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, placeholder: &str) {
        let (row, _) = split_top(area, 1);
        canvas.fill(row, colour::PANEL);
        canvas.line(row, "›".fg(colour::GOLD));
        let inside = Rect { x: row.x + 2, width: row.width.saturating_sub(2), ..row };
        let shown: Vec<char> = harmless(self.line.value()).chars().collect();
        let before_cursor = |from: usize| width_of(&String::from_iter(&shown[from..self.line.cursor()]));
        let from = (0..self.line.cursor())
            .find(|&from| before_cursor(from) < inside.width)
            .unwrap_or(self.line.cursor());
        match shown.is_empty() {
            true => canvas.line(inside, placeholder.fg(colour::MUTED)),
            false => canvas.line(inside, String::from_iter(&shown[from..]).bold()),
        }
        canvas.show_cursor(Position::new(inside.x + before_cursor(from), inside.y));
    }
}
