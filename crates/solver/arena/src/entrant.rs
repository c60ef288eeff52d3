// SPDX-License-Identifier: MIT
//! Who plays, and under what name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::{fmt, io};

use seabattle_protocol::{Level, MAX_NAME_CHARS, PlayerName};
use thiserror::Error;

/// Who plays: the name of a level, or a command line as a shell would split it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Level(Level),
    Program(Launch),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    /// Where it runs, if not here.
    pub(crate) folder: Option<PathBuf>,
}

#[derive(Debug, Error)]
#[error("cannot start {entrant}, which is not a level (cadet, sailor, captain, admiral): {cause}")]
pub struct CannotStart {
    pub(crate) entrant: String,
    pub(crate) cause: io::Error,
}

impl CannotStart {
    /// Whether it is one word that names nothing, as a mistyped level is.
    pub fn is_unknown_word(&self) -> bool {
        self.cause.kind() == io::ErrorKind::NotFound && self.entrant.chars().all(char::is_alphabetic)
    }
}

/// An entrant of a league or a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// As a table shows it.
    pub name: String,
    pub entrant: Entrant,
    /// Without the folders of a command's words.
    pub(crate) short_name: String,
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(level) = text.parse() {
            return Ok(Self::Level(level));
        }
        // On Windows a backslash parts folders, and must not be read as an escape.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let words = shlex::split(&text).ok_or("the command has an unclosed quote")?;
        let mut words = words.into_iter().map(OsString::from);
        let program = words.next().ok_or("the command is empty")?;
        Ok(Self::Program(Launch { program, arguments: words.collect(), folder: None }))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Program(launch) => f.write_str(&launch.words(|word| word.to_string_lossy().into_owned())),
        }
    }
}

impl Launch {
    pub(crate) fn command(&self, errors: Stdio) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stderr(errors);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    fn words(&self, show: fn(&OsString) -> String) -> String {
        [&self.program].into_iter().chain(&self.arguments).map(show).collect::<Vec<_>>().join(" ")
    }
}

impl From<Entrant> for Member {
    fn from(entrant: Entrant) -> Self {
        let file_name =
            |word: &OsString| Path::new(word).file_name().unwrap_or(word).to_string_lossy().into();
        let short_name = match &entrant {
            Entrant::Level(level) => level.to_string(),
            Entrant::Program(launch) => launch.words(file_name),
        };
        Self { name: entrant.to_string(), entrant, short_name }
    }
}

impl Member {
    /// Its name in a record. A long one loses its middle, since commands differ at either end.
    pub fn player_name(&self) -> Option<PlayerName> {
        let letters: Vec<char> = self.short_name.chars().collect();
        if letters.len() <= MAX_NAME_CHARS {
            return PlayerName::new(&self.short_name).ok();
        }
        let (head, tail) =
            (&letters[..MAX_NAME_CHARS / 2], &letters[letters.len() + 1 - MAX_NAME_CHARS / 2..]);
        PlayerName::new(&head.iter().chain(&['…']).chain(tail).collect::<String>()).ok()
    }

    /// Numbers the second and later members who have one name.
    pub fn tell_apart(members: &mut [Self]) {
        let names: Vec<String> = members.iter().map(|member| member.name.clone()).collect();
        for (index, member) in members.iter_mut().enumerate() {
            let namesakes = names[..index].iter().filter(|name| **name == names[index]).count();
            if namesakes > 0 {
                let number = format!(" ({})", namesakes + 1);
                member.name += &number;
                member.short_name += &number;
            }
        }
    }
}
