// SPDX-License-Identifier: MIT
//! Form controls. Each is the browser's own, so that keyboards and screen readers know it.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_play::Cue;

use super::{Button, Words, decoration, live, nothing, span};
use crate::browser::audio;
use crate::words::say;

pub(crate) struct Choice {
    pub(crate) label: Words,
    pub(crate) picture: Option<AnyView>,
}

impl Choice {
    pub(crate) const fn plain(label: Words) -> Self {
        Self { label, picture: None }
    }
}

/// A row of radio buttons. `name` tells it from the page's other rows.
pub(crate) fn choices(
    name: &'static str,
    legend: Words,
    options: Vec<Choice>,
    chosen: Signal<Option<usize>>,
    choose: Rc<dyn Fn(usize)>,
) -> AnyView {
    let option = |(index, choice)| {
        let choose = choose.clone();
        radio(name, choice, live(move || chosen.get() == Some(index)), Box::new(move || choose(index)))
    };
    radio_group(name, legend, options.into_iter().enumerate().map(option).collect())
}

pub(crate) fn radio_group(name: &'static str, legend: Words, options: Vec<AnyView>) -> AnyView {
    view! { <fieldset class=format!("choices {name}")><legend>{legend}</legend><div>{options}</div></fieldset> }.into_any()
}

pub(crate) fn radio(
    name: &'static str,
    Choice { label, picture }: Choice,
    is_chosen: Signal<bool>,
    choose: Box<dyn Fn()>,
) -> AnyView {
    let change = move |_| {
        audio::play(Cue::Tick);
        choose();
    };
    view! {
        <label class="choice">
            <input type="radio" name=name prop:checked=is_chosen on:change=change />
            <span class="face">{picture}{span("label", label)}</span>
        </label>
    }
    .into_any()
}

pub(crate) fn drop_down(
    label: Words,
    options: Vec<Words>,
    chosen: Signal<Option<usize>>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(index, label): (usize, Words)| {
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == Some(index)>{label}</option> }
    };
    let options = options.into_iter().enumerate().map(option).collect_view();
    let change = move |event| event_target_value(&event).parse().map_or((), &choose);
    view! {
        <label class="field drop-down">
            {span("label", label)}
            <select on:change=change>{options}</select>
            {decoration("icon icon-next".into())}
        </label>
    }
    .into_any()
}

pub(crate) fn toggle(label: Words, is_on: Signal<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
    pictured_toggle(nothing(), label, is_on, set)
}

pub(crate) fn pictured_toggle(
    picture: AnyView,
    label: Words,
    is_on: Signal<bool>,
    set: Box<dyn Fn(bool)>,
) -> AnyView {
    let change = move |event| {
        audio::play(Cue::Tick);
        set(event_target_checked(&event));
    };
    view! {
        <label class="toggle">{picture}{span("label", label)}<input type="checkbox" role="switch" prop:checked=is_on on:change=change /></label>
    }
    .into_any()
}

/// A line of text that starts as `value`, and reports each edit.
pub(crate) fn field(
    label: Words,
    placeholder: Words,
    value: String,
    most: usize,
    edit: Box<dyn Fn(String)>,
) -> AnyView {
    view! {
        <label class="field">
            {span("label", label)}
            <input
                type="text"
                autocomplete="off"
                spellcheck="false"
                maxlength=most.to_string()
                placeholder=placeholder
                prop:value=value
                on:input=move |event| edit(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// A number between a minus and a plus button, with `picture` in place of its label if there is one.
pub(crate) fn stepper(
    label: Words,
    picture: Option<AnyView>,
    value: Signal<u8>,
    range: Signal<(u8, u8)>,
    set: Rc<dyn Fn(u8)>,
) -> AnyView {
    let more = set.clone();
    let shown = picture.unwrap_or_else(|| span("label", label));
    let minus = Button::new("round", say!("web-less", what = label.get()))
        .icon("minus")
        .enabled(move || value.get() > range.get().0)
        .on_press(move || set(value.get_untracked() - 1));
    let plus = Button::new("round", say!("web-more", what = label.get()))
        .icon("plus")
        .enabled(move || value.get() < range.get().1)
        .on_press(move || more(value.get_untracked() + 1));
    let number = live(move || value.get().to_string());
    view! { <div class="stepper" role="group" aria-label=label>{shown}{minus}<output>{number}</output>{plus}</div> }.into_any()
}

/// A field with a button, which Enter presses too.
pub(crate) fn form(field: AnyView, button: Button, submit: Rc<dyn Fn()>) -> AnyView {
    let press = submit.clone();
    let enter = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    view! { <form class="row end" on:submit=enter>{field}{button.on_press(move || press())}</form> }
        .into_any()
}
