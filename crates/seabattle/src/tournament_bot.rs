// SPDX-License-Identifier: MIT
//! A bot among a tournament's players.

use std::io::{self, Write};

use anyhow::Context;
use seabattle_os::{fresh_token, now, random_number};
use seabattle_protocol::{Intent, PlayerName, Stage};
use seabattle_session::{Attendance, Client, Invitation};
use seabattle_text::Text;

use crate::bot_line::{BotLine, TICK};

/// Enters, has each round's game played, and prints the place that it ends in.
pub(crate) fn attend(
    Invitation { server, code }: Invitation,
    name: Option<PlayerName>,
    text: &Text,
    mut play: impl FnMut(Client) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let intent = Intent::Enter { token: fresh_token(), name, portrait: None, code };
    let mut attendance = Attendance::new(server.clone(), intent, random_number(), now());
    let mut line = BotLine::to(server.clone())?;
    loop {
        match line.next(attendance.take_orders(), TICK) {
            Some(event) => attendance.hear(event, now()),
            None => attendance.tick(now()),
        }
        line.check(attendance.is_online(), attendance.failure(), text)?;
        if let Some(ticket) = attendance.take_ticket() {
            // Nothing would tend this socket during the game.
            drop(line);
            play(Client::resume(ticket, random_number(), now()))?;
            line = BotLine::to(server.clone())?;
            attendance.come_back(now());
        } else if let Some(board) = attendance.board().filter(|board| board.stage == Stage::Over) {
            let place = board.own_row().context("the final standings leave this player out")?.place;
            return Ok(writeln!(io::stdout(), "place {place} of {}", board.players)?);
        }
    }
}
