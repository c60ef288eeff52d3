// SPDX-License-Identifier: MIT
//! One side's shots, and the odds that each had.

use std::cmp::Reverse;

use seabattle_protocol::{Seat, View};
use seabattle_rules::{Answer, Cell, CellSet, Report, Sea, Shot};
use serde::{Deserialize, Serialize};

use crate::{Chance, HeatMap, Odds};

/// Everything that one side fired, and the answers that it heard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// What it knew before its first shot.
    pub start: Sea,
    pub volleys: Vec<Volley>,
}

/// What a side did with one turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Volley {
    Shots(Vec<Shot>),
    Strike(Report),
}

impl Volley {
    /// A weapon counts as one shot.
    pub fn shots_taken(&self) -> usize {
        if let Self::Shots(shots) = self { shots.len() } else { 1 }
    }
}

/// One shot, judged, or one use of a weapon, which is not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The index of its volley. [`Attack::sea_before`] gives the sea as it then stood.
    pub volley: usize,
    /// For a weapon, the cell aimed at, with the last answer that was no miss, if any.
    pub shot: Shot,
    pub strike: Option<Report>,
    /// The odds before the volley: the shots of a salvo are all chosen before any is answered.
    pub heat: HeatMap,
    pub chance: Chance,
    /// The likeliest cell on offer, which is the shot's own if none was likelier.
    pub best: Cell,
    pub best_chance: Chance,
    /// The chance of a shot at a random untried cell.
    pub blind_chance: Chance,
}

impl Step {
    /// How many cells of ships it hit.
    pub fn hits(&self) -> usize {
        let shots = self.strike.as_ref().map_or(std::slice::from_ref(&self.shot), |report| &report.shots);
        shots.iter().filter(|shot| shot.answer != Answer::Miss).count()
    }

    /// The chance that was given up by not firing at the likeliest cell.
    pub fn cost(&self) -> Chance {
        Chance(self.best_chance.0.saturating_sub(self.chance.0))
    }
}

impl Attack {
    pub fn of(view: &View, shooter: Seat) -> Self {
        let mut strikes = view.strikes().iter().filter(|strike| strike.by == shooter).peekable();
        let mut volleys = Vec::new();
        for shots in view.log().chunk_by(|one, next| one.turn == next.turn).filter(|it| it[0].by == shooter) {
            let mut is_blast = false;
            while let Some(strike) = strikes.next_if(|strike| strike.turn <= shots[0].turn) {
                volleys.push(Volley::Strike(strike.report.clone()));
                is_blast = strike.turn == shots[0].turn;
            }
            if !is_blast {
                volleys.push(Volley::Shots(shots.iter().map(|logged| logged.shot).collect()));
            }
        }
        volleys.extend(strikes.map(|strike| Volley::Strike(strike.report.clone())));
        Self { start: view.sea(shooter.other()).before_fire(), volleys }
    }

    /// The sea as the shooter knew it when choosing a volley, or at the end for any later index.
    pub fn sea_before(&self, volley: usize) -> Sea {
        let mut sea = self.start.clone();
        // Shots from a view are always accepted. Any others count up to the first that is not.
        let _ = self.volleys.iter().take(volley).try_for_each(|volley| match volley {
            Volley::Shots(shots) => shots.iter().try_for_each(|&shot| sea.record(shot)),
            Volley::Strike(report) => sea.record_report(report),
        });
        sea
    }

    /// A step for each shot of one volley, or none if the answers before it cannot all be true.
    pub fn judge(&self, volley: usize) -> Vec<Step> {
        let Some(done) = self.volleys.get(volley) else { return Vec::new() };
        let sea = self.sea_before(volley);
        let Some(odds) = Odds::quick(&sea) else { return Vec::new() };
        let heat = HeatMap::new(&odds, sea.rules());
        let unhit = sea.rules().decks() - sea.hits().len();
        let blind_chance = Chance::of(unhit as f64 / sea.untried().len().max(1) as f64);
        let shots = match done {
            Volley::Shots(shots) => shots,
            Volley::Strike(report) => {
                let hit = report.shots.iter().map(|shot| shot.answer).rfind(|&answer| answer != Answer::Miss);
                let shot = Shot { cell: report.strike.cell(), answer: hit.unwrap_or(Answer::Miss) };
                let (strike, best, chance) = (Some(report.clone()), shot.cell, heat.chance(shot.cell));
                return vec![Step {
                    volley,
                    shot,
                    strike,
                    heat,
                    chance,
                    best,
                    best_chance: chance,
                    blind_chance,
                }];
            }
        };
        let fired: CellSet = shots.iter().map(|shot| shot.cell).collect();
        let swaps = swaps(&heat, fired, sea.untried() - fired);
        let step = |&shot: &Shot| {
            let best = swaps.iter().find(|&&(own, _)| own == shot.cell).map_or(shot.cell, |&(_, best)| best);
            let (chance, best_chance) = (heat.chance(shot.cell), heat.chance(best));
            Step { volley, shot, strike: None, heat: heat.clone(), chance, best, best_chance, blind_chance }
        };
        shots.iter().map(step).collect()
    }
}

/// The exchanges that would make a volley the likeliest: its worst cell for the best one passed over, and
/// so on. A salvo that passed over one good cell is thus charged for it once.
fn swaps(heat: &HeatMap, mut fired: CellSet, mut passed: CellSet) -> Vec<(Cell, Cell)> {
    let mut swaps = Vec::new();
    while let Some(worst) = fired.iter().min_by_key(|&cell| heat.chance(cell))
        && let Some(best) = passed.iter().min_by_key(|&cell| Reverse(heat.chance(cell)))
        && heat.chance(best) > heat.chance(worst)
    {
        swaps.push((worst, best));
        fired.remove(worst);
        passed.remove(best);
    }
    swaps
}
