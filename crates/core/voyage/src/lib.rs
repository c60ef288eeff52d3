// SPDX-License-Identifier: MIT
//! A voyage for a child who cannot read: missions as data, the pointing hand's lessons, and rewards.
//!
//! ```
//! use seabattle_rules::Sea;
//! use seabattle_voyage::{Goal, Island};
//!
//! let first = Island::numbered(1).ok_or("no island")?;
//! let (mission, easier) = (first.mission(0), first.mission(1));
//! assert!(matches!((mission.goal, easier.goal), (Goal::Budget(few), Goal::Budget(more)) if few < more));
//! assert!(first.idea.guidance(&Sea::new(mission.rules)).hand.is_some());
//! # Ok::<(), &str>(())
//! ```

mod idea;
mod islands;
mod mission;
mod rewards;

pub use idea::{Guidance, Idea, Pointer};
pub use islands::ISLANDS;
pub use mission::{Goal, Island, MOST_LOSSES, Mission};
pub use rewards::{Flag, Livery, Paint, REWARDS, Reward};
