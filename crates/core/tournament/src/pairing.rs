// SPDX-License-Identifier: MIT
//! Who plays whom in a round, and who fires first.

use seabattle_protocol::{EntrantId, PerSeat, Seat};

use crate::Game;
use crate::standings::{Record, rank};

/// The first of the two fires first, other things being equal. `None` is the computer.
type Pair = [Option<EntrantId>; 2];

/// Nobody should be further from an equal number of first and second moves.
const MOST_LEAD: i32 = 2;

#[derive(Clone, Copy)]
struct Field<'a> {
    records: &'a [Record],
    /// Two who are both overdue the same move may not meet.
    is_strict: bool,
}

/// `players` are in order of entry. A Swiss pairing can always be found for half as many rounds as there are players,
/// and after that may be stuck, so a longer tournament follows a round robin's timetable.
pub(crate) fn pair(players: &[EntrantId], records: &[Record], rounds: usize) -> Vec<Game> {
    let (field, strict) = (Field { records, is_strict: false }, Field { records, is_strict: true });
    let timetabled = if rounds > players.len() / 2 { field.by_timetable(players) } else { None };
    let is_whole = |pairs: &Vec<Pair>| pairs.len() == players.len().div_ceil(2);
    let pairs = timetabled.or_else(|| Some(strict.by_standing(players)).filter(is_whole));
    pairs.unwrap_or_else(|| field.by_standing(players)).into_iter().map(|pair| field.game(pair)).collect()
}

impl Field<'_> {
    fn of(&self, player: EntrantId) -> &Record {
        &self.records[usize::from(player)]
    }

    fn may_meet(&self, one: EntrantId, other: EntrantId) -> bool {
        let (lead, others_lead) = (self.of(one).lead, self.of(other).lead);
        !(self.of(one).met.contains(&other)
            || self.is_strict && lead == others_lead && lead.abs() >= MOST_LEAD)
    }

    /// The first round of the circle method in which nobody has met before. There may be none, if the field has changed.
    fn by_timetable(&self, players: &[EntrantId]) -> Option<Vec<Pair>> {
        let circle = players.len() - 1 + players.len() % 2;
        let round = |turn: usize| {
            let at = |step: usize| Some(players[(turn + step) % circle]);
            let pair = |step: usize| {
                if step == 0 { [at(0), players.get(circle).copied()] } else { [at(step), at(circle - step)] }
            };
            // Berger's order of first moves.
            let oriented = |step: usize| {
                let [one, other] = pair(step);
                if (if step == 0 { turn } else { step }) % 2 == 0 { [one, other] } else { [other, one] }
            };
            (0..=circle / 2).map(oriented).collect::<Vec<Pair>>()
        };
        let is_new = |pair: &Pair| match *pair {
            [Some(one), Some(other)] => self.may_meet(one, other),
            [one, other] => one.or(other).is_some_and(|alone| self.of(alone).computer_games == 0),
        };
        (0..circle).map(round).find(|pairs| pairs.iter().all(is_new))
    }

    /// From the top, each takes the nearest in wins whom they have not met.
    fn by_standing(&self, players: &[EntrantId]) -> Vec<Pair> {
        let (mut waiting, mut pairs, mut left_over) = (players.to_vec(), Vec::new(), Vec::new());
        rank(&mut waiting, self.records);
        let lowest = (0..waiting.len()).rev().min_by_key(|&index| self.of(waiting[index]).computer_games);
        let odd = if waiting.len() % 2 == 1 { lowest.map(|index| waiting.remove(index)) } else { None };
        while !waiting.is_empty() {
            let one = waiting.remove(0);
            let distance = |&index: &usize| {
                let (own, other) = (self.of(one), self.of(waiting[index]));
                (own.wins.abs_diff(other.wins), (own.lead + other.lead).abs())
            };
            match (0..waiting.len()).filter(|&index| self.may_meet(one, waiting[index])).min_by_key(distance)
            {
                Some(index) => pairs.push([one, waiting.remove(index)]),
                None => left_over.push(one),
            }
        }
        let mut alone = Vec::from_iter(odd);
        while let Some(one) = left_over.pop() {
            match (0..left_over.len()).find(|&index| self.make_room(&mut pairs, one, left_over[index])) {
                Some(index) => _ = left_over.remove(index),
                None => alone.push(one),
            }
        }
        pairs
            .into_iter()
            .map(|pair| pair.map(Some))
            .chain(alone.into_iter().map(|one| [Some(one), None]))
            .collect()
    }

    /// Splits the lowest pair that can give a new opponent each to two who may not meet. Returns whether there was one.
    fn make_room(&self, pairs: &mut Vec<[EntrantId; 2]>, one: EntrantId, other: EntrantId) -> bool {
        let ways = pairs.iter().enumerate().rev().flat_map(|(index, &[a, b])| [(index, a, b), (index, b, a)]);
        let Some((index, a, b)) =
            ways.into_iter().find(|&(_, a, b)| self.may_meet(a, one) && self.may_meet(b, other))
        else {
            return false;
        };
        pairs[index] = [a, one];
        pairs.push([b, other]);
        true
    }

    /// Whoever has fired first less often does so now.
    fn game(&self, [one, other]: Pair) -> Game {
        let lead = |player: Option<EntrantId>| player.map_or(0, |player| self.of(player).lead);
        let [first, second] = if lead(one) > lead(other) { [other, one] } else { [one, other] };
        match first {
            Some(_) => Game { players: PerSeat([first, second]), first: Seat::One, result: None },
            None => Game { players: PerSeat([second, None]), first: Seat::Two, result: None },
        }
    }
}
