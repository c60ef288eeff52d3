// SPDX-License-Identifier: MIT
//! What follows from the answers: where each ship can lie, and whether they all can at once.

use crate::{Answer, CellSet, Contradiction, Fleet, Sea, Ship, Shot, packing};

impl Sea {
    /// Every place where the ship at this index, taken alone, would have given the answers heard.
    ///
    /// Order matters: a sunk ship lies within the hits that stood when it sank, and a ship afloat is not
    /// wholly hit.
    pub fn places(&self, ship: usize) -> Vec<Ship> {
        let Some(&length) = self.rules().lengths().get(ship) else { return Vec::new() };
        let clear_of_other_hits =
            |place: &Ship| (place.claim(self.rules().contact()) & self.hits()).is_subset(place.cells());
        let mut wounds = CellSet::EMPTY;
        for shot in self.shots() {
            match shot.answer {
                Answer::Sunk { ship: sunk, wreck } if sunk == ship => {
                    return Ship::all_within(wounds | CellSet::of(shot.cell), length)
                        .filter(|place| place.cells().contains(shot.cell))
                        .filter(|&place| wreck.is_none_or(|wreck| wreck == place))
                        .filter(clear_of_other_hits)
                        .collect();
                }
                Answer::Sunk { wreck, .. } => wounds -= wreck.map_or(CellSet::EMPTY, Ship::cells),
                Answer::Hit => wounds.insert(shot.cell),
                Answer::Miss => {}
            }
        }
        Ship::all_within(self.untold() | wounds, length)
            .filter(|place| !place.cells().is_subset(wounds))
            .filter(clear_of_other_hits)
            .collect()
    }

    /// Adds a shot only if some layout of the fleet gives every answer so far.
    pub fn record_checked(&mut self, shot: Shot) -> Result<(), Contradiction> {
        let mut next = self.clone();
        next.record(shot)?;
        next.some_layout().ok_or(Contradiction::NoLayout)?;
        *self = next;
        Ok(())
    }

    /// A fleet that gives every answer heard, if there is one.
    pub fn some_layout(&self) -> Option<Fleet> {
        let places: Vec<_> = (0..self.rules().lengths().len()).map(|ship| self.places(ship)).collect();
        let mut search = Search { sea: self, chosen: vec![None; places.len()], places: &places };
        search.explain(self.hits(), CellSet::EMPTY).map(Fleet::trusting)
    }
}

struct Search<'a> {
    sea: &'a Sea,
    places: &'a [Vec<Ship>],
    chosen: Vec<Option<Ship>>,
}

impl Search<'_> {
    /// Covers the hits with ships, then fits the other ships into the water that is left.
    fn explain(&mut self, hits: CellSet, claimed: CellSet) -> Option<Vec<Ship>> {
        let rules = self.sea.rules();
        let unplaced: Vec<usize> =
            (0..self.chosen.len()).filter(|&ship| self.chosen[ship].is_none()).collect();
        let lengths: Vec<u8> = unplaced.iter().map(|&ship| rules.lengths()[ship]).collect();
        if hits.is_empty() {
            let water = self.sea.untold() - claimed;
            let mut rest = packing::pack(water, &lengths, rules.contact())?.into_iter();
            return self.chosen.iter().map(|ship| ship.or_else(|| rest.next())).collect();
        }

        let mut options = Vec::new();
        let mut most_covered = 0;
        for (position, &ship) in unplaced.iter().enumerate() {
            let free = self.places[ship].iter().filter(|place| !place.cells().intersects(claimed));
            most_covered += free.clone().map(|place| (place.cells() & hits).len()).max()?;
            // Equal ships afloat are interchangeable, so trying the first of them is enough.
            let has_twin = unplaced[..position].iter().any(|&twin| self.places[twin] == self.places[ship]);
            options.extend(
                free.filter(|place| !has_twin && place.cells().intersects(hits)).map(|&place| (ship, place)),
            );
        }
        if most_covered < hits.len() {
            return None;
        }
        let covering = |cell| options.iter().filter(move |(_, place)| place.cells().contains(cell));
        let hardest = hits.iter().min_by_key(|&cell| covering(cell).count())?;
        covering(hardest).find_map(|&(ship, place)| {
            self.chosen[ship] = Some(place);
            let layout = self.explain(hits - place.cells(), claimed | place.claim(rules.contact()));
            self.chosen[ship] = None;
            layout
        })
    }
}
