// SPDX-License-Identifier: MIT
//! Online games that have no ticket yet, so that a reload goes on looking, and a second tab joins the same search.

use seabattle_protocol::Token;
use seabattle_referee::PlayerId;
use serde::{Deserialize, Serialize};

use crate::Meeting;
use crate::storage::{Home, Shelf, Storage, Unreadable};

const NAME: &str = "meetings";
const VERSION: u64 = 1;
/// A tab that is closed leaves its meeting behind.
const MOST_KEPT: usize = 8;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pending {
    /// The name that its ticket will have.
    pub(crate) name: String,
    pub(crate) token: Token,
    pub(crate) meeting: Meeting,
    #[serde(default, skip_serializing_if = "PlayerId::is_first")]
    pub(crate) player: PlayerId,
}

#[derive(Serialize, Deserialize)]
struct Meetings {
    version: u64,
    pending: Vec<Pending>,
}

impl dyn Storage + '_ {
    fn meetings(&self) -> Result<Vec<Pending>, Unreadable> {
        Ok(self.load(Shelf::Own, NAME, VERSION)?.map(|Meetings { pending, .. }| pending).unwrap_or_default())
    }

    pub(crate) fn pending(&self, is_wanted: &dyn Fn(&Pending) -> bool) -> Option<Pending> {
        self.meetings().ok()?.into_iter().find(is_wanted)
    }

    /// Only a page can be reloaded. A meeting that cannot be kept is begun again by hand, and nothing is lost.
    pub(crate) fn keep_pending(&self, meeting: &Pending, is_kept: bool) {
        let stored = if self.home() == Home::Browser { self.meetings() } else { return };
        let mut pending = if stored == Err(Unreadable::Newer) { return } else { stored.unwrap_or_default() };
        if pending.contains(meeting) != is_kept {
            pending.retain(|other| other != meeting);
            pending.extend(is_kept.then(|| meeting.clone()));
            pending.drain(..pending.len().saturating_sub(MOST_KEPT));
            let is_empty = pending.is_empty();
            let json = serde_json::to_string(&Meetings { version: VERSION, pending }).unwrap_or_default();
            let _ =
                if is_empty { self.remove(Shelf::Own, NAME) } else { self.write(Shelf::Own, NAME, &json) };
        }
    }
}
