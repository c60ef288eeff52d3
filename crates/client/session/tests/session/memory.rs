// SPDX-License-Identifier: MIT
//! A device whose storage is a map, and which can act as either home.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use rand::RngExt;
use seabattle_rules::{SeededRng, seeded};
use seabattle_session::{Device, GameList, Home, Shelf, Storage, Stored};
use seabattle_text::Message;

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
        let (texts, now, is_full) = Default::default();
        Rc::new(Self { home, texts, rng: seeded(1).into(), now, is_full })
    }

    pub(crate) fn pass(&self, millis: u64) {
        self.now.update(|now| now + millis);
    }

    pub(crate) fn shelves(&self) -> &dyn Storage {
        self
    }

    pub(crate) fn list(&self) -> GameList {
        GameList::read(self, true)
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
