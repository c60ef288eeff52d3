// SPDX-License-Identifier: MIT
//! `settings.json`, which a person or another window may change at any time.

use std::fs;

use seabattle_protocol::harmless;
use seabattle_session::{Shelf, Storage, Unreadable};
use seabattle_text::{Message, message};

use crate::folder::{self, Folder};
use crate::settings::{Settings, VERSION};

const NAME: &str = "settings";

#[derive(Default)]
pub(crate) struct SettingsFile {
    /// What it held when it was last read or written.
    seen: Option<Result<Option<Vec<u8>>, Message>>,
    fault: Option<Unreadable>,
}

impl SettingsFile {
    /// Brings `settings` up to date if the file has changed, and gives any remark on it.
    pub(crate) fn read(&mut self, folder: &Folder, settings: &mut Settings) -> Option<Message> {
        let bytes = Some(folder.read(Shelf::Own, NAME).map(|stored| stored.map(|stored| stored.bytes)));
        if std::mem::replace(&mut self.seen, bytes) == self.seen {
            return None;
        }
        let (loaded, file) = ((folder as &dyn Storage).load(Shelf::Own, NAME, VERSION), path(folder, NAME));
        self.fault = loaded.as_ref().err().cloned();
        match loaded {
            Ok(stored) => {
                *settings = stored.unwrap_or_default();
                let name = harmless(settings.unknown.keys().next()?);
                Some(message!("term-settings-unknown", file = file, name = name))
            }
            Err(fault) => {
                // The file may be the very one in which a parent switched it off.
                settings.online = false;
                Some(match fault {
                    Unreadable::Newer => message!("term-settings-newer"),
                    fault => message!("term-settings-damaged", file = file, cause = fault),
                })
            }
        }
    }

    /// Gives any remark on it. A file that is newer, or could not be read at all, is left as it is.
    pub(crate) fn write(&mut self, folder: &Folder, settings: &Settings) -> Result<Option<Message>, Message> {
        let remark = match self.fault {
            Some(Unreadable::Newer | Unreadable::Refused(_)) => return Ok(None),
            Some(Unreadable::Damaged(_)) => Some(message!("term-settings-kept", file = keep_copy(folder)?)),
            None => None,
        };
        let json = serde_json::to_string_pretty(settings).unwrap_or_default() + "\n";
        folder.write(Shelf::Own, NAME, &json)?;
        *self = Self { seen: Some(Ok(Some(json.into()))), fault: None };
        Ok(remark)
    }
}

/// Copies the file byte for byte, over no earlier copy, and says where.
fn keep_copy(folder: &Folder) -> Result<String, Message> {
    let mut names = (1..).map(|number| format!("{NAME}-damaged-{number}"));
    let name = names.find(|name| !folder.path(Shelf::Own, name).exists()).unwrap_or_default();
    let copy = folder.path(Shelf::Own, &name);
    fs::copy(folder.path(Shelf::Own, NAME), &copy).map_err(|error| {
        let _ = fs::remove_file(&copy);
        folder::cause(error)
    })?;
    Ok(path(folder, &name))
}

fn path(folder: &Folder, name: &str) -> String {
    harmless(&folder.path(Shelf::Own, name).to_string_lossy())
}
