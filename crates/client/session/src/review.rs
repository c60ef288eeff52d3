// SPDX-License-Identifier: MIT
//! A finished game, shot by shot: what each choice cost, and the odds as they stood.

use std::collections::BTreeMap;

use seabattle_bot::review::{Attack, Review, Step, Volley};
use seabattle_odds::HeatMap;
use seabattle_protocol::{PerSeat, Seat, View};
use seabattle_rules::Cell;

use crate::job::Task;
use crate::{Drill, Picture, Verdict};

pub struct Reviewing {
    shooter: Seat,
    position: usize,
    sides: PerSeat<Side>,
    drill: Option<Drill>,
}

struct Side {
    attack: Attack,
    /// `None` until it has been worked out.
    review: Option<Review>,
    /// The odds before each volley that has been on show.
    heats: BTreeMap<usize, Option<HeatMap>>,
}

impl Reviewing {
    pub(crate) fn new(view: &View, shooter: Seat) -> Self {
        let side = |seat| Side { attack: Attack::of(view, seat), review: None, heats: BTreeMap::new() };
        Self { shooter, position: 0, sides: PerSeat::from_fn(side), drill: None }
    }

    pub(crate) fn show(&mut self, shooter: Seat, position: usize) {
        (self.shooter, self.drill) = (shooter, None);
        self.position = position.min(self.shots().saturating_sub(1));
    }

    /// Puts the position on show up to be tried again, or goes back to the shot that was made.
    pub(crate) fn switch_drill(&mut self) {
        let sea = self
            .step()
            .filter(|step| step.strike.is_none())
            .map(|step| self.side().attack.sea_before(step.volley));
        self.drill = if self.drill.is_some() { None } else { sea.map(Drill::new) };
    }

    pub(crate) fn try_cell(&mut self, cell: Cell) {
        self.drill.iter_mut().for_each(|drill| drill.try_cell(cell));
    }

    /// The judgement of every shot, and then the odds of the one on show.
    pub(crate) fn task(&self) -> Option<Task> {
        if self.is_judging() {
            return Some(Task::Judge(self.side().attack.clone()));
        }
        let volley = self.step()?.volley;
        (!self.side().heats.contains_key(&volley)).then(|| Task::Heat(self.side().attack.clone(), volley))
    }

    pub(crate) fn learn_heat(&mut self, volley: usize, heat: Option<HeatMap>) {
        self.sides[self.shooter].heats.insert(volley, heat);
    }

    pub(crate) fn learn(&mut self, review: Review) {
        self.sides[self.shooter].review = Some(review);
    }

    fn side(&self) -> &Side {
        &self.sides[self.shooter]
    }

    /// Whose shots are on show.
    pub const fn shooter(&self) -> Seat {
        self.shooter
    }

    /// The index of the shot on show.
    pub const fn position(&self) -> usize {
        self.position
    }

    pub fn shots(&self) -> usize {
        self.side().attack.volleys.iter().map(Volley::shots_taken).sum()
    }

    pub fn is_judging(&self) -> bool {
        self.side().review.is_none()
    }

    /// The shot on show, once it has been judged.
    pub fn step(&self) -> Option<&Step> {
        self.side().review.as_ref()?.steps.get(self.position)
    }

    /// Whether the position on show can be tried again. A weapon is not judged, so its position cannot.
    pub fn can_drill(&self) -> bool {
        self.step().is_some_and(|step| step.strike.is_none())
    }

    /// The position on show, while it is being tried again.
    pub const fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()
    }

    /// The sea as the shooter knew it when choosing the shot on show. A costly shot has its reason drawn in place of
    /// the odds.
    pub fn picture(&self) -> Picture {
        let known = self.side().attack.sea_before(self.step().map_or(0, |step| step.volley));
        let heat = self.step().and_then(|step| self.side().heats.get(&step.volley)?.clone());
        match (&self.drill, self.step()) {
            (Some(drill), _) => drill.picture(),
            (None, None) => Picture::attacked(&known),
            (None, Some(Step { strike: Some(report), .. })) => Picture {
                heat,
                strike: Some(report.strike),
                cover: known.cover(report.strike),
                ..Picture::attacked(&known)
            },
            (None, Some(Step { shot, judgement, .. })) => {
                let heat = if judgement.reason.is_some() { None } else { heat };
                Picture { heat, ..Picture::judged(&known, shot.cell, judgement) }
            }
        }
    }

    /// `None` until the shots have been judged, or if there were none.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(self.side().review.as_ref()?)
    }
}
