// SPDX-License-Identifier: MIT
//! What follows from the answers: where each ship can lie, and whether they all can at once.

use crate::packing::{self, Effort};
use crate::{Answer, CellSet, Contradiction, Fleet, Grid, Observation, Sea, Ship, Sinking};

/// What a short search for a layout that gives every answer comes to.
///
/// ```
/// # use seabattle_rules::*;
/// let mut sea = Sea::new("classic size=3 fleet=3,3,3".parse()?);
/// assert!(matches!(sea.fit(), Fit::Found(_)));
/// sea.chart("B2".parse()?)?;
/// assert_eq!(sea.fit(), Fit::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    Found(Fleet),
    Impossible,
    Unknown,
}

impl Sea {
    /// Every place where the ship at this index, taken alone, would have given the answers heard.
    ///
    /// Order matters: a sunk ship lies within the hits that stood when it sank, and a ship afloat is not
    /// wholly hit, unless sinkings are silent. Where hits are named, it covers its own and no others.
    pub fn places(&self, ship: usize) -> Vec<Ship> {
        let Some(&length) = self.rules().lengths().get(ship) else { return Vec::new() };
        let clear_of_other_hits =
            |place: &Ship| (place.claim(self.rules().contact()) & self.hits()).is_subset(place.cells());
        let (mut wounds, mut own) = (CellSet::EMPTY, CellSet::EMPTY);
        for shot in self.shots() {
            match shot.answer {
                Answer::Sunk { ship: sunk, wreck } if sunk == ship => {
                    own.insert(shot.cell);
                    return Ship::all_within(wounds | own, length)
                        .filter(|place| own.is_subset(place.cells()))
                        .filter(|&place| wreck.is_none_or(|wreck| wreck == place))
                        .filter(clear_of_other_hits)
                        .collect();
                }
                Answer::Sunk { wreck, .. } => wounds -= wreck.map_or(CellSet::EMPTY, Ship::cells),
                Answer::Hit => wounds.insert(shot.cell),
                Answer::Named { ship: named } if named == ship => own.insert(shot.cell),
                Answer::Named { .. } | Answer::Miss => {}
            }
        }
        let is_silent = self.rules().sinking() == Sinking::Silent;
        Ship::all_within(self.untold() | wounds | own, length)
            .filter(|place| {
                own.is_subset(place.cells()) && (is_silent || !place.cells().is_subset(wounds | own))
            })
            .filter(clear_of_other_hits)
            .collect()
    }

    /// Adds an observation, unless a short search shows that no layout bears out every one so far.
    pub fn observe_checked(&mut self, observation: Observation) -> Result<(), Contradiction> {
        let mut next = self.clone();
        next.observe(observation)?;
        if next.fit() == Fit::Impossible {
            return Err(Contradiction::NoLayout);
        }
        *self = next;
        Ok(())
    }

    pub fn fit(&self) -> Fit {
        let places: Vec<_> = (0..self.rules().lengths().len()).map(|ship| self.places(ship)).collect();
        let twin = |ship: usize| (0..ship).rfind(|&earlier| places[earlier] == places[ship]);
        let mut search = Search {
            sea: self,
            places: places
                .iter()
                .map(|own| own.iter().map(|&place| (place, place.cells())).collect())
                .collect(),
            twins: (0..places.len()).map(twin).collect(),
            echoes: self.echoes().collect(),
            chosen: vec![None; places.len()],
            effort: Effort::BRIEF,
        };
        match search.explain(CellSet::EMPTY, CellSet::EMPTY) {
            Some(ships) => Fit::Found(Fleet::trusting(ships)),
            None if search.effort.is_spent() => Fit::Unknown,
            None => Fit::Impossible,
        }
    }
}

struct Search<'a> {
    sea: &'a Sea,
    /// For each ship, with their cells.
    places: Vec<Vec<(Ship, CellSet)>>,
    /// For each ship, the last before it that has the same places.
    twins: Vec<Option<usize>>,
    echoes: Vec<CellSet>,
    chosen: Vec<Option<Ship>>,
    effort: Effort,
}

impl Search<'_> {
    /// Covers the hits with ships and puts one under each echo, then fits the other ships into the water that is left.
    fn explain(&mut self, covered: CellSet, claimed: CellSet) -> Option<Vec<Ship>> {
        let (rules, hits) = (self.sea.rules(), self.sea.hits() - covered);
        let unplaced: Vec<usize> =
            (0..self.chosen.len()).filter(|&ship| self.chosen[ship].is_none()).collect();
        let work: usize = unplaced.iter().map(|&ship| self.places[ship].len()).sum();
        self.effort.spend(100 + self.echoes.len() + 2 * work).then_some(())?;
        let echo = self.echoes.iter().copied().find(|echo| !echo.intersects(covered));
        let Some(wanted) = (if hits.is_empty() { echo } else { Some(hits) }) else {
            let lengths: Vec<u8> = unplaced.iter().map(|&ship| rules.lengths()[ship]).collect();
            let water = self.sea.untold() - claimed;
            let mut rest = packing::pack(water, &lengths, rules.contact(), &mut self.effort)?.into_iter();
            return self.chosen.iter().map(|ship| ship.or_else(|| rest.next())).collect();
        };

        let (mut options, mut covering, mut most_covered) = (Vec::new(), Grid::<u16>::default(), 0);
        for ship in unplaced {
            let free = self.places[ship].iter().filter(|(_, cells)| !cells.intersects(claimed));
            most_covered += free.clone().map(|&(_, cells)| (cells & hits).len()).max()?;
            // Equal ships afloat are interchangeable, so trying the first of them is enough.
            if self.twins[ship].is_none_or(|twin| self.chosen[twin].is_some()) {
                for &(place, cells) in free.filter(|(_, cells)| cells.intersects(wanted)) {
                    (cells & hits).iter().for_each(|hit| covering[hit] += 1);
                    options.push((ship, place, cells));
                }
            }
        }
        self.effort.spend(4 * options.len());
        if most_covered < hits.len() {
            return None;
        }
        let hardest = hits.iter().min_by_key(|&hit| covering[hit]).map_or(wanted, CellSet::of);
        options.into_iter().filter(|(.., cells)| cells.intersects(hardest)).find_map(
            |(ship, place, cells)| {
                self.chosen[ship] = Some(place);
                let layout = self.explain(covered | cells, claimed | place.claim(rules.contact()));
                self.chosen[ship] = None;
                layout
            },
        )
    }
}
