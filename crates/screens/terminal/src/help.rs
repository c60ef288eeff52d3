// SPDX-License-Identifier: MIT
//! The help for a screen. Its keys are those that the screen has just drawn, so it cannot fall behind them.

use ratatui::layout::{Constraint, Layout};
use seabattle_text::t;

use crate::input::{Key, LEAVE};
use crate::look::{Canvas, KeyLabel, colour, split_top, wrapped};
use crate::screen::Screen;

/// Room for the longest key and its action.
const COLUMN_WIDTH: u16 = 36;

/// Draws over `screen`, which has been drawn on this canvas.
pub(crate) fn draw(canvas: &mut Canvas, screen: &dyn Screen) {
    let (text, mut keys) = (canvas.text(), canvas.start_over());
    if !screen.takes('q') {
        let has_vi_keys = canvas.shell.settings.vi_keys;
        keys.extend(has_vi_keys.then(|| KeyLabel::group("HJKL", t!(text, "term-key-vi"))));
        keys.push(KeyLabel::new(LEAVE, t!(text, "term-key-leave")));
    }
    keys.push(KeyLabel::group("? F1", t!(text, "term-key-help")));
    keys.push(KeyLabel::new(Key::Ctrl('c'), t!(text, "term-key-quit")));

    let columns = usize::from((canvas.page_width() / COLUMN_WIDTH).max(1));
    let (rows, explanation) = (keys.len().div_ceil(columns), text.say(screen.explanation()));
    let words = wrapped(&explanation, canvas.page_width(), colour::TEXT);
    let word_rows = if explanation.is_empty() { 0 } else { words.len() + 1 };
    let back = [KeyLabel::back(text)];
    let (table, below) = split_top(canvas.page(&t!(text, "term-help"), rows + word_rows, &back), rows as u16);
    let areas = Layout::horizontal(vec![Constraint::Fill(1); columns]).split(table);
    for (&area, keys) in areas.iter().zip(keys.chunks(rows)) {
        canvas.lines(area, KeyLabel::table(keys, text));
    }
    canvas.lines(split_top(below, 1).1, words);
}
