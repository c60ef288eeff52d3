// SPDX-License-Identifier: MIT
use crate::CellSet;
use crate::named_values::named_values;

named_values! {
    /// How close ships may lie. See [`Ship`](crate::Ship).
    Contact {
        /// Side by side.
        Touch = "touch",
        /// Corners may meet, and sides may not.
        Corners = "corners",
        /// No contact, not even at a corner.
        Apart = "apart",
    }
}

impl Contact {
    /// The cells that no other ship may use, when ships lie on these.
    #[inline]
    pub fn claim(self, ships: CellSet) -> CellSet {
        match self {
            Self::Touch => ships,
            Self::Corners => ships | ships.sides(),
            Self::Apart => ships.grown(),
        }
    }
}
