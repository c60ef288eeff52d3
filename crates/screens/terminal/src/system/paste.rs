// SPDX-License-Identifier: MIT
//! Tells pasted text from typing on Windows, where crossterm reports both as keys.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyEventKind};

use crate::input::Key;

/// Far less than the time between two keys of a typist, or two repeats of a held key.
const PASTE_GAP: Duration = Duration::from_millis(2);
/// A busy machine pauses in the middle of a paste, and a piece cut off there could pass for a key.
const PAUSE_WITHIN_PASTE: Duration = Duration::from_millis(50);

/// Waits for an event, and on Windows takes with it the keys that follow at once.
pub(super) fn read_events() -> io::Result<Vec<Event>> {
    let (mut burst, mut is_paste) = (vec![event::read()?], false);
    while cfg!(windows)
        && matches!(burst.last(), Some(Event::Key(_)))
        && event::poll(if is_paste { PAUSE_WITHIN_PASTE } else { PASTE_GAP })?
    {
        burst.push(event::read()?);
        is_paste = is_paste || pasted_text(&burst).is_some();
    }
    Ok(join_pasted(burst))
}

fn join_pasted(mut burst: Vec<Event>) -> Vec<Event> {
    if let Some(text) = pasted_text(&burst) {
        burst.retain(|event| !matches!(event, Event::Key(_)));
        burst.insert(0, Event::Paste(text));
    }
    burst
}

fn pasted_text(burst: &[Event]) -> Option<String> {
    let text = pressed_keys(burst).map(|key| match key {
        Key::Char(c) => Some(c),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    });
    text.collect::<Option<String>>().filter(|text| text.chars().count() > 1)
}

/// A pasted sign that the keyboard's layout lacks, such as a link's `#` in the Russian one, comes as a release alone.
fn pressed_keys(burst: &[Event]) -> impl Iterator<Item = Key> {
    let mut follows_release = false;
    burst.iter().filter_map(Event::as_key_event).filter_map(move |mut event| {
        if std::mem::replace(&mut follows_release, event.is_release()) {
            event.kind = KeyEventKind::Press;
        }
        Key::of(event)
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode::{self, Char, Enter, Left};
    use crossterm::event::KeyEventKind::{Press, Release};
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    fn strokes(codes: &[KeyCode]) -> Vec<Event> {
        let event = |code, kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
        codes.iter().flat_map(|&code| [event(code, Press), event(code, Release)]).collect()
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_what_ended_it_is_kept() {
        let burst = [strokes(&[Char('я'), Char('1'), Enter]), vec![Event::Resize(80, 24)]].concat();
        assert_eq!(join_pasted(burst), [Event::Paste("я1\n".into()), Event::Resize(80, 24)]);
    }

    #[test]
    fn a_sign_that_is_only_released_is_pasted_too() {
        let mut burst = strokes(&[Char('/'), Char('#'), Char('4')]);
        burst.remove(2);
        assert_eq!(join_pasted(burst), [Event::Paste("/#4".into())]);
    }

    #[test]
    fn one_key_or_a_burst_with_an_arrow_is_typing() {
        for codes in [&[Char('я')][..], &[Enter], &[Left, Left, Enter]] {
            assert_eq!(join_pasted(strokes(codes)), strokes(codes));
        }
    }
}
