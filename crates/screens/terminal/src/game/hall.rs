// SPDX-License-Identifier: MIT
//! A tournament between games: what is being waited for, the standings, and at its end the podium.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_play::Arrow;
use seabattle_protocol::Directive;
use seabattle_session::{Hall, Placing, Session, Step};
use seabattle_text::{Message, Text, message, t};

use super::controls;
use super::lobby::about_terms;
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, clipped, colour, split_bottom, split_top, wrapped};
use crate::widgets::{List, columns};

/// The height of the first place's step.
const PODIUM_STEPS: u16 = 3;
/// In a low window, so many rows of the standings come before the podium.
const ROWS_BEFORE_PODIUM: u16 = 5;

#[derive(Default)]
pub(super) struct HallPage {
    /// The first row of the standings on show. Only drawing learns how far that can go.
    top: Cell<usize>,
}

impl HallPage {
    /// Scrolls, or gives the step whose key was pressed.
    pub(super) fn hear(&self, input: Input, hall: Hall) -> Option<Step> {
        match input.command()? {
            Key::Arrow(Arrow::Up) => self.top.set(self.top.get().saturating_sub(1)),
            Key::Arrow(Arrow::Down) => self.top.set(self.top.get().saturating_add(1)),
            Key::Home => self.top.set(0),
            Key::End => self.top.set(usize::MAX),
            key => return hall.steps.into_iter().find(|step| step.is_possible && key_for(step) == key),
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let (text, width, Some(hall)) = (canvas.text(), canvas.page_width(), session.hall()) else { return };
        let mut words = wrapped(&text.say(&hall.status), width, colour::GREEN);
        words.extend(session.warning().iter().flat_map(|it| wrapped(&text.say(it), width, colour::FLAME)));
        words.extend(wrapped(&text.say(about_terms(hall.terms)), width, colour::MUTED));
        if let (None, Some(invitation)) = (hall.you, &hall.invitation) {
            words.extend(wrapped(&invitation.to_string(), width, colour::GOLD));
            canvas.let_text_be_selected();
        }
        let podium_rows = if hall.podium.is_empty() { 0 } else { PODIUM_STEPS + 2 };
        let rows = words.len() + usize::from(podium_rows) + hall.standings.len() + 2;
        let area = canvas.page(&text.say(&hall.title), rows, &keys(&hall, session, canvas));
        let mut area = split_top(canvas.lines(area, words), 1).1;
        if podium_rows > 0 && area.height >= podium_rows + ROWS_BEFORE_PODIUM.min(hall.standings.len() as u16)
        {
            draw_podium(canvas, area, &hall.podium);
            area = split_top(area, podium_rows).1;
        }
        if !hall.standings.is_empty() {
            self.draw_standings(canvas, area, &hall);
        }
    }

    fn draw_standings(&self, canvas: &mut Canvas, area: Rect, hall: &Hall) {
        let mut lines = table(hall, canvas.text(), List::indented(area).width);
        let (heading, area) = split_top(area, 1);
        canvas.line(List::indented(heading), lines.remove(0).fg(colour::MUTED));
        let room = usize::from(area.height);
        let top = self.top.get().min(lines.len().saturating_sub(room));
        self.top.set(top);
        let mut shown: Vec<usize> = (top..lines.len()).take(room).collect();
        let own = hall.standings.iter().position(|row| Some(row.player) == hall.you);
        // The player's own row never scrolls out of sight.
        match (own, shown.as_mut_slice()) {
            (Some(own), [first, ..]) if own < *first => *first = own,
            (Some(own), [.., last]) if own > *last => *last = own,
            _ => {}
        }
        for (index, row) in shown.into_iter().zip(area.rows()) {
            let line = lines[index].clone();
            if Some(index) == own {
                canvas.put(row.x, row.y, "►", colour::GOLD);
            }
            canvas.line(
                List::indented(row),
                if Some(index) == own { line.fg(colour::GOLD).bold() } else { line },
            );
        }
        if top > 0 {
            canvas.put(area.right(), area.y, "▲", colour::MUTED);
        }
        if top + room < lines.len() {
            canvas.put(area.right(), area.bottom().saturating_sub(1), "▼", colour::MUTED);
        }
    }
}

/// Each has a key of its own, so that a second press never takes the step that follows.
const fn key_for(step: &Step) -> Key {
    Key::Char(match step.directive {
        Directive::Start { .. } => 's',
        Directive::End { .. } => 'e',
        Directive::Finish => 'f',
        Directive::Remove { .. } | Directive::Rename { .. } | Directive::HandOver { .. } => 'x',
    })
}

fn keys(hall: &Hall, session: &Session, canvas: &Canvas) -> Vec<KeyLabel> {
    let (text, steps) = (canvas.text(), hall.steps.iter().filter(|step| step.is_possible));
    let steps = steps.map(|step| KeyLabel::new(key_for(step), text.say(&step.label).to_lowercase()));
    let scrolling = KeyLabel::group("↑↓", t!(text, "term-key-scroll")).only_in_help();
    steps.chain([scrolling]).chain(controls::labels(session, canvas.shell)).collect()
}

/// The headings, and then the rows. Before the first round there are only names, and a narrow window has only wins.
fn table(hall: &Hall, text: &Text, width: u16) -> Vec<Line<'static>> {
    const ROOM_FOR_TIE_BREAKS: u16 = 56;
    let figures = match hall.has_begun {
        false => 0,
        true if width < ROOM_FOR_TIE_BREAKS => 1,
        true => usize::MAX,
    };
    let digits = hall.standings.last().map_or(1, |row| row.place.to_string().len());
    let named = |place: String, name: Message| format!("{place:>digits$}  {}", text.say(name));
    // The tie-breaks' full names would leave too little room for the players', and the help explains them.
    let [wins, ..] = Hall::headings();
    let headings =
        [wins, message!("term-column-opponents"), message!("term-column-margin")].map(|it| text.say(it));
    let headings =
        [named(String::new(), message!("player-name"))].into_iter().chain(headings.into_iter().take(figures));
    let row = |row: &Placing| {
        let name = Message::Joined(" · ", [row.name.clone()].into_iter().chain(row.note.clone()).collect());
        let figures = row.figures.iter().take(figures).map(i32::to_string);
        [named(row.place.to_string(), name)].into_iter().chain(figures).collect()
    };
    columns([headings.collect()].into_iter().chain(hall.standings.iter().map(row)).collect(), width, 1)
}

/// The second place is on the winner's left, and the third on the right.
fn draw_podium(canvas: &mut Canvas, area: Rect, leaders: &[Placing]) {
    let (area, width) = (split_top(area, PODIUM_STEPS + 1).0, area.width / 3);
    for ((leader, column), height) in leaders.iter().zip([1, 0, 2]).zip((1..=PODIUM_STEPS).rev()) {
        let (above, step) = split_bottom(Rect { x: area.x + column * width, width, ..area }, height);
        let ink = if height == PODIUM_STEPS { colour::GOLD } else { colour::STEEL };
        let name = clipped(&canvas.text().say(&leader.name), width.saturating_sub(1));
        canvas.line(split_bottom(above, 1).1, Line::from(name).fg(ink).bold().centered());
        canvas.lines(step, (0..height).map(|_| Line::from("█".repeat(width.into())).fg(ink)));
        canvas.line(step, Line::from(format!(" {} ", leader.place)).fg(ink).bold().centered());
    }
}
