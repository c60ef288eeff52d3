// SPDX-License-Identifier: MIT
//! A ship as a rectangle, and the sums over its features that count its [clashes](crate::closed_form).

use seabattle_rules::{Direction, Size};

use crate::lanes::{Lane, Plane, add, lane};

/// The rows and columns that each kind of feature spans before its last cell. Kept by their last cells,
/// a rectangle's features cancel everywhere but in its top left corner, so those beyond the sea need no lanes.
pub(crate) const FEATURES: [(u8, u8); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// A value for each place of a ship, by direction and head.
pub(crate) type Places<T, const LANES: usize> = [Plane<T, LANES>; 2];
/// A value for each feature of the sea, by kind and last cell.
pub(crate) type Features<T, const LANES: usize> = [Plane<T, LANES>; FEATURES.len()];

/// For each cell, the signed sum of the values of the features that end in it and lie within a rectangle. That
/// depends on whether the rectangle goes on above the cell and to its left, so there is a plane for each case.
#[derive(Default)]
pub(crate) struct Sums<T: Lane, const LANES: usize>(Features<T, LANES>);

impl<T: Lane, const LANES: usize> Sums<T, LANES> {
    /// Takes in the values of one kind of feature, after those of the kinds before it.
    #[inline(always)]
    pub(crate) fn set(&mut self, kind: usize, values: &[T; LANES]) {
        let [alone, left, above, both] = &mut self.0;
        match kind {
            0 => alone.fill(|lane| values[lane]),
            1 => left.fill(|lane| alone.lanes()[lane].minus(values[lane])),
            2 => above.fill(|lane| alone.lanes()[lane].minus(values[lane])),
            _ => both.fill(|lane| {
                left.lanes()[lane].plus(above.lanes()[lane]).minus(alone.lanes()[lane]).plus(values[lane])
            }),
        }
    }
}

/// Where a ship's parts lie, counted from its head, by direction.
#[derive(Default)]
pub(crate) struct Shape {
    /// By kind.
    features: [[Vec<u8>; FEATURES.len()]; 2],
    /// Each with its plane of the [`Sums`].
    cells: [Vec<(u8, u8)>; 2],
}

impl Shape {
    /// A ship that is `grown` by so many rows and columns.
    pub(crate) fn new(length: u8, grown: (u8, u8), size: Size) -> Self {
        let mut shape = Self::default();
        for &direction in Direction::for_length(length) {
            let (rows, columns) = if direction == Direction::Across { (1, length) } else { (length, 1) };
            for row in 0..rows + grown.0 {
                let cell = |column: u8| (lane(row, column, size), 2 * row.min(1) + column.min(1));
                shape.cells[direction as usize].extend((0..columns + grown.1).map(cell));
            }
            for (offsets, (down, across)) in shape.features[direction as usize].iter_mut().zip(FEATURES) {
                for row in down..rows + grown.0 {
                    offsets.extend((across..columns + grown.1).map(|column| lane(row, column, size)));
                }
            }
        }
        shape
    }

    /// Adds to each feature of one kind the values of the places that have it.
    #[inline(always)]
    pub(crate) fn scatter<T: Lane, const LANES: usize>(
        &self,
        places: &Places<T, LANES>,
        kind: usize,
        sum: &mut [T; LANES],
    ) {
        for (offsets, places) in self.features.iter().zip(places) {
            for &offset in &offsets[kind] {
                add(sum, places.behind(offset));
            }
        }
    }

    /// The signed sum of the values of each place's features.
    #[inline(always)]
    pub(crate) fn gather<T: Lane, const LANES: usize>(
        &self,
        sums: &Sums<T, LANES>,
        direction: usize,
    ) -> [T; LANES] {
        let mut sum = [T::default(); LANES];
        for &(offset, plane) in &self.cells[direction] {
            add(&mut sum, sums.0[usize::from(plane) % FEATURES.len()].ahead(offset));
        }
        sum
    }
}
