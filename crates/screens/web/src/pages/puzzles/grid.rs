// SPDX-License-Identifier: MIT
//! A puzzle's sea. Its cells and counts are one ARIA grid with one Tab stop.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, TouchEvent};
use leptos::prelude::*;
use seabattle_play::Arrow;
use seabattle_rules::{Cell, Direction, Heading, MAX_SHIPS, Ship, Size};
use seabattle_session::puzzles::{Board, Count, Input, Look, Mark, Role, Shape, Spot, Tally};

use crate::browser::focus;
use crate::sea::{axes, cell_at, grid_lines, hull};
use crate::state::settings;
use crate::widgets::{decoration, group, memo, nothing, switch};
use crate::words::{say, text};

/// A tapping finger rolls about this far, and may cross a line as it does.
const ROLL_PIXELS: i32 = 10;

#[derive(Clone, Copy)]
enum Pointer {
    Up,
    /// Down on this cell at this point of the window, and not yet off it.
    Pressed(Cell, (i32, i32)),
    Painting(Cell),
    /// A stroke has ended, and the click that may follow it is no tap.
    Lifted,
}

pub(super) fn sea(board: Memo<Board>, send: Callback<Input>) -> AnyView {
    let size = board.read_untracked().rules().size();
    let (cursor, pointer) = (RwSignal::new(Spot::Cell(Cell::default())), StoredValue::new(Pointer::Up));
    let lit = memo(move || match (board.read().hint_cell(), cursor.get()) {
        (Some(cell), _) | (None, Spot::Cell(cell)) => Some(cell),
        (None, Spot::Count(_)) => None,
    });
    let finished = memo(move || board.read().finished());
    let spot = move |spot: Spot| {
        let (row, column) = spot.place(size);
        let name = memo(move || board.read().name(spot));
        let class = memo(move || match spot {
            Spot::Cell(cell) => {
                let is_whole = finished.read().iter().flatten().any(|ship| ship.cells().contains(cell));
                cell_class(board.read().look(cell), is_whole)
            }
            Spot::Count(line) => count_class(board.read().count(line)),
        });
        let is_stop = memo(move || cursor.get() == spot);
        let click = move |event: MouseEvent| {
            // A screen reader's click follows no pointer, and counts no presses.
            if event.detail() == 0 || !matches!(pointer.get_value(), Pointer::Lifted) {
                cursor.set(spot);
                send.run(Input::Press(spot));
            }
        };
        let content = match spot {
            Spot::Cell(_) => nothing(),
            Spot::Count(line) => board.read_untracked().count(line).number.to_string().into_any(),
        };
        view! {
            <div
                role="gridcell"
                class=move || class.get()
                data-spot=format!("{row}-{column}")
                aria-label=move || text().say(name.get())
                tabindex=move || if is_stop.get() { "0" } else { "-1" }
                on:click=click
            >
                {content}
            </div>
        }
        .into_any()
    };
    let row = |row| {
        let spots: Vec<AnyView> =
            (0..=size.columns).filter_map(|column| Spot::at(row, column, size)).map(spot).collect();
        view! { <div role="row">{spots}</div> }.into_any()
    };
    let rows: Vec<AnyView> = (0..=size.rows).map(row).collect();
    let ship = |index: usize| {
        let draw = move |ship: Option<Ship>| {
            let Some(ship) = ship else { return nothing() };
            let hull = hull(board.read_untracked().rules(), index, ship.length(), "");
            let class = if ship.direction() == Direction::Down { "piece down" } else { "piece" };
            piece(class, (ship.head().row(), ship.head().column()), hull)
        };
        switch(move || finished.read().get(index).copied().flatten(), draw)
    };
    let hand = move |spot: Spot| piece("piece", spot.place(size), decoration("hand art-hand".into()));
    let mark_ship = move |event: MouseEvent| {
        event.prevent_default();
        if let Some(cell) = cell_under(&event, size) {
            pointer.set_value(Pointer::Lifted);
            send.run(Input::Toggle(cell, Mark::Ship));
        }
    };
    // After a quick stroke Chromium would spend the next tap on stopping a fling.
    let stop_fling = move |event: TouchEvent| {
        if matches!(pointer.get_value(), Pointer::Painting(_)) {
            event.prevent_default();
        }
    };
    let lift = move |_: PointerEvent| {
        pointer.update_value(|it| {
            *it = if matches!(it, Pointer::Pressed(..) | Pointer::Up) { Pointer::Up } else { Pointer::Lifted }
        });
    };
    view! {
        <div class="sea first" style=("--columns", size.columns.to_string()) style=("--rows", size.rows.to_string())>
            {switch(settings::notation, move |_| axes(size, lit))}
            <div class="water">
                {grid_lines(size)}
                <div
                    class="spots"
                    role="grid"
                    aria-label=say!("web-puzzle-sea")
                    on:keydown=move |event| key(&event, size, cursor, send)
                    on:contextmenu=mark_ship
                    on:pointerdown=move |event| pointer.set_value(press(&event, size))
                    on:pointermove=move |event| pointer.set_value(travel(&event, size, pointer.get_value(), send))
                    on:touchmove=stop_fling
                    on:pointerup=lift
                    on:pointercancel=lift
                >
                    {rows}
                </div>
                {group("layer", (0..MAX_SHIPS).map(ship).collect())}
                {switch(move || board.read().hand, move |spot| spot.map_or_else(nothing, hand))}
            </div>
        </div>
    }
    .into_any()
}

fn piece(class: &'static str, (row, column): (u8, u8), content: AnyView) -> AnyView {
    view! { <div class=class style=("--row", row.to_string()) style=("--column", column.to_string())>{content}</div> }.into_any()
}

/// A whole ship is drawn in one piece, over its cells.
fn cell_class(look: Look, is_whole: bool) -> String {
    let shape = match look.shape {
        Shape::Water => "wet",
        Shape::Open => "",
        _ if is_whole => "hulled",
        Shape::Deck => "deck",
        Shape::Boat => "deck capped",
        Shape::Middle(None) => "deck square",
        Shape::Middle(Some(Direction::Across)) => "deck to-left to-right",
        Shape::Middle(Some(Direction::Down)) => "deck to-top to-bottom",
        Shape::End(Heading::Right) => "deck capped to-right",
        Shape::End(Heading::Down) => "deck capped to-bottom",
        Shape::End(Heading::Left) => "deck capped to-left",
        Shape::End(Heading::Up) => "deck capped to-top",
    };
    let states = [
        (look.is_given, " given"),
        (look.is_wrong, " wrong"),
        (look.is_supposed, " supposed"),
        (look.role == Some(Role::Ground), " ground"),
        (look.role == Some(Role::Target), " target"),
    ];
    states
        .into_iter()
        .filter(|(holds, _)| *holds)
        .fold(format!("spot {shape}"), |class, (_, name)| class + name)
}

fn count_class(Count { tally, is_ground, .. }: Count) -> String {
    let tally = match tally {
        Tally::Short => "",
        Tally::Met => " met",
        Tally::Broken => " broken",
    };
    format!("count{tally}{}", if is_ground { " ground" } else { "" })
}

fn cell_under(event: &MouseEvent, size: Size) -> Option<Cell> {
    cell_at(&document().query_selector(".puzzle .water").ok()??, size, event)
}

fn press(event: &PointerEvent, size: Size) -> Pointer {
    match cell_under(event, size) {
        Some(cell) if event.is_primary() && event.button() == 0 => {
            Pointer::Pressed(cell, (event.client_x(), event.client_y()))
        }
        _ => Pointer::Up,
    }
}

fn travel(event: &PointerEvent, size: Size, pointer: Pointer, send: Callback<Input>) -> Pointer {
    let (from, is_new_stroke) = match pointer {
        Pointer::Up | Pointer::Lifted => return pointer,
        // The button was let go outside the grid.
        _ if event.buttons() == 0 => return Pointer::Up,
        Pointer::Pressed(_, (x, y))
            if (event.client_x() - x).abs().max((event.client_y() - y).abs()) < ROLL_PIXELS =>
        {
            return pointer;
        }
        Pointer::Pressed(cell, _) => (cell, true),
        Pointer::Painting(cell) => (cell, false),
    };
    let Some(to) = cell_under(event, size).filter(|&to| to != from && event.is_primary()) else {
        return pointer;
    };
    send.run(Input::Paint { from, to, is_new_stroke });
    Pointer::Painting(to)
}

/// Letters go by their place on the keyboard, so that any layout will do.
fn key(event: &KeyboardEvent, size: Size, cursor: RwSignal<Spot>, send: Callback<Input>) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let spot = cursor.get_untracked();
    let go = |arrow, steps| {
        let to = (0..steps).fold(spot, |spot, _| spot.moved(arrow, size));
        let (row, column) = to.place(size);
        cursor.set(to);
        focus(&format!("[data-spot='{row}-{column}']"));
    };
    let act = |input| {
        if !event.repeat() {
            send.run(input)
        }
    };
    match (event.key().as_str(), event.code().as_str(), spot) {
        ("ArrowUp", ..) => go(Arrow::Up, 1),
        ("ArrowDown", ..) => go(Arrow::Down, 1),
        ("ArrowLeft", ..) => go(Arrow::Left, 1),
        ("ArrowRight", ..) => go(Arrow::Right, 1),
        ("PageUp", ..) => go(Arrow::Up, size.rows),
        ("PageDown", ..) => go(Arrow::Down, size.rows),
        ("Home", ..) => go(Arrow::Left, size.columns),
        ("End", ..) => go(Arrow::Right, size.columns),
        ("Enter" | " ", ..) => act(Input::Press(spot)),
        ("Delete" | "Backspace", _, Spot::Cell(cell)) => act(Input::Toggle(cell, Mark::Open)),
        (_, "KeyW", Spot::Cell(cell)) => act(Input::Toggle(cell, Mark::Water)),
        (_, "KeyS", Spot::Cell(cell)) => act(Input::Toggle(cell, Mark::Ship)),
        _ => return,
    }
    event.prevent_default();
}
