// SPDX-License-Identifier: MIT
//! The puzzle crate, through its public interface.

mod generating;
mod reading;
mod solving;

use proptest::prelude::*;
use seabattle_puzzle::{Puzzle, read};
use seabattle_rules::{Contact, Rules, Settings};
use seabattle_testkit::rules_up_to;

fn puzzle(text: &str) -> Puzzle {
    read(text.as_bytes()).expect("a puzzle").remove(0)
}

fn rules_apart(size: u8, ships: usize) -> impl Strategy<Value = Rules> {
    let apart = |rules: Rules| Settings { contact: Contact::Apart, ..rules.settings() }.try_into().ok();
    rules_up_to(size, ships).prop_filter_map("the fleet must fit apart", apart)
}
