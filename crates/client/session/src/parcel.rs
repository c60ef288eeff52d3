// SPDX-License-Identifier: MIT

use seabattle_text::Message;

/// Something to send through a messenger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    /// What to do with it.
    pub about: Message,
    /// The whole message.
    pub text: Message,
    /// The link or the code in it, if it is a duel's.
    pub link: Option<String>,
}
