// SPDX-License-Identifier: MIT
//! The rules in few enough lines to share a card with something else.

use seabattle_rules::Rules;
use seabattle_text::Message;

/// All but what each weapon does, which the rules in force tell, as does a weapon in hand.
pub(crate) fn outline(rules: &Rules) -> Message {
    let weapons: Vec<_> = rules.weapons().iter().map(|(weapon, _)| Message::about_weapon(weapon)).collect();
    let sentences = Message::rule_sentences(rules).into_iter().filter(|sentence| !weapons.contains(sentence));
    Message::Joined(" ", sentences.collect())
}
