// SPDX-License-Identifier: MIT

use serde::{Deserialize, Serialize};

use crate::PerSeat;

/// The face that a person has chosen.
///
/// ```
/// # use seabattle_protocol::*;
/// assert_eq!(serde_json::json!(Portrait::Grandma), Portrait::Grandma.name());
/// assert_eq!(serde_json::from_str::<Portrait>(r#""mermaid""#)?, Portrait::Octopus);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Portrait {
    Boy,
    Girl,
    Toddler,
    Teen,
    Man,
    Woman,
    Grandpa,
    Grandma,
    Cat,
    Dog,
    Parrot,
    /// It also stands for any portrait of a later release.
    #[serde(other)]
    Octopus,
}

impl Portrait {
    pub const ALL: [Self; 12] = {
        use Portrait::*;
        [Boy, Girl, Toddler, Teen, Man, Woman, Grandpa, Grandma, Cat, Dog, Parrot, Octopus]
    };

    /// For each seat's player, if they have chosen none. An animal gets nobody's age or sex wrong.
    pub const UNCHOSEN: PerSeat<Self> = PerSeat([Self::Parrot, Self::Octopus]);

    pub const fn name(self) -> &'static str {
        [
            "boy", "girl", "toddler", "teen", "man", "woman", "grandpa", "grandma", "cat", "dog", "parrot",
            "octopus",
        ][self as usize]
    }
}
