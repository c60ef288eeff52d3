// SPDX-License-Identifier: MIT
//! The ways from a menu or the command line into a game. An error says why it cannot be played.

use std::path::Path;

use seabattle_session::{Meeting, Session, Start};
use seabattle_text::Message;

use super::screen::GameScreen;
use crate::screen::Step;
use crate::shell::Shell;

pub(crate) fn begin(start: Start, shell: &mut Shell) -> Result<Step, Message> {
    let (session, effects) = Session::start(start, shell.options(), shell.around.machine.clone())?;
    Ok(Step::Begin(Box::new(GameScreen::new(session, effects, shell)?)))
}

pub(crate) fn open_file(path: &Path, shell: &mut Shell) -> Result<Step, Message> {
    begin(shell.folder().open(path)?, shell)
}

/// A player with no name goes by the last one used.
pub(crate) fn meet(mut meeting: Meeting, shell: &mut Shell) -> Result<Step, Message> {
    if let Meeting::Invite { name: name @ None, .. } | Meeting::Join { name: name @ None, .. } = &mut meeting
    {
        name.clone_from(&shell.settings.name);
    }
    let server = meeting.server().clone();
    let step = begin(Start::Meet(meeting), shell)?;
    shell.configure(|settings| settings.server = Some(server));
    Ok(step)
}

pub(crate) fn or_refuse(step: Result<Step, Message>, shell: &mut Shell) -> Step {
    step.unwrap_or_else(|cause| Step::refuse(cause, shell))
}
