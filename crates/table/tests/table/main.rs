// SPDX-License-Identifier: MIT

mod playthroughs;
mod records;
mod refereeing;
mod secrecy;

use seabattle_bot::{Computer, Level};
use seabattle_protocol::{Request, Seat};
use seabattle_rules::{Cell, Rules};
use seabattle_table::{Entropy, Record, Table};

fn entropy() -> Entropy {
    Entropy::draw(|bytes| bytes.iter_mut().zip(1..).for_each(|(byte, value)| *byte = value))
}

fn open(rules: Rules) -> Table {
    Table::open(Record::new(rules, None, entropy()))
}

fn place(ships: &str) -> Request {
    Request::Place { ships: ships.split(' ').map(|ship| ship.parse().expect("a ship")).collect() }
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
        Some(_) => Request::Place { ships: player.place(view.rules()).ships().to_vec() },
        None => {
            Request::Fire { turn: view.turn(), cells: player.fire(view.sea(seat.other()), view.shots_due()) }
        }
    };
    table.submit(seat, request).expect("a legal move");
    true
}
