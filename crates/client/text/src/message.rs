// SPDX-License-Identifier: MIT
//! Something to say, in no language yet.

use std::borrow::Cow;

use seabattle_rules::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// An entry of the catalogues, with its arguments. Prefer [`message!`](crate::message!), which is checked.
    Keyed(Cow<'static, str>, Vec<(&'static str, Message)>),
    /// The same in every language, as a player's own name is.
    Plain(String),
    Number(u32),
    /// A number that was formatted with a point.
    Decimal(String),
    Cell(Cell),
    /// The letter of the row with this index.
    Row(u8),
    /// Several in a row, with this between them.
    Joined(&'static str, Vec<Message>),
}

/// A [`Message`]: `message!("key")` or `message!("key", count = 3)`. A test checks every key and argument that is
/// written this way against the catalogues.
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::with($key, [$((stringify!($name), $crate::Message::from($value))),*])
    };
}

/// A [`message!`] in the words of a [`Text`](crate::Text): `t!(text, "key", count = 3)`.
#[macro_export]
macro_rules! t {
    ($text:expr, $($message:tt)+) => {
        $text.say($crate::message!($($message)+))
    };
}

impl Message {
    #[inline(never)]
    pub fn with<const COUNT: usize>(key: &'static str, arguments: [(&'static str, Self); COUNT]) -> Self {
        Self::Keyed(key.into(), arguments.into())
    }

    /// The entry whose key is built at run time.
    pub fn named(key: String) -> Self {
        Self::Keyed(key.into(), Vec::new())
    }

    /// Its key in the catalogues, or nothing for a bare value.
    pub fn key(&self) -> &str {
        if let Self::Keyed(key, _) = self { key } else { "" }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl From<Cell> for Message {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

macro_rules! from_number {
    ($($number:ty),+) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self::Number(u32::try_from(number).unwrap_or(u32::MAX))
            }
        }
    )+};
}

from_number!(u8, u16, u32, usize);
