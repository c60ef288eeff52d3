// SPDX-License-Identifier: MIT
//! Messages in the chosen language. Whatever reads them is drawn again when the language changes.

use std::cell::RefCell;

use seabattle_text::{Lang, Message, Text};

use crate::browser::parts::{self, NotLoaded};
use crate::state::settings;
use crate::widgets::{Words, live};

thread_local! {
    static FETCHED: RefCell<Vec<Text>> = const { RefCell::new(Vec::new()) };
}

fn fetched(lang: Lang) -> Option<Text> {
    FETCHED.with_borrow(|texts| texts.iter().find(|text| text.lang() == lang).cloned())
}

/// Starts at once to fetch a language's words, unless the page has them.
pub(crate) fn fetch(lang: Lang) -> impl Future<Output = Result<(), NotLoaded>> {
    let arrival = fetched(lang).is_none().then(|| parts::text(&format!("words-{}.txt", lang.code())));
    async move {
        if let Some(arrival) = arrival {
            let text = Text::read(lang, arrival.await?);
            FETCHED.with_borrow_mut(|texts| texts.push(text));
        }
        Ok(())
    }
}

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
