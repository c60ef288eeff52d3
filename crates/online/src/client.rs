// SPDX-License-Identifier: MIT
//! One seat's, or a watcher's, conversation with a server, over as many sockets as it takes.

mod hearing;

use seabattle_protocol::{
    ClientMessage, Company, Countdown, Event, Fairness, Intent, Name, PerSeat, Phrase, Problem, Request,
    Seat, Terms, View, Welcome,
};
use seabattle_rules::Ship;

use crate::history::History;
use crate::line::{self, Chore, Line};
use crate::{Address, Effect, Invitation, SocketEvent, SocketOrder, Start, Ticket};

/// A server that has never answered is tried this often before the player is told.
const FIRST_ATTEMPTS: u32 = 5;
const RESEND_MILLIS: u64 = 1_000;
/// How long a phrase or a notice stays on show.
const SHOW_MILLIS: u64 = 5_000;

/// Why a client has stopped trying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Unreachable,
    /// What answered does not speak the protocol.
    Garbled,
    /// The server contradicted itself or the rules.
    Dishonest,
    Refused(Problem),
}

#[derive(Debug)]
pub struct Client {
    start: Start,
    line: Line,
    /// Some socket has opened, so the address is right and it is worth trying for ever.
    has_reached: bool,
    is_online: bool,
    has_left: bool,
    failure: Option<Failure>,
    welcome: Option<Welcome>,
    company: Company,
    history: History,
    /// Requests whose events have not come. They are sent again until they do, which is safe.
    unanswered: Vec<Request>,
    resend_at: Option<u64>,
    // Each of these three comes with the time at which it was heard.
    countdown: Option<(Countdown, u64)>,
    said: PerSeat<Option<(Phrase, u64)>>,
    notice: Option<(Problem, u64)>,
    now: u64,
    effects: Vec<Effect>,
}

impl Client {
    /// `seed` only spreads out the attempts to reconnect.
    pub fn new(start: Start, seed: u64, now: u64) -> (Self, Vec<Effect>) {
        let open = Effect::Socket(SocketOrder::Open(start.server.socket_url()));
        let client = Self {
            has_reached: matches!(start.intent, Intent::Resume { .. }),
            start,
            line: Line::new(seed, now),
            is_online: false,
            has_left: false,
            failure: None,
            welcome: None,
            company: Company::default(),
            history: History::default(),
            unanswered: Vec::new(),
            resend_at: None,
            countdown: None,
            said: PerSeat::default(),
            notice: None,
            now,
            effects: Vec::new(),
        };
        (client, vec![open])
    }

    pub fn hear(&mut self, event: SocketEvent, now: u64) -> Vec<Effect> {
        self.now = now;
        match event {
            _ if self.has_left || self.line.is_pausing() => {}
            SocketEvent::Opened => self.greet(),
            SocketEvent::Frame(frame) => self.read(&frame),
            SocketEvent::Closed => self.lose_socket(),
        }
        self.take_effects()
    }

    pub fn tick(&mut self, now: u64) -> Vec<Effect> {
        self.now = now;
        match self.line.chore(now).filter(|_| !self.has_left) {
            Some(Chore::Open) => self.order(SocketOrder::Open(self.start.server.socket_url())),
            Some(Chore::Ping) => self.send(&ClientMessage::Ping),
            Some(Chore::GiveUpSocket) => self.lose_socket(),
            None => {}
        }
        if self.resend_at.take_if(|at| *at <= now).is_some() {
            self.resend();
        }
        self.take_effects()
    }

    /// The device has woken or found a network: check the socket, or open one, without waiting.
    pub fn wake(&mut self, now: u64) -> Vec<Effect> {
        self.line.hurry(now);
        self.tick(now)
    }

    /// Sends a request, now or once there is a socket, until it is answered.
    pub fn submit(&mut self, request: Request) -> Vec<Effect> {
        if self.view().is_some() && !self.unanswered.contains(&request) {
            self.send_request(request.clone());
            self.unanswered.push(request);
        }
        self.take_effects()
    }

    pub fn say(&mut self, phrase: Phrase) -> Vec<Effect> {
        self.send(&ClientMessage::Say(phrase));
        self.take_effects()
    }

    /// Offers or accepts a rematch, or with `false` withdraws or declines one.
    pub fn want_rematch(&mut self, wanted: bool) -> Vec<Effect> {
        self.send(&ClientMessage::Rematch { game: self.history.heard().game, wanted });
        self.take_effects()
    }

    /// Closes the socket. The ticket is kept unless the game is over.
    pub fn leave(&mut self) -> Vec<Effect> {
        if self.view().is_some_and(|view| view.outcome().is_some()) {
            self.forget();
        }
        self.hang_up();
        self.take_effects()
    }

    /// Leaves, and withdraws the invitation if nobody has taken it up.
    pub fn cancel(&mut self) -> Vec<Effect> {
        if self.view().is_none() && self.seat() == Some(Seat::One) {
            self.send(&ClientMessage::Cancel);
            self.forget();
        }
        self.leave()
    }

    /// Whether the server can be heard now. If not, and there is no failure, the client is reconnecting.
    pub const fn is_online(&self) -> bool {
        self.is_online
    }

    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub const fn server(&self) -> &Address {
        &self.start.server
    }

    /// `None` for a watcher, and before the server has answered.
    pub fn seat(&self) -> Option<Seat> {
        self.welcome.as_ref()?.seat
    }

    pub fn terms(&self) -> Option<Terms> {
        Some(self.welcome.as_ref()?.terms)
    }

    /// The link for the second player, at an address that they can reach if the server has one.
    pub fn invitation(&self) -> Option<Invitation> {
        let code = self.welcome.as_ref()?.code.filter(|_| !self.is_seeking())?;
        Some(Invitation { server: self.public_address(), code })
    }

    pub fn watching_link(&self) -> Option<Invitation> {
        Some(Invitation { server: self.public_address(), code: self.welcome.as_ref()?.watch_code })
    }

    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.company.names[seat].as_ref()
    }

    /// Whether a seat was connected when the server was last heard.
    pub fn is_present(&self, seat: Seat) -> bool {
        self.company.present[seat]
    }

    /// The seat whose clock is running, and its whole seconds left.
    pub fn countdown(&self) -> Option<(Seat, u32)> {
        let (Countdown { seat, millis }, then) = self.countdown?;
        let gone = u32::try_from(self.now.saturating_sub(then)).unwrap_or(u32::MAX);
        Some((seat, millis.saturating_sub(gone).div_ceil(1000)))
    }

    /// What a seat has said in the last few seconds.
    pub fn said(&self, seat: Seat) -> Option<Phrase> {
        self.recent(self.said[seat].as_ref()).copied()
    }

    /// What the server has refused in the last few seconds.
    pub fn notice(&self) -> Option<&Problem> {
        self.recent(self.notice.as_ref())
    }

    /// Everything told so far, once both seats are taken. It runs ahead of the beats, so draw nothing from it.
    pub const fn view(&self) -> Option<&View> {
        self.history.view()
    }

    /// After the end: this client's own check of the revealed fleets, the worse of the two. `None` too if the
    /// enemy never placed one.
    pub fn fairness(&self) -> Option<Fairness> {
        let view = self.view()?;
        let foul =
            Seat::BOTH.into_iter().filter_map(|seat| view.fairness(seat)).find(|&it| it != Fairness::Proven);
        foul.or(view.fairness(view.viewer().map_or(Seat::Two, Seat::other)))
    }

    /// The events behind [`Client::view`].
    pub fn events(&self) -> &[Event] {
        self.history.events()
    }

    /// Whether a request is still waiting for its answer.
    pub fn is_awaiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub(crate) fn draft(&self) -> &[Option<Ship>] {
        self.start.ticket.as_ref().map_or(&[], |ticket| &ticket.draft)
    }

    pub(crate) fn keep_draft(&mut self, draft: &[Option<Ship>]) -> Vec<Effect> {
        if let Some(mut ticket) = self.start.ticket.clone() {
            ticket.draft = draft.to_vec();
            self.save(ticket);
        }
        self.take_effects()
    }

    pub(crate) const fn telling(&self) -> u32 {
        self.history.telling()
    }

    pub(crate) fn offer(&self) -> Option<Seat> {
        self.company.offer.filter(|_| self.is_online)
    }

    /// Whether a quick match has still to find an opponent.
    pub(crate) const fn is_seeking(&self) -> bool {
        matches!(self.start.intent, Intent::Quick { .. })
    }

    pub(crate) const fn now(&self) -> u64 {
        self.now
    }

    fn recent<'a, T>(&self, heard: Option<&'a (T, u64)>) -> Option<&'a T> {
        heard.filter(|(_, then)| self.now < then + SHOW_MILLIS).map(|(what, _)| what)
    }

    fn public_address(&self) -> Address {
        let told = self.welcome.as_ref().and_then(|welcome| welcome.address.as_ref()?.parse().ok());
        told.unwrap_or_else(|| self.start.server.clone())
    }

    fn greet(&mut self) {
        // A guest's ticket is stored first: the seat may be taken even if the answer is never heard.
        if !std::mem::replace(&mut self.has_reached, true) {
            self.effects.extend(self.start.ticket.clone().map(Effect::Save));
        }
        let hello = line::hello(self.start.intent.clone(), self.history.heard());
        self.order(SocketOrder::Send(line::frame(&hello)));
    }

    fn lose_socket(&mut self) {
        self.is_online = false;
        self.line.lost(self.now);
        if !self.has_reached && self.line.failures() >= FIRST_ATTEMPTS {
            return self.fail(Failure::Unreachable);
        }
        self.order(SocketOrder::Close);
    }

    fn fail(&mut self, failure: Failure) {
        self.failure = Some(failure);
        self.hang_up();
    }

    fn hang_up(&mut self) {
        (self.has_left, self.is_online) = (true, false);
        self.order(SocketOrder::Close);
    }

    fn forget(&mut self) {
        self.effects.extend(self.start.ticket.take().map(Effect::Forget));
    }

    fn save(&mut self, ticket: Ticket) {
        if self.start.ticket.as_ref() != Some(&ticket) {
            self.start.ticket = Some(ticket.clone());
            self.effects.push(Effect::Save(ticket));
        }
    }

    fn resend(&mut self) {
        self.unanswered.clone().into_iter().for_each(|request| self.send_request(request));
    }

    fn send_request(&mut self, request: Request) {
        self.send(&ClientMessage::Play { game: self.history.heard().game, request });
        if self.is_online {
            self.line.expect_answer(self.now);
        }
    }

    fn send(&mut self, message: &ClientMessage) {
        if self.is_online {
            self.order(SocketOrder::Send(line::frame(message)));
        }
    }

    fn order(&mut self, order: SocketOrder) {
        self.effects.push(Effect::Socket(order));
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
