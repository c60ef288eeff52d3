// SPDX-License-Identifier: MIT
//! What each player's games add up to.

use std::cmp::Reverse;

use seabattle_protocol::EntrantId;

use crate::Game;

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub(crate) games: u32,
    pub(crate) wins: u32,
    pub(crate) opponents: u32,
    pub(crate) margin: i32,
    /// These three count games that are not over, too.
    pub(crate) met: Vec<EntrantId>,
    pub(crate) computer_games: u32,
    /// First moves less second moves.
    pub(crate) lead: i32,
}

/// By each player's id.
pub(crate) fn records<'a>(players: usize, games: impl Iterator<Item = &'a Game>) -> Vec<Record> {
    let mut records = vec![Record::default(); players];
    for game in games {
        for (seat, player) in game.people() {
            let Some(record) = records.get_mut(usize::from(player)) else { continue };
            record.met.extend(game.players[seat.other()]);
            record.computer_games += u32::from(game.players[seat.other()].is_none());
            record.lead += if game.first == seat { 1 } else { -1 };
            if let Some(result) = game.result {
                record.games += 1;
                record.wins += u32::from(result.winner == Some(seat));
                record.margin += result.hits[seat].cast_signed() - result.hits[seat.other()].cast_signed();
            }
        }
    }
    let wins: Vec<u32> = records.iter().map(|record| record.wins).collect();
    for record in &mut records {
        record.opponents = record.met.iter().filter_map(|&other| wins.get(usize::from(other))).sum();
    }
    records
}

/// By wins, then the opponents' wins, then the margin of hits, and last the order of entry.
pub(crate) fn rank(players: &mut [EntrantId], records: &[Record]) {
    players.sort_by_key(|&player| {
        let Record { wins, opponents, margin, .. } = records[usize::from(player)];
        (Reverse((wins, opponents, margin)), player)
    });
}
