// SPDX-License-Identifier: MIT
//! Sets up the daily sea and the voyage's islands, or finds the game that was begun there.

use seabattle_protocol::{Seat, SoloAttack};
use seabattle_referee::{Move, MoveKind, Occasion, PlayerId, Record, Table};
use seabattle_rules::{Date, Fleet, Preset, Rules, seeded};
use seabattle_text::{Message, message};
use seabattle_voyage::{Goal, Island, Mission};

use crate::saves::Opened;
use crate::{Day, Device, Progress};

/// The chosen player's one attack on a date's sea.
pub(crate) fn daily(date: Date, device: &dyn Device) -> Result<Opened, Message> {
    let player = device.family().chosen().id;
    let played = progress(player, device)?.day(date).map(Day::score);
    let is_it =
        |occasion: &Occasion, _| matches!(*occasion, Occasion::Daily { date: own, .. } if own == date);
    match (find(player, device, played.is_some(), &is_it), played) {
        (Some(begun), _) => Ok(begun),
        (None, Some(score)) => Err(message!("daily-played", score = score)),
        (None, None) => {
            let record =
                seated(Preset::Russian.rules(), Occasion::Daily { date, on_time: false }, player, device);
            Ok(Opened::new(&format!("daily {date}"), attack(record, &Fleet::of_day(date), None), device))
        }
    }
}

/// A daily sea is on time if it is opened on its date for its first shot. A look on that date reserves nothing.
pub(crate) fn check_the_date(table: &mut Table, today: Date) {
    if let (&Some(Occasion::Daily { date, .. }), 0) = (&table.record().occasion, table.public().turn()) {
        table.set_occasion(Some(Occasion::Daily { date, on_time: date == today }));
    }
}

/// An island that the chosen player has reached.
pub(crate) fn reached_island(number: u8, device: &dyn Device) -> Result<Opened, Message> {
    let player = device.family().chosen().id;
    if number <= progress(player, device)?.reached() {
        island(number, player, device)
    } else {
        Err(message!("island-not-reached"))
    }
}

pub(crate) fn island(number: u8, player: PlayerId, device: &dyn Device) -> Result<Opened, Message> {
    let island = Island::numbered(number).ok_or_else(|| message!("island-not-reached"))?;
    let is_it = |occasion: &Occasion, is_over: bool| {
        !is_over && matches!(*occasion, Occasion::Island { number: own, .. } if own == number)
    };
    if let Some(begun) = find(player, device, false, &is_it) {
        return Ok(begun);
    }
    let (losses, entropy) = (progress(player, device)?.island(number).losses, device.entropy());
    let Mission { rules, goal, head_start } = island.mission(losses);
    let mut record = seated(rules, Occasion::Island { number, losses }, player, device)
        .with_head_start(head_start, entropy);
    let table = match goal {
        Goal::Budget(shots) => {
            attack(record, &Fleet::random(&rules, &mut seeded(device.random_number())), Some(shots))
        }
        Goal::Beat(level) => {
            record.players[Seat::Two] =
                Record::new(rules, Some(level), device.entropy()).players[Seat::Two].clone();
            Table::open(record)
        }
    };
    Ok(Opened::new(&format!("island {number}"), table, device))
}

fn progress(player: PlayerId, device: &dyn Device) -> Result<Progress, Message> {
    let progress = device.storage().map(|storage| storage.progress(player)).transpose();
    Ok(progress.map_err(|cause| message!("logbook-unsaved", cause = cause))?.unwrap_or_default())
}

/// `is_it` is also told whether the game is over.
fn find(
    player: PlayerId,
    device: &dyn Device,
    with_past: bool,
    is_it: &dyn Fn(&Occasion, bool) -> bool,
) -> Option<Opened> {
    device.storage()?.find_game(with_past, &|table| {
        let (record, is_over) = (table.record(), table.public().outcome().is_some());
        record.players[Seat::One].id == Some(player)
            && record.occasion.as_ref().is_some_and(|it| is_it(it, is_over))
    })
}

fn seated(rules: Rules, occasion: Occasion, player: PlayerId, device: &dyn Device) -> Record {
    device.family().set_up_for(occasion, rules, (Seat::One, player), device.entropy())
}

fn attack(record: Record, fleet: &Fleet, budget: Option<u32>) -> Table {
    let solo = Some(SoloAttack { seat: Seat::One, budget, has_fleet: false });
    let moves = vec![Move { seat: Seat::Two, kind: MoveKind::Place(fleet.ships().to_vec()) }];
    Table::replay(Record { solo, moves, ..record }).expect("a `Fleet` is legal")
}
