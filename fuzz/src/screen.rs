// SPDX-License-Identifier: MIT
//! A session that is used as a screen uses it, on a device that keeps nothing.

use std::cell::Cell;
use std::rc::Rc;

use seabattle_play::{AimInput, PlaceInput};
use seabattle_protocol::Seat;
use seabattle_rules::Date;
use seabattle_session::{Action, Device, Effect, Input, Options, Session, Start, Storage};

const MILLIS_PER_INPUT: u64 = 20;

#[derive(Default)]
struct BareDevice {
    now: Cell<u64>,
}

impl Device for BareDevice {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn today(&self) -> Date {
        Date::new(2027, 1, 15).expect("it is a date")
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        bytes.fill(1);
    }

    fn storage(&self) -> Option<&dyn Storage> {
        None
    }
}

pub(crate) struct Screen {
    session: Session,
    device: Rc<BareDevice>,
}

impl Screen {
    pub(crate) fn open(start: Start) -> Self {
        let device = Rc::new(BareDevice::default());
        let options = Options { is_online_allowed: true, ..Options::default() };
        let (session, effects) = Session::start(start, options, device.clone()).expect("it needs no storage");
        let mut screen = Self { session, device };
        screen.work(effects);
        screen
    }

    pub(crate) fn input(&mut self, input: Input) {
        self.device.now.update(|now| now + MILLIS_PER_INPUT);
        let effects = self.session.update(input);
        self.work(effects);
        self.draw();
    }

    pub(crate) fn press_buttons(&mut self) {
        self.input(Input::Act(Action::TakeOver));
        self.input(Input::Skip);
        self.input(Input::Place(PlaceInput::Random));
        self.input(Input::Aim(AimInput::Press));
    }

    pub(crate) fn shows_a_game(&self) -> bool {
        self.session.shown().is_some()
    }

    pub(crate) fn knows_a_tournament(&self) -> bool {
        self.session.hall().is_some()
    }

    /// Runs one job and not those that follow from it, or two computers would play a whole game for one input.
    fn work(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Work(job) = effect {
                self.session.update(Input::Done(job.run()));
            }
        }
    }

    /// Asks the session all that a screen does.
    fn draw(&self) {
        let session = &self.session;
        let _ = (session.prompt(), session.report(), session.company(), session.summary(), session.hall());
        for owner in Seat::BOTH {
            if let Some(picture) = session.picture(owner) {
                assert!(picture.hulls.iter().all(|hull| hull.index < picture.afloat.len()));
            }
            assert!(session.shown().is_none_or(|view| view.score(owner).accuracy() <= 100));
        }
    }
}
