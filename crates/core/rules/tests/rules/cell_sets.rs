// SPDX-License-Identifier: MIT
use std::collections::BTreeSet;

use proptest::prelude::*;
use seabattle_rules::{Cell, CellSet, Contact, Direction, MAX_SIZE, Ship, Size};

fn any_cells() -> impl Strategy<Value = BTreeSet<Cell>> {
    let cell = (0..MAX_SIZE, 0..MAX_SIZE).prop_filter_map("in range", |(row, column)| Cell::new(row, column));
    prop::collection::btree_set(cell, 0..200)
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(60))]

    #[test]
    fn a_set_of_the_largest_sea_agrees_with_a_plain_set(cells in any_cells(), length in 1..=4_u8) {
        let (set, all) = (cells.iter().copied().collect::<CellSet>(), CellSet::sea(Size::LARGEST));
        prop_assert!(set.iter().eq(cells.iter().copied()) && all.len() == 225);
        for (contact, reach) in [(Contact::Touch, 0), (Contact::Corners, 1), (Contact::Apart, 2)] {
            let is_near = |cell: &Cell| cells.iter().any(|it| {
                let (rows, columns) = (it.row().abs_diff(cell.row()), it.column().abs_diff(cell.column()));
                rows.max(columns) <= 1 && rows + columns <= reach
            });
            prop_assert_eq!(contact.claim(set), all.iter().filter(is_near).collect());
        }
        for (direction, (rows, columns)) in Direction::BOTH.into_iter().zip([(0, 1), (1, 0)]) {
            let run = |head: Cell| (0..length as i8).map(move |along| head.offset(along * rows, along * columns, Size::LARGEST));
            let heads: CellSet = all.iter().filter(|&head| run(head).all(|it| it.is_some_and(|it| cells.contains(&it)))).collect();
            prop_assert_eq!(set.heads(length, direction), heads);
            for head in heads {
                prop_assert_eq!(Ship::new(head, length, direction).map(Ship::cells), Some(run(head).flatten().collect()));
            }
        }
    }
}
