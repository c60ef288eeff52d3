// SPDX-License-Identifier: MIT
//! The tournaments that this device plays in or directs.

use seabattle_protocol::{Code, Intent, PlayerName};
use seabattle_referee::PlayerId;
use seabattle_text::Message;
use serde::{Deserialize, Serialize};

use crate::Address;
use crate::storage::{Shelf, Storage};

const NAME: &str = "tournaments";
const VERSION: u64 = 1;
/// The oldest is forgotten first.
const MOST_KEPT: usize = 30;

/// What comes back to a tournament. It holds a secret, so it is never shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pass {
    /// It also starts the names of its games' tickets.
    pub(crate) name: String,
    pub(crate) server: Address,
    /// The next hello's.
    pub(crate) intent: Intent,
    /// Who entered, and under what name. `None` for the organiser.
    pub(crate) entrant: Option<(PlayerId, Option<PlayerName>)>,
    pub(crate) is_over: bool,
    /// Milliseconds since 1970.
    pub(crate) began_at: u64,
}

#[derive(Serialize, Deserialize)]
struct Passes {
    version: u64,
    passes: Vec<Pass>,
}

impl Pass {
    pub(crate) const fn code(&self) -> Option<Code> {
        if let Intent::Enter { code, .. } | Intent::Attend { code, .. } = self.intent {
            Some(code)
        } else {
            None
        }
    }
}

impl dyn Storage + '_ {
    pub(crate) fn passes(&self) -> Result<Vec<Pass>, Message> {
        Ok(self.load_own(NAME, VERSION)?.map(|Passes { passes, .. }| passes).unwrap_or_default())
    }

    /// With `None` there is nothing to come back to.
    pub(crate) fn keep_pass(&self, name: &str, pass: Option<&Pass>) -> Result<(), Message> {
        let _lock = self.lock();
        self.put_pass(name, pass)
    }

    /// The same for one who holds the lock.
    pub(super) fn put_pass(&self, name: &str, pass: Option<&Pass>) -> Result<(), Message> {
        let mut passes = self.passes()?;
        passes.retain(|other| other.name != name);
        passes.extend(pass.cloned());
        passes.drain(..passes.len().saturating_sub(MOST_KEPT));
        if pass.is_none_or(|pass| pass.is_over) {
            self.drop_unfinished_games(name, "");
        }
        self.save_own(NAME, &Passes { version: VERSION, passes })
    }

    /// Forgets a tournament's games that ended unseen, apart from the ticket that is `current`.
    pub(crate) fn drop_unfinished_games(&self, pass: &str, current: &str) {
        for name in self.names(Shelf::Tickets).unwrap_or_default() {
            if name.starts_with(pass)
                && name != current
                && self.ticket(&name).is_ok_and(|it| it.finished.is_none())
            {
                let _ = self.keep_ticket(&name, None);
            }
        }
    }
}
