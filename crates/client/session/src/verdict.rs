// SPDX-License-Identifier: MIT
//! A review in words.

use seabattle_bot::review::{Account, Reason, Review, Shots, Step};
use seabattle_rules::{Rules, Strike};
use seabattle_text::{Message, message};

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

impl Verdict {
    pub fn of(review: &Review) -> Option<Self> {
        let series = review.series();
        let total = *series.last()?;
        let [skill, luck] = skill_and_luck(total.skill(), total.lost, total.luck);
        Some(Self {
            stars: review.stars(),
            skill,
            luck,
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
        Message::Decimal(format!("{shots:+}").replace('-', "−"))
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
        let reason = match &step.judgement.reason {
            None if best == cell => return message!("review-step-best", number = number, cell = cell),
            None => return message!("review-step-close", number = number, cell = cell, best = best),
            Some(reason) => in_words(reason),
        };
        message!("review-step", number = number, cell = cell, shots = shots, best = best, reason = reason)
    }
}

/// A sentence for each.
pub(crate) fn skill_and_luck(skill: u8, lost: Shots, luck: Shots) -> [Message; 2] {
    [
        message!("review-skill-about", skill = skill, shots = Verdict::shots(lost)),
        message!("review-luck-about", shots = Verdict::signed(luck)),
    ]
}

pub(crate) fn in_words(reason: &Reason) -> Message {
    match reason {
        Reason::NoRoom { .. } => message!("review-no-room"),
        Reason::WoundLeft { .. } => message!("review-wound-left"),
        Reason::Ring { .. } => message!("review-ring"),
        Reason::LessUseful => message!("review-less-useful"),
    }
}
