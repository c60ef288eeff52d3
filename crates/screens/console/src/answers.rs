// SPDX-License-Identifier: MIT
//! Telling what shots did, and what is known of the fleets.

use seabattle_rules::{Answer, Cell, Hits, Sea, Shot, Sinking};
use seabattle_text::{Message, message, t};

use crate::weapons::listed;
use crate::{Dialogue, Stop};

impl Dialogue<'_> {
    /// Tells the shooter an answer. `is_last` marks the hit that wins, and one of several answers names its `cell`.
    pub(crate) fn tell(&mut self, answer: Answer, is_last: bool, cell: Option<Cell>) -> Result<(), Stop> {
        let answer = match answer {
            Answer::Miss => t!(self.text, "console-miss"),
            _ if is_last => t!(self.text, "console-won"),
            Answer::Hit | Answer::Named { .. } => t!(self.text, "console-hit"),
            Answer::Sunk { .. } => t!(self.text, "console-sunk"),
        };
        self.say(match cell {
            Some(cell) => t!(self.text, "console-salvo-answer", cell = cell, answer = answer),
            None => answer,
        })
    }

    /// Tells the latest shots at `sea`. `computer` names one that fired them.
    pub(crate) fn tell_shots(
        &mut self,
        shots: &[Shot],
        sea: &Sea,
        computer: Option<&Message>,
        names_cells: bool,
    ) -> Result<(), Stop> {
        let last_hit = shots.iter().rposition(|shot| shot.answer != Answer::Miss);
        for (index, &Shot { cell, answer }) in shots.iter().enumerate() {
            if let Some(player) = computer.cloned() {
                let answer = Message::answer(sea.rules(), answer);
                self.say(t!(self.text, "console-enemy-shot", player = player, cell = cell, answer = answer))?;
                continue;
            }
            let wins = Some(index) == last_hit && sea.is_cleared();
            self.tell(answer, wins, names_cells.then_some(cell))?;
            let name = |ship| ship_label(sea, ship);
            match answer {
                _ if self.is_bare || wins => {}
                Answer::Sunk { ship, .. } => {
                    self.say(t!(self.text, "console-sunk-ship", ship = name(ship)))?
                }
                Answer::Named { ship } => self.say(t!(self.text, "console-hit-ship", ship = name(ship)))?,
                Answer::Miss | Answer::Hit => {}
            }
        }
        Ok(())
    }

    /// The answer to `ships`, for the attacker of `sea`, whose `own` sea is under fire too unless this is practice or a solo attack.
    pub(crate) fn tell_fleets(&mut self, sea: &Sea, own: Option<&Sea>) -> Result<(), Stop> {
        let (rules, mut lines) = (sea.rules(), Vec::new());
        if rules.sinking() == Sinking::Silent {
            let decks = rules.decks();
            lines.push(message!("console-silent-ships", ships = afloat(sea)));
            lines.push(message!("console-silent-hits", hits = sea.hits().len(), decks = decks));
            lines.extend(
                own.map(|own| message!("console-silent-own", hits = own.hits().len(), decks = decks)),
            );
        } else {
            lines.push(message!("console-ships-left", ships = afloat(sea)));
            lines.extend(own.map(|own| message!("console-own-ships", ships = afloat(own))));
        }
        for (ship, _) in sea.afloat() {
            let wounds = sea.shots().iter().filter(|shot| shot.answer == Answer::Named { ship });
            let cells: Vec<Cell> = wounds.map(|shot| shot.cell).collect();
            if !cells.is_empty() {
                lines.push(message!("console-wounds", ship = ship_label(sea, ship), cells = listed(cells)));
            }
        }
        lines.extend(sea.echoes().map(|cells| message!("console-echo-among", cells = listed(cells))));
        if !rules.weapons().is_none() {
            lines.push(message!("console-weapons", stock = sea.stock()));
            lines.extend(own.map(|own| message!("console-enemy-weapons", stock = own.stock())));
        }
        self.say(self.text.say(Message::Joined("\n", lines)))
    }
}

/// A ship's name, with its number in the fleet where a named hit could mean another of that name.
fn ship_label(sea: &Sea, ship: usize) -> Message {
    let (rules, name) = (sea.rules(), Message::ship(sea.rules(), ship));
    let has_namesake =
        (0..rules.lengths().len()).any(|other| other != ship && Message::ship(rules, other) == name);
    if has_namesake && rules.hits() == Hits::Named {
        message!("console-numbered-ship", ship = name, number = ship + 1)
    } else {
        name
    }
}

fn afloat(sea: &Sea) -> Message {
    let named = |(ship, length)| message!("console-ship", ship = ship_label(sea, ship), length = length);
    Message::Joined(", ", sea.afloat().map(named).collect())
}
