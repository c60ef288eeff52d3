// SPDX-License-Identifier: MIT
//! The cells of a sea as an ARIA grid with one Tab stop.

use std::rc::Rc;

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use seabattle_play::Arrow;
use seabattle_rules::{Cell, CellSet, Rules, Size};
use seabattle_session::Picture;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::looks::{Look, looks};
use crate::state::settings;
use crate::widgets::Words;
use crate::words::text;

/// How a sea takes part in its page.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// A grid to read.
    Shown(Words),
    /// A grid to play on.
    Played(Words, fn(SeaInput)),
    /// An illustration, which the text beside it describes.
    Drawing,
}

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
pub(crate) fn cell_at(grid: &Element, size: Size, event: &MouseEvent) -> Option<Cell> {
    let frame = grid.get_bounding_client_rect();
    let index = |offset: f64, side: f64, cells: u8| {
        (0.0..side).contains(&offset).then(|| (offset / side * f64::from(cells)) as u8)
    };
    let row = index(f64::from(event.client_y()) - frame.top(), frame.height(), size.rows)?;
    Cell::new(row, index(f64::from(event.client_x()) - frame.left(), frame.width(), size.columns)?)
}

/// The cells' elements are made and painted by hand. Redrawing them as views would set every attribute of
/// every cell at each change, which is slow and takes the focus from the cell that has it.
struct Cells {
    size: Size,
    /// In reading order.
    elements: Vec<HtmlElement>,
    /// The `tabindex` of every cell but the Tab stop. A grid that is only read has none, so that its small
    /// cells are no targets for a finger.
    idle_tab_index: Option<&'static str>,
    tab_stop: std::cell::Cell<Cell>,
}

impl Cells {
    fn new(size: Size, is_played: bool) -> Self {
        let idle_tab_index = is_played.then_some("-1");
        let element = |cell: Cell| {
            let element = div("gridcell")?;
            element.set_attribute("data-cell", &cell.to_string()).ok()?;
            idle_tab_index.map_or(Ok(()), |index| element.set_attribute("tabindex", index)).ok()?;
            Some(element)
        };
        let elements = CellSet::sea(size).iter().filter_map(element).collect();
        Self { size, elements, idle_tab_index, tab_stop: Default::default() }
    }

    fn mount(&self, grid: &Element) -> Option<()> {
        for cells in self.elements.chunks(self.size.columns.into()) {
            let row = div("row")?;
            cells.iter().try_for_each(|cell| row.append_child(cell).map(drop)).ok()?;
            grid.append_child(&row).ok()?;
        }
        Some(())
    }

    fn element(&self, cell: Cell) -> &HtmlElement {
        &self.elements[usize::from(cell.row() * self.size.columns + cell.column())]
    }

    fn move_tab_stop(&self, to: Cell, takes_focus: bool) {
        let old = self.element(self.tab_stop.replace(to));
        self.element(to).set_tab_index(0);
        if takes_focus {
            let _ = self.element(to).focus();
        }
        let _ = match self.idle_tab_index {
            _ if old == self.element(to) => Ok(()),
            Some(index) => old.set_attribute("tabindex", index),
            None => old.remove_attribute("tabindex"),
        };
    }

    /// Paints the cells whose look has changed.
    fn paint(&self, looks: &[Look], before: &[Look], rules: &Rules) {
        let text = text();
        for (index, (look, element)) in looks.iter().zip(&self.elements).enumerate() {
            if before.get(index) != Some(look) {
                look.paint(element, rules, &text);
            }
        }
    }
}

fn div(role: &str) -> Option<HtmlElement> {
    let element = document().create_element("div").ok()?;
    element.set_attribute("role", role).ok().map(|()| element.unchecked_into())
}

pub(super) fn grid(picture: Memo<Picture>, role: Role) -> AnyView {
    let (label, send) = match role {
        Role::Shown(label) => (Some(label), None),
        Role::Played(label, send) => (Some(label), Some(send)),
        Role::Drawing => (None, None),
    };
    let size = picture.read_untracked().rules.size();
    let (node, cells) = (NodeRef::<Div>::new(), Rc::new(Cells::new(size, send.is_some())));
    if label.is_some() {
        cells.move_tab_stop(Cell::default(), false);
    }
    let (mounted, painted, clicked) = (cells.clone(), cells.clone(), cells.clone());
    node.on_load(move |grid| mounted.mount(&grid).unwrap_or_default());
    Effect::new(move |before: Option<Vec<Look>>| {
        let looks = looks(&picture.read(), settings::notation());
        painted.paint(&looks, &before.unwrap_or_default(), &picture.read().rules);
        looks
    });

    let click = move |event: MouseEvent| {
        let (Some(send), Some(cell)) = (send, target_cell(&event)) else { return };
        event.prevent_default();
        clicked.move_tab_stop(cell, false);
        send(SeaInput::Tap(cell, event.time_stamp() as u64));
    };
    let key = move |event: KeyboardEvent| {
        let Some(from) = target_cell(&event) else { return };
        let (to, input) = match (event.key().as_str(), step(&event.key(), from, size)) {
            ("Enter" | " ", _) => (from, (!event.repeat()).then_some(SeaInput::Key(from))),
            (_, Some(to)) => (to, Some(SeaInput::Move(to))),
            _ => return,
        };
        event.prevent_default();
        cells.move_tab_stop(to, true);
        if let Some((send, input)) = send.zip(input) {
            send(input);
        }
    };
    let is_read_only = send.is_none().then_some("true");
    view! { <div class="cells" role="grid" aria-label=label aria-readonly=is_read_only node_ref=node on:click=click on:keydown=key></div> }.into_any()
}

fn target_cell(event: &web_sys::Event) -> Option<Cell> {
    event.target()?.dyn_into::<Element>().ok()?.get_attribute("data-cell")?.parse().ok()
}

fn step(key: &str, from: Cell, size: Size) -> Option<Cell> {
    let arrow = match key {
        "ArrowUp" => Arrow::Up,
        "ArrowDown" => Arrow::Down,
        "ArrowLeft" => Arrow::Left,
        "ArrowRight" => Arrow::Right,
        "Home" => return Cell::new(from.row(), 0),
        "End" => return Cell::new(from.row(), size.columns - 1),
        "PageUp" => return Cell::new(0, from.column()),
        "PageDown" => return Cell::new(size.rows - 1, from.column()),
        _ => return None,
    };
    Some(arrow.from(from, size).unwrap_or(from))
}
