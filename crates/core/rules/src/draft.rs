// SPDX-License-Identifier: MIT
//! A fleet while it is being placed.

use crate::packing::{self, Effort};
use crate::{Cell, CellSet, Fleet, PlacementError, Rules, SeededRng, Ship, placement, random};

/// A fleet with a slot for each ship. The ships in it are always legal together.
///
/// ```
/// # use seabattle_rules::*;
/// let mut draft = Draft::new(Preset::Junior.rules());
/// draft.put(0, "A1-A3".parse()?)?;
/// assert_eq!(draft.put(1, "B4-B5".parse()?), Err(PlacementError::Touches));
/// assert_eq!((draft.first_empty_slot(), draft.finish()), (Some(1), None));
/// assert!(draft.fill(&mut seeded(7)) && draft.finish().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    slots: Vec<Option<Ship>>,
}

impl Draft {
    pub fn new(rules: Rules) -> Self {
        Self { rules, slots: vec![None; rules.lengths().len()] }
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn slots(&self) -> &[Option<Ship>] {
        &self.slots
    }

    pub fn ships(&self) -> impl Iterator<Item = Ship> {
        self.slots.iter().flatten().copied()
    }

    pub fn first_empty_slot(&self) -> Option<usize> {
        self.slots.iter().position(Option::is_none)
    }

    /// The slot of the ship that covers a cell.
    pub fn slot_at(&self, cell: Cell) -> Option<usize> {
        self.slots.iter().position(|slot| slot.is_some_and(|ship| ship.cells().contains(cell)))
    }

    /// Whether `ship` may take this slot, in place of any ship that is there now.
    pub fn check(&self, slot: usize, ship: Ship) -> Result<(), PlacementError> {
        let others = self.slots.iter().enumerate().filter(|&(other, _)| other != slot);
        let taken: CellSet = others.filter_map(|(_, ship)| ship.map(Ship::cells)).collect();
        placement::check(&self.rules, slot, ship, taken)
    }

    pub fn put(&mut self, slot: usize, ship: Ship) -> Result<(), PlacementError> {
        self.check(slot, ship)?;
        self.slots[slot] = Some(ship);
        Ok(())
    }

    pub fn remove(&mut self, slot: usize) -> Option<Ship> {
        self.slots.get_mut(slot)?.take()
    }

    /// Whether the ships still missing can all be placed without moving the others, as far as a short search can tell.
    pub fn can_be_finished(&self) -> bool {
        self.missing_lengths().is_some()
    }

    /// Places the missing ships at random. Returns `false`, and changes nothing, if no room is found.
    pub fn fill(&mut self, rng: &mut SeededRng) -> bool {
        // The rules vouch for an empty sea.
        let effort = if self.ships().next().is_none() { Effort::UNLIMITED } else { Effort::BRIEF };
        let scatter = |lengths: Vec<u8>| {
            random::scatter(self.free_water(), &lengths, self.rules.contact(), effort, rng)
        };
        let Some(ships) = self.missing_lengths().and_then(scatter) else { return false };
        self.slots
            .iter_mut()
            .filter(|slot| slot.is_none())
            .zip(ships)
            .for_each(|(slot, ship)| *slot = Some(ship));
        true
    }

    /// The fleet, once every slot is filled.
    pub fn finish(&self) -> Option<Fleet> {
        self.slots.iter().copied().collect::<Option<_>>().map(Fleet::trusting)
    }

    fn free_water(&self) -> CellSet {
        self.rules.cells() - self.ships().map(|ship| ship.claim(self.rules.contact())).collect()
    }

    /// The lengths of the missing ships, unless they are shown not to fit. Undrawn boats shrink to one cell where they must.
    fn missing_lengths(&self) -> Option<Vec<u8>> {
        let slots = self.slots.iter().zip(self.rules.lengths());
        let usual: Vec<u8> = slots.filter(|(slot, _)| slot.is_none()).map(|(_, &length)| length).collect();
        let smallest = self.rules.is_drawn().then(|| vec![1; usual.len()]);
        let fits = |lengths: &Vec<u8>| {
            let effort = &mut { Effort::BRIEF };
            packing::pack(self.free_water(), lengths, self.rules.contact(), effort).is_some()
                || effort.is_spent()
        };
        std::iter::once(usual).chain(smallest).find(fits)
    }
}
