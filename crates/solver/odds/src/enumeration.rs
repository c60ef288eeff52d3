// SPDX-License-Identifier: MIT
//! Counts layouts by trying every explanation of the hits, and every place for all but three other ships.

use std::ops::ControlFlow;

use seabattle_rules::{CellSet, Contact, Direction, Grid, MAX_SHIPS, Ship, Size};

use crate::Evidence;
use crate::closed_form::{self, ClosedForm, Pool};
use crate::evidence::{heads, room};
use crate::tally::Tally;

const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;
/// A dead end in explaining the hits costs up to half a step.
const DEAD_ENDS_PER_STEP: u64 = 2;

/// At most how many steps [`count`] takes, or any number above `limit` if that is more.
pub(crate) fn steps(evidence: &Evidence, limit: u64) -> u64 {
    let (mut steps, closed_ships) = (0_u64, closed_form::most_ships(evidence.sea.rules()));
    let finished = evidence.each_explanation(limit.saturating_mul(DEAD_ENDS_PER_STEP), &mut |explanation| {
        let unplaced: u8 = explanation.unplaced.iter().sum();
        let tried = (evidence.unplaced(explanation))
            .flat_map(|(length, ships)| (1..=u64::from(ships)).map(move |twin| (length, twin)))
            .take(usize::from(unplaced).saturating_sub(closed_ships));
        let ways = tried.fold(1_u64, |ways, (length, twin)| {
            ways.saturating_mul(room(explanation.water, length) as u64) / twin
        });
        steps = steps.saturating_add(ways.max(1));
        if steps > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if finished.is_break() { u64::MAX } else { steps }
}

/// Counts every layout, and now and then tells `progress` the steps taken.
pub(crate) fn count(evidence: &Evidence, progress: &mut dyn FnMut(u64)) -> Tally {
    let rules = evidence.sea.rules();
    let mut counter = Counter {
        contact: rules.contact(),
        closed_form: closed_form::new(rules),
        closed_ships: closed_form::most_ships(rules),
        uses: vec![Default::default(); usize::from(rules.lengths()[0]) + 1],
        steps: 0,
        progress,
    };
    let (mut tally, mut struck_uses) = (Tally::default(), vec![0; evidence.struck.len()]);
    let _ = evidence.each_explanation(u64::MAX, &mut |explanation| {
        let (mut pools, mut count) = ([Pool::default(); MAX_SHIPS], 0);
        for (length, ships) in evidence.unplaced(explanation) {
            pools[count] = Pool { length, ships, heads: heads(explanation.water, length) };
            count += 1;
        }
        let layouts = counter.place(&pools[..count]);
        tally.layouts += layouts;
        explanation.berths().for_each(|berth| struck_uses[berth] += layouts);
        ControlFlow::Continue(())
    });
    let Counter { uses, mut closed_form, .. } = counter;
    for (length, uses) in (0..).zip(&uses).skip(1) {
        let used =
            Ship::all_within(rules.cells(), length).map(|it| (it, uses[it.direction() as usize][it.head()]));
        used.filter(|&(_, uses)| uses > 0).for_each(|(ship, uses)| tally.credit(ship.cells(), uses));
    }
    evidence.struck.iter().zip(struck_uses).for_each(|(berth, uses)| tally.credit(berth.cells, uses));
    let closed = closed_form.covering();
    rules.cells().iter().for_each(|cell| tally.covering[cell] += closed[cell]);
    tally
}

struct Counter<'a> {
    contact: Contact,
    closed_form: Box<dyn ClosedForm>,
    closed_ships: usize,
    /// By length, direction and head, the layouts that use each place that was tried.
    uses: Vec<[Grid<u128>; 2]>,
    steps: u64,
    progress: &'a mut dyn FnMut(u64),
}

impl Counter<'_> {
    /// The layouts of the pools. The longest ships are the ones tried, as they have the fewest places.
    fn place(&mut self, pools: &[Pool]) -> u128 {
        let Some(&(mut first)) = pools.first() else { return 1 };
        if pools.iter().any(|pool| pool.heads == [CellSet::EMPTY; 2]) {
            return 0;
        }
        if pools.iter().map(|pool| usize::from(pool.ships)).sum::<usize>() <= self.closed_ships {
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_BETWEEN_REPORTS) {
                (self.progress)(self.steps);
            }
            return self.closed_form.count(pools).into();
        }
        first.ships -= 1;
        let mut total = 0;
        let mut rest = [Pool::default(); MAX_SHIPS];
        for direction in Direction::BOTH {
            for head in first.heads[direction as usize] {
                // A twin takes only later places, so that each layout is met once.
                first.heads[direction as usize].remove(head);
                let Some(ship) = Ship::new(head, first.length, direction) else { continue };
                let water = const { CellSet::sea(Size::LARGEST) } - ship.claim(self.contact);
                let mut count = 0;
                for pool in [&first].into_iter().chain(&pools[1..]).filter(|pool| pool.ships > 0) {
                    let clear = heads(water, pool.length);
                    rest[count] =
                        Pool { heads: [pool.heads[0] & clear[0], pool.heads[1] & clear[1]], ..*pool };
                    count += 1;
                }
                let layouts = self.place(&rest[..count]);
                self.uses[usize::from(first.length)][direction as usize][head] += layouts;
                total += layouts;
            }
        }
        total
    }
}
