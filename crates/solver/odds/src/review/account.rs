// SPDX-License-Identifier: MIT
//! What one side's judged shots add up to.

use std::cmp::Reverse;
use std::fmt;

use seabattle_rules::Answer;
use serde::{Deserialize, Serialize};

use super::{Attack, Step};
use crate::Chance;

const COSTLIEST: usize = 3;
/// A smaller loss is within the error of an estimate, and not worth a player's attention.
const NOTABLE_COST: Chance = Chance(20);
/// The percentages of the skill on offer that earn the second star and the third. Under `classic` the cadet
/// usually gets one star, the sailor two, and the captain and the admiral three.
const STARS: [i32; 2] = [30, 80];

/// A number of hits, in thousandths. It prints with one decimal, and with its sign under `{:+}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hits(pub i32);

impl fmt::Display for Hits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.unsigned_abs() + 50) / 100;
        f.pad_integral(self.0 >= 0 || tenths == 0, "", &format!("{}.{}", tenths / 10, tenths % 10))
    }
}

/// Where the hits of the plain shots so far came from: `blind`, `skill` and `luck` add up to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// What shots at random cells would have promised.
    pub blind: Hits,
    /// What the chosen cells promised beyond that.
    pub skill: Hits,
    /// The hits beyond what the chosen cells promised.
    pub luck: Hits,
    /// The skill that the likeliest cell would have shown each time.
    pub skill_on_offer: Hits,
}

/// One side's shots, judged, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub steps: Vec<Step>,
}

impl Review {
    /// Judges every volley.
    pub fn of(attack: &Attack) -> Self {
        Self { steps: (0..attack.volleys.len()).flat_map(|volley| attack.judge(volley)).collect() }
    }

    /// Whether any of the odds are estimates.
    pub fn is_estimate(&self) -> bool {
        self.steps.iter().any(|step| !step.heat.exact)
    }

    /// The account after each step, for a chart of luck and skill.
    pub fn series(&self) -> Vec<Account> {
        let mut account = Account::default();
        let after = |step: &Step| {
            if step.strike.is_some() {
                return account;
            }
            let [chance, best, blind] =
                [step.chance, step.best_chance, step.blind_chance].map(|chance| i32::from(chance.0));
            let outcome = if step.shot.answer == Answer::Miss { 0 } else { Chance::CERTAIN.0.into() };
            account.blind.0 += blind;
            account.skill.0 += chance - blind;
            account.luck.0 += outcome - chance;
            account.skill_on_offer.0 += best - blind;
            account
        };
        self.steps.iter().map(after).collect()
    }

    pub fn account(&self) -> Account {
        self.series().pop().unwrap_or_default()
    }

    /// The indices of up to three steps that gave up the most chance, costliest first. A cell that was passed
    /// over again and again is one mistake, and is named once.
    pub fn costliest(&self) -> Vec<usize> {
        let mut costliest: Vec<usize> = Vec::new();
        for _ in 0..COSTLIEST {
            let is_new = |step: &Step| costliest.iter().all(|&named| self.steps[named].best != step.best);
            let notable =
                self.steps.iter().enumerate().filter(|(_, step)| step.cost() >= NOTABLE_COST && is_new(step));
            costliest.extend(notable.min_by_key(|(_, step)| Reverse(step.cost())).map(|(index, _)| index));
        }
        costliest
    }

    /// From one to three, for the choice of shots alone: luck earns none.
    pub fn stars(&self) -> u8 {
        let Account { skill, skill_on_offer, .. } = self.account();
        let has_chosen = self.steps.iter().any(|step| step.strike.is_none());
        let earned = |&&percent: &&i32| has_chosen && 100 * skill.0 >= percent * skill_on_offer.0;
        1 + STARS.iter().filter(earned).count() as u8
    }
}
