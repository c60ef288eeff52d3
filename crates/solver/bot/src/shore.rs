// SPDX-License-Identifier: MIT
//! The edge of the sea.

use seabattle_rules::{CellSet, Size};

/// The cells of the first and last rows and columns.
pub(crate) fn border(size: Size) -> CellSet {
    let shrunk = |by: u8| {
        CellSet::sea(Size { columns: size.columns.saturating_sub(by), rows: size.rows.saturating_sub(by) })
    };
    let top = CellSet::sea(Size { rows: 1, ..size });
    let left = CellSet::sea(Size { columns: 1, ..size });
    (shrunk(0) - shrunk(1)) | top | left
}
