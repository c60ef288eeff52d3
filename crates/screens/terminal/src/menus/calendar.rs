// SPDX-License-Identifier: MIT
//! The daily seas of a month: today's to play, a missed one to make up, and each result to pass on.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use seabattle_play::Arrow;
use seabattle_rules::Date;
use seabattle_session::{Day, Month, Parcel, Progress, Square, Start};
use seabattle_text::{Message, message, t};

use crate::game;
use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, art, colour, split_top, wrapped};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::parcel::{self, COPY, SEND};

const EARLIER: Key = Key::Char('p');
const LATER: Key = Key::Char('n');
/// Two digits and a mark, between brackets.
const SQUARE_COLUMNS: u16 = 5;
/// The month's name, the weekdays and six weeks.
const MONTH_ROWS: u16 = 8;
/// A gap, and the longest text to share.
const SHARE_ROWS: u16 = 5;
const LEAST_WORD_COLUMNS: u16 = 24;

pub(super) struct Calendar {
    progress: Progress,
    today: Date,
    selected: Date,
    /// The selected day's text has the screen to itself.
    is_sending: bool,
}

impl Calendar {
    pub(super) fn new(shell: &mut Shell) -> Self {
        let today = shell.today();
        Self { progress: shell.progress(), today, selected: today, is_sending: false }
    }

    fn month(&self) -> Month {
        self.progress.month(self.selected, self.today)
    }

    fn is_open(&self) -> bool {
        self.month().squares.iter().any(|square| square.date == self.selected && square.is_open)
    }

    fn parcel(&self) -> Option<Parcel> {
        Some(self.progress.parcel(self.progress.day(self.selected)?, self.today))
    }

    /// Goes no further than the last month that has something to show.
    fn step(&mut self, days: i32) {
        let date = self.selected.plus(days);
        if days < 0 || date.month() == self.selected.month() || self.month().later.is_some() {
            self.selected = date;
        }
    }

    fn play(&self, shell: &mut Shell) -> Step {
        if !self.is_open() {
            return Step::refuse(message!("term-day-to-come"), shell);
        }
        game::or_refuse(game::visit(Start::Daily(self.selected), shell), shell)
    }

    fn draw_month(&self, canvas: &mut Canvas, area: Rect) {
        let (text, month, pitch) = (canvas.text(), self.month(), area.width / 7);
        canvas.line(area, Line::from(text.say(&month.title)).bold().centered());
        let later = month.later.map(|_| (LATER, " › ", area.right().saturating_sub(3)));
        for (key, arrow, x) in [(EARLIER, " ‹ ", area.x)].into_iter().chain(later) {
            canvas.put(x, area.y, arrow, Style::new().fg(colour::GOLD).bold());
            canvas.target(Rect::new(x, area.y, 3, 1), Target::Key(key));
        }
        let place = |column: u16, row: u16| {
            Rect::new(area.x + column * pitch, area.y + 1 + row, SQUARE_COLUMNS, 1).intersection(area)
        };
        for (column, weekday) in (0..).zip(t!(text, "weekdays").split(' ')) {
            canvas.line(place(column, 0), format!(" {weekday}").fg(colour::MUTED));
        }
        let blanks = month.squares.first().map_or(0, |first| u16::from(first.date.weekday()));
        for (index, (position, square)) in (blanks..).zip(&month.squares).enumerate() {
            let spot = place(position % 7, 1 + position / 7);
            self.draw_square(canvas, spot, square);
            canvas.target(spot, Target::Item(index));
        }
    }

    fn draw_square(&self, canvas: &mut Canvas, spot: Rect, square: &Square) {
        let (mark, ink) = match &square.result {
            Some(day) if day.keeps_streak() => ('★', colour::GOLD),
            Some(day) if day.cleared => ('✓', colour::GREEN),
            Some(_) => ('×', colour::EMBER),
            None if square.is_open => ('·', colour::TEXT),
            None => (' ', colour::MUTED),
        };
        let (label, is_selected) = (format!("{:>2}{mark}", square.date.day()), square.date == self.selected);
        let style = if square.date == self.today { Style::new().bold().underlined() } else { Style::new() };
        match is_selected {
            true => canvas
                .line(spot, Line::styled(format!("[{label}]"), style.fg(colour::NIGHT).bg(colour::GOLD))),
            // In a narrow window the squares overlap by a column, which may hold a neighbour's bracket.
            false => canvas.line(
                Rect { x: spot.x + 1, width: spot.width.saturating_sub(1), ..spot },
                Line::styled(label, style.fg(ink)),
            ),
        }
    }

    fn draw_day(&self, canvas: &mut Canvas, area: Rect) {
        let (text, day) = (canvas.text(), self.progress.day(self.selected));
        let stars = day.and_then(|day| day.appraisal).map(|it| format!("  {}", art::star_row(it.stars)));
        let mut lines =
            vec![text.say(Message::date(self.selected)).bold() + stars.unwrap_or_default().fg(colour::GOLD)];
        let words = match day {
            Some(day) => [day.score()].into_iter().chain(day.remarks()).collect(),
            None if self.selected == self.today => vec![message!("daily-about")],
            None if self.is_open() => vec![message!("term-day-missed")],
            None => vec![message!("term-day-to-come")],
        };
        lines.extend((area.height >= MONTH_ROWS).then(Line::default));
        lines.extend(wrapped(&text.say(Message::Joined("\n", words)), area.width, colour::TEXT));
        canvas.lines(area, lines);
    }
}

impl Screen for Calendar {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, parcel) = (canvas.text(), self.parcel());
        let back = KeyLabel::back(text);
        if let (true, Some(parcel)) = (self.is_sending, &parcel) {
            let [_, copy] = parcel::keys(text);
            return parcel::draw(canvas, &text.say(Day::title(self.selected)), parcel, &[copy, back]);
        }
        let enter = if parcel.is_some() { t!(text, "term-key-look") } else { t!(text, "term-key-play") };
        let mut keys = vec![
            KeyLabel::group("←↑↓→", t!(text, "term-key-day")),
            KeyLabel::group("P N", t!(text, "term-key-month")).only_in_help(),
            KeyLabel::new(Key::Home, t!(text, "term-key-today")).only_in_help(),
        ];
        keys.extend(self.is_open().then(|| KeyLabel::new(Key::Enter, enter)));
        keys.extend(parcel.iter().flat_map(|_| parcel::keys(text)).chain([back]));

        let streak = self.progress.streak(self.today);
        let title = [message!("daily-sea"), canvas.shell.family().chosen().title()].into_iter();
        let title = title.chain((streak > 0).then(|| message!("daily-streak", count = streak)));
        let title = text.say(Message::Joined(" · ", title.collect()));
        let (top, below) =
            split_top(canvas.page(&title, (MONTH_ROWS + SHARE_ROWS).into(), &keys), MONTH_ROWS);
        let width = top.width.min(7 * SQUARE_COLUMNS);
        self.draw_month(canvas, Rect { width, ..top });
        let beside = Rect { x: top.x + width + 3, width: top.width.saturating_sub(width + 3), ..top };
        if beside.width < LEAST_WORD_COLUMNS {
            return self.draw_day(canvas, below);
        }
        self.draw_day(canvas, beside);
        if let Some(parcel) = parcel {
            canvas.paragraph(split_top(below, 1).1, &text.say(parcel.text), colour::MUTED);
        }
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match (input, input.command(), self.parcel()) {
            (_, Some(COPY), Some(parcel)) => shell.copy(&parcel.text),
            (_, Some(SEND), Some(_)) => self.is_sending = true,
            (_, Some(Key::Escape), _) if self.is_sending => self.is_sending = false,
            _ if self.is_sending => {}
            (_, Some(Key::Escape), _) => return Step::Back,
            (_, Some(Key::Enter | SPACE), _) => return self.play(shell),
            (_, Some(Key::Arrow(Arrow::Left)), _) => self.step(-1),
            (_, Some(Key::Arrow(Arrow::Right)), _) => self.step(1),
            (_, Some(Key::Arrow(Arrow::Up)), _) => self.step(-7),
            (_, Some(Key::Arrow(Arrow::Down)), _) => self.step(7),
            (_, Some(EARLIER), _) => self.selected = self.month().earlier,
            (_, Some(LATER), _) => self.selected = self.month().later.unwrap_or(self.selected),
            (_, Some(Key::Home), _) => self.selected = self.today,
            // The first click only selects, so that the mouse can go on to copy that day's text.
            (Input::Click(Some(Target::Item(index))), ..) => match self.month().squares.get(index) {
                Some(square) if square.date == self.selected => return self.play(shell),
                square => self.selected = square.map_or(self.selected, |square| square.date),
            },
            _ => {}
        }
        Step::Stay
    }

    fn explanation(&self) -> Message {
        message!("term-calendar-legend")
    }

    /// After midnight, Enter must not begin yesterday's sea too late for the streak.
    fn tick(&mut self, shell: &mut Shell) {
        let before = std::mem::replace(&mut self.today, shell.today());
        if self.selected == before && self.progress.day(before).is_none() {
            self.selected = self.today;
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.progress = shell.progress();
    }
}
