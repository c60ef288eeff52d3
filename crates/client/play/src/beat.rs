// SPDX-License-Identifier: MIT
//! A volley as it is shown: a queue of beats, each with the view as it stands at that moment.

use seabattle_protocol::{Inconsistent, Seat, View};
use seabattle_rules::{Answer, Cell, Shot};

use crate::{Cue, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeatKind {
    /// A scout flies over the cell, and the head start's water in its column appears.
    Scout,
    /// The other side's reticle closes on the cell.
    Aim,
    /// The shell is in the air.
    Fire,
    Splash,
    /// A hit. One that sinks a ship looks no different until the next beat.
    Burst,
    /// The ship with this index goes down.
    Sink(usize),
    /// A last look at the result before the screen turns to something else.
    Rest,
    /// The screen turns to the sea at which `by` is about to aim.
    Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub kind: BeatKind,
    pub by: Seat,
    pub cell: Cell,
    pub millis: u32,
}

impl Beat {
    pub(crate) const fn cue(self) -> Option<Cue> {
        match self.kind {
            BeatKind::Scout if self.cell.column() > 0 => None,
            BeatKind::Scout | BeatKind::Aim => Some(Cue::Ping),
            BeatKind::Fire => Some(Cue::Gun),
            BeatKind::Splash => Some(Cue::Splash),
            BeatKind::Burst => Some(Cue::Explosion),
            BeatKind::Sink(_) => Some(Cue::Sinking),
            BeatKind::Rest | BeatKind::Turn => None,
        }
    }
}

impl BeatKind {
    const fn usual_millis(self) -> u32 {
        match self {
            Self::Scout => 170,
            Self::Aim => 950,
            Self::Fire => 280,
            Self::Splash => 600,
            Self::Burst => 700,
            Self::Sink(_) => 1400,
            Self::Rest | Self::Turn => 300,
        }
    }
}

/// The shots of a salvo follow each other faster than single ones.
const SALVO_PERCENT: u32 = 65;
/// How long a result stays before a hand-off hides it, at any speed.
const LINGER_MILLIS: u32 = 700;

/// A beat, and what is shown while it lasts.
pub(crate) type Frame = (Beat, View);

/// The frames that lead from the view `before` a volley to its last result.
pub(crate) fn frames(
    before: &View,
    after: &View,
    by: Seat,
    shots: &[Shot],
    options: Options,
) -> Result<Vec<Frame>, Inconsistent> {
    let is_own = options.fires_for(before, by);
    let percent = options.speed.percent() * if shots.len() > 1 { SALVO_PERCENT } else { 100 } / 100;
    let beat = |kind: BeatKind, cell| Beat { kind, by, cell, millis: kind.usual_millis() * percent / 100 };
    let (mut frames, mut view) = (Vec::new(), before.clone());
    for &shot @ Shot { cell, answer } in shots {
        if !is_own {
            frames.push((beat(BeatKind::Aim, cell), view.clone()));
        }
        frames.push((beat(BeatKind::Fire, cell), view.clone()));
        if let Answer::Sunk { .. } = answer {
            let mut struck = view.clone();
            struck.land(by, Shot { cell, answer: Answer::Hit })?;
            frames.push((beat(BeatKind::Burst, cell), struck));
        }
        view.land(by, shot)?;
        let result = match answer {
            Answer::Miss => BeatKind::Splash,
            Answer::Hit => BeatKind::Burst,
            Answer::Sunk { ship, .. } => BeatKind::Sink(ship),
        };
        frames.push((beat(result, cell), view.clone()));
    }
    if after.shooter() != Some(by) {
        let least_rest = if is_own && options.hands_off { LINGER_MILLIS } else { 0 };
        turn_away(
            &mut frames,
            after,
            (BeatKind::Rest.usual_millis() * percent / 100).max(least_rest),
            options,
        );
    }
    Ok(frames)
}

/// The frames in which a head start's water appears, column by column.
pub(crate) fn scouting(
    before: &View,
    after: &View,
    by: Seat,
    cells: &[Cell],
    options: Options,
) -> Result<Vec<Frame>, Inconsistent> {
    let (size, percent) = (before.rules().size(), options.speed.percent());
    let (mut frames, mut view) = (Vec::new(), before.clone());
    for cell in (0..size).filter_map(|column| Cell::new((size - 1) / 2, column)) {
        let mut column = cells.iter().filter(|charted| charted.column() == cell.column());
        column.try_for_each(|&charted| view.chart(by, charted))?;
        let millis = BeatKind::Scout.usual_millis() * percent / 100;
        frames.push((Beat { kind: BeatKind::Scout, by, cell, millis }, view.clone()));
    }
    if after.shooter() != Some(by) {
        turn_away(&mut frames, after, BeatKind::Rest.usual_millis() * percent / 100, options);
    }
    Ok(frames)
}

/// Adds a last look at the latest frame, and the turn to the other sea if the next shot is aimed on this screen.
fn turn_away(frames: &mut Vec<Frame>, after: &View, rest_millis: u32, options: Options) {
    let Some((last, view)) = frames.last().cloned() else { return };
    frames.push((Beat { kind: BeatKind::Rest, millis: rest_millis, ..last }, view.clone()));
    if let Some(next) = after.shooter().filter(|&next| options.fires_for(after, next)) {
        let millis = BeatKind::Turn.usual_millis() * options.speed.percent() / 100;
        frames.push((Beat { kind: BeatKind::Turn, by: next, millis, ..last }, view));
    }
}
