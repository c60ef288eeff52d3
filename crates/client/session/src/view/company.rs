// SPDX-License-Identifier: MIT
//! What only an online game has: links, the other player's presence, the clock, and phrases.

use seabattle_protocol::{Name, PerSeat, Seat, Terms};
use seabattle_text::{Message, message};

use crate::remote::GUEST;
use crate::{Action, Address, GameId, Invitation, Session};

/// From this many seconds left, the clock stands out.
const SHORT_OF_TIME: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Company {
    pub server: Address,
    pub terms: Option<Terms>,
    pub invitation: Option<Invitation>,
    pub watching_link: Option<Invitation>,
    pub present: PerSeat<bool>,
    /// The same in a sentence.
    pub presence: PerSeat<Message>,
    /// What most needs saying about the connection, the last refusal or an absent player.
    pub alert: Option<Message>,
    /// Whether that is a fault. A friend's absence is the usual state of a slow game.
    pub is_trouble: bool,
    /// Says that the viewer only watches, or which name a guest has been given.
    pub role: Option<Message>,
    /// While a quick match waits, what other people are waiting for.
    pub others: Vec<Terms>,
    pub clock: Option<Clock>,
    /// What each seat has said in the last few seconds.
    pub said: PerSeat<Option<Message>>,
    /// The offer to play again, while one stands, or else what a tournament does next.
    pub offer: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub seat: Seat,
    pub left: Message,
    pub is_short: bool,
}

impl Session {
    pub fn company(&self) -> Option<Company> {
        let (remote, client) = (self.remote()?, self.client()?);
        let presence = PerSeat::from_fn(|seat| match self.name(seat) {
            name if remote.present[seat] => message!("online-present", name = name),
            name if self.is_over() => message!("online-left", name = name),
            name if remote.is_on_clock => message!("online-away-on-clock", name = name),
            name => message!("online-away", name = name),
        });
        let away = Seat::BOTH.into_iter().find(|&seat| client.name(seat).is_some() && !remote.present[seat]);
        let trouble = match client.notice() {
            _ if client.has_left() => None,
            Some(problem) => Some(problem.into()),
            None if !client.is_cut_off() => None,
            None if client.is_resigning() => Some(message!("online-resigning")),
            None if client.is_watching() || client.is_seeking() => {
                Some(message!("online-reconnecting-unseated"))
            }
            None => Some(message!("online-reconnecting")),
        };
        let is_trouble = trouble.is_some();
        let alert = trouble.or_else(|| {
            away.filter(|&seat| client.is_online() && client.seat() != Some(seat))
                .map(|seat| presence[seat].clone())
        });
        let role = match self.you() {
            _ if client.is_watching() && client.failure().is_none() => Some(message!("online-watching")),
            Some(you) if self.can(Action::Rename) => Some(message!("online-you-are", name = self.name(you))),
            _ => None,
        };
        // In a tournament one clock runs for both while they place.
        let placer = self.you().filter(|&you| self.shown().is_some_and(|view| view.must_place(you)));
        let clock = |(seat, left)| Clock {
            seat: placer.unwrap_or(seat),
            left: Message::time_left(left),
            is_short: left <= SHORT_OF_TIME,
        };
        let said = |seat| Some(message!("said", name = self.name(seat), phrase = client.said(seat)?));
        let offer = self.rematch_offerer().map(|seat| match self.you() == Some(seat) {
            true => message!("online-rematch-offered", name = self.name(seat.other())),
            false => message!("online-rematch-invited", name = self.name(seat)),
        });
        let offer = offer.or_else(|| if self.is_over() { self.hall().map(|hall| hall.status) } else { None });
        Some(Company {
            server: client.server().clone(),
            terms: client.terms(),
            invitation: client.invitation(),
            watching_link: client.watching_link(),
            present: remote.present,
            presence,
            alert,
            is_trouble,
            role,
            others: client.others().to_vec(),
            clock: if self.is_playing_out() { None } else { client.countdown().map(clock) },
            said: PerSeat::from_fn(said),
            offer,
        })
    }

    /// Whether an online game waits for this player. It runs ahead of the beats, which a hidden tab may not play, so
    /// it is for a window's title and not for the screen.
    pub fn is_awaited(&self) -> bool {
        let Some(client) = self.client() else { return false };
        let (None, Some(seat), Some(view)) = (client.failure(), client.seat(), client.view()) else {
            return false;
        };
        view.must_place(seat) || view.shooter() == Some(seat)
    }

    pub(crate) fn is_nameless_guest(&self) -> bool {
        let name = self.client().and_then(|client| client.name(client.seat()?));
        matches!((self.id(), name), (GameId::Seat(ticket), Some(Name::Generated(_))) if ticket.starts_with(GUEST))
    }

    /// Whether the other player could be told something now.
    pub(crate) fn has_company(&self) -> bool {
        self.client()
            .zip(self.you())
            .is_some_and(|(client, you)| client.is_online() && client.is_present(you.other()))
    }

    pub(crate) fn rematch_offerer(&self) -> Option<Seat> {
        if self.is_over() && self.has_company() { self.client()?.offer() } else { None }
    }

    fn is_over(&self) -> bool {
        self.shown().is_some_and(|view| view.outcome().is_some())
    }

    fn is_playing_out(&self) -> bool {
        self.play().is_some_and(|play| play.beat().is_some())
    }
}
