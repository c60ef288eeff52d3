// SPDX-License-Identifier: MIT
//! The editor of a custom rule set.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_rules::{
    Contact, FleetSetting, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Preset, Rules, Settings, Sinking, TurnRule,
};

use crate::sea::hull;
use crate::state::{family, route};
use crate::widgets::{
    Button, Choice, Words, choices, group, live, memo, nothing, section, sheet, status, stepper, switch,
    toggle,
};
use crate::words::{say, text};

pub(super) fn page() -> AnyView {
    let draft = RwSignal::new(family::chosen().rules.settings());
    let checked = memo(move || Rules::try_from(draft.get()));
    let resize = move |size: u8| {
        draft.update(|draft| {
            draft.size = size;
            if let FleetSetting::Lengths(lengths) = &mut draft.fleet {
                lengths.iter_mut().for_each(|length| *length = size.min(*length));
            }
        });
    };
    let size = stepper(
        say!("setting-size"),
        None,
        live(move || draft.read().size),
        live(|| (MIN_SIZE, MAX_SIZE)),
        Rc::new(resize),
    );
    let manner = vec![
        setting("contact", say!("setting-contact"), Contact::ALL, Contact::name, draft, |draft| {
            &mut draft.contact
        }),
        setting("turn", say!("setting-turn"), TurnRule::ALL, TurnRule::name, draft, |draft| &mut draft.turn),
        setting("sinking", say!("setting-sinking"), Sinking::ALL, Sinking::name, draft, |draft| {
            &mut draft.sinking
        }),
    ];
    let problem = live(move || checked.get().err().map(|error| text().say(error)).unwrap_or_default());
    let keep = Button::new("primary", say!("web-use-rules"))
        .icon("ready")
        .enabled(move || checked.get().is_ok())
        .on_press(move || {
            let Ok(rules) = checked.get_untracked() else { return };
            route::back();
            family::try_to(&mut |family| family.choose_rules(rules));
        });
    let content = vec![
        group("card", vec![size]),
        section(say!("setting-fleet"), fleet(draft)),
        group("card", manner),
        group("footer", vec![status("problem", problem), keep]),
    ];
    sheet(say!("custom-rules"), content)
}

fn setting<T: Copy + PartialEq + Send + Sync>(
    name: &'static str,
    legend: Words,
    values: &'static [T],
    word: fn(T) -> &'static str,
    draft: RwSignal<Settings>,
    part: fn(&mut Settings) -> &mut T,
) -> AnyView {
    let option = |&value| Choice::plain(live(move || text().get(&format!("value-{}", word(value)))));
    let chosen = live(move || values.iter().position(|value| value == part(&mut draft.get())));
    choices(
        name,
        legend,
        values.iter().map(option).collect(),
        chosen,
        Rc::new(move |index| draft.update(|draft| *part(draft) = values[index])),
    )
}

fn fleet(draft: RwSignal<Settings>) -> Vec<AnyView> {
    let is_drawn = live(move || draft.read().fleet == FleetSetting::Drawn);
    let other = StoredValue::new(if is_drawn.get_untracked() {
        Preset::Classic.settings().fleet
    } else {
        FleetSetting::Drawn
    });
    let set_drawn = move |_| draft.update(|draft| std::mem::swap(&mut draft.fleet, &mut other.write_value()));
    let lengths = move || match draft.get().fleet {
        FleetSetting::Lengths(lengths) => lengths,
        FleetSetting::Drawn => Vec::new(),
    };
    let count_of = move |length: u8| {
        let count = live(move || lengths().iter().filter(|&&other| other == length).count() as u8);
        let range = live(move || (0, count.get() + MAX_SHIPS.saturating_sub(lengths().len()) as u8));
        let set = move |count: u8| {
            let others = untrack(lengths).into_iter().filter(|&other| other != length);
            let fleet = FleetSetting::Lengths(others.chain(vec![length; count.into()]).collect());
            draft.update(|draft| draft.fleet = fleet);
        };
        let picture = group(
            "sample-ship",
            vec![length.to_string().into_any(), hull(&Preset::Boats.rules(), 0, length, "")],
        );
        stepper(say!("ship-of-length", length = length), Some(picture), count, range, Rc::new(set))
    };
    let counts = switch(
        move || (!is_drawn.get()).then(|| draft.read().size),
        move |size| size.map_or_else(nothing, |size| group("column", (1..=size).map(count_of).collect())),
    );
    vec![toggle(say!("web-drawn"), is_drawn, Box::new(set_drawn)), counts]
}
