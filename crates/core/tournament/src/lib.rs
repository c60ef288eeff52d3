// SPDX-License-Identifier: MIT
//! A tournament as a pure state machine: who has entered, who plays whom, and who leads.
//!
//! ```
//! use seabattle_protocol::{Name, PerSeat, Seat, Stage};
//! use seabattle_tournament::{GameResult, Tournament};
//!
//! let mut tournament = Tournament::new(1);
//! (0..3).try_for_each(|number| tournament.enter(Name::Generated(number), None).map(drop))?;
//! tournament.start(1)?;
//! let won = GameResult { winner: Some(Seat::One), hits: PerSeat([20, 12]), is_absent: PerSeat([false; 2]) };
//! (0..tournament.games().len()).for_each(|game| tournament.report(game, won));
//! assert_eq!((tournament.stage(), tournament.standings()[0].wins), (Stage::Over, 1));
//! # Ok::<(), seabattle_protocol::Problem>(())
//! ```

mod game;
mod pairing;
mod standings;
mod tournament;

pub use game::{Game, GameResult};
pub use tournament::{Entrant, Tournament};
