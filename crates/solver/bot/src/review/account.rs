// SPDX-License-Identifier: MIT
//! What one side's judged shots add up to.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::attack::{Attack, Step};
use super::shots::Shots;

const COSTLIEST: usize = 3;
/// The skill that earns the second star and the third. The cadet usually gets one, and the sailor two.
const STARS: [u8; 2] = [25, 75];

/// Where the shots went: those taken and those `left` come to `expected + lost - luck`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// What the admiral would expect to need for the whole fleet.
    pub expected: Shots,
    /// What the choices cost.
    pub lost: Shots,
    /// What the answers saved, or cost if it is negative.
    pub luck: Shots,
    /// What the admiral would expect to need for the ships still afloat.
    pub left: Shots,
    /// What firing blind in the same positions would have cost.
    pub lost_blind: Shots,
}

impl Account {
    /// From 0 for firing blind, or worse, to 100 for losing nothing. Luck has no part in it, and it is
    /// comparable between games of different lengths.
    pub fn skill(&self) -> u8 {
        let lost = 100 * i64::from(self.lost.0) / i64::from(self.lost_blind.0.max(1));
        (100 - lost).clamp(0, 100) as u8
    }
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

    /// The account after each step, for a chart of luck and skill.
    pub fn series(&self) -> Vec<Account> {
        let expected = self.steps.first().map(|step| step.left_before).unwrap_or_default();
        let mut account = Account { expected, ..Account::default() };
        let after = |(taken, step): (i32, &Step)| {
            account.lost.0 += step.judgement.cost.0;
            account.lost_blind.0 += step.judgement.blind_cost.0;
            account.left = step.left;
            account.luck.0 = expected.0 + account.lost.0 - taken * Shots::ONE.0 - step.left.0;
            account
        };
        (1..).zip(&self.steps).map(after).collect()
    }

    pub fn account(&self) -> Account {
        self.series().pop().unwrap_or_default()
    }

    /// The indices of up to three steps that have a reason, costliest first. A cell that was passed over again
    /// and again is one mistake, and is named once.
    pub fn costliest(&self) -> Vec<usize> {
        let mut costliest: Vec<usize> = Vec::new();
        let judged = |index: usize| &self.steps[index].judgement;
        for _ in 0..COSTLIEST {
            let is_new =
                |&index: &usize| costliest.iter().all(|&named| judged(named).best != judged(index).best);
            let notable =
                (0..self.steps.len()).filter(|&index| judged(index).reason.is_some()).filter(is_new);
            costliest.extend(notable.min_by_key(|&index| Reverse(judged(index).cost)));
        }
        costliest
    }

    /// From one to three, for the choice of shots alone: luck earns none.
    pub fn stars(&self) -> u8 {
        let (skill, has_chosen) =
            (self.account().skill(), self.steps.iter().any(|step| step.strike.is_none()));
        1 + STARS.iter().filter(|&&least| has_chosen && skill >= least).count() as u8
    }
}
