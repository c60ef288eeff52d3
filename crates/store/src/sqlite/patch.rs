// SPDX-License-Identifier: MIT

/// The one stretch of a text that an edit changed.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Patch<'a> {
    /// Bytes kept from the start.
    pub(super) head: u32,
    pub(super) middle: &'a str,
    /// Bytes kept from the end.
    pub(super) tail: u32,
}

impl<'a> Patch<'a> {
    pub(super) fn between(old: &str, new: &'a str) -> Self {
        let head = new.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
        let from_the_end = old[head..].bytes().rev().zip(new[head..].bytes().rev());
        let end = new.ceil_char_boundary(new.len() - from_the_end.take_while(|(a, b)| a == b).count());
        Self { head: head as u32, middle: &new[head..end], tail: (new.len() - end) as u32 }
    }

    /// `None` if the patch was not made from such a text.
    pub(super) fn apply(&self, old: &str) -> Option<String> {
        let (head, rest) = old.split_at_checked(self.head as usize)?;
        Some([head, self.middle, rest.get(rest.len().checked_sub(self.tail as usize)?..)?].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_holds_only_what_changed_and_never_splits_a_letter() {
        assert_eq!(Patch::between("[A1]}", "[A1,B2]}"), Patch { head: 3, middle: ",B2", tail: 2 });
        let texts = ["", "a", "aa", "aba", "а", "б", "Ѱ", "аба", "🚢", "a🚣a"];
        for (old, new) in texts.into_iter().flat_map(|old| texts.map(|new| (old, new))) {
            assert_eq!(Patch::between(old, new).apply(old).as_deref(), Some(new));
        }
        assert_eq!(Patch { head: 1, middle: "", tail: 1 }.apply("a"), None);
    }
}
