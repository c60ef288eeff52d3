// SPDX-License-Identifier: MIT
//! The events of the current game, kept so that a server cannot tell it two ways.

use seabattle_protocol::{Cursor, Event, Seat, View};
use seabattle_rules::Rules;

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
        agreed: &Rules,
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
            *self = Self {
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

    fn push(&mut self, viewer: Option<Seat>, agreed: &Rules, event: Event) -> Result<(), Lie> {
        match event {
            Event::Began { first, .. } => {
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
                self.view = Some(View::of(viewer, agreed, std::slice::from_ref(&event)).map_err(|_| Lie)?)
            }
            Some(view) => view.apply(&event).map_err(|_| Lie)?,
        }
        self.events.push(event);
        Ok(())
    }
}
