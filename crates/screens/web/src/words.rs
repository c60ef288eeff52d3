// SPDX-License-Identifier: MIT
//! Messages in the chosen language. Whatever reads them is drawn again when the language changes.

use std::cell::RefCell;
use std::rc::Rc;

use seabattle_text::{Catalogue, Message, Text, WEB};

use crate::state::settings;
use crate::widgets::{Words, live};

thread_local! {
    static TEXT: RefCell<Option<Rc<Text>>> = const { RefCell::new(None) };
    static CATALOGUES: RefCell<Vec<Catalogue>> = RefCell::new(vec![WEB]);
}

pub(crate) fn text() -> Rc<Text> {
    let (lang, column_letters) = settings::notation();
    TEXT.with_borrow_mut(|text| {
        text.take_if(|text| (text.lang(), text.has_column_letters()) != (lang, column_letters));
        let read = || CATALOGUES.with_borrow(|own| Text::new(lang, own).with_column_letters(column_letters));
        text.get_or_insert_with(|| Rc::new(read())).clone()
    })
}

/// For a part that has just been loaded, and has brought its own words.
pub(crate) fn add_catalogue(catalogue: Catalogue) {
    CATALOGUES.with_borrow_mut(|own| own.insert(0, catalogue));
    TEXT.take();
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
