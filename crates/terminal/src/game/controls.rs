// SPDX-License-Identifier: MIT
//! What each key and click means while placing and in battle.

use seabattle_flow::{self as flow, AimInput, PlaceInput, Placing, Play, Screen};
use seabattle_rules::TurnRule;

use crate::input::{Input, Key, SPACE, Target};

pub(super) fn translate(input: Input, play: &Play, now: u64) -> Vec<flow::Input> {
    match play.screen() {
        Screen::Placing(placing) if input.command() == Some(Key::Enter) && placing.fleet().is_some() => {
            vec![flow::Input::Ready]
        }
        Screen::Placing(placing) => place(input, placing).into_iter().map(flow::Input::Place).collect(),
        Screen::Battle => aim(input, play, now).map(flow::Input::Aim).into_iter().collect(),
        Screen::Waiting | Screen::End(_) => Vec::new(),
    }
}

fn place(input: Input, placing: &Placing) -> Vec<PlaceInput> {
    let ships = placing.draft().slots().len();
    vec![match (input, input.command()) {
        (Input::Hover(Target::Cell(cell)), _) => PlaceInput::Point(cell),
        (Input::Click(Some(Target::Cell(cell))), _) => PlaceInput::Tap(cell),
        // Pointing first brings a ship that has just come into hand on show.
        (Input::RightClick, _) | (_, Some(Key::Char('r'))) => {
            return vec![PlaceInput::Point(placing.cursor()), PlaceInput::Rotate];
        }
        (_, Some(Key::Arrow(arrow))) => PlaceInput::Step(arrow),
        (_, Some(SPACE | Key::Enter)) => PlaceInput::Put,
        (_, Some(Key::Tab)) => PlaceInput::Select(placing.held().map_or(0, |held| (held + 1) % ships)),
        (_, Some(Key::Delete | Key::Char('x'))) => PlaceInput::Pick,
        (_, Some(Key::Backspace | Key::Char('u') | Key::Ctrl('z'))) => PlaceInput::Undo,
        (_, Some(Key::Char('a'))) => PlaceInput::Random,
        (_, Some(Key::Char('c'))) => PlaceInput::Clear,
        _ => return Vec::new(),
    }]
}

fn aim(input: Input, play: &Play, now: u64) -> Option<AimInput> {
    Some(match input {
        Input::Hover(Target::Cell(cell)) => AimInput::Point(cell),
        Input::Click(Some(Target::Cell(cell))) => AimInput::Tap { cell, millis: Some(now) },
        Input::Click(None) if play.beat().is_some() => AimInput::Press,
        Input::Key(Key::Arrow(arrow)) => AimInput::Step(arrow),
        Input::Key(SPACE) => AimInput::Press,
        // Enter never skips a beat, because the next Enter would lift the hand-off for the wrong player.
        Input::Key(Key::Enter) if play.gunner().is_none() => return None,
        Input::Key(Key::Enter) if play.shown().rules().turn() == TurnRule::Salvo => AimInput::Fire,
        Input::Key(Key::Enter) => AimInput::Press,
        _ => return None,
    })
}
