// SPDX-License-Identifier: MIT
//! Turns keys and the mouse into a puzzle's inputs, and lays its parts out.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use seabattle_play::Care;
use seabattle_rules::Cell;
use seabattle_session::puzzles::{
    Action, Checked, Input as Move, Mark, Order, Outcome, Refusal, Solitaire, Spot,
};
use seabattle_text::{Message, message, t};

use super::picture;
use super::share::Share;
use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, wrapped};
use crate::screen::{Screen, Step};
use crate::shell::{Job, Shell};
use crate::widgets::{Board, Pitch};

const WATER: Key = Key::Char('w');
const SHIP: Key = Key::Char('s');
const SHARE: Key = Key::Char('e');
const NEW: Key = Key::Char('n');
/// The least width for the title, the fleet and a hint, beside the sea.
const PANEL_COLUMNS: u16 = 26;
const WIDEST_PANEL: u16 = 40;
/// The least height for them below it.
const PANEL_ROWS: u16 = 8;

pub(crate) struct PuzzleScreen {
    job: Option<Job<Result<Checked, Refusal>>>,
    /// `None` while the job runs.
    game: Option<Result<Solitaire, Refusal>>,
    cursor: Spot,
    /// The cell under the mouse.
    pointed: Option<Cell>,
    renewal: Option<Care>,
}

impl PuzzleScreen {
    pub(crate) fn new(order: Order, shell: &Shell) -> Self {
        let job = Some(shell.spawn(move || order.run()));
        Self { job, game: None, cursor: Spot::Cell(Cell::default()), pointed: None, renewal: None }
    }

    fn play(&mut self, input: Move, shell: &mut Shell) {
        let Some(Ok(game)) = &mut self.game else { return };
        let was_solved = game.attempt().solved;
        carry_out(game.input(input), shell);
        if game.attempt().solved && !was_solved {
            self.renewal = Some(Care::Everything);
        }
    }
}

fn carry_out(Outcome { cue, notice }: Outcome, shell: &mut Shell) {
    cue.into_iter().for_each(|cue| shell.sound(cue));
    notice.into_iter().for_each(|notice| shell.notify(notice));
}

fn action_key(action: Action, shell: &Shell) -> Key {
    Key::Char(match action {
        Action::Undo => 'u',
        Action::Redo => 'r',
        Action::Check => 'c',
        Action::Hint if shell.settings.vi_keys => 'i',
        Action::Hint => 'h',
        Action::Clear => 'x',
        Action::ShowOrHideTimer => 't',
    })
}

fn keys(game: &Solitaire, shell: &Shell) -> Vec<KeyLabel> {
    let (text, acting) = (&shell.text, |action, words| KeyLabel::new(action_key(action, shell), words));
    let (share, back) = (KeyLabel::new(SHARE, t!(text, "term-key-share")), KeyLabel::back(text));
    if game.attempt().solved {
        return vec![KeyLabel::new(Key::Enter, t!(text, "term-key-new-puzzle")), share, back];
    }
    vec![
        KeyLabel::group("←↑↓→", t!(text, "term-key-steer")).only_in_help(),
        KeyLabel::new(SPACE, t!(text, "term-key-mark")),
        KeyLabel::new(WATER, t!(text, "term-key-water")),
        KeyLabel::new(SHIP, t!(text, "term-key-ship")),
        KeyLabel::new(Key::Delete, t!(text, "term-key-rub-out")).only_in_help(),
        acting(Action::Undo, t!(text, "term-key-undo")),
        acting(Action::Redo, t!(text, "term-key-redo")),
        acting(Action::Check, t!(text, "term-key-check")),
        acting(Action::Hint, t!(text, "term-key-hint")),
        acting(Action::Clear, t!(text, "term-key-clear")).only_in_help(),
        acting(Action::ShowOrHideTimer, t!(text, "term-key-timer")).only_in_help(),
        KeyLabel::new(NEW, t!(text, "term-key-new-puzzle")).only_in_help(),
        share.only_in_help(),
        back,
    ]
}

/// The largest cells that fit, and the panel beside the sea or else below it.
fn lay_out(area: Rect, game: &Solitaire) -> Option<(Board, Rect)> {
    let size = game.board().rules().size();
    [Pitch::LARGEST_FIRST[1], Pitch::COMPACT].into_iter().find_map(|pitch| {
        let room = picture::room(pitch, size);
        let (spare_columns, spare_rows) =
            (area.width.checked_sub(room.width)?, area.height.checked_sub(room.height)?);
        let (whole, panel) = if spare_columns > PANEL_COLUMNS {
            let width = (spare_columns - 1).min(WIDEST_PANEL);
            let whole = area.centered(
                Constraint::Length(room.width + 1 + width),
                Constraint::Length(room.height.max(14)),
            );
            (whole, Rect { x: whole.right() - width, width, height: area.bottom() - whole.y, ..whole })
        } else if spare_rows >= PANEL_ROWS {
            (area.centered_horizontally(Constraint::Length(room.width)), split_top(area, room.height).1)
        } else {
            return None;
        };
        Some((Board { corner: whole.as_position(), pitch, size }, panel))
    })
}

impl Screen for PuzzleScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let Some(Ok(game)) = &self.game else {
            let refusal = self.game.as_ref().and_then(|game| game.as_ref().err());
            let words = text.say(refusal.map_or(message!("puzzle-making"), |&refusal| refusal.into()));
            let lines = wrapped(&words, canvas.page_width(), colour::TEXT);
            let back = [KeyLabel::back(text)];
            let area = canvas.page(&t!(text, "puzzles"), lines.len(), &back);
            canvas.lines(area, lines);
            return;
        };
        let area = canvas.key_bar(&keys(game, canvas.shell));
        // Room for a short notice is kept where there is any, so that the sea does not jump when one comes.
        let Some((board, panel)) = lay_out(split_bottom(area, 2).0, game).or_else(|| lay_out(area, game))
        else {
            return canvas.ask_for_room();
        };
        let (picture, is_solved) = (game.board(), game.attempt().solved);
        picture::draw(canvas, board, &picture, (!is_solved).then_some(self.cursor));
        let timer = format!("  {}", text.say(game.timer().unwrap_or_default()));
        let title = text.say(game.attempt().title()).fg(colour::GOLD).bold() + timer.fg(colour::MUTED);
        let gap = u16::from(panel.height > PANEL_ROWS + 3);
        let rest = canvas.lines(panel, [title]);
        let rest = canvas.lines(split_top(rest, gap).1, picture::fleet(&picture, panel.width));
        let ink = if is_solved { colour::GREEN } else { colour::TEXT };
        let rest = canvas.paragraph(split_top(rest, gap).1, &text.say(game.status()), ink);
        if game.is_hinting() {
            let key = action_key(Action::Hint, canvas.shell);
            canvas.lines(
                split_top(rest, gap).1,
                KeyLabel::table(&[KeyLabel::new(key, text.say(game.hint_label()))], text),
            );
        }
        canvas.notice(area);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let Some(Ok(game)) = &self.game else {
            return if matches!(input, Input::Key(Key::Escape | Key::Enter)) {
                Step::Back
            } else {
                Step::Stay
            };
        };
        let (size, is_solved) = (game.board().rules().size(), game.attempt().solved);
        let toggle =
            |spot, mark| if let Spot::Cell(cell) = spot { Some(Move::Toggle(cell, mark)) } else { None };
        let chosen = match (input, input.command()) {
            (_, Some(Key::Escape)) => return Step::Back,
            (_, Some(key)) if key == NEW || (key == Key::Enter && is_solved) => {
                let order = shell.storage().puzzles().order(&*shell.around.machine);
                return Step::Replace(Box::new(Self::new(order, shell)));
            }
            (_, Some(SHARE)) => return Step::open(Share(game.link())),
            (_, Some(Key::Arrow(arrow))) => {
                self.cursor = self.cursor.moved(arrow, size);
                None
            }
            (_, Some(SPACE | Key::Enter)) => Some(Move::Press(self.cursor)),
            (_, Some(WATER)) => toggle(self.cursor, Mark::Water),
            (_, Some(SHIP)) => toggle(self.cursor, Mark::Ship),
            (_, Some(Key::Delete | Key::Backspace)) => toggle(self.cursor, Mark::Open),
            (_, Some(key)) => Action::ALL.into_iter().find(|&it| action_key(it, shell) == key).map(Move::Act),
            (Input::Click(Some(Target::Cell(cell))), _) => {
                (self.cursor, self.pointed) = (Spot::Cell(cell), Some(cell));
                Some(Move::Press(self.cursor))
            }
            (Input::Click(Some(Target::Item(index))), _) => Spot::all(size).nth(index).map(Move::Press),
            (Input::Hover(Target::Cell(to)), _) => {
                let from = self.pointed.replace(to).unwrap_or(to);
                self.cursor = Spot::Cell(to);
                shell.is_dragging.then_some(Move::Paint { from, to, is_new_stroke: false })
            }
            (Input::RightClick, _) => toggle(self.cursor, Mark::Ship),
            _ => None,
        };
        chosen.into_iter().for_each(|chosen| self.play(chosen, shell));
        Step::Stay
    }

    fn explanation(&self) -> Message {
        Message::Joined(" ", vec![message!("puzzle-rules"), message!("term-puzzle-keys-about")])
    }

    fn renewal(&mut self) -> Option<Care> {
        self.renewal.take()
    }

    fn tick(&mut self, shell: &mut Shell) {
        if let Some(checked) = Job::finish(&mut self.job) {
            let opened = checked.and_then(|checked| Solitaire::open(shell.around.machine.clone(), checked));
            self.game = Some(opened.map(|(game, outcome)| {
                carry_out(outcome, shell);
                game
            }));
            self.renewal = Some(Care::Repeats);
        }
    }

    fn next_tick(&self, now: u64) -> Option<u64> {
        Some(now + self.game.as_ref()?.as_ref().ok()?.timer_changes_in()?)
    }

    fn close(&mut self, shell: &mut Shell) {
        self.play(Move::Hidden, shell);
    }
}
