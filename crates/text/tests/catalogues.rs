// SPDX-License-Identifier: MIT
//! Keeps the two languages, and the code that uses them, in step.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use regex::Regex;
use seabattle_bot::Level;
use seabattle_rules::{Class, Preset};
use seabattle_text::{Lang, Text, t};

/// What a message uses: `$argument`, or the key of another message.
type Uses = BTreeSet<String>;

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("an entry").path());
    let nested = paths.flat_map(|path| if path.is_dir() { files(&path, ending) } else { vec![path] });
    nested.filter(|path| path.extension().is_some_and(|extension| extension == ending)).collect()
}

fn collect_uses(pattern: &Pattern<&str>, lang: Lang, uses: &mut Uses) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => uses.extend([format!("${}", id.name)]),
            InlineExpression::MessageReference { id, .. } => uses.extend([id.name.to_owned()]),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            let has =
                |form| variants.iter().any(|variant| variant.key == VariantKey::Identifier { name: form });
            assert!(
                lang == Lang::En || !has("few") || has("one"),
                "a Russian plural lacks a form: {pattern:?}"
            );
            variants.iter().for_each(|variant| collect_uses(&variant.value, lang, uses));
        }
    }
}

/// Each message's file and arguments, including those of the messages that it refers to.
fn messages(lang: Lang) -> BTreeMap<String, (PathBuf, Uses)> {
    let folder = Path::new("locales").join(lang.code());
    let mut direct = BTreeMap::new();
    for path in files(&folder, "ftl") {
        let source = fs::read_to_string(&path).expect("a catalogue");
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut uses = Uses::new();
            collect_uses(&message.value.expect("a value"), lang, &mut uses);
            let file = path.strip_prefix(&folder).expect("a file in the folder").to_owned();
            assert!(
                direct.insert(message.id.name.to_owned(), (file, uses)).is_none(),
                "{} is defined twice",
                message.id.name
            );
        }
    }
    let resolve = |used: &String| {
        if used.starts_with('$') { Uses::from([used.clone()]) } else { direct[used].1.clone() }
    };
    direct
        .iter()
        .map(|(key, (file, uses))| (key.clone(), (file.clone(), uses.iter().flat_map(resolve).collect())))
        .collect()
}

fn all_source() -> String {
    files(Path::new(".."), "rs").iter().map(|path| fs::read_to_string(path).expect("source")).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_arguments() {
    let (english, russian) = (messages(Lang::En), messages(Lang::Ru));
    for key in english.keys().chain(russian.keys()) {
        assert_eq!(english.get(key), russian.get(key), "{key}");
    }
}

#[test]
fn the_code_passes_exactly_the_arguments_of_messages_that_exist() {
    let (english, source) = (messages(Lang::En), all_source());
    let call = Regex::new(r#"\b(?:t|say)!\(\s*(?:[^",]+,\s*)?"([a-z0-9-]+)""#).unwrap();
    let argument = Regex::new(r",\s*(\w+) = ").unwrap();
    let calls: Vec<_> = call.captures_iter(&source).filter(|found| &found[1] != "key").collect();
    assert!(calls.len() > 50);
    for found in calls {
        let mut depth = 1;
        let outermost = source[found.get(0).unwrap().end()..].chars().map_while(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            (depth > 0).then_some(if depth == 1 { c } else { ' ' })
        });
        let outermost: String = outermost.collect();
        let passed: Uses = argument.captures_iter(&outermost).map(|name| format!("${}", &name[1])).collect();
        assert_eq!(english.get(&found[1]).map(|(_, uses)| uses), Some(&passed), "{}", &found[1]);
    }
}

#[test]
fn no_message_is_left_unused() {
    let source = all_source();
    let built = Regex::new(r#"format!\("([a-z0-9-]+-)\{"#).unwrap();
    let prefixes: Vec<_> = built.captures_iter(&source).map(|found| found[1].to_owned()).collect();
    for key in messages(Lang::En).keys() {
        let is_used =
            source.contains(&format!("\"{key}\"")) || prefixes.iter().any(|prefix| key.starts_with(prefix));
        assert!(is_used, "{key}");
    }
}

#[test]
fn every_class_level_and_preset_has_a_name_in_the_language_s_own_letters() {
    for lang in Lang::ALL {
        let text = Text::new(lang, &[]);
        let classes = Class::ALL.iter().map(|class| text.get(&format!("class-{}", class.name())));
        let levels = Level::ALL.iter().flat_map(|&level| [text.level_name(level), text.level_about(level)]);
        let presets =
            Preset::ALL.iter().flat_map(|&preset| [text.preset_name(preset), text.preset_about(preset)]);
        let rules = Preset::ALL.iter().flat_map(|preset| text.describe_rules(&preset.rules()));
        for words in classes.chain(levels).chain(presets).chain(rules).chain([t!(text, "title")]) {
            assert!(
                words.chars().filter_map(seabattle_rules::Alphabet::of).all(|used| used == lang.alphabet()),
                "{words}"
            );
        }
    }
}

#[test]
fn rows_have_the_right_letters() {
    assert_eq!(String::from_iter(Lang::En.alphabet().letters()), "ABCDEFGHIJ");
    assert_eq!(String::from_iter(Lang::Ru.alphabet().letters()), "АБВГДЕЖЗИК");
}

#[test]
fn russian_plurals_agree() {
    let text = Text::new(Lang::Ru, &[]);
    let said = [1, 2, 5, 11, 21, 22].map(|count| t!(text, "cells", count = count));
    assert_eq!(said, ["1 клетка", "2 клетки", "5 клеток", "11 клеток", "21 клетка", "22 клетки"]);
}

#[test]
fn only_a_russian_locale_is_russian() {
    assert_eq!(["ru", "ru-RU", "ru_RU.UTF-8"].map(Lang::for_locale), [Lang::Ru; 3]);
    assert_eq!(["en-GB", "rue", "C", ""].map(Lang::for_locale), [Lang::En; 4]);
}
