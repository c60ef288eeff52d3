// SPDX-License-Identifier: MIT
//! A game on the screen. Whoever owns a `Play` describes it as a `Scene`, and the rest draws that.

mod battle;
mod controls;
mod end;
mod hand_off;
mod hints;
mod keeper;
mod local;
mod motion;
mod pacer;
mod pause;
mod placing;
mod plan;
mod review;
mod scene;

use std::path::Path;

use seabattle_rules::Rules;
use seabattle_table::{Record, Table};

use crate::app::Step;
use crate::settings::Opponent;
use crate::shell::Shell;
use local::LocalScreen;

pub(crate) fn begin(name: &str, rules: Rules, opponent: Opponent, shell: &mut Shell) -> Step {
    let level = if let Opponent::Computer(level) = opponent { Some(level) } else { None };
    let record = Record {
        table_mode: opponent == Opponent::SharedScreen,
        ..Record::new(rules, level, (shell.around.entropy)())
    };
    Step::Begin(Box::new(LocalScreen::new(shell.saves().claim(name), Table::open(record), None, shell)))
}

/// Resumes a save, or a record from anywhere else. The error says why it cannot be played.
pub(crate) fn open_file(path: &Path, shell: &mut Shell) -> Result<Step, String> {
    let (file, table, unfinished) = shell.saves().open(path).map_err(|error| shell.load_error(&error))?;
    Ok(Step::Begin(Box::new(LocalScreen::new(file, table, unfinished, shell))))
}

pub(crate) fn open_or_explain(path: &Path, shell: &mut Shell) -> Step {
    open_file(path, shell).unwrap_or_else(|cause| {
        shell.notice = Some(cause);
        Step::Stay
    })
}
