// SPDX-License-Identifier: MIT
//! What a screen shows of the puzzle being played.

use seabattle_puzzle::Known;
use seabattle_rules::CellSet;
use seabattle_text::{Message, message};

use super::advice::Advice;
use super::board::Board;
use super::marks::Mark;
use super::order::FIRST;
use super::progress::Attempt;
use super::solitaire::{Help, IDLE_MILLIS, Solitaire};
use super::spot::Spot;
use super::words::clock;

impl Solitaire {
    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn board(&self) -> Board {
        if self.attempt.solved {
            return Board::solved(&self.puzzle, &self.ships);
        }
        let board = Board { known: self.known(), ..Board::new(&self.puzzle) };
        match (&self.help, self.lesson()) {
            (Some(Help::Checked), _) => Board { wrong: self.wrong(), ..board },
            (Some(Help::Hint(advice)), _) => Board { advice: Some(*advice.clone()), ..board },
            (None, Some((advice, hand))) => Board { advice: Some(advice), hand: Some(hand), ..board },
            (None, None) => board,
        }
    }

    /// A sentence or two on how things stand.
    pub fn status(&self) -> Message {
        match (&self.help, self.lesson()) {
            _ if self.attempt.solved => self.praise(),
            (Some(Help::Checked), _) if self.wrong().is_empty() => message!("puzzle-all-right"),
            (Some(Help::Checked), _) => Advice::about_mistakes(self.wrong()).words,
            (Some(Help::Hint(advice)), _) => advice.words.clone(),
            (None, Some((advice, hand))) => {
                let how = match (hand, advice.mark) {
                    (Spot::Count(_), _) => message!("puzzle-lesson-count"),
                    (_, Mark::Ship) => message!("puzzle-lesson-ship"),
                    (_, Mark::Water) => message!("puzzle-lesson-water"),
                    (_, Mark::Open) => message!("puzzle-lesson-again"),
                };
                let goal = (self.attempt.marks.made() == 0).then(|| message!("puzzle-lesson-goal"));
                Message::Joined(" ", goal.into_iter().chain([advice.words, how]).collect())
            }
            (None, None) if self.known().cells() == self.puzzle.rules().cells() => {
                message!("puzzle-full-but-wrong")
            }
            (None, None) => message!("puzzle-goal"),
        }
    }

    fn praise(&self) -> Message {
        let time = self.timer().map(|time| message!("puzzle-your-time", time = time));
        let hints = message!("puzzle-hints-taken", count = self.attempt.hints);
        Message::Joined(" ", [message!("puzzle-solved")].into_iter().chain(time).chain([hints]).collect())
    }

    pub const fn is_hinting(&self) -> bool {
        matches!(self.help, Some(Help::Hint(_)))
    }

    /// The hint's button, which first explains and then marks.
    pub fn hint_label(&self) -> Message {
        if self.is_hinting() { message!("puzzle-take-step") } else { message!("puzzle-hint") }
    }

    /// `None` while it is hidden.
    pub fn timer(&self) -> Option<Message> {
        (!self.hides_timer).then(|| clock(self.millis()))
    }

    /// In how many milliseconds the timer shows another second, if it is running and on show.
    pub fn timer_changes_in(&self) -> Option<u64> {
        let running = self.device.now().saturating_sub(self.running_since?);
        (running < IDLE_MILLIS && !self.hides_timer).then(|| 1000 - self.millis() % 1000)
    }

    /// The link that shares the puzzle, or its code alone on a device that knows no site.
    pub fn link(&self) -> String {
        let code = &self.attempt.code;
        self.device.site().map_or_else(|| code.clone(), |site| format!("{site}#{code}"))
    }

    /// In the first puzzle the next step is always on show, with the spot to press.
    fn lesson(&self) -> Option<(Advice, Spot)> {
        if self.attempt.code != FIRST {
            return None;
        }
        let wrong = self.wrong();
        let right = self.known().beyond(Known { ship: wrong, water: wrong });
        // A cell is water on its way to being a ship, which is no mistake.
        let advice =
            Advice::next(&self.puzzle, right, self.decks()).filter(|advice| wrong.is_subset(advice.targets));
        let advice = advice.unwrap_or_else(|| Advice::about_mistakes(wrong));
        let first = |cells: CellSet| cells.first().map(Spot::Cell);
        let hand = first(wrong).or(advice.line.map(Spot::Count)).or(first(advice.targets))?;
        Some((advice, hand))
    }
}
