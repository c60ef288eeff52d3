// SPDX-License-Identifier: MIT
//! The players of this device, as storage last held them.

use leptos::prelude::*;
use seabattle_referee::PlayerId;
use seabattle_session::{Family, LOGBOOK, PLAYERS, Profile, Progress, SETTINGS, Session};
use seabattle_text::Message;

use super::{Shared, game, notice};
use crate::browser::storage::{self, STORAGE};

static FAMILY: Shared<Family> = Shared::new(|| ArcRwSignal::new(STORAGE.family()));

static LOGBOOK_NEWS: Shared<()> = Shared::new(ArcRwSignal::default);

pub(crate) fn start() {
    storage::watch(LOGBOOK, || LOGBOOK_NEWS.notify());
    // A page of an earlier release keeps its one player in the settings.
    [PLAYERS, SETTINGS].into_iter().for_each(|key| storage::watch(key, load));
}

pub(crate) fn load() {
    let family = STORAGE.family();
    if *FAMILY.read_untracked() != family {
        FAMILY.set(family);
    }
}

pub(crate) fn get() -> Family {
    FAMILY.get()
}

pub(crate) fn chosen() -> Profile {
    FAMILY.read().chosen().clone()
}

pub(crate) fn player(id: PlayerId) -> Profile {
    FAMILY.read().player(id).cloned().unwrap_or_else(chosen)
}

/// The chosen player's daily seas and voyage.
pub(crate) fn progress() -> Progress {
    LOGBOOK_NEWS.track();
    STORAGE.progress(chosen().id).unwrap_or_default()
}

/// Whether whoever holds the device has still to be shown how to play.
pub(crate) fn is_learning() -> bool {
    game::with(Session::island).is_some() || !game::with(Session::holder).map_or_else(chosen, player).taught
}

pub(crate) fn try_to(edit: &mut dyn FnMut(&mut Family) -> Result<(), Message>) {
    STORAGE.change_family(edit).unwrap_or_else(notice::show);
    load();
}

pub(crate) fn change(edit: &dyn Fn(&mut Family)) {
    try_to(&mut |family| {
        edit(family);
        Ok(())
    });
}

pub(crate) fn edit(id: PlayerId, edit: &dyn Fn(&mut Profile)) {
    change(&|family| family.edit(id, edit));
}
