// SPDX-License-Identifier: MIT
//! One round of a tournament, from its start to the final standings.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use futures_util::future::try_join_all;
use seabattle_os::fresh_token;
use seabattle_protocol::{
    Board, ClientMessage, Code, Cursor, Directive, Intent, LONGEST_TOURNAMENT_CLOCK, MOST_ENTRANTS,
    SOCKET_PATH, ServerMessage, Stage, TOURNAMENT_VERSION, Terms, Token,
};
use tokio::time::{sleep_until, timeout};

use crate::load::Load;
use crate::ours::{Ours, read};
use crate::pair::{Pair, Socket};
use crate::plan::{self, Plan};
use crate::report::{Report, Usage};

/// For all but the moves, which have their schedule.
const PATIENCE: Duration = Duration::from_secs(60);

/// A player's or the organiser's connection to the tournament.
struct Device {
    socket: Socket,
    token: Token,
    board: Board,
    bytes: usize,
    largest: usize,
}

impl Device {
    async fn connect(server: SocketAddr, token: Token, intent: Intent) -> anyhow::Result<Self> {
        let mut socket = Socket::open(server, SOCKET_PATH, 4096).await?;
        let hello = ClientMessage::Hello { version: TOURNAMENT_VERSION, intent, heard: Cursor::default() };
        socket.send(serde_json::to_string(&hello)?).await?;
        Ok(Self { board: board_in(&socket.receive().await?)?, socket, token, bytes: 0, largest: 0 })
    }

    /// Returns when it heard of a board that `is_so`.
    async fn until(&mut self, is_so: impl Fn(&Board) -> bool) -> anyhow::Result<Instant> {
        while !is_so(&self.board) {
            let frame = self.socket.receive().await?;
            (self.bytes, self.largest) = (self.bytes + frame.len(), self.largest.max(frame.len()));
            self.board = board_in(&frame)?;
        }
        Ok(Instant::now())
    }
}

fn board_in(frame: &str) -> anyhow::Result<Board> {
    let ServerMessage::Board(board) = read(frame)? else { bail!("no board came") };
    Ok(*board)
}

fn is_over(board: &Board) -> bool {
    board.stage == Stage::Over
}

struct Played {
    seated_at: Instant,
    latencies: Vec<Duration>,
    ended_at: Instant,
    /// When both players had the final standings.
    told_at: Instant,
}

/// Each game of the load has two players, who all enter at once.
pub(crate) async fn measure(load: Load, server: SocketAddr, process: u32) -> anyhow::Result<()> {
    ensure!((2..=MOST_ENTRANTS / 2).contains(&load.games), "a round has 2 to {} games", MOST_ENTRANTS / 2);
    let (pace, plans) =
        (load.pace.unwrap_or_default(), Vec::from_iter((0..load.games as u64).map(Plan::draw)));
    let moves = plans.iter().map(|plan| plan.shots.len() as u32).max().unwrap_or(0);
    timeout(PATIENCE + pace * moves, play_round(load, &plans, server, process))
        .await
        .context("the round did not end")?
}

async fn play_round(load: Load, plans: &[Plan], server: SocketAddr, process: u32) -> anyhow::Result<()> {
    let (token, terms) = (fresh_token(), Terms::new(plan::rules(), Some(LONGEST_TOURNAMENT_CLOCK)).into());
    let mut organiser = Device::connect(server, token, Intent::Organise { token, terms, rounds: 1 }).await?;
    let (code, count, opened_at) = (organiser.board.code, 2 * load.games, Instant::now());
    let idle = Usage::of(&[process], None);
    let entered = try_join_all((0..count).map(|_| enter(server, code))).await?;
    let entering = opened_at.elapsed();
    let mut players: Vec<Option<Device>> = (0..count).map(|_| None).collect();
    for player in entered {
        let slot = player.board.you.and_then(|you| players.get_mut(usize::from(you)));
        *slot.context("a player has no number")? = Some(player);
    }
    organiser.until(|board| board.players == count).await?;

    let (started_at, before) = (Instant::now(), Usage::of(&[process], None));
    organiser.bytes = 0;
    organiser
        .socket
        .send(serde_json::to_string(&ClientMessage::Direct(Directive::Start { round: 1 }))?)
        .await?;
    organiser.until(|board| board.round == 1).await?;
    let mut games = Vec::new();
    for (number, (game, plan)) in organiser.board.games.iter().zip(plans).enumerate() {
        let [Some(one), Some(other)] =
            game.players.0.map(|player| players.get_mut(usize::from(player?))?.take())
        else {
            bail!("the players were not paired")
        };
        games.push(play(
            [one, other],
            plan,
            server,
            load.pace.unwrap_or_default(),
            number as f64 / load.games as f64,
        ));
    }
    let (played, shown_at) = tokio::try_join!(try_join_all(games), organiser.until(is_over))?;
    let standings = &organiser.board.standings;
    let wins: u32 = standings.iter().map(|row| row.wins).sum();
    ensure!(
        wins as usize == load.games && standings.iter().all(|row| row.games == 1),
        "the standings are wrong"
    );

    let last = |time: fn(&Played) -> Instant| played.iter().map(time).max().unwrap_or(started_at);
    let (ended_at, window) = (last(|game| game.ended_at), shown_at - started_at);
    let latencies = played.iter().flat_map(|game| game.latencies.clone()).collect();
    let report = Report::new(
        Load { window, ..load },
        latencies,
        Vec::new(),
        [idle, before, Usage::of(&[process], None)],
    );
    println!("tournament ({count} players): {report}");
    println!(
        "ms: {} for all to enter; {} from the start until all are seated; {} from the last shot until all have the standings",
        entering.as_millis(),
        (last(|game| game.seated_at) - started_at).as_millis(),
        (last(|game| game.told_at).max(shown_at) - ended_at).as_millis(),
    );
    let [sent, largest] = [organiser.bytes, organiser.largest].map(|bytes| bytes as f64 / 1e3);
    println!(
        "to the organiser: {sent:.0} KB in {:.0} s; the largest board {largest:.0} KB",
        window.as_secs_f64()
    );
    Ok(())
}

async fn enter(server: SocketAddr, code: Code) -> anyhow::Result<Device> {
    let token = fresh_token();
    Device::connect(server, token, Intent::Enter { token, name: None, portrait: None, code }).await
}

/// As a real client does, each player gives up the tournament's socket for the game's, and comes back after it.
/// `phase` spreads the games over the pace.
async fn play(
    mut players: [Device; 2],
    plan: &Plan,
    server: SocketAddr,
    pace: Duration,
    phase: f64,
) -> anyhow::Result<Played> {
    try_join_all(players.iter_mut().map(|player| player.until(|board| board.seat.is_some()))).await?;
    let (code, passes) = (players[0].board.code, players.each_ref().map(|player| player.token));
    let [Some(one), Some(other)] = players.map(|player| player.board.seat) else {
        bail!("a player has no seat")
    };
    let mut pair = Ours::resume(server, [one.token, other.token]).await?;
    let seated_at = Instant::now();
    pair.begin(plan).await?;
    let (first_due, mut latencies) = (Instant::now() + pace.mul_f64(phase), Vec::new());
    for turn in 0..plan.shots.len() {
        let due = first_due + pace * turn as u32;
        sleep_until(due.into()).await;
        latencies.push(pair.fire(plan, turn).await? - due);
    }
    let ended_at = Instant::now();
    drop(pair);
    let come_back = |token| async move {
        Device::connect(server, token, Intent::Attend { token, code }).await?.until(is_over).await
    };
    let (one, other) = tokio::try_join!(come_back(passes[0]), come_back(passes[1]))?;
    Ok(Played { seated_at, latencies, ended_at, told_at: one.max(other) })
}
