// SPDX-License-Identifier: MIT
//! The choice of rules: the presets, the editor, and the sets that the family has made in it.

use seabattle_rules::{Preset, Rules};
use seabattle_session::Family;
use seabattle_text::{Message, message, t};

use super::custom_rules::{CustomRules, WithRules};
use super::question::{Answer, Choice};
use crate::input::{Input, Key, SPACE, Target};
use crate::look::{Canvas, KeyLabel, colour, wrapped};
use crate::outline::outline;
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, keyed};

const LEAST_NOTE_ROWS: usize = 6;

/// A preset keeps its key wherever it stands in the list, since fingers and scripts have learnt it.
const fn preset_key(preset: Preset) -> char {
    match preset {
        Preset::Russian => '1',
        Preset::Junior => '2',
        Preset::Classic => '3',
        Preset::Sail => '4',
        Preset::Salvo => '5',
        Preset::Boats => '6',
        Preset::Console => '7',
        Preset::Arsenal => 'a',
        Preset::Boxed => 'b',
        Preset::Armada => 'c',
    }
}

/// The keys of the presets, of the editor, and of the family's first set.
fn row_keys() -> impl Iterator<Item = char> {
    Preset::OFFERED.into_iter().map(preset_key).chain(['8', '9'])
}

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
        Self { rows, list: List { selected: selected.unwrap_or(Preset::OFFERED.len()) }, then }
    }

    fn selected_custom_rules(&self) -> Option<Rules> {
        self.rows[self.list.selected].filter(|rules| rules.preset().is_none())
    }
}

fn rows(family: &Family) -> Vec<Option<Rules>> {
    let presets = Preset::OFFERED.iter().map(|preset| Some(preset.rules()));
    presets.chain([None]).chain(family.custom_rules().iter().copied().map(Some)).collect()
}

impl Screen for RulesMenu {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, mut keys) = (canvas.text(), Vec::from(List::menu_keys(canvas)));
        keys.insert(keys.len() - 1, KeyLabel::group("A-C", t!(text, "term-key-by-letter")).only_in_help());
        if self.selected_custom_rules().is_some() {
            keys.insert(keys.len() - 1, KeyLabel::new(Key::Delete, t!(text, "term-key-delete")));
        }
        let notes = text.say(self.rows[self.list.selected].as_ref().map(outline).unwrap_or_default());
        let note_rows = LEAST_NOTE_ROWS.max(1 + wrapped(&notes, canvas.page_width(), colour::MUTED).len());
        let area = canvas.page(&t!(text, "term-rules-title"), self.rows.len() + note_rows, &keys);
        let row = |row: &Option<Rules>| match row {
            None => (t!(text, "custom-rules"), t!(text, "term-custom-about")),
            Some(rules) if rules.preset().is_some() => {
                (text.say(*rules), text.say(Message::about_rules(rules)))
            }
            Some(rules) => (text.say(Message::rules_in_brief(rules)), String::new()),
        };
        let rows = keyed(row_keys(), self.rows.iter().map(row).collect());
        self.list.draw_above_notes(canvas, area, rows, &notes, note_rows);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        if let (Input::Key(Key::Delete | Key::Ctrl('d')), Some(rules)) = (input, self.selected_custom_rules())
        {
            return ask_deletion(rules, shell);
        }
        let keys: Vec<Key> = row_keys().take(self.rows.len()).map(Key::Char).collect();
        let input = match (keys.iter().position(|&key| input.command() == Some(key)), input) {
            (Some(row), _) => Input::Click(Some(Target::Item(row))),
            (None, Input::Key(SPACE)) => Input::Key(Key::Enter),
            (None, _) => input,
        };
        match self.list.hear(input, self.rows.len()) {
            Heard::Chosen(row) => match self.rows[row] {
                Some(rules) => (self.then)(rules, shell),
                None => Step::open(CustomRules::new(rules_to_edit(&shell.family()), self.then.clone())),
            },
            Heard::Back => Step::Back,
            Heard::Nothing => Step::Stay,
            Heard::Unknown => Step::refuse(message!("term-rules-hint"), shell),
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
    Step::open(Choice::confirming(question, Answer { notes: text.say(outline(&rules)), ..forget }, text))
}
