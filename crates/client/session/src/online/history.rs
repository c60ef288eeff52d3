// SPDX-License-Identifier: MIT
//! The events of the current game, kept so that a server cannot tell it two ways.

use seabattle_protocol::{Cursor, Event, HeadStart, Seat, Terms, View};

/// The server told something that no honest one does.
pub(crate) struct Lie;

#[derive(Debug, Default)]
pub(crate) struct History {
    game: u32,
    events: Vec<Event>,
    view: Option<View>,
    /// Counts the times that the events started over.
    telling: u32,
    /// Who fires first in the games with even numbers. The first shot changes sides at each rematch.
    opener: Option<Seat>,
    /// The head start that the last game's result calls for, if that was seen.
    earned: Option<HeadStart>,
}

impl History {
    pub(crate) fn heard(&self) -> Cursor {
        Cursor { game: self.game, events: self.events.len() }
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) const fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    pub(crate) const fn telling(&self) -> u32 {
        self.telling
    }

    /// Takes in numbered events, and returns how many were new. Any heard before must be the same again.
    pub(crate) fn merge(
        &mut self,
        viewer: Option<Seat>,
        agreed: &Terms,
        from: Cursor,
        events: Vec<Event>,
    ) -> Result<usize, Lie> {
        let known = if from.game == self.game { &self.events[..] } else { &[] };
        let overlap = known.get(from.events..).ok_or(Lie)?;
        if overlap.iter().zip(&events).any(|(known, told)| known != told) {
            return Err(Lie);
        }
        // A server restored from a backup knows less than its client, and tells the game from its start.
        let starts_over = from.game != self.game || (from.events == 0 && events.len() < known.len());
        let repeated = if starts_over { 0 } else { overlap.len() };
        if starts_over {
            let is_next = self.game.checked_add(1) == Some(from.game);
            let last = self.view.as_ref().filter(|last| is_next && last.outcome().is_some());
            *self = Self {
                earned: last.map(View::next_head_start),
                game: from.game,
                telling: self.telling.wrapping_add(1),
                opener: self.opener,
                ..Self::default()
            };
        }
        let before = self.events.len();
        events.into_iter().skip(repeated).try_for_each(|event| self.push(viewer, agreed, event))?;
        Ok(self.events.len() - before)
    }

    fn push(&mut self, viewer: Option<Seat>, agreed: &Terms, event: Event) -> Result<(), Lie> {
        match event {
            Event::Began { first, head_start, .. } => {
                let is_fixed = self.game == 0 || agreed.head_start.even.is_none();
                let due = if is_fixed { Some(agreed.head_start) } else { self.earned };
                if due.is_some_and(|due| due != head_start) {
                    return Err(Lie);
                }
                let opener = if self.game.is_multiple_of(2) { first } else { first.other() };
                if *self.opener.get_or_insert(opener) != opener {
                    return Err(Lie);
                }
            }
            // No server accepts a repeat, so this would give away a turn that nobody spent.
            Event::Passed { .. } => return Err(Lie),
            _ => {}
        }
        match &mut self.view {
            None => {
                self.view =
                    Some(View::of(viewer, &agreed.rules, std::slice::from_ref(&event)).map_err(|_| Lie)?)
            }
            Some(view) => view.apply(&event).map_err(|_| Lie)?,
        }
        self.events.push(event);
        Ok(())
    }
}
