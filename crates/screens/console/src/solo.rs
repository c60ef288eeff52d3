// SPDX-License-Identifier: MIT
//! What is said of an attack on a fleet that never fires back: a daily sea, or an island.

use std::io;

use seabattle_protocol::{Seat, View};
use seabattle_rules::{CellSet, Fleet};
use seabattle_session::{Day, Session, Summary};
use seabattle_text::{Message, message, t};

use crate::{Dialogue, Stop, finish};

/// Tells a day's result from the logbook, when its game is no longer kept.
pub fn recall_day(talk: &mut Dialogue, day: &Day, streak: u32) -> io::Result<()> {
    let result = [message!("daily-played", score = day.score())].into_iter().chain(day.remarks());
    let parts = vec![Day::title(day.date), Message::Joined("\n", result.collect()), day.to_share(streak)];
    finish(talk.say(talk.text.say(Message::Joined("\n\n", parts))))
}

impl Dialogue<'_> {
    /// Shows the `target`'s sea before a shot.
    pub(crate) fn invite_shot(&mut self, session: &Session, view: &View, target: Seat) -> Result<(), Stop> {
        self.say_apart(self.board(view.sea(target), CellSet::EMPTY))?;
        let count = view.shots_left().and(session.shot_count());
        self.say_apart(t!(self.text, "console-practice-shoot"))?;
        count.map_or(Ok(()), |count| self.say(self.text.say(count)))
    }

    /// A daily sea ends with the text to share, so that a script finds it last.
    pub(crate) fn sum_up_attack(
        &mut self,
        session: &Session,
        view: &View,
        target: Seat,
        summary: Summary,
    ) -> Result<(), Stop> {
        let ships = view.fleet(target).map(Fleet::cells).unwrap_or_default();
        self.say_apart(self.board(view.sea(target), ships))?;
        self.say_apart(self.text.say(summary.story))?;
        if let Some(stars) = summary.stars {
            self.say(t!(self.text, "review-stars", stars = stars))?;
        }
        // An island's remarks are about the voyage, of which a game in a file is no part.
        let Some(parcel) = session.parcel() else { return Ok(()) };
        summary.remarks.into_iter().try_for_each(|remark| self.say(self.text.say(remark)))?;
        self.say_apart(self.text.say(parcel.about))?;
        self.say_apart(self.text.say(parcel.text))
    }
}
