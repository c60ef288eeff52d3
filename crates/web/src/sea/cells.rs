// SPDX-License-Identifier: MIT
//! The cells of a sea as an ARIA grid with one Tab stop.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use seabattle_flow::Arrow;
use seabattle_protocol::Mark;
use seabattle_rules::{Cell, CellSet};
use seabattle_text::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{Picture, Role};
use crate::widgets::{group, nothing, redraw};
use crate::words::text;

#[derive(Clone, Copy)]
pub(crate) enum SeaInput {
    /// A tap or a click, with its time in milliseconds.
    Tap(Cell, u64),
    /// The arrow keys have moved to this cell.
    Move(Cell),
    /// Enter or Space.
    Key(Cell),
}

/// The cell of a grid that lies under a point of the window.
pub(crate) fn cell_at(grid: &Element, size: u8, event: &MouseEvent) -> Option<Cell> {
    let frame = grid.get_bounding_client_rect();
    let index = |offset: f64, side: f64| {
        (0.0..side).contains(&offset).then(|| (offset / side * f64::from(size)) as u8)
    };
    let row = index(f64::from(event.client_y()) - frame.top(), frame.height())?;
    Cell::new(row, index(f64::from(event.client_x()) - frame.left(), frame.width())?)
}

pub(super) fn grid(picture: Memo<Picture>, role: Role) -> AnyView {
    let (label, send) = match role {
        Role::Shown(label) => (label, None),
        Role::Played(label, send) => (label, Some(send)),
        Role::Drawing => return group("cells", vec![redraw(move || rows(&picture.read(), None, false))]),
    };
    let size = picture.read_untracked().rules.size();
    let (node, cursor) = (NodeRef::<Div>::new(), RwSignal::new(Cell::default()));
    let click = move |event: MouseEvent| {
        let (Some(send), Some(cell)) = (send, target_cell(&event)) else { return };
        event.prevent_default();
        cursor.set(cell);
        send(SeaInput::Tap(cell, event.time_stamp() as u64));
    };
    let key = move |event: KeyboardEvent| {
        let from = target_cell(&event).unwrap_or_else(|| cursor.get_untracked());
        let (to, input) = match (event.key().as_str(), step(&event.key(), from, size)) {
            ("Enter" | " ", _) => (from, (!event.repeat()).then_some(SeaInput::Key(from))),
            (_, Some(to)) => (to, Some(SeaInput::Move(to))),
            _ => return,
        };
        event.prevent_default();
        cursor.set(to);
        let element =
            node.get_untracked().and_then(|grid| grid.query_selector(&format!("[data-cell={to}]")).ok()?);
        if let Some(element) = element.map(JsCast::unchecked_into::<HtmlElement>) {
            // The cell is drawn as the Tab stop a moment later, and must be able to take the focus now.
            element.set_tab_index(0);
            let _ = element.focus();
        }
        send.zip(input).inspect(|(send, input)| send(*input));
    };
    view! {
        <div class="cells" role="grid" aria-label=label aria-readonly=send.is_none().then_some("true") node_ref=node on:click=click on:keydown=key>
            {redraw(move || rows(&picture.read(), Some(cursor.get()), send.is_some()))}
        </div>
    }
    .into_any()
}

fn target_cell(event: &web_sys::Event) -> Option<Cell> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest("[data-cell]")
        .ok()??
        .get_attribute("data-cell")?
        .parse()
        .ok()
}

fn step(key: &str, from: Cell, size: u8) -> Option<Cell> {
    let arrow = match key {
        "ArrowUp" => Arrow::Up,
        "ArrowDown" => Arrow::Down,
        "ArrowLeft" => Arrow::Left,
        "ArrowRight" => Arrow::Right,
        "Home" => return Cell::new(from.row(), 0),
        "End" => return Cell::new(from.row(), size - 1),
        "PageUp" => return Cell::new(0, from.column()),
        "PageDown" => return Cell::new(size - 1, from.column()),
        _ => return None,
    };
    Some(arrow.from(from, size).unwrap_or(from))
}

const MARKS: [Mark; 7] =
    [Mark::Unknown, Mark::Water, Mark::Ship, Mark::Miss, Mark::Ring, Mark::Hit, Mark::Sunk];

fn rows(picture: &Picture, tab_stop: Option<Cell>, is_played: bool) -> AnyView {
    let text = text();
    let words = MARKS.map(|mark| text.mark(mark));
    let (last, aimed, best) =
        (t!(text, "web-cell-last"), t!(text, "web-cell-aimed"), t!(text, "web-cell-best"));
    let under_hulls: CellSet = picture.hulls.iter().map(|hull| hull.ship.cells()).collect();
    let hottest =
        picture.heat.as_ref().and_then(|heat| open_cells(picture).map(|cell| heat.chance(cell)).max());

    let cell = |(cell, &mark): (Cell, &Mark)| {
        let mut class = String::from(match mark {
            Mark::Miss => "cell art-mark-miss",
            Mark::Ring => "cell art-mark-ring",
            Mark::Hit => "cell art-mark-hit",
            Mark::Sunk if !under_hulls.contains(cell) => "cell art-mark-sunk",
            _ => "cell",
        });
        let mut name = format!("{}, {}", text.cell(cell), words[mark as usize]);
        let mut shown = nothing();
        if let Some((heat, hottest)) = picture.heat.as_ref().zip(hottest).filter(|_| mark == Mark::Unknown) {
            let chance = heat.chance(cell);
            class += &format!(" heat heat-{}", (chance.0 * 5).div_ceil(hottest.0.max(1)));
            name += &format!(", {}%", chance.percent());
            shown = chance.percent().to_string().into_any();
        }
        let notes = [
            (picture.last.contains(cell), " last", &last),
            (picture.aimed.contains(&cell), " aimed", &aimed),
            (picture.best.contains(cell), " best", &best),
        ];
        for (_, extra, note) in notes.into_iter().filter(|(applies, ..)| *applies) {
            class += extra;
            name += &format!(", {note}");
        }
        let tab_index = if tab_stop == Some(cell) { Some("0") } else { is_played.then_some("-1") };
        view! { <div role="gridcell" class=class data-cell=cell.to_string() aria-label=name tabindex=tab_index>{shown}</div> }
    };
    let mut cells = picture.rules.cells().iter().zip(&picture.marks).map(cell);
    let size = usize::from(picture.rules.size());
    (0..size)
        .map(|_| view! { <div role="row">{cells.by_ref().take(size).collect_view()}</div> })
        .collect_view()
        .into_any()
}

fn open_cells(picture: &Picture) -> impl Iterator<Item = Cell> {
    picture
        .rules
        .cells()
        .iter()
        .zip(&picture.marks)
        .filter(|(_, mark)| **mark == Mark::Unknown)
        .map(|(cell, _)| cell)
}
