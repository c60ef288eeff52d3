// SPDX-License-Identifier: MIT
//! Ratings on the Elo scale: the Bradley–Terry model, fitted to all games at once by Newton's method.

use std::f64::consts::LN_10;

/// The yardstick's rating.
pub(super) const CENTRE: f64 = 1000.0;
/// Points for a unit of log odds: 400 more mean ten wins for each loss.
const SCALE: f64 = 400.0 / LN_10;
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rating {
    pub(super) points: f64,
    /// The standard error of its distance from the yardstick.
    pub(super) error: f64,
}

/// The games of two players.
pub(super) struct Series {
    pub(super) pair: [usize; 2],
    /// How many of each deal's two games the first of them won.
    pub(super) wins: Vec<u8>,
}

type Matrix = Vec<Vec<f64>>;

/// Everyone's rating. Those that are `known` stay as they are.
pub(super) fn fit(known: &[Option<Rating>], series: &[Series]) -> Vec<Rating> {
    let strengths =
        known.iter().map(|rating| rating.map_or(0.0, |it| (it.points - CENTRE) / SCALE)).collect();
    let mut model = Model { known, series, strengths };
    for _ in 0..MOST_STEPS {
        let step = times(&invert(model.information()), &model.surplus());
        // A whole step can overshoot where a result is lopsided.
        let longest = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
        model
            .strengths
            .iter_mut()
            .zip(step)
            .for_each(|(strength, part)| *strength += part / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    let fitted = model.strengths.iter().zip(model.variances());
    let fitted = fitted.map(|(strength, variance)| Rating {
        points: to_tenths(CENTRE + strength * SCALE),
        error: to_tenths(variance.sqrt() * SCALE),
    });
    fitted.zip(known).map(|(fitted, known)| known.unwrap_or(fitted)).collect()
}

struct Model<'a> {
    known: &'a [Option<Rating>],
    series: &'a [Series],
    /// In log odds against the yardstick.
    strengths: Vec<f64>,
}

impl Model<'_> {
    fn chance(&self, [one, two]: [usize; 2]) -> f64 {
        logistic(self.strengths[one] - self.strengths[two])
    }

    /// How much a series says about the distance between its players.
    fn weight(&self, series: &Series) -> f64 {
        let chance = self.chance(series.pair);
        2.0 * series.wins.len() as f64 * chance * (1.0 - chance)
    }

    /// Adds an amount for the first of a pair and takes it from the second, where their ratings are free to move.
    fn transfer(&self, amounts: &mut [f64], [one, two]: [usize; 2], amount: f64) {
        for (player, amount) in [(one, amount), (two, -amount)] {
            if self.known[player].is_none() {
                amounts[player] += amount;
            }
        }
    }

    /// Each player's wins beyond those expected. Everyone is given one drawn game with the yardstick, which keeps a
    /// perfect score finite.
    fn surplus(&self) -> Vec<f64> {
        let drawn =
            |(known, &strength): (&Option<Rating>, &f64)| known.map_or(0.5 - logistic(strength), |_| 0.0);
        let mut surplus: Vec<f64> = self.known.iter().zip(&self.strengths).map(drawn).collect();
        for Series { pair, wins } in self.series {
            let won: f64 = wins.iter().copied().map(f64::from).sum();
            self.transfer(&mut surplus, *pair, won - 2.0 * wins.len() as f64 * self.chance(*pair));
        }
        surplus
    }

    /// How fast each surplus falls as each strength rises. A known rating has a row that leaves it alone.
    fn information(&self) -> Matrix {
        let mut matrix = vec![vec![0.0; self.known.len()]; self.known.len()];
        for (player, &strength) in self.strengths.iter().enumerate() {
            matrix[player][player] =
                self.known[player].map_or(logistic(strength) * logistic(-strength), |_| 1.0);
        }
        for series @ &Series { pair: [one, two], .. } in self.series {
            for [player, other] in [[one, two], [two, one]] {
                if self.known[player].is_none() {
                    self.transfer(&mut matrix[player], [player, other], self.weight(series));
                }
            }
        }
        matrix
    }

    /// All games of a deal share its luck, so a strength varies as the sum of each deal's pull on it. A few deals or a
    /// perfect score show too little of that, so it is never put below what independent games would give.
    fn variances(&self) -> Vec<f64> {
        let (inverse, zeros) = (invert(self.information()), || vec![0.0; self.known.len()]);
        let mut by_deals = zeros();
        for deal in 0..self.series.first().map_or(0, |series| series.wins.len()) {
            let mut surplus = zeros();
            for Series { pair, wins } in self.series {
                self.transfer(&mut surplus, *pair, f64::from(wins[deal]) - 2.0 * self.chance(*pair));
            }
            by_deals.iter_mut().zip(times(&inverse, &surplus)).for_each(|(sum, pull)| *sum += pull * pull);
        }
        // A player is as uncertain as the levels that it was measured against.
        let mut doubt = zeros();
        for series @ &Series { pair: [one, two], .. } in self.series {
            for [player, other] in [[one, two], [two, one]] {
                if let (None, Some(anchor)) = (self.known[player], self.known[other]) {
                    doubt[player] += self.weight(series) * anchor.error / SCALE;
                }
            }
        }
        let inherited = times(&inverse, &doubt);
        let variance =
            |player: usize| by_deals[player].max(inverse[player][player]) + inherited[player].powi(2);
        (0..self.known.len()).map(variance).collect()
    }
}

fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn to_tenths(points: f64) -> f64 {
    (points * 10.0).round() / 10.0
}

fn times(matrix: &Matrix, vector: &[f64]) -> Vec<f64> {
    matrix.iter().map(|row| row.iter().zip(vector).map(|(one, other)| one * other).sum()).collect()
}

/// Gauss–Jordan in place. The matrix is positive definite, so it needs no choice of pivots.
fn invert(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut row[pivot], 1.0);
        row.iter_mut().for_each(|value| *value /= divisor);
        for other in matrix.iter_mut().filter(|other| !other.is_empty()) {
            let factor = std::mem::take(&mut other[pivot]);
            other.iter_mut().zip(&row).for_each(|(value, part)| *value -= factor * part);
        }
        matrix[pivot] = row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use seabattle_rules::Pinned;

    use super::*;

    const YARDSTICK: Option<Rating> = Some(Rating { points: CENTRE, error: 0.0 });

    fn against_the_yardstick(wins: Vec<u8>) -> Rating {
        fit(&[None, YARDSTICK], &[Series { pair: [0, 1], wins }])[0]
    }

    #[test]
    fn three_wins_in_four_are_191_points() {
        let Rating { points, error } = against_the_yardstick([2, 1].repeat(2500));
        assert_eq!((points.round(), error), (1191.0, 4.0));
    }

    #[test]
    fn a_perfect_score_is_finite_and_grows_with_the_games() {
        let [few, many, lost] = [vec![2], vec![2; 500_000], vec![0; 100]].map(against_the_yardstick);
        assert_eq!([few, many, lost].map(|rating| rating.points.round()), [1280.0, 3520.0, -41.0]);
        assert!([few, many, lost].iter().all(|rating| (200.0..300.0).contains(&rating.error)));
    }

    #[test]
    fn a_ladder_of_perfect_scores_keeps_its_order() {
        let known: Vec<_> = [None; 29].into_iter().chain([YARDSTICK]).collect();
        let pairs = super::super::pairs(known.len());
        let series: Vec<_> = pairs.into_iter().map(|pair| Series { pair, wins: vec![2; 50] }).collect();
        let ratings = fit(&known, &series);
        assert!(ratings.is_sorted_by(|one, next| one.points > next.points), "{ratings:?}");
        assert!(ratings.iter().all(|rating| rating.error.is_finite()));
    }

    /// Each player has one luck on each fleet, whoever it meets, as in a real league.
    #[test]
    fn two_errors_cover_the_truth_about_19_times_in_20() {
        let (truths, mut numbers) = ([1150.0, 1100.0, 1000.0, 950.0, 900.0, CENTRE], Pinned(1));
        let mut covered = 0;
        for _ in 0..200 {
            let mut gumbel = || -(-((numbers.draw() as f64 + 1.0) / 2_f64.powi(64)).ln()).ln();
            let mut attacks = || truths.map(|truth| truth / SCALE + gumbel());
            let deals: Vec<_> = (0..50).map(|_| [attacks(), attacks()]).collect();
            let series = super::super::pairs(truths.len()).into_iter().map(|pair @ [one, two]| {
                let wins = |[a, b]: &[[f64; 6]; 2]| u8::from(a[one] > b[two]) + u8::from(b[one] > a[two]);
                Series { pair, wins: deals.iter().map(wins).collect() }
            });
            let rating = fit(&[None, None, None, None, None, YARDSTICK], &series.collect::<Vec<_>>())[0];
            covered += usize::from((rating.points - truths[0]).abs() <= 2.0 * rating.error);
        }
        assert!((182..=198).contains(&covered), "{covered}");
    }
}
