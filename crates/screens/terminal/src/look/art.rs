// SPDX-License-Identifier: MIT
//! Pictures made of half blocks, two square dots to a cell: large letters, and the ship on the main menu.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Canvas, Depth, colour, width_of};

pub(crate) const BANNER_ROWS: u16 = 3;
pub(crate) const SEASCAPE_ROWS: u16 = 8;

/// Only the letters that the banners need. Latin and Cyrillic look-alikes share a shape.
const LETTERS: &[(&str, [&str; BANNER_ROWS as usize])] = &[
    (" ", ["  ", "  ", "  "]),
    ("AА", ["▄█▀▀█▄", "██▄▄██", "██  ██"]),
    ("B", ["██▀▀█▄", "██▀▀█▄", "██▄▄█▀"]),
    ("CС", ["▄█▀▀█▄", "██    ", "▀█▄▄█▀"]),
    ("EЕ", ["██▀▀▀▀", "██▀▀▀ ", "██▄▄▄▄"]),
    ("F", ["██▀▀▀▀", "██▀▀▀ ", "██    "]),
    ("G", ["▄█▀▀▀▀", "██ ▄▄▄", "▀█▄▄██"]),
    ("H", ["██  ██", "██▀▀██", "██  ██"]),
    ("IІ", ["▀██▀", " ██ ", "▄██▄"]),
    ("KК", ["██ ▄█▀", "████  ", "██ ▀█▄"]),
    ("L", ["██    ", "██    ", "██▄▄▄▄"]),
    ("N", ["███▄ ██", "██▀█▄██", "██  ▀██"]),
    ("OÓО", ["▄█▀▀█▄", "██  ██", "▀█▄▄█▀"]),
    ("R", ["██▀▀█▄", "██▄▄█▀", "██ ▀█▄"]),
    ("S", ["▄█▀▀▀▀", " ▀▀▀█▄", "▄▄▄▄█▀"]),
    ("T", ["▀▀██▀▀", "  ██  ", "  ██  "]),
    ("V", ["██  ██", "██  ██", " ▀██▀ "]),
    ("Y", ["██  ██", " ▀██▀ ", "  ██  "]),
    ("Б", ["██▀▀▀▀", "██▀▀█▄", "██▄▄█▀"]),
    ("Г", ["██▀▀▀▀", "██    ", "██    "]),
    ("Д", [" ▄█▀██ ", " ██ ██ ", "█▀▀▀▀▀█"]),
    ("И", ["██  ▄██", "██▄█▀██", "███▀ ██"]),
    ("Й", ["██ ▀ ██", "██ ▄███", "███▀ ██"]),
    ("М", ["██▄ ▄██", "██▀█▀██", "██   ██"]),
    ("П", ["██▀▀██", "██  ██", "██  ██"]),
    ("Р", ["██▀▀█▄", "██▄▄█▀", "██    "]),
    ("Ь", ["██   ", "██▀█▄", "██▄█▀"]),
];

/// Steel, dark steel, a lit window, the flag, flame and foam.
const SHIP: [&str; 12] = [
    "                            drr                              ",
    "                            drr                              ",
    "                  d       ddddd                              ",
    "                 ddd        d                                ",
    "                  d  dd   sssss                         f    ",
    "                  d  ss   sgsgss    ddddddd           fggf   ",
    "      dddddd     sss ss  ssssssss sss       ddddddddd fggggf ",
    "           sss  ssssssssssgsgsgss ssss   sss           ff    ",
    "          ssss ssssssssssssssssssssssss ssssss    sssss      ",
    "   sssssssssssssssssssssssssssssssssssssssssssssssssss       ",
    "    ssssdsssdsssdsssdsssdsssdsssdsssdsssdsssdssssssss        ",
    "ww w ddddddddddddddddddddddddddddddddddddddddddddddd ww      ",
];

/// A letter's row with strokes of one column, for a long title.
fn narrowed(row: &str) -> String {
    let dropped: &[usize] = match row.chars().count() {
        6 => &[1, 2, 4],
        7 => &[1, 5],
        _ => &[2],
    };
    row.chars().enumerate().filter(|(column, _)| !dropped.contains(column)).map(|(_, dot)| dot).collect()
}

/// The words in the largest letters that fit, unless the font lacks one of them.
fn spelled(words: &str, width: u16) -> Option<[String; BANNER_ROWS as usize]> {
    let shape = |letter| LETTERS.iter().find(|(letters, _)| letters.contains(letter)).map(|(_, shape)| shape);
    let shapes: Vec<_> = words.to_uppercase().chars().map(shape).collect::<Option<_>>()?;
    let rows = |cut: fn(&str) -> String| {
        std::array::from_fn(|row| shapes.iter().map(|shape| cut(shape[row])).collect::<Vec<_>>().join(" "))
    };
    [str::to_owned, narrowed].map(rows).into_iter().find(|rows| width_of(&rows[0]) <= width)
}

/// Writes in large letters where there is room for them, and in spaced capitals where there is not.
pub(crate) fn banner(canvas: &mut Canvas, area: Rect, words: &str) {
    let has_room = area.height >= BANNER_ROWS && !canvas.shell.is_ascii();
    let Some(rows) = has_room.then(|| spelled(words, area.width)).flatten() else {
        let spaced = words.to_uppercase().chars().map(String::from).collect::<Vec<_>>().join(" ");
        let line = ratatui::text::Line::styled(spaced, Style::new().fg(colour::GOLD).bold()).centered();
        return canvas.line(super::split_top(area, area.height / 2).1, line);
    };
    for ((row, y), colour) in rows.iter().zip(area.y..).zip([colour::GOLD, colour::GOLD, colour::FLAME]) {
        canvas.put(area.x + (area.width - width_of(row)) / 2, y, row, colour);
    }
}

/// So many stars out of three, on one line.
pub(crate) fn star_row(earned: u8) -> String {
    [1, 2, 3].map(|star| if star <= earned { "★" } else { "☆" }).join(" ")
}

/// The same as large as a banner, for a child who cannot read the words below it.
pub(crate) fn stars(canvas: &mut Canvas, area: Rect, earned: u8) {
    const EARNED: [&str; BANNER_ROWS as usize] = ["   ▄█▄   ", "▀▀█████▀▀", " ▄█▀ ▀█▄ "];
    const MISSED: [&str; BANNER_ROWS as usize] = ["         ", "    ☆    ", "         "];
    let row = |row: usize| match canvas.shell.is_ascii() {
        true if row == 1 => star_row(earned),
        true => String::new(),
        false => [1, 2, 3].map(|star| if star <= earned { EARNED[row] } else { MISSED[row] }).join("  "),
    };
    let lines = [0, 1, 2].map(|index| ratatui::text::Line::styled(row(index), colour::GOLD).centered());
    canvas.lines(area, lines);
}

/// A ship under way, on waves that run the width of the area.
pub(crate) fn seascape(canvas: &mut Canvas, area: Rect) {
    let is_plain = canvas.shell.is_ascii() || canvas.shell.around.depth == Depth::Mono;
    let left = (i32::from(area.width) - SHIP[0].len() as i32) / 2 + 2;
    let dot = |x: u16, y: u16| {
        let row = SHIP.get(usize::from(y)).map_or(&[][..], |row| row.as_bytes());
        match usize::try_from(i32::from(x) - left).ok().and_then(|x| row.get(x)) {
            Some(b's') => colour::STEEL,
            Some(b'd') => colour::MUTED,
            Some(b'g') => colour::GOLD,
            Some(b'r') => colour::FIRE,
            Some(b'f') => colour::FLAME,
            Some(b'w') => colour::FOAM,
            _ if is_plain => colour::NIGHT,
            _ => water(x, y),
        }
    };
    for (row, y) in (0..SEASCAPE_ROWS).zip(area.y..area.bottom()) {
        for column in 0..area.width {
            let (symbol, fore, back) = match (dot(column, row * 2), dot(column, row * 2 + 1)) {
                _ if is_plain && row == SEASCAPE_ROWS - 2 => ("~", colour::RIPPLE, colour::NIGHT),
                (colour::NIGHT, colour::NIGHT) => continue,
                (colour::NIGHT, lower) => ("▄", lower, colour::NIGHT),
                (upper, lower) if is_plain && lower != colour::NIGHT => ("█", upper, colour::NIGHT),
                (upper, lower) => ("▀", upper, lower),
            };
            canvas.put(area.x + column, y, symbol, Style::new().fg(fore).bg(back));
        }
    }
}

fn water(x: u16, y: u16) -> Color {
    let phase = (x % 77 + y * 5) % 11;
    match y {
        11 if phase < 3 => colour::SIGHT,
        12 if phase < 2 => colour::RIPPLE,
        12 => colour::SIGHT,
        13 if phase < 4 => colour::SIGHT,
        13 => colour::WATER,
        14 if phase < 5 => colour::WATER,
        14 => colour::DEEP,
        15 if phase < 6 => colour::DEEP,
        _ => colour::NIGHT,
    }
}

#[cfg(test)]
mod tests {
    use seabattle_text::{Lang, TERMINAL, Text, t};

    use super::*;

    #[test]
    fn the_font_spells_every_banner_within_80_columns() {
        for text in Lang::ALL.iter().map(|&lang| Text::new(lang, &[TERMINAL])) {
            for words in [t!(text, "title"), t!(text, "term-victory")] {
                assert!(spelled(&words, 80).is_some(), "{words}");
            }
        }
    }
}
