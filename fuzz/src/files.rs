// SPDX-License-Identifier: MIT
//! The files that players open.

use seabattle_bot::review::Attack;
use seabattle_odds::{Odds, Position};
use seabattle_protocol::Seat;
use seabattle_referee::Record;
use seabattle_rules::Fit;
use seabattle_session::{Save, Start};

use crate::screen::Screen;

/// A game that opens can be saved again, shown to anyone, reviewed and played on.
pub(crate) fn record(input: &[u8]) -> bool {
    let save = match Save::from_file(input) {
        Ok(save) => save,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            return false;
        }
    };
    let table = &save.table;
    assert_eq!(Record::from_json(table.record().to_json().as_bytes()).as_ref(), Ok(table.record()));
    for seat in Seat::BOTH {
        let view = table.view(Some(seat));
        assert!(view.outcome().is_some() || view.fleet(seat.other()).is_none());
        Attack::of(&view, seat).sea_before(0);
    }
    Screen::open(Start::Import(String::new(), save.into())).press_buttons();
    true
}

/// A position that is accepted has odds, unless it was too hard to disprove.
pub(crate) fn position(input: &[u8]) -> bool {
    let Ok(Position { sea, .. }) = String::from_utf8_lossy(input).parse() else { return false };
    let Some(odds) = Odds::quick(&sea) else {
        assert_eq!(sea.fit(), Fit::Unknown);
        return false;
    };
    assert!(sea.rules().cells().iter().all(|cell| (0.0..=1.0).contains(&odds.chance(cell))));
    true
}
