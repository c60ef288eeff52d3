// SPDX-License-Identifier: MIT
//! The stack of screens.

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use seabattle_play::{Arrow, Care};
use seabattle_session::is_duel_link;

use crate::input::{HELP, Input, Key, LEAVE, Target};
use crate::inquiries::Courier;
use crate::look::{Canvas, Drawn};
use crate::menus::MainMenu;
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::{game, help};

/// While the program is awake, it looks this often for settings that were changed elsewhere.
const SETTINGS_MILLIS: u64 = 1_000;

pub(crate) struct App {
    pub(crate) shell: Shell,
    screens: Vec<Box<dyn Screen>>,
    pub(crate) drawn: Drawn,
    hovered: Option<Target>,
    pub(crate) courier: Courier,
    settings_due: u64,
    /// The key that woke the program must not clear what was found on waking.
    has_unseen_notice: bool,
    /// The help lies over the top screen, which goes on beneath it.
    shows_help: bool,
}

impl App {
    pub(crate) fn new(shell: Shell) -> Self {
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(MainMenu::default())];
        Self {
            shell,
            screens,
            drawn: Drawn::default(),
            hovered: None,
            courier: Courier::new(),
            settings_due: 0,
            has_unseen_notice: false,
            shows_help: false,
        }
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn handle(&mut self, event: Event) {
        match event {
            Event::Key(event) => Key::of(event).into_iter().for_each(|key| self.key(key)),
            Event::Mouse(event) => self.mouse(event),
            Event::Paste(text) => self.paste(text.trim()),
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => {}
        }
    }

    fn paste(&mut self, text: &str) {
        let is_covered = self.shows_help || self.drawn.is_blind;
        if is_covered
            || !is_duel_link(text)
            || !self.screens.last().is_some_and(|screen| screen.awaits_link())
        {
            return text.chars().for_each(|c| self.input(Input::Pasted(c)));
        }
        self.shell.notice = None;
        let step = game::open_link(text, &mut self.shell);
        self.take(step);
    }

    fn key(&mut self, key: Key) {
        let is_text = self.is_text(key);
        let key = if self.shell.settings.vi_keys && !is_text { key.as_in_vi() } else { key };
        if self.shell.presses.admits_key(key, self.shell.now) || is_text {
            self.input(Input::Key(key));
        }
    }

    fn is_text(&self, key: Key) -> bool {
        matches!((key, self.screens.last()), (Key::Char(typed), Some(screen)) if screen.takes(typed))
            && !self.shows_help
    }

    fn mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) {
        if matches!(kind, MouseEventKind::Down(_))
            && !self.shell.presses.admits_click(column, row, self.shell.now)
        {
            return;
        }
        let under =
            self.drawn.targets.iter().rev().find(|(area, _)| area.contains(Position::new(column, row)));
        let target = under.map(|&(_, target)| target);
        self.shell.is_dragging = kind == MouseEventKind::Drag(MouseButton::Left);
        let has_moved = std::mem::replace(&mut self.hovered, target) != target;
        self.input(match (kind, target) {
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Key(key))) => Input::Key(key),
            (MouseEventKind::Down(MouseButton::Left), _) => Input::Click(target),
            (MouseEventKind::Down(MouseButton::Right), _) => Input::RightClick,
            (MouseEventKind::Moved | MouseEventKind::Drag(_), Some(target)) if has_moved => {
                Input::Hover(target)
            }
            (MouseEventKind::ScrollUp, Some(Target::Item(_))) => Input::Key(Key::Arrow(Arrow::Up)),
            (MouseEventKind::ScrollDown, Some(Target::Item(_))) => Input::Key(Key::Arrow(Arrow::Down)),
            _ => return,
        });
    }

    fn input(&mut self, input: Input) {
        if input == Input::Key(Key::Ctrl('c')) {
            return self.take(Step::Quit);
        }
        if !matches!(input, Input::Hover(_)) && !self.has_unseen_notice {
            self.shell.notice = None;
        }
        if self.drawn.is_blind && input != Input::Key(Key::Escape) {
            return;
        }
        let command =
            if matches!(input, Input::Key(key) if self.is_text(key)) { None } else { input.command() };
        let step = match (input, command, self.screens.last_mut()) {
            (Input::Key(_) | Input::Click(_), ..) if self.shows_help => return self.show_help(false),
            _ if self.shows_help => return,
            (_, Some(HELP | Key::F1), _) => return self.show_help(true),
            (_, Some(LEAVE), Some(screen)) => screen.leave(&mut self.shell),
            (.., Some(screen)) => screen.input(input, &mut self.shell),
            (.., None) => return,
        };
        self.take(step);
    }

    fn show_help(&mut self, is_shown: bool) {
        self.shows_help = is_shown;
        self.drawn.targets.clear();
        self.shell.presses.raise(Care::Repeats, self.shell.now);
    }

    pub(crate) fn take(&mut self, step: Step) {
        let care = if let Step::Open(_) | Step::Replace(_) = step { Care::Bounces } else { Care::Repeats };
        match step {
            Step::Stay => return self.guard_renewal(),
            Step::Open(screen) => self.screens.push(screen),
            Step::Replace(screen) => {
                self.close_down_to(self.screens.len().saturating_sub(1));
                self.screens.push(screen);
            }
            Step::Back => {
                self.close_down_to(self.screens.len().saturating_sub(1));
                self.screens.last_mut().into_iter().for_each(|screen| screen.resume(&mut self.shell));
            }
            Step::MainMenu => self.close_down_to(1),
            Step::Begin(screen) => {
                self.close_down_to(1);
                self.screens.push(screen);
            }
            Step::Quit => self.close_down_to(0),
        }
        self.drawn.targets.clear();
        self.shell.presses.raise(care, self.shell.now);
        self.guard_renewal();
    }

    fn guard_renewal(&mut self) {
        if let Some(care) = self.screens.last_mut().and_then(|screen| screen.renewal()) {
            self.shell.presses.raise(care, self.shell.now);
        }
    }

    fn close_down_to(&mut self, kept: usize) {
        self.screens
            .drain(kept.min(self.screens.len())..)
            .for_each(|mut screen| screen.close(&mut self.shell));
        self.courier.remind();
    }

    pub(crate) fn tick(&mut self, now: u64) {
        self.shell.now = now;
        if now >= self.settings_due {
            self.settings_due = now + SETTINGS_MILLIS;
            self.has_unseen_notice |= self.shell.read_settings();
        }
        self.screens.iter_mut().for_each(|screen| screen.tick(&mut self.shell));
        self.courier.tick(&self.shell);
        self.guard_renewal();
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        let screens = self.screens.iter().map(|screen| screen.next_tick(self.shell.now));
        screens
            .chain([self.courier.next_tick(), self.shell.presses.next_tick(self.shell.now)])
            .flatten()
            .min()
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, &self.shell);
        canvas.offer_help(if self.is_text(HELP) { Key::F1 } else { HELP });
        if canvas.has_room_for(Canvas::SMALLEST)
            && let Some(screen) = self.screens.last()
        {
            screen.draw(&mut canvas);
            if self.shows_help {
                help::draw(&mut canvas, &**screen);
            }
        }
        (self.drawn, self.has_unseen_notice) = (canvas.finish(), false);
    }
}
