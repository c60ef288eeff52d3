// SPDX-License-Identifier: MIT
//! What stands in place of the player's own sea, when nobody fires back.

use leptos::prelude::*;
use seabattle_protocol::Seat;
use seabattle_session::Session;

use super::shown::{name, portrait, told};
use crate::pages::voyage;
use crate::state::game::{self, read_play};
use crate::widgets::{art, decoration, group, paragraph, span, switch};

/// No island has more. An edited file may, and then has only the number.
const MOST_SHELLS: usize = 60;

pub(super) fn panel() -> AnyView {
    let picture = game::with(Session::island).map_or_else(|| art("menu-daily"), voyage::picture);
    let budget =
        || read_play(|play| Some((play.shown().shots_left()?, play.shown().solo()?.budget? as usize)));
    let shells = switch(budget, |budget| {
        let (left, all) = budget.filter(|&(_, all)| all <= MOST_SHELLS).unwrap_or_default();
        group(
            "budget",
            (0..all)
                .map(|shot| decoration(if shot < left { "loaded".into() } else { String::new() }))
                .collect(),
        )
    });
    let card = group("logbook", vec![picture, paragraph("", told(Session::shot_count)), shells]);
    let seat = game::read(|session| Some(session.near())).unwrap_or(Seat::One);
    let owner = group("owner", vec![portrait(seat), span("name", name(seat))]);
    let title = paragraph("occasion", told(Session::heading));
    vec![group("stage near small", vec![card]), group("fleet near small", vec![owner, title])].into_any()
}
