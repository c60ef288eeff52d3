// SPDX-License-Identifier: MIT
//! The stack of screens.

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use seabattle_play::Arrow;

use crate::input::{Input, Key, Target};
use crate::look::{Canvas, Drawn};
use crate::menus::MainMenu;
use crate::screen::{Screen, Step};
use crate::shell::Shell;

/// The same key again within this time is taken to be held down.
const REPEAT_MILLIS: u64 = 120;

pub(crate) struct App {
    pub(crate) shell: Shell,
    screens: Vec<Box<dyn Screen>>,
    pub(crate) drawn: Drawn,
    hovered: Option<Target>,
    last_key: Option<(Key, u64)>,
}

impl App {
    pub(crate) fn new(shell: Shell) -> Self {
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(MainMenu::default())];
        Self { shell, screens, drawn: Drawn::default(), hovered: None, last_key: None }
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn handle(&mut self, event: Event) {
        match event {
            Event::Key(event) => Key::of(event).into_iter().for_each(|key| self.input(Input::Key(key))),
            Event::Mouse(event) => self.mouse(event),
            Event::Paste(text) => text.trim().chars().for_each(|c| self.input(Input::Pasted(c))),
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => {}
        }
    }

    fn mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) {
        let under =
            self.drawn.targets.iter().rev().find(|(area, _)| area.contains(Position::new(column, row)));
        let target = under.map(|&(_, target)| target);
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

    pub(crate) fn input(&mut self, input: Input) {
        if input == Input::Key(Key::Ctrl('c')) {
            return self.take(Step::Quit);
        }
        if let Input::Key(key) = input {
            let (now, last) = (self.shell.now, self.last_key.replace((key, self.shell.now)));
            self.shell.is_repeat = last.is_some_and(|(last, then)| last == key && now - then < REPEAT_MILLIS);
        }
        if !matches!(input, Input::Hover(_)) {
            self.shell.notice = None;
        }
        let is_heard = !self.drawn.is_blind || input == Input::Key(Key::Escape);
        if is_heard && let Some(screen) = self.screens.last_mut() {
            let step = screen.input(input, &mut self.shell);
            self.take(step);
        }
    }

    pub(crate) fn take(&mut self, step: Step) {
        match step {
            Step::Stay => return,
            Step::Open(screen) => self.screens.push(screen),
            Step::Back => {
                self.close_down_to(self.screens.len().saturating_sub(1));
                self.screens.last_mut().into_iter().for_each(|screen| screen.resume(&mut self.shell));
            }
            Step::Begin(screen) => {
                self.close_down_to(1);
                self.screens.push(screen);
            }
            Step::Quit => self.close_down_to(0),
        }
        self.drawn.targets.clear();
    }

    fn close_down_to(&mut self, kept: usize) {
        self.screens
            .drain(kept.min(self.screens.len())..)
            .for_each(|mut screen| screen.close(&mut self.shell));
    }

    pub(crate) fn tick(&mut self, now: u64) {
        self.shell.now = now;
        self.screens.iter_mut().for_each(|screen| screen.tick(&mut self.shell));
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.screens.iter().filter_map(|screen| screen.next_tick(self.shell.now)).min()
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, &self.shell);
        if canvas.has_room_for(Canvas::SMALLEST)
            && let Some(screen) = self.screens.last()
        {
            screen.draw(&mut canvas);
        }
        self.drawn = canvas.finish();
    }
}
