// SPDX-License-Identifier: MIT
//! The battle in words. It reads only what is shown, so it tells no result before the picture does.

use leptos::prelude::*;
use seabattle_flow::{AimNotice, BeatKind, Play};
use seabattle_protocol::{LoggedShot, Refusal};
use seabattle_rules::TurnRule;
use seabattle_text::t;

use crate::state::game::{self, Game};
use crate::state::hint;
use crate::widgets::{live, memo, status};
use crate::words::text;

fn read(tell: impl FnOnce(&Game, &Play) -> String) -> String {
    game::with(|game| Some(tell(game, game.play()?))).unwrap_or_default()
}

/// The line above the seas: the shot being shown, or else what to do.
pub(super) fn headline() -> String {
    read(|game, play| {
        let (text, view) = (text(), play.shown());
        match (play.beat(), view.log().last()) {
            (Some(beat), _) if matches!(beat.kind, BeatKind::Aim | BeatKind::Fire) => {
                t!(text, "web-fires-at", name = game.name(beat.by), cell = text.cell(beat.cell))
            }
            (Some(_), Some(LoggedShot { shot, .. })) => {
                t!(
                    text,
                    "web-result",
                    cell = text.cell(shot.cell),
                    answer = text.answer(view.rules(), shot.answer)
                )
            }
            _ => prompt(game, play),
        }
    })
}

fn prompt(game: &Game, play: &Play) -> String {
    let (text, view, marks) = (text(), play.shown(), play.aiming().marks());
    let Some(gunner) = play.gunner() else {
        let waited_for = play.attacker().filter(|&seat| play.beat().is_none() && Some(seat) != view.viewer());
        return waited_for.map(|seat| t!(text, "web-is-aiming", name = game.name(seat))).unwrap_or_default();
    };
    let left = view.shots_due().saturating_sub(marks.len());
    match (play.aiming().notice(), hint::get(play), marks) {
        (Some(AimNotice::Tried(cell)), ..) => text.refusal(Refusal::Tried { cell }),
        (Some(AimNotice::SalvoFull), ..) => t!(text, "web-salvo-full"),
        (_, Some(hint), []) => {
            let cells: Vec<String> = hint.best.iter().map(|&cell| text.cell(cell)).collect();
            t!(text, "web-hint-best", cells = cells.join(" "))
        }
        _ if view.rules().turn() == TurnRule::Salvo && left > 0 => t!(text, "web-salvo-left", count = left),
        _ if view.rules().turn() == TurnRule::Salvo => t!(text, "web-salvo-ready"),
        (_, _, [cell]) => t!(text, "web-aimed", cell = text.cell(*cell)),
        _ if game.is_shared() => t!(text, "web-turn-of", name = game.name(gunner)),
        _ => t!(text, "web-your-turn"),
    }
}

/// For a screen reader: each result as it lands, and then what to do next.
pub(super) fn announcer() -> AnyView {
    let already_told = untrack(|| game::with_play(|play| play.shown().log().len())).unwrap_or(0);
    let log = memo(move || {
        game::with_play(|play| play.shown().log().get(already_told..).unwrap_or_default().to_vec())
            .unwrap_or_default()
    });
    // A sinking is first shown as a hit, so a shot's key includes its answer and is then told again.
    let latest = move || log.read().iter().copied().enumerate().rev().take(10).rev().collect::<Vec<_>>();
    let tell = |(_, LoggedShot { by, shot, .. }): (usize, LoggedShot)| {
        let words = untrack(|| {
            read(|game, play| {
                let (cell, answer) =
                    (text().cell(shot.cell), text().answer(play.shown().rules(), shot.answer));
                t!(text(), "web-shot-told", name = game.name(by), cell = cell, answer = answer)
            })
        });
        view! { <p>{words}</p> }
    };
    view! {
        <div class="unseen" role="log"><For each=latest key=|(index, logged)| (*index, logged.shot) children=tell /></div>
        {status("unseen", live(|| read(prompt)))}
    }
    .into_any()
}
