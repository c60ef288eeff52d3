// SPDX-License-Identifier: MIT
//! A game on one device: against the computer, or between two people.
//!
//! [`LocalGame`] joins a table in the same process to one viewer's [`Play`] at a time. Like `Play` it is
//! pure: the shell carries out its [`Effect`]s.

mod statistics;

use seabattle_flow::{self as flow, Cue, Input, Options, Play, Speed, Timer};
use seabattle_protocol::{Event, Seat};
use seabattle_table::{Decision, Entropy, Question, Record, Table};

pub use statistics::{Standing, Statistics};

/// Something for the shell to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Cue),
    Wait(Timer),
    /// Work this out where it cannot block the screen, and pass the result to [`LocalGame::decided`].
    Think(Question),
    /// [`LocalGame::record`] has changed.
    Save,
}

#[derive(Debug)]
pub enum Stage {
    /// The device must pass to this seat's player. Nothing about either sea is held here.
    HandOff(Seat),
    Playing(Box<Play>),
}

pub struct LocalGame {
    table: Table,
    stage: Stage,
    /// How many of the table's events the current viewer has been told.
    told: usize,
    speed: Speed,
    seed: u64,
}

impl LocalGame {
    /// Starts or resumes a game. Two people resume at the hand-off, since anyone may hold the device.
    /// `seed` feeds the Random button and must be fresh.
    pub fn new(table: Table, speed: Speed, seed: u64) -> (Self, Vec<Effect>) {
        let mut game = Self { table, stage: Stage::HandOff(Seat::One), told: 0, speed, seed };
        game.table.place_computers();
        match game.due_seat() {
            Some(seat) if game.table.event_count() == 1 => game.sit(Some(seat), 1),
            Some(seat) => game.stage = Stage::HandOff(seat),
            None => game.sit(game.only_person(), game.table.event_count()),
        }
        let effects = game.after_move();
        (game, effects)
    }

    pub const fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The game for storing. It holds both fleets and runs ahead of the screen, so draw nothing from it but
    /// how the game was set up.
    pub const fn record(&self) -> &Record {
        self.table.record()
    }

    /// Whether the coming hand-off is for placing a fleet rather than for firing.
    pub fn is_placing(&self) -> bool {
        !self.table.public().fleets_placed()
    }

    /// Whether the record has ended. The screen may still be showing the last shot.
    pub fn is_over(&self) -> bool {
        self.table.public().outcome().is_some()
    }

    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        if let Input::SetSpeed(speed) = input {
            self.speed = speed;
        }
        let Stage::Playing(play) = &mut self.stage else { return Vec::new() };
        let effects = play.update(input);
        self.carry_out(effects)
    }

    /// The player whom the hand-off names has the device. They first watch the shots that they missed.
    pub fn take_over(&mut self) -> Vec<Effect> {
        let Stage::HandOff(seat) = self.stage else { return Vec::new() };
        let events = self.table.events(None, 0);
        let is_enemy_fire = |event: &&Event| matches!(event, Event::Fired { seat: by, .. } if *by != seat);
        self.sit(Some(seat), events.len() - events.iter().rev().take_while(is_enemy_fire).count());
        self.carry_out(vec![flow::Effect::Sound(Cue::Bell)])
    }

    /// Goes back to the hand-off, if two people share the device and one of them is due.
    pub fn cover(&mut self) {
        if let Some(seat) = self.due_seat() {
            self.stage = Stage::HandOff(seat);
        }
    }

    pub fn decided(&mut self, decision: Decision) -> Vec<Effect> {
        if !self.table.follow(decision) {
            return Vec::new();
        }
        [self.after_move(), self.carry_out(Vec::new())].concat()
    }

    /// Starts the next game of the series.
    pub fn rematch(&mut self, entropy: Entropy) -> Vec<Effect> {
        let effects;
        (*self, effects) = Self::new(self.table.rematch(entropy), self.speed, entropy.seeds[Seat::One]);
        effects
    }

    /// Notes that a hint was shown. The record must be saved afterwards.
    pub fn mark_hinted(&mut self) {
        self.table.mark_hinted();
    }

    /// Notes that the record is being handed to a player. It must be saved afterwards.
    pub fn mark_exported(&mut self) {
        self.table.mark_exported();
    }

    fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.record().players[seat].computer.is_none())
    }

    fn has_two_people(&self) -> bool {
        self.people().count() == 2
    }

    fn only_person(&self) -> Option<Seat> {
        self.people().next().filter(|_| !self.has_two_people())
    }

    /// The seat that must have the device to itself now, when two people share it.
    fn due_seat(&self) -> Option<Seat> {
        let view = self.table.public();
        let placer = Seat::BOTH.into_iter().find(|&seat| view.must_place(seat));
        placer.or(view.shooter().filter(|_| !self.record().table_mode)).filter(|_| self.has_two_people())
    }

    /// Shows the game to a viewer as it stood after so many events.
    fn sit(&mut self, viewer: Option<Seat>, told: usize) {
        let view = seabattle_protocol::View::of(viewer, &self.table.events(viewer, 0)[..told]);
        let options = Options {
            speed: self.speed,
            // Each seat needs a Random button of its own, or the second fleet would be the first again.
            seed: self.seed.wrapping_add(viewer.map_or(0, |seat| seat.number().into())),
            both_seats: self.has_two_people() && viewer.is_none(),
            hands_off: self.has_two_people() && viewer.is_some(),
        };
        self.stage =
            Stage::Playing(Box::new(Play::new(view.expect("a table's events are consistent"), options)));
        self.told = told;
    }

    fn after_move(&mut self) -> Vec<Effect> {
        self.table.place_computers();
        [Effect::Save].into_iter().chain(self.table.question().map(Effect::Think)).collect()
    }

    /// Sends the viewer's requests to the table, tells the viewer what is new, and passes the device on
    /// once that has been shown.
    fn carry_out(&mut self, from_play: Vec<flow::Effect>) -> Vec<Effect> {
        let mut effects = Vec::new();
        let mut pending = from_play;
        loop {
            for effect in pending {
                match effect {
                    flow::Effect::Sound(cue) => effects.push(Effect::Sound(cue)),
                    flow::Effect::Wait(timer) => effects.push(Effect::Wait(timer)),
                    flow::Effect::Send(seat, request) => {
                        match (self.table.submit(seat, request), &mut self.stage) {
                            (Ok(_), _) => effects.extend(self.after_move()),
                            (Err(_), Stage::Playing(play)) => play.refused(),
                            (Err(_), Stage::HandOff(_)) => {}
                        }
                    }
                }
            }
            pending = self.tell();
            if pending.is_empty() {
                self.pass_device();
                return effects;
            }
        }
    }

    fn tell(&mut self) -> Vec<flow::Effect> {
        let Stage::Playing(play) = &mut self.stage else { return Vec::new() };
        let events = self.table.events(play.shown().viewer(), self.told);
        self.told += events.len();
        events
            .iter()
            .flat_map(|event| play.receive(event).expect("a table's events are consistent"))
            .collect()
    }

    fn pass_device(&mut self) {
        let Stage::Playing(play) = &self.stage else { return };
        let viewer = play.shown().viewer();
        if !self.has_two_people() || play.beat().is_some() || play.shown().outcome().is_some() {
            return;
        }
        match self.due_seat() {
            due if due == viewer => {}
            Some(seat) => self.stage = Stage::HandOff(seat),
            None => self.sit(None, self.table.event_count()),
        }
    }
}
