// SPDX-License-Identifier: MIT
//! A player's or an organiser's conversation with a tournament, over as many sockets as it takes.

use seabattle_protocol::{
    Board, ClientMessage, Cursor, Directive, Intent, Problem, ServerMessage, SocketEvent, SocketOrder,
    Summons, TOURNAMENT_VERSION, Terms,
};

use super::line::{self, Chore, FIRST_ATTEMPTS, Line};
use super::{Address, Failure, Ticket};

/// Like a [`Client`](super::Client), it only says what it wants of its socket.
#[derive(Debug)]
pub struct Attendance {
    server: Address,
    intent: Intent,
    line: Line,
    has_reached: bool,
    is_online: bool,
    has_left: bool,
    failure: Option<Failure>,
    board: Option<(Board, Terms)>,
    /// The seat of the latest game. The board may go on naming it for a moment after its end.
    taken: Option<Summons>,
    refusal: Option<Problem>,
    orders: Vec<SocketOrder>,
}

impl Attendance {
    /// `intent` is to organise, enter or attend. `seed` only spreads out the attempts to reconnect.
    pub fn new(server: Address, intent: Intent, seed: u64, now: u64) -> Self {
        Self {
            has_reached: matches!(intent, Intent::Attend { .. }),
            orders: vec![SocketOrder::Open(server.socket_url())],
            server,
            intent,
            line: Line::new(seed, now),
            is_online: false,
            has_left: false,
            failure: None,
            board: None,
            taken: None,
            refusal: None,
        }
    }

    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.orders)
    }

    pub fn hear(&mut self, event: SocketEvent, now: u64) {
        match event {
            _ if self.has_left || self.line.is_pausing() => {}
            SocketEvent::Opened => {
                self.has_reached = true;
                let (version, intent) = (TOURNAMENT_VERSION, self.intent.clone());
                self.send(&ClientMessage::Hello { version, intent, heard: Cursor::default() });
            }
            SocketEvent::Frame(frame) => self.read(&frame, now),
            SocketEvent::Closed => self.lose_socket(now),
        }
    }

    fn read(&mut self, frame: &str, now: u64) {
        self.line.heard(now);
        match serde_json::from_str(frame) {
            Ok(ServerMessage::Board(board)) => self.learn(*board),
            Ok(ServerMessage::Refused(problem)) => self.refusal = Some(problem),
            Ok(ServerMessage::Goodbye(problem)) if problem.is_passing() => self.lose_socket(now),
            Ok(ServerMessage::Goodbye(problem)) => self.fail(Failure::Refused(problem)),
            Ok(ServerMessage::Pong) => {}
            _ => self.fail(Failure::Garbled),
        }
    }

    fn learn(&mut self, board: Board) {
        // Checking the terms may take a search, so it is done once.
        let known = self.board.as_ref().map(|&(_, terms)| terms);
        let Some(terms) = known.or_else(|| board.terms.clone().check(TOURNAMENT_VERSION).ok()) else {
            return self.fail(Failure::Garbled);
        };
        if let Intent::Organise { token, .. } | Intent::Enter { token, .. } = self.intent {
            self.intent = Intent::Attend { token, code: board.code };
        }
        (self.board, self.is_online) = (Some((board, terms)), true);
        self.line.welcomed();
    }

    pub fn tick(&mut self, now: u64) {
        match self.line.chore(now) {
            _ if self.has_left => {}
            Some(Chore::Open) => self.orders.push(SocketOrder::Open(self.server.socket_url())),
            Some(Chore::Ping) => self.send(&ClientMessage::Ping),
            Some(Chore::GiveUpSocket) => self.lose_socket(now),
            None => {}
        }
    }

    pub(crate) fn wake(&mut self, now: u64) {
        self.line.hurry(now);
        self.tick(now);
    }

    /// It is sent only while [`Attendance::is_online`], and the next board shows whether it arrived.
    pub fn direct(&mut self, directive: Directive) {
        if self.is_online {
            self.send(&ClientMessage::Direct(directive));
        }
    }

    /// Gives the socket up, as for a game.
    pub fn hang_up(&mut self) {
        (self.has_left, self.is_online) = (true, false);
        self.orders.push(SocketOrder::Close);
    }

    pub fn come_back(&mut self, now: u64) {
        (self.has_left, self.is_online, self.failure) = (false, false, None);
        self.line.restart(now);
        self.orders.push(SocketOrder::Open(self.server.socket_url()));
    }

    pub(crate) fn fail(&mut self, failure: Failure) {
        self.failure = Some(failure);
        self.hang_up();
    }

    fn lose_socket(&mut self, now: u64) {
        self.is_online = false;
        self.line.lost(now);
        if !self.has_reached && self.line.failures() >= FIRST_ATTEMPTS {
            return self.fail(Failure::Unreachable);
        }
        self.orders.push(SocketOrder::Close);
    }

    fn send(&mut self, message: &ClientMessage) {
        self.orders.push(SocketOrder::Send(line::frame(message)));
    }

    pub const fn is_online(&self) -> bool {
        self.is_online
    }

    /// Whether the lack of a connection is worth telling.
    pub(crate) const fn is_cut_off(&self) -> bool {
        !self.is_online && !self.has_left && self.line.failures() > 0
    }

    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The tournament as it was last heard of.
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref().map(|(board, _)| board)
    }

    pub(crate) fn terms(&self) -> Option<Terms> {
        self.board.as_ref().map(|&(_, terms)| terms)
    }

    /// For a game that is newly waiting for the player. Each is given once.
    pub fn take_ticket(&mut self) -> Option<Ticket> {
        let (board, terms) = self.board.as_ref()?;
        let seat = board.seat.filter(|&seat| self.taken.replace(seat) != Some(seat))?;
        let ticket = Ticket::new(self.server.clone(), seat.token, seat.code);
        Some(Ticket { version: TOURNAMENT_VERSION, terms: Some(*terms), is_fixture: true, ..ticket })
    }

    pub(crate) const fn take_refusal(&mut self) -> Option<Problem> {
        self.refusal.take()
    }

    pub(crate) const fn intent(&self) -> &Intent {
        &self.intent
    }
}
