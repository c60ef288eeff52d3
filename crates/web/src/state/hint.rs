// SPDX-License-Identifier: MIT
//! The Admiral's advice for the shot being aimed.

use leptos::prelude::*;
use seabattle_bot::Hint;
use seabattle_flow::Play;

use super::{Shared, game, local};
use crate::browser::worker::{self, Job};

/// The turn that was asked about, and the advice once it has come.
static HINT: Shared<Option<(u32, Option<Hint>)>> = Shared::new(ArcRwSignal::default);

/// The advice for the turn on show, if there is any.
pub(crate) fn get(play: &Play) -> Option<Hint> {
    let (turn, hint) = HINT.get()?;
    hint.filter(|_| play.gunner().is_some() && turn == play.shown().turn())
}

/// Asks for advice, or puts away the advice on show.
pub(crate) fn toggle() {
    let question = |play: &Play| {
        let view = play.shown();
        Some((view.turn(), Job::Hint(view.sea(play.gunner()?.other()).clone(), view.shots_due())))
    };
    let Some((turn, job)) = untrack(|| game::with_play(question)).flatten() else { return };
    let is_asked = move || HINT.read_untracked().as_ref().is_some_and(|(asked, _)| *asked == turn);
    if is_asked() {
        return clear();
    }
    HINT.set(Some((turn, None)));
    local::mark_hinted();
    worker::ask(&job, move |hint| {
        if is_asked() {
            HINT.set(Some((turn, hint)));
        }
    });
}

pub(super) fn clear() {
    HINT.set(None);
}
