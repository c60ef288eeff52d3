// SPDX-License-Identifier: MIT
//! A device whose storage is a map, and which can act as either home.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use rand::RngExt;
use seabattle_protocol::{PlayerName, Portrait, Seat};
use seabattle_referee::PlayerId;
use seabattle_rules::{Date, SeededRng, seeded};
use seabattle_session::{Device, Family, GameList, Home, Progress, Shelf, Storage, Stored};
use seabattle_text::Message;

use crate::shell::english;

pub(crate) const HOMES: [Home; 2] = [Home::Files, Home::Browser];

pub(crate) struct Memory {
    home: Home,
    /// Each text with the time of its writing.
    texts: RefCell<BTreeMap<(Shelf, String), (String, u64)>>,
    rng: RefCell<SeededRng>,
    now: Cell<u64>,
    pub(crate) is_full: Cell<bool>,
}

impl Memory {
    pub(crate) fn new(home: Home) -> Rc<Self> {
        Self::seeded(home, 1)
    }

    pub(crate) fn seeded(home: Home, seed: u64) -> Rc<Self> {
        let (texts, now, is_full) = Default::default();
        Rc::new(Self { home, texts, rng: seeded(seed).into(), now, is_full })
    }

    pub(crate) fn pass(&self, millis: u64) {
        self.now.update(|now| now + millis);
    }

    pub(crate) fn set_date(&self, date: &str) {
        self.now.set(date.parse::<Date>().unwrap().number() as u64 * 86_400_000);
    }

    /// The chosen player's.
    pub(crate) fn progress(&self) -> Progress {
        self.shelves().progress(self.family().chosen().id).unwrap()
    }

    pub(crate) fn shelves(&self) -> &dyn Storage {
        self
    }

    pub(crate) fn list(&self) -> GameList {
        GameList::read(self, true)
    }

    pub(crate) fn family(&self) -> Family {
        self.shelves().read_family().unwrap()
    }

    pub(crate) fn change(&self, mut edit: impl FnMut(&mut Family)) {
        let mut edit = |family: &mut Family| {
            edit(family);
            Ok(())
        };
        self.shelves().change_family(&mut edit).unwrap();
    }

    /// Makes a player, who is then the one playing.
    pub(crate) fn welcome(&self, portrait: Portrait, name: &str) -> PlayerId {
        self.change(|family| {
            let id = family.add(portrait, self.rng.borrow_mut().random()).unwrap();
            family.edit(id, |player| player.name = PlayerName::new(name).ok());
            family.seat(Seat::Two, family.chosen().id);
            family.seat(Seat::One, id);
        });
        self.family().chosen().id
    }

    /// The chosen player's statistics in English: each opponent, and then a line for each rule set.
    pub(crate) fn results(&self) -> Vec<String> {
        let (family, mut lines) = (self.family(), Vec::new());
        for rivalry in self.shelves().statistics().unwrap().rivalries(family.chosen().id, &family) {
            lines.push(format!(
                "{} {}",
                english(rivalry.name),
                english(Message::Joined(" · ", rivalry.scores))
            ));
            for standing in rivalry.standings {
                lines.push(format!(
                    "{}: {}",
                    english(standing.title()),
                    standing.figures().map(english).join(" ")
                ));
            }
        }
        lines
    }

    pub(crate) fn text(&self, shelf: Shelf, name: &str) -> Option<String> {
        self.texts.borrow().get(&(shelf, name.into())).map(|(text, _)| text.clone())
    }

    pub(crate) fn contents(&self) -> BTreeMap<(Shelf, String), (String, u64)> {
        self.texts.borrow().clone()
    }
}

impl Device for Memory {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn today(&self) -> Date {
        Date::default().plus((self.now() / 86_400_000) as i32)
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        bytes.fill_with(|| self.rng.borrow_mut().random());
    }

    fn storage(&self) -> Option<&dyn Storage> {
        Some(self)
    }
}

impl Storage for Memory {
    fn home(&self) -> Home {
        self.home
    }

    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Message> {
        Ok(self.texts.borrow().keys().filter(|(on, _)| *on == shelf).map(|(_, name)| name.clone()).collect())
    }

    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<Stored>, Message> {
        Ok(self.texts.borrow().get(&(shelf, name.into())).map(|(text, written)| Stored {
            bytes: text.clone().into(),
            changed: (self.home == Home::Files).then_some(*written),
        }))
    }

    fn write(&self, shelf: Shelf, name: &str, text: &str) -> Result<(), Message> {
        if self.is_full.get() {
            return Err("full".into());
        }
        self.texts.borrow_mut().insert((shelf, name.into()), (text.into(), self.now()));
        Ok(())
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Message> {
        self.texts.borrow_mut().remove(&(shelf, name.into()));
        Ok(())
    }
}
