// SPDX-License-Identifier: MIT
//! Plays many games at once, and times the moves that fall within a window.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::join_all;
use tokio::sync::Semaphore;
use tokio::task::LocalSet;
use tokio::time::{sleep, sleep_until, timeout};

use crate::load::Load;
use crate::pair::Pair;
use crate::plan::Plan;
use crate::report::{Report, Usage};

const PLANS: u64 = 251;
const ARRIVING_AT_ONCE: usize = 256;
/// A move that is answered later than this after it was due is an error, and ends its game.
const PATIENCE: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(50);
/// Games on a schedule need a whole round of it to spread out. Those that are flat out need only to start.
const SETTLING: Duration = Duration::from_secs(3);
const SETTLING_FLAT_OUT: Duration = Duration::from_millis(300);

struct Run {
    load: Load,
    servers: Vec<SocketAddr>,
    plans: Vec<Plan>,
    door: Semaphore,
    arrived: Cell<usize>,
    started: Instant,
    /// Moves that are due within this are timed, however late they end.
    window: Cell<Option<(Instant, Instant)>>,
    latencies: RefCell<Vec<Duration>>,
    errors: RefCell<Vec<anyhow::Error>>,
}

/// Runs a load against some servers. `processes` are the ones whose memory and time are counted.
pub(crate) async fn drive<P: Pair>(
    load: Load,
    servers: &[SocketAddr],
    processes: &[u32],
    postgres: Option<u32>,
) -> Report {
    let run = Rc::new(Run {
        load,
        servers: servers.to_vec(),
        plans: (0..PLANS).map(Plan::draw).collect(),
        door: Semaphore::new(ARRIVING_AT_ONCE),
        arrived: Cell::new(0),
        started: Instant::now(),
        window: Cell::new(None),
        latencies: RefCell::default(),
        errors: RefCell::default(),
    });
    let (idle, tasks) = (Usage::of(processes, postgres), LocalSet::new());
    let games: Vec<_> =
        (0..load.games).map(|number| tasks.spawn_local(run.clone().play::<P>(number))).collect();
    let measure = async {
        while run.arrived.get() < load.games {
            sleep(POLL).await;
        }
        let opens = Instant::now() + if load.pace.is_some() { SETTLING } else { SETTLING_FLAT_OUT };
        run.window.set(Some((opens, opens + load.window)));
        sleep_until(opens.into()).await;
        let before = Usage::of(processes, postgres);
        sleep_until((opens + load.window).into()).await;
        let after = Usage::of(processes, postgres);
        // The sockets stay open until every game has stopped, so that closing them delays no timed move.
        for game in join_all(games.into_iter().map(|game| timeout(PATIENCE, game))).await {
            run.errors.borrow_mut().extend(game.context("a move was not answered").err());
        }
        (before, after)
    };
    let (before, after) = tasks.run_until(measure).await;
    Report::new(load, run.latencies.take(), run.errors.take(), [idle, before, after])
}

struct Game<P> {
    pair: P,
    plan: usize,
    turn: usize,
}

impl<P: Pair> Game<P> {
    /// Makes the next move, and starts another game if that ends this one.
    async fn step(&mut self, plans: &[Plan]) -> anyhow::Result<Instant> {
        let heard = self.pair.fire(&plans[self.plan], self.turn).await?;
        self.turn += 1;
        if self.turn == plans[self.plan].shots.len() {
            (self.plan, self.turn) = ((self.plan + 1) % plans.len(), 0);
            Box::pin(self.pair.begin(&plans[self.plan])).await?;
        }
        Ok(heard)
    }
}

impl Run {
    async fn play<P: Pair>(self: Rc<Self>, number: usize) -> Option<Game<P>> {
        let arrived = Box::pin(self.arrive::<P>(number)).await;
        self.arrived.set(self.arrived.get() + 1);
        let played = async { self.keep_playing(arrived?, number).await }.await;
        played.map_err(|error| self.errors.borrow_mut().push(error)).ok()
    }

    /// Connects and plays part of a game, so that the games are spread evenly from beginning to end.
    async fn arrive<P: Pair>(&self, number: usize) -> anyhow::Result<Game<P>> {
        let _turn = self.door.acquire().await?;
        let servers = [number, number + 1].map(|player| self.servers[player % self.servers.len()]);
        let plan = number % self.plans.len();
        let begin = async {
            let mut pair = P::connect(servers, number).await?;
            pair.begin(&self.plans[plan]).await.map(|()| pair)
        };
        let mut game =
            Game { pair: timeout(PATIENCE, begin).await.context("a game did not begin")??, plan, turn: 0 };
        for _ in 0..number * 37 % self.plans[plan].shots.len() {
            timeout(PATIENCE, game.step(&self.plans)).await.context("a move was not answered")??;
        }
        Ok(game)
    }

    /// With a pace, a move is timed from when it was due and not from when it was sent, so that a stall of the
    /// server or of the generator shows in every move that it delays.
    async fn keep_playing<P: Pair>(&self, mut game: Game<P>, number: usize) -> anyhow::Result<Game<P>> {
        // A server that is already flat out might be too slow to let the last games in.
        while self.load.pace.is_none() && self.window.get().is_none() {
            sleep(POLL).await;
        }
        let mut due = self.load.pace.map_or_else(Instant::now, |pace| {
            let rounds = self.started.elapsed().div_duration_f64(pace).ceil();
            self.started + pace.mul_f64(rounds + number as f64 / self.load.games as f64)
        });
        while self.window.get().is_none_or(|(_, closes)| due < closes) {
            if self.load.pace.is_some() {
                sleep_until(due.into()).await;
            }
            let heard = game.step(&self.plans).await?;
            ensure!(heard - due < PATIENCE, "the server fell behind the schedule");
            if self.window.get().is_some_and(|(opens, closes)| (opens..closes).contains(&due)) {
                self.latencies.borrow_mut().push(heard - due);
            }
            due = self.load.pace.map_or_else(Instant::now, |pace| due + pace);
        }
        Ok(game)
    }
}
