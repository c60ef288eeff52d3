// SPDX-License-Identifier: MIT
//! The beats in which an event is shown, each with the view as it stands at that moment.

use seabattle_protocol::{Inconsistent, Seat, View};
use seabattle_rules::{Answer, Cell, Observation, Shot, Strike};

use crate::{Beat, BeatKind, Options};

/// The shots of a salvo follow each other faster than single ones.
const SALVO_PERCENT: u32 = 65;
/// Those of a bomb come faster still.
const BLAST_PERCENT: u32 = 45;
/// How long a result stays before a hand-off hides it, at any speed.
const LINGER_MILLIS: u32 = 700;

/// A beat, and what is shown while it lasts.
pub(crate) type Frame = (Beat, View);

/// Builds the frames of one seat's move.
struct Reel {
    by: Seat,
    is_own: bool,
    /// Of each beat's usual length.
    percent: u32,
    view: View,
    frames: Vec<Frame>,
}

impl Reel {
    fn new(before: &View, by: Seat, options: Options) -> Self {
        let (is_own, percent) = (options.fires_for(before, by), options.speed.percent());
        Self { by, is_own, percent, view: before.clone(), frames: Vec::new() }
    }

    fn beat(&self, kind: BeatKind, cell: Cell) -> Beat {
        Beat { kind, by: self.by, cell, millis: kind.usual_millis() * self.percent / 100 }
    }

    fn show(&mut self, kind: BeatKind, cell: Cell) {
        self.frames.push((self.beat(kind, cell), self.view.clone()));
    }

    fn aim(&mut self, cell: Cell) {
        if !self.is_own {
            self.show(BeatKind::Aim, cell);
        }
    }

    fn observe(&mut self, observation: Observation) -> Result<(), Inconsistent> {
        self.view.observe(self.by, observation)
    }

    /// A sinking is first shown as a hit.
    fn land(
        &mut self,
        shot @ Shot { cell, answer }: Shot,
        told: fn(Shot) -> Observation,
    ) -> Result<(), Inconsistent> {
        if let Answer::Sunk { ship, .. } = answer {
            let mut struck = self.view.clone();
            struck.observe(self.by, told(Shot { cell, answer: self.view.rules().hit_on(ship) }))?;
            self.frames.push((self.beat(BeatKind::Burst, cell), struck));
        }
        self.observe(told(shot))?;
        let result = match answer {
            Answer::Miss => BeatKind::Splash,
            Answer::Hit | Answer::Named { .. } => BeatKind::Burst,
            Answer::Sunk { ship, .. } => BeatKind::Sink(ship),
        };
        self.show(result, cell);
        Ok(())
    }

    fn finish(mut self, after: &View, lingers: bool, options: Options) -> Vec<Frame> {
        if after.shooter() != Some(self.by) {
            let least = if lingers && self.is_own && options.hands_off { LINGER_MILLIS } else { 0 };
            let rest = (BeatKind::Rest.usual_millis() * self.percent / 100).max(least);
            turn_away(&mut self.frames, after, rest, options);
        }
        self.frames
    }
}

/// The frames that lead from the view `before` a volley to its last result.
pub(crate) fn volley(
    before: &View,
    after: &View,
    by: Seat,
    shots: &[Shot],
    options: Options,
) -> Result<Vec<Frame>, Inconsistent> {
    let mut reel = Reel::new(before, by, options);
    if shots.len() > 1 {
        reel.percent = reel.percent * SALVO_PERCENT / 100;
    }
    for &shot in shots {
        reel.aim(shot.cell);
        reel.show(BeatKind::Fire, shot.cell);
        reel.land(shot, Observation::Shot)?;
    }
    Ok(reel.finish(after, true, options))
}

pub(crate) fn strike(
    before: &View,
    after: &View,
    by: Seat,
    strike: Strike,
    options: Options,
) -> Result<Vec<Frame>, Inconsistent> {
    let mut reel = Reel::new(before, by, options);
    let [earlier, all] = [before, after].map(|view| view.sea(by.other()).observations());
    let mut path = strike.reach(before.rules().size()).into_iter();
    let mut run = |reel: &mut Reel, to: Option<Cell>| {
        let Strike::Torpedo(shore, heading) = strike else { return };
        for cell in path.by_ref() {
            reel.show(BeatKind::Torpedo { heading, is_launch: cell == shore }, cell);
            if Some(cell) == to {
                break;
            }
        }
    };
    reel.aim(strike.cell());
    let news = &all[earlier.len()..];
    for &observation in news {
        match observation {
            Observation::Spent(_) => {
                reel.observe(observation)?;
                match strike {
                    Strike::Sonar(cell) => reel.show(BeatKind::Sonar, cell),
                    Strike::Bomb(cell) => {
                        reel.show(BeatKind::Bomb, cell);
                        reel.percent = reel.percent * BLAST_PERCENT / 100;
                    }
                    Strike::Torpedo(..) => {}
                }
            }
            Observation::Sonar { cell, echo } => {
                reel.observe(observation)?;
                reel.show(BeatKind::Echo(echo), cell);
            }
            Observation::Water(cell) => {
                run(&mut reel, Some(cell));
                reel.observe(observation)?;
            }
            Observation::Shot(shot) | Observation::Blast(shot) => {
                run(&mut reel, Some(shot.cell));
                reel.land(shot, Observation::Blast)?;
            }
        }
    }
    if let Some(&Observation::Water(last)) = news.last() {
        run(&mut reel, None);
        reel.show(BeatKind::Rest, last);
    }
    Ok(reel.finish(after, true, options))
}

/// The frames in which a head start's water appears, column by column.
pub(crate) fn scouting(
    before: &View,
    after: &View,
    by: Seat,
    cells: &[Cell],
    options: Options,
) -> Result<Vec<Frame>, Inconsistent> {
    let (size, mut reel) = (before.rules().size(), Reel::new(before, by, options));
    for cell in (0..size.columns).filter_map(|column| Cell::new((size.rows - 1) / 2, column)) {
        let mut column = cells.iter().filter(|charted| charted.column() == cell.column());
        column.try_for_each(|&charted| reel.observe(Observation::Water(charted)))?;
        reel.show(BeatKind::Scout, cell);
    }
    Ok(reel.finish(after, false, options))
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
