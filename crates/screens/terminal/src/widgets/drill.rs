// SPDX-License-Identifier: MIT
//! A position to try again: its sea with a cursor, the ships that are afloat, and the coach's words.

use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_rules::Cell;
use seabattle_session::{Drill, Picture};
use seabattle_text::{message, t};

use super::{Board, FleetPanel, Pitch, reason_legend};
use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, wrapped};
use crate::shell::Shell;

const GAP: u16 = 3;
const SIDE_COLUMNS: u16 = 42;
const LEAST_SIDE_COLUMNS: u16 = 26;
/// For the words and the legend. They are kept, so that the fleet stands still as the words change.
const WORD_ROWS: u16 = 6;
const FLEET_ROWS: u16 = 5;
const TITLE_ROWS: u16 = 2;

#[derive(Clone, Copy, Default)]
pub(crate) struct DrillBoard {
    pub(crate) cursor: Cell,
}

impl DrillBoard {
    /// `ways_out` are the keys that follow its own.
    pub(crate) fn draw(self, canvas: &mut Canvas, drill: &Drill, title: Line, ways_out: &[KeyLabel]) {
        let (text, picture) = (canvas.text(), drill.picture());
        let keys = [
            KeyLabel::group("←↑↓→", t!(text, "term-key-aim")),
            KeyLabel::new(SPACE, t!(text, "term-key-fire")),
        ];
        let whole = canvas.key_bar(&[&keys, ways_out].concat());
        let Some((heading, board, side)) = lay_out(whole, &picture) else { return canvas.ask_for_room() };
        canvas.line(heading, title.centered());

        board.draw(canvas, Some(self.cursor));
        board.draw_picture(canvas, &picture);
        board.draw_reason(canvas, &picture);
        picture.aimed.iter().for_each(|&tried| board.pointer(canvas, tried, "►", colour::FLAME));
        board.cursor(canvas, self.cursor, colour::GOLD);
        // A tag takes the place of the cursor's closing bracket, and the narrowest cells have none.
        if board.pitch != Pitch::NARROW {
            board.draw_tags(canvas, &picture);
        }
        board.listen(canvas);

        let ink = if drill.is_solved() { colour::GREEN } else { colour::TEXT };
        let mut words: Vec<Line> =
            wrapped(&text.say(drill.caption()), side.width, ink).into_iter().map(Stylize::bold).collect();
        words.extend(wrapped(&text.say(reason_legend(&picture)), side.width, colour::MUTED));
        let kept = WORD_ROWS.min(side.height.saturating_sub(FLEET_ROWS));
        let (top, rest) = split_top(side, kept.max(words.len() as u16));
        canvas.lines(top, words);
        if !picture.rules.is_drawn() {
            FleetPanel::of(&picture).draw(canvas, rest);
        }
        canvas.notice(whole);
    }

    /// Moves the cursor, or gives the cell to try.
    pub(crate) fn hear(&mut self, input: Input, drill: &Drill, shell: &mut Shell) -> Option<Cell> {
        let picture = drill.picture();
        self.cursor = match input {
            Input::Key(Key::Arrow(arrow)) => arrow.from(self.cursor, picture.rules.size())?,
            Input::Hover(Target::Cell(cell)) | Input::Click(Some(Target::Cell(cell))) => cell,
            _ => self.cursor,
        };
        if !matches!(input, Input::Key(SPACE | Key::Enter) | Input::Click(Some(Target::Cell(_)))) {
            return None;
        }
        if !picture.unknown().contains(self.cursor) {
            shell.notify(message!("term-drill-known", cell = self.cursor));
            return None;
        }
        Some(self.cursor)
    }
}

/// The title, the sea with the largest cells that fit, and the room for words: beside it, or below in a narrow window.
fn lay_out(whole: Rect, picture: &Picture) -> Option<(Rect, Board, Rect)> {
    // The last row is a notice's.
    let (size, (area, _)) = (picture.rules.size(), split_bottom(whole, 1));
    Pitch::LARGEST_FIRST.into_iter().find_map(|pitch| {
        let sea = pitch.room(size);
        let beside = area.width.checked_sub(sea.width)?.saturating_sub(GAP).min(SIDE_COLUMNS);
        let is_beside = beside >= LEAST_SIDE_COLUMNS;
        let (least, wanted) = match is_beside {
            true => (sea.height, sea.height.max(WORD_ROWS + FLEET_ROWS)),
            false => (sea.height + WORD_ROWS, sea.height + WORD_ROWS + FLEET_ROWS),
        };
        if TITLE_ROWS + least > area.height || (pitch.gutter() > 0 && !is_beside) {
            return None;
        }
        let (title, body) =
            split_top(area.centered_vertically(Constraint::Length(TITLE_ROWS + wanted)), TITLE_ROWS);
        let x = area.x + (area.width - sea.width - if is_beside { GAP + beside } else { 0 }) / 2;
        let side = match is_beside {
            true => Rect { x: x + sea.width + GAP, width: beside, ..body },
            false => split_top(body, sea.height).1,
        };
        Some((title, Board { corner: Position::new(x, body.y), pitch, size }, side))
    })
}
