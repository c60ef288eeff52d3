// SPDX-License-Identifier: MIT
//! The least that a front end can be, and the games that the tests start from.

use std::rc::Rc;

use seabattle_play::{AimInput, Cue, PlaceInput, Play, Timer};
use seabattle_protocol::{Level, Request, Seat};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_rules::Cell;
use seabattle_session::{
    Action, Arrangement, Effect, Family, GameId, Home, Input, Line, Offer, Opponent, Options, Picture, Save,
    Scene, Session, Start,
};
use seabattle_text::{Message, Text};

use crate::memory::Memory;

pub(crate) fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub(crate) fn record(rules: &str, level: Option<Level>, moves: &[&str]) -> Record {
    let record = Record::new(rules.parse().unwrap(), level, Entropy::draw(|bytes| bytes.fill(7)));
    Record { moves: moves.iter().map(|line| line.parse().unwrap()).collect(), ..record }
}

/// A battle against the computer, in which both fleets lie at `ships`.
pub(crate) fn battle(rules: &str, ships: &str) -> Record {
    record(rules, Some(Level::Captain), &[&format!("1 place {ships}"), &format!("2 place {ships}")])
}

pub(crate) fn import(record: Record) -> Start {
    Start::Import(
        "game".into(),
        Save { table: Table::replay(record).unwrap(), unsent: Default::default() }.into(),
    )
}

pub(crate) fn new_game(name: Option<&str>, rules: &str, opponent: Opponent) -> Start {
    Start::New { name: name.map(Into::into), rules: rules.parse().unwrap(), opponent }
}

/// Why a game cannot start.
pub(crate) fn refusal(device: &Rc<Memory>, start: Start) -> String {
    Session::start(start, options(), device.clone()).err().unwrap().key().into()
}

/// As it is until somebody has chosen anything.
pub(crate) fn family() -> Family {
    Family::new("classic".parse().unwrap())
}

pub(crate) fn options() -> Options {
    Options { is_online_allowed: true, ..Options::default() }
}

/// It panics unless the catalogues that every screen shares have the message, and it has all its arguments.
pub(crate) fn english(message: Message) -> String {
    thread_local!(static TEXT: Text = Text::new("en".parse().unwrap(), &[]));
    TEXT.with(|text| text.say(message))
}

/// The actions that are on show, each with whether it can be done.
pub(crate) fn offers(shell: &Shell) -> Vec<(Action, bool)> {
    use Action::*;
    let all = [
        Ready,
        Fire,
        TakeOver,
        Hint,
        Odds,
        Resign,
        Say,
        PlayAgain,
        InviteAgain,
        Withdraw,
        Decline,
        Review,
        Retry,
        PlayComputer,
    ];
    let shown = all.into_iter().filter(|&action| shell.session.offer(action) != Offer::Hidden);
    shown.map(|action| (action, shell.session.can(action))).collect()
}

/// It runs each job at once, and keeps the one timer and all other effects.
pub(crate) struct Shell {
    pub(crate) session: Session,
    pub(crate) device: Rc<Memory>,
    pub(crate) timer: Option<Timer>,
    pub(crate) effects: Vec<Effect>,
}

impl Shell {
    pub(crate) fn start(device: &Rc<Memory>, start: Start) -> Self {
        let (session, effects) = Session::start(start, options(), device.clone()).unwrap();
        let mut shell = Self { session, device: device.clone(), timer: None, effects: Vec::new() };
        shell.carry_out(effects);
        shell
    }

    pub(crate) fn open(record: Record) -> Self {
        Self::start(&Memory::new(Home::Files), import(record))
    }

    /// The same game from storage, as a second window or a reload finds it.
    pub(crate) fn reopen(&self) -> Self {
        Self::start(&self.device, Start::Saved(self.session.id()))
    }

    pub(crate) fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Wait(timer) => self.timer = Some(timer),
                Effect::Work(job) => self.input(Input::Done(job.run())),
                effect => self.effects.push(effect),
            }
        }
    }

    pub(crate) fn input(&mut self, input: Input) {
        let effects = self.session.update(input);
        self.carry_out(effects);
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.input(Input::Act(action));
    }

    pub(crate) fn arrange(&mut self, change: Arrangement) {
        self.input(Input::Arrange(change));
    }

    pub(crate) fn place_at_random(&mut self) {
        self.input(Input::Place(PlaceInput::Random));
        self.act(Action::Ready);
    }

    pub(crate) fn tap(&mut self, at: &str, millis: u64) {
        self.input(Input::Aim(AimInput::Tap { cell: cell(at), millis: Some(millis) }));
    }

    pub(crate) fn shoot(&mut self, at: Cell) {
        self.input(Input::Aim(AimInput::Point(at)));
        self.input(Input::Aim(AimInput::Press));
    }

    /// Fires at each cell in its turn, and lets every beat play out.
    pub(crate) fn play_out(&mut self, cells: &str) {
        for at in cells.split(' ') {
            self.shoot(cell(at));
            self.settle();
        }
    }

    /// Lets one beat end. `false` if none was playing.
    pub(crate) fn next_beat(&mut self) -> bool {
        self.timer.take().map(|timer| self.input(Input::Elapsed(timer.id))).is_some()
    }

    pub(crate) fn settle(&mut self) {
        while self.next_beat() {}
    }

    /// Plays for every person, in reading order, and puts each prompt and report into words on the way.
    pub(crate) fn finish(&mut self) {
        loop {
            for line in [self.session.prompt(), self.session.report()].into_iter().flatten() {
                assert!(!english(line.message).is_empty());
            }
            match self.session.scene() {
                _ if self.next_beat() => {}
                Scene::HandOff(_) => self.act(Action::TakeOver),
                Scene::Placing(..) => {
                    self.place_at_random();
                    assert!(self.session.play().is_none_or(|play| play.placing().is_none()));
                }
                Scene::Battle(..) => {
                    let (view, gunner) = (self.play().shown().clone(), self.play().gunner().unwrap());
                    let untried = view.sea(gunner.other()).untried();
                    untried.iter().take(view.shots_due()).for_each(|cell| self.shoot(cell));
                    self.act(Action::Fire);
                    assert!(self.play().beat().is_some(), "the volley was not fired");
                }
                scene => return assert!(matches!(scene, Scene::End | Scene::Sending), "{scene:?}"),
            }
        }
    }

    pub(crate) fn play(&self) -> &Play {
        self.session.play().unwrap_or_else(|| panic!("{:?}", self.session.scene()))
    }

    pub(crate) fn record(&self) -> &Record {
        self.session.record().unwrap()
    }

    pub(crate) fn picture(&self, owner: Seat) -> Picture {
        self.session.picture(owner).unwrap()
    }

    pub(crate) fn prompt(&self) -> Line {
        self.session.prompt().unwrap()
    }

    pub(crate) fn save_name(&self) -> String {
        let (GameId::Local(name) | GameId::Seat(name)) = self.session.id() else { panic!("only watching") };
        name
    }

    pub(crate) fn notices(&self) -> Vec<&str> {
        self.effects
            .iter()
            .filter_map(|it| if let Effect::Notice(notice) = it { Some(notice.key()) } else { None })
            .collect()
    }

    /// Fires at the enemy's ships and nothing else.
    pub(crate) fn win(&mut self) {
        if matches!(self.session.scene(), Scene::Placing(..)) {
            self.place_at_random();
        }
        self.settle();
        let enemy = self.session.near().other();
        let fleet =
            Table::replay(self.record().clone()).unwrap().view(Some(enemy)).fleet(enemy).unwrap().cells();
        while let Scene::Battle(..) = self.session.scene() {
            let (untried, due) = (self.play().shown().sea(enemy).untried(), self.play().shown().shots_due());
            let cells = (untried & fleet).iter().chain(untried - fleet).take(due).collect();
            self.input(Input::Move(Request::Fire { turn: self.play().shown().turn(), cells }));
            self.settle();
        }
    }

    pub(crate) fn sounds(&self) -> Vec<Cue> {
        self.effects
            .iter()
            .filter_map(|effect| if let Effect::Sound(cue) = effect { Some(*cue) } else { None })
            .collect()
    }
}
