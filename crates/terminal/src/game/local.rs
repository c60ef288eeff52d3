// SPDX-License-Identifier: MIT
//! A game on this device: carries out a `LocalGame`'s effects, and saves it.

use seabattle_disk::{SaveFile, Unfinished};
use seabattle_flow::{self as flow, Play};
use seabattle_local::{Effect, LocalGame, Stage};
use seabattle_protocol::{PerSeat, Seat, harmless};
use seabattle_table::{Decision, Table};
use seabattle_text::t;

use super::hints::Hints;
use super::keeper::Keeper;
use super::pacer::Pacer;
use super::pause::{Pause, Wish};
use super::review::ReviewScreen;
use super::scene::{Note, Scene};
use super::{controls, hand_off};
use crate::app::{Screen, Step};
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::shell::{Job, Shell};
use crate::statistics;

pub(super) struct LocalScreen {
    game: LocalGame,
    keeper: Keeper,
    /// A fleet that was half placed when the game was left, until its owner has taken over.
    unfinished: Option<Unfinished>,
    pacer: Pacer,
    thinking: Option<Job<Decision>>,
    hints: Hints,
    pause: Option<Pause>,
}

impl LocalScreen {
    pub(super) fn new(
        file: SaveFile,
        table: Table,
        unfinished: Option<Unfinished>,
        shell: &mut Shell,
    ) -> Self {
        let unfinished = unfinished.filter(|fleet| table.public().must_place(fleet.seat));
        let (game, effects) =
            LocalGame::new(table, shell.settings.speed, (shell.around.entropy)().seeds[Seat::One]);
        let (keeper, pacer, hints) = (Keeper::new(file), Pacer::default(), Hints::default());
        let mut screen = Self { game, keeper, unfinished, pacer, thinking: None, hints, pause: None };
        if !screen.has_two_people() {
            screen.restore_fleet();
        }
        screen.carry_out(effects, shell);
        screen
    }

    fn has_two_people(&self) -> bool {
        self.game.record().players.0.iter().all(|player| player.computer.is_none())
    }

    /// The game on show, or else the seat that the hand-off is waiting for.
    fn play(&self) -> Result<&Play, Seat> {
        match (self.game.stage(), &self.unfinished) {
            (Stage::HandOff(seat), _) => Err(*seat),
            (Stage::Playing(play), Some(fleet)) => Err(play.shown().viewer().unwrap_or(fleet.seat)),
            (Stage::Playing(play), None) => Ok(play),
        }
    }

    fn restore_fleet(&mut self) {
        let Some(fleet) = self.unfinished.take() else { return };
        if self.play().is_ok_and(|play| play.shown().viewer() == Some(fleet.seat)) {
            flow::Input::restoring(&fleet.slots).for_each(|input| drop(self.game.update(input)));
        }
    }

    fn fleet_in_progress(&self) -> Option<Unfinished> {
        let Ok(play) = self.play() else { return self.unfinished.clone() };
        let flow::Screen::Placing(placing) = play.screen() else { return None };
        placing.draft().ships().next()?;
        Some(Unfinished { seat: play.shown().viewer()?, slots: placing.draft().slots().to_vec() })
    }

    fn save(&mut self) {
        self.keeper.save(self.game.record(), self.fleet_in_progress().as_ref());
    }

    fn update(&mut self, input: flow::Input, shell: &mut Shell) {
        let before = self.fleet_in_progress();
        let effects = self.game.update(input);
        self.carry_out(effects, shell);
        if self.fleet_in_progress() != before {
            self.save();
        }
    }

    fn carry_out(&mut self, effects: Vec<Effect>, shell: &mut Shell) {
        for effect in effects {
            match effect {
                Effect::Sound(cue) => shell.sound(cue),
                Effect::Wait(timer) => self.pacer.start(timer, shell.now),
                Effect::Think(question) => self.thinking = Some(shell.spawn(move || question.decide())),
                Effect::Save => {
                    self.save();
                    statistics::count(self.game.record(), shell);
                }
            }
        }
    }

    fn scene<'a>(&'a self, play: &'a Play, shell: &Shell) -> Scene<'a> {
        let (text, record) = (&shell.text, self.game.record());
        let mut notes: Vec<Note> =
            self.keeper.warning(shell).map(|warning| (warning, colour::FLAME)).into_iter().collect();
        let mut keys = Vec::new();
        match play.screen() {
            flow::Screen::End(_) => {
                notes.extend(record.hinted.then(|| (t!(text, "review-hinted"), colour::MUTED)));
                notes.extend(record.assisted.then(|| (t!(text, "term-assisted"), colour::MUTED)));
                keys.push(KeyLabel::new(Key::Enter, t!(text, "term-key-again")));
                keys.push(KeyLabel::new(Key::Char('r'), t!(text, "term-key-review")));
            }
            flow::Screen::Battle => keys.push(KeyLabel::new(Key::Char('h'), t!(text, "term-key-hint"))),
            flow::Screen::Placing(_) | flow::Screen::Waiting => {}
        }
        let you = play.shown().viewer().filter(|_| !self.has_two_people());
        Scene {
            play,
            names: PerSeat::from_fn(|seat| text.player_name(seat, &record.players[seat])),
            title: self.keeper.file().name().to_owned(),
            you,
            is_watching: false,
            progress: self.pacer.progress(play, shell.now),
            hint: self.hints.shown(),
            fairness: you.and_then(|you| play.shown().fairness(you.other())),
            notes,
            keys,
        }
    }
}

impl Screen for LocalScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, record) = (canvas.text(), self.game.record());
        match (&self.pause, self.play()) {
            (Some(pause), _) => {
                let file = harmless(&self.keeper.file().path().display().to_string());
                let warning = self.keeper.warning(canvas.shell);
                let play = self.play().ok().filter(|play| play.shown().viewer().is_none());
                pause.draw(
                    canvas,
                    &record.rules,
                    &warning.unwrap_or_else(|| format!("{}\n{file}", t!(text, "term-saved-in"))),
                    play.and_then(Play::resigner).map(|seat| text.player_name(seat, &record.players[seat])),
                );
            }
            (None, Ok(play)) => self.scene(play, canvas.shell).draw(canvas),
            (None, Err(seat)) => {
                hand_off::draw(canvas, &text.player_name(seat, &record.players[seat]), self.game.is_placing())
            }
        }
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        if let Some(pause) = &mut self.pause {
            match pause.hear(input, shell) {
                Wish::Take(step) => return step,
                Wish::Resign => self.update(flow::Input::Resign, shell),
                Wish::Resume => {}
            }
            self.pause = None;
            return Step::Stay;
        }
        // An Enter that is still held from the last shot must neither uncover a fleet nor start a new game.
        let is_enter = input == Input::Key(Key::Enter) && (!shell.is_repeat || self.game.is_placing());
        match (self.play().map(|play| (play, play.screen())), input.command()) {
            (Err(_) | Ok((_, flow::Screen::End(_))), Some(Key::Escape)) => return Step::Back,
            (Ok(_), Some(Key::Escape)) => self.pause = Some(Pause::default()),
            (Err(_), _) if is_enter => {
                let effects = self.game.take_over();
                self.hints = Hints::default();
                self.restore_fleet();
                self.carry_out(effects, shell);
            }
            (Ok((_, flow::Screen::End(_))), _) if is_enter => {
                let effects = self.game.rematch((shell.around.entropy)());
                self.hints = Hints::default();
                self.carry_out(effects, shell);
            }
            (Ok((play, flow::Screen::End(_))), Some(Key::Char('r'))) => {
                return Step::open(ReviewScreen::new(&self.scene(play, shell), shell));
            }
            (Ok((_, flow::Screen::Battle)), Some(Key::Char('h'))) => self.hints.is_on ^= true,
            (Ok((play, _)), _) => {
                controls::translate(input, play, shell.now)
                    .into_iter()
                    .for_each(|input| self.update(input, shell));
            }
            (Err(_), _) => {}
        }
        Step::Stay
    }

    fn tick(&mut self, shell: &mut Shell) {
        if let Some(decision) = Job::finish(&mut self.thinking) {
            let effects = self.game.decided(decision);
            self.carry_out(effects, shell);
        }
        while let Some(elapsed) = self.pacer.elapsed(shell.now) {
            self.update(elapsed, shell);
        }
        if let Stage::Playing(play) = self.game.stage() {
            self.hints.tick(play, shell);
        }
        if self.hints.shown().is_some() && !self.game.record().hinted {
            self.game.mark_hinted();
            self.save();
        }
    }

    fn next_tick(&self, now: u64) -> Option<u64> {
        self.pacer.next_tick(now)
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.update(flow::Input::SetSpeed(shell.settings.speed), shell);
    }
}
