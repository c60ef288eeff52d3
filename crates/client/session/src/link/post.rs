// SPDX-License-Identifier: MIT
//! Begins a duel by link, and takes in the friend's links.

use seabattle_protocol::{HeadStart, PerSeat, Seat, SoloAttack};
use seabattle_referee::{Exchange, Move, MoveKind, Occasion, Player, Record, Table};
use seabattle_rules::Rules;
use seabattle_text::{Message, message};

use super::code::unseal;
use super::letter::{Challenge, Finale, Letter, Reply, Sender};
use super::writing::{attack_of, ships_of};
use crate::Device;
use crate::saves::{Opened, Slot};

const NAME: &str = "link";

/// Says why a duel under these rules cannot go by link.
pub fn check_link_rules(rules: &Rules) -> Result<(), Message> {
    if rules.turn().is_volley() { Err(message!("link-no-volleys")) } else { Ok(()) }
}

/// A new duel, in which the chosen player has still to place a fleet.
pub(crate) fn challenge(rules: Rules, head_start: HeadStart, device: &dyn Device) -> Result<Opened, Message> {
    check_link_rules(&rules)?;
    let record = seated(rules, new_exchange(device), device).with_head_start(head_start, device.entropy());
    Ok(Opened::new(NAME, Table::open(record), device))
}

/// The next duel with the same friend. Either of them may have begun it already.
pub(crate) fn rematch(table: &Table, device: &dyn Device) -> Option<Opened> {
    let (old, next) = (table.record().exchange()?, table.rematch(device.entropy()).record().clone());
    if let Some(begun) = find(device, &|exchange| exchange.follows == old.reply) {
        return Some(begun);
    }
    let finale = attack_of(&table.record().moves, Seat::One).cloned().collect();
    let exchange = Exchange { follows: old.reply, ..new_exchange(device) };
    let record = match old.seat {
        Seat::One => Record { occasion: Some(Occasion::Link(Exchange { finale, ..exchange })), ..next },
        Seat::Two => {
            let (PerSeat([friend, own]), PerSeat([lost, won])) = (next.players.clone(), next.tally);
            let (players, tally, head_start) =
                (PerSeat([own, friend]), PerSeat([won, lost]), next.head_start());
            let occasion = Some(Occasion::Link(exchange));
            let record = Record { players, tally, first: next.first.other(), occasion, ..next };
            record.with_head_start(head_start.swapped(), device.entropy())
        }
    };
    Some(Opened::new(NAME, Table::open(record), device))
}

/// The game that a link leads to. One that has been opened before changes nothing.
pub(crate) fn receive(text: &str, device: &dyn Device) -> Result<Opened, Message> {
    match Letter::read(&mut unseal(text)?).ok_or_else(unplayable)? {
        Letter::Challenge(challenge, sender, finale) => {
            if let Some(known) = find(device, &|exchange| exchange.challenge == challenge.number) {
                return Ok(again(known, Seat::One));
            }
            let mut accepted = accept(challenge, sender, finale.as_ref().map(|it| it.reply), device)?;
            // The end of the last game is shown first, and leads on to this one.
            match finale.and_then(|finale| conclude(finale, device).ok()) {
                Some(concluded) if concluded.remark.is_none() && accepted.store(device) => Ok(concluded),
                _ => Ok(accepted),
            }
        }
        Letter::Reply(challenge, sender, reply) => {
            match find(device, &|exchange| exchange.reply == Some(reply.number)) {
                Some(known) => Ok(again(known, Seat::Two)),
                None => fight(challenge, sender, reply, device),
            }
        }
        Letter::Finale(finale) => conclude(finale, device),
    }
}

fn unplayable() -> Message {
    message!("link-unplayable")
}

fn find(device: &dyn Device, is_it: &dyn Fn(&Exchange) -> bool) -> Option<Opened> {
    device.storage()?.find_game(&|table| table.record().exchange().is_some_and(is_it))
}

/// A game that a link from this seat has already reached, or came from.
fn again(known: Opened, sender: Seat) -> Opened {
    let is_own = known.save.table.record().is_played_here(sender);
    Opened { remark: Some(if is_own { message!("link-own") } else { message!("link-again") }), ..known }
}

fn new_exchange(device: &dyn Device) -> Exchange {
    let (challenge, recorded, finale) = (u32::from_le_bytes(device.random()), Vec::new(), Vec::new());
    Exchange { seat: Seat::One, challenge, reply: None, recorded, follows: None, finale }
}

fn seated(rules: Rules, exchange: Exchange, device: &dyn Device) -> Record {
    let mut record = Record::new(rules, None, device.entropy());
    device.family().chosen().take(&mut record.players[exchange.seat]);
    // Neither friend could tell whether the other had had hints.
    record.players[exchange.seat].no_hints = true;
    Record { occasion: Some(Occasion::Link(exchange)), ..record }
}

/// The game that a challenge describes, with the challenger's fleet placed.
fn challenged(
    challenge: Challenge,
    sender: Sender,
    exchange: Exchange,
    device: &dyn Device,
) -> Result<Record, Message> {
    let Challenge { rules, first, tally, head_start, ships, .. } = challenge;
    if rules.turn().is_volley() {
        return Err(unplayable());
    }
    let friend = exchange.seat.other();
    let mut record = seated(rules, exchange, device).with_head_start(head_start, device.entropy());
    record.players[friend] =
        Player { name: sender.name, portrait: sender.portrait, ..Player::new(record.players[friend].salt) };
    Ok(Record { first, tally, moves: vec![Move { seat: Seat::One, kind: MoveKind::Place(ships) }], ..record })
}

fn accept(
    challenge: Challenge,
    sender: Sender,
    follows: Option<u32>,
    device: &dyn Device,
) -> Result<Opened, Message> {
    let fresh = new_exchange(device);
    let exchange = Exchange {
        seat: Seat::Two,
        challenge: challenge.number,
        reply: Some(fresh.challenge),
        follows,
        ..fresh
    };
    let solo = Some(SoloAttack { seat: Seat::Two, budget: None, has_fleet: true });
    let record = Record { solo, ..challenged(challenge, sender, exchange, device)? };
    Ok(Opened::new(NAME, Table::replay(record).map_err(|_| unplayable())?, device))
}

/// The challenger's battle against the friend's recorded attack.
fn fight(challenge: Challenge, sender: Sender, reply: Reply, device: &dyn Device) -> Result<Opened, Message> {
    let (number, scouted) = (challenge.number, challenge.head_start.seat);
    let is_waiting = |exchange: &Exchange| exchange.challenge == number && exchange.reply.is_none();
    let waiting =
        find(device, &is_waiting).filter(|it| ships_of(it.save.table.record(), Seat::One).is_some());
    let before = waiting.as_ref().map(|waiting| waiting.save.table.record());
    let recorded: Vec<Move> = reply.attack.into_iter().map(|kind| Move { seat: Seat::Two, kind }).collect();
    let follows = before.and_then(|before| before.exchange()?.follows);
    let exchange = Exchange {
        challenge: number,
        reply: Some(reply.number),
        recorded: recorded.clone(),
        follows,
        ..new_exchange(device)
    };
    let mut record = challenged(challenge, sender, exchange, device)?;
    if let Some(before) = before {
        (record.players[Seat::One], record.scouting) = (before.players[Seat::One].clone(), before.scouting);
    }
    record.moves.push(Move { seat: Seat::Two, kind: MoveKind::Place(reply.ships) });
    if !reply.charted.is_empty() {
        record.moves.push(Move { seat: scouted, kind: MoveKind::Chart(reply.charted.iter().collect()) });
    }
    // The whole attack is checked now, so that none of it can be refused in mid-battle.
    let solo = Some(SoloAttack { seat: Seat::Two, budget: None, has_fleet: true });
    let mut trial = Table::replay(Record { solo, ..record.clone() }).map_err(|_| unplayable())?;
    trial.play_recorded(Seat::Two, &recorded).map_err(|_| unplayable())?;
    let table = Table::replay(record).map_err(|_| unplayable())?;
    Ok(match waiting {
        Some(waiting) => Opened::at(Slot::claim(waiting.slot.name().into(), device), table),
        None => Opened::new(NAME, table, device),
    })
}

/// Lays the challenger's attack beside the one that was made here.
fn conclude(Finale { reply, attack }: Finale, device: &dyn Device) -> Result<Opened, Message> {
    let known =
        find(device, &|exchange| exchange.reply == Some(reply)).ok_or_else(|| message!("link-unknown"))?;
    let alone = known.save.table.record();
    if alone.solo.is_none() {
        return Ok(again(known, Seat::One));
    }
    let (own, mut opening): (Vec<Move>, Vec<Move>) = alone.moves.iter().cloned().partition(Move::is_attack);
    opening.retain(|made| made.kind != MoveKind::Resign);
    let mut table =
        Table::replay(Record { solo: None, moves: opening, ..alone.clone() }).map_err(|_| unplayable())?;
    let attacks = PerSeat([attack.into_iter().map(|kind| Move { seat: Seat::One, kind }).collect(), own]);
    while let Some(seat) = table.public().shooter() {
        table.play_recorded(seat, &attacks[seat]).map_err(|_| unplayable())?;
    }
    Ok(Opened::at(Slot::claim(known.slot.name().into(), device), table))
}
