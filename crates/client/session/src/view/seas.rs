// SPDX-License-Identifier: MIT
//! Each seat's sea, as the viewer sees it.

use seabattle_protocol::Seat;
use seabattle_rules::{CellSet, Size, Strike};
use seabattle_text::{Message, message};
use seabattle_voyage::{Guidance, Pointer};

use crate::hints::Wish;
use crate::{Action, Offer, Picture, Session};

const LESSON_VOLLEYS: usize = 2;

impl Session {
    /// `None` for a sea that is not on show, or has no fleet.
    pub fn picture(&self, owner: Seat) -> Option<Picture> {
        let (play, view, livery) = (self.play()?, self.shown()?, self.liveries[owner]);
        if let Some(placing) = play.placing() {
            return (view.viewer() == Some(owner))
                .then(|| Picture { livery, ..Picture::placing(placing, placing.ghost()) });
        }
        if !view.has_fleet(owner) {
            return None;
        }
        let mut picture = Picture { livery, ..Picture::of(view, owner) };
        if play.attacker() == Some(owner.other()) {
            (picture.beat, picture.aimed) = (play.beat(), play.aiming().marks().to_vec());
            picture.strike = play.strike();
            picture.cover = picture.strike.map(|strike| view.sea(owner).cover(strike)).unwrap_or_default();
            if let Some((hint, wish)) = self.hints.shown() {
                picture.best =
                    hint.strike.map_or(hint.best.iter().copied().collect(), |it| CellSet::of(it.cell()));
                picture.heat = (wish == Wish::Odds).then(|| hint.heat.clone());
            } else if self.island().is_some() {
                let Guidance { hand, shunned } = self.guidance();
                picture.shunned = shunned;
                if let (Some(Pointer::Cell(cell)), false, None) = (hand, play.can_fire(), play.strike()) {
                    picture.hand = Some(cell);
                }
            } else if self.is_lesson() && !play.can_fire() {
                let Size { columns, rows } = view.rules().size();
                let free = view.sea(owner).untried().iter().filter(|cell| !picture.aimed.contains(cell));
                picture.hand = free.min_by_key(|cell| {
                    cell.row().abs_diff((rows - 1) / 2) + cell.column().abs_diff((columns - 1) / 2)
                });
            }
        }
        Some(picture)
    }

    pub fn sea_name(&self, owner: Seat) -> Message {
        match self.reader() {
            Some(reader) if reader == owner => message!("your-fleet"),
            Some(_) => message!("enemy-waters"),
            None => message!("waters-of", name = self.name(owner)),
        }
    }

    /// Whether someone at this screen fires at a sea, now or in their turn.
    pub fn is_target(&self, owner: Seat) -> bool {
        self.offer(Action::Fire) != Offer::Hidden && self.reader() != Some(owner)
    }

    /// Whether a beginner should still be shown how to aim and fire.
    pub fn is_lesson(&self) -> bool {
        if self.island().is_some() {
            return self.guidance().hand.is_some();
        }
        self.play().is_some_and(|play| {
            let own = play
                .shown()
                .log()
                .chunk_by(|a, b| a.turn == b.turn)
                .filter(|volley| Some(volley[0].by) == play.gunner());
            play.gunner().is_some() && own.count() < LESSON_VOLLEYS
        })
    }

    pub fn has_hint(&self) -> bool {
        self.hints.shown().is_some()
    }

    /// The weapon that the hint on show would use.
    pub fn hinted_strike(&self) -> Option<Strike> {
        self.hints.shown()?.0.strike
    }

    pub fn has_odds(&self) -> bool {
        matches!(self.hints.shown(), Some((_, Wish::Odds)))
    }
}
