// SPDX-License-Identifier: MIT
//! One viewer's side of a game, from placing to the end.

use std::collections::VecDeque;

use seabattle_protocol::{Event, Inconsistent, Outcome, Request, Seat, View};
use seabattle_rules::{Cell, Ship, Strike};

use crate::aiming::Aimed;
use crate::frames::{self, Frame};
use crate::{AimInput, Aiming, Beat, BeatKind, Cue, Effect, Options, PlaceInput, Placing, Speed, Timer};

#[derive(Clone, Debug)]
pub struct Play {
    options: Options,
    /// Everything that the table has told. Nothing outside this type may read it.
    known: View,
    /// The beats still to be shown; the first is on show now.
    frames: VecDeque<Frame>,
    placing: Option<Placing>,
    aiming: Aiming,
    /// A request has been sent and its event has not come.
    awaiting: bool,
    timer: u32,
}

impl Play {
    /// Starts at a view, with nothing left to animate, and with the ships of `draft` where they were left.
    pub fn new(view: View, options: Options, draft: &[Option<Ship>]) -> Self {
        let (frames, aiming) = (VecDeque::new(), Aiming::default());
        let mut play =
            Self { options, known: view, frames, placing: None, aiming, awaiting: false, timer: 0 };
        play.offer_placing();
        play.placing.iter_mut().for_each(|placing| placing.restore(draft));
        play
    }

    /// The game as far as it has been shown. Pictures, counters and announcements all read this, so none
    /// of them can give a result away before its beat.
    pub fn shown(&self) -> &View {
        self.frames.front().map_or(&self.known, |(_, view)| view)
    }

    pub fn beat(&self) -> Option<Beat> {
        self.frames.front().map(|&(beat, _)| beat)
    }

    /// The fleet that the viewer is placing.
    pub const fn placing(&self) -> Option<&Placing> {
        self.placing.as_ref()
    }

    /// Whether a request has been sent and its event has not come.
    pub const fn is_awaiting(&self) -> bool {
        self.awaiting
    }

    pub const fn aiming(&self) -> &Aiming {
        &self.aiming
    }

    /// The weapon in hand, as it is aimed.
    pub fn strike(&self) -> Option<Strike> {
        self.gunner().and(self.aiming.strike(self.known.rules().size()))
    }

    /// The seat that is firing on screen: the one whose shot is playing out, or else whose turn it is.
    pub fn attacker(&self) -> Option<Seat> {
        self.beat().map(|beat| beat.by).or_else(|| self.known.shooter())
    }

    /// The seat that the person at this screen can aim for right now.
    pub fn gunner(&self) -> Option<Seat> {
        let is_idle = self.frames.is_empty() && !self.awaiting;
        self.known.shooter().filter(|&seat| is_idle && self.options.fires_for(&self.known, seat))
    }

    /// The seat that a resignation would give up for. With two people at the screen, it is the one firing.
    pub fn resigner(&self) -> Option<Seat> {
        match self.known.outcome() {
            Some(_) => None,
            None if self.options.both_seats => self.attacker(),
            None => self.known.viewer(),
        }
    }

    /// Whether [`AimInput::Fire`] would fire.
    pub fn can_fire(&self) -> bool {
        self.gunner().is_some_and(|seat| match self.strike() {
            Some(strike) => self.known.sea(seat.other()).check_strike(strike).is_ok(),
            None => self.aiming.marks().len() == self.known.shots_due(),
        })
    }

    /// Takes in the table's next event. An inconsistent one changes nothing.
    pub fn receive(&mut self, event: &Event) -> Result<Vec<Effect>, Inconsistent> {
        let mut after = self.known.clone();
        after.apply(event)?;
        let was_idle = self.frames.is_empty();
        self.frames.extend(match event {
            Event::Charted { seat, cells } => {
                frames::scouting(&self.known, &after, *seat, cells, self.options)?
            }
            Event::Fired { seat, shots } => frames::volley(&self.known, &after, *seat, shots, self.options)?,
            Event::Struck { seat, report } => {
                frames::strike(&self.known, &after, *seat, report.strike, self.options)?
            }
            _ => Vec::new(),
        });
        self.known = after;
        if let Event::Placed { seat, .. }
        | Event::Fired { seat, .. }
        | Event::Struck { seat, .. }
        | Event::Passed { seat } = *event
        {
            self.awaiting &= !self.options.fires_for(&self.known, seat);
        }
        self.offer_placing();
        Ok(match event {
            Event::Placed { .. } if self.known.fleets_placed() => vec![Effect::Sound(Cue::Bell)],
            Event::Charted { .. } | Event::Fired { .. } | Event::Struck { .. } | Event::Ended { .. }
                if was_idle =>
            {
                self.begin_beat()
            }
            _ => Vec::new(),
        })
    }

    /// The last request was refused or lost, so the player may try again.
    pub fn refused(&mut self) {
        self.awaiting = false;
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.options.speed = speed;
    }

    pub fn place(&mut self, input: PlaceInput) -> Vec<Effect> {
        match &mut self.placing {
            Some(placing) if !self.awaiting => placing.update(input).map(Effect::Sound).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// The timer with this id has run out.
    pub fn elapsed(&mut self, id: u32) -> Vec<Effect> {
        if id == self.timer && self.frames.pop_front().is_some() { self.begin_beat() } else { Vec::new() }
    }

    fn offer_placing(&mut self) {
        if !self.known.viewer().is_some_and(|seat| self.known.must_place(seat)) {
            self.placing = None;
        } else if self.placing.is_none() {
            self.placing = Some(Placing::new(*self.known.rules(), self.options.seed));
        }
    }

    /// Sends the fleet, if it is whole.
    pub fn ready(&mut self) -> Vec<Effect> {
        let (Some(seat), Some(placing), false) = (self.known.viewer(), &self.placing, self.awaiting) else {
            return Vec::new();
        };
        let Some(fleet) = placing.fleet() else { return vec![Effect::Sound(Cue::Buzz)] };
        self.awaiting = true;
        vec![Effect::Send(seat, Request::Place { ships: fleet.ships().to_vec() })]
    }

    /// Puts back the marks of a salvo that was being aimed.
    pub fn restore_marks(&mut self, cells: &[Cell]) {
        if let Some(seat) = self.gunner() {
            self.aiming.restore(cells, self.known.sea(seat.other()), self.known.shots_due());
        }
    }

    /// While a shot plays out, a tap or a press skips it instead.
    pub fn aim(&mut self, input: AimInput) -> Vec<Effect> {
        self.aiming.move_cursor(input, self.known.rules().size());
        if self.aiming.is_bounce(input) {
            return Vec::new();
        }
        let Some(seat) = self.gunner() else {
            let skips = matches!(input, AimInput::Tap { .. } | AimInput::Press);
            return if skips { self.skip() } else { Vec::new() };
        };
        match self.aiming.update(input, self.known.sea(seat.other()), self.known.shots_due()) {
            Aimed::Nothing => Vec::new(),
            Aimed::Sound(cue) => vec![Effect::Sound(cue)],
            Aimed::Order(order) => {
                self.awaiting = true;
                vec![Effect::Send(seat, order.in_turn(self.known.turn()))]
            }
        }
    }

    /// Jumps to the last beat of the latest volley, which shows its result, or past it if that is already on show.
    pub fn skip(&mut self) -> Vec<Effect> {
        if self.frames.is_empty() {
            return Vec::new();
        }
        let result = self.frames.iter().rposition(|(beat, _)| beat.kind != BeatKind::Turn).unwrap_or(0);
        let skipped: Vec<Frame> = self.frames.drain(..result.max(1)).collect();
        let rests = self.beat().is_some_and(|beat| beat.kind == BeatKind::Rest);
        let unheard = if rests { skipped[1..].last().and_then(|(beat, _)| beat.cue()) } else { None };
        unheard.map(Effect::Sound).into_iter().chain(self.begin_beat()).collect()
    }

    /// The sound and the timer of the beat that has come on show, or the last sound of the game.
    fn begin_beat(&mut self) -> Vec<Effect> {
        self.timer = self.timer.wrapping_add(1);
        let Some((beat, view)) = self.frames.front() else {
            self.aiming.keep_marks(|_| false);
            let lost = |outcome: Outcome| {
                self.known.viewer() == Some(outcome.winner.other()) && !self.options.hands_off
            };
            let cue =
                self.known.outcome().map(|outcome| if lost(outcome) { Cue::Defeat } else { Cue::Victory });
            return cue.map(Effect::Sound).into_iter().collect();
        };
        let (is_own, fired) = (self.options.fires_for(view, beat.by), view.sea(beat.by.other()).fired());
        self.aiming.keep_marks(|cell| is_own && !fired.contains(cell) && !beat.kind.is_weapon());
        let wait = Effect::Wait(Timer { id: self.timer, millis: beat.millis });
        beat.cue().map(Effect::Sound).into_iter().chain([wait]).collect()
    }
}
