// SPDX-License-Identifier: MIT
//! A game on this device: carries out its effects, and keeps it saved.

use leptos::prelude::untrack;
use seabattle_bot::Level;
use seabattle_flow::{Input, PlaceInput, Screen};
use seabattle_local::{Effect, LocalGame, Stage};
use seabattle_protocol::Seat;
use seabattle_rules::Ship;
use seabattle_table::{Record, Table};

use super::game::{self, Game, GameId};
use super::notice::{self, Notice};
use super::saves::{self, Save};
use super::{hint, route, settings};
use crate::browser::worker::{self, Job};
use crate::browser::{audio, entropy, random_number};

pub(crate) struct Local {
    pub(super) game: LocalGame,
    /// The save as this tab last read or wrote it. If storage holds another, a second tab has played on.
    stored: Option<Save>,
}

/// Starts a game under the chosen settings, against the computer at `level` or a second person.
pub(crate) fn start(level: Option<Level>) {
    let settings = settings::current();
    let mut record = Record::new(settings.rules, level, entropy());
    record.table_mode = settings.table_mode && level.is_none();
    for seat in Seat::BOTH {
        record.players[seat].name = settings.name(seat).filter(|_| record.players[seat].computer.is_none());
    }
    begin(Table::open(record));
}

/// Shows a game that is new to this browser, under a save of its own.
pub(crate) fn begin(table: Table) {
    saves::tidy();
    let key = saves::fresh_key();
    open(&key, table, None);
    route::go_to_game(GameId::Local(key));
}

pub(super) fn resume(key: &str) -> bool {
    let Some(save) = saves::read(key) else { return false };
    let opened = save.and_then(|save| Ok((save.table()?, save)));
    opened
        .map(|(table, save)| open(key, table, Some(save)))
        .map_err(|error| notice::show(Notice::CannotOpen(error)))
        .is_ok()
}

fn open(key: &str, table: Table, stored: Option<Save>) {
    let draft = stored.as_ref().map(|save| save.draft.clone()).unwrap_or_default();
    let (mut game, effects) = LocalGame::new(table, settings::current().speed, random_number());
    if draft.iter().any(Option::is_some) {
        game.cover();
    }
    restore(&mut game, &draft);
    game::open(GameId::Local(key.into()), Game::Local(Box::new(Local { game, stored })));
    carry_out(effects);
}

fn restore(game: &mut LocalGame, draft: &[Option<Ship>]) {
    Input::restoring(draft).for_each(|input| drop(game.update(input)));
}

fn edit<T>(change: impl FnOnce(&mut Local) -> T) -> Option<T> {
    game::edit(|game| if let Game::Local(local) = game { Some(change(local)) } else { None })
}

fn act(action: impl FnOnce(&mut LocalGame) -> Vec<Effect>) {
    carry_out(edit(|local| action(&mut local.game)).unwrap_or_default());
}

pub(super) fn input(input: Input) {
    let edits_draft = matches!(input, Input::Place(input) if !matches!(input, PlaceInput::Point(_)));
    act(|game| game.update(input).into_iter().chain(edits_draft.then_some(Effect::Save)).collect());
}

pub(crate) fn take_over() {
    let effects = edit(|Local { game, stored }| {
        let effects = game.take_over();
        restore(game, stored.as_ref().map_or(&[], |save| &save.draft));
        effects
    });
    carry_out(effects.unwrap_or_default());
}

/// The series goes on under the same save, so the finished game moves to one of its own.
pub(crate) fn rematch() {
    let finished = edit(|local| local.stored.clone()).flatten();
    hint::clear();
    act(|game| game.rematch(entropy()));
    if let Some(finished) = finished {
        saves::write(&saves::fresh_key(), &finished);
        saves::tidy();
    }
}

pub(super) fn mark_hinted() {
    act(|game| {
        game.mark_hinted();
        vec![Effect::Save]
    });
}

fn carry_out(effects: Vec<Effect>) {
    if effects.contains(&Effect::Save) && (catch_up() || !save()) {
        return;
    }
    for effect in effects {
        match effect {
            Effect::Sound(cue) => audio::play(cue),
            Effect::Wait(timer) => game::wait(timer),
            Effect::Think(question) => {
                worker::ask(&Job::Think(question), |decision| act(|game| game.decided(decision)))
            }
            Effect::Save => {}
        }
    }
}

/// Returns `false` if no local game is on show.
fn save() -> bool {
    let Some(GameId::Local(key)) = game::id() else { return false };
    let saved = edit(|Local { game, stored }| {
        let record = game.record().to_json();
        let earlier_draft =
            stored.as_ref().filter(|save| save.record == record).map(|save| save.draft.clone());
        let draft = match game.stage() {
            Stage::HandOff(_) => earlier_draft.clone().unwrap_or_default(),
            Stage::Playing(play) => match play.screen() {
                Screen::Placing(placing) => placing.draft().slots().to_vec(),
                _ => Vec::new(),
            },
        };
        if earlier_draft.as_ref() == Some(&draft) {
            return true;
        }
        if game.is_over() {
            saves::count(game.record());
        }
        saves::write(&key, stored.insert(Save::new(record, draft)))
    });
    if saved == Some(false) {
        notice::show_once(Notice::CannotSave);
    }
    saved.is_some()
}

/// Takes up the stored game if another tab has played it on. Returns whether it did.
pub(super) fn catch_up() -> bool {
    let Some(GameId::Local(key)) = game::id() else { return false };
    let Some(Ok(save)) = saves::read(&key) else { return false };
    let is_other =
        |game: &Game| Some(matches!(game, Game::Local(local) if local.stored.as_ref() != Some(&save)));
    let Some(table) =
        untrack(|| game::with(is_other)).filter(|&is_other| is_other).and_then(|_| save.table().ok())
    else {
        return false;
    };
    open(&key, table, Some(save));
    notice::show(Notice::ChangedElsewhere);
    true
}
