// SPDX-License-Identifier: MIT
//! A client that does only what a test tells it to, and keeps every frame that it is sent.

use std::net::{SocketAddr, TcpStream};

use seabattle_os::fresh_token;
use seabattle_protocol::{
    ClientMessage, Company, Cursor, Event, Intent, PlayerName, Problem, Request, Seat, ServerMessage, Terms,
    Token, Welcome,
};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

use crate::world::{PATIENCE, World};

pub(crate) fn terms(rules: &str) -> Terms {
    Terms::new(rules.parse().unwrap(), None)
}

pub(crate) fn create(terms: Terms) -> Intent {
    Intent::Create { token: fresh_token(), name: None, portrait: None, terms: terms.into() }
}

pub(crate) fn join(code: seabattle_protocol::Code) -> Intent {
    Intent::Join { token: fresh_token(), name: None, portrait: None, code }
}

pub(crate) fn place(ships: &str) -> Request {
    Request::Place { ships: ships.split(' ').map(|ship| ship.parse().unwrap()).collect() }
}

pub(crate) fn fire(turn: u32, cell: &str) -> Request {
    Request::Fire { turn, cells: vec![cell.parse().unwrap()] }
}

pub(crate) struct Raw {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) frames: Vec<String>,
}

impl Raw {
    /// The error is the status of a refused handshake, or 0 if the connection was just closed.
    pub(crate) fn open_with(server: SocketAddr, headers: &[(&str, &str)]) -> Result<Self, u16> {
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true)).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://{server}/ws").parse().unwrap());
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.with_header(name, value));
        match tungstenite::client::client_with_config(
            request,
            stream,
            Some(WebSocketConfig::default().read_buffer_size(1024)),
        ) {
            Ok((socket, _)) => Ok(Self { socket, frames: Vec::new() }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(_) => Err(0),
        }
    }

    pub(crate) fn open(server: SocketAddr) -> Self {
        Self::open_with(server, &[]).unwrap()
    }

    pub(crate) fn hello(server: SocketAddr, intent: Intent) -> Self {
        Self::open(server).greet(intent, Cursor::default())
    }

    pub(crate) fn greet(self, intent: Intent, heard: Cursor) -> Self {
        self.greet_in(1, intent, heard)
    }

    pub(crate) fn greet_in(mut self, version: u32, intent: Intent, heard: Cursor) -> Self {
        self.send(&ClientMessage::Hello { version, intent, heard });
        self
    }

    pub(crate) fn send_text(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    pub(crate) fn send(&mut self, message: &ClientMessage) {
        self.send_text(&serde_json::to_string(message).unwrap());
    }

    /// Sends a request for the first game of the series.
    pub(crate) fn ask(&mut self, request: Request) -> &mut Self {
        self.send(&ClientMessage::Play { game: 0, request });
        self
    }

    pub(crate) fn receive(&mut self) -> ServerMessage {
        let started = std::time::Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "only pings came");
            if let Message::Text(text) = self.socket.read().unwrap() {
                self.frames.push(text.as_str().into());
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    /// The next message that is not about who is present.
    pub(crate) fn news(&mut self) -> ServerMessage {
        std::iter::repeat_with(|| self.receive())
            .find(|message| !matches!(message, ServerMessage::Company(_)))
            .unwrap()
    }

    pub(crate) fn welcome(&mut self) -> Welcome {
        match self.receive() {
            ServerMessage::Welcome(welcome) => welcome,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn events(&mut self) -> Vec<Event> {
        match self.news() {
            ServerMessage::Events { events, .. } => events,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn refusal(&mut self) -> Problem {
        match self.news() {
            ServerMessage::Refused(problem) => problem,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn goodbye(&mut self) -> Problem {
        match self.news() {
            ServerMessage::Goodbye(problem) => problem,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn company_until(&mut self, is_so: impl Fn(&Company) -> bool) -> Company {
        loop {
            match self.receive() {
                ServerMessage::Company(company) if is_so(&company) => return company,
                ServerMessage::Company(_) => {}
                other => panic!("{other:?}"),
            }
        }
    }

    /// Checks that nothing has been sent that was not read.
    pub(crate) fn has_no_news(&mut self) {
        self.send(&ClientMessage::Ping);
        assert_eq!(self.news(), ServerMessage::Pong);
    }
}

/// Two seats in a game of one two-cell ship each, with every message so far read.
pub(crate) struct Duel {
    /// The host and then the guest, like the tokens.
    pub(crate) players: [Raw; 2],
    pub(crate) tokens: [Token; 2],
    pub(crate) welcome: Welcome,
    pub(crate) first: Seat,
}

impl Duel {
    pub(crate) const NAMES: [&str; 2] = ["<b>Маша</b>", "Bob\u{1b}[2J"];

    pub(crate) fn seated(world: &World, clock: Option<u32>) -> Self {
        let (tokens, terms) =
            ([fresh_token(), fresh_token()], Terms { clock, ..terms("classic size=5 fleet=2") });
        let [host_name, guest_name] = Self::NAMES.map(|name| PlayerName::new(name).ok());
        let mut host = Raw::hello(
            world.addresses[0],
            Intent::Create { token: tokens[0], name: host_name, portrait: None, terms: terms.into() },
        );
        let welcome = host.welcome();
        let join =
            Intent::Join { token: tokens[1], name: guest_name, portrait: None, code: welcome.code.unwrap() };
        let mut guest = Raw::hello(world.addresses[1], join);
        assert_eq!((welcome.seat, guest.welcome().seat), (Some(Seat::One), Some(Seat::Two)));
        let began = host.events();
        assert_eq!(began, guest.events());
        let [Event::Began { first, .. }] = began[..] else { panic!("{began:?}") };
        Self { players: [host, guest], tokens, welcome, first }
    }

    /// Both ships lie on A1 and A2.
    pub(crate) fn placed(world: &World, clock: Option<u32>) -> Self {
        let mut duel = Self::seated(world, clock);
        for seat in Seat::BOTH {
            duel.play(seat, place("A1-A2"));
        }
        duel
    }

    pub(crate) fn seat(&mut self, seat: Seat) -> &mut Raw {
        &mut self.players[seat as usize]
    }

    /// Makes a move, and returns the events that the other seat hears.
    pub(crate) fn play(&mut self, seat: Seat, request: Request) -> Vec<Event> {
        self.seat(seat).ask(request).events();
        self.seat(seat.other()).events()
    }

    pub(crate) fn resume(&self, seat: Seat) -> Intent {
        Intent::Resume { token: self.tokens[seat as usize] }
    }
}
