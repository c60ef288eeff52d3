// SPDX-License-Identifier: MIT
//! What is going on, and what to do next, in one sentence each.

use seabattle_bot::Hint;
use seabattle_play::{AimNotice, BeatKind, Objection, Placing, Play, has_fine_cells};
use seabattle_protocol::{Refusal, Seat};
use seabattle_rules::{Answer, Cell, Direction, Observation, Report, Strike, Weapon};
use seabattle_text::{Message, message};

use crate::{Scene, Session};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub message: Message,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// The player is to do something.
    Call,
    Good,
    Hit,
    /// Something was refused, or has gone wrong.
    Trouble,
}

impl Tone {
    pub(crate) const fn says(self, message: Message) -> Line {
        Line { message, tone: self }
    }
}

impl Session {
    /// What to do, or what is being waited for. There is none while a shot plays out.
    pub fn prompt(&self) -> Option<Line> {
        let plain = |message| Some(Tone::Plain.says(message));
        match self.scene() {
            Scene::Connecting => plain(message!("online-connecting")),
            Scene::Hall => plain(self.hall()?.status),
            Scene::Inviting => plain(message!("online-inviting")),
            Scene::Seeking if self.client()?.is_watching() => plain(message!("online-awaiting-players")),
            Scene::Seeking => plain(message!("online-seeking")),
            Scene::Failed if self.is_by_link() => Some(Tone::Trouble.says(message!("online-is-off"))),
            Scene::Sending => Some(Tone::Call.says(self.parcel()?.about)),
            Scene::Failed => Some(Tone::Trouble.says(self.failure()?.into())),
            Scene::HandOff(_) if self.local()?.table.public().fleets_placed() => {
                plain(message!("hand-off-fire"))
            }
            Scene::HandOff(_) => plain(message!("hand-off-place")),
            Scene::Waiting if self.play()?.is_awaiting() => plain(message!("fleet-sent")),
            Scene::Placing(..) => Some(placing_prompt(self.play()?.placing()?)),
            Scene::Waiting => plain(message!("waiting-for-fleet", name = self.name(self.shown()?.placer()?))),
            Scene::Battle(..) => self.battle_prompt(self.play()?),
            Scene::End | Scene::Review => None,
        }
    }

    /// The shot in the air, or else the result of the last.
    pub fn report(&self) -> Option<Line> {
        let (play, view) = (self.play()?, self.shown()?);
        let uses = |by, weapon: Weapon| {
            Some(Tone::Plain.says(message!(
                "uses-weapon",
                name = self.name(by),
                who = self.who(by),
                weapon = weapon
            )))
        };
        let by = match play.beat().map(|beat| (beat.kind, beat.by, beat.cell)) {
            Some((BeatKind::Aim | BeatKind::Fire, by, cell)) => return Some(self.fires_at(by, cell.into())),
            Some((BeatKind::Sonar, by, _)) => return uses(by, Weapon::Sonar),
            Some((BeatKind::Bomb, by, _)) => return uses(by, Weapon::Bomb),
            Some((BeatKind::Torpedo { .. }, by, _)) => return uses(by, Weapon::Torpedo),
            Some((BeatKind::Turn, next, _)) => next.other(),
            Some((_, by, _)) => by,
            None => view.last_mover()?,
        };
        let sea = view.sea(by.other());
        Some(match sea.observations().last() {
            _ if sea.shots_taken() == 0 => Tone::Good.says(message!("scouting", name = self.name(by))),
            Some(&(Observation::Shot(shot) | Observation::Blast(shot))) => {
                let answer = Message::answer(view.rules(), shot.answer);
                let tone = if shot.answer == Answer::Miss { Tone::Plain } else { Tone::Hit };
                tone.says(message!("shot-result", who = self.who(by), cell = shot.cell, answer = answer))
            }
            Some(&Observation::Sonar { cell, echo }) => sonar(self.who(by), cell, echo),
            _ => Tone::Plain.says(message!("torpedo-missed", who = self.who(by))),
        })
    }

    /// A seat's latest use of a weapon as far as it has been shown, with what it found unless that is told as shots.
    pub fn last_strike(&self, by: Seat) -> Option<Message> {
        let Report { strike, echo, ref shots } =
            self.shown()?.strikes().iter().rfind(|it| it.by == by)?.report;
        let found = match strike {
            Strike::Sonar(cell) => sonar(self.who(by), cell, echo).message,
            _ if shots.is_empty() => message!("torpedo-missed", who = self.who(by)),
            _ => strike.into(),
        };
        Some(Message::Joined(": ", vec![self.name(by), found]))
    }

    fn fires_at(&self, seat: Seat, cell: Message) -> Line {
        Tone::Plain.says(message!("fires-at", name = self.name(seat), who = self.who(seat), cell = cell))
    }

    fn battle_prompt(&self, play: &Play) -> Option<Line> {
        let (view, aiming, seat) = (play.shown(), play.aiming(), play.attacker()?);
        let (marks, due, cursor) = (aiming.marks(), view.shots_due(), aiming.cursor());
        let cells = |cells: &[_]| Message::Joined(" ", cells.iter().copied().map(Message::Cell).collect());
        let (marked, left, name) = (marks.len(), due.saturating_sub(marks.len()), self.name(seat));
        let trouble = |message| Some(Tone::Trouble.says(message));
        match aiming.notice() {
            _ if play.beat().is_some() => return None,
            _ if play.is_awaiting() => return Some(self.fires_at(seat, cells(marks))),
            _ if play.gunner().is_none() => {
                return Some(Tone::Plain.says(message!("is-aiming", name = name)));
            }
            Some(AimNotice::Tried(cell)) => return trouble(Refusal::Tried { cell }.into()),
            Some(AimNotice::SalvoFull) => return trouble(message!("salvo-full")),
            Some(AimNotice::MarkMore(count)) => return trouble(message!("mark-more", count = count)),
            Some(AimNotice::Strike(error)) => return trouble(error.into()),
            None => {}
        }
        if let Some(strike) = play.strike() {
            return Some(Tone::Call.says(strike.into()));
        }
        let turn = match (view.rules().turn().is_volley(), marks, self.is_shared()) {
            (true, ..) if left == 0 => message!("salvo-ready"),
            (true, _, true) => {
                message!("salvo-left-of", name = name, count = left, marked = marked, due = due)
            }
            (true, _, false) => message!("salvo-left", count = left, marked = marked, due = due),
            (false, &[cell], _) if has_fine_cells(view.rules().size()) => {
                message!("aimed-finely", cell = cell)
            }
            (false, &[cell], _) => message!("aimed", cell = cell),
            (false, _, true) => message!("turn-of", name = name, cell = cursor),
            (false, _, false) => message!("your-turn", cell = cursor),
        };
        Some(Tone::Call.says(match self.hints.shown() {
            Some((&Hint { strike: Some(strike), .. }, _)) if marks.is_empty() => {
                message!("hint-strike", strike = strike)
            }
            Some((hint, _)) if marks.is_empty() => {
                message!("hint-best", cells = cells(&hint.best), turn = turn)
            }
            _ if marks.is_empty() => self.lesson_line().unwrap_or(turn),
            _ => turn,
        }))
    }
}

fn sonar(who: Message, cell: Cell, echo: bool) -> Line {
    if echo {
        Tone::Hit.says(message!("sonar-yes", who = who, cell = cell))
    } else {
        Tone::Plain.says(message!("sonar-no", who = who, cell = cell))
    }
}

fn placing_prompt(placing: &Placing) -> Line {
    let (draft, rules) = (placing.draft(), placing.draft().rules());
    match (placing.objection(), placing.held(), draft.first_empty_slot()) {
        (Some(Objection::Place(error)), ..) => Tone::Trouble.says(error.into()),
        (Some(Objection::Bent), ..) => Tone::Trouble.says(message!("error-bent")),
        (None, Some(slot), _) => {
            let direction = if placing.direction() == Some(Direction::Down) { "down" } else { "across" };
            let (ship, count) = (Message::ship(rules, slot), rules.lengths()[slot]);
            Tone::Call.says(message!("place-ship", ship = ship, count = count, direction = direction))
        }
        (None, None, None) => Tone::Good.says(message!("fleet-ready")),
        (None, None, Some(_)) if placing.anchor().is_some() => Tone::Call.says(message!("draw-end")),
        (None, None, Some(_)) => Tone::Call.says(message!(
            "draw-start",
            number = draft.ships().count() + 1,
            count = draft.slots().len()
        )),
    }
}
