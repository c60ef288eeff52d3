// SPDX-License-Identifier: MIT
//! The flags and paint that stars have earned, and those that are still to come.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_rules::{Cell, CellSet, Direction};
use seabattle_text::{Message, message, t};
use seabattle_voyage::{Livery, REWARDS, Reward};

use crate::input::{Input, Key, SPACE};
use crate::look::{Canvas, KeyLabel, colour};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Board, Heard, List, Paint, Pitch, livery};

const SAMPLE_SIZE: u8 = 5;
/// The sample sea is left out of a window that has less than this beside it.
const LIST_COLUMNS: u16 = 48;

pub(super) struct Shipyard {
    earned: Vec<Reward>,
    list: List,
}

impl Shipyard {
    pub(super) fn new(shell: &mut Shell) -> Self {
        Self { earned: shell.progress().rewards(), list: List::default() }
    }

    /// Its name and its price, if it is still to be earned.
    fn lock(&self, (stars, reward): (u32, Reward)) -> Option<Message> {
        (!self.earned.contains(&reward)).then(|| message!("reward-locked", reward = reward, count = stars))
    }
}

impl Screen for Shipyard {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, worn) = (canvas.text(), canvas.shell.family().chosen().livery);
        let keys = [
            KeyLabel::group("↑↓", t!(text, "term-key-move")),
            KeyLabel::new(Key::Enter, t!(text, "term-key-wear")),
            KeyLabel::back(text),
        ];
        let mut area = canvas.page(&t!(text, "shipyard"), REWARDS.len(), &keys);
        let sea = Pitch::COMPACT.room(SAMPLE_SIZE.into());
        if area.width >= LIST_COLUMNS + 3 + sea.width && area.height >= sea.height + 2 {
            area.width -= 3 + sea.width;
            draw_sample(canvas, Position::new(area.right() + 3, area.y), worn);
        }
        let row = |&(stars, reward): &(u32, Reward)| {
            let tick = if worn.rewards().any(|it| it == reward) { "✓ " } else { "  " };
            let name = match self.lock((stars, reward)) {
                Some(locked) => text.say(locked).fg(colour::MUTED),
                None => text.say(reward).bold(),
            };
            Line::from_iter([tick.fg(colour::GREEN)].into_iter().chain(livery::sample(reward)).chain([name]))
        };
        self.list.draw(canvas, area, REWARDS.iter().map(row).collect());
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let input = if input == Input::Key(SPACE) { Input::Key(Key::Enter) } else { input };
        match self.list.hear(input, REWARDS.len()) {
            Heard::Chosen(row) => {
                let (stars, reward) = REWARDS[row];
                if self.lock((stars, reward)).is_some() {
                    return Step::refuse(message!("term-reward-to-earn", count = stars), shell);
                }
                shell.change_family(|family| {
                    family.edit_chosen(|player| player.livery = player.livery.toggled(reward));
                    Ok(())
                });
                Step::Stay
            }
            Heard::Back => Step::Back,
            Heard::Nothing | Heard::Unknown => Step::Stay,
        }
    }
}

/// The player's own sea in small, as every game will show it.
fn draw_sample(canvas: &mut Canvas, corner: Position, worn: Livery) {
    let board = Board {
        corner: Position { y: corner.y + 2, ..corner },
        pitch: Pitch::COMPACT,
        size: SAMPLE_SIZE.into(),
    };
    let title = worn.flag.into_iter().flat_map(livery::flag).chain([t!(canvas.text(), "your-fleet").bold()]);
    canvas.line(Rect { y: corner.y, ..board.area() }, Line::from_iter(title));
    board.draw(canvas, None);
    for (row, columns) in [(1, 0..4), (3, 2..5)] {
        let cells: CellSet = columns.filter_map(|column| Cell::new(row, column)).collect();
        board.hull(canvas, cells, Direction::Across, Paint::of(worn));
    }
}
