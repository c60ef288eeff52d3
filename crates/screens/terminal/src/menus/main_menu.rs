// SPDX-License-Identifier: MIT

use ratatui::layout::Constraint;
use seabattle_text::t;

use super::saved_games::SavedGames;
use super::statistics::StatisticsScreen;
use super::{Preferences, new_game, online};
use crate::input::{Input, Key};
use crate::look::art::{self, BANNER_ROWS, SEASCAPE_ROWS};
use crate::look::{Canvas, KeyLabel, split_bottom, split_top};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, numbered};

const ROWS: u16 = 4;
/// Room for a short notice is always kept, so that the menu does not jump when one comes.
const NOTICE_ROWS: u16 = 2;

#[derive(Default)]
pub(crate) struct MainMenu {
    list: List,
}

impl Screen for MainMenu {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let mut keys = vec![
            KeyLabel::group("↑↓", t!(text, "term-key-move")),
            KeyLabel::new(Key::Enter, t!(text, "term-key-choose")),
            KeyLabel::group("1-4", t!(text, "term-key-by-number")),
        ];
        keys.extend(
            canvas.shell.settings.online.then(|| KeyLabel::new(Key::Char('o'), t!(text, "term-key-online"))),
        );
        keys.push(KeyLabel::new(Key::Tab, t!(text, "term-key-statistics")));
        let area = canvas.key_bar(&keys);
        let (above, _) = split_bottom(area, canvas.notice_rows().max(NOTICE_ROWS));
        let plain_rows = BANNER_ROWS + 1 + ROWS;
        let sea_rows = if above.height >= plain_rows + SEASCAPE_ROWS + 2 { SEASCAPE_ROWS + 1 } else { 0 };
        let (banner, rest) =
            split_top(above.centered_vertically(Constraint::Length(plain_rows + sea_rows)), BANNER_ROWS);
        let (sea, menu) = split_top(split_top(rest, 1).1, sea_rows);
        art::banner(canvas, banner, &t!(text, "title"));
        art::seascape(canvas, sea);

        let labels =
            [t!(text, "term-new-game"), t!(text, "continue"), t!(text, "settings"), t!(text, "term-quit")];
        let rows = numbered(labels.map(|label| (label, String::new())).into());
        self.list.draw(canvas, menu.centered_horizontally(Constraint::Length(20)), rows);
        canvas.notice(area);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match input.command() {
            Some(Key::Tab) => return Step::open(StatisticsScreen::new(shell)),
            Some(Key::Char('o')) if shell.settings.online => return online::ask_how(shell),
            _ => {}
        }
        // There is nothing to go back to, so Esc is as wrong here as any other key.
        let input = if input == Input::Key(Key::Escape) { Input::Key(Key::Other) } else { input };
        match self.list.hear_menu(input, ROWS.into(), shell) {
            Heard::Chosen(0) => new_game::ask_name(shell),
            Heard::Chosen(1) => Step::open(SavedGames::new(shell)),
            Heard::Chosen(2) => Step::open(Preferences::default()),
            Heard::Chosen(_) => Step::Quit,
            Heard::Back | Heard::Nothing | Heard::Unknown => Step::Stay,
        }
    }
}
