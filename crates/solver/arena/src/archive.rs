// SPDX-License-Identifier: MIT
//! A folder with a record of every game.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use seabattle_os::fill_random;
use seabattle_protocol::{Computer, PerSeat, Seat};
use seabattle_referee::{Entropy, Player, Program, Record};

use crate::entrant::{Entrant, Member};
use crate::game::Game;

pub const MOST_RECORDS: u64 = 100_000;

pub struct Archive {
    folder: PathBuf,
    members: Vec<Member>,
    /// Each member's part of a file's name.
    labels: Vec<String>,
    failure: OnceLock<io::Error>,
}

impl Archive {
    /// The folder must be new or empty, so that nothing is replaced and two matches are never mixed.
    pub fn create(folder: &Path, members: &[Member]) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        if fs::read_dir(folder)?.next().is_some() {
            return Err(io::Error::other("the folder is not empty"));
        }
        let mut labels: Vec<String> = Vec::new();
        for member in members {
            let name = member.player_name().map(|name| name.to_string()).unwrap_or_default();
            // Lower case, because some file systems take two names that differ only in case for one.
            let name = name.to_lowercase();
            let words: Vec<_> =
                name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
            let mut label = if words.is_empty() { "bot".into() } else { words.join("-") };
            while labels.contains(&label) {
                label = format!("{label}-{}", labels.len() + 1);
            }
            labels.push(label);
        }
        Ok(Self { folder: folder.into(), members: members.into(), labels, failure: OnceLock::new() })
    }

    /// `seated` are the indices of the members in seats one and two. A game with anyone else is not kept.
    pub(crate) fn keep(&self, game: &Game, seated: [usize; 2], record: &Record) {
        let ([Some(one), Some(two)], None) = (seated.map(|index| self.labels.get(index)), self.failure.get())
        else {
            return;
        };
        // A device tells its games apart by their salts.
        let salts = Entropy::draw(fill_random).salts;
        let player = |seat: Seat| {
            let (member, seed) = (&self.members[seated[seat as usize]], game.player_seed(seat));
            let nobody = Player::new(salts[seat]);
            match member.entrant {
                Entrant::Level(level) => Player { computer: Some(Computer { level, seed }), ..nobody },
                Entrant::Program(_) => {
                    Player { name: member.player_name(), program: Some(Program { seed }), ..nobody }
                }
            }
        };
        let record = Record { players: PerSeat::from_fn(player), ..record.clone() };
        let path = self.folder.join(format!("{one}_{two}_{}.json", game.seed));
        if let Err(error) = fs::write(path, record.to_json()) {
            self.failure.get_or_init(|| error);
        }
    }

    /// Gives the first failure, after which nothing more was written.
    pub fn close(self) -> io::Result<()> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }
}
