// SPDX-License-Identifier: MIT
//! Choosing a puzzle.

use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_os::read_file;
use seabattle_session::Device;
use seabattle_session::puzzles::{
    Grade, MAX_TEXT_BYTES, Order, Progress, SIDES, about_grade, grade_name, size_name,
};
use seabattle_text::{Message, Text, message, t};

use super::question::{Prompt, typed_path};
use crate::folder::cause;
use crate::input::{Input, Key};
use crate::look::{Canvas, colour};
use crate::puzzles::PuzzleScreen;
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Field, Heard, List, dials, turned};

const NOTE_ROWS: usize = 4;
/// More than the longest path, and than the code of a puzzle whose every cell is given.
const MAX_TYPED_CHARS: usize = 4096;

#[derive(Clone, PartialEq, Eq)]
enum Row {
    First,
    /// With the index of an unfinished puzzle.
    Continue(usize),
    New,
    Size,
    Grade,
    Daily,
    Open,
}

pub(crate) struct PuzzleMenu {
    progress: Progress,
    list: List,
}

impl PuzzleMenu {
    pub(crate) fn new(shell: &Shell) -> Self {
        Self { progress: shell.storage().puzzles(), list: List::default() }
    }

    /// What the player most likely wants comes first.
    fn rows(&self) -> Vec<Row> {
        let mut unfinished = (0..self.progress.unfinished().count()).map(Row::Continue);
        let mut rows: Vec<Row> = unfinished.next().into_iter().collect();
        rows.extend([Row::New, Row::Size, Row::Grade, Row::Daily, Row::Open]);
        rows.insert(
            if self.progress.taught { rows.len() } else { usize::from(rows[0] != Row::New) },
            Row::First,
        );
        rows.extend(unfinished);
        rows
    }

    fn line(&self, row: &Row, width: u16, shell: &Shell) -> Line<'static> {
        let (text, progress): (&Text, _) = (&shell.text, &self.progress);
        let (label, remark) = match *row {
            Row::Size | Row::Grade => {
                let size =
                    (format!("  {}", t!(text, "puzzle-size")), text.say(size_name(progress.side.into())));
                let grade =
                    (format!("  {}", t!(text, "puzzle-difficulty")), text.say(grade_name(progress.grade)));
                return dials(vec![size, grade], width).swap_remove(usize::from(*row == Row::Grade));
            }
            Row::First => (message!("puzzle-first"), None),
            Row::Continue(index) => {
                let attempt = progress.unfinished().nth(index);
                (message!("continue"), attempt.map(|it| Message::Joined(" · ", vec![it.title(), it.state()])))
            }
            Row::New => (message!("puzzle-new"), None),
            Row::Daily => {
                (message!("puzzle-daily"), progress.of_day(shell.around.machine.today()).map(|it| it.state()))
            }
            Row::Open => (message!("puzzle-open"), None),
        };
        text.say(label).bold() + format!("  {}", text.say(remark.unwrap_or_default())).fg(colour::MUTED)
    }

    fn turn(&mut self, row: &Row, is_forward: bool, shell: &mut Shell) {
        let Progress { side, grade, .. } = &mut self.progress;
        match row {
            Row::Size => *side = turned(&SIDES, *side, is_forward),
            _ => *grade = turned(&Grade::ALL, *grade, is_forward),
        }
        let keep = &mut |stored: &mut Progress| (stored.side, stored.grade) = (*side, *grade);
        if let Err(cause) = shell.storage().change_puzzles(shell.family().chosen().id, keep) {
            shell.notify(cause);
        }
    }
}

impl Screen for PuzzleMenu {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, rows, Progress { side, grade, .. }) = (canvas.text(), self.rows(), &self.progress);
        let keys = List::dial_keys(canvas, t!(text, "term-key-choose"));
        let area = canvas.page(&t!(text, "puzzles"), rows.len() + NOTE_ROWS, &keys);
        let notes = match rows.get(self.list.selected) {
            Some(Row::New | Row::Size | Row::Grade) => Message::Joined(
                "\n",
                vec![about_grade(*grade), self.progress.score((*side).into(), *grade).words()],
            ),
            _ => message!("puzzle-rules"),
        };
        let lines = rows.iter().map(|row| self.line(row, area.width, canvas.shell)).collect();
        self.list.draw_above_notes(canvas, area, lines, &text.say(notes), NOTE_ROWS);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let rows = self.rows();
        let (row, is_forward) = match self.list.hear_dials(input, rows.len(), shell) {
            (Heard::Chosen(row), is_forward) => (&rows[row], is_forward),
            (Heard::Back, _) => return Step::Back,
            (Heard::Nothing | Heard::Unknown, _) => return Step::Stay,
        };
        let order = match *row {
            Row::Size | Row::Grade => {
                self.turn(row, is_forward, shell);
                None
            }
            _ if matches!(input, Input::Key(Key::Arrow(_))) => None,
            Row::First => Some(Order::First),
            Row::Continue(index) => {
                self.progress.unfinished().nth(index).map(|it| Order::Link(it.code.clone()))
            }
            Row::New => Some(self.progress.order(&*shell.around.machine)),
            Row::Daily => Some(Order::Daily(shell.around.machine.today())),
            Row::Open => return Step::open(ask_for_puzzle(&shell.text)),
        };
        order.map_or(Step::Stay, |order| Step::open(PuzzleScreen::new(order, shell)))
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}

/// It stays open under the puzzle, so that what was typed is still there if the puzzle is refused.
fn ask_for_puzzle(text: &Text) -> Prompt {
    Prompt {
        title: t!(text, "puzzle-open"),
        question: t!(text, "term-puzzle-open-about"),
        field: Field::new(String::new(), MAX_TYPED_CHARS),
        default: String::new(),
        then: Box::new(|typed, shell| {
            let is_link =
                typed.contains('#') || (typed.to_lowercase().starts_with("puzzle") && typed.contains('-'));
            let order = match read_file(&typed_path(typed), MAX_TEXT_BYTES + 1) {
                Ok(bytes) => Order::from_file(&bytes),
                Err(_) if is_link => Ok(Order::Link(typed.into())),
                Err(error) => Err(message!("cannot-read", cause = cause(error))),
            };
            match order {
                Ok(order) => Step::open(PuzzleScreen::new(order, shell)),
                Err(why) => Step::refuse(why, shell),
            }
        }),
    }
}
