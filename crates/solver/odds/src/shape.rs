// SPDX-License-Identifier: MIT
//! A ship as a rectangle, and the sums over its features that count its [clashes](crate::closed_form).

use seabattle_rules::{Direction, Size};

use crate::lanes::{Lane, Plane, add, lane, subtract};

/// The rows and columns that each kind of feature spans before its last cell. Kept by their last cells,
/// a rectangle's features cancel everywhere but in its top left corner, so those beyond the sea need no lanes.
pub(crate) const FEATURES: [(u8, u8); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// A value for each place of a ship, by direction and head.
pub(crate) type Places<T, const LANES: usize> = [Plane<T, LANES>; 2];
/// A value for each feature of the sea, by kind and last cell.
pub(crate) type Features<T, const LANES: usize> = [Plane<T, LANES>; FEATURES.len()];

/// Where a ship's features lie, counted from its head, by direction and kind.
#[derive(Default)]
pub(crate) struct Shape([[Vec<u8>; FEATURES.len()]; 2]);

impl Shape {
    /// A ship that is `grown` by so many rows and columns.
    pub(crate) fn new(length: u8, grown: (u8, u8), size: Size) -> Self {
        let mut shape = Self::default();
        for &direction in Direction::for_length(length) {
            let (rows, columns) = if direction == Direction::Across { (1, length) } else { (length, 1) };
            for (offsets, (down, across)) in shape.0[direction as usize].iter_mut().zip(FEATURES) {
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
        for (offsets, places) in self.0.iter().zip(places) {
            for &offset in &offsets[kind] {
                add(sum, places.behind(offset));
            }
        }
    }

    /// The signed sum of the values of each place's features.
    #[inline(always)]
    pub(crate) fn gather<T: Lane, const LANES: usize>(
        &self,
        features: &Features<T, LANES>,
        direction: usize,
    ) -> [T; LANES] {
        let mut sum = [T::default(); LANES];
        for (added, subtracted) in [(0, 1), (3, 2)] {
            for &offset in &self.0[direction][added] {
                add(&mut sum, features[added].ahead(offset));
            }
            for &offset in &self.0[direction][subtracted] {
                subtract(&mut sum, features[subtracted].ahead(offset));
            }
        }
        sum
    }
}
