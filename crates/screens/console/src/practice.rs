// SPDX-License-Identifier: MIT
//! The solo form: place one fleet and fire at it.

use std::io;

use seabattle_protocol::Refusal;
use seabattle_rules::{CellSet, Rules, Sea};
use seabattle_text::t;

use crate::dialogue::answer_again;
use crate::{Dialogue, Stop, finish};

pub fn practise(dialogue: &mut Dialogue, rules: Rules) -> io::Result<()> {
    finish(run(dialogue, rules))
}

fn run(talk: &mut Dialogue, rules: Rules) -> Result<(), Stop> {
    let Some(fleet) = talk.ask_for_fleet(rules)? else { return Ok(()) };
    let mut sea = Sea::new(rules.settled_by(&fleet));
    talk.say_apart(t!(talk.text, "console-practice-start"))?;
    talk.say_apart(talk.board(&sea, CellSet::EMPTY))?;
    while !sea.is_cleared() {
        talk.say_apart(t!(talk.text, "console-practice-shoot"))?;
        let answer = loop {
            let Some(&[cell]) = talk.listen_for_cells(&sea, None, 1)?.as_deref() else { return Ok(()) };
            match answer_again(&sea, cell).or_else(|| Some(sea.fire_at(&fleet, cell)?.answer)) {
                Some(answer) => break answer,
                None => talk.complain(Refusal::Tried { cell })?,
            }
        };
        talk.tell(answer, sea.is_cleared(), None)?;
        talk.say_apart(talk.board(&sea, CellSet::EMPTY))?;
        talk.say_apart(talk.board(&sea, fleet.cells()))?;
    }
    Ok(())
}
