// SPDX-License-Identifier: MIT
//! One seat's, or a watcher's, conversation with a server, over as many sockets as it takes.

mod hearing;
mod keeping;

use seabattle_protocol::{
    ClientMessage, Code, Company, Countdown, Event, Intent, Name, PerSeat, Phrase, Portrait, Problem,
    Request, Seat, SocketEvent, SocketOrder, Terms, Token, VERSIONS, Versions, View, Welcome,
};

use super::history::History;
use super::line::{self, Chore, FIRST_ATTEMPTS, Line};
use super::{Address, Failure, Invitation, Meeting, Ticket};

const RESEND_MILLIS: u64 = 1_000;
/// How long a phrase or a notice stays on show.
const SHOW_MILLIS: u64 = 5_000;

/// What it wants of its socket waits in [`Client::take_orders`]. Every `now` is in milliseconds on any one clock.
#[derive(Debug)]
pub struct Client {
    server: Address,
    intent: Intent,
    ticket: Option<Ticket>,
    /// What was asked for, or else what the server first said. It may say nothing else afterwards.
    terms: Option<Terms>,
    versions: Versions,
    /// The one of those that the next hello names.
    version: u32,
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
    /// The ticket holds a resignation, which is sent once the game is known.
    owes_resignation: bool,
    // Each of these three comes with the time at which it was heard.
    countdown: Option<(Countdown, u64)>,
    said: PerSeat<Option<(Phrase, u64)>>,
    notice: Option<(Problem, u64)>,
    phrases_heard: u32,
    now: u64,
    orders: Vec<SocketOrder>,
}

impl Client {
    /// `token` must be fresh from the operating system. `seed` only spreads out the attempts to reconnect.
    pub fn meet(meeting: Meeting, token: Token, seed: u64, now: u64) -> Self {
        let server = meeting.server().clone();
        let (intent, terms, ticket) = match meeting {
            Meeting::Invite { terms, name, .. } => {
                (Intent::Create { token, name, portrait: None, terms: terms.into() }, Some(terms), None)
            }
            Meeting::Quick { terms, .. } => {
                let terms = Terms::new(terms.rules, terms.clock);
                (Intent::Quick { token, terms: terms.into() }, Some(terms), None)
            }
            Meeting::Join { invitation: Invitation { code, .. }, .. } if code.is_for_watching() => {
                (Intent::Watch { code }, None, None)
            }
            Meeting::Join { invitation: Invitation { server, code }, name } => (
                Intent::Join { token, name, portrait: None, code },
                None,
                Some(Ticket::new(server, token, code)),
            ),
        };
        Self::new(server, intent, terms, ticket, seed, now)
    }

    fn new(
        server: Address,
        intent: Intent,
        terms: Option<Terms>,
        ticket: Option<Ticket>,
        seed: u64,
        now: u64,
    ) -> Self {
        let client = Self {
            has_reached: matches!(intent, Intent::Resume { .. }),
            orders: vec![SocketOrder::Open(server.socket_url())],
            server,
            intent,
            ticket,
            terms,
            versions: VERSIONS,
            version: VERSIONS.newest,
            line: Line::new(seed, now),
            is_online: false,
            has_left: false,
            failure: None,
            welcome: None,
            company: Company::default(),
            history: History::default(),
            unanswered: Vec::new(),
            resend_at: None,
            owes_resignation: false,
            countdown: None,
            said: PerSeat::default(),
            notice: None,
            phrases_heard: 0,
            now,
        };
        client.speaking(VERSIONS)
    }

    /// Where the terms are known, it asks for the lowest version that can express them, which the most servers speak.
    /// Otherwise it asks for the newest, and steps down if the server says so.
    pub fn speaking(self, versions: Versions) -> Self {
        let versions = versions.since(self.terms.map_or(0, |terms| terms.format_version()));
        Self {
            versions,
            version: if self.terms.is_some() { versions.oldest } else { versions.newest },
            ..self
        }
    }

    /// A friend is shown this portrait. A stranger never is.
    pub(crate) fn showing(mut self, chosen: Option<Portrait>) -> Self {
        if let Intent::Create { portrait, .. } | Intent::Join { portrait, .. } = &mut self.intent {
            *portrait = chosen;
        }
        self
    }

    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.orders)
    }

    pub fn hear(&mut self, event: SocketEvent, now: u64) {
        self.now = now;
        match event {
            _ if self.has_left || self.line.is_pausing() => {}
            SocketEvent::Opened => self.greet(),
            SocketEvent::Frame(frame) => self.read(&frame),
            SocketEvent::Closed => self.lose_socket(),
        }
    }

    pub fn tick(&mut self, now: u64) {
        self.now = now;
        match self.line.chore(now) {
            _ if self.has_left => {}
            Some(Chore::Open) => self.orders.push(SocketOrder::Open(self.server.socket_url())),
            Some(Chore::Ping) => self.send(&ClientMessage::Ping),
            Some(Chore::GiveUpSocket) => self.lose_socket(),
            None => {}
        }
        if self.resend_at.take_if(|at| *at <= now).is_some() {
            self.resend();
        }
    }

    /// The device has woken or found a network: check the socket, or open one, without waiting.
    pub(crate) fn wake(&mut self, now: u64) {
        self.line.hurry(now);
        self.tick(now);
    }

    /// Sends a request, now or once there is a socket, until it is answered.
    pub fn submit(&mut self, request: Request) {
        if self.view().is_some() && !self.unanswered.contains(&request) {
            self.send_request(request.clone());
            self.unanswered.push(request);
        }
    }

    pub(crate) fn say(&mut self, phrase: Phrase) {
        self.send(&ClientMessage::Say(phrase));
    }

    /// Offers or accepts a rematch, or with `false` withdraws or declines one.
    pub(crate) fn want_rematch(&mut self, wanted: bool) {
        self.send(&ClientMessage::Rematch { game: self.history.heard().game, wanted });
    }

    /// Starts again after a failure, or after leaving.
    pub(crate) fn retry(&mut self, now: u64) {
        if !self.ticket.as_ref().is_some_and(Ticket::is_closed) {
            (self.has_left, self.is_online, self.failure) = (false, false, None);
            self.line.restart(now);
            self.orders.push(SocketOrder::Open(self.server.socket_url()));
        }
    }

    /// Whether it no longer tries to reach the server.
    pub(crate) const fn has_left(&self) -> bool {
        self.has_left
    }

    /// Until some socket has opened, the address may be wrong and no seat has been taken.
    pub(crate) const fn has_reached(&self) -> bool {
        self.has_reached
    }

    /// Whether the server can be heard now. If not, and there is no failure, the client is reconnecting.
    pub const fn is_online(&self) -> bool {
        self.is_online
    }

    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub const fn server(&self) -> &Address {
        &self.server
    }

    /// `None` for a watcher, and before the server has answered.
    pub fn seat(&self) -> Option<Seat> {
        self.welcome
            .as_ref()
            .map_or_else(|| Some(self.ticket.as_ref()?.finished.as_ref()?.seat), |welcome| welcome.seat)
    }

    /// `None` for a guest or a watcher, before the server has answered.
    pub(crate) const fn terms(&self) -> Option<Terms> {
        self.terms
    }

    /// Whether the lack of a connection is worth telling: it was lost, or a game in progress has long gone unanswered.
    pub(crate) const fn is_cut_off(&self) -> bool {
        let is_unanswered = self.view().is_none() && self.line.failures() >= FIRST_ATTEMPTS;
        !self.is_online && (self.welcome.is_some() || is_unanswered)
    }

    /// The link for the second player, at an address that they can reach if the server has one.
    pub fn invitation(&self) -> Option<Invitation> {
        if self.is_seeking() { None } else { Some(self.link(self.welcome.as_ref()?.code?)) }
    }

    pub fn watching_link(&self) -> Option<Invitation> {
        Some(self.link(self.welcome.as_ref()?.watch_code))
    }

    pub(crate) fn name(&self, seat: Seat) -> Option<&Name> {
        self.company.names[seat].as_ref()
    }

    pub(crate) fn portrait(&self, seat: Seat) -> Option<Portrait> {
        self.company.portraits[seat]
    }

    /// Whether a seat was connected when the server was last heard.
    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        self.company.present[seat]
    }

    /// The seat whose clock is running, and its whole seconds left.
    pub(crate) fn countdown(&self) -> Option<(Seat, u32)> {
        let (Countdown { seat, millis }, then) = self.countdown?;
        let gone = u32::try_from(self.now.saturating_sub(then)).unwrap_or(u32::MAX);
        Some((seat, millis.saturating_sub(gone).div_ceil(1000)))
    }

    /// What a seat has said in the last few seconds.
    pub(crate) fn said(&self, seat: Seat) -> Option<Phrase> {
        self.recent(self.said[seat].as_ref()).copied()
    }

    /// What the server has refused in the last few seconds.
    pub(crate) fn notice(&self) -> Option<&Problem> {
        self.recent(self.notice.as_ref())
    }

    /// Everything told so far, once both seats are taken. It runs ahead of the beats, so draw nothing from it.
    pub const fn view(&self) -> Option<&View> {
        self.history.view()
    }

    /// The events behind [`Client::view`].
    pub fn events(&self) -> &[Event] {
        self.history.events()
    }

    /// Whether a request is still waiting for its answer.
    pub fn is_awaiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub(crate) const fn phrases_heard(&self) -> u32 {
        self.phrases_heard
    }

    pub(crate) const fn telling(&self) -> u32 {
        self.history.telling()
    }

    pub(crate) const fn offer(&self) -> Option<Seat> {
        self.company.offer
    }

    pub(crate) fn others(&self) -> &[Terms] {
        &self.company.others
    }

    pub(crate) const fn is_watching(&self) -> bool {
        matches!(self.intent, Intent::Watch { .. })
    }

    /// Whether a quick match has still to find an opponent.
    pub(crate) const fn is_seeking(&self) -> bool {
        matches!(self.intent, Intent::Quick { .. })
    }

    fn recent<'a, T>(&self, heard: Option<&'a (T, u64)>) -> Option<&'a T> {
        heard.filter(|(_, then)| self.now < then + SHOW_MILLIS).map(|(what, _)| what)
    }

    fn link(&self, code: Code) -> Invitation {
        let told = self.welcome.as_ref().and_then(|welcome| welcome.address.as_ref()?.parse().ok());
        Invitation { server: told.unwrap_or_else(|| self.server.clone()), code }
    }

    fn greet(&mut self) {
        self.has_reached = true;
        let hello = ClientMessage::Hello {
            version: self.version,
            intent: self.intent.clone(),
            heard: self.history.heard(),
        };
        self.orders.push(SocketOrder::Send(line::frame(&hello)));
    }

    fn lose_socket(&mut self) {
        self.is_online = false;
        self.line.lost(self.now);
        if !self.has_reached && self.line.failures() >= FIRST_ATTEMPTS {
            return self.fail(Failure::Unreachable);
        }
        self.orders.push(SocketOrder::Close);
    }

    /// A finished game needs no server, so it stays on show.
    pub(crate) fn fail(&mut self, failure: Failure) {
        let is_finished = self.ticket.as_ref().is_some_and(|ticket| ticket.finished.is_some());
        self.failure = (!is_finished || failure == Failure::Dishonest).then_some(failure);
        self.hang_up();
    }

    pub(crate) fn hang_up(&mut self) {
        (self.has_left, self.is_online) = (true, false);
        self.orders.push(SocketOrder::Close);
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
            self.orders.push(SocketOrder::Send(line::frame(message)));
        }
    }
}
