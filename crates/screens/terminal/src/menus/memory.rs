// SPDX-License-Identifier: MIT
//! What the Admiral remembers of a player, with the switch for it and a way to wipe it.

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_play::Arrow;
use seabattle_referee::PlayerId;
use seabattle_session::{Habit, Memory};
use seabattle_text::{Message, message, t};

use super::question::{Answer, Choice};
use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, wrapped};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Board, List, Pitch, dials, on_or_off};

const GAP: u16 = 4;
/// A small sea's title is wider than the sea.
const TITLE_COLUMNS: u16 = 28;
/// The title and the switch.
const HEAD_ROWS: u16 = 2;

pub(super) struct MemoryScreen {
    player: PlayerId,
    name: Message,
    is_on: bool,
    memory: Option<Memory>,
    /// Which map is on show, in a window too narrow for both.
    shows_second: bool,
}

impl MemoryScreen {
    pub(super) fn new(player: PlayerId, name: Message, shell: &mut Shell) -> Self {
        let mut screen = Self { player, name, is_on: false, memory: None, shows_second: false };
        screen.resume(shell);
        screen
    }

    fn ask_to_wipe(&self, shell: &Shell) -> Step {
        let (text, player) = (&shell.text, self.player);
        let wipe = Answer::new(t!(text, "memory-wipe"), move |shell| {
            shell.storage().wipe_memory(player).unwrap_or_else(|cause| shell.notify(cause));
            Step::Back
        });
        Step::open(Choice::confirming(t!(text, "memory-wipe-question"), wipe, text))
    }

    fn draw_switch(&self, canvas: &mut Canvas, area: Rect) {
        let row = (t!(canvas.text(), "memory-switch"), on_or_off(self.is_on, canvas.text()));
        let lines = dials(vec![row], area.width);
        let width = lines.iter().map(Line::width).sum::<usize>() as u16 + List::INDENT + 1;
        List::default().draw(
            canvas,
            split_top(area, 1).0.centered_horizontally(Constraint::Length(width)),
            lines,
        );
    }

    fn draw_maps(&self, canvas: &mut Canvas, title: String, memory: &Memory, mut keys: Vec<KeyLabel>) {
        let (text, size) = (canvas.text(), memory.habits[0].picture.rules.size());
        let has_both = 2 * Pitch::NARROW.room(size).width + GAP <= canvas.area().width;
        let habits =
            if has_both { &memory.habits[..] } else { &memory.habits[self.shows_second.into()..][..1] };
        keys.insert(1, KeyLabel::new(Key::Delete, t!(text, "term-key-forget")));
        if !has_both {
            keys.insert(1, KeyLabel::new(Key::Tab, t!(text, "term-key-other-map")));
        }
        let whole = canvas.key_bar(&keys);
        let mut words = wrapped(&text.say(&memory.about), whole.width, colour::TEXT);
        for note in [t!(text, "term-memory-legend"), t!(text, "memory-about")] {
            words.extend(wrapped(&note, whole.width, colour::MUTED));
        }
        let (count, word_rows) = (habits.len() as u16, words.len() as u16);
        // The plainest maps may push words out, but larger cells may not.
        let fits = |pitch: &Pitch| {
            let (room, rows) = (pitch.room(size), if pitch.gutter() > 0 { word_rows } else { 0 });
            (room.width + GAP) * count - GAP <= whole.width
                && HEAD_ROWS + 1 + room.height + rows <= whole.height
        };
        let pitch = Pitch::LARGEST_FIRST.into_iter().find(fits);
        let map_rows = pitch.map_or(1, |pitch| 1 + pitch.room(size).height);
        let air = u16::from(HEAD_ROWS + map_rows + word_rows + 3 <= whole.height);
        let area = whole.centered_vertically(Constraint::Length(HEAD_ROWS + map_rows + word_rows + 3 * air));

        canvas.line(area, Line::from(title).fg(colour::GOLD).bold().centered());
        let (switch, area) = split_top(split_top(area, 1 + air).1, 1 + air);
        self.draw_switch(canvas, switch);
        let (maps, below) = split_top(area, map_rows + air);
        match pitch {
            Some(pitch) => draw_habits(canvas, split_bottom(maps, air).0, habits, pitch),
            None => canvas.line(maps, Line::from(t!(text, "term-too-small")).fg(colour::GOLD).centered()),
        }
        canvas.lines(below, words.into_iter().map(Line::centered));
        canvas.notice(whole);
    }
}

impl Screen for MemoryScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let title = text.say(Message::Joined(" · ", vec![message!("memory-title"), self.name.clone()]));
        let keys = vec![KeyLabel::new(Key::Enter, t!(text, "term-key-change")), KeyLabel::back(text)];
        if let Some(memory) = &self.memory {
            return self.draw_maps(canvas, title, memory, keys);
        }
        let mut words = wrapped(&t!(text, "term-memory-empty"), canvas.page_width(), colour::TEXT);
        words.extend(wrapped(&t!(text, "memory-about"), canvas.page_width(), colour::MUTED));
        let (switch, below) = split_top(canvas.page(&title, 2 + words.len(), &keys), 2);
        self.draw_switch(canvas, switch);
        canvas.lines(below, words.into_iter().map(Line::centered));
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match input {
            Input::Key(Key::Escape) => return Step::Back,
            Input::Key(Key::Delete | Key::Ctrl('d')) if self.memory.is_some() => {
                return self.ask_to_wipe(shell);
            }
            Input::Key(Key::Tab) => self.shows_second = !self.shows_second,
            Input::Key(Key::Enter | SPACE | Key::Arrow(Arrow::Left | Arrow::Right))
            | Input::Click(Some(Target::Item(_))) => {
                shell.change_family(|family| {
                    family.edit(self.player, |player| player.no_memory = self.is_on);
                    Ok(())
                });
                self.resume(shell);
            }
            _ => {}
        }
        Step::Stay
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.is_on = shell.family().player(self.player).is_some_and(|player| !player.no_memory);
        self.memory = shell.storage().memory(self.player);
    }
}

/// Side by side, each below its title.
fn draw_habits(canvas: &mut Canvas, area: Rect, habits: &[Habit], pitch: Pitch) {
    let widest = habits.iter().map(|habit| pitch.room(habit.picture.rules.size()).width).max().unwrap_or(0);
    let row = area
        .centered_horizontally(Constraint::Length((widest + GAP).max(TITLE_COLUMNS) * habits.len() as u16));
    let columns = Layout::horizontal(vec![Constraint::Fill(1); habits.len()]).split(row);
    for (&column, Habit { title, picture }) in columns.iter().zip(habits) {
        canvas.line(column, Line::from(canvas.text().say(title)).bold().centered());
        let corner = Position::new(column.x + column.width.saturating_sub(widest) / 2, column.y + 1);
        let board = Board { corner, pitch, size: picture.rules.size() };
        board.draw(canvas, None);
        board.draw_picture(canvas, picture);
    }
}
