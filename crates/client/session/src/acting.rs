// SPDX-License-Identifier: MIT
//! What each button does.

use seabattle_play::{AimInput, Cue, Play};
use seabattle_protocol::{Request, Seat};
use seabattle_referee::Occasion;
use seabattle_text::Message;

use crate::local::{Local, rematch};
use crate::saves::Opened;
use crate::session::Game;
use crate::{Action, Device, Effect, ReviewInput, Reviewing, Session, link, outings};

impl Session {
    pub(crate) fn act(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        match (action, &mut self.game) {
            (Action::Ready, _) => self.drive(Play::ready),
            (Action::Fire, _) => self.drive(|play| play.aim(AimInput::Fire)),
            (Action::Arm(weapon), _) => {
                let advice =
                    self.hinted_strike().or(self.guided_strike()).filter(|strike| strike.weapon() == weapon);
                self.drive(|play| play.aim(advice.map_or(AimInput::Arm(weapon), AimInput::ArmAs)));
            }
            (Action::TurnTorpedo, _) => self.drive(|play| play.aim(AimInput::Turn)),
            (Action::Nudge(arrow), _) => self.drive(|play| play.aim(AimInput::Nudge(arrow))),
            (Action::Hint, _) => self.advisee().into_iter().for_each(|seat| self.hints.switch(seat)),
            (Action::Odds, _) => self.advisee().into_iter().for_each(|seat| self.hints.switch_odds(seat)),
            (Action::Standings, _) => self.show_hall(),
            (Action::InviteAgain, _) => self.invite_again(),
            (Action::Resign, _) => {
                self.submit_for_viewer(Request::Resign);
                self.tell();
                self.drive(Play::skip);
            }
            (Action::Review, _) => self.review = self.shown().map(|view| Reviewing::new(view, self.near())),
            (Action::TakeOver, Game::Local(local)) => {
                let (due, seen) = (local.due_seat(), local.due_seat().map(|seat| local.events_seen_by(seat)));
                self.show_table(due, seen.unwrap_or(1));
                self.effects.push(Effect::Sound(Cue::Bell));
            }
            (Action::PlayAgain | Action::NextIsland, Game::Local(local)) => {
                match sequel(local, action, &*self.device) {
                    Ok(next) => self.replace(next),
                    Err(cause) => self.effects.push(Effect::Notice(cause)),
                }
            }
            (Action::PlayAgain, Game::Remote(remote)) => remote.client.want_rematch(true),
            (Action::Withdraw, Game::Remote(remote)) if self.play.is_none() => remote.client.cancel(),
            (Action::Withdraw | Action::Decline, Game::Remote(remote)) => remote.client.want_rematch(false),
            (Action::Retry, Game::Remote(remote)) => remote.client.retry(self.device.now()),
            (
                Action::Say
                | Action::Rename
                | Action::PlayComputer
                | Action::Retry
                | Action::TakeOver
                | Action::NextIsland
                | Action::PlayAgain
                | Action::Withdraw
                | Action::Decline,
                _,
            ) => {}
        }
    }

    pub(crate) fn turn_review(&mut self, input: ReviewInput) {
        match (input, &mut self.review) {
            (ReviewInput::Side(seat), Some(review)) => review.show(seat, 0),
            (ReviewInput::Go(shot), Some(review)) => review.show(review.shooter(), shot),
            (ReviewInput::Drill, Some(review)) => review.switch_drill(),
            (ReviewInput::Try(cell), Some(review)) => review.try_cell(cell),
            _ => self.review = None,
        }
    }
}

/// The game after a finished one, which stays in its save.
fn sequel(Local { table, slot, .. }: &Local, action: Action, device: &dyn Device) -> Result<Opened, Message> {
    if let Some(Occasion::Island { number, .. }) = table.record().occasion {
        let player = table.record().players[Seat::One].id_in(Seat::One);
        return outings::island(number.saturating_add((action == Action::NextIsland).into()), player, device);
    }
    Ok(link::rematch(table, device)
        .unwrap_or_else(|| Opened::new(slot.name(), rematch(table, device), device)))
}
