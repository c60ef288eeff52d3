// SPDX-License-Identifier: MIT
//! The real client on the real socket, playing a whole game and holding the server to all that it has said.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use seabattle_os::{Socket, fresh_token, now};
use seabattle_protocol::{Computer, Event, Fairness, Level, Request, Token};
use seabattle_session::{Client, Failure, Meeting};

use crate::world::PATIENCE;

/// The client's clock runs this much faster, to shorten its pauses.
const HASTE: u64 = 3;

pub(crate) struct Player {
    pub(crate) client: Client,
    meeting: Meeting,
    pub(crate) token: Token,
    socket: Socket,
    acknowledged: Vec<Event>,
    heard_at: Instant,
}

impl Player {
    pub(crate) fn new(meeting: Meeting) -> Self {
        Self::with_token(meeting, fresh_token())
    }

    /// Takes up a seat in a game that has begun.
    pub(crate) fn returning(meeting: Meeting, token: Token) -> Self {
        let mut player = Self::with_token(meeting, token);
        while player.client.view().is_none() {
            player.listen();
        }
        player
    }

    fn with_token(meeting: Meeting, token: Token) -> Self {
        let socket = Socket::new().unwrap();
        let client = Client::meet(meeting.clone(), token, now(), now() * HASTE);
        Self { client, meeting, token, socket, acknowledged: Vec::new(), heard_at: Instant::now() }
    }

    pub(crate) fn listen(&mut self) {
        self.client.take_orders().into_iter().for_each(|order| self.socket.carry_out(order));
        match self.socket.next(Duration::from_millis(20)) {
            Some(event) => self.client.hear(event, now() * HASTE),
            None => self.client.tick(now() * HASTE),
        }
        if self.client.failure() == Some(&Failure::Unreachable) {
            self.client = Client::meet(self.meeting.clone(), self.token, now(), now() * HASTE);
        }
        assert_eq!(self.client.failure(), None);
        assert!(self.client.events().starts_with(&self.acknowledged), "an acknowledged move was lost");
        if self.client.events().len() > self.acknowledged.len() {
            (self.acknowledged, self.heard_at) = (self.client.events().to_vec(), Instant::now());
        }
        assert!(self.heard_at.elapsed() < PATIENCE, "the game is stuck");
    }

    /// Plays to the end, adding each of its volleys to `volleys`. Returns the events as a watcher hears them.
    pub(crate) fn finish(mut self, seed: u64, volleys: &AtomicUsize) -> Vec<Event> {
        let (computer, mut aimed) = (Computer { level: Level::Cadet, seed }, Vec::new());
        if let (Some(seat), Some(view)) = (self.client.seat(), self.client.view()) {
            aimed.extend(view.sea(seat.other()).shots().iter().map(|shot| shot.cell));
        }
        while self.client.view().is_none_or(|view| view.outcome().is_none()) {
            let request = match (self.client.seat(), self.client.view()) {
                _ if self.client.is_awaiting() => None,
                (Some(seat), Some(view)) if view.must_place(seat) => Some(Request::Place {
                    ships: seabattle_bot::place(computer, view.rules()).ships().to_vec(),
                }),
                (Some(seat), Some(view)) if view.shooter() == Some(seat) => {
                    let cells = seabattle_bot::fire(computer, view.sea(seat.other()), view.shots_due());
                    aimed.extend(&cells);
                    volleys.fetch_add(1, Ordering::Relaxed);
                    Some(Request::Fire { turn: view.turn(), cells })
                }
                _ => None,
            };
            if let Some(request) = request {
                self.client.submit(request);
            }
            self.listen();
        }
        let (enemy, view) = (self.client.seat().unwrap().other(), self.client.view().unwrap());
        let landed: Vec<_> = view.sea(enemy).shots().iter().map(|shot| shot.cell).collect();
        assert_eq!(landed, aimed, "each shot lands once");
        assert_eq!(view.fairness(enemy), Some(Fairness::Proven));
        for event in &mut self.acknowledged {
            if let Event::Placed { ships, .. } = event {
                *ships = None;
            }
        }
        self.acknowledged
    }
}
