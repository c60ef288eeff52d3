// SPDX-License-Identifier: MIT
//! A level or a program that the command line puts in a seat.

use std::time::Duration;

use clap::error::ErrorKind;
use seabattle_arena::{Contender, Entrant, Fault};
use seabattle_protocol::{Level, Seat};
use seabattle_referee::{MoveKind, Table};

/// How long a program may take over a reply, unless `--timeout` says otherwise.
pub(crate) const TIMEOUT_MILLIS: u32 = 5000;

/// Exits as for wrong usage if the entrant looks like a mistyped level.
pub(crate) fn enter(entrant: &Entrant, timeout: Option<u32>) -> anyhow::Result<Contender> {
    match Contender::enter(entrant, Duration::from_millis(timeout.unwrap_or(TIMEOUT_MILLIS).into())) {
        Err(error) if error.is_unknown_word() => {
            let levels = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
            let message =
                format!("cannot start {entrant}: no program has this name, and the levels are {levels}\n");
            clap::Error::raw(ErrorKind::InvalidValue, message).exit()
        }
        entered => Ok(entered?),
    }
}

/// Takes a program through its moves of a saved game, because most remember their shots as they make them. One that
/// now plays otherwise starts afresh, and is only told the answers.
pub(crate) fn catch_up(contender: &mut Contender, seat: Seat, seed: u64, saved: &Table) -> Result<(), Fault> {
    contender.begin(seed);
    let mut table = Table::open(saved.record().clone());
    for made in &saved.record().moves {
        let view = table.view(Some(seat));
        if made.seat == seat && (view.must_place(seat) || view.shooter() == Some(seat)) {
            let mut trial = table.clone();
            let is_same = trial.submit(seat, contender.decide(seat, &view)?).is_ok()
                && trial.record().moves.get(table.record().moves.len()) == Some(made);
            // The fleet that it would place now has no bearing on its shots.
            if !is_same && !matches!(made.kind, MoveKind::Place(_)) {
                contender.begin(seed);
                break;
            }
        }
        table.act(made.clone()).expect("the saved game has been replayed once already");
    }
    Ok(())
}
