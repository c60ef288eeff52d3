// SPDX-License-Identifier: MIT
//! A passing message about something that went wrong, or was done unseen.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use seabattle_online::LinkError;
use seabattle_table::RecordError;

use super::Shared;

const SHOWN_FOR: Duration = Duration::from_secs(8);

#[derive(Clone, PartialEq)]
pub(crate) enum Notice {
    CannotSave,
    DamagedSettings,
    CannotOpen(RecordError),
    ChangedElsewhere,
    BadLink(LinkError),
    InsecureServer,
    OnlineIsOff,
    Copied,
}

static NOTICE: Shared<Option<Notice>> = Shared::new(ArcRwSignal::default);

thread_local! {
    static TIMER: RefCell<Option<TimeoutHandle>> = const { RefCell::new(None) };
    static SHOWN_ONCE: RefCell<Vec<Notice>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn get() -> Option<Notice> {
    NOTICE.get()
}

pub(crate) fn show(notice: Notice) {
    dismiss();
    NOTICE.set(Some(notice));
    TIMER.set(set_timeout_with_handle(dismiss, SHOWN_FOR).ok());
}

/// Shows a notice that would otherwise come back at every move, once for each game.
pub(super) fn show_once(notice: Notice) {
    if !SHOWN_ONCE.with_borrow(|shown| shown.contains(&notice)) {
        SHOWN_ONCE.with_borrow_mut(|shown| shown.push(notice.clone()));
        show(notice);
    }
}

pub(super) fn begin_game() {
    SHOWN_ONCE.take();
}

pub(crate) fn dismiss() {
    TIMER.take().inspect(TimeoutHandle::clear);
    NOTICE.set(None);
}
