// SPDX-License-Identifier: MIT

/// A text grows by this much at a time. Doubling would waste a third of what thousands of rooms hold.
const GROWTH_BYTES: usize = 256;

/// The one stretch of a text that an edit changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Bytes kept from the start.
    pub head: u32,
    pub middle: String,
    /// Bytes kept from the end.
    pub tail: u32,
}

impl Patch {
    pub const fn whole(text: String) -> Self {
        Self { head: 0, middle: text, tail: 0 }
    }

    /// Returns the patch that undoes this one, or `None` if it was not made for such a text, which then stays.
    pub fn apply(&self, text: &mut String) -> Option<Self> {
        let stretch = self.head as usize..text.len().checked_sub(self.tail as usize)?;
        let old = text.get(stretch.clone())?.to_owned();
        let growth = self.middle.len().saturating_sub(old.len());
        if text.len() + growth > text.capacity() {
            text.reserve_exact(growth + GROWTH_BYTES);
        }
        text.replace_range(stretch, &self.middle);
        Some(Self { middle: old, ..*self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn patch(head: u32, middle: &str, tail: u32) -> Patch {
        Patch { head, middle: middle.into(), tail }
    }

    #[test]
    fn a_patch_is_applied_and_undone() {
        let mut text = String::from("[А1]}");
        let undo = patch(4, ",Б2", 2).apply(&mut text).unwrap();
        assert_eq!(text, "[А1,Б2]}");
        undo.apply(&mut text);
        assert_eq!(text, "[А1]}");
    }

    #[test]
    fn a_patch_that_overlaps_itself_or_splits_a_letter_changes_nothing() {
        let mut text = String::from("аб");
        for (head, tail) in [(4, 2), (0, 5), (5, 0), (1, 0), (0, 1)] {
            assert_eq!((patch(head, "x", tail).apply(&mut text), text.as_str()), (None, "аб"));
        }
    }
}
