// SPDX-License-Identifier: MIT

use std::path::Path;

use futures_util::future::try_join_all;

use crate::sqlite::Sqlite;
use crate::{Key, Result, Store, StoreError, WholeRoom};

const ROOMS_AT_ONCE: u32 = 256;

/// What became of a file's rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Copied {
    pub added: usize,
    /// They were there from an earlier copy, and may have been played on since, so they were left alone.
    pub already_there: usize,
    /// Another game there has the same code, so they were not copied.
    pub clashing: usize,
}

/// Copies every game in an SQLite file, which no server may be using. It is safe to run again if cut short.
pub async fn copy(from: &Path, to: &dyn Store) -> Result<Copied> {
    if !from.is_file() {
        return Err(StoreError("there is no such file".into()));
    }
    let (from, mut copied, mut last) = (Sqlite::open(from)?, Copied::default(), 0);
    loop {
        let rooms = from.rooms_after(last, ROOMS_AT_ONCE).await?;
        let Some((id, ..)) = rooms.last() else { return Ok(copied) };
        last = *id;
        for one in try_join_all(rooms.into_iter().map(|(_, room)| copy_one(to, room))).await? {
            copied.added += one.added;
            copied.already_there += one.already_there;
            copied.clashing += one.clashing;
        }
    }
}

async fn copy_one(to: &dyn Store, room: WholeRoom) -> Result<Copied> {
    let (host, none) = (Key::Seat(room.keys.host), Copied::default());
    Ok(if to.insert(room).await?.is_some() {
        Copied { added: 1, ..none }
    } else if to.find(host).await?.is_some() {
        Copied { already_there: 1, ..none }
    } else {
        Copied { clashing: 1, ..none }
    })
}
