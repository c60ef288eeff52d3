// SPDX-License-Identifier: MIT
//! The palette, and what each of its colours becomes on a terminal that has fewer.
//!
//! Every cell gets a background of its own, so the terminal's theme, light or dark, makes no difference.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Mono,
    Sixteen,
    Indexed,
    True,
}

/// Declares each colour with its stand-ins among 256 and among 16, and whether it is solid: a solid
/// background becomes reverse video where there is no colour.
macro_rules! palette {
    ($($name:ident = $rgb:literal, $index:literal, $basic:ident, $solid:literal;)+) => {
        $(pub(crate) const $name: Color = Color::from_u32($rgb);)+
        const STAND_INS: &[(Color, u8, Color, bool)] = &[$(($name, $index, Color::$basic, $solid)),+];
    };
}

palette! {
    NIGHT = 0x0a1322, 233, Black, false;
    PANEL = 0x16263f, 235, Black, false;
    RULE = 0x35507a, 60, Gray, false;
    TEXT = 0xe4ecf5, 255, White, true;
    MUTED = 0x93a7c2, 110, Gray, false;
    GOLD = 0xffcb52, 221, LightYellow, true;
    GREEN = 0x7ddc9a, 114, LightGreen, true;
    DEEP = 0x0e2f52, 24, Blue, false;
    WATER = 0x134474, 25, Blue, false;
    SWELL = 0x164c80, 25, Blue, false;
    SIGHT = 0x20639f, 26, Blue, false;
    RIPPLE = 0x5593c8, 75, Cyan, false;
    FOAM = 0xc9e8ff, 195, White, true;
    STEEL = 0xb7c2ce, 250, Gray, true;
    DECK = 0x4a596b, 239, Black, false;
    FIRE = 0xd0342c, 160, Red, true;
    FLAME = 0xff9440, 208, LightRed, true;
    WRECK = 0x3a2530, 52, Black, false;
    EMBER = 0xff9484, 210, LightRed, false;
    COOL = 0x354a8a, 61, Blue, false;
    MILD = 0x5c4890, 97, Blue, false;
    WARM = 0x8a4484, 132, Magenta, false;
    HOT = 0xb8405e, 161, Red, false;
    LIME = 0x58c24a, 77, Green, true;
    PINK = 0xff9ccf, 218, LightMagenta, true;
    ORANGE = 0xf5a043, 215, Yellow, true;
    PURPLE = 0xb48cf2, 141, Magenta, true;
    CYAN = 0x4fdcd8, 80, LightCyan, true;
}

impl Depth {
    pub(crate) fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let says = |name, words: &[&str]| {
            variable(name).is_some_and(|value| words.iter().any(|word| value.contains(word)))
        };
        if variable("NO_COLOR").is_some() || says("TERM", &["vt100", "vt102", "vt220", "mono"]) {
            Self::Mono
        } else if says("COLORTERM", &["truecolor", "24bit"])
            || says("TERM", &["direct"])
            || variable("WT_SESSION").is_some()
        {
            Self::True
        } else if says("TERM", &["256", "kitty", "alacritty", "foot", "ghostty"]) {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    pub(super) fn adapt(self, cell: &mut Cell) {
        let stand_ins = |colour| STAND_INS.iter().find(|known| known.0 == colour).unwrap_or(&STAND_INS[0]);
        let (fore, back) = (stand_ins(cell.fg), stand_ins(cell.bg));
        match self {
            Self::True => {}
            Self::Indexed => (cell.fg, cell.bg) = (Color::Indexed(fore.1), Color::Indexed(back.1)),
            Self::Sixteen => {
                (cell.fg, cell.bg) = (fore.2, back.2);
                // Many such terminals show bold black as grey.
                cell.modifier
                    .set(Modifier::BOLD, cell.modifier.contains(Modifier::BOLD) && fore.2 != Color::Black);
            }
            Self::Mono => {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
                cell.modifier.set(Modifier::REVERSED, back.3);
            }
        }
    }
}
