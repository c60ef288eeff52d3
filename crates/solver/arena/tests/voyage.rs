// SPDX-License-Identifier: MIT
//! The voyage is kind at first, and its end needs what it has taught.

use seabattle_arena::wins_at;
use seabattle_protocol::Level;
use seabattle_voyage::{ISLANDS, Island, MOST_LOSSES};

const GAMES: u32 = 300;

fn percent(island: &Island, losses: u8, shooter: Level) -> usize {
    100 * wins_at(island.mission(losses), shooter, GAMES).len() / GAMES as usize
}

#[test]
fn the_cadets_way_wins_the_early_islands_about_four_times_in_five() {
    for island in &ISLANDS[..6] {
        let wins = percent(island, 0, Level::Cadet);
        assert!((72..=90).contains(&wins), "{wins}% of {island:?}");
    }
}

#[test]
fn the_last_island_needs_the_ideas_and_gives_way_after_losses() {
    let [.., last] = &ISLANDS;
    let [cadet, sailor, captain] =
        [Level::Cadet, Level::Sailor, Level::Captain].map(|it| percent(last, 0, it));
    assert!(cadet < 15 && cadet < sailor && sailor < captain && captain > 45, "{cadet} {sailor} {captain}");
    assert!(percent(last, MOST_LOSSES, Level::Cadet) > cadet + 20);
}
