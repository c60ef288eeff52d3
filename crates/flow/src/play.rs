// SPDX-License-Identifier: MIT
//! One viewer's side of a game, from placing to the end.

use std::collections::VecDeque;

use seabattle_protocol::{Event, Inconsistent, Outcome, Request, Seat, View};
use seabattle_rules::Ship;

use crate::aiming::Aimed;
use crate::beat::{self, Frame};
use crate::{AimInput, Aiming, Beat, BeatKind, Cue, Effect, PlaceInput, Placing, Speed, Timer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub speed: Speed,
    /// Seeds the Random button.
    pub seed: u64,
    /// Two people share a watcher's view, and either may fire in their turn.
    pub both_seats: bool,
    /// The screen is hidden when the turn passes, so a result must stay long enough to be read.
    pub hands_off: bool,
}

impl Options {
    pub(crate) fn fires_for(self, view: &View, seat: Seat) -> bool {
        self.both_seats || view.viewer() == Some(seat)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Place(PlaceInput),
    /// Sends the fleet, if it is whole.
    Ready,
    /// While a shot plays out, a tap or a press skips it instead.
    Aim(AimInput),
    /// Jumps to the last result that is waiting to be shown.
    Skip,
    Resign,
    Elapsed(u32),
    SetSpeed(Speed),
}

impl Input {
    /// What puts back the ships of a fleet that was being placed.
    pub fn restoring(draft: &[Option<Ship>]) -> impl Iterator<Item = Self> {
        let restore =
            |(slot, ship): (usize, &Option<Ship>)| Some(Self::Place(PlaceInput::Restore(slot, (*ship)?)));
        draft.iter().enumerate().filter_map(restore)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Screen<'a> {
    Placing(&'a Placing),
    /// The battle cannot begin until someone else has placed.
    Waiting,
    Battle,
    End(Outcome),
}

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
    /// Starts at a view, with nothing left to animate.
    pub fn new(view: View, options: Options) -> Self {
        let (frames, aiming) = (VecDeque::new(), Aiming::default());
        let mut play =
            Self { options, known: view, frames, placing: None, aiming, awaiting: false, timer: 0 };
        play.offer_placing();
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

    pub fn screen(&self) -> Screen<'_> {
        match (self.shown().outcome(), &self.placing) {
            (Some(outcome), _) => Screen::End(outcome),
            (None, Some(placing)) => Screen::Placing(placing),
            (None, None) if self.shown().fleets_placed() => Screen::Battle,
            (None, None) => Screen::Waiting,
        }
    }

    pub const fn aiming(&self) -> &Aiming {
        &self.aiming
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

    /// The seat that [`Input::Resign`] would give up for. With two people at the screen, it is the one firing.
    pub fn resigner(&self) -> Option<Seat> {
        let seat = self.known.viewer().or_else(|| self.attacker().filter(|_| self.options.both_seats));
        seat.filter(|_| self.known.outcome().is_none())
    }

    /// Whether [`AimInput::Fire`] would fire.
    pub fn can_fire(&self) -> bool {
        self.gunner().is_some() && self.aiming.marks().len() == self.known.shots_due()
    }

    /// Takes in the table's next event. An inconsistent one changes nothing.
    pub fn receive(&mut self, event: &Event) -> Result<Vec<Effect>, Inconsistent> {
        let mut after = self.known.clone();
        after.apply(event)?;
        let was_idle = self.frames.is_empty();
        if let Event::Fired { seat, shots } = event {
            self.frames.extend(beat::frames(&self.known, &after, *seat, shots, self.options)?);
        }
        self.known = after;
        if let Event::Placed { seat, .. } | Event::Fired { seat, .. } | Event::Passed { seat } = *event {
            self.awaiting &= !self.options.fires_for(&self.known, seat);
        }
        self.offer_placing();
        Ok(match event {
            Event::Placed { .. } if self.known.fleets_placed() => vec![Effect::Sound(Cue::Bell)],
            Event::Fired { .. } | Event::Ended { .. } if was_idle => self.begin_beat(),
            _ => Vec::new(),
        })
    }

    /// The last request was refused or lost, so the player may try again.
    pub fn refused(&mut self) {
        self.awaiting = false;
    }

    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        match input {
            Input::Place(input) => {
                let placing = self.placing.as_mut().filter(|_| !self.awaiting);
                placing.and_then(|placing| placing.update(input)).map(Effect::Sound).into_iter().collect()
            }
            Input::Ready => self.ready(),
            Input::Aim(input) => self.aim(input),
            Input::Skip => self.skip(),
            Input::Resign => {
                self.resigner().map(|seat| Effect::Send(seat, Request::Resign)).into_iter().collect()
            }
            Input::Elapsed(id) if id == self.timer && self.frames.pop_front().is_some() => self.begin_beat(),
            Input::Elapsed(_) => Vec::new(),
            Input::SetSpeed(speed) => {
                self.options.speed = speed;
                Vec::new()
            }
        }
    }

    fn offer_placing(&mut self) {
        if !self.known.viewer().is_some_and(|seat| self.known.must_place(seat)) {
            self.placing = None;
        } else if self.placing.is_none() {
            self.placing = Some(Placing::new(*self.known.rules(), self.options.seed));
        }
    }

    fn ready(&mut self) -> Vec<Effect> {
        let (Some(seat), Some(placing), false) = (self.known.viewer(), &self.placing, self.awaiting) else {
            return Vec::new();
        };
        let Some(fleet) = placing.fleet() else { return vec![Effect::Sound(Cue::Buzz)] };
        self.awaiting = true;
        vec![Effect::Send(seat, Request::Place { ships: fleet.ships().to_vec() })]
    }

    fn aim(&mut self, input: AimInput) -> Vec<Effect> {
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
            Aimed::Volley(cells) => {
                self.awaiting = true;
                vec![Effect::Send(seat, Request::Fire { turn: self.known.turn(), cells })]
            }
        }
    }

    /// Jumps to the last beat, which shows the latest result, or past it if that is already on show.
    fn skip(&mut self) -> Vec<Effect> {
        if self.frames.is_empty() {
            return Vec::new();
        }
        let skipped: Vec<Frame> = self.frames.drain(..(self.frames.len() - 1).max(1)).collect();
        let rests = self.beat().is_some_and(|beat| beat.kind == BeatKind::Rest);
        let unheard = skipped[1..].last().filter(|_| rests).and_then(|(beat, _)| beat.kind.cue());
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
        self.aiming.keep_marks(|cell| is_own && !fired.contains(cell));
        let wait = Effect::Wait(Timer { id: self.timer, millis: beat.millis });
        beat.kind.cue().map(Effect::Sound).into_iter().chain([wait]).collect()
    }
}
