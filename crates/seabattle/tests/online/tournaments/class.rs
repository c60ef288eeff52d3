// SPDX-License-Identifier: MIT
//! An organiser and some players, who each do only what a test tells them to.

use std::net::SocketAddr;

use seabattle_os::fresh_token;
use seabattle_protocol::{
    Board, ClientMessage, Code, Cursor, Directive, EntrantId, Event, Intent, Name, PlayerName, Problem,
    Request, Seat, ServerMessage, Stage, Summons, TOURNAMENT_VERSION, Terms, Token,
};

use crate::raw::{Raw, place, terms};
use crate::world::World;

/// It never runs out in a test.
pub(super) const SLOW_CLOCK: u32 = 300;

pub(super) fn hello(server: SocketAddr, intent: Intent) -> Raw {
    Raw::open(server).greet_in(TOURNAMENT_VERSION, intent, Cursor::default())
}

/// Each side has one ship of two cells.
pub(super) fn organise(token: Token, clock: Option<u32>, rounds: u8) -> Intent {
    Intent::Organise { token, terms: Terms { clock, ..terms("classic size=5 fleet=2") }.into(), rounds }
}

pub(super) fn enter(token: Token, name: &str, code: Code) -> Intent {
    Intent::Enter { token, name: PlayerName::new(name).ok(), portrait: None, code }
}

/// From the first place.
pub(super) fn names(board: &Board) -> Vec<&str> {
    board
        .standings
        .iter()
        .map(|row| if let Name::Chosen(name) = &row.name { name.as_str() } else { "" })
        .collect()
}

/// A connection to a tournament.
pub(super) struct Device {
    pub(super) raw: Raw,
    pub(super) token: Token,
    /// The latest that was read.
    pub(super) board: Board,
    server: SocketAddr,
}

impl Device {
    pub(super) fn connect(server: SocketAddr, intent: impl FnOnce(Token) -> Intent) -> Self {
        let token = fresh_token();
        let mut raw = hello(server, intent(token));
        Self { board: read_board(&mut raw), raw, token, server }
    }

    pub(super) fn come_back(&mut self, server: SocketAddr) -> &mut Self {
        self.raw = hello(server, Intent::Attend { token: self.token, code: self.board.code });
        (self.board, self.server) = (read_board(&mut self.raw), server);
        self
    }

    pub(super) fn hang_up(&mut self) {
        self.raw.socket.close(None).unwrap();
        while self.raw.socket.read().is_ok() {}
    }

    pub(super) fn until(&mut self, is_so: impl Fn(&Board) -> bool) -> &Board {
        while !is_so(&self.board) {
            self.board = read_board(&mut self.raw);
        }
        &self.board
    }

    pub(super) fn direct(&mut self, directive: Directive) -> &mut Self {
        self.raw.send(&ClientMessage::Direct(directive));
        self
    }

    /// The next refusal or goodbye.
    pub(super) fn problem(&mut self) -> Problem {
        loop {
            match self.raw.receive() {
                ServerMessage::Board(board) => self.board = *board,
                ServerMessage::Refused(problem) | ServerMessage::Goodbye(problem) => return problem,
                other => panic!("{other:?}"),
            }
        }
    }

    pub(super) fn summons(&mut self, round: u8) -> Summons {
        self.until(|board| board.round == round && board.seat.is_some()).seat.unwrap()
    }

    /// Takes the seat in a round's game, and reads the events so far.
    pub(super) fn sit(&mut self, round: u8) -> Sitting {
        let token = self.summons(round).token;
        let mut raw = hello(self.server, Intent::Resume { token });
        Sitting { seat: raw.welcome().seat.unwrap(), events: raw.events(), raw }
    }
}

fn read_board(raw: &mut Raw) -> Board {
    match raw.receive() {
        ServerMessage::Board(board) => *board,
        other => panic!("{other:?}"),
    }
}

/// A connection to one of its games.
pub(super) struct Sitting {
    pub(super) raw: Raw,
    pub(super) seat: Seat,
    pub(super) events: Vec<Event>,
}

impl Sitting {
    pub(super) fn until(&mut self, is_so: impl Fn(&Event) -> bool) {
        while !self.events.iter().any(&is_so) {
            self.events.extend(self.raw.events());
        }
    }

    /// Returns once the server has stored it.
    pub(super) fn place(&mut self, ship: &str) {
        let own = self.seat;
        self.raw.ask(place(ship));
        self.until(|event| matches!(event, Event::Placed { seat, .. } if *seat == own));
    }

    pub(super) fn has_won(&mut self) -> bool {
        self.until(|event| matches!(event, Event::Ended { .. }));
        matches!(self.events.last(), Some(Event::Ended { outcome, .. }) if outcome.winner == self.seat)
    }

    pub(super) fn resign(&mut self) {
        self.raw.ask(Request::Resign);
        assert!(!self.has_won());
    }
}

pub(super) struct Class {
    pub(super) organiser: Device,
    /// By their ids.
    pub(super) players: Vec<Device>,
    servers: [SocketAddr; 2],
}

impl Class {
    pub(super) fn of(world: &World, names: &[&str], rounds: u8) -> Self {
        Self::on_clock(world, names, rounds, SLOW_CLOCK)
    }

    pub(super) fn on_clock(world: &World, names: &[&str], rounds: u8, clock: u32) -> Self {
        let organiser = Device::connect(world.addresses[0], |token| organise(token, Some(clock), rounds));
        let mut class = Self { organiser, players: Vec::new(), servers: world.addresses };
        names.iter().for_each(|name| class.admit(name));
        class
    }

    /// In a cluster, players take the servers in turn.
    pub(super) fn admit(&mut self, name: &str) {
        let (code, server) = (self.organiser.board.code, self.servers[self.players.len() % 2]);
        self.players.push(Device::connect(server, |token| enter(token, name, code)));
    }

    /// Gives each game's players, seat one first.
    pub(super) fn start(&mut self, round: u8) -> Vec<Vec<usize>> {
        let board = self.organiser.direct(Directive::Start { round }).until(|board| board.round == round);
        board
            .games
            .iter()
            .map(|game| game.players.0.into_iter().flatten().map(usize::from).collect())
            .collect()
    }

    /// Of each game's people, the later to have entered resigns, even to the computer.
    pub(super) fn resign(&mut self, round: u8, games: &[Vec<usize>]) {
        games.iter().for_each(|game| self.players[*game.iter().max().unwrap()].sit(round).resign());
    }

    pub(super) fn after_round(&mut self) -> &Board {
        self.organiser.until(|board| board.stage != Stage::Playing)
    }

    /// A player's games and wins, as the organiser has last heard.
    pub(super) fn score(&self, player: usize) -> (u32, u32) {
        let row =
            self.organiser.board.standings.iter().find(|row| row.player == player as EntrantId).unwrap();
        (row.games, row.wins)
    }
}
