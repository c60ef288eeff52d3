// SPDX-License-Identifier: MIT

use seabattle_flow::{AimInput, Input, Play, Speed};
use seabattle_online::{Effect, OnlineGame, SocketEvent, SocketOrder, Stage, Start, Ticket};
use seabattle_protocol::{
    ClientMessage, Code, Company, Cursor, Event, Name, PerSeat, Request, Seat, ServerMessage, Terms, Token,
    Welcome,
};
use seabattle_table::{Entropy, Record, Table};

pub(crate) const TOKEN: Token = Token([7; 16]);

pub(crate) fn terms() -> Terms {
    Terms { rules: "classic size=5 fleet=2".parse().unwrap(), clock: None }
}

pub(crate) fn invite() -> Start {
    Start::invite("localhost:8080".parse().unwrap(), terms(), None, TOKEN)
}

/// A game in which seat one's ship is on A1-A2 and seat two's at `enemy`, and seat one is to fire.
pub(crate) fn table(enemy: &str) -> Table {
    let mut table = Table::open(Record::new(terms().rules, None, Entropy::draw(|bytes| bytes.fill(1))));
    for (seat, ship) in [(Seat::One, "A1-A2"), (Seat::Two, enemy)] {
        table.submit(seat, Request::Place { ships: vec![ship.parse().unwrap()] }).unwrap();
    }
    table
}

pub(crate) fn company(present: bool, offer: Option<Seat>) -> ServerMessage {
    let names = PerSeat([1, 2].map(|number| Some(Name::Generated(number))));
    ServerMessage::Company(Company { names, present: PerSeat([true, present]), offer })
}

/// A shell with seat one's game in it.
pub(crate) struct Scene {
    pub(crate) game: OnlineGame,
    pub(crate) table: Table,
    pub(crate) now: u64,
    pub(crate) ticket: Option<Ticket>,
    /// All but the beats' timers, which run out at once.
    pub(crate) effects: Vec<Effect>,
}

impl Scene {
    pub(crate) fn new(start: Start) -> Self {
        let (game, effects) = OnlineGame::new(start, Speed::Normal, 1, 0);
        Self { game, table: table("C3-C4"), now: 0, ticket: None, effects }
    }

    pub(crate) fn in_battle() -> Self {
        let mut scene = Self::new(invite());
        scene.connect();
        scene.catch_up(0);
        scene.effects.clear();
        scene
    }

    pub(crate) fn act(&mut self, act: impl FnOnce(&mut OnlineGame, u64) -> Vec<Effect>) {
        let effects = act(&mut self.game, self.now);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Wait(timer) => {
                    let effects = self.game.update(Input::Elapsed(timer.id));
                    self.carry_out(effects);
                }
                Effect::Save(ticket) => self.ticket = Some(ticket),
                Effect::Forget(_) => self.ticket = None,
                effect => self.effects.push(effect),
            }
        }
    }

    pub(crate) fn hear(&mut self, event: SocketEvent) {
        self.act(|game, now| game.hear(event, now));
    }

    pub(crate) fn tell(&mut self, message: ServerMessage) {
        self.hear(SocketEvent::Frame(serde_json::to_string(&message).unwrap()));
    }

    pub(crate) fn pass(&mut self, millis: u64) {
        self.now += millis;
        self.act(OnlineGame::tick);
    }

    pub(crate) fn welcome(&mut self, address: Option<&str>) {
        self.hear(SocketEvent::Opened);
        let (code, watch_code, address) =
            (Some(Code::inviting(0)), Code::watching(0), address.map(Into::into));
        self.tell(ServerMessage::Welcome(Welcome {
            seat: Some(Seat::One),
            code,
            watch_code,
            terms: terms(),
            address,
        }));
    }

    pub(crate) fn connect(&mut self) {
        self.welcome(None);
        self.tell(company(true, None));
    }

    pub(crate) fn tell_events(&mut self, from: usize, events: Vec<Event>) {
        self.tell(ServerMessage::Events { from: Cursor { game: 0, events: from }, events, countdown: None });
    }

    pub(crate) fn catch_up(&mut self, from: usize) {
        self.tell_events(from, self.table.events(Some(Seat::One), from));
    }

    /// Fires at the table for whichever seat's turn it is, and tells nobody.
    pub(crate) fn shoot(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            let (seat, turn) = (self.table.public().shooter().unwrap(), self.table.public().turn());
            self.table.submit(seat, Request::Fire { turn, cells: vec![cell.parse().unwrap()] }).unwrap();
        }
    }

    pub(crate) fn press(&mut self, cell: &str) {
        for input in [AimInput::Point(cell.parse().unwrap()), AimInput::Press] {
            self.act(|game, _| game.update(Input::Aim(input)));
        }
    }

    pub(crate) fn play(&self) -> &Play {
        let Stage::Playing(play) = self.game.stage() else { panic!("{:?}", self.game.stage()) };
        play
    }

    /// The messages sent since the effects were last taken.
    pub(crate) fn sent(&mut self) -> Vec<ClientMessage> {
        let frame = |effect| match effect {
            Effect::Socket(SocketOrder::Send(frame)) => Some(serde_json::from_str(&frame).unwrap()),
            _ => None,
        };
        self.effects.drain(..).filter_map(frame).collect()
    }

    pub(crate) fn has_dialled(&mut self) -> bool {
        self.effects.drain(..).any(|effect| matches!(effect, Effect::Socket(SocketOrder::Open(_))))
    }
}
