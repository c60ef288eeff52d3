// SPDX-License-Identifier: MIT
//! Messages in the words of one language.

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use seabattle_rules::{Cell, Size};

use crate::language::SHARED;
use crate::{Catalogue, Lang, Message};

#[derive(Clone)]
pub struct Text {
    lang: Lang,
    bundle: Rc<FluentBundle<FluentResource>>,
    has_column_letters: bool,
}

impl Text {
    /// A screen's `own` catalogue may reword a shared message, where its controls call for other words.
    pub fn new(lang: Lang, own: &[Catalogue]) -> Self {
        Self::read(lang, SHARED.iter().chain(own).map(|catalogue| catalogue.source(lang)).collect())
    }

    /// For a page, which carries no catalogue and fetches its language's as one. A later message replaces an earlier.
    pub fn read(lang: Lang, catalogues: String) -> Self {
        let mut bundle =
            FluentBundle::new(lang.code().parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
        // The marks that isolate right-to-left arguments would show up in a terminal.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(catalogues);
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        Self { lang, bundle: Rc::new(bundle), has_column_letters: false }
    }

    /// Many Russian players put the letters over the columns. That changes only what a person reads and types.
    pub fn with_column_letters(self, has_column_letters: bool) -> Self {
        Self { has_column_letters, ..self }
    }

    pub const fn has_column_letters(&self) -> bool {
        self.has_column_letters
    }

    /// From a cell to the one that has its name in stored notation, or back.
    pub fn renamed(&self, cell: Cell) -> Cell {
        if self.has_column_letters { Cell::new(cell.column(), cell.row()).unwrap_or(cell) } else { cell }
    }

    /// A sea's size with its letters on the rows, as [`Text::renamed`] cells have them.
    pub const fn renamed_size(&self, size: Size) -> Size {
        if self.has_column_letters { Size { columns: size.rows, rows: size.columns } } else { size }
    }

    /// The labels of the row and of the column that have this index.
    pub fn axis_labels(&self, index: u8) -> (String, String) {
        let (letter, number) = (self.say(Message::Row(index)), (index + 1).to_string());
        if self.has_column_letters { (number, letter) } else { (letter, number) }
    }

    pub const fn lang(&self) -> Lang {
        self.lang
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.word(&message.into())
    }

    /// The message whose key is only known at run time.
    pub fn get(&self, key: &str) -> String {
        self.format(key, &[])
    }

    fn word(&self, message: &Message) -> String {
        let alphabet = self.lang.alphabet();
        match message {
            Message::Keyed(key, arguments) => self.format(key, arguments),
            Message::Plain(text) => text.clone(),
            Message::Number(number) => number.to_string(),
            Message::Decimal(number) => number.replace('.', &self.get("decimal-point")),
            Message::Cell(cell) => alphabet.write_cell(self.renamed(*cell)),
            Message::Row(row) => alphabet.letters().get(usize::from(*row)).into_iter().collect(),
            Message::Joined(gap, parts) => {
                parts.iter().map(|part| self.word(part)).collect::<Vec<_>>().join(gap)
            }
        }
    }

    fn format(&self, key: &str, arguments: &[(&str, Message)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {key}");
            return key.to_owned();
        };
        let value = |argument: &Message| match *argument {
            Message::Number(number) => FluentValue::from(number),
            _ => self.word(argument).into(),
        };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        words
    }
}
