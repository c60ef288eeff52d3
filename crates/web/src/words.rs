// SPDX-License-Identifier: MIT
//! The messages in the chosen language. Whatever reads them is drawn again when the language changes.

use std::cell::OnceCell;
use std::rc::Rc;

use seabattle_text::{ONLINE, REVIEW, Text, WEB};

use crate::state::settings;

pub(crate) fn text() -> Rc<Text> {
    thread_local! {
        static TEXTS: [OnceCell<Rc<Text>>; 2] = const { [OnceCell::new(), OnceCell::new()] };
    }
    let lang = settings::lang();
    TEXTS.with(|texts| {
        texts[lang as usize].get_or_init(|| Rc::new(Text::new(lang, &[WEB, ONLINE, REVIEW]))).clone()
    })
}

/// A message that follows the language and its arguments: `say!("key")` or `say!("key", count = n.get())`.
macro_rules! say {
    ($key:literal) => {
        $crate::words::message($key)
    };
    ($key:literal, $($arguments:tt)+) => {
        $crate::widgets::live(move || seabattle_text::t!($crate::words::text(), $key, $($arguments)+))
    };
}
pub(crate) use say;

pub(crate) fn message(key: &'static str) -> crate::widgets::Words {
    crate::widgets::live(move || text().get(key))
}
