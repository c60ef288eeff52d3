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
const FRIENDS_ATTACK: Option<SoloAttack> =
    Some(SoloAttack { seat: Seat::Two, budget: None, has_fleet: true });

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
    let finale = Some(attack_of(&table.record().moves, Seat::One).cloned().collect());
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
        Letter::Challenge(challenge, sender, rematch) => {
            let follows = rematch.as_ref().map(|rematch| rematch.finale.reply);
            let mut next = match find(device, &|exchange| exchange.challenge == challenge.number) {
                Some(known) => again(known, Seat::One),
                None => accept(challenge, sender, follows, device)?,
            };
            // The end of the last game is shown first, and leads on to this one.
            match rematch.filter(|rematch| !rematch.is_bare).and_then(|it| conclude(it.finale, device).ok()) {
                Some(last) if last.remark.is_none() && next.store(device) => {
                    Ok(Opened { remark: Some(message!("link-rematch-waits")), ..last })
                }
                _ => Ok(next),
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
    device.storage()?.find_game(true, &|table| table.record().exchange().is_some_and(is_it))
}

/// A game that a link from this seat has already reached, or came from.
fn again(known: Opened, sender: Seat) -> Opened {
    let is_own = known.save.table.record().is_played_here(sender);
    Opened { remark: Some(if is_own { message!("link-own") } else { message!("link-again") }), ..known }
}

fn new_exchange(device: &dyn Device) -> Exchange {
    let challenge = u32::from_le_bytes(device.random());
    Exchange { seat: Seat::One, challenge, reply: None, recorded: Vec::new(), follows: None, finale: None }
}

fn seated(rules: Rules, exchange: Exchange, device: &dyn Device) -> Record {
    let (family, seat) = (device.family(), exchange.seat);
    family.set_up_for(Occasion::Link(exchange), rules, (seat, family.chosen().id), device.entropy())
}

/// The game that a challenge describes, with the challenger's fleet placed.
fn challenged(
    challenge: Challenge,
    sender: Sender,
    exchange: Exchange,
    device: &dyn Device,
) -> Result<Record, Message> {
    let Challenge { rules, first, tally, head_start, ships, .. } = challenge;
    check_link_rules(&rules).map_err(|_| unplayable())?;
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

    let record = Record { solo: FRIENDS_ATTACK, ..challenged(challenge, sender, exchange, device)? };
    // Whoever gets a first link may never have seen the game.
    let remark =
        follows.is_none().then(|| message!("link-challenged", name = Message::seat_in(&record, Seat::One)));
    Ok(Opened { remark, ..Opened::new(NAME, Table::replay(record).map_err(|_| unplayable())?, device) })
}

/// The challenger's battle against the friend's recorded attack.
fn fight(challenge: Challenge, sender: Sender, reply: Reply, device: &dyn Device) -> Result<Opened, Message> {
    let (number, scouted) = (challenge.number, challenge.head_start.seat);
    let is_sent = |exchange: &Exchange| exchange.challenge == number && exchange.seat == Seat::One;
    let sent = find(device, &is_sent).filter(|it| ships_of(it.save.table.record(), Seat::One).is_some());
    let before = sent.as_ref().map(|sent| sent.save.table.record());
    // A second friend's reply makes a game of its own, for the same player.
    let is_waiting = before.and_then(Record::exchange).is_some_and(|exchange| exchange.reply.is_none());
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
        let salt = if is_waiting { before } else { &record }.players[Seat::One].salt;
        record.players[Seat::One] = Player { salt, ..before.players[Seat::One].clone() };
    }
    record.moves.push(Move { seat: Seat::Two, kind: MoveKind::Place(reply.ships) });
    if !reply.charted.is_empty() {
        record.moves.push(Move { seat: scouted, kind: MoveKind::Chart(reply.charted.iter().collect()) });
    }
    // The whole attack is checked now, so that none of it can be refused in mid-battle.

    let mut trial =
        Table::replay(Record { solo: FRIENDS_ATTACK, ..record.clone() }).map_err(|_| unplayable())?;
    trial.play_recorded(Seat::Two, &recorded).map_err(|_| unplayable())?;
    let table = Table::replay(record).map_err(|_| unplayable())?;
    Ok(match sent {
        Some(sent) if is_waiting => Opened::at(Slot::claim(sent.slot.name().into(), device), table),
        _ => Opened::new(NAME, table, device),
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
