// SPDX-License-Identifier: MIT
//! The choice of rules: the presets, the editor, and the sets that the family has made in it.

use seabattle_rules::{Preset, Rules};
use seabattle_session::Family;
use seabattle_text::{Message, t};

use super::custom_rules::{CustomRules, WithRules};
use super::question::{Answer, Choice};
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, numbered};

const NOTE_ROWS: usize = 5;

pub(super) struct RulesMenu {
    /// `None` is the editor. It comes before the family's sets, so that its number never changes.
    rows: Vec<Option<Rules>>,
    list: List,
    then: WithRules,
}

impl RulesMenu {
    pub(super) fn new(shell: &Shell, then: WithRules) -> Self {
        let family = shell.family();
        let rows = rows(&family);
        let selected = rows.iter().position(|&row| row == Some(family.chosen().rules));
        Self { rows, list: List { selected: selected.unwrap_or(Preset::ALL.len()) }, then }
    }

    fn selected_custom_rules(&self) -> Option<Rules> {
        self.rows[self.list.selected].filter(|rules| rules.preset().is_none())
    }
}

fn rows(family: &Family) -> Vec<Option<Rules>> {
    let presets = Preset::ALL.iter().map(|preset| Some(preset.rules()));
    presets.chain([None]).chain(family.custom_rules().iter().copied().map(Some)).collect()
}

impl Screen for RulesMenu {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, mut keys) = (canvas.text(), Vec::from(List::menu_keys(canvas)));
        if self.selected_custom_rules().is_some() {
            keys.insert(keys.len() - 1, KeyLabel::new(Key::Delete, t!(text, "term-key-delete")));
        }
        let area = canvas.page(&t!(text, "term-rules-title"), self.rows.len() + NOTE_ROWS, &keys);
        let row = |row: &Option<Rules>| match row {
            None => (t!(text, "custom-rules"), t!(text, "term-custom-about")),
            Some(rules) if rules.preset().is_some() => {
                (text.say(*rules), text.say(Message::about_rules(rules)))
            }
            Some(rules) => (text.say(Message::rules_in_brief(rules)), String::new()),
        };
        let notes = self.rows[self.list.selected].as_ref().map(Message::rules_in_full).unwrap_or_default();
        let rows = numbered(self.rows.iter().map(row).collect());
        self.list.draw_above_notes(canvas, area, rows, &text.say(notes), NOTE_ROWS);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        if let (Input::Key(Key::Delete | Key::Ctrl('d')), Some(rules)) = (input, self.selected_custom_rules())
        {
            return ask_deletion(rules, shell);
        }
        match self.list.hear_menu(input, self.rows.len(), shell) {
            Heard::Chosen(row) => match self.rows[row] {
                Some(rules) => (self.then)(rules, shell),
                None => Step::open(CustomRules::new(rules_to_edit(&shell.family()), self.then.clone())),
            },
            Heard::Back => Step::Back,
            Heard::Nothing | Heard::Unknown => Step::Stay,
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.rows = rows(&shell.family());
        self.list = self.list.within(self.rows.len());
    }
}

/// The player's own rules outlast games under a preset.
fn rules_to_edit(family: &Family) -> Rules {
    let played = family.chosen().rules;
    played.preset().and(family.custom_rules().last().copied()).unwrap_or(played)
}

fn ask_deletion(rules: Rules, shell: &Shell) -> Step {
    let text = &shell.text;
    let forget = Answer::new(t!(text, "delete"), move |shell| {
        shell.change_family(|family| {
            family.forget_rules(rules);
            Ok(())
        });
        Step::Back
    });
    let question = t!(text, "delete-question", name = Message::rules_title(&rules));
    Step::open(Choice::confirming(
        question,
        Answer { notes: text.say(Message::rules_in_full(&rules)), ..forget },
        text,
    ))
}
