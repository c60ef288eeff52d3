// SPDX-License-Identifier: MIT
//! The counts that `/metrics` reports (docs/hosting.md).

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use seabattle_protocol::Problem;

pub(crate) struct Metrics {
    pub(crate) connections: Gauge,
    pub(crate) games_opened: Counter,
    pub(crate) moves: Histogram,
    pub(crate) store_failures: Counter,
    games: Gauge,
    problems: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut all = Self {
            connections: Gauge::default(),
            games_opened: Counter::default(),
            moves: Histogram::new(exponential_buckets(0.0005, 2.0, 14)),
            store_failures: Counter::default(),
            games: Gauge::default(),
            problems: Family::default(),
            registry: Registry::with_prefix("seabattle"),
        };
        let registry = &mut all.registry;
        registry.register("connections", "Open WebSockets", all.connections.clone());
        registry.register("games", "Games in memory", all.games.clone());
        registry.register("games_opened", "Invitations and quick matches opened", all.games_opened.clone());
        registry.register("move_seconds", "From reading a move to having stored it", all.moves.clone());
        registry.register("store_failures", "Reads and writes that failed", all.store_failures.clone());
        registry.register("problems", "Refusals and goodbyes", all.problems.clone());
        all
    }

    /// Counts a problem under its name on the wire.
    pub(crate) fn count(&self, problem: &Problem) {
        let json = serde_json::to_string(problem).unwrap_or_default();
        self.count_as(json.split('"').nth(1).unwrap_or_default());
    }

    pub(crate) fn count_as(&self, kind: &str) {
        tracing::debug!(kind, "refused");
        self.problems.get_or_create(&[("kind", kind.to_owned())]).inc();
    }

    pub(crate) fn report(&self, games: usize) -> String {
        self.games.set(games.try_into().unwrap_or(i64::MAX));
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}
