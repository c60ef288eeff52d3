// SPDX-License-Identifier: MIT
//! What the daily sea, an island and a duel by link show beyond any other game.

use seabattle_protocol::{Ending, Seat};
use seabattle_referee::Occasion;
use seabattle_rules::Strike;
use seabattle_text::{Message, message};
use seabattle_voyage::{Guidance, Island, Pointer};

use crate::link::code_to_send;
use crate::{Day, Parcel, Progress, Session};

impl Session {
    pub fn occasion(&self) -> Option<&Occasion> {
        self.record()?.occasion.as_ref()
    }

    /// The name of the daily sea or the island.
    pub fn heading(&self) -> Option<Message> {
        Message::occasion(self.occasion()?)
    }

    pub fn is_by_link(&self) -> bool {
        matches!(self.occasion(), Some(Occasion::Link(_)))
    }

    /// On an island the hand points for everyone, and not only for a beginner.
    pub fn island(&self) -> Option<&'static Island> {
        let &Occasion::Island { number, .. } = self.occasion()? else { return None };
        Island::numbered(number)
    }

    pub(crate) fn next_island(&self) -> Option<&'static Island> {
        let &Occasion::Island { number, .. } = self.occasion()? else { return None };
        if self.shown()?.outcome()?.winner == Seat::One {
            Island::numbered(number.checked_add(1)?)
        } else {
            None
        }
    }

    pub(crate) fn guidance(&self) -> Guidance {
        let guide = || {
            let (play, island) = (self.play()?, self.island()?);
            let sea = play.shown().sea(play.gunner()?.other());
            let marked =
                if sea.rules().turn().is_volley() && !play.can_fire() { play.aiming().marks() } else { &[] };
            Some(island.idea.guidance_among(sea, sea.untried() - marked.iter().copied().collect()))
        };
        guide().unwrap_or_default()
    }

    /// The weapon that the hand points at, as it would be aimed.
    pub fn guided_strike(&self) -> Option<Strike> {
        if let Pointer::Weapon(strike) = self.guidance().hand? { Some(strike) } else { None }
    }

    /// The island's idea in words, while it is being shown.
    pub(crate) fn lesson_line(&self) -> Option<Message> {
        let idea = self.island()?.idea;
        (self.guidance() != Guidance::default()).then(|| Message::about_idea(idea))
    }

    /// In a solo attack, the shots so far or those that are left.
    pub fn shot_count(&self) -> Option<Message> {
        let view = self.shown()?;
        let taken = message!("daily-shots", count = view.score(view.solo()?.seat).shots);
        Some(view.shots_left().map_or(taken, |left| message!("shots-left", count = left)))
    }

    /// A daily sea's result, once it has been shown.
    pub fn day(&self) -> Option<&Day> {
        self.shown()?.outcome().and(self.local()?.harvest.day.as_ref())
    }

    pub(crate) fn progress(&self) -> Progress {
        let stored = self.device.storage().zip(self.player(Seat::One));
        stored.and_then(|(storage, id)| storage.progress(id).ok()).unwrap_or_default()
    }

    /// A daily sea's result, or a duel's next link. The link can be had again for as long as the game is kept.
    pub fn parcel(&self) -> Option<Parcel> {
        if let Some(day) = self.day() {
            return Some(self.progress().parcel(day, self.device.today()));
        }
        let (view, seat) = (self.shown()?, self.record()?.exchange()?.seat);
        if !self.options.is_online_allowed || view.fleets_placed() && view.outcome().is_none() {
            return None;
        }
        let code = code_to_send(&self.local()?.table)?;
        let site = self.device.site();
        let link = site.as_ref().map_or(code.clone(), |site| format!("{site}#{code}"));
        let is_named = self.record()?.players[seat.other()].name.is_some();
        let (name, shots) = (
            if is_named { self.name(seat.other()) } else { message!("your-friend") },
            view.score(seat).shots,
        );
        let (about, greeting) = match (seat, view.outcome()) {
            (_, None) => (message!("link-send-challenge"), message!("link-says-challenge")),
            (Seat::Two, Some(outcome)) if outcome.ending == Ending::Resigned => {
                (message!("link-send-surrender", name = name), message!("link-says-reply"))
            }
            (Seat::Two, _) => {
                (message!("link-send-reply", name = name, count = shots), message!("link-says-reply"))
            }
            (Seat::One, _) => (message!("link-send-finale", name = name), message!("link-says-finale")),
        };
        let how = site.is_none().then(|| message!("link-says-paste"));
        let text =
            Message::Joined("\n", [greeting].into_iter().chain(how).chain([link.as_str().into()]).collect());
        Some(Parcel { about, text, link: Some(link) })
    }
}
