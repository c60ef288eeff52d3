// SPDX-License-Identifier: MIT
//! The solitaire puzzle, as every screen gets it.

mod keeping;
mod playing;

use std::rc::Rc;

use seabattle_rules::Cell;
use seabattle_session::puzzles::{Action, Input, Mark, Order, Outcome, Solitaire, Spot};
use seabattle_text::{Message, PUZZLES, Text};

use crate::memory::Memory;

/// Its ships are C1-C3, A4-A5, E2 and E4, and A4 is given.
const SMALL: &str = "puzzle1-3211-20302-12121-034-end";
const DECKS: &str = "A5 C1 C2 C3 E2 E4";

fn english(message: Message) -> String {
    thread_local!(static TEXT: Text = Text::new("en".parse().unwrap(), &[PUZZLES]));
    TEXT.with(|text| text.say(message))
}

fn open(device: &Rc<Memory>, order: Order) -> Solitaire {
    Solitaire::open(device.clone(), order.run().unwrap()).unwrap().0
}

fn small(device: &Rc<Memory>) -> Solitaire {
    open(device, Order::Link(SMALL.into()))
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn mark(game: &mut Solitaire, mark: Mark, cells: &str) -> Outcome {
    cells.split(' ').fold(Outcome::default(), |_, name| game.input(Input::Toggle(cell(name), mark)))
}

fn act(game: &mut Solitaire, action: Action) {
    game.input(Input::Act(action));
}

fn name(game: &Solitaire, at: &str) -> String {
    english(game.board().name(Spot::Cell(cell(at))))
}
