// SPDX-License-Identifier: MIT
//! Thinking that takes too long for a screen's own thread. A job holds only answers that its shooter has heard,
//! and games that are over.

use seabattle_bot::review::{Attack, Review};
use seabattle_bot::{Habits, Hint};
use seabattle_odds::HeatMap;
use seabattle_protocol::{Computer, Order};
use seabattle_rules::{Date, Sea};
use serde::{Deserialize, Serialize};

use crate::coach::Assessment;
use crate::logbook::Appraisal;

/// It can be sent to another thread or a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job(u64, Box<Task>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done(pub(crate) u64, pub(crate) Finding);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// With the number of shots, like the next.
    Fire(Computer, Habits, Sea, usize),
    Hint(Sea, usize),
    Judge(Attack),
    Appraise(Date, Attack),
    Assess(Attack),
    /// With the index of a volley.
    Heat(Attack, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Fire(Order),
    Hint(Option<Hint>),
    Judge(Review),
    Assess(Assessment),
    Appraise(Appraisal),
    Heat(usize, Option<HeatMap>),
}

impl Job {
    pub fn run(&self) -> Done {
        let finding = match &*self.1 {
            Task::Fire(computer, habits, sea, shots) => {
                Finding::Fire(seabattle_bot::decide_knowing(*computer, habits, sea, *shots))
            }
            Task::Hint(sea, shots) => Finding::Hint(Hint::new(sea, *shots)),
            Task::Judge(attack) => Finding::Judge(Review::of(attack)),
            Task::Assess(attack) => Finding::Assess(Assessment::of(attack)),
            Task::Appraise(date, attack) => Finding::Appraise(Appraisal::of(*date, attack)),
            Task::Heat(attack, volley) => Finding::Heat(*volley, attack.heat(*volley)),
        };
        Done(self.0, finding)
    }
}

/// The one job that a session is waiting for. A late result, even another session's, has another number.
pub(crate) struct Worker {
    number: u64,
    task: Option<Task>,
}

impl Worker {
    pub(crate) const fn new(seed: u64) -> Self {
        Self { number: seed, task: None }
    }

    /// The job to start, unless the task that is wanted is already under way.
    pub(crate) fn want(&mut self, task: Option<Task>) -> Option<Job> {
        if self.task == task {
            return None;
        }
        (self.number, self.task) = (self.number.wrapping_add(1), task);
        Some(Job(self.number, self.task.clone()?.into()))
    }

    pub(crate) fn finish(&mut self, Done(number, finding): Done) -> Option<Finding> {
        if number == self.number { self.task.take().and(Some(finding)) } else { None }
    }
}
