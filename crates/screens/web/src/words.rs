// SPDX-License-Identifier: MIT
//! Messages in the chosen language. Whatever reads them is drawn again when the language changes.

use seabattle_text::{Message, Text};

use crate::browser::catalogues::fetched;
use crate::state::settings;
use crate::widgets::{Words, live};

pub(crate) fn text() -> Text {
    let (lang, column_letters) = settings::notation();
    fetched(lang).expect("a language is shown only once it has come").with_column_letters(column_letters)
}

/// A message that follows the language and its arguments: `say!("key")` or `say!("key", count = n.get())`.
macro_rules! say {
    ($key:literal) => {
        $crate::words::keyed($key)
    };
    ($key:literal, $($arguments:tt)+) => {
        $crate::widgets::live(move || seabattle_text::t!($crate::words::text(), $key, $($arguments)+))
    };
}
pub(crate) use say;

pub(crate) fn keyed(key: &'static str) -> Words {
    live(move || text().get(key))
}

pub(crate) fn words(message: impl Into<Message>) -> Words {
    fn follow(message: Message) -> Words {
        live(move || text().say(&message))
    }
    follow(message.into())
}
