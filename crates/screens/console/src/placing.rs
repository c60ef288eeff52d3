// SPDX-License-Identifier: MIT
//! Asking for a fleet, ship by ship.

use seabattle_rules::{Draft, Fleet, Rules, Sea, Ship};
use seabattle_text::{Message, Text, t};

use crate::dialogue::{Typed, notation_error};
use crate::{Dialogue, Stop};

impl Dialogue<'_> {
    /// Shows the sea before each ship and after the last. `None` if the player resigns.
    pub(crate) fn ask_for_fleet(&mut self, rules: Rules) -> Result<Option<Fleet>, Stop> {
        let mut draft = Draft::new(rules);
        loop {
            self.say(self.board(&Sea::new(rules), draft.ships().map(|ship| ship.cells()).collect()))?;
            let Some(slot) = draft.first_empty_slot() else { return Ok(draft.finish()) };
            self.say_apart(match rules.is_drawn() {
                true => t!(self.text, "console-ask-boat", number = slot + 1),
                false => {
                    let ship = Message::ship(&rules, slot);
                    t!(self.text, "console-ask-ship", ship = ship, count = rules.lengths()[slot])
                }
            })?;
            draft = loop {
                let mut next = draft.clone();
                let result = match self.listen(&rules, &t!(self.text, "console-help-place"))? {
                    Typed::Resign => return Ok(None),
                    Typed::Random => {
                        next.fill(&mut self.rng).then_some(()).ok_or_else(|| t!(self.text, "console-no-room"))
                    }
                    Typed::Undo => {
                        let last = slot.checked_sub(1).and_then(|last| next.remove(last));
                        last.map(drop).ok_or_else(|| t!(self.text, "console-nothing-to-undo"))
                    }
                    Typed::Coordinates(line) => put(&mut next, slot, &line, &self.text),
                };
                match result {
                    Ok(()) => break next,
                    Err(cause) => self.complain(cause)?,
                }
            };
        }
    }
}

fn put(draft: &mut Draft, slot: usize, line: &str, text: &Text) -> Result<(), String> {
    let size = text.renamed_size(draft.rules().size());
    let ship = text
        .lang()
        .alphabet()
        .read_ship(line, size)
        .map_err(|error| text.say(notation_error(error, size, text)))?;
    let ship = Ship::between(text.renamed(ship.head()), text.renamed(ship.tail())).unwrap_or(ship);
    draft.put(slot, ship).map_err(|error| text.say(error))?;
    if draft.can_be_finished() { Ok(()) } else { Err(t!(text, "console-no-room")) }
}
