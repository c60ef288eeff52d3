// SPDX-License-Identifier: MIT
//! A finished game, shot by shot: the odds as they stood, and how much was skill and how much luck.

use std::collections::BTreeMap;

use seabattle_bot::review::{Account, Attack, Reason, Review, Shots, Step, Volley};
use seabattle_odds::HeatMap;
use seabattle_protocol::{PerSeat, Seat, View};
use seabattle_rules::{CellSet, Rules, Strike};
use seabattle_text::{Message, message};

use crate::Picture;
use crate::job::Task;

pub struct Reviewing {
    shooter: Seat,
    position: usize,
    sides: PerSeat<Side>,
}

struct Side {
    attack: Attack,
    review: Review,
    /// How many of its volleys are in the review.
    judged: usize,
    /// The odds before each volley that has been on show.
    heats: BTreeMap<usize, Option<HeatMap>>,
}

/// What one side's shots add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub stars: u8,
    pub skill: Message,
    pub luck: Message,
    /// Says that the figures are estimates.
    pub caveat: Message,
    /// The account after each shot.
    pub series: Vec<Account>,
    /// The costliest shots, each with its index.
    pub costliest: Vec<(usize, Step)>,
}

impl Reviewing {
    pub(crate) fn new(view: &View, shooter: Seat) -> Self {
        let side = |seat| Side {
            attack: Attack::of(view, seat),
            review: Review::default(),
            judged: 0,
            heats: BTreeMap::new(),
        };
        Self { shooter, position: 0, sides: PerSeat::from_fn(side) }
    }

    pub(crate) fn show(&mut self, shooter: Seat, position: usize) {
        self.shooter = shooter;
        self.position = position.min(self.shots().saturating_sub(1));
    }

    /// One volley at a time, so that a screen can show progress, and then the odds of the shot on show.
    pub(crate) fn task(&self) -> Option<Task> {
        let (judged, volleys) = self.progress();
        if judged < volleys {
            return Some(Task::Judge(self.side().attack.clone(), judged));
        }
        let volley = self.step()?.volley;
        (!self.side().heats.contains_key(&volley)).then(|| Task::Heat(self.side().attack.clone(), volley))
    }

    pub(crate) fn learn_heat(&mut self, volley: usize, heat: Option<HeatMap>) {
        self.sides[self.shooter].heats.insert(volley, heat);
    }

    pub(crate) fn learn(&mut self, steps: Vec<Step>) {
        let side = &mut self.sides[self.shooter];
        side.review.steps.extend(steps);
        side.judged += 1;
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

    /// How many volleys have been judged, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.side().judged, self.side().attack.volleys.len())
    }

    /// The shot on show, once it has been judged.
    pub fn step(&self) -> Option<&Step> {
        self.side().review.steps.get(self.position)
    }

    /// The sea as the shooter knew it when choosing the shot on show.
    pub fn picture(&self) -> Picture {
        let known = self.side().attack.sea_before(self.step().map_or(0, |step| step.volley));
        let sea = Picture::attacked(&known);
        let Some(step) = self.step() else { return sea };
        let sea = Picture { heat: self.side().heats.get(&step.volley).cloned().flatten(), ..sea };
        match step.strike.as_ref().map(|report| report.strike) {
            Some(strike) => Picture { strike: Some(strike), cover: known.cover(strike), ..sea },
            None => Picture { aimed: vec![step.shot.cell], best: CellSet::of(step.judgement.best), ..sea },
        }
    }

    /// `None` until every shot has been judged, or if there were none.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.side().judged < self.side().attack.volleys.len() {
            None
        } else {
            Verdict::of(&self.side().review)
        }
    }
}

impl Verdict {
    pub fn of(review: &Review) -> Option<Self> {
        let series = review.series();
        let total = *series.last()?;
        Some(Self {
            stars: review.stars(),
            skill: message!("review-skill-about", skill = total.skill(), shots = Self::shots(total.lost)),
            luck: message!("review-luck-about", shots = Self::signed(total.luck)),
            caveat: message!("review-estimated"),
            series,
            costliest: review
                .costliest()
                .into_iter()
                .map(|index| (index, review.steps[index].clone()))
                .collect(),
        })
    }

    pub fn shots(shots: Shots) -> Message {
        Message::Decimal(shots.to_string())
    }

    pub fn signed(shots: Shots) -> Message {
        Message::Decimal(format!("{shots:+}"))
    }

    /// What a step found.
    pub fn answer(rules: &Rules, step: &Step) -> Message {
        Self::echo(step).unwrap_or_else(|| Message::answer(rules, step.shot.answer))
    }

    /// The answer of a step that is a sonar's.
    pub fn echo(step: &Step) -> Option<Message> {
        let report = step.strike.as_ref().filter(|report| matches!(report.strike, Strike::Sonar(_)))?;
        Some(if report.echo { message!("review-echo") } else { message!("review-no-echo") })
    }

    /// The shot with this index, and the better one if there was any.
    pub fn caption(index: usize, step: &Step) -> Message {
        let (number, cell) = (index + 1, step.shot.cell);
        if let Some(report) = &step.strike {
            return message!(
                "review-step-weapon",
                number = number,
                weapon = Message::from(report.strike.weapon()),
                cell = cell
            );
        }
        let (shots, best) = (Self::shots(step.judgement.cost), step.judgement.best);
        let reason = match step.judgement.reason {
            None if best == cell => return message!("review-step-best", number = number, cell = cell),
            None => return message!("review-step-close", number = number, cell = cell, best = best),
            Some(Reason::NoRoom { .. }) => message!("review-no-room"),
            Some(Reason::WoundLeft { .. }) => message!("review-wound-left"),
            Some(Reason::Ring { .. }) => message!("review-ring"),
            Some(Reason::LessUseful) => message!("review-less-useful"),
        };
        message!("review-step", number = number, cell = cell, shots = shots, best = best, reason = reason)
    }
}
