// SPDX-License-Identifier: MIT
//! Takes a tournament's player from its hall to each game, and back.

use seabattle_play::Cue;
use seabattle_protocol::Directive;

use crate::remote::Remote;
use crate::session::Game;
use crate::{Action, Effect, Failure, Input, Scene, Session};

/// How long the last game's result stays on show before the podium.
const RESULT_MILLIS: u64 = 8_000;

impl Session {
    /// Takes an input that is the tournament's, and gives back any other.
    pub(crate) fn take_for_contest(&mut self, input: Input) -> Option<Input> {
        let (now, is_in_game) = (self.device.now(), self.is_in_fixture());
        let (Some(contest), false) = (&mut self.contest, is_in_game) else { return Some(input) };
        let (attendance, was_allowed) = (&mut contest.attendance, self.options.is_online_allowed);
        match input {
            Input::Socket(event) => attendance.hear(event, now),
            Input::Tick => attendance.tick(now),
            Input::Wake if attendance.failure() != Some(&Failure::Unreachable) => attendance.wake(now),
            Input::Wake | Input::Act(Action::Retry)
                if attendance.failure().is_some_and(Failure::may_pass) =>
            {
                attendance.come_back(now)
            }
            Input::Leave => attendance.hang_up(),
            Input::Direct(directive) => attendance.direct(directive),
            Input::Rename(name) => {
                let you = attendance.board().and_then(|board| board.you);
                you.into_iter()
                    .for_each(|player| attendance.direct(Directive::Rename { player, name: name.clone() }));
            }
            Input::Configure(options) if options.is_online_allowed != was_allowed => {
                if was_allowed {
                    attendance.fail(Failure::SwitchedOff)
                } else {
                    attendance.come_back(now)
                }
                self.options = options;
                self.show_hall();
            }
            input => return Some(input),
        }
        None
    }

    /// Whether a game has the socket.
    fn is_in_fixture(&self) -> bool {
        self.client().is_some_and(|client| !client.has_left() || client.failure().is_some())
    }

    pub(crate) fn show_hall(&mut self) {
        (self.game, self.play, self.review) = (Game::Hall, None, None);
    }

    /// A server that was restored from a backup may have the tournament, and not its latest games.
    fn leave_lost_game(&mut self) {
        if let (Some(contest), Game::Remote(remote)) = (&mut self.contest, &mut self.game)
            && remote.client.failure().is_some_and(Failure::is_game_gone)
        {
            self.effects.extend(remote.client.take_orders().into_iter().map(Effect::Socket));
            contest.attendance.come_back(self.device.now());
            self.show_hall();
        }
    }

    /// The socket changes hands here, so whoever gives it up has their orders passed on first.
    pub(crate) fn follow_contest(&mut self) {
        self.leave_lost_game();
        let (device, now, scene) = (self.device.clone(), self.device.now(), self.scene());
        let Some(contest) = &mut self.contest else { return };
        if let Game::Remote(remote) = &mut self.game
            && contest.ended_at.is_none()
            && remote.client.view().is_some_and(|view| view.outcome().is_some())
        {
            remote.client.hang_up();
            self.effects.extend(remote.client.take_orders().into_iter().map(Effect::Socket));
            contest.attendance.come_back(now);
            contest.ended_at = Some(now);
        }
        self.effects
            .extend(contest.attendance.take_refusal().map(|problem| Effect::Notice((&problem).into())));
        device.storage().into_iter().for_each(|storage| contest.keep(storage));
        let is_free = matches!(scene, Scene::Hall | Scene::End | Scene::Review);
        let summons = if is_free { contest.take_summons(device.storage()) } else { None };
        if summons.is_some() {
            contest.attendance.hang_up();
        }
        self.effects.extend(contest.attendance.take_orders().into_iter().map(Effect::Socket));
        if matches!(scene, Scene::Battle(..)) {
            contest.ended_at = contest.ended_at.and(Some(now));
        }
        let has_lingered = contest.ended_at.is_some_and(|then| now >= then + RESULT_MILLIS);
        if let Some((name, ticket)) = summons {
            self.show_hall();
            let (remote, unsent) = Remote::resume(ticket, name, &*device);
            (self.game, self.unsent) = (Game::Remote(remote.into()), unsent);
            self.effects.push(Effect::Sound(Cue::Bell));
            // Another window may have played this game to its end, and then no event will come.
            self.tell();
        } else if scene == Scene::End
            && has_lingered
            && (contest.is_over() || contest.attendance.failure().is_some())
        {
            self.show_hall();
        }
    }
}
