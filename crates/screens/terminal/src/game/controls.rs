// SPDX-License-Identifier: MIT
//! What each key and click means in a game.

use seabattle_play::{AimInput, Arrow, PlaceInput, Placing, Play, has_fine_cells};
use seabattle_rules::Weapon;
use seabattle_session::{self as session, Action, Offer, ReviewInput, Reviewing, Scene, Session};

use crate::input::{Input, Key, SPACE, Target};
use crate::look::KeyLabel;
use crate::shell::Shell;
use crate::widgets::weapon_digit;

pub(super) const RULES: Key = Key::Char('r');
pub(super) const ROTATE: Key = Key::Char('r');
pub(super) const LINEUP: Key = Key::Char('p');
pub(super) const TYPE_CELL: Key = Key::Char('g');
pub(super) const TRY_AGAIN: Key = Key::Char('t');

/// The actions that have a key of their own, with the message that labels it.
fn actions(session: &Session, shell: &Shell) -> [(Action, Key, &'static str); 14] {
    let again = if session.can(Action::NextIsland) { Key::Char('a') } else { Key::Enter };
    [
        (Action::NextIsland, Key::Enter, "term-key-next-island"),
        (Action::TakeOver, Key::Enter, "term-key-take-over"),
        (Action::PlayAgain, again, "term-key-again"),
        (Action::InviteAgain, Key::Enter, "term-key-invite-again"),
        (Action::Standings, Key::Enter, "term-key-standings"),
        (Action::Retry, Key::Enter, "term-key-retry"),
        (Action::PlayComputer, Key::Char('p'), "term-key-play-computer"),
        (Action::Rename, Key::Char('n'), "term-key-name"),
        (Action::Withdraw, Key::Char('x'), "term-key-withdraw"),
        (Action::Decline, Key::Char('x'), "term-key-decline"),
        (Action::Review, Key::Char('r'), "term-key-review"),
        (Action::Hint, hint_key(shell), "term-key-hint"),
        (Action::Odds, Key::Char('o'), "term-key-odds"),
        (Action::Say, Key::Char('t'), "term-key-say"),
    ]
}

/// With vi keys, H moves to the left.
pub(super) const fn hint_key(shell: &Shell) -> Key {
    Key::Char(if shell.settings.vi_keys { 'i' } else { 'h' })
}

/// Whether there is a cursor for a typed cell to move.
pub(super) fn takes_cells(session: &Session) -> bool {
    matches!(session.scene(), Scene::Placing(..)) || session.offer(Action::Fire) != Offer::Hidden
}

/// The review has keys of its own, and no room for more.
fn is_on_offer(action: Action, session: &Session) -> bool {
    session.can(action) && session.scene() != Scene::Review
}

/// Elsewhere the same key turns a ship or a torpedo, or opens the review.
pub(super) fn shows_rules(session: &Session) -> bool {
    matches!(session.scene(), Scene::Battle(..) | Scene::Waiting) && !session.can(Action::TurnTorpedo)
}

/// The keys of the actions on offer, and then Esc.
pub(super) fn labels(session: &Session, shell: &Shell) -> Vec<KeyLabel> {
    let label = |key, label| KeyLabel::new(key, shell.text.get(label));
    let mut keys = Vec::new();
    keys.extend(takes_cells(session).then(|| label(TYPE_CELL, "term-key-type-cell").only_in_help()));
    keys.extend(session.lineup().map(|_| label(LINEUP, "term-key-lineup")));
    keys.extend(session.can(Action::TurnTorpedo).then(|| label(ROTATE, "term-key-rotate")));
    keys.extend(shows_rules(session).then(|| label(RULES, "term-key-rules")));
    for (action, key, words) in
        actions(session, shell).into_iter().filter(|&(action, ..)| is_on_offer(action, session))
    {
        // The hint's own note names this key, where the bar would need a second row for it.
        keys.push(if action == Action::Odds { label(key, words).only_in_help() } else { label(key, words) });
    }
    keys.push(label(
        Key::Escape,
        if session.scene() == Scene::Review { "term-key-back" } else { "term-key-menu" },
    ));
    keys
}

pub(super) fn action(input: Input, session: &Session, shell: &Shell) -> Option<Action> {
    let keys = actions(session, shell).map(|(action, key, _)| (action, key));
    // The weapon that a lesson points at comes into hand ready aimed.
    let guided = session.guided_strike().map(|strike| strike.weapon());
    let guided = guided.map(|weapon| (Action::Arm(weapon), Key::Char(weapon_digit(weapon))));
    let mut keys = keys.into_iter().chain([(Action::Ready, Key::Enter)]).chain(guided);
    Some(keys.find(|&(action, key)| input.command() == Some(key) && is_on_offer(action, session))?.0)
}

/// What an input that is no [`action`] does on a sea, or in the review.
pub(super) fn translate(input: Input, session: &Session, now: u64) -> Vec<session::Input> {
    match (session.review(), session.play().and_then(Play::placing), session.play()) {
        _ if matches!(session.scene(), Scene::Sending | Scene::Failed) => Vec::new(),
        (Some(_), _, Some(play)) if input == Input::Key(Key::Tab) && play.shown().solo().is_some() => {
            Vec::new()
        }
        (Some(reviewing), ..) => review(input, reviewing).map(session::Input::Review).into_iter().collect(),
        (_, Some(placing), _) => place(input, placing).into_iter().map(session::Input::Place).collect(),
        (.., play) => {
            play.and_then(|play| aim(input, play, now)).map(session::Input::Aim).into_iter().collect()
        }
    }
}

fn review(input: Input, review: &Reviewing) -> Option<ReviewInput> {
    Some(match (input, input.command()) {
        (_, Some(Key::Escape)) => ReviewInput::Close,
        (_, Some(TRY_AGAIN)) if review.can_drill() => ReviewInput::Drill,
        (_, Some(Key::Tab)) => ReviewInput::Side(review.shooter().other()),
        (_, Some(Key::Arrow(Arrow::Left | Arrow::Up))) => {
            ReviewInput::Go(review.position().saturating_sub(1))
        }
        (_, Some(Key::Arrow(Arrow::Right | Arrow::Down) | SPACE)) => ReviewInput::Go(review.position() + 1),
        (_, Some(Key::Home)) => ReviewInput::Go(0),
        (_, Some(Key::End)) => ReviewInput::Go(usize::MAX),
        (_, Some(Key::Char(digit @ '1'..='3'))) => {
            ReviewInput::Go(review.verdict()?.costliest.get(usize::from(digit as u8 - b'1'))?.0)
        }
        (Input::Click(Some(Target::Item(shot))), _) => ReviewInput::Go(shot),
        _ => return None,
    })
}

fn place(input: Input, placing: &Placing) -> Vec<PlaceInput> {
    let ships = placing.draft().slots().len();
    vec![match (input, input.command()) {
        (Input::Hover(Target::Cell(cell)), _) => PlaceInput::Point(cell),
        (Input::Click(Some(Target::Cell(cell))), _) => PlaceInput::Tap(cell),
        // Pointing first brings a ship that has just come into hand on show.
        (Input::RightClick, _) | (_, Some(ROTATE)) => {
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
    let rules = play.shown().rules();
    let has_key = |weapon: &Weapon| input.command() == Some(Key::Char(weapon_digit(*weapon)));
    if let Some(weapon) = rules.weapons().iter().map(|(weapon, _)| weapon).find(has_key) {
        return Some(AimInput::Arm(weapon));
    }
    Some(match input {
        _ if input == Input::RightClick || input.command() == Some(ROTATE) => {
            play.strike().map(|_| AimInput::Turn)?
        }
        Input::Hover(Target::Cell(cell)) => AimInput::Point(cell),
        // With a time it would be taken for a finger, which only aims at cells so fine.
        Input::Click(Some(Target::Cell(cell))) if has_fine_cells(rules.size()) => {
            AimInput::Tap { cell, millis: None }
        }
        Input::Click(Some(Target::Cell(cell))) => AimInput::Tap { cell, millis: Some(now) },
        Input::Click(None) if play.beat().is_some() => AimInput::Press,
        Input::Key(Key::Arrow(arrow)) => AimInput::Step(arrow),
        Input::Key(SPACE) => AimInput::Press,
        // Enter never skips a beat, so that steady presses cannot hide a result behind the hand-off.
        Input::Key(Key::Enter) if play.gunner().is_none() => return None,
        Input::Key(Key::Enter) if rules.turn().is_volley() => AimInput::Fire,
        Input::Key(Key::Enter) => AimInput::Press,
        _ => return None,
    })
}
