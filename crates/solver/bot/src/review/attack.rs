// SPDX-License-Identifier: MIT
//! One side's shots, and what each cost.

use seabattle_odds::{HeatMap, Odds};
use seabattle_protocol::{Seat, View};
use seabattle_rules::{Answer, Cell, Report, Sea, Shot};
use serde::{Deserialize, Serialize};

use super::judge::{Judgement, judge_volley, shots_left};
use super::shots::Shots;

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
    /// A weapon costs nothing.
    pub judgement: Judgement,
    /// The shots that the admiral would expect to need before this one.
    pub left_before: Shots,
    /// And after it. A salvo's answers all count at its last shot.
    pub left: Shots,
}

impl Step {
    /// How many cells of ships it hit.
    pub fn hits(&self) -> usize {
        let shots = self.strike.as_ref().map_or(std::slice::from_ref(&self.shot), |report| &report.shots);
        shots.iter().filter(|shot| shot.answer != Answer::Miss).count()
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

    /// The odds before a volley. They take many times longer than judging it, so they are no part of a step.
    pub fn heat(&self, volley: usize) -> Option<HeatMap> {
        Some(HeatMap::new(&Odds::quick(&self.sea_before(volley))?, self.start.rules()))
    }

    /// A step for each shot of one volley, or none if it could not have been fired.
    pub fn judge(&self, volley: usize) -> Vec<Step> {
        let Some(done) = self.volleys.get(volley) else { return Vec::new() };
        let sea = self.sea_before(volley);
        let (judged, strike): (Vec<(Shot, Judgement)>, _) = match done {
            Volley::Shots(shots) => {
                let cells: Vec<Cell> = shots.iter().map(|shot| shot.cell).collect();
                (shots.iter().copied().zip(judge_volley(&sea, &cells).unwrap_or_default()).collect(), None)
            }
            Volley::Strike(report) => {
                let hit = report.shots.iter().map(|shot| shot.answer).rfind(|&answer| answer != Answer::Miss);
                let shot = Shot { cell: report.strike.cell(), answer: hit.unwrap_or(Answer::Miss) };
                (vec![(shot, Judgement::free(shot.cell))], Some(report))
            }
        };
        let mut left = shots_left(&sea);
        let step = |(shot, judgement): (Shot, Judgement)| {
            let left_before = left;
            left.0 += judgement.cost.0 - Shots::ONE.0;
            Step { volley, shot, strike: strike.cloned(), judgement, left_before, left }
        };
        let mut steps: Vec<Step> = judged.into_iter().map(step).collect();
        if let Some(last) = steps.last_mut() {
            last.left = shots_left(&self.sea_before(volley + 1));
        }
        steps
    }
}
