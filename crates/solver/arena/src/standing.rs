// SPDX-License-Identifier: MIT
//! What one entrant's games add up to.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use crate::forfeit::Forfeit;
use crate::game::Performance;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// The standard error of the mean. One game has none.
    pub error: Option<f64>,
}

/// The shots of the games in which the entrant sank the whole fleet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shots {
    #[serde(flatten)]
    pub estimate: Estimate,
    pub median: f64,
    /// For each number of shots, the games that took so many.
    pub histogram: BTreeMap<usize, usize>,
}

/// The games that were forfeited for one reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forfeits {
    pub reason: String,
    pub games: usize,
    /// The seed of the first of them, to play it again.
    pub seed: u64,
    /// The reason for that one, with the cell or the reply at fault.
    #[serde(skip)]
    pub first_in_full: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub player: String,
    pub shots: Option<Shots>,
    /// The share of the duels that it won.
    pub win_rate: Option<Estimate>,
    pub milliseconds_a_shot: f64,
    pub slowest_volley_milliseconds: f64,
    /// The commonest reason first.
    pub forfeits: Vec<Forfeits>,
    /// For a program that was dropped, why, and what is likely to be wrong with it.
    #[serde(skip)]
    pub dropped: Option<String>,
}

impl Estimate {
    pub(crate) fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let error = (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt());
        (count > 0.0).then_some(Self { mean, error })
    }
}

impl Shots {
    fn of(mut games: Vec<usize>) -> Option<Self> {
        games.sort_unstable();
        Some(Self {
            estimate: Estimate::of(&games.iter().map(|&shots| shots as f64).collect::<Vec<_>>())?,
            median: (games[(games.len() - 1) / 2] + games[games.len() / 2]) as f64 / 2.0,
            histogram: games.chunk_by(usize::eq).map(|alike| (alike[0], alike.len())).collect(),
        })
    }
}

impl Standing {
    pub(crate) fn new(player: String, games: &[&Performance], dropped: Option<&Forfeit>) -> Self {
        let mut forfeits: Vec<Forfeits> = Vec::new();
        for (seed, forfeit) in games.iter().filter_map(|game| game.forfeit.as_ref()) {
            let reason = forfeit.to_string();
            match forfeits.iter_mut().find(|known| known.reason == reason) {
                Some(known) => known.games += 1,
                None => forfeits.push(Forfeits {
                    reason,
                    games: 1,
                    seed: *seed,
                    first_in_full: forfeit.in_full(),
                }),
            }
        }
        forfeits.sort_by_key(|forfeits| std::cmp::Reverse(forfeits.games));
        let wins: Vec<f64> = games.iter().filter_map(|game| game.won).map(f64::from).collect();
        let fired: usize = games.iter().map(|game| game.shots).sum();
        let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
        Self {
            player,
            shots: Shots::of(
                games.iter().filter(|game| game.sank_the_fleet).map(|game| game.shots).collect(),
            ),
            win_rate: Estimate::of(&wins),
            milliseconds_a_shot: milliseconds(games.iter().map(|game| game.thinking).sum())
                / fired.max(1) as f64,
            slowest_volley_milliseconds: milliseconds(
                games.iter().map(|game| game.slowest).max().unwrap_or_default(),
            ),
            forfeits,
            dropped: dropped.map(Forfeit::diagnosis),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shots_have_a_mean_its_error_a_median_and_a_histogram() {
        let shots = Shots::of(vec![50, 40, 44, 50]).unwrap();
        assert_eq!(
            (shots.estimate, shots.median),
            (Estimate { mean: 46.0, error: Some(6_f64.sqrt()) }, 47.0)
        );
        assert_eq!(shots.histogram, [(40, 1), (44, 1), (50, 2)].into());
        assert_eq!(Shots::of(vec![7]).unwrap().estimate.error, None);
        assert_eq!(Shots::of(Vec::new()), None);
    }
}
