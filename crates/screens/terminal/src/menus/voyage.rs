// SPDX-License-Identifier: MIT
//! The map of the voyage: every island, with the stars that it has given.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use seabattle_play::Arrow;
use seabattle_session::{Progress, Start};
use seabattle_text::{Message, message, t};
use seabattle_voyage::{ISLANDS, Island};

use super::shipyard::Shipyard;
use crate::game;
use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, art, colour, split_top, wrapped};
use crate::screen::{Screen, Step};
use crate::shell::Shell;

const SHIPYARD: Key = Key::Char('f');
const LAST: u8 = ISLANDS.len() as u8;
/// How many islands lie in a row.
const ACROSS: u8 = 5;
/// A hill, the shore with its number, and the stars.
const ISLAND_ROWS: u16 = 3;
const MAP_ROWS: u16 = LAST.div_ceil(ACROSS) as u16 * ISLAND_ROWS;
const WORD_ROWS: u16 = 4;

pub(super) struct VoyageMap {
    progress: Progress,
    /// An island's number.
    selected: u8,
}

impl VoyageMap {
    pub(super) fn new(shell: &mut Shell) -> Self {
        let progress = shell.progress();
        Self { selected: progress.reached(), progress }
    }

    /// A low window shows the page of the map that holds the selected island.
    fn draw_map(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, colour::WATER);
        let (pitch, per_page) =
            (area.width / u16::from(ACROSS), (area.height / ISLAND_ROWS).max(1) as u8 * ACROSS);
        let first = (self.selected - 1) / per_page * per_page + 1;
        for (index, number) in (0..per_page).zip(first..=LAST) {
            let (column, row) = (u16::from(index % ACROSS), u16::from(index / ACROSS));
            let x = area.x + area.width % u16::from(ACROSS) / 2 + column * pitch;
            let place = Rect::new(x, area.y + row * ISLAND_ROWS, pitch, ISLAND_ROWS).intersection(area);
            self.draw_island(canvas, place, number);
            canvas.target(place, Target::Item(number.into()));
        }
    }

    fn draw_island(&self, canvas: &mut Canvas, place: Rect, number: u8) {
        let (stars, is_reached) = (self.progress.island(number).stars, number <= self.progress.reached());
        let (land, ink) = match (number == self.selected, is_reached) {
            (true, _) => (colour::GOLD, colour::NIGHT),
            (false, true) => (colour::GREEN, colour::NIGHT),
            (false, false) => (colour::DEEP, colour::MUTED),
        };
        let label = if number == self.selected { format!("[{number:^3}]") } else { format!(" {number:^3} ") };
        // The wake runs as far as the voyage has come.
        let wake = |is_sailed| {
            let dots = if is_sailed { "·" } else { " " };
            dots.repeat(usize::from(place.width.saturating_sub(7) / 2)).fg(colour::FOAM)
        };
        let mut shore = Line::from(label.fg(ink).bg(land).bold());
        if place.width >= 7 {
            let [west, east] = if canvas.shell.is_ascii() { ["/", "\\"] } else { ["▄", "▄"] };
            shore.spans.splice(..0, [wake(is_reached && number > 1), west.fg(land)]);
            shore.spans.extend([east.fg(land), wake(stars > 0 && number < LAST)]);
        }
        let hill = Line::from(if canvas.shell.is_ascii() { "_____" } else { " ▄█▄ " }).fg(land);
        let stars = if is_reached { art::star_row(stars) } else { String::new() };
        canvas.lines(
            place,
            [hill, shore, Line::styled(stars, Style::new().fg(colour::GOLD))].map(Line::centered),
        );
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        let (text, Some(island)) = (canvas.text(), Island::numbered(self.selected)) else { return };
        let rival = island.opponent().map(|level| message!("term-island-rival", name = level));
        let rival = rival.map(|rival| format!(" · {}", text.say(rival))).unwrap_or_default();
        let title = text.say(Message::island(self.selected)).bold() + rival.fg(colour::MUTED);
        let about = match self.selected <= self.progress.reached() {
            true => Message::about_idea(island.idea),
            false => message!("island-not-reached"),
        };
        let lines = [title].into_iter().chain(wrapped(&text.say(about), area.width, colour::MUTED));
        canvas.lines(area, lines.map(Line::centered));
    }

    fn select(&mut self, number: usize) {
        if (1..=ISLANDS.len()).contains(&number) {
            self.selected = number as u8;
        }
    }

    fn land(&self, shell: &mut Shell) -> Step {
        game::or_refuse(game::visit(Start::Island(self.selected), shell), shell)
    }
}

impl Screen for VoyageMap {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let keys = [
            KeyLabel::group("←↑↓→", t!(text, "term-key-move")),
            KeyLabel::new(Key::Enter, t!(text, "term-key-play")),
            KeyLabel::new(SHIPYARD, t!(text, "term-key-shipyard")),
            KeyLabel::back(text),
        ];
        let stars = message!("star-count", count = self.progress.stars());
        let title =
            Message::Joined(" · ", vec![message!("voyage"), canvas.shell.family().chosen().title(), stars]);
        let area = canvas.page(&text.say(title), (MAP_ROWS + WORD_ROWS).into(), &keys);
        let map_rows = (area.height.saturating_sub(2) / ISLAND_ROWS).max(1) * ISLAND_ROWS;
        let (map, below) = split_top(area, map_rows.min(MAP_ROWS));
        self.draw_map(canvas, map);
        self.draw_words(canvas, split_top(below, u16::from(below.height > 2)).1);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let (selected, across) = (usize::from(self.selected), usize::from(ACROSS));
        match (input, input.command()) {
            (_, Some(Key::Escape)) => return Step::Back,
            (_, Some(Key::Enter | SPACE)) => return self.land(shell),
            (_, Some(SHIPYARD)) => return Step::open(Shipyard::new(shell)),
            (_, Some(Key::Arrow(Arrow::Left))) => self.select(selected - 1),
            (_, Some(Key::Arrow(Arrow::Right))) => self.select(selected + 1),
            (_, Some(Key::Arrow(Arrow::Up))) => self.select(selected.saturating_sub(across)),
            (_, Some(Key::Arrow(Arrow::Down))) => self.select(selected + across),
            (Input::Hover(Target::Item(number)), _) => self.select(number),
            (Input::Click(Some(Target::Item(number))), _) => {
                self.select(number);
                return self.land(shell);
            }
            _ => {}
        }
        Step::Stay
    }

    /// If the voyage has gone on, so does the selection.
    fn resume(&mut self, shell: &mut Shell) {
        let before = std::mem::replace(&mut self.progress, shell.progress());
        if before.reached() != self.progress.reached() {
            self.selected = self.progress.reached();
        }
    }
}
