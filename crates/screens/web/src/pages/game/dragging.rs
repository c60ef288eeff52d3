// SPDX-License-Identifier: MIT
//! Turns a pointer's travel into placing inputs. A press that never leaves its cell stays a plain tap.

use std::cell::Cell as Slot;
use std::time::Duration;

use leptos::ev::{PointerEvent, TouchEvent};
use leptos::prelude::*;
use seabattle_play::{PlaceInput, Placing};
use seabattle_rules::Cell;
use seabattle_session::Input;

use crate::sea::cell_at;
use crate::state::game;

/// A tapping finger rolls about this far, and may cross a line as it does.
const ROLL_PIXELS: i32 = 10;
/// Safari sends its click some time after the finger has lifted.
const CLICK_DELAY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Up,
    /// Down on this cell at this point of the window, and not yet off it.
    Pressed(Cell, (i32, i32)),
    Dragging,
    /// A drag has ended, and the click that may follow it is no tap.
    Dropped,
}

thread_local! {
    static POINTER: Slot<Pointer> = const { Slot::new(Pointer::Up) };
    /// The cell that was last pointed at, so that each is reported once.
    static OVER: Slot<Option<Cell>> = const { Slot::new(None) };
}

pub(super) fn with_placing<T: Default>(read: impl FnOnce(&Placing) -> T) -> T {
    game::with(|session| session.play()?.placing().map(read)).unwrap_or_default()
}

pub(super) fn place(input: PlaceInput) {
    game::input(Input::Place(input));
}

fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let grid = document().query_selector(".placing [role=grid]").ok()??;
    cell_at(&grid, untrack(|| game::with(|session| session.rules()))?.size(), event)
}

pub(super) fn start_from_dock() {
    POINTER.set(Pointer::Dragging);
    OVER.set(None);
}

pub(super) fn press(event: PointerEvent) {
    if let Some(cell) = cell_under(&event)
        && event.is_primary()
        && event.button() == 0
    {
        POINTER.set(Pointer::Pressed(cell, (event.client_x(), event.client_y())));
        OVER.set(Some(cell));
    }
}

pub(super) fn travel(event: PointerEvent) {
    if let Pointer::Pressed(_, (x, y)) = POINTER.get()
        && event.pointer_type() == "touch"
        && (event.client_x() - x).abs().max((event.client_y() - y).abs()) < ROLL_PIXELS
    {
        return;
    }
    let cell = cell_under(&event);
    let is_down = matches!(POINTER.get(), Pointer::Pressed(..) | Pointer::Dragging);
    if !event.is_primary() || !(is_down || event.pointer_type() == "mouse") || OVER.replace(cell) == cell {
        return;
    }
    if let Pointer::Pressed(start, _) = POINTER.get() {
        POINTER.set(Pointer::Dragging);
        place(PlaceInput::Grab(start));
    }
    match cell {
        Some(cell) => place(PlaceInput::Point(cell)),
        None if !is_down => place(PlaceInput::Withdraw),
        None => {}
    }
}

/// Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
pub(super) fn stop_fling(event: TouchEvent) {
    if POINTER.get() == Pointer::Dragging {
        event.prevent_default();
    }
}

pub(super) fn release(event: PointerEvent) {
    if POINTER.replace(Pointer::Up) != Pointer::Dragging {
        return;
    }
    POINTER.set(Pointer::Dropped);
    set_timeout(
        || {
            POINTER.with(|pointer| {
                pointer.set(if pointer.get() == Pointer::Dropped { Pointer::Up } else { pointer.get() })
            })
        },
        CLICK_DELAY,
    );
    place(PlaceInput::Release { is_over_sea: cell_under(&event).is_some() });
}

pub(super) fn cancel() {
    if POINTER.replace(Pointer::Up) == Pointer::Dragging {
        place(PlaceInput::Release { is_over_sea: false });
    }
}

pub(super) fn has_just_ended() -> bool {
    POINTER.get() == Pointer::Dropped
}
