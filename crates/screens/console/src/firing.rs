// SPDX-License-Identifier: MIT
//! Asking what to fire at.

use rand::seq::IteratorRandom;
use seabattle_protocol::Order;
use seabattle_rules::Sea;
use seabattle_text::t;

use crate::dialogue::{Typed, is_one_of, notation_error};
use crate::{Dialogue, Stop, weapons};

impl Dialogue<'_> {
    /// Reads a weapon's use or a volley at `sea`, for which `random` picks `due` cells. `None` if the player resigns.
    pub(crate) fn listen_for_order(
        &mut self,
        sea: &Sea,
        own: Option<&Sea>,
        due: usize,
    ) -> Result<Option<Order>, Stop> {
        let (size, mut help) =
            (self.text.renamed_size(sea.rules().size()), t!(self.text, "console-help-fire"));
        if !self.is_bare {
            help = format!("{help} {}", t!(self.text, "console-help-ships"));
        }
        for (weapon, _) in sea.rules().weapons().iter() {
            help = format!("{help}\n{}", self.text.say(weapons::usage(weapon)));
        }
        loop {
            let line = match self.listen(sea.rules(), &help)? {
                Typed::Coordinates(line) if is_one_of(&line, &t!(self.text, "console-words-ships")) => {
                    self.tell_fleets(sea, own)?;
                    continue;
                }
                Typed::Resign => return Ok(None),
                Typed::Random => {
                    let cells = sea.untried().iter().sample(&mut self.rng, due);
                    self.say(cells.iter().map(|&cell| self.text.say(cell)).collect::<Vec<_>>().join(" "))?;
                    return Ok(Some(Order::Fire(cells)));
                }
                Typed::Undo => String::new(),
                Typed::Coordinates(line) => line,
            };
            match (weapons::read(&line, sea, &self.text), self.text.lang().alphabet().read_cells(&line, size))
            {
                (Some(Ok(strike)), _) => return Ok(Some(Order::Strike(strike))),
                (Some(Err(cause)), _) => self.complain(cause)?,
                (None, Ok(cells)) if cells.len() == due => {
                    return Ok(Some(Order::Fire(
                        cells.into_iter().map(|cell| self.text.renamed(cell)).collect(),
                    )));
                }
                (None, Ok(_)) => self.complain(t!(self.text, "error-shot-count", count = due))?,
                (None, Err(error)) => self.complain(notation_error(error, size, &self.text))?,
            }
        }
    }

    /// Reminds the attacker of `sea` of any weapons that are left.
    pub(crate) fn tell_stock(&mut self, sea: &Sea) -> Result<(), Stop> {
        if sea.stock().is_none() {
            Ok(())
        } else {
            self.say(t!(self.text, "console-weapons", stock = sea.stock()))
        }
    }
}
