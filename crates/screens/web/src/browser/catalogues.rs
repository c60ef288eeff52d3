// SPDX-License-Identifier: MIT
//! The words of each language that the page has fetched.

use std::cell::RefCell;

use seabattle_text::{Lang, Text};

use super::parts::{self, NotLoaded};

thread_local! {
    static FETCHED: RefCell<Vec<Text>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn fetched(lang: Lang) -> Option<Text> {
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
