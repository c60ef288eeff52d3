// SPDX-License-Identifier: MIT
//! One player's attack on one fleet, made once and then replayed against every opponent.
//!
//! A bot hears nothing of the other side's shots, so it fires alike whoever that is. The exception is a salvo, whose
//! size tells how many of its ships are left.

use seabattle_protocol::{Order, Seat};
use seabattle_referee::Solo;

use crate::forfeit::Forfeit;
use crate::game::{Fleets, Game, Performance};
use crate::player::Player;

#[derive(Default)]
pub(super) struct Rehearsal {
    moves: Vec<Result<Order, Forfeit>>,
    pub(super) performance: Performance,
}

impl Rehearsal {
    /// Has a player fire from a seat until the other fleet is sunk.
    pub(super) fn of(game: &Game, seat: Seat, player: &mut Player) -> Self {
        let fleet = game.fleet(game.fleets.unwrap_or(Fleets::Uniform), seat.other());
        let (mut rehearsal, mut solo) = (Self::default(), Solo::new(&game.rules, fleet));
        let begun = player.begin(&game.rules, game.player_seed(seat));
        if let Err(forfeit) = begun.and_then(|()| rehearsal.attack(&mut solo, player)) {
            player.dismiss();
            rehearsal.moves.push(Err(forfeit.clone()));
            rehearsal.performance.forfeit = Some((game.seed, forfeit));
        }
        rehearsal.performance.shots = solo.sea().shots_taken();
        rehearsal.performance.sank_the_fleet = solo.sea().is_cleared();
        rehearsal
    }

    fn attack(&mut self, solo: &mut Solo, player: &mut Player) -> Result<(), Forfeit> {
        while !solo.sea().is_cleared() {
            let heard = solo.sea().observations().len();
            let (order, time) = player.decide(solo.sea(), solo.shots_due())?;
            self.performance.thinking += time;
            self.performance.slowest = self.performance.slowest.max(time);
            match &order {
                Order::Fire(cells) => _ = solo.fire(cells)?,
                &Order::Strike(strike) => _ = solo.strike(strike)?,
            }
            self.moves.push(Ok(order));
            player.hear(solo.sea(), heard);
        }
        Ok(())
    }

    pub(super) fn player(&self) -> Player {
        Player::Rehearsed(self.moves.clone().into_iter())
    }
}
