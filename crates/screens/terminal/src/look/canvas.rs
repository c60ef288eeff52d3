// SPDX-License-Identifier: MIT
//! One picture being drawn. Whatever falls outside the window is cut off, so no size can do harm.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use seabattle_protocol::harmless;
use seabattle_text::{Text, t};

use super::keys::{KeyBar, KeyLabel};
use super::{ascii, colour};
use crate::input::Target;
use crate::shell::Shell;

pub(crate) struct Canvas<'a> {
    pub(crate) shell: &'a Shell,
    buffer: &'a mut Buffer,
    drawn: Drawn,
    pub(super) bar: KeyBar,
}

/// What a picture tells the event loop.
#[derive(Default)]
pub(crate) struct Drawn {
    /// What the mouse can reach; later entries lie on top.
    pub(crate) targets: Vec<(Rect, Target)>,
    pub(crate) cursor: Option<Position>,
    /// The picture only asks for a larger window, so a key would act unseen.
    pub(crate) is_blind: bool,
    /// The mouse is left to the terminal, so that text can be copied.
    pub(crate) frees_mouse: bool,
    /// Lines that did not fit, or were written over other words.
    #[cfg(test)]
    pub(crate) misfits: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub(crate) const SMALLEST: Size = Size::new(32, 14);

    pub(crate) fn new(buffer: &'a mut Buffer, shell: &'a Shell) -> Self {
        let mut canvas = Self { shell, buffer, drawn: Drawn::default(), bar: KeyBar::default() };
        canvas.fill(canvas.area(), colour::NIGHT);
        canvas
    }

    pub(crate) fn finish(self) -> Drawn {
        for cell in &mut self.buffer.content {
            // A wide symbol blanks the cell after it, which shows once a narrow one stands in.
            if cell.bg == Color::Reset {
                cell.set_fg(colour::TEXT).set_bg(colour::NIGHT);
            }
            self.shell.around.depth.adapt(cell);
            if self.shell.is_ascii() {
                ascii::flatten(cell);
            }
        }
        self.drawn
    }

    pub(crate) const fn area(&self) -> Rect {
        self.buffer.area
    }

    pub(crate) const fn text(&self) -> &'a Text {
        &self.shell.text
    }

    /// Whether the window is at least this large. If not, the picture says so instead.
    pub(crate) fn has_room_for(&mut self, least: Size) -> bool {
        let fits = self.area().width >= least.width && self.area().height >= least.height;
        if !fits {
            self.ask_for_room();
        }
        fits
    }

    pub(crate) fn ask_for_room(&mut self) {
        self.fill(self.area(), colour::NIGHT);
        self.paragraph(self.area(), &t!(self.text(), "term-too-small"), colour::GOLD);
        self.drawn = Drawn { is_blind: true, ..Drawn::default() };
    }

    /// Blanks the picture, and gives the keys that it had.
    pub(crate) fn start_over(&mut self) -> Vec<KeyLabel> {
        self.fill(self.area(), colour::NIGHT);
        self.drawn = Drawn::default();
        std::mem::take(&mut self.bar).keys
    }

    /// Puts whatever has been drawn out of the mouse's reach.
    pub(super) fn drop_targets(&mut self) {
        self.drawn.targets.clear();
    }

    /// Blanks an area.
    pub(crate) fn fill(&mut self, area: Rect, background: Color) {
        for position in area.intersection(self.area()).positions() {
            self.buffer[position] = Cell::EMPTY;
            self.buffer[position].set_fg(colour::TEXT).set_bg(background);
        }
    }

    /// Changes the look of an area, and keeps its symbols.
    pub(crate) fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes symbols of the game's own, from a position on.
    pub(crate) fn put(&mut self, x: u16, y: u16, symbols: &str, style: impl Into<Style>) {
        if self.area().contains(Position::new(x, y)) {
            self.buffer.set_string(x, y, symbols, style);
        }
    }

    pub(crate) fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// Writes on the first row of an area. The text may come from a player or a file.
    pub(crate) fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let (mut line, mut room) = (line.into(), area.width);
        #[cfg(test)]
        self.drawn.misfits.extend(super::misfit::of(&line, area, self.buffer));
        for span in &mut line.spans {
            span.content = clipped(&span.content, room).into();
            room = room.saturating_sub(span.width() as u16);
        }
        // A line's own style would spread over the whole row.
        let style = std::mem::take(&mut line.style);
        line.spans.iter_mut().for_each(|span| span.style = style.patch(span.style));
        self.widget(split_top(area, 1).0, line);
    }

    /// Writes lines down an area, and returns what is left of it.
    pub(crate) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) -> Rect {
        lines.into_iter().fold(area, |area, line| {
            self.line(area, line);
            split_top(area, 1).1
        })
    }

    pub(crate) fn paragraph(&mut self, area: Rect, text: &str, colour: Color) -> Rect {
        self.lines(area, wrapped(text, area.width, colour))
    }

    pub(crate) fn target(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }

    pub(crate) const fn let_text_be_selected(&mut self) {
        self.drawn.frees_mouse = true;
    }

    pub(crate) fn show_cursor(&mut self, at: Position) {
        self.drawn.cursor = Some(at).filter(|&at| self.area().contains(at));
    }
}

pub(crate) fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// The text made harmless, and cut short with an ellipsis if it is wider than `width`.
pub(crate) fn clipped(text: &str, width: u16) -> String {
    let mut text = harmless(text);
    if width_of(&text) > width {
        while width_of(&text) >= width && text.pop().is_some() {}
        text.extend((width > 0).then_some('…'));
    }
    text
}

pub(crate) fn wrapped(text: &str, width: u16, colour: Color) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Line::from(line.into_owned()).fg(colour)).collect()
}

/// The first `rows` rows of an area, or as many as it has, and the rest.
pub(crate) fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let height = rows.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// What lies above the last `rows` rows of an area, and those rows.
pub(crate) fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}
