// SPDX-License-Identifier: MIT
//! The computer in an online seat: `host` and `join` with `--bot`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::bail;
use seabattle_bot::{Computer, Level};
use seabattle_online::{Client, Effect, Failure, Invitation, Start, TICK_MILLIS};
use seabattle_protocol::{Fairness, Request, Seat, View};
use seabattle_socket::{Socket, now};
use seabattle_text::Text;

/// A person can come back to a game days later, but a script is better served by an exit status.
const LONGEST_OUTAGE: Duration = Duration::from_secs(600);
const TICK: Duration = Duration::from_millis(TICK_MILLIS as u64);

pub(crate) struct Bot {
    computer: Computer,
    pace: Duration,
    client: Client,
    socket: Socket,
    online_at: Instant,
}

impl Bot {
    pub(crate) fn start(start: Start, level: Level, pace: Duration) -> io::Result<Self> {
        let seeds = seabattle_disk::fresh_entropy().seeds;
        let (client, effects) = Client::new(start, seeds[Seat::One], now());
        let computer = Computer { level, seed: seeds[Seat::Two] };
        let mut bot = Self { computer, pace, client, socket: Socket::new()?, online_at: Instant::now() };
        bot.carry_out(effects);
        Ok(bot)
    }

    /// Waits until the game is open, and prints its invitation at the address that was asked for.
    pub(crate) fn invite(&mut self, text: &Text) -> anyhow::Result<()> {
        let reachable = loop {
            match self.client.invitation() {
                Some(invitation) => break invitation,
                None => self.listen(TICK, text)?,
            }
        };
        let asked = Invitation { server: self.client.server().clone(), code: reachable.code };
        writeln!(io::stdout(), "{asked}")?;
        if reachable != asked {
            writeln!(io::stderr(), "{reachable}")?;
        }
        Ok(())
    }

    /// Plays to the end, and prints `won` or `lost`.
    pub(crate) fn play(mut self, text: &Text) -> anyhow::Result<()> {
        let mut fire_at = None;
        loop {
            let mut patience = TICK;
            if let (Some(seat), Some(view)) = (self.client.seat(), self.client.view()) {
                if let Some(outcome) = view.outcome() {
                    if let Some(foul) = self.client.fairness().filter(|&it| it != Fairness::Proven) {
                        bail!(text.fairness(foul));
                    }
                    return Ok(writeln!(
                        io::stdout(),
                        "{}",
                        if outcome.winner == seat { "won" } else { "lost" }
                    )?);
                }
                if view.shooter() == Some(seat) && !self.client.is_awaiting() {
                    let at: &mut Instant = fire_at.get_or_insert_with(|| Instant::now() + self.pace);
                    patience = at.saturating_duration_since(Instant::now()).min(TICK);
                }
                if !self.client.is_awaiting() && (view.must_place(seat) || patience.is_zero()) {
                    let effects = self.client.submit(self.decide(seat, view));
                    self.carry_out(effects);
                    fire_at = None;
                }
            }
            self.listen(patience, text)?;
        }
    }

    fn decide(&self, seat: Seat, view: &View) -> Request {
        if view.must_place(seat) {
            return Request::Place { ships: self.computer.place(view.rules()).ships().to_vec() };
        }
        Request::Fire {
            turn: view.turn(),
            cells: self.computer.fire(view.sea(seat.other()), view.shots_due()),
        }
    }

    fn listen(&mut self, patience: Duration, text: &Text) -> anyhow::Result<()> {
        let effects = match self.socket.next(patience) {
            Some(event) => self.client.hear(event, now()),
            None => self.client.tick(now()),
        };
        self.carry_out(effects);
        if self.client.is_online() {
            self.online_at = Instant::now();
        }
        let gave_up = (self.online_at.elapsed() > LONGEST_OUTAGE).then_some(&Failure::Unreachable);
        match (self.client.failure().or(gave_up), self.socket.last_error()) {
            (None, _) => Ok(()),
            (Some(failure @ Failure::Unreachable), Some(cause)) => {
                bail!("{} ({}: {cause})", text.failure(failure), self.client.server())
            }
            (Some(failure), _) => bail!(text.failure(failure)),
        }
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Socket(order) = effect {
                self.socket.carry_out(order);
            }
        }
    }
}
