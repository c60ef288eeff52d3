// SPDX-License-Identifier: MIT
//! The settings screen, with a small sea that shows their effect and what each mark means.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use seabattle_play::Speed;
use seabattle_protocol::Mark;
use seabattle_rules::{Cell, CellSet, Direction};
use seabattle_text::{Lang, t};

use crate::input::Input;
use crate::look::{Canvas, KeyLabel, colour, split_top};
use crate::screen::{Screen, Step};
use crate::settings::Layout;
use crate::shell::Shell;
use crate::widgets::{Board, Heard, List, Paint, Pitch, dials, on_or_off, turned};

#[derive(Clone, Copy)]
enum Row {
    Layout,
    Gridlines,
    Language,
    Speed,
    Bell,
    Symbols,
    Online,
    ColumnLetters,
    ViKeys,
}

const ROWS: &[Row] = &[
    Row::Layout,
    Row::Gridlines,
    Row::Language,
    Row::Speed,
    Row::Bell,
    Row::Symbols,
    Row::Online,
    Row::ColumnLetters,
    Row::ViKeys,
];
const SAMPLE_SIZE: u8 = 5;

impl Row {
    fn describe(self, shell: &Shell) -> (String, String) {
        let (text, settings) = (&shell.text, &shell.settings);
        let switch = |is_on| on_or_off(is_on, text);
        match self {
            Self::Layout if settings.layout == Layout::Stacked => {
                (t!(text, "term-layout"), t!(text, "term-layout-stacked"))
            }
            Self::Layout => (t!(text, "term-layout"), t!(text, "term-layout-side-by-side")),
            Self::Gridlines => (t!(text, "term-gridlines"), switch(settings.gridlines)),
            Self::Language => (t!(text, "language"), text.lang().name().into()),
            Self::Speed => (t!(text, "speed"), text.get(&format!("speed-{}", settings.speed.name()))),
            Self::Online => (t!(text, "allow-online"), switch(settings.online)),
            Self::ColumnLetters => (t!(text, "column-letters"), switch(settings.column_letters)),
            Self::ViKeys => (t!(text, "term-vi-keys"), switch(settings.vi_keys)),
            Self::Bell => (t!(text, "term-bell"), switch(settings.bell)),
            Self::Symbols => {
                (t!(text, "term-symbols"), if shell.is_ascii() { "ASCII" } else { "Unicode" }.into())
            }
        }
    }

    fn turn(self, is_forward: bool, shell: &mut Shell) {
        let (lang, is_ascii) = (shell.text.lang(), shell.is_ascii());
        shell.configure(|settings| match self {
            Self::Layout => settings.layout = settings.layout.other(),
            Self::Gridlines => settings.gridlines ^= true,
            Self::Language => settings.language = Some(turned(Lang::ALL, lang, is_forward)),
            Self::Speed => settings.speed = turned(&Speed::ALL, settings.speed, is_forward),
            Self::ColumnLetters => settings.column_letters ^= true,
            Self::ViKeys => settings.vi_keys ^= true,
            Self::Bell => settings.bell ^= true,
            Self::Symbols => settings.ascii = Some(!is_ascii),
            Self::Online => settings.online ^= true,
        });
    }
}

#[derive(Default)]
pub(crate) struct Preferences {
    list: List,
}

impl Screen for Preferences {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let keys = [
            KeyLabel::group("↑↓", t!(text, "term-key-move")),
            KeyLabel::group("←→", t!(text, "term-key-change")),
            KeyLabel::back(text),
        ];
        let area = canvas.page(&t!(text, "settings"), ROWS.len() + 2 + usize::from(SAMPLE_SIZE), &keys);
        let (list, below) = split_top(area, ROWS.len() as u16 + 1);
        let rows = ROWS.iter().map(|row| row.describe(canvas.shell)).collect();
        self.list.draw(canvas, list, dials(rows, list.width));
        if below.height > SAMPLE_SIZE.into() {
            draw_sample(canvas, below);
        }
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match self.list.hear_dials(input, ROWS.len(), shell) {
            (Heard::Chosen(row), is_forward) => ROWS[row].turn(is_forward, shell),
            (Heard::Back, _) => return Step::Back,
            (Heard::Nothing | Heard::Unknown, _) => {}
        }
        Step::Stay
    }
}

/// One row of sea for each mark, with its name beside it.
fn draw_sample(canvas: &mut Canvas, area: Rect) {
    let board = Board {
        corner: Position::new(area.x + List::INDENT, area.y),
        pitch: Pitch::COMPACT,
        size: SAMPLE_SIZE.into(),
    };
    board.draw(canvas, None);
    for (row, mark) in (0..).zip([Mark::Ship, Mark::Miss, Mark::Hit, Mark::Sunk, Mark::Ring]) {
        let cells: CellSet = (2..SAMPLE_SIZE).filter_map(|column| Cell::new(row, column)).collect();
        match mark {
            Mark::Ship => board.hull(canvas, cells, Direction::Across, Paint::AFLOAT),
            Mark::Sunk => board.hull(canvas, cells, Direction::Across, Paint::WRECKED),
            _ => cells.iter().skip(2).for_each(|cell| board.mark(canvas, cell, mark, false)),
        }
        let (x, y) = (board.area().right() + 1, board.water().y + u16::from(row));
        canvas.line(
            Rect::new(x, y, area.right().saturating_sub(x), 1),
            canvas.text().say(mark).fg(colour::MUTED),
        );
    }
}
