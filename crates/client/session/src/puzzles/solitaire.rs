// SPDX-License-Identifier: MIT
//! One puzzle being played: what each input does, and what is kept.

use std::rc::Rc;

use seabattle_play::Cue;
use seabattle_puzzle::{Known, Line, Puzzle};
use seabattle_referee::PlayerId;
use seabattle_rules::{Cell, CellSet, Ship};
use seabattle_text::{Message, message};

use super::advice::Advice;
use super::marks::Mark;
use super::order::{Checked, FIRST, Refusal};
use super::progress::{Attempt, Progress, Score};
use super::spot::Spot;
use crate::Device;

/// The timer stops after so long with no input, since the player has gone away.
pub(super) const IDLE_MILLIS: u64 = 5 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Undo,
    Redo,
    Check,
    /// Shows the next step, or takes the one on show.
    Hint,
    /// Takes every mark away, which can be undone.
    Clear,
    ShowOrHideTimer,
}

impl Action {
    pub const ALL: [Self; 6] =
        [Self::Undo, Self::Redo, Self::Check, Self::Hint, Self::Clear, Self::ShowOrHideTimer];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Turns a cell to water, to a ship and back, or fills the rest of a count's line.
    Press(Spot),
    /// Marks a cell, or takes that mark away again.
    Toggle(Cell, Mark),
    /// A drag has gone from one cell to another. All of a stroke is one move.
    Paint {
        from: Cell,
        to: Cell,
        is_new_stroke: bool,
    },
    Act(Action),
    /// The puzzle is out of sight, so the timer stops.
    Hidden,
    Shown,
}

/// What a front end is to do after an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub cue: Option<Cue>,
    pub notice: Option<Message>,
}

/// What was asked for, until the next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Help {
    Checked,
    Hint(Box<Advice>),
}

pub struct Solitaire {
    pub(super) device: Rc<dyn Device>,
    player: PlayerId,
    pub(super) puzzle: Puzzle,
    pub(super) ships: Vec<Ship>,
    pub(super) attempt: Attempt,
    /// As storage last held it, to tell when another window has played on.
    stored: Option<Attempt>,
    pub(super) hides_timer: bool,
    pub(super) help: Option<Help>,
    /// When the timer was last brought up to date, while it runs.
    pub(super) running_since: Option<u64>,
    is_in_stroke: bool,
    is_unsaved: bool,
}

impl Solitaire {
    /// For the chosen player, from wherever they left it.
    pub fn open(
        device: Rc<dyn Device>,
        Checked { code, ships, grade, day }: Checked,
    ) -> Result<(Self, Outcome), Refusal> {
        let (puzzle, player) = (Puzzle::from_code(&code)?, device.family().chosen().id);
        let progress = device.storage().map(|storage| storage.puzzles()).unwrap_or_default();
        let stored = progress.attempt(&code).cloned();
        // The lesson starts afresh for whoever wants it again.
        let earlier = stored.clone().filter(|earlier| !(earlier.solved && code == FIRST)).unwrap_or_default();
        let attempt = Attempt { code, grade, day: day.or(earlier.day), ..earlier };
        let (hides_timer, (help, running_since, is_in_stroke, is_unsaved)) =
            (progress.hides_timer, Default::default());
        let mut opened = Self {
            device,
            player,
            puzzle,
            ships,
            attempt,
            stored,
            hides_timer,
            help,
            running_since,
            is_in_stroke,
            is_unsaved,
        };
        let outcome = opened.input(Input::Shown);
        Ok((opened, outcome))
    }

    pub fn input(&mut self, input: Input) -> Outcome {
        let was_moved_on = self.follow_storage();
        self.attempt.millis = self.millis();
        // A press was meant for the sea as it stood before.
        let mut cue = if was_moved_on { None } else { self.apply(input) };
        if !self.attempt.solved && self.known().ship == self.decks() {
            (self.attempt.solved, cue) = (true, Some(Cue::Victory));
            self.attempt.marks.forget_moves();
        }
        self.running_since = (input != Input::Hidden && !self.attempt.solved).then(|| self.device.now());
        let hides_timer = (input == Input::Act(Action::ShowOrHideTimer)).then_some(self.hides_timer);
        let notice = self.save(hides_timer).or(was_moved_on.then(|| message!("puzzle-changed-elsewhere")));
        Outcome { cue, notice }
    }

    pub fn can(&self, action: Action) -> bool {
        match action {
            Action::ShowOrHideTimer => true,
            _ if self.attempt.solved => false,
            Action::Undo => self.attempt.marks.made() > 0,
            Action::Redo => self.attempt.marks.can_redo(),
            Action::Clear => self.known() != Known::given(&self.puzzle),
            Action::Check | Action::Hint => true,
        }
    }

    pub(super) fn millis(&self) -> u64 {
        let running = self.running_since.map_or(0, |since| self.device.now().saturating_sub(since));
        self.attempt.millis.saturating_add(running.min(IDLE_MILLIS))
    }

    pub(super) fn decks(&self) -> CellSet {
        self.ships.iter().map(|ship| ship.cells()).collect()
    }

    /// The cells that a player may mark.
    fn free(&self) -> CellSet {
        self.puzzle.rules().cells() - Known::given(&self.puzzle).cells()
    }

    pub(super) fn known(&self) -> Known {
        let (Known { ship, water }, free) = (self.attempt.marks.known(), self.free());
        Known { ship: ship & free, water: water & free }.and(Known::given(&self.puzzle))
    }

    pub(super) fn wrong(&self) -> CellSet {
        let Known { ship, water } = self.known();
        (ship - self.decks()) | (water & self.decks())
    }

    fn mark_of(&self, cell: Cell) -> Mark {
        let Known { ship, water } = self.known();
        let marks = [(ship, Mark::Ship), (water, Mark::Water)];
        marks.into_iter().find(|(cells, _)| cells.contains(cell)).map_or(Mark::Open, |(_, mark)| mark)
    }

    fn apply(&mut self, input: Input) -> Option<Cue> {
        let goes_on = std::mem::take(&mut self.is_in_stroke);
        match input {
            Input::Act(action) if self.can(action) => self.act(action),
            Input::Act(_) | Input::Hidden | Input::Shown => None,
            _ if self.attempt.solved => None,
            Input::Press(Spot::Count(line)) => self.fill(line),
            Input::Press(Spot::Cell(cell)) => {
                let cue = self.mark(self.mark_of(cell).next(), CellSet::of(cell), false);
                self.is_in_stroke = cue.is_some();
                cue.or(Some(Cue::Buzz))
            }
            Input::Toggle(cell, mark) => {
                let mark = if self.mark_of(cell) == mark { Mark::Open } else { mark };
                self.mark(mark, CellSet::of(cell), false)
            }
            Input::Paint { from, to, is_new_stroke } => {
                // A quick finger is not reported on every cell that it crosses.
                let crossed =
                    Ship::between(from, to).map_or(CellSet::of(from) | CellSet::of(to), Ship::cells);
                let goes_on = goes_on && !is_new_stroke;
                let cue = self.mark(Mark::Water, crossed - self.known().cells(), goes_on);
                self.is_in_stroke = goes_on || cue.is_some();
                cue
            }
        }
    }

    fn act(&mut self, action: Action) -> Option<Cue> {
        if action == Action::ShowOrHideTimer {
            self.hides_timer ^= true;
            return Some(Cue::Tick);
        }
        match (action, self.help.take()) {
            (Action::Undo, _) => self.attempt.marks.undo(),
            (Action::Redo, _) => self.attempt.marks.redo(),
            (Action::Clear, _) => return self.mark(Mark::Open, self.known().cells(), false),
            (Action::Hint, Some(Help::Hint(advice))) => return self.mark(advice.mark, advice.targets, false),
            (Action::Hint, _) => {
                self.help = self.advice().map(|advice| Help::Hint(advice.into()));
                self.attempt.hints = self.attempt.hints.saturating_add(1);
            }
            (Action::Check | Action::ShowOrHideTimer, _) => self.help = Some(Help::Checked),
        }
        Some(Cue::Tap)
    }

    fn advice(&self) -> Option<Advice> {
        match self.wrong() {
            wrong if wrong.is_empty() => Advice::next(&self.puzzle, self.known(), self.decks()),
            wrong => Some(Advice::about_mistakes(wrong)),
        }
    }

    /// With ship cells if the count needs every open one, and otherwise with water.
    fn fill(&mut self, line: Line) -> Option<Cue> {
        let (cells, known) = (line.cells(self.puzzle.rules().size()), self.known());
        let needs_all = (cells - known.water).len() == usize::from(self.puzzle.count(line));
        self.mark(if needs_all { Mark::Ship } else { Mark::Water }, cells - known.cells(), false)
    }

    /// `None` if there is nothing to mark.
    fn mark(&mut self, mark: Mark, cells: CellSet, joins_last: bool) -> Option<Cue> {
        let cells = cells & self.free();
        if cells.is_empty() || (mark == Mark::Open && !cells.intersects(self.known().cells())) {
            return None;
        }
        self.attempt.marks.make(mark, cells, joins_last);
        self.help = None;
        Some(if mark == Mark::Ship { Cue::Thunk } else { Cue::Tick })
    }

    /// Takes up what another window has stored, and tells whether that changed the marks.
    fn follow_storage(&mut self) -> bool {
        let Some(Ok(progress)) = self.device.storage().map(|storage| storage.read_puzzles(self.player))
        else {
            return false;
        };
        if !self.is_unsaved {
            self.hides_timer = progress.hides_timer;
        }
        let Some(stored) = progress.attempt(&self.attempt.code) else { return false };
        if self.stored.replace(stored.clone()).as_ref() == Some(stored) {
            return false;
        }
        let has_other_marks = std::mem::replace(&mut self.attempt, stored.clone()).marks != stored.marks;
        if has_other_marks {
            self.help = None;
        }
        has_other_marks
    }

    /// Gives a notice on the first of a run of failures.
    fn save(&mut self, hides_timer: Option<bool>) -> Option<Message> {
        let saved = self.device.storage()?.change_puzzles(self.player, &mut |progress| {
            if self.attempt.solved && progress.attempt(&self.attempt.code).is_none_or(|stored| !stored.solved)
            {
                self.count_in(progress);
            }
            progress.hides_timer = hides_timer.unwrap_or(progress.hides_timer);
            progress.keep(self.attempt.clone());
        });
        if saved.is_ok() {
            self.stored = Some(self.attempt.clone());
        }
        let was_unsaved = std::mem::replace(&mut self.is_unsaved, saved.is_err());
        if was_unsaved { None } else { saved.err() }
    }

    fn count_in(&self, progress: &mut Progress) {
        progress.taught = true;
        if let Some(grade) = self.attempt.grade
            && self.attempt.code != FIRST
        {
            let score = progress.score(self.puzzle.rules().size(), grade);
            let best_millis = (self.attempt.hints == 0).then_some(self.attempt.millis);
            progress.raise(Score { solved: score.solved.saturating_add(1), best_millis, ..score });
        }
    }

    /// Whether the last input could not be stored.
    pub const fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }
}
