// SPDX-License-Identifier: MIT
//! A handicap that works under every rule set, and the rule by which an even game moves it.

use std::str::FromStr;

use seabattle_rules::Rules;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Seat;

/// The first step of an even game, in hundredths of the water: after the closest game, and more for a rout.
const CLOSE_STEP: usize = 7;
const ROUT_STEP: usize = 30;
/// The steps stop shrinking here, so that the game keeps up with a child who is learning.
const MOST_SWINGS: u8 = 4;
/// Five cells at a time on a sea of ten by ten.
const STEPS_BY_HAND: i32 = 16;

/// So many cells of the enemy's water are charted for one seat before the first shot. The default is none.
///
/// ```
/// # use seabattle_protocol::*;
/// let head_start: HeadStart = "2:15".parse()?;
/// assert_eq!((head_start.seat, head_start.cells), (Seat::Two, 15));
/// assert_eq!((head_start.lead(Seat::One), head_start.swapped().lead(Seat::One)), (-15, 15));
/// assert_eq!("0".parse(), Ok(HeadStart::default()));
/// assert_eq!("3:15".parse::<HeadStart>(), Err(NotAHeadStart));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadStart {
    pub seat: Seat,
    /// Any beyond the amount of water are passed over.
    pub cells: u32,
    /// Set in an even game, whose head start moves after every result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub even: Option<Trend>,
}

/// How an even game's results have gone so far. See [`HeadStart`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trend {
    last_winner: Option<Seat>,
    /// How often the winner has changed.
    swings: u8,
}

/// A text that is no [`HeadStart`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a head start is a number of cells for player 1, such as 20, or 2:20 for player 2")]
pub struct NotAHeadStart;

impl Trend {
    /// Every one that an even game can have, in an order that links rely on.
    pub fn all() -> impl Iterator<Item = Self> {
        let winners = [None, Some(Seat::One), Some(Seat::Two)];
        (0..=MOST_SWINGS).flat_map(move |swings| winners.map(|last_winner| Self { last_winner, swings }))
    }
}

impl Default for HeadStart {
    fn default() -> Self {
        Self { seat: Seat::One, cells: 0, even: None }
    }
}

impl HeadStart {
    /// Whether it has no bearing on this game or a later one.
    pub const fn is_none(&self) -> bool {
        self.cells == 0 && self.even.is_none()
    }

    /// How many cells are charted under these rules.
    pub fn cells_under(self, rules: &Rules) -> usize {
        rules.water().min(self.cells as usize)
    }

    /// The cells that a seat gets, or less than none if the other does.
    pub fn lead(self, seat: Seat) -> i32 {
        i32::try_from(self.cells).unwrap_or(i32::MAX) * if seat == self.seat { 1 } else { -1 }
    }

    pub const fn with_lead(self, seat: Seat, lead: i32) -> Self {
        let seat = match lead {
            0 => Seat::One,
            1.. => seat,
            _ => seat.other(),
        };
        Self { seat, cells: lead.unsigned_abs(), ..self }
    }

    /// One step more in a seat's favour, for a control that is pressed.
    pub fn towards(self, seat: Seat, rules: &Rules) -> Self {
        let water = rules.water() as i32;
        let step = (water / STEPS_BY_HAND).max(1);
        self.with_lead(seat, ((self.lead(seat).clamp(-water, water).div_euclid(step) + 1) * step).min(water))
    }

    pub fn with_even(self, is_even: bool) -> Self {
        Self { even: is_even.then(|| self.even.unwrap_or_default()), ..self }
    }

    /// The same for players who have changed seats.
    pub fn swapped(self) -> Self {
        let even = self.even.map(|trend| Trend { last_winner: trend.last_winner.map(Seat::other), ..trend });
        Self { even, ..self.with_lead(Seat::Two, self.lead(Seat::One)) }
    }

    /// The head start after a game that `winner` won by so many hits.
    pub(crate) fn after(self, winner: Seat, margin: usize, rules: &Rules) -> Self {
        let Some(trend) = self.even else { return self };
        let has_swung = trend.last_winner == Some(winner.other());
        let swings = trend.swings.saturating_add(has_swung.into()).min(MOST_SWINGS);
        let hundredths = CLOSE_STEP + ROUT_STEP * margin / rules.decks();
        let step = (rules.water() * hundredths).div_ceil(50 * (2 + usize::from(swings))) as i32;
        let (loser, water) = (winner.other(), rules.water() as i32);
        let lead = (self.lead(loser).clamp(-water, water) + step).min(water);
        Self { even: Some(Trend { last_winner: Some(winner), swings }), ..self.with_lead(loser, lead) }
    }

    /// The lowest version of a record that can express it. See [`Rules::format_version`].
    pub const fn format_version(self) -> u32 {
        if self.cells == 0 { 1 } else { 2 }
    }
}

impl FromStr for HeadStart {
    type Err = NotAHeadStart;

    fn from_str(text: &str) -> Result<Self, NotAHeadStart> {
        let (seat, cells) = text.split_once(':').unwrap_or(("1", text));
        let seat = seat.trim().parse().ok().and_then(|number: u8| Seat::try_from(number).ok());
        let cells: u64 = cells.trim().parse().map_err(|_| NotAHeadStart)?;
        Ok(Self::default().with_lead(seat.ok_or(NotAHeadStart)?, cells.try_into().unwrap_or(i32::MAX)))
    }
}

#[cfg(test)]
mod tests {
    use seabattle_rules::Preset;

    use super::*;

    /// Seat one's lead after each of these results, from a cold start.
    fn leads(results: &[(Seat, usize)]) -> Vec<i32> {
        let (rules, mut head_start) = (Preset::Russian.rules(), HeadStart::default().with_even(true));
        let play = |&(winner, margin): &(Seat, usize)| {
            head_start = head_start.after(winner, margin, &rules);
            head_start.lead(Seat::One)
        };
        results.iter().map(play).collect()
    }

    #[test]
    fn an_even_game_moves_towards_the_loser_and_further_after_a_rout() {
        let [close, rout] = [1, 15].map(|margin| leads(&[(Seat::Two, margin)])[0]);
        assert!(0 < close && close < rout, "{close} {rout}");
        assert_eq!(leads(&[(Seat::One, 1)]), [-close]);
    }

    #[test]
    fn its_steps_shrink_as_results_alternate_and_it_crosses_zero() {
        let leads =
            leads(&[Seat::Two, Seat::One, Seat::Two, Seat::One, Seat::One, Seat::One].map(|seat| (seat, 10)));
        let steps: Vec<u32> = leads.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect();
        assert!(steps[0] > steps[1] && steps[1] > steps[2] && steps[2] == steps[3], "{leads:?}");
        assert!(leads[5] < 0, "{leads:?}");
    }

    #[test]
    fn it_never_passes_the_water_and_a_fixed_head_start_stays() {
        assert_eq!(leads(&[(Seat::Two, 20); 9]).last(), Some(&80));
        let fixed: HeadStart = "2:999".parse().unwrap();
        assert_eq!(fixed.after(Seat::One, 5, &Preset::Russian.rules()), fixed);
        assert_eq!(fixed.cells_under(&Preset::Russian.rules()), 80);
    }
}
