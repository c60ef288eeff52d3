// SPDX-License-Identifier: MIT
//! A list with one row selected, and rows set in columns.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use seabattle_play::Arrow;
use seabattle_text::t;

use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, clipped, colour, split_bottom, split_top, width_of, wrapped};
use crate::shell::Shell;

/// In a low window, this many rows come before any notes.
const ROWS_BEFORE_NOTES: usize = 8;
/// The rows that have a digit for a key.
const NUMBERED_ROWS: usize = 9;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct List {
    pub(crate) selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    Chosen(usize),
    Back,
    /// A move of the selection or the mouse.
    Nothing,
    /// A key that means nothing to a list.
    Unknown,
}

impl List {
    /// The columns kept for the pointer, before each row.
    pub(crate) const INDENT: u16 = 2;

    pub(crate) fn hear(&mut self, input: Input, rows: usize) -> Heard {
        let last = rows.saturating_sub(1);
        self.selected = match input {
            Input::Key(Key::Escape) => return Heard::Back,
            Input::Key(Key::Enter) if rows > 0 => return Heard::Chosen(self.selected),
            Input::Key(Key::Arrow(Arrow::Up)) => self.selected.checked_sub(1).unwrap_or(last),
            Input::Key(Key::Arrow(Arrow::Down)) => (self.selected + 1) % rows.max(1),
            Input::Key(Key::Home) => 0,
            Input::Key(Key::End) => last,
            Input::Key(_) | Input::Pasted(_) => return Heard::Unknown,
            Input::Hover(Target::Item(row)) => row.min(last),
            Input::Click(Some(Target::Item(row))) if row < rows => {
                self.selected = row;
                return Heard::Chosen(row);
            }
            Input::Hover(_) | Input::Click(_) | Input::RightClick => self.selected,
        };
        Heard::Nothing
    }

    /// Hears a menu of [`numbered`] rows. Any key but its own is turned down with a hint.
    pub(crate) fn hear_menu(&mut self, input: Input, rows: usize, shell: &mut Shell) -> Heard {
        let input = match input {
            Input::Key(SPACE) => Input::Key(Key::Enter),
            Input::Key(Key::Char(digit @ '1'..='9')) if usize::from(digit as u8 - b'1') < rows => {
                Input::Click(Some(Target::Item((digit as u8 - b'1').into())))
            }
            other => other,
        };
        let heard = self.hear(input, rows);
        if heard == Heard::Unknown {
            shell.notice = Some(t!(shell.text, "term-menu-hint", last = rows.min(NUMBERED_ROWS)));
        }
        heard
    }

    /// Hears rows of [`dials`](super::dials). The second value is whether a chosen one is to turn forward.
    pub(crate) fn hear_dials(&mut self, input: Input, rows: usize, shell: &mut Shell) -> (Heard, bool) {
        match input {
            Input::Key(Key::Arrow(arrow @ (Arrow::Left | Arrow::Right))) => {
                (Heard::Chosen(self.selected), arrow == Arrow::Right)
            }
            _ => (self.hear_menu(input, rows, shell), true),
        }
    }

    /// The same, in a list that may have grown shorter.
    pub(crate) fn within(self, rows: usize) -> Self {
        Self { selected: self.selected.min(rows.saturating_sub(1)) }
    }

    pub(crate) fn dial_keys(canvas: &Canvas, enter: String) -> [KeyLabel; 4] {
        let text = canvas.text();
        [
            KeyLabel::group("↑↓", t!(text, "term-key-move")),
            KeyLabel::group("←→", t!(text, "term-key-change")),
            KeyLabel::new(Key::Enter, enter),
            KeyLabel::back(text),
        ]
    }

    pub(crate) fn menu_keys(canvas: &Canvas) -> [KeyLabel; 4] {
        let text = canvas.text();
        [
            KeyLabel::group("↑↓", t!(text, "term-key-move")),
            KeyLabel::new(Key::Enter, t!(text, "term-key-choose")),
            KeyLabel::group("1-9", t!(text, "term-key-by-number")).only_in_help(),
            KeyLabel::back(text),
        ]
    }

    /// Draws the page of rows that holds the selected one.
    pub(crate) fn draw(self, canvas: &mut Canvas, area: Rect, rows: Vec<Line>) {
        let (count, page) = (rows.len(), usize::from(area.height.max(1)));
        let first = self.selected / page * page;
        for ((index, line), row) in rows.into_iter().enumerate().skip(first).zip(area.rows()) {
            self.draw_row(canvas, row, index, line);
        }
        for (symbol, y, is_more) in
            [("▲", area.y, first > 0), ("▼", area.bottom().saturating_sub(1), first + page < count)]
        {
            if is_more {
                canvas.put(area.right(), y, symbol, colour::MUTED);
            }
        }
    }

    /// Draws the rows down one column and then the next, with a `gap` between.
    pub(crate) fn draw_in_two_columns(self, canvas: &mut Canvas, area: Rect, gap: u16, rows: Vec<Line>) {
        let width = area.width.saturating_sub(gap) / 2;
        let [left, right] = [area.x, area.right() - width].map(|x| Rect { x, width, ..area });
        for ((index, line), row) in rows.into_iter().enumerate().zip(left.rows().chain(right.rows())) {
            self.draw_row(canvas, row, index, line);
        }
    }

    fn draw_row(self, canvas: &mut Canvas, row: Rect, index: usize, line: Line) {
        canvas.line(Self::indented(row), line);
        canvas.target(row, Target::Item(index));
        if index == self.selected {
            canvas.put(row.x, row.y, "►", Style::new());
            canvas.tint(row, Style::new().fg(colour::NIGHT).bg(colour::GOLD));
        }
    }

    /// Draws the rows, with a heading above and notes below as far as there is room.
    pub(crate) fn draw_with_notes(
        self,
        canvas: &mut Canvas,
        area: Rect,
        heading: Option<Line>,
        rows: Vec<Line>,
        notes: &str,
    ) {
        let (top, area) = split_top(area, heading.is_some().into());
        canvas.lines(Self::indented(top), heading);
        let notes = if notes.is_empty() { Vec::new() } else { wrapped(notes, area.width, colour::MUTED) };
        let spare = area.height.saturating_sub(rows.len().min(ROWS_BEFORE_NOTES) as u16);
        let (list, below) =
            split_bottom(area, (notes.len() as u16 + u16::from(!notes.is_empty())).min(spare));
        self.draw(canvas, list, rows);
        canvas.lines(split_top(below, 1).1, notes);
    }

    /// Draws the rows with the same room below for any notes, so that a long list keeps its pages as they change.
    pub(crate) fn draw_above_notes(
        self,
        canvas: &mut Canvas,
        area: Rect,
        rows: Vec<Line>,
        notes: &str,
        note_rows: usize,
    ) {
        let spare = area.height.saturating_sub(rows.len().min(ROWS_BEFORE_NOTES) as u16);
        let (list, below) = split_bottom(area, spare.min(note_rows as u16));
        self.draw(canvas, list, rows);
        canvas.paragraph(split_top(below, 1).1, notes, colour::MUTED);
    }

    pub(crate) fn indented(row: Rect) -> Rect {
        Rect { x: row.x + Self::INDENT, width: row.width.saturating_sub(Self::INDENT), ..row }
    }
}

/// Numbers the rows from 1, each a label and a remark.
pub(crate) fn numbered(rows: Vec<(String, String)>) -> Vec<Line<'static>> {
    keyed('1'..='9', rows)
}

/// The same with other keys, which may run out before the rows do.
pub(crate) fn keyed(keys: impl Iterator<Item = char>, rows: Vec<(String, String)>) -> Vec<Line<'static>> {
    let widest = rows
        .iter()
        .filter(|(_, remark)| !remark.is_empty())
        .map(|(label, _)| width_of(label))
        .max()
        .unwrap_or(0);
    let line = |(key, (label, remark)): (char, (String, String))| {
        let gap = if remark.is_empty() { 0 } else { widest - width_of(&label) + 2 };
        let remark = format!("{}{remark}", " ".repeat(gap.into()));
        let key = format!("{}  ", key.to_ascii_uppercase());
        Line::from(vec![key.fg(colour::GOLD), label.bold(), remark.fg(colour::MUTED)])
    };
    keys.chain(std::iter::repeat(' ')).zip(rows).map(line).collect()
}

/// Sets rows in columns that together fill `width`, cutting the widest text if need be. The first
/// `text_columns` are set to the left, and the figures after them to the right.
pub(crate) fn columns(rows: Vec<Vec<String>>, width: u16, text_columns: usize) -> Vec<Line<'static>> {
    const GAP: u16 = 2;
    let count = rows.first().map_or(0, Vec::len);
    let widest = |column: usize| {
        rows.iter()
            .map(|row: &Vec<String>| width_of(&clipped(row[column].as_str(), width)))
            .max()
            .unwrap_or(0)
    };
    let mut widths: Vec<u16> = (0..count).map(widest).collect();
    let room = width.saturating_sub(GAP * count as u16 - 1);
    for _ in room..widths.iter().sum() {
        widths
            .iter_mut()
            .take(text_columns)
            .max()
            .into_iter()
            .for_each(|widest| *widest = widest.saturating_sub(1));
    }
    let spare = room.saturating_sub(widths.iter().sum()) / count as u16;
    let span = |(column, cell): (usize, &String)| {
        let cell = clipped(cell, widths[column]);
        let padding = " ".repeat((widths[column] + spare - width_of(&cell)).into());
        let gap = " ".repeat(if column + 1 < count { GAP.into() } else { 0 });
        Span::raw(if column < text_columns { cell + &padding + &gap } else { padding + &cell + &gap })
    };
    rows.iter().map(|row| row.iter().enumerate().map(span).collect()).collect()
}
