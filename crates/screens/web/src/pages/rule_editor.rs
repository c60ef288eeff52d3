// SPDX-License-Identifier: MIT
//! The editor of a custom rule set.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_rules::{
    Contact, FleetSetting, Hits, MAX_SHIPS, MAX_SIZE, MAX_STOCK, MIN_SIZE, Preset, Rules, Settings, Sinking,
    Size, TurnRule, VOLLEY_SIZES, Weapon,
};

use crate::sea::hull;
use crate::state::{family, route};
use crate::widgets::{
    Button, Choice, Words, art, choices, group, live, memo, nothing, paragraph, section, sheet, span, status,
    stepper, switch, toggle, when,
};
use crate::words::{say, text, words};

pub(super) fn page() -> AnyView {
    let draft = RwSignal::new(family::chosen().rules.settings());
    let checked = memo(move || Rules::try_from(draft.get()));
    let manner = vec![
        setting("contact", say!("setting-contact"), Contact::ALL, Contact::name, draft, |draft| {
            &mut draft.contact
        }),
        turn(draft),
        setting("sinking", say!("setting-sinking"), Sinking::ALL, Sinking::name, draft, |draft| {
            &mut draft.sinking
        }),
        toggle(
            say!("named-hits"),
            live(move || draft.read().hits == Hits::Named),
            Box::new(move |is_on| draft.write().hits = if is_on { Hits::Named } else { Hits::Plain }),
        ),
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
        group("card", size(draft)),
        section(say!("setting-fleet"), fleet(draft)),
        group("card", manner),
        section(say!("setting-weapons"), weapons(draft)),
        group("footer", vec![status("problem", problem), keep]),
    ];
    sheet(say!("custom-rules"), content)
}

/// A ship longer than the sea would have no control by which to remove it.
fn shorten_ships(draft: &mut Settings) {
    if let FleetSetting::Lengths(lengths) = &mut draft.fleet {
        lengths.iter_mut().for_each(|length| *length = draft.size.longer_side().min(*length));
    }
}

fn size(draft: RwSignal<Settings>) -> Vec<AnyView> {
    let resize = move |size: Size| {
        draft.update(|draft| {
            draft.size = size;
            shorten_ships(draft);
        });
    };
    let side = move |label, read: fn(Size) -> u8, write: fn(Size, u8) -> Size| {
        let set = move |side| resize(write(draft.get_untracked().size, side));
        stepper(
            label,
            None,
            live(move || read(draft.read().size)),
            live(|| (MIN_SIZE, MAX_SIZE)),
            Rc::new(set),
        )
    };
    let is_square = RwSignal::new(draft.get_untracked().size.is_square());
    let sides = move |is_square| match is_square {
        true => side(say!("setting-size"), |size| size.rows, |_, side| Size::square(side)),
        false => vec![
            side(say!("setting-columns"), |size| size.columns, |size, columns| Size { columns, ..size }),
            side(say!("setting-rows"), |size| size.rows, |size, rows| Size { rows, ..size }),
        ]
        .into_any(),
    };
    let set_square = move |is_on| {
        is_square.set(is_on);
        resize(Size::square(draft.get_untracked().size.longer_side()));
    };
    vec![
        switch(move || is_square.get(), sides),
        toggle(say!("web-square"), live(move || is_square.get()), Box::new(set_square)),
        paragraph("about", say!("error-size", least = MIN_SIZE, most = MAX_SIZE)),
    ]
}

fn turn(draft: RwSignal<Settings>) -> AnyView {
    const TURNS: [TurnRule; 4] = [TurnRule::One, TurnRule::Again, TurnRule::Salvo, TurnRule::Volley(3)];
    let volley = move || if let TurnRule::Volley(shots) = draft.read().turn { Some(shots) } else { None };
    let label = |turn| Choice::plain(if turn == TURNS[3] { say!("web-volley") } else { words(turn) });
    let chosen = live(move || Some(TURNS.iter().position(|&turn| turn == draft.read().turn).unwrap_or(3)));
    let shots = move || {
        stepper(
            say!("web-volley-size"),
            None,
            live(move || volley().unwrap_or_default()),
            live(|| VOLLEY_SIZES.into_inner()),
            Rc::new(move |shots| draft.write().turn = TurnRule::Volley(shots)),
        )
    };
    let choose = Rc::new(move |index| draft.write().turn = TURNS[index]);
    vec![
        choices("turn", say!("setting-turn"), TURNS.map(label).into(), chosen, choose),
        when(move || volley().is_some(), shots),
    ]
    .into_any()
}

fn weapons(draft: RwSignal<Settings>) -> Vec<AnyView> {
    let stock = |&weapon: &Weapon| {
        let picture =
            group("sample-ship", vec![art(&format!("weapon-{}", weapon.name())), span("", words(weapon))]);
        let (count, range) = (live(move || draft.read().weapons[weapon]), live(|| (0, MAX_STOCK)));
        stepper(
            words(weapon),
            Some(picture),
            count,
            range,
            Rc::new(move |count| draft.write().weapons[weapon] = count),
        )
    };
    Weapon::ALL
        .iter()
        .map(stock)
        .chain([paragraph("about", say!("error-stock-size", most = MAX_STOCK))])
        .collect()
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
    let set_drawn = move |_| {
        draft.update(|draft| {
            std::mem::swap(&mut draft.fleet, &mut other.write_value());
            shorten_ships(draft);
        });
    };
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
        move || (!is_drawn.get()).then(|| draft.read().size.longer_side()),
        move |size| size.map_or_else(nothing, |size| group("column", (1..=size).map(count_of).collect())),
    );
    vec![
        toggle(say!("web-drawn"), is_drawn, Box::new(set_drawn)),
        counts,
        paragraph("about", say!("error-ship-count", most = MAX_SHIPS)),
    ]
}
