// SPDX-License-Identifier: MIT
//! One file that carries everything to another device, and back.

use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path};

use seabattle_os::{read_file, write_atomically};
use seabattle_protocol::harmless;
use seabattle_session::{Imported, MAX_IMPORT_BYTES, Start};
use seabattle_text::{Message, message, t};

use super::question::{Answer, Choice, Prompt};
use crate::screen::Step;
use crate::shell::Shell;
use crate::{folder, game};

/// The browser gives its export the same name.
const USUAL_FILE: &str = "seabattle.json";

fn words(title: Message, advice: Message, shell: &Shell) -> [String; 2] {
    [title, Message::Joined("\n\n", vec![advice, message!("export-everything-about")])]
        .map(|it| shell.text.say(it))
}

fn shown(path: &Path) -> String {
    harmless(&path::absolute(path).unwrap_or_else(|_| path.into()).to_string_lossy())
}

pub(super) fn ask_where_to(shell: &Shell) -> Step {
    let words = words(message!("export-everything"), message!("term-export-about"), shell);
    Step::open(Prompt::path(words, USUAL_FILE, |path, shell| match is_taken(path) {
        Ok(true) => ask_about_overwriting(path, shell),
        Ok(false) => export(path, shell),
        Err(cause) => Step::refuse(message!("cannot-write", cause = cause), shell),
    }))
}

/// The error says why no file can go there. That is found out first, since an export marks the games in progress.
fn is_taken(path: &Path) -> Result<bool, Message> {
    let has_folder = path.parent().is_some_and(|folder| folder.as_os_str().is_empty() || folder.is_dir());
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(message!("term-disk-not-a-file")),
        Err(_) if !has_folder || path.to_string_lossy().ends_with(path::is_separator) => {
            Err(message!("term-disk-no-folder"))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(path.is_symlink()),
        Err(error) => Err(folder::cause(error)),
    }
}

fn ask_about_overwriting(path: &Path, shell: &Shell) -> Step {
    let (text, notes, path) = (&shell.text, shown(path), path.to_owned());
    let overwrite = Answer::new(t!(text, "term-overwrite"), move |shell| export(&path, shell));
    Step::open(Choice::confirming(t!(text, "term-file-taken"), Answer { notes, ..overwrite }, text))
}

/// The file holds the secrets of online seats. Like every file that is written atomically, it is its owner's alone.
fn export(path: &Path, shell: &mut Shell) -> Step {
    let write = |json: String| {
        write_atomically(path, json.as_bytes())
            .map_err(|error| message!("cannot-write", cause = folder::cause(error)))
    };
    let everything =
        shell.storage().export_everything().map_err(|cause| message!("term-cannot-export", cause = cause));
    if let Err(cause) = everything.and_then(write) {
        return Step::refuse(cause, shell);
    }
    shell.notify(message!("term-exported", file = shown(path)));
    Step::MainMenu
}

pub(super) fn ask_where_from(shell: &Shell) -> Step {
    let words = words(message!("import-everything"), message!("term-import-about"), shell);
    Step::open(Prompt::path(words, USUAL_FILE, |path, shell| game::or_refuse(import(path, shell), shell)))
}

fn import(path: &Path, shell: &mut Shell) -> Result<Step, Message> {
    let bytes = read_file(path, MAX_IMPORT_BYTES + 1)
        .map_err(|error| message!("cannot-read", cause = folder::cause(error)))?;
    match shell.storage().import(&bytes).map_err(|cause| message!("cannot-import", cause = cause))? {
        Imported::Game(save) => game::begin(Start::Import(folder::save_name(path), save), shell),
        Imported::Everything(summary) => {
            // The summary is to be in the language that came with the file.
            shell.read_settings();
            shell.notify(summary);
            Ok(Step::Back)
        }
    }
}
