// SPDX-License-Identifier: MIT
//! The real client on the real socket, playing a whole game and holding the server to all that it has said.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use seabattle_bot::{Computer, Level};
use seabattle_online::{Client, Effect, Failure, Start};
use seabattle_protocol::{Event, Fairness, Request};
use seabattle_socket::{Socket, now};

use crate::world::PATIENCE;

/// The client's clock runs this much faster, to shorten its pauses.
const HASTE: u64 = 3;

pub(crate) struct Player {
    pub(crate) client: Client,
    start: Start,
    socket: Socket,
    acknowledged: Vec<Event>,
    heard_at: Instant,
}

impl Player {
    pub(crate) fn new(start: Start) -> Self {
        let (client, effects) = Client::new(start.clone(), now(), now() * HASTE);
        let socket = Socket::new().unwrap();
        let mut player = Self { client, start, socket, acknowledged: Vec::new(), heard_at: Instant::now() };
        player.carry_out(effects);
        player
    }

    pub(crate) fn listen(&mut self) {
        let effects = match self.socket.next(Duration::from_millis(20)) {
            Some(event) => self.client.hear(event, now() * HASTE),
            None => self.client.tick(now() * HASTE),
        };
        self.carry_out(effects);
        if self.client.failure() == Some(&Failure::Unreachable) {
            *self = Self { heard_at: self.heard_at, ..Self::new(self.start.clone()) };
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
        while self.client.view().is_none_or(|view| view.outcome().is_none()) {
            let request =
                match (self.client.seat(), self.client.view().filter(|_| !self.client.is_awaiting())) {
                    (Some(seat), Some(view)) if view.must_place(seat) => {
                        Some(Request::Place { ships: computer.place(view.rules()).ships().to_vec() })
                    }
                    (Some(seat), Some(view)) if view.shooter() == Some(seat) => {
                        let cells = computer.fire(view.sea(seat.other()), view.shots_due());
                        aimed.extend(&cells);
                        volleys.fetch_add(1, Ordering::Relaxed);
                        Some(Request::Fire { turn: view.turn(), cells })
                    }
                    _ => None,
                };
            let effects = request.map(|request| self.client.submit(request)).unwrap_or_default();
            self.carry_out(effects);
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

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Socket(order) = effect {
                self.socket.carry_out(order);
            }
        }
    }
}
