// SPDX-License-Identifier: MIT
//! How large a sea is.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The fewest rows or columns that a sea may have.
pub const MIN_SIZE: u8 = 3;
/// The most rows or columns that a sea may have.
pub const MAX_SIZE: u8 = 15;

/// Written `10` for a square sea, and `14x10` for one of 14 columns and 10 rows. JSON holds a number or that text.
///
/// ```
/// # use seabattle_rules::*;
/// let size: Size = "14x10".parse()?;
/// assert_eq!((size.columns, size.rows, size.longer_side()), (14, 10, 14));
/// assert_eq!("8x8".parse::<Size>()?.to_string(), "8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub columns: u8,
    pub rows: u8,
}

impl Size {
    pub const LARGEST: Self = Self::square(MAX_SIZE);

    pub const fn square(side: u8) -> Self {
        Self { columns: side, rows: side }
    }

    pub const fn longer_side(self) -> u8 {
        if self.columns > self.rows { self.columns } else { self.rows }
    }

    pub const fn is_square(self) -> bool {
        self.columns == self.rows
    }
}

impl From<u8> for Size {
    fn from(side: u8) -> Self {
        Self::square(side)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_square() {
            write!(f, "{}", self.rows)
        } else {
            write!(f, "{}x{}", self.columns, self.rows)
        }
    }
}

impl FromStr for Size {
    type Err = std::num::ParseIntError;

    /// A person may also type the sign `×`, or the Russian letter that looks like it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (columns, rows) = text.split_once(['x', '×', 'х']).unwrap_or((text, text));
        Ok(Self { columns: columns.parse()?, rows: rows.parse()? })
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_square() { serializer.serialize_u8(self.rows) } else { serializer.collect_str(self) }
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}

struct Reader;

impl Visitor<'_> for Reader {
    type Value = Size;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a size such as 10 or \"14x10\"")
    }

    fn visit_u64<E: de::Error>(self, side: u64) -> Result<Size, E> {
        u8::try_from(side)
            .map(Size::square)
            .map_err(|_| E::invalid_value(de::Unexpected::Unsigned(side), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Size, E> {
        text.parse().map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}
