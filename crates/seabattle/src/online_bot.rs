// SPDX-License-Identifier: MIT
//! The computer in an online seat: `host` and `join` with `--bot`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::bail;
use seabattle_os::{fresh_token, now, random_number};
use seabattle_protocol::{Computer, Level, Request, Seat, View};
use seabattle_session::{Client, Invitation, Meeting};
use seabattle_text::{Lang, Text};

use crate::bot_line::{BotLine, TICK};
use crate::tournament_bot;

pub(crate) struct Bot {
    computer: Computer,
    pace: Duration,
    client: Client,
    line: BotLine,
}

impl Bot {
    /// Plays to the end, and prints `won` or `lost`.
    pub(crate) fn play(meeting: Meeting, level: Level, pace: Duration) -> anyhow::Result<()> {
        let (text, invites) = (&Text::new(Lang::default(), &[]), matches!(meeting, Meeting::Invite { .. }));
        let computer = Computer { level, seed: random_number() };
        let seat = |client: Client| {
            BotLine::to(client.server().clone()).map(|line| Self { computer, pace, client, line })
        };
        if let Meeting::Join { invitation, name } = &meeting
            && invitation.code.is_for_tournament()
        {
            return tournament_bot::attend(invitation.clone(), name.clone(), text, |client| {
                seat(client)?.fight(text)
            });
        }
        let mut bot = seat(Client::meet(meeting, fresh_token(), random_number(), now()))?;
        if invites {
            bot.invite(text)?;
        }
        bot.fight(text)
    }

    /// Waits until the game is open, and prints its invitation at the address that was asked for.
    fn invite(&mut self, text: &Text) -> anyhow::Result<()> {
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

    fn fight(mut self, text: &Text) -> anyhow::Result<()> {
        let mut fire_at = None;
        loop {
            let mut patience = TICK;
            if let (Some(seat), Some(view)) = (self.client.seat(), self.client.view()) {
                if let Some(outcome) = view.outcome() {
                    if let Some(foul) = view.foul() {
                        bail!(text.say(foul));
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
                    self.client.submit(self.decide(seat, view));
                    fire_at = None;
                }
            }
            self.listen(patience, text)?;
        }
    }

    fn decide(&self, seat: Seat, view: &View) -> Request {
        if view.must_place(seat) {
            return Request::Place {
                ships: seabattle_bot::place(self.computer, view.rules()).ships().to_vec(),
            };
        }
        seabattle_bot::decide(self.computer, view.sea(seat.other()), view.shots_due()).in_turn(view.turn())
    }

    fn listen(&mut self, patience: Duration, text: &Text) -> anyhow::Result<()> {
        match self.line.next(self.client.take_orders(), patience) {
            Some(event) => self.client.hear(event, now()),
            None => self.client.tick(now()),
        }
        self.line.check(self.client.is_online(), self.client.failure(), text)
    }
}
