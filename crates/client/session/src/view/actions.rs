// SPDX-License-Identifier: MIT
//! What may be pressed.

use seabattle_play::{Play, has_fine_cells};
use seabattle_protocol::Seat;
use seabattle_rules::{Stock, Strike};
use seabattle_text::{Message, message};

use crate::hints::Wish;
use crate::{Action, Client, Failure, Scene, Session};

/// How long a quick match waits before it offers the computer instead.
const PATIENCE_MILLIS: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// It has no place on this screen.
    Hidden,
    /// It belongs here, but cannot be done just now.
    Disabled,
    Open,
}

impl Session {
    pub fn offer(&self, action: Action) -> Offer {
        let (scene, client) = (self.scene(), self.client());
        let holds = |condition: &dyn Fn(&Play) -> bool| self.play().is_some_and(condition);
        let is_seated = self.is_shared() || self.you().is_some();
        let (is_battle, is_aiming) =
            (matches!(scene, Scene::Battle(..)), holds(&|play| play.gunner().is_some()));
        let is_over = matches!(scene, Scene::End | Scene::Review);
        let offerer = self.rematch_offerer();
        let has_offered = offerer.is_some() && offerer == self.you();
        let is_alone = is_seated
            && client.is_some_and(|client| client.has_left() || client.is_online() && !self.has_company());
        let (is_shown, is_open) = match action {
            Action::Ready => (
                matches!(scene, Scene::Placing(..)),
                holds(&|play| play.placing().is_some_and(|placing| placing.fleet().is_some())),
            ),
            Action::Fire => (is_battle && is_seated, holds(&Play::can_fire)),
            Action::Arm(weapon) => (
                is_battle && is_seated && holds(&|play| play.shown().rules().weapons()[weapon] > 0),
                is_aiming && self.weapons_at_hand()[weapon] > 0,
            ),
            Action::TurnTorpedo => (holds(&|play| matches!(play.strike(), Some(Strike::Torpedo(..)))), true),
            Action::Nudge(_) => {
                let is_fine = holds(&|play| has_fine_cells(play.shown().rules().size()));
                (is_aiming && is_fine && holds(&|play| !play.aiming().marks().is_empty()), true)
            }
            Action::TakeOver => (matches!(scene, Scene::HandOff(_)), true),
            Action::Hint => (
                is_battle && Seat::BOTH.into_iter().any(|seat| self.may_have_hints(seat)),
                self.advisee().is_some() && (is_aiming || self.options.hint_stays_on),
            ),
            Action::Odds => {
                (is_battle && self.advisee().is_some_and(|seat| self.hints.wish(seat) != Wish::Nothing), true)
            }
            // When two people share the screen, the turn must not pass while one of them is being asked.
            Action::Resign => (
                is_seated && !is_over && self.play.is_some() && (is_battle || !self.is_by_link()),
                (!self.is_shared() || !is_battle || is_aiming) && !client.is_some_and(Client::is_resigning),
            ),
            Action::Say => (is_seated && client.is_some(), client.is_some_and(Client::is_online)),
            Action::PlayAgain => {
                let has_sequel = self.contest.is_none()
                    && (self.island().is_some() || holds(&|play| play.shown().solo().is_none()));
                (
                    is_over && is_seated && has_sequel && !has_offered && !is_alone && !self.has_program(),
                    client.is_none() || self.has_company(),
                )
            }
            Action::NextIsland => (is_over && self.next_island().is_some(), true),
            Action::Standings => (is_over && self.contest.is_some(), true),
            Action::InviteAgain => {
                (is_over && is_alone && self.contest.is_none(), self.options.is_online_allowed)
            }
            Action::Withdraw => (scene == Scene::Inviting || has_offered, true),
            Action::Decline => (offerer.is_some() && is_seated && !has_offered, true),
            Action::Review => (scene == Scene::End, true),
            Action::Retry => (self.failure().is_some_and(Failure::may_pass), true),
            Action::Rename if scene == Scene::Hall => (self.is_nameless_entrant(), true),
            Action::Rename => {
                (matches!(scene, Scene::Placing(..) | Scene::Waiting) && self.is_nameless_guest(), true)
            }
            Action::PlayComputer => {
                let since =
                    self.remote().filter(|remote| remote.client.is_seeking()).map(|remote| remote.began_at);
                (since.is_some_and(|since| self.device.now() >= since + PATIENCE_MILLIS), true)
            }
        };
        match (is_shown, is_open) {
            (false, _) => Offer::Hidden,
            (true, false) => Offer::Disabled,
            (true, true) => Offer::Open,
        }
    }

    pub fn can(&self, action: Action) -> bool {
        self.offer(action) == Offer::Open
    }

    /// The weapons that a seat has left.
    pub fn stock(&self, seat: Seat) -> Stock {
        self.shown().map(|view| view.sea(seat.other()).stock()).unwrap_or_default()
    }

    /// Those of whoever fires from this screen.
    pub fn weapons_at_hand(&self) -> Stock {
        self.play().and_then(Play::resigner).map(|seat| self.stock(seat)).unwrap_or_default()
    }

    /// Whether a seat that is played from this screen may ask for hints.
    fn may_have_hints(&self, seat: Seat) -> bool {
        let is_here = self.shown().is_some_and(|view| view.viewer().is_none_or(|viewer| viewer == seat));
        is_here && self.record().is_some_and(|record| !record.players[seat].no_hints)
    }

    /// The seat that a hint would be for.
    pub(crate) fn advisee(&self) -> Option<Seat> {
        self.shown()?.viewer().or(self.play()?.attacker()).filter(|&seat| self.may_have_hints(seat))
    }

    /// What to ask before a game's first hint, where a stray key could ask for one: that marks the game for good.
    pub fn hint_question(&self) -> Option<Message> {
        let is_off = self.hints.wish(self.advisee()?) == Wish::Nothing;
        (is_off && !self.record()?.hinted).then(|| message!("hint-question"))
    }

    /// What to ask before resigning. It says who would, when two people share the device.
    pub fn resign_question(&self) -> Message {
        match self.play().and_then(Play::resigner) {
            Some(seat) if self.is_shared() => message!("resign-question-to", name = self.name(seat)),
            _ => message!("resign-question"),
        }
    }
}
