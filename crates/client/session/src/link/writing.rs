// SPDX-License-Identifier: MIT
//! The link that a game has for the friend.

use seabattle_protocol::Seat;
use seabattle_referee::{Move, MoveKind, Record, Table};
use seabattle_rules::{CellSet, Ship};

use super::code::seal;
use super::letter::{Challenge, Finale, Letter, Rematch, Reply, Sender};

/// `None` while this device has the move, and once the friend knows everything.
pub(crate) fn code_to_send(table: &Table) -> Option<String> {
    let (record, is_over) = (table.record(), table.public().outcome().is_some());
    let exchange = record.exchange()?;
    let player = &record.players[exchange.seat];
    let sender = Sender { name: player.name.clone(), portrait: player.portrait };
    let challenge = || {
        let Record { rules, first, tally, .. } = *record;
        let (head_start, ships) = (record.head_start(), ships_of(record, Seat::One)?);
        Some(Challenge { number: exchange.challenge, rules, first, tally, head_start, ships })
    };
    let attack = |moves: &[Move]| attack_of(moves, exchange.seat).map(|made| made.kind.clone()).collect();
    let letter = match (exchange.seat, exchange.reply) {
        (Seat::One, None) => {
            let rematch = |reply| Rematch {
                finale: Finale { reply, attack: attack(exchange.finale.as_deref().unwrap_or_default()) },
                is_bare: exchange.finale.is_none(),
            };
            Letter::Challenge(challenge()?, sender, exchange.follows.map(rematch))
        }
        (Seat::Two, Some(number)) if is_over && record.solo.is_some() => {
            let (ships, charted) = (ships_of(record, Seat::Two)?, charted(record));
            Letter::Reply(
                challenge()?,
                sender,
                Reply { number, ships, charted, attack: attack(&record.moves) },
            )
        }
        (Seat::One, Some(reply)) if is_over => {
            Letter::Finale(Finale { reply, attack: attack(&record.moves) })
        }
        _ => return None,
    };
    Some(seal(&letter.write()))
}

pub(super) fn ships_of(record: &Record, seat: Seat) -> Option<Vec<Ship>> {
    record.moves.iter().find_map(|made| match &made.kind {
        MoveKind::Place(ships) if made.seat == seat => Some(ships.clone()),
        _ => None,
    })
}

fn charted(record: &Record) -> CellSet {
    let cells =
        |made: &Move| if let MoveKind::Chart(cells) = &made.kind { cells.clone() } else { Vec::new() };
    record.moves.iter().flat_map(cells).collect()
}

/// A seat's shots and weapons.
pub(super) fn attack_of(moves: &[Move], seat: Seat) -> impl Iterator<Item = &Move> {
    moves.iter().filter(move |made| made.seat == seat && made.is_attack())
}
