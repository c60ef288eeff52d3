// SPDX-License-Identifier: MIT
//! A game on the screen. Whoever owns a `Play` describes it as a `Scene`, and the rest draws that.

mod battle;
mod controls;
mod end;
mod hand_off;
mod hints;
mod keeper;
mod lobby;
mod local;
mod motion;
mod online;
mod pacer;
mod pause;
mod placing;
mod plan;
mod review;
mod scene;

use std::path::Path;

use seabattle_disk::fresh_token;
use seabattle_online::{Address, Invitation, Start, Ticket};
use seabattle_protocol::{PlayerName, Terms};
use seabattle_rules::Rules;
use seabattle_table::{Record, Table};
use seabattle_text::t;

use crate::app::Step;
use crate::settings::Opponent;
use crate::shell::Shell;
use crate::tickets::Role;
use local::LocalScreen;
use online::OnlineScreen;

/// A way into a new online game. A player with no name goes by the last one used, or else is given one.
#[derive(Debug)]
pub enum Meeting {
    Invite {
        server: Address,
        terms: Terms,
        name: Option<PlayerName>,
    },
    Quick {
        server: Address,
        terms: Terms,
    },
    /// Takes the other seat, comes back to it, or watches.
    Join {
        invitation: Invitation,
        name: Option<PlayerName>,
    },
}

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
    open_file(path, shell).unwrap_or_else(|cause| shell.refuse(cause))
}

/// The error says why there can be no online game.
pub(crate) fn meet(meeting: Meeting, shell: &mut Shell) -> Result<Step, String> {
    let or_last = |name: Option<PlayerName>| name.or_else(|| shell.settings.name.clone());
    let (server, start, role) = match meeting {
        Meeting::Invite { server, terms, name } => {
            (server.clone(), Start::invite(server, terms, or_last(name), fresh_token()), Role::Host)
        }
        Meeting::Quick { server, terms } => {
            (server.clone(), Start::quick(server, terms, fresh_token()), Role::Host)
        }
        Meeting::Join { invitation, name } => {
            let (server, kept) = (invitation.server.clone(), shell.tickets().taken_by(&invitation));
            (
                server,
                kept.map_or_else(|| Start::accept(invitation, or_last(name), fresh_token()), Start::resume),
                Role::Guest,
            )
        }
    };
    let step = go_online(start, role, shell)?;
    shell.configure(|settings| settings.server = Some(server));
    Ok(step)
}

/// Comes back to the seat whose ticket is in this file.
pub(crate) fn rejoin(ticket: Ticket, file: &Path, shell: &mut Shell) -> Step {
    go_online(Start::resume(ticket), Role::of(file), shell).unwrap_or_else(|cause| shell.refuse(cause))
}

fn go_online(start: Start, role: Role, shell: &mut Shell) -> Result<Step, String> {
    if !shell.settings.online {
        return Err(t!(shell.text, "term-online-is-off"));
    }
    let screen = OnlineScreen::new(start, role, shell).map_err(|error| shell.io_error(&error))?;
    Ok(Step::Begin(Box::new(screen)))
}
