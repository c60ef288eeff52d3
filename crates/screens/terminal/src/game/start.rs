// SPDX-License-Identifier: MIT
//! The ways from a menu or the command line into a game. An error says why it cannot be played.

use std::path::Path;

use seabattle_rules::Rules;
use seabattle_session::{Meeting, Opponent, Session, Start};
use seabattle_text::{Message, t};

use super::lobby::Detour;
use super::screen::GameScreen;
use crate::menus::Prompt;
use crate::screen::Step;
use crate::shell::Shell;

pub(crate) fn begin(start: Start, shell: &mut Shell) -> Result<Step, Message> {
    Ok(Step::Begin(Box::new(screen(start, shell)?)))
}

/// Opens a game over the screen that lists it, so that leaving the game leads back there.
pub(crate) fn visit(start: Start, shell: &mut Shell) -> Result<Step, Message> {
    screen(start, shell).map(Step::open)
}

pub(crate) fn begin_unnamed(rules: Rules, opponent: Opponent, shell: &mut Shell) -> Result<Step, Message> {
    begin(Start::New { name: Some(free_name(shell)), rules, opponent }, shell)
}

fn screen(start: Start, shell: &mut Shell) -> Result<GameScreen, Message> {
    let link = match &start {
        Start::Meet(Meeting::Join { invitation, name }) => Some((invitation.clone(), name.clone())),
        _ => None,
    };
    let (session, effects) = Session::start(start, shell.options(), shell.around.machine.clone())?;
    GameScreen::new(session, effects, link, take_detour, shell)
}

fn take_detour(detour: Detour, shell: &mut Shell) -> Step {
    let step = match detour {
        Detour::Seek(server, terms) => meet(Meeting::Quick { server, terms }, shell),
        Detour::PlayComputer(rules) => begin_unnamed(rules, shell.family().computer(), shell),
        Detour::ChangeCode((invitation, name)) => {
            let join = move |invitation, shell: &mut Shell| {
                or_refuse(meet(Meeting::Join { invitation, name: name.clone() }, shell), shell)
            };
            Ok(Step::Begin(Box::new(Prompt::link(invitation.to_string(), shell, open_link, join))))
        }
        Detour::PasteLink => Ok(Step::open(Prompt::duel_link(shell, open_link))),
    };
    or_refuse(step, shell)
}

/// The name of a game that is given none.
pub(crate) fn free_name(shell: &Shell) -> String {
    shell.storage().free_name(&|number| t!(shell.text, "term-name-default", number = number))
}

pub(crate) fn open_file(path: &Path, shell: &mut Shell) -> Result<Step, Message> {
    begin(shell.folder().open(path)?, shell)
}

/// Goes where the link or the code of a duel by link leads, or says why not.
pub(crate) fn open_link(text: &str, shell: &mut Shell) -> Step {
    or_refuse(begin(Start::Link(text.into()), shell), shell)
}

/// With no name given, the chosen player's is used.
pub(crate) fn meet(mut meeting: Meeting, shell: &mut Shell) -> Result<Step, Message> {
    if let Meeting::Invite { name: name @ None, .. } | Meeting::Join { name: name @ None, .. } = &mut meeting
    {
        name.clone_from(&shell.family().chosen().name);
    }
    let server = meeting.server().clone();
    let step = begin(Start::Meet(meeting), shell)?;
    shell.configure(|settings| settings.server = Some(server));
    Ok(step)
}

pub(crate) fn or_refuse(step: Result<Step, Message>, shell: &mut Shell) -> Step {
    step.unwrap_or_else(|cause| Step::refuse(cause, shell))
}
