// SPDX-License-Identifier: MIT

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_play::Arrow;
use seabattle_protocol::Seat;
use seabattle_session::Opponent;
use seabattle_text::{Message, message, t};

use super::by_link::LinkMenu;
use super::calendar::Calendar;
use super::players::Players;
use super::puzzles::PuzzleMenu;
use super::saved_games::SavedGames;
use super::statistics::StatisticsScreen;
use super::voyage::VoyageMap;
use super::{Preferences, new_game, online};
use crate::game;
use crate::input::{Input, Key, Target};
use crate::look::art::{self, BANNER_ROWS, SEASCAPE_ROWS};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, wrapped};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, numbered};

const QUICK_START: Key = Key::Char('s');
const PLAYERS: Key = Key::Char('p');
/// The rows of each of the two columns.
const ROWS: u16 = 4;
const ENTRY_COLUMNS: u16 = 21;
const GAP: u16 = 4;
/// A gap, and room for two of the longest names.
const QUICK_START_ROWS: u16 = 3;
/// Room for a short notice is always kept, so that the menu does not jump when one comes.
const NOTICE_ROWS: u16 = 2;

/// A label's key in the catalogues, and where it leads.
type Entry = (&'static str, fn(&mut Shell) -> Step);

/// The one that can be hidden is last, so that no other's number changes.
fn entries(shell: &Shell) -> Vec<Entry> {
    let mut entries: Vec<Entry> = vec![
        ("term-new-game", |shell| new_game::ask_name(shell)),
        ("continue", |shell| Step::open(SavedGames::new(shell))),
        ("settings", |_| Step::open(Preferences::default())),
        ("term-quit", |_| Step::Quit),
        ("daily-sea", |shell| Step::open(Calendar::new(shell))),
        ("voyage", |shell| Step::open(VoyageMap::new(shell))),
        ("puzzles", |shell| Step::open(PuzzleMenu::new(shell))),
    ];
    if shell.settings.online {
        entries.push(("by-link", |_| Step::open(LinkMenu::default())));
    }
    entries
}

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
            KeyLabel::group("1-9", t!(text, "term-key-by-number")).only_in_help(),
            KeyLabel::new(QUICK_START, t!(text, "term-key-quick-start")).only_in_help(),
            KeyLabel::new(PLAYERS, t!(text, "term-key-players")),
        ];
        keys.extend(
            canvas.shell.settings.online.then(|| KeyLabel::new(Key::Char('o'), t!(text, "term-key-online"))),
        );
        keys.push(KeyLabel::new(Key::Tab, t!(text, "term-key-statistics")));
        let area = canvas.key_bar(&keys);
        let (above, _) = split_bottom(area, canvas.notice_rows().max(NOTICE_ROWS));
        let entries = entries(canvas.shell);
        let has_two_columns = area.width >= 2 * ENTRY_COLUMNS + GAP;
        let menu_rows = if has_two_columns { ROWS } else { entries.len() as u16 };
        let plain_rows = BANNER_ROWS + 1 + menu_rows + QUICK_START_ROWS;
        let sea_rows = if above.height >= plain_rows + SEASCAPE_ROWS + 2 { SEASCAPE_ROWS + 1 } else { 0 };
        let (banner, rest) =
            split_top(above.centered_vertically(Constraint::Length(plain_rows + sea_rows)), BANNER_ROWS);
        let (sea, rest) = split_top(split_top(rest, 1).1, sea_rows);
        let (menu, below) = split_top(rest, menu_rows);
        art::banner(canvas, banner, &t!(text, "title"));
        art::seascape(canvas, sea);

        let rows = numbered(entries.iter().map(|(label, _)| (text.get(label), String::new())).collect());
        let (list, middle) =
            (self.list.within(rows.len()), |width| menu.centered_horizontally(Constraint::Length(width)));
        match has_two_columns {
            true => list.draw_in_two_columns(canvas, middle(2 * ENTRY_COLUMNS + GAP), GAP, rows),
            false => list.draw(canvas, middle(ENTRY_COLUMNS), rows),
        }
        draw_quick_start(canvas, split_top(below, 1).1);
        canvas.notice(area);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let entries = entries(shell);
        self.list = self.list.within(entries.len());
        match input.command() {
            Some(Key::Tab) => return Step::open(StatisticsScreen::new(shell)),
            Some(PLAYERS) => return Step::open(Players::new(shell)),

            Some(QUICK_START) => {
                let family = shell.family();
                let step = game::begin_unnamed(family.chosen().rules, family.last_opponent(), shell);
                return game::or_refuse(step, shell);
            }
            Some(Key::Char('o')) if shell.settings.online => return online::ask_how(shell),
            Some(Key::Arrow(Arrow::Left | Arrow::Right)) => {
                let selected = (self.list.selected + usize::from(ROWS)) % usize::from(2 * ROWS);
                self.list = List { selected }.within(entries.len());
                return Step::Stay;
            }
            _ => {}
        }
        // There is nothing to go back to, so Esc is as wrong here as any other key.
        let input = if input == Input::Key(Key::Escape) { Input::Key(Key::Other) } else { input };
        match self.list.hear_menu(input, entries.len(), shell) {
            Heard::Chosen(row) => (entries[row].1)(shell),
            Heard::Back | Heard::Nothing | Heard::Unknown => Step::Stay,
        }
    }

    fn awaits_link(&self) -> bool {
        true
    }

    fn leave(&mut self, _: &mut Shell) -> Step {
        Step::Quit
    }
}

/// Says which game a quick start would be, and so who is playing.
fn draw_quick_start(canvas: &mut Canvas, area: Rect) {
    let family = canvas.shell.family();
    let rival = match family.last_opponent() {
        Opponent::Computer(level) => level.into(),
        Opponent::HandOff | Opponent::SharedScreen => family.seated(Seat::Two).title(),
    };
    let players = message!("versus", one = family.chosen().title(), two = rival);
    let game = Message::Joined(" · ", vec![players, family.chosen().rules.into()]);
    let key = "S  ".fg(colour::GOLD).bold();
    let width = area.width.saturating_sub(key.width() as u16);
    let mut lines = wrapped(&t!(canvas.text(), "term-quick-start", game = game), width, colour::MUTED);
    lines.iter_mut().take(1).for_each(|first| first.spans.insert(0, key.clone()));
    canvas.target(split_top(area, lines.len() as u16).0, Target::Key(QUICK_START));
    canvas.lines(area, lines.into_iter().map(Line::centered));
}
