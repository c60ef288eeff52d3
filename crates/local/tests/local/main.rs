// SPDX-License-Identifier: MIT

mod battle;
mod placing;
mod two_people;

use seabattle_bot::Level;
use seabattle_flow::{AimInput, Cue, Input, Play, Speed, Timer};
use seabattle_local::{Effect, LocalGame, Stage};
use seabattle_rules::Cell;
use seabattle_table::{Entropy, Record, Table};

fn cell(text: &str) -> Cell {
    text.parse().expect("a cell")
}

fn record(rules: &str, level: Option<Level>, moves: &[&str]) -> Record {
    let record =
        Record::new(rules.parse().expect("playable rules"), level, Entropy::draw(|bytes| bytes.fill(7)));
    Record { moves: moves.iter().map(|line| line.parse().expect("a move")).collect(), ..record }
}

/// The least that a shell can be: it thinks at once, and keeps the sounds and the one timer.
struct Shell {
    game: LocalGame,
    timer: Option<Timer>,
    sounds: Vec<Cue>,
}

impl Shell {
    fn open(record: Record) -> Self {
        let (game, effects) = LocalGame::new(Table::replay(record).expect("a legal game"), Speed::Normal, 1);
        let mut shell = Self { game, timer: None, sounds: Vec::new() };
        shell.carry_out(effects);
        shell
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Sound(cue) => self.sounds.push(cue),
                Effect::Wait(timer) => self.timer = Some(timer),
                Effect::Think(question) => {
                    let effects = self.game.decided(question.decide());
                    self.carry_out(effects);
                }
                Effect::Save => {}
            }
        }
    }

    fn play(&self) -> &Play {
        match self.game.stage() {
            Stage::Playing(play) => play,
            Stage::HandOff(seat) => panic!("handing off to {seat:?}"),
        }
    }

    fn input(&mut self, input: Input) {
        let effects = self.game.update(input);
        self.carry_out(effects);
    }

    fn take_over(&mut self) {
        let effects = self.game.take_over();
        self.carry_out(effects);
    }

    fn tap(&mut self, at: &str, millis: u64) {
        self.input(Input::Aim(AimInput::Tap { cell: cell(at), millis: Some(millis) }));
    }

    fn shoot(&mut self, at: Cell) {
        self.input(Input::Aim(AimInput::Point(at)));
        self.input(Input::Aim(AimInput::Press));
    }

    /// Lets one beat end. `false` if none was playing.
    fn next_beat(&mut self) -> bool {
        self.timer.take().map(|timer| self.input(Input::Elapsed(timer.id))).is_some()
    }

    fn settle(&mut self) {
        while self.next_beat() {}
    }
}
