// SPDX-License-Identifier: MIT
//! A stored value with a page for each player. It is read afresh each time, since another window may have added to it.

use seabattle_referee::PlayerId;
use seabattle_text::Message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage::Storage;

pub(crate) trait Page: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The book's name in storage.
    const NAME: &str;
    const VERSION: u64;

    /// Takes in the same player's page from another device. Doing so again changes nothing.
    fn adopt(&mut self, other: Self);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Book<P> {
    version: u64,
    players: Vec<Owned<P>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Owned<P> {
    player: PlayerId,
    #[serde(flatten)]
    page: P,
}

impl<P: Page> Default for Book<P> {
    fn default() -> Self {
        Self { version: P::VERSION, players: Vec::new() }
    }
}

impl<P: Page> Book<P> {
    pub(crate) const fn is_newer(&self) -> bool {
        self.version > P::VERSION
    }

    fn of(&mut self, player: PlayerId) -> &mut P {
        let index = self.players.iter().position(|owned| owned.player == player).unwrap_or_else(|| {
            self.players.push(Owned { player, page: P::default() });
            self.players.len() - 1
        });
        &mut self.players[index].page
    }
}

/// Whoever changes a book holds the lock.
impl dyn Storage + '_ {
    pub(crate) fn book<P: Page>(&self) -> Result<Book<P>, Message> {
        Ok(self.load_own(P::NAME, P::VERSION)?.unwrap_or_default())
    }

    pub(crate) fn page<P: Page>(&self, player: PlayerId) -> Result<P, Message> {
        Ok(std::mem::take(self.book()?.of(player)))
    }

    pub(crate) fn change_page<P: Page>(
        &self,
        player: PlayerId,
        edit: &mut dyn FnMut(&mut P),
    ) -> Result<(), Message> {
        self.change_book(&mut |book| edit(book.of(player)))
    }

    pub(crate) fn tear_out<P: Page>(&self, player: PlayerId) -> Result<(), Message> {
        self.change_page(player, &mut |page| *page = P::default())
    }

    pub(crate) fn adopt_book<P: Page>(
        &self,
        other: &Book<P>,
        renumbered: &dyn Fn(PlayerId) -> PlayerId,
    ) -> Result<(), Message> {
        self.change_book(&mut |own: &mut Book<P>| {
            other
                .players
                .iter()
                .for_each(|theirs| own.of(renumbered(theirs.player)).adopt(theirs.page.clone()));
        })
    }

    fn change_book<P: Page>(&self, edit: &mut dyn FnMut(&mut Book<P>)) -> Result<(), Message> {
        let stored = self.book()?;
        let mut book = stored.clone();
        edit(&mut book);
        book.players.retain(|owned| owned.page != P::default());
        if book == stored { Ok(()) } else { self.save_own(P::NAME, &book) }
    }
}
