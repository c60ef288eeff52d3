// SPDX-License-Identifier: MIT
//! The `fleet` setting, which JSON holds as a list of lengths or as the word `"drawn"`.

use std::fmt;

use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const DRAWN: &str = "drawn";

/// Which ships each side has. See [`Settings`](crate::Settings).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FleetSetting {
    /// The first player draws five boats of any lengths, and the second places the same lengths.
    Drawn,
    Lengths(Vec<u8>),
}

impl Serialize for FleetSetting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Drawn => serializer.serialize_str(DRAWN),
            Self::Lengths(lengths) => lengths.serialize(serializer),
        }
    }
}

/// Written out because `#[serde(untagged)]` cannot say what was wrong, and weighs on the browser's download.
impl<'de> Deserialize<'de> for FleetSetting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = FleetSetting;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of ship lengths, or \"drawn\"")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<FleetSetting, E> {
        if word == DRAWN {
            Ok(FleetSetting::Drawn)
        } else {
            Err(E::invalid_value(Unexpected::Str(word), &self))
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<FleetSetting, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(FleetSetting::Lengths)
    }
}
