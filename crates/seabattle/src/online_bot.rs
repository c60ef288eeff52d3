// SPDX-License-Identifier: MIT
//! A level or a program in an online seat: `host` and `join` with `--bot`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::bail;
use seabattle_arena::{Contender, Fault};
use seabattle_os::{fresh_token, now, random_number};
use seabattle_protocol::Request;
use seabattle_session::{Client, Failure, Invitation, Meeting};
use seabattle_text::{Lang, Text};

use crate::bot_line::{BotLine, TICK};
use crate::tournament_bot;

const FORFEITED: &str = "the program forfeited the game";

pub(crate) struct Bot<'a> {
    contender: &'a mut Contender,
    pace: Duration,
    client: Client,
    line: BotLine,
}

impl<'a> Bot<'a> {
    /// Plays a game, or each of a tournament's, to the end, and prints `won` or `lost`.
    pub(crate) fn play(meeting: Meeting, mut contender: Contender, pace: Duration) -> anyhow::Result<()> {
        let (text, invites) = (&Text::new(Lang::default(), &[]), matches!(meeting, Meeting::Invite { .. }));
        if let Meeting::Join { invitation, name } = &meeting
            && invitation.code.is_for_tournament()
        {
            let play_round = |client| Bot::seat(client, &mut contender, pace)?.fight_round(text);
            return tournament_bot::attend(invitation.clone(), name.clone(), text, play_round);
        }
        let client = Client::meet(meeting, fresh_token(), random_number(), now());
        let mut bot = Bot::seat(client, &mut contender, pace)?;
        if invites {
            bot.invite(text)?;
        }
        bot.fight(text)?.map_or(Ok(()), |fault| bail!("{FORFEITED}: {fault}"))
    }

    fn seat(client: Client, contender: &'a mut Contender, pace: Duration) -> io::Result<Self> {
        Ok(Self { line: BotLine::to(client.server().clone())?, contender, pace, client })
    }

    /// A tournament goes on after a forfeit, and after a game that its server has lost.
    fn fight_round(&mut self, text: &Text) -> anyhow::Result<()> {
        match self.fight(text) {
            Ok(Some(fault)) => Ok(writeln!(io::stderr(), "{FORFEITED}: {fault}")?),
            Err(_) if self.client.failure().is_some_and(Failure::is_game_gone) => Ok(()),
            fought => fought.map(drop),
        }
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

    /// Gives the fault for which a program had to resign, if it did.
    fn fight(&mut self, text: &Text) -> anyhow::Result<Option<Fault>> {
        let (mut fire_at, mut fault) = (None, None);
        self.contender.begin(random_number());
        loop {
            let mut patience = TICK;
            if let (Some(seat), Some(view)) = (self.client.seat(), self.client.view()) {
                if let Some(outcome) = view.outcome() {
                    self.contender.finish(seat, view);
                    if let Some(foul) = view.foul() {
                        bail!(text.say(foul));
                    }
                    writeln!(io::stdout(), "{}", if outcome.winner == seat { "won" } else { "lost" })?;
                    return Ok(fault);
                }
                if view.shooter() == Some(seat) && !self.client.is_awaiting() {
                    let at: &mut Instant = fire_at.get_or_insert_with(|| Instant::now() + self.pace);
                    patience = at.saturating_duration_since(Instant::now()).min(TICK);
                }
                if !self.client.is_awaiting() && (view.must_place(seat) || patience.is_zero()) {
                    // A program that fails resigns, so that the other player is not left waiting.
                    let decided = self.contender.decide(seat, view).map_err(|found| fault = Some(found));
                    self.client.submit(decided.unwrap_or(Request::Resign));
                    fire_at = None;
                }
            }
            self.listen(patience, text)?;
        }
    }

    fn listen(&mut self, patience: Duration, text: &Text) -> anyhow::Result<()> {
        match self.line.next(self.client.take_orders(), patience) {
            Some(event) => self.client.hear(event, now()),
            None => self.client.tick(now()),
        }
        self.line.check(self.client.is_online(), self.client.failure(), text)
    }
}
