// SPDX-License-Identifier: MIT

use seabattle_flow::{self as flow, Cue, Input, Options, Play, Screen, Speed};
use seabattle_protocol::{Fairness, Phrase, Seat};

use crate::{Client, Effect, Failure, Invitation, SocketEvent, Start};

/// After waiting this long a player may be looking elsewhere, so their turn rings the bell.
const LONG_WAIT_MILLIS: u64 = 15_000;

#[derive(Debug)]
pub enum Stage<'a> {
    Connecting,
    /// The other seat is free: show this link, its code and its QR code.
    Inviting(Invitation),
    /// A quick match, or a watcher, is waiting for a second player.
    Seeking,
    Playing(&'a Play),
    Failed(&'a Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    /// The game is not over, the viewer is a watcher, or one of the two is not connected.
    Unavailable,
    Available,
    /// The viewer has offered one, and can withdraw it.
    Offered,
    /// The other player has offered one, which the viewer can accept or decline.
    Invited,
}

#[derive(Debug)]
pub struct OnlineGame {
    client: Client,
    play: Option<Play>,
    /// Which telling of the client's events `play` follows, and how many of them it has been told.
    told: (u32, usize),
    speed: Speed,
    seed: u64,
    waiting_since: Option<u64>,
}

impl OnlineGame {
    /// `seed` feeds the Random button and must be fresh.
    pub fn new(start: Start, speed: Speed, seed: u64, now: u64) -> (Self, Vec<Effect>) {
        let (client, effects) = Client::new(start, seed, now);
        (Self { client, play: None, told: (0, 0), speed, seed, waiting_since: None }, effects)
    }

    pub fn stage(&self) -> Stage<'_> {
        match (self.client.failure(), &self.play) {
            (Some(failure), _) => Stage::Failed(failure),
            (None, Some(play)) => Stage::Playing(play),
            // The events of a game under way are a frame behind the names.
            _ if self.client.name(Seat::One).is_none() || self.client.name(Seat::Two).is_some() => {
                Stage::Connecting
            }
            _ => self.client.invitation().map_or(Stage::Seeking, Stage::Inviting),
        }
    }

    /// Names, presence, the clock, phrases, notices and links.
    pub const fn client(&self) -> &Client {
        &self.client
    }

    /// Whether the viewer has a fleet to place or a shot to fire. It does not wait for the beats, which a
    /// hidden tab may not play, so it is for a window's title and not for the screen.
    pub fn is_my_move(&self) -> bool {
        let (Some(seat), Some(view)) = (self.client.seat(), self.client.view()) else { return false };
        self.client.failure().is_none() && (view.must_place(seat) || view.shooter() == Some(seat))
    }

    /// [`Client::fairness`], once the end is on show.
    pub fn fairness(&self) -> Option<Fairness> {
        self.play.as_ref()?.shown().outcome().and(self.client.fairness())
    }

    pub fn rematch(&self) -> Rematch {
        let is_over = self.play.as_ref().is_some_and(|play| matches!(play.screen(), Screen::End(_)));
        let has_company = |seat: &Seat| self.client.is_online() && self.client.is_present(seat.other());
        match (self.client.seat().filter(|seat| is_over && has_company(seat)), self.client.offer()) {
            (None, _) => Rematch::Unavailable,
            (Some(_), None) => Rematch::Available,
            (Some(seat), Some(by)) if by == seat => Rematch::Offered,
            (Some(_), Some(_)) => Rematch::Invited,
        }
    }

    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        if let Input::SetSpeed(speed) = input {
            self.speed = speed;
        }
        let from_play = self.play.as_mut().map(|play| play.update(input)).unwrap_or_default();
        let mut effects = self.carry_out(from_play);
        if let (Input::Place(_), Some(Screen::Placing(placing))) =
            (input, self.play.as_ref().map(Play::screen))
        {
            effects.extend(self.client.keep_draft(placing.draft().slots()));
        }
        effects
    }

    pub fn hear(&mut self, event: SocketEvent, now: u64) -> Vec<Effect> {
        let was_in_lobby = matches!(self.stage(), Stage::Inviting(_) | Stage::Seeking);
        let mut effects = self.client.hear(event, now);
        if was_in_lobby && self.client.name(Seat::Two).is_some() {
            effects.push(Effect::Sound(Cue::Bell));
        }
        let from_play = self.tell();
        effects.extend(self.carry_out(from_play));
        effects
    }

    pub fn tick(&mut self, now: u64) -> Vec<Effect> {
        self.client.tick(now)
    }

    /// See [`Client::wake`].
    pub fn wake(&mut self, now: u64) -> Vec<Effect> {
        self.client.wake(now)
    }

    pub fn say(&mut self, phrase: Phrase) -> Vec<Effect> {
        self.client.say(phrase)
    }

    /// See [`Client::want_rematch`].
    pub fn want_rematch(&mut self, wanted: bool) -> Vec<Effect> {
        self.client.want_rematch(wanted)
    }

    /// See [`Client::leave`].
    pub fn leave(&mut self) -> Vec<Effect> {
        self.client.leave()
    }

    /// See [`Client::cancel`].
    pub fn cancel(&mut self) -> Vec<Effect> {
        self.client.cancel()
    }

    /// Passes on the events that are new. A game met for the first time is shown as it stands.
    fn tell(&mut self) -> Vec<flow::Effect> {
        let Some(view) = self.client.view().filter(|_| self.client.failure().is_none()) else {
            return Vec::new();
        };
        let (telling, events) = (self.client.telling(), self.client.events());
        let (last_telling, told) = std::mem::replace(&mut self.told, (telling, events.len()));
        let Some(play) = self.play.as_mut().filter(|_| telling == last_telling) else {
            let options = Options {
                speed: self.speed,
                seed: self.seed.wrapping_add(telling.into()),
                ..Options::default()
            };
            let play = self.play.insert(Play::new(view.clone(), options));
            Input::restoring(self.client.draft()).for_each(|input| drop(play.update(input)));
            self.waiting_since = None;
            return Vec::new();
        };
        // The client has already checked each event against the same view.
        let effects = events[told..].iter().filter_map(|event| play.receive(event).ok()).flatten().collect();
        if !self.client.is_awaiting() {
            play.refused();
        }
        effects
    }

    fn carry_out(&mut self, from_play: Vec<flow::Effect>) -> Vec<Effect> {
        let mut effects = Vec::new();
        for effect in from_play {
            match effect {
                flow::Effect::Sound(cue) => effects.push(Effect::Sound(cue)),
                flow::Effect::Wait(timer) => effects.push(Effect::Wait(timer)),
                flow::Effect::Send(_, request) => effects.extend(self.client.submit(request)),
            }
        }
        let bell = Effect::Sound(Cue::Bell);
        if self.ends_long_wait() && !effects.contains(&bell) {
            effects.push(bell);
        }
        effects
    }

    fn ends_long_wait(&mut self) -> bool {
        let Some(play) = &self.play else { return false };
        let now = self.client.now();
        if play.gunner().is_none() && !matches!(play.screen(), Screen::Placing(_)) {
            self.waiting_since.get_or_insert(now);
            return false;
        }
        self.waiting_since.take().is_some_and(|since| now.saturating_sub(since) >= LONG_WAIT_MILLIS)
    }
}
