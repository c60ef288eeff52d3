// SPDX-License-Identifier: MIT
//! What one address may do.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use seabattle_protocol::Problem;

use crate::Limits;

const HOUR: Duration = Duration::from_secs(3600);
/// An address may replace all the connections that it can hold this often.
const RECONNECT_PERIOD: Duration = Duration::from_secs(5);

/// An allowance that can be spent at once, and grows back evenly over its period.
pub(crate) struct Bucket {
    cost: Duration,
    period: Duration,
    full_at: Instant,
}

impl Bucket {
    pub(crate) fn new(count: u32, period: Duration) -> Self {
        Self { cost: period / count.max(1), period, full_at: Instant::now() }
    }

    pub(crate) fn spend(&mut self) -> bool {
        self.spend_at(Instant::now())
    }

    fn spend_at(&mut self, now: Instant) -> bool {
        let full_at = self.full_at.max(now) + self.cost;
        let can_pay = full_at <= now + self.period;
        if can_pay {
            self.full_at = full_at;
        }
        can_pay
    }

    fn refund(&mut self) {
        self.full_at = self.full_at.checked_sub(self.cost).unwrap_or(self.full_at);
    }
}

struct Account {
    open: u32,
    connections: Bucket,
    games: Bucket,
    guesses: Bucket,
    search_turn: Arc<tokio::sync::Mutex<()>>,
}

pub(crate) struct Gate {
    limits: Limits,
    accounts: Mutex<HashMap<IpAddr, Account>>,
    search_turn: tokio::sync::Mutex<()>,
}

/// One open connection, counted until this is dropped.
pub(crate) struct Pass {
    gate: Arc<Gate>,
    ip: IpAddr,
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.gate.with_account(self.ip, |account| account.open -= 1);
    }
}

impl Gate {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { limits, accounts: Mutex::default(), search_turn: Default::default() }
    }

    pub(crate) fn connect(self: &Arc<Self>, ip: IpAddr) -> Option<Pass> {
        let is_let_in = self.with_account(ip, |account| {
            let is_let_in = account.open < self.limits.connections_per_address && account.connections.spend();
            account.open += u32::from(is_let_in);
            is_let_in
        });
        is_let_in.then(|| Pass { gate: self.clone(), ip })
    }

    pub(crate) fn spend_game(&self, ip: IpAddr) -> Result<(), Problem> {
        self.with_account(ip, |account| account.games.spend()).then_some(()).ok_or(Problem::TooManyGames)
    }

    pub(crate) fn spend_guess(&self, ip: IpAddr) -> Result<(), Problem> {
        self.with_account(ip, |account| account.guesses.spend()).then_some(()).ok_or(Problem::TooManyGuesses)
    }

    pub(crate) fn refund_guess(&self, ip: IpAddr) {
        self.with_account(ip, |account| account.guesses.refund());
    }

    /// Runs a long search away from the threads that serve moves, one at a time. Addresses take turns, so many
    /// searches from one delay another's by only one.
    pub(crate) async fn search<T: Send + 'static>(
        &self,
        ip: IpAddr,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let of_address = self.with_account(ip, |account| account.search_turn.clone());
        let _turns = (of_address.lock().await, self.search_turn.lock().await);
        tokio::task::spawn_blocking(search).await.map_err(|_| Problem::Stopping)
    }

    /// Forgets the addresses that a new account would describe as well.
    pub(crate) fn prune(&self) {
        let now = Instant::now();
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, account| {
            account.open > 0
                || [&account.connections, &account.games, &account.guesses].iter().any(|it| it.full_at > now)
        });
    }

    fn with_account<T>(&self, ip: IpAddr, work: impl FnOnce(&mut Account) -> T) -> T {
        let new = || Account {
            open: 0,
            connections: Bucket::new(
                self.limits.connections_per_address.saturating_mul(2),
                RECONNECT_PERIOD * 2,
            ),
            games: Bucket::new(self.limits.games_per_hour, HOUR),
            guesses: Bucket::new(self.limits.wrong_codes_per_hour, HOUR),
            search_turn: Arc::default(),
        };
        work(
            self.accounts
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(household(ip))
                .or_insert_with(new),
        )
    }
}

/// One subscriber has a whole /64 of IPv6 addresses.
fn household(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_is_spent_at_once_and_grows_back_evenly() {
        let (mut bucket, start) = (Bucket::new(4, HOUR), Instant::now());
        let mut spend_all = |after| (0..9).map(|_| u32::from(bucket.spend_at(start + after))).sum::<u32>();
        assert_eq!([Duration::ZERO, HOUR / 5, HOUR / 2, HOUR * 9].map(&mut spend_all), [4, 0, 2, 4]);
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_a_mapped_ipv4_address_is_itself() {
        let of = |ip: &str| household(ip.parse().unwrap()).to_string();
        assert_eq!([of("2001:db8:0:1:2:3:4:5"), of("::ffff:192.0.2.7")], ["2001:db8:0:1::", "192.0.2.7"]);
    }
}
