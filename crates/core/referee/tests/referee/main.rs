// SPDX-License-Identifier: MIT

mod head_starts;
mod playthroughs;
mod records;
mod refereeing;
mod secrecy;
mod solo;
mod views;
mod weapons;

use seabattle_protocol::{Computer, Level, Request, Seat};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_rules::{Cell, Rules, Ship};

fn entropy() -> Entropy {
    Entropy::draw(|bytes| bytes.iter_mut().zip(1..).for_each(|(byte, value)| *byte = value))
}

fn open(rules: Rules) -> Table {
    Table::open(Record::new(rules, None, entropy()))
}

fn battle(rules: &str, ships: &str) -> Table {
    let mut table = open(rules.parse().expect("playable rules"));
    for seat in Seat::BOTH {
        table.submit(seat, place(ships)).expect("a legal fleet");
    }
    table
}

fn place(fleet: &str) -> Request {
    Request::Place { ships: ships(fleet) }
}

fn ships(ships: &str) -> Vec<Ship> {
    ships.split(' ').map(|ship| ship.parse().expect("a ship")).collect()
}

fn cells(cells: &str) -> Vec<Cell> {
    cells.split(' ').map(|cell| cell.parse().expect("a cell")).collect()
}

/// Makes the next move for whichever seat has one, from that seat's view. `false` once the game is over.
fn advance(table: &mut Table, seed: u64) -> bool {
    let placer = Seat::BOTH.into_iter().find(|&seat| table.public().must_place(seat));
    let Some(seat) = placer.or(table.public().shooter()) else { return false };
    let (view, player) =
        (table.view(Some(seat)), Computer { level: Level::Sailor, seed: seed ^ u64::from(seat.number()) });
    let request = match placer {
        Some(_) => Request::Place { ships: seabattle_bot::place(player, view.rules()).ships().to_vec() },
        None => seabattle_bot::decide(player, view.sea(seat.other()), view.shots_due()).in_turn(view.turn()),
    };
    table.submit(seat, request).expect("a legal move");
    true
}
