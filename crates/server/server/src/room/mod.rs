// SPDX-License-Identifier: MIT
//! Two seats and the series of games between them. A room is pure: the time and who is connected come in as a
//! [`Moment`], and it says whether it must be stored.

mod chores;
mod clock;
mod details;
mod fixture;
mod stored;
#[cfg(test)]
mod tests;
mod written;

use seabattle_os::{fill_random, random_number};
use seabattle_protocol::{
    Code, Company, Name, PerSeat, Phrase, PlayerName, Problem, Progress, Refusal, Request, Seat, Standing,
    TOURNAMENT_VERSION, Terms,
};
use seabattle_referee::{Accepted, Entropy, Record, Table};
use seabattle_store::SeatKey;

use details::Details;
pub(crate) use details::{Applicant, Lease, Remark, key_of};
pub(crate) use stored::queue_name;
use written::Written;

const PHRASE_GAP_MILLIS: u64 = 1_000;

/// What a room needs to know of the world. Times are in milliseconds, since 1970 where they are instants.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub(crate) now: u64,
    pub(crate) keep: u64,
    /// When this server's last outage ended, or its store last failed.
    pub(crate) steady_since: u64,
    /// The seats that are connected to this server.
    pub(crate) here: PerSeat<bool>,
    /// What this server writes for them, if it shares its store.
    pub(crate) lease: Option<Lease>,
}

/// What the store must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Unchanged,
    /// The request was carried out before.
    Repeated(Accepted),
    Changed,
    Closed,
}

pub(crate) struct Room {
    details: Details,
    table: Table,
    /// `None` until it is first stored.
    written: Option<Written>,
}

/// What a new room leaves to chance, drawn from the operating system.
pub(crate) struct RandomChoices {
    pub(crate) code: u64,
    pub(crate) watch_code: u64,
    pub(crate) first: Seat,
    pub(crate) entropy: Entropy,
}

impl RandomChoices {
    pub(crate) fn draw(first: Seat) -> Self {
        Self {
            code: random_number(),
            watch_code: random_number(),
            first,
            entropy: Entropy::draw(fill_random),
        }
    }
}

impl Room {
    pub(crate) fn open(
        host: Applicant,
        terms: Terms,
        is_quick: bool,
        choices: RandomChoices,
        now: u64,
    ) -> Self {
        let details = Details {
            code: Code::inviting(choices.code),
            watch_code: Code::watching(choices.watch_code),
            clock: terms.clock,
            head_start: terms.head_start,
            is_quick,
            players: PerSeat([Some(host), None]),
            leases: PerSeat::default(),
            said: PerSeat::default(),
            offer: None,
            game: 0,
            moved_at: now,
            due: u64::MAX,
            spans_servers: false,
            is_fixture: false,
            is_decided: false,
        };
        Self {
            details,
            table: Table::open(Record {
                first: choices.first,
                ..Record::new(terms.rules, None, choices.entropy)
                    .with_head_start(terms.head_start, choices.entropy)
            }),
            written: None,
        }
    }

    /// Gives the guest the second seat, unless it is already theirs.
    pub(crate) fn join(&mut self, guest: &Applicant, moment: Moment) -> Result<Verdict, Problem> {
        if self.seat_of(&guest.key).is_some() {
            return Ok(Verdict::Unchanged);
        }
        if self.is_full() {
            return Err(Problem::SeatsTaken);
        }
        if self.is_forsaken(moment) {
            return Ok(Verdict::Closed);
        }
        let name = match guest.name {
            Name::Generated(number) if self.name(Seat::One).as_ref() == Some(&guest.name) => {
                Name::Generated(number ^ 1)
            }
            ref name => name.clone(),
        };
        self.details.players[Seat::Two] = Some(Applicant { name, ..*guest });
        Ok(self.moved(moment))
    }

    /// A guest who came by a link may choose a name afterwards, once. Strangers never may.
    pub(crate) fn name_guest(&mut self, chosen: &PlayerName) -> bool {
        let guest = self.details.players[Seat::Two].as_mut();
        let nameless = guest.filter(|guest| {
            !self.details.is_quick && !self.details.is_fixture && matches!(guest.name, Name::Generated(_))
        });
        nameless.map(|guest| guest.name = Name::Chosen(chosen.clone())).is_some()
    }

    pub(crate) fn play(
        &mut self,
        seat: Seat,
        game: u32,
        request: Request,
        moment: Moment,
    ) -> Result<Verdict, Problem> {
        let accepted = match request {
            _ if !self.is_full() => return Err(Problem::NotNow),
            _ if game != self.details.game => return Err(Refusal::GameOver.into()),
            // Repeats are the line console's custom. Here they would let a game grow without end.
            Request::Repeat { .. } => return Err(Refusal::NoRepeats.into()),
            request => self.table.submit(seat, request)?,
        };
        self.play_computer();
        Ok(if accepted.is_retry { Verdict::Repeated(accepted) } else { self.moved(moment) })
    }

    pub(crate) fn want_rematch(
        &mut self,
        seat: Seat,
        game: u32,
        entropy: Entropy,
        moment: Moment,
    ) -> Result<Verdict, Problem> {
        if game < self.details.game {
            return Ok(Verdict::Unchanged);
        }
        if game > self.details.game || self.details.is_fixture || self.table.public().outcome().is_none() {
            return Err(Problem::NotNow);
        }
        match self.offer(moment) {
            Some(by) if by == seat => Ok(Verdict::Unchanged),
            Some(_) => {
                self.table = self.table.rematch(entropy);
                (self.details.game, self.details.offer) = (game.saturating_add(1), None);
                Ok(self.moved(moment))
            }
            None => {
                self.details.offer = Some(seat);
                Ok(Verdict::Changed)
            }
        }
    }

    /// Withdraws or declines a rematch.
    pub(crate) fn drop_offer(&mut self) -> Verdict {
        self.details.offer.take().map_or(Verdict::Unchanged, |_| Verdict::Changed)
    }

    pub(crate) fn say(&mut self, seat: Seat, phrase: Phrase, moment: Moment) -> Result<Verdict, Problem> {
        if self.details.said[seat].is_some_and(|last| last.at.abs_diff(moment.now) < PHRASE_GAP_MILLIS) {
            return Err(Problem::TooFast);
        }
        self.details.said[seat] = Some(Remark { phrase, at: moment.now });
        Ok(Verdict::Changed)
    }

    pub(crate) fn cancel(&self) -> Result<Verdict, Problem> {
        if self.is_full() { Err(Problem::NotNow) } else { Ok(Verdict::Closed) }
    }

    fn moved(&mut self, moment: Moment) -> Verdict {
        self.details.moved_at = moment.now;
        Verdict::Changed
    }

    pub(crate) const fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) const fn game(&self) -> u32 {
        self.details.game
    }

    pub(crate) const fn code(&self) -> Code {
        self.details.code
    }

    pub(crate) const fn watch_code(&self) -> Code {
        self.details.watch_code
    }

    pub(crate) const fn terms(&self) -> Terms {
        Terms {
            rules: self.table.record().rules,
            clock: self.details.clock,
            head_start: self.details.head_start,
        }
    }

    /// The lowest version of the protocol, and of its stored form, that can express it.
    pub(crate) fn format_version(&self) -> u32 {
        self.terms().format_version().max(if self.details.is_fixture { TOURNAMENT_VERSION } else { 1 })
    }

    pub(crate) const fn said(&self) -> PerSeat<Option<Remark>> {
        self.details.said
    }

    pub(crate) fn is_full(&self) -> bool {
        self.details.players[Seat::Two].is_some()
    }

    pub(crate) fn seat_of(&self, key: &SeatKey) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.details.players[seat].as_ref().is_some_and(|player| player.key == *key))
    }

    pub(crate) fn company(&self, moment: Moment) -> Company {
        let present = PerSeat::from_fn(|seat| self.is_present(seat, moment));
        let names = PerSeat::from_fn(|seat| self.name(seat));
        let portraits = PerSeat::from_fn(|seat| self.details.players[seat].as_ref()?.portrait);
        Company { names, portraits, present, offer: self.offer(moment), others: Vec::new() }
    }

    pub(crate) fn standing(&self, seat: Seat) -> Standing {
        let progress = match self.table.public().outcome() {
            _ if !self.is_full() => Progress::Inviting,
            Some(outcome) if outcome.winner == seat => Progress::Won,
            Some(_) => Progress::Lost,
            None if self.is_awaited(seat) => Progress::YourMove,
            None => Progress::TheirMove,
        };
        Standing { opponent: self.name(seat.other()), progress }
    }

    fn name(&self, seat: Seat) -> Option<Name> {
        self.details.players[seat].as_ref().map(|player| player.name.clone())
    }

    pub(crate) fn is_present(&self, seat: Seat, moment: Moment) -> bool {
        moment.here[seat]
            || self.table.record().players[seat].computer.is_some()
            || self.is_elsewhere(seat, moment)
    }

    fn is_elsewhere(&self, seat: Seat, moment: Moment) -> bool {
        let is_foreign = |(held, own): (Lease, Lease)| held.server != own.server && held.until > moment.now;
        self.details.leases[seat].zip(moment.lease).is_some_and(is_foreign)
    }

    /// An offer stands only while its maker is there to play.
    fn offer(&self, moment: Moment) -> Option<Seat> {
        self.details.offer.filter(|&seat| self.is_present(seat, moment))
    }

    fn is_awaited(&self, seat: Seat) -> bool {
        let view = self.table.public();
        self.is_full() && (view.must_place(seat) || view.shooter() == Some(seat))
    }
}
