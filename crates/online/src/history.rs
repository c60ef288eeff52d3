// SPDX-License-Identifier: MIT
//! The events of the current game, kept so that a server cannot tell it two ways.

use seabattle_protocol::{Cursor, Ending, Event, Seat, View};

/// The server told something that no honest one does.
pub(crate) struct Lie;

#[derive(Debug, Default)]
pub(crate) struct History {
    game: u32,
    events: Vec<Event>,
    view: Option<View>,
    /// Counts the times that the events started over.
    telling: u32,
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
            *self = Self { game: from.game, telling: self.telling.wrapping_add(1), ..Self::default() };
        }
        let before = self.events.len();
        events.into_iter().skip(repeated).try_for_each(|event| self.push(viewer, event))?;
        Ok(self.events.len() - before)
    }

    fn push(&mut self, viewer: Option<Seat>, event: Event) -> Result<(), Lie> {
        match &mut self.view {
            None => self.view = Some(View::of(viewer, std::slice::from_ref(&event)).map_err(|_| Lie)?),
            Some(view) if has_false_winner(view, &event) => return Err(Lie),
            Some(view) => view.apply(&event).map_err(|_| Lie)?,
        }
        self.events.push(event);
        Ok(())
    }
}

/// A game is won by sinking exactly when the loser's sea has been cleared.
fn has_false_winner(view: &View, event: &Event) -> bool {
    let Event::Ended { outcome, .. } = event else { return false };
    let is_cleared = |seat| view.sea(seat).is_cleared();
    is_cleared(outcome.winner) || is_cleared(outcome.winner.other()) != (outcome.ending == Ending::FleetSunk)
}
