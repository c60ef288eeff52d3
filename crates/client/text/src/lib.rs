// SPDX-License-Identifier: MIT
//! Everything that a player reads.
//!
//! A [`Message`] is a key and its values, in no language. A [`Text`] puts it into the words of one, from the Fluent
//! files under `locales/`.
//!
//! ```
//! use seabattle_text::{Text, message};
//!
//! let text = Text::new("ru".parse()?, &[]);
//! assert_eq!(text.say(message!("cells", count = 3_u8)), "3 клетки");
//! # Ok::<(), String>(())
//! ```

mod language;
mod message;
mod phrases;
mod text;

pub use language::{CONSOLE, Catalogue, Lang, PUZZLES, TERMINAL};
pub use message::Message;
pub use text::Text;
