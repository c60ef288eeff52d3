// SPDX-License-Identifier: MIT
use serde::{Deserialize, Serialize};

use crate::Seat;

/// The terms of a game in which one seat fires and the other never fires back. No server plays one.
///
/// ```
/// # use seabattle_protocol::*;
/// let solo = SoloAttack { seat: Seat::One, budget: Some(9), has_fleet: false };
/// let view = View::begin(None, "junior".parse()?, Seat::One, PerSeat([0, 0])).with_solo(Some(solo));
/// assert_eq!((view.placer(), view.shots_left()), (Some(Seat::Two), Some(9)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloAttack {
    pub seat: Seat,
    /// The attack is lost once so many shots have left a ship afloat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    /// The attacker places a fleet too, for somebody to fire at later.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_fleet: bool,
}
