// SPDX-License-Identifier: MIT
//! Seas and ships in black lines, since a browser prints no backgrounds. A cell is ten units wide.

use std::fmt::Write as _;

use leptos::prelude::*;
use seabattle_rules::{Cell, CellSet, Direction, Heading, Rules, Ship, Size};
use seabattle_session::puzzles::{Board, Given, Line, Shape, Spot};

use crate::widgets::group;
use crate::words::text;

/// A row or a column, which is -1 beside the top or the left of the sea.
type Place = (i16, i16);

fn outline(shape: Shape, cell: Cell) -> String {
    let from_middle = match shape {
        Shape::Open | Shape::Water => return String::new(),
        Shape::Boat => "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0z",
        Shape::Deck | Shape::Middle(_) => "m-4-4h8v8h-8z",
        Shape::End(Heading::Right) => "m4-4v8h-4a4 4 0 0 1 0-8z",
        Shape::End(Heading::Left) => "m-4-4v8h4a4 4 0 0 0 0-8z",
        Shape::End(Heading::Down) => "m-4 4h8v-4a4 4 0 0 0-8 0z",
        Shape::End(Heading::Up) => "m-4-4h8v4a4 4 0 0 1-8 0z",
    };
    format!("{}{from_middle}", middle(cell))
}

fn middle(cell: Cell) -> String {
    format!("M{} {}", cell.column() * 10 + 5, cell.row() * 10 + 5)
}

fn sea(size: Size, corner: i16, hulls: String, waves: String, labels: Vec<(Place, String)>) -> AnyView {
    let (width, height, mut lines) = (i16::from(size.columns) * 10, i16::from(size.rows) * 10, String::new());
    (1..size.rows).for_each(|row| _ = write!(lines, "M0 {}h{width}", row * 10));
    (1..size.columns).for_each(|column| _ = write!(lines, "M{} 0v{height}", column * 10));
    let label = |((row, column), words): (Place, String)| {
        view! { <text x=(column * 10 + 5).to_string() y=(row * 10 + 7).to_string()>{words}</text> }.into_any()
    };
    view! {
        <svg class="printed-sea" viewBox=format!("{corner} {corner} {} {}", width + 11, height + 11)>
            <path class="rules" d=lines />
            <path class="shore" d=format!("M0 0h{width}v{height}H0z") />
            <path class="ripples" d=waves />
            <path d=hulls />
            {labels.into_iter().map(label).collect::<Vec<_>>()}
        </svg>
    }
    .into_any()
}

/// Of the water, only what is given is drawn.
pub(super) fn puzzle(board: &Board) -> AnyView {
    let size = board.rules().size();
    let looks = || CellSet::sea(size).iter().map(|cell| (cell, board.look(cell)));
    let hulls = looks().map(|(cell, look)| outline(look.shape, cell)).collect();
    let given_water = looks().filter(|(_, look)| look.shape == Shape::Water && look.is_given);
    let waves = given_water.map(|(cell, _)| {
        middle(cell) + "m-3.6-1.3q1.2-1.6 2.4 0t2.4 0 2.4 0m-7.2 2.8q1.2-1.6 2.4 0t2.4 0 2.4 0"
    });
    let count = |line| {
        let (row, column) = Spot::Count(line).place(size);
        ((row.into(), column.into()), board.count(line).number.to_string())
    };
    let counts = Direction::BOTH.into_iter().flat_map(|direction| Line::all(size, direction)).map(count);
    sea(size, -1, hulls, waves.collect(), counts.collect())
}

/// With its letters and numbers.
pub(super) fn blank(size: Size) -> AnyView {
    let rows = (0..size.rows).map(|row| ((row.into(), -1), text().axis_labels(row).0));
    let columns = (0..size.columns).map(|column| ((-1, column.into()), text().axis_labels(column).1));
    sea(size, -10, String::new(), String::new(), rows.chain(columns).collect())
}

pub(super) fn fleet(rules: &Rules) -> AnyView {
    let ship = |ship: Ship| {
        let shape = |cell| match Given::at(cell, &[ship]) {
            Given::Boat => Shape::Boat,
            Given::End(heading) => Shape::End(heading),
            Given::Middle | Given::Water => Shape::Deck,
        };
        let hull: String = ship.cells().iter().map(|cell| outline(shape(cell), cell)).collect();
        view! { <svg viewBox=format!("0 0 {} 10", ship.length() * 10)><path d=hull /></svg> }.into_any()
    };
    let ships =
        rules.lengths().iter().filter_map(|&length| Ship::new(Cell::default(), length, Direction::Across));
    group("printed-fleet", ships.map(ship).collect())
}
