// SPDX-License-Identifier: MIT
//! The one control for a head start: a slider between two faces, over a sea that shows how much is charted.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::{HeadStart, Mark, PerSeat, Seat};
use seabattle_rules::{Cell, Rules};
use seabattle_session::{Face, Picture};
use seabattle_text::{Message, message};

use crate::sea::{Role, sea};
use crate::widgets::{
    Button, Words, art, face, group, live, memo, paragraph, pictured_toggle, redraw, status,
};
use crate::words::{say, text};

/// Shares no factor with any sea's size, so that it scatters the sample's cells.
const STRIDE: usize = 37;

/// Who plays, and under what rules.
#[derive(Clone)]
pub(super) struct Match {
    pub(super) rules: Rules,
    pub(super) sides: PerSeat<(Face, Message)>,
}

impl Match {
    pub(super) fn describe(&self, head_start: HeadStart) -> Message {
        let name = self.sides[head_start.seat].1.clone();
        Message::head_start(head_start, &self.rules, name).unwrap_or_else(|| message!("head-start-none"))
    }
}

/// Scales in an even game and a scout otherwise, with the cells on the side of whoever gets them.
pub(super) fn button(class: &'static str, head_start: Signal<HeadStart>, told: Words) -> Button {
    let picture = redraw(move || {
        let HeadStart { seat, cells, even } = head_start.get();
        let (class, cells) =
            (format!("lead seat-{}", seat.number()), (cells > 0).then(|| format!("+{cells}")));
        let lead = view! { <span class=class aria-hidden="true">{cells}</span> }.into_any();
        group("scout", vec![art(if even.is_some() { "even" } else { "scout" }), lead])
    });
    Button::new(class, say!("head-start")).picture(picture).detail(told)
}

pub(super) fn control(game: Match, kept: Signal<HeadStart>, keep: Rc<dyn Fn(HeadStart)>) -> Vec<AnyView> {
    let rules = game.rules;
    // While the slider is held, only the picture follows it.
    let held = RwSignal::new(None);
    let shown = live(move || held.get().unwrap_or_else(|| kept.get()));
    let side = |seat: Seat| {
        let ((picture, name), keep) = (game.sides[seat].clone(), keep.clone());
        Button::new("round side", say!("head-start-more", name = &name))
            .picture(face(picture))
            .on_press(move || keep(kept.get_untracked().towards(seat, &rules)))
    };
    let [one, two] = Seat::BOTH.map(side);
    let told = live(move || text().say(game.describe(shown.get())));
    let slid = move |event| {
        kept.get_untracked().with_lead(Seat::Two, event_target_value(&event).parse().unwrap_or(0))
    };
    let switch = keep.clone();
    let slider = view! {
        <input
            type="range"
            min=format!("-{}", rules.water())
            max=rules.water().to_string()
            aria-label=say!("head-start")
            aria-valuetext=told
            prop:value=move || shown.get().lead(Seat::Two).to_string()
            on:input=move |event| held.set(Some(slid(event)))
            on:change=move |event| {
                keep(slid(event));
                held.set(None);
            }
        />
    };
    let even = pictured_toggle(
        art("even"),
        say!("even-game"),
        live(move || kept.get().even.is_some()),
        Box::new(move |is_on| switch(kept.get_untracked().with_even(is_on))),
    );
    let sample = sea(memo(move || charted(rules, shown.get().cells_under(&rules))), Role::Drawing);
    vec![
        group("head-start", vec![sample, status("", told)]),
        group("balance", vec![one, slider.into_any(), two]),
        even,
        paragraph("about", say!("even-game-about")),
    ]
}

fn charted(rules: Rules, count: usize) -> Picture {
    let (columns, cells) = (usize::from(rules.size().columns), rules.cells().len());
    let rank = |cell: Cell| (usize::from(cell.row()) * columns + usize::from(cell.column())) * STRIDE % cells;
    Picture::new(rules, |cell| if rank(cell) < count { Mark::Ring } else { Mark::Unknown })
}
