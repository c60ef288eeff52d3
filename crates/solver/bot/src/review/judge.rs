// SPDX-License-Identifier: MIT
//! What a choice of cells costs in one position, and why.

use seabattle_rules::{Cell, CellSet, Direction, Sea, Ship};
use serde::{Deserialize, Serialize};

use super::shots::Shots;
use crate::admiral::Plan;
use crate::hint::{advisers_plan, best_volley};
use crate::reckoning::Reckoning;

/// A smaller cost is within the error of the measure, and not worth a player's attention.
const NOTABLE: Shots = Shots(100);
/// A ring is the reason only if the cell was so much likelier to lie in one than the better cell.
const RING_MARGIN: f32 = 0.1;

/// Why a shot was costly, with the cells that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// No ship afloat fits there. `gap` is the cell and the water in line with it that a ship could still use.
    NoRoom { gap: Vec<Cell> },
    /// A wounded ship was left, with these hits on it.
    WoundLeft { wounds: Vec<Cell> },
    /// The cell could have come free in a ring, such as that of a ship here.
    Ring { ship: Ship },
    /// The better cell was simply of more use.
    LessUseful,
}

/// One shot, judged by what was known when it was chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// How many shots it is expected to add to the game, from none to one.
    pub cost: Shots,
    /// The mean cost of the cells on offer, which is that of firing blind.
    pub blind_cost: Shots,
    /// The hinted cell, or the shot's own if that cost nothing.
    pub best: Cell,
    /// Given just when the cost is notable.
    pub reason: Option<Reason>,
}

impl Judgement {
    pub(super) const fn free(cell: Cell) -> Self {
        Self { cost: Shots(0), blind_cost: Shots(0), best: cell, reason: None }
    }
}

/// Judges one shot. `None` if the cell may not be fired at, or the fleet is sunk.
pub fn judge_shot(sea: &Sea, cell: Cell) -> Option<Judgement> {
    judge_volley(sea, &[cell])?.pop()
}

/// Judges each shot of a volley, in the order given. `None` unless they are different untried cells.
///
/// The hinted cells cost nothing. Each of the others, best first, is compared with a hinted cell that was passed
/// over, so a salvo is charged for each such cell once.
pub fn judge_volley(sea: &Sea, cells: &[Cell]) -> Option<Vec<Judgement>> {
    let mut unjudged: CellSet = cells.iter().copied().collect();
    if unjudged.len() != cells.len() || !unjudged.is_subset(sea.untried()) || sea.is_cleared() {
        return None;
    }
    let mut judgements: Vec<Judgement> = cells.iter().copied().map(Judgement::free).collect();
    let Some(mut plan) = advisers_plan(sea, cells.len()) else { return Some(judgements) };
    let (hinted, passed): (Vec<Cell>, Vec<Cell>) =
        best_volley(sea, cells.len()).into_iter().partition(|&cell| unjudged.contains(cell));
    let (room, mut open) = (room(sea), sea.untried());
    for best in hinted.into_iter().chain(passed) {
        let mut costs = plan.costs(open & room);
        (open - room).iter().for_each(|cell| costs[cell] = 1.0);
        let over_best = |cell: Cell| (costs[cell] - costs[best]).max(0.0);
        let cheapest = || unjudged.iter().min_by(|&one, &other| costs[one].total_cmp(&costs[other]));
        let cell = if unjudged.contains(best) { best } else { cheapest()? };
        let cost = Shots::of(over_best(cell));
        judgements[cells.iter().position(|&own| own == cell)?] = Judgement {
            cost,
            blind_cost: Shots::of(open.iter().map(over_best).sum::<f32>() / open.len() as f32),
            best: if cost > Shots(0) { best } else { cell },
            reason: (cost >= NOTABLE).then(|| reason(sea, &plan, room, cell, best)),
        };
        plan.take(cell);
        unjudged.remove(cell);
        open.remove(cell);
    }
    Some(judgements)
}

/// The shots that the admiral would expect to need from here.
pub(super) fn shots_left(sea: &Sea) -> Shots {
    let unhit = sea.rules().decks().saturating_sub(sea.hits().len()) as f32;
    let plan = if sea.is_cleared() { None } else { advisers_plan(sea, 0) };
    Shots::of(plan.map_or(unhit, |plan| plan.shots_left()))
}

/// The cells on which some ship afloat, taken alone, can lie.
fn room(sea: &Sea) -> CellSet {
    let claimed = Reckoning::of(sea).claimed;
    let places = sea.afloat().flat_map(|(ship, _)| sea.places(ship)).map(Ship::cells);
    places.filter(|cells| !cells.intersects(claimed)).collect()
}

fn reason(sea: &Sea, plan: &Plan, room: CellSet, cell: Cell, best: Cell) -> Reason {
    if !room.contains(cell) {
        return Reason::NoRoom { gap: gap(sea, cell).iter().collect() };
    }
    if let Some(wounds) = plan.wounds_left_by(cell)
        && plan.wounds_left_by(best).is_none()
    {
        return Reason::WoundLeft { wounds: wounds.iter().collect() };
    }
    let rings = plan.rings();
    match plan.ringing(cell) {
        Some(ship) if rings[cell] > rings[best] + RING_MARGIN => Reason::Ring { ship },
        _ => Reason::LessUseful,
    }
}

/// A cell that touches a hit is ruled out by that, and not by the water round it, so it stands alone.
fn gap(sea: &Sea, cell: Cell) -> CellSet {
    let water = sea.untried() - sea.rules().contact().claim(sea.hits());
    let run = |along| {
        let reach = 0..sea.rules().size().longer_side();
        reach.fold(CellSet::of(cell), |run, _| run | (run.beside(along) & water))
    };
    if water.contains(cell) { Direction::BOTH.into_iter().map(run).collect() } else { CellSet::of(cell) }
}
