// SPDX-License-Identifier: MIT
//! The solo form: place one fleet and fire at it.

use std::io;

use seabattle_protocol::{Order, Refusal};
use seabattle_rules::{CellSet, Fleet, Hits, Rules, Sea};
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
        talk.tell_stock(&sea)?;
        loop {
            let Some(order) = talk.listen_for_order(&sea, None, 1)? else { return Ok(()) };
            if carry_out(talk, order, &mut sea, &fleet)? {
                break;
            }
        }
        talk.say_apart(talk.board(&sea, CellSet::EMPTY))?;
        talk.say_apart(talk.board(&sea, fleet.cells()))?;
    }
    Ok(())
}

/// Returns whether the order was allowed.
fn carry_out(talk: &mut Dialogue, order: Order, sea: &mut Sea, fleet: &Fleet) -> Result<bool, Stop> {
    let cell = match order {
        Order::Fire(cells) => cells[0],
        Order::Strike(strike) => {
            return match sea.strike_at(fleet, strike) {
                Ok(_) => talk.tell_strike(strike, sea, None).map(|()| true),
                Err(error) => talk.complain(error).map(|()| false),
            };
        }
    };
    match (answer_again(sea, cell), sea.fire_at(fleet, cell)) {
        (Some(answer), _) => talk.tell(answer, false, None)?,
        (None, Some(shot)) if sea.rules().hits() == Hits::Named => {
            talk.tell_shots(&[shot], sea, None, false)?
        }
        (None, Some(shot)) => talk.tell(shot.answer, sea.is_cleared(), None)?,
        (None, None) => return talk.complain(Refusal::Tried { cell }).map(|()| false),
    }
    Ok(true)
}
