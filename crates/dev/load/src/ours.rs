// SPDX-License-Identifier: MIT
//! Two players on Sea Battle's own server. One game follows another as a rematch.

use std::net::SocketAddr;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use seabattle_os::fresh_token;
use seabattle_protocol::{
    ClientMessage, Cursor, Event, Intent, Request, SOCKET_PATH, Seat, ServerMessage, TOURNAMENT_VERSION,
    Terms, Token, VERSIONS,
};
use seabattle_rules::Answer;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::pair::{Pair, Socket};
use crate::plan::{self, Plan};

struct Player {
    socket: Socket,
    seat: Seat,
    /// Events that came in the same message as an earlier one.
    unread: std::vec::IntoIter<Event>,
}

impl Player {
    async fn connect(server: SocketAddr, seat: Seat, version: u32, intent: Intent) -> anyhow::Result<Self> {
        let mut player =
            Self { socket: Socket::open(server, SOCKET_PATH, 256).await?, seat, unread: Default::default() };
        player.send(&ClientMessage::Hello { version, intent, heard: Cursor::default() }).await?;
        Ok(player)
    }

    async fn send(&mut self, message: &ClientMessage) -> anyhow::Result<()> {
        self.socket.send(serde_json::to_string(message)?).await
    }

    async fn event(&mut self) -> anyhow::Result<Event> {
        loop {
            if let Some(event) = self.unread.next() {
                return Ok(event);
            }
            self.unread = events_in(&self.socket.receive().await?)?.into_iter();
        }
    }

    /// Returns the frame that told of the shot. One that is the very `checked` frame is not parsed again.
    async fn expect_shot(&mut self, planned: plan::Shot, checked: Option<&str>) -> anyhow::Result<Utf8Bytes> {
        loop {
            let frame = self.socket.receive().await?;
            if checked == Some(&frame) {
                return Ok(frame);
            }
            self.unread = events_in(&frame)?.into_iter();
            let Some(event) = self.unread.next() else { continue };
            let Event::Fired { shots, .. } = event else { bail!("a shot was not answered") };
            let is_as_planned = matches!(shots[..], [shot] if shot.cell == planned.cell && (shot.answer != Answer::Miss) == planned.hits);
            ensure!(is_as_planned, "a shot was answered wrongly");
            return Ok(frame);
        }
    }
}

pub(crate) fn read(frame: &str) -> anyhow::Result<ServerMessage> {
    match serde_json::from_str(frame)? {
        ServerMessage::Refused(problem) | ServerMessage::Goodbye(problem) => bail!(problem),
        message => Ok(message),
    }
}

fn events_in(frame: &str) -> anyhow::Result<Vec<Event>> {
    Ok(if let ServerMessage::Events { events, .. } = read(frame)? { events } else { Vec::new() })
}

pub(crate) struct Ours {
    players: [Player; 2],
    first: Seat,
    game: Option<u32>,
}

pub(crate) fn fire_message(game: u32, plan: &Plan, turn: usize) -> ClientMessage {
    ClientMessage::Play {
        game,
        request: Request::Fire { turn: turn as u32, cells: vec![plan.shots[turn].cell] },
    }
}

impl Ours {
    /// Takes both seats of a tournament's game, and returns once each has been welcomed.
    pub(crate) async fn resume(server: SocketAddr, tokens: [Token; 2]) -> anyhow::Result<Self> {
        let take = |seat: Seat| async move {
            let intent = Intent::Resume { token: tokens[seat as usize] };
            let mut player = Player::connect(server, seat, TOURNAMENT_VERSION, intent).await?;
            let first = read(&player.socket.receive().await?)?;
            ensure!(
                matches!(first, ServerMessage::Welcome(welcome) if welcome.seat == Some(seat)),
                "a seat was not given"
            );
            Ok(player)
        };
        let players = tokio::try_join!(take(Seat::One), take(Seat::Two))?;
        Ok(Self { players: players.into(), first: Seat::One, game: None })
    }
}

impl Pair for Ours {
    async fn connect(servers: [SocketAddr; 2], _: usize) -> anyhow::Result<Self> {
        let terms = Terms::new(plan::rules(), None).into();
        let mut host = Player::connect(
            servers[0],
            Seat::One,
            VERSIONS.oldest,
            Intent::Create { token: fresh_token(), name: None, portrait: None, terms },
        )
        .await?;
        let ServerMessage::Welcome(welcome) = read(&host.socket.receive().await?)? else {
            bail!("no welcome came")
        };
        let join = Intent::Join {
            token: fresh_token(),
            name: None,
            portrait: None,
            code: welcome.code.context("no code came")?,
        };
        Ok(Self {
            players: [host, Player::connect(servers[1], Seat::Two, VERSIONS.oldest, join).await?],
            first: Seat::One,
            game: None,
        })
    }

    async fn begin(&mut self, plan: &Plan) -> anyhow::Result<()> {
        if let Some(game) = self.game {
            for player in &mut self.players {
                ensure!(matches!(player.event().await?, Event::Ended { .. }), "a game did not end");
                player.send(&ClientMessage::Rematch { game, wanted: true }).await?;
            }
        }
        let game = *self.game.insert(self.game.map_or(0, |last| last + 1));
        for player in &mut self.players {
            let Event::Began { first, .. } = player.event().await? else { bail!("a game did not begin") };
            let ships = plan.fleets[usize::from(player.seat != first)].ships().to_vec();
            player.send(&ClientMessage::Play { game, request: Request::Place { ships } }).await?;
            self.first = first;
        }
        for player in &mut self.players {
            for _ in Seat::BOTH {
                ensure!(matches!(player.event().await?, Event::Placed { .. }), "a fleet was not placed");
            }
        }
        Ok(())
    }

    async fn fire(&mut self, plan: &Plan, turn: usize) -> anyhow::Result<Instant> {
        let shooter = (turn + self.first as usize) % 2;
        self.players[shooter].send(&fire_message(self.game.unwrap_or(0), plan, turn)).await?;
        let frame = self.players[1 - shooter].expect_shot(plan.shots[turn], None).await?;
        let heard = Instant::now();
        // The last shot's frame also ends the game, which both players must read.
        let checked = (turn + 1 < plan.shots.len()).then_some(frame.as_str());
        self.players[shooter].expect_shot(plan.shots[turn], checked).await?;
        Ok(heard)
    }
}
