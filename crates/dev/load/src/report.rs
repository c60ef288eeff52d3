// SPDX-License-Identifier: MIT
//! What a run measured.

use std::fmt;
use std::time::Duration;

use crate::load::Load;

/// Linux counts a process's time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// What some processes have used so far, as Linux reports it.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    resident_bytes: u64,
    cpu: Duration,
    postgres_cpu: Duration,
}

impl Usage {
    /// `None` on a system without `/proc`.
    pub(crate) fn of(processes: &[u32], postgres: Option<u32>) -> Option<Self> {
        let mut sum = Self { resident_bytes: 0, cpu: Duration::ZERO, postgres_cpu: Duration::ZERO };
        for &process in processes {
            let status = read(process, "status")?;
            let kibibytes: u64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
            sum.resident_bytes += kibibytes * 1024;
            sum.cpu += cpu(process)?;
        }
        if let Some(parent) = postgres {
            let children = read(parent, &format!("task/{parent}/children"))?;
            let children = children.split_whitespace().filter_map(|child| child.parse().ok());
            sum.postgres_cpu = children.chain([parent]).filter_map(cpu).sum();
        }
        Some(sum)
    }
}

fn read(process: u32, file: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{process}/{file}")).ok()
}

/// In user and system mode, with that of its children that have ended.
fn cpu(process: u32) -> Option<Duration> {
    let stat = read(process, "stat")?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    Some(TICK * times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum())
}

pub(crate) struct Report {
    load: Load,
    /// Shortest first.
    latencies: Vec<Duration>,
    pub(crate) errors: Vec<anyhow::Error>,
    /// With no connections, as the window opened, and as it closed.
    usage: [Option<Usage>; 3],
}

impl Report {
    pub(crate) fn new(
        load: Load,
        mut latencies: Vec<Duration>,
        errors: Vec<anyhow::Error>,
        usage: [Option<Usage>; 3],
    ) -> Self {
        latencies.sort_unstable();
        Self { load, latencies, errors, usage }
    }

    pub(crate) fn moves_per_second(&self) -> f64 {
        self.latencies.len() as f64 / self.load.window.as_secs_f64()
    }

    /// The latency, in milliseconds, that this share of the moves did not exceed.
    fn quantile(&self, share: f64) -> f64 {
        let rank = (self.latencies.len() as f64 * share).ceil() as usize;
        self.latencies.get(rank.saturating_sub(1)).map_or(f64::NAN, |latency| latency.as_secs_f64() * 1e3)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [p50, p99, p999, longest] = [0.5, 0.99, 0.999, 1.0].map(|share| self.quantile(share));
        write!(
            f,
            "{:.0} moves/s; ms: median {p50:.1}, p99 {p99:.1}, p99.9 {p999:.1}, longest {longest:.1}",
            self.moves_per_second()
        )?;
        if let [Some(idle), Some(before), Some(after)] = self.usage {
            let micros_a_move = |cpu: Duration| cpu.as_secs_f64() * 1e6 / self.latencies.len() as f64;
            let cpu = micros_a_move(after.cpu.saturating_sub(before.cpu));
            let memory = after.resident_bytes.saturating_sub(idle.resident_bytes) as f64
                / 1e3
                / (2 * self.load.games) as f64;
            write!(f, "; {cpu:.0} µs of CPU a move; {memory:.1} KB a connection")?;
            if after.postgres_cpu > before.postgres_cpu {
                write!(
                    f,
                    "; {:.0} µs a move in PostgreSQL",
                    micros_a_move(after.postgres_cpu - before.postgres_cpu)
                )?;
            }
        }
        write!(f, "; {} errors", self.errors.len())?;
        self.errors.first().map_or(Ok(()), |first| write!(f, ", the first: {first:#}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_gives_the_rate_and_the_quantiles_by_nearest_rank() {
        let load = Load { games: 1, pace: None, window: Duration::from_secs(4) };
        let report =
            Report::new(load, (1..=1000).rev().map(Duration::from_millis).collect(), Vec::new(), [None; 3]);
        let expected = "250 moves/s; ms: median 500.0, p99 990.0, p99.9 999.0, longest 1000.0; 0 errors";
        assert_eq!(report.to_string(), expected);
    }
}
