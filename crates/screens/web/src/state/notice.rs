// SPDX-License-Identifier: MIT
//! A passing message about something that went wrong, or was done unseen.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use seabattle_text::Message;

use super::Shared;

const SHOWN_FOR: Duration = Duration::from_secs(8);

static NOTICE: Shared<Option<Message>> = Shared::new(ArcRwSignal::default);

thread_local! {
    static TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

pub(crate) fn get() -> Option<Message> {
    NOTICE.get()
}

pub(crate) fn show(notice: Message) {
    dismiss();
    NOTICE.set(Some(notice));
    TIMER.set(set_timeout_with_handle(dismiss, SHOWN_FOR).ok());
}

pub(crate) fn dismiss() {
    TIMER.take().inspect(TimeoutHandle::clear);
    NOTICE.set(None);
}

/// Takes a notice down if it is no longer true.
pub(crate) fn withdraw(notice: &Message) {
    if NOTICE.read_untracked().as_ref() == Some(notice) {
        dismiss();
    }
}
