// SPDX-License-Identifier: MIT
//! The flags and paint that the voyage earns.

use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use seabattle_voyage::{Flag, Paint, Reward};

use crate::look::colour;

/// With its staff and the gap after it.
pub(crate) const FLAG_COLUMNS: u16 = 5;

pub(crate) const fn shade(paint: Paint) -> Color {
    match paint {
        Paint::Green => colour::LIME,
        Paint::Pink => colour::PINK,
        Paint::Orange => colour::ORANGE,
        Paint::Purple => colour::PURPLE,
        Paint::Cyan => colour::CYAN,
        Paint::Gold => colour::GOLD,
    }
}

/// Each has a pattern of its own as well as colours.
pub(crate) fn flag(flag: Flag) -> Vec<Span<'static>> {
    let cloth = match flag {
        Flag::Pennant => vec!["██►".fg(colour::FLAME)],
        Flag::Stripes => vec!["═══".fg(colour::TEXT).bg(colour::FIRE)],
        Flag::Chequers => vec!["▀▄▀".fg(colour::TEXT)],
        Flag::Sun => vec![" ○ ".fg(colour::GOLD).bg(colour::WATER)],
        Flag::Rainbow => [colour::FIRE, colour::GOLD, colour::CYAN].map(|ink| "█".fg(ink)).into(),
        Flag::Star => vec![" ★ ".fg(colour::GOLD).bg(colour::FIRE)],
    };
    ["│".fg(colour::STEEL)].into_iter().chain(cloth).chain([" ".into()]).collect()
}

/// A flag, or a little ship in the paint, [`FLAG_COLUMNS`] wide.
pub(crate) fn sample(reward: Reward) -> Vec<Span<'static>> {
    match reward {
        Reward::Flag(design) => flag(design),
        Reward::Paint(paint) => vec!["▐██▌ ".fg(shade(paint))],
    }
}
