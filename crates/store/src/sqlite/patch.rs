// SPDX-License-Identifier: MIT

/// Texts are compared so many bytes at a time, and singly only where they differ.
const BLOCK: usize = 32;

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
        let head = new.floor_char_boundary(common_head(old.as_bytes(), new.as_bytes()));
        let tail = common_tail(&old.as_bytes()[head..], &new.as_bytes()[head..]);
        let end = new.ceil_char_boundary(new.len() - tail);
        Self { head: head as u32, middle: &new[head..end], tail: (new.len() - end) as u32 }
    }

    /// `None` if the patch was not made from such a text.
    pub(super) fn apply(&self, old: &str) -> Option<String> {
        let (head, rest) = old.split_at_checked(self.head as usize)?;
        Some([head, self.middle, rest.get(rest.len().checked_sub(self.tail as usize)?..)?].concat())
    }
}

fn matches<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

fn common_head(a: &[u8], b: &[u8]) -> usize {
    let blocks = matches(a.chunks_exact(BLOCK), b.chunks_exact(BLOCK)) * BLOCK;
    blocks + matches(a[blocks..].iter(), b[blocks..].iter())
}

fn common_tail(a: &[u8], b: &[u8]) -> usize {
    let blocks = matches(a.rchunks_exact(BLOCK), b.rchunks_exact(BLOCK)) * BLOCK;
    blocks + matches(a.iter().rev().skip(blocks), b.iter().rev().skip(blocks))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_holds_only_what_changed_and_never_splits_a_letter() {
        assert_eq!(Patch::between("[A1]}", "[A1,B2]}"), Patch { head: 3, middle: ",B2", tail: 2 });
        let [old, new] = ["", "é"].map(|middle| format!("{}{middle}{}", "a".repeat(70), "b".repeat(40)));
        assert_eq!(Patch::between(&old, &new), Patch { head: 70, middle: "é", tail: 40 });
        let texts = ["", "a", "aa", "aba", "а", "б", "Ѱ", "аба", "🚢", "a🚣a"];
        for (old, new) in texts.into_iter().flat_map(|old| texts.map(|new| (old, new))) {
            assert_eq!(Patch::between(old, new).apply(old).as_deref(), Some(new));
        }
        assert_eq!(Patch { head: 1, middle: "", tail: 1 }.apply("a"), None);
    }
}
