// SPDX-License-Identifier: MIT
//! The missions. `cargo bench -p seabattle-arena --bench voyage` shows how hard each is.

use seabattle_protocol::Level::{Cadet, Captain, Sailor};

use crate::Goal::{self, Beat, Budget};
use crate::Idea::{self, *};
use crate::Island;

const fn island(idea: Idea, rules: &'static str, goal: Goal, head_start: u32, stars: [u32; 2]) -> Island {
    Island { idea, rules, goal, head_start, stars }
}

/// Progress is stored by an island's number, so a new one goes at the end.
pub const ISLANDS: [Island; 20] = [
    island(Aim, "russian size=4 fleet=3", Budget(14), 0, [10, 7]),
    island(Follow, "russian size=5 fleet=3", Budget(20), 0, [12, 8]),
    island(Line, "russian size=6 fleet=4", Budget(29), 0, [14, 10]),
    island(Ring, "russian size=5 fleet=3,2,2", Budget(20), 0, [16, 13]),
    island(Hide, "russian size=5 fleet=3,2", Beat(Cadet), 7, [13, 10]),
    island(Scouts, "russian size=6 fleet=3,2,2", Budget(22), 10, [17, 14]),
    island(Gaps, "russian size=7 fleet=4,3", Budget(25), 18, [14, 11]),
    island(Middle, "russian size=7 fleet=4,3,3", Budget(35), 0, [23, 19]),
    island(Sonar, "russian size=7 fleet=3,2 weapons=sonar:3", Budget(28), 0, [20, 15]),
    island(Again, "junior", Beat(Cadet), 3, [23, 20]),
    island(Bomb, "russian size=7 fleet=4,3,2 weapons=bomb:3", Budget(26), 0, [18, 14]),
    island(Chequer, "russian size=6 fleet=2,2,2", Budget(23), 0, [19, 16]),
    island(Torpedo, "russian size=9x5 fleet=3,2,2 weapons=torpedo:3", Budget(21), 0, [16, 13]),
    island(Boats, "russian size=7 fleet=4,3,2,1,1", Beat(Sailor), 8, [28, 23]),
    island(Touching, "classic size=6 fleet=4,3,3,2 sinking=wreck", Budget(28), 0, [22, 19]),
    island(Salvo, "russian size=7 fleet=4,3,2 turn=3", Budget(33), 0, [27, 24]),
    island(Echo, "russian size=7 fleet=3,1,1 weapons=sonar:6", Budget(28), 0, [23, 18]),
    island(Arsenal, "arsenal size=8 fleet=4,3,2,2,1", Beat(Sailor), 4, [29, 24]),
    island(Room, "russian size=8 fleet=4,3,3,2", Beat(Sailor), 0, [29, 25]),
    island(Everything, "russian size=8 fleet=4,3,3,2,2", Beat(Captain), 0, [31, 27]),
];

impl Island {
    /// From 1.
    pub fn numbered(number: u8) -> Option<&'static Self> {
        ISLANDS.get(usize::from(number).checked_sub(1)?)
    }
}
