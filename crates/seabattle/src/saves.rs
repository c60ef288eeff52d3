// SPDX-License-Identifier: MIT
//! A saved game that is named on the command line.

use std::path::Path;

use seabattle_os::read_up_to;
use seabattle_referee::MAX_RECORD_BYTES;
use seabattle_session::Save;
use seabattle_text::Message;

/// The file is only read, and never further than a record can reach.
pub(crate) fn load(path: &Path) -> Result<Save, Message> {
    Ok(Save::from_file(&read_up_to(path, MAX_RECORD_BYTES + 1).map_err(|error| error.to_string())?)?)
}
