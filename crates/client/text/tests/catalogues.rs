// SPDX-License-Identifier: MIT
//! Keeps the languages, and the code that uses them, in step.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use regex::Regex;
use seabattle_protocol::{Level, Name};
use seabattle_rules::{Alphabet, Class, Preset};
use seabattle_text::{CONSOLE, Lang, Message, Text, message, t};

/// The catalogues that may reword a shared message.
const SCREENS: [&str; 3] = ["console", "terminal", "web"];

/// What a message uses: `$argument`, or the key of another message.
type Uses = BTreeSet<String>;

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("an entry").path());
    let nested = paths.flat_map(|path| if path.is_dir() { files(&path, ending) } else { vec![path] });
    nested.filter(|path| path.extension().is_some_and(|extension| extension == ending)).collect()
}

fn collect_uses(pattern: &Pattern<&str>, uses: &mut Uses) {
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
            assert!(!has("few") || has("one"), "a plural lacks a form: {pattern:?}");
            variants.iter().for_each(|variant| collect_uses(&variant.value, uses));
        }
    }
}

/// Each message's arguments, those of the messages that it refers to included, by its key and its catalogue.
fn messages(folder: &Path) -> BTreeMap<(String, String), Uses> {
    let mut direct = BTreeMap::new();
    for path in files(folder, "ftl") {
        let source = fs::read_to_string(&path).expect("a catalogue");
        let catalogue = path.file_stem().expect("a name").to_string_lossy();
        for entry in fluent_syntax::parser::parse(source.as_str()).expect("the build has read it").body {
            let Entry::Message(message) = entry else { continue };
            let (key, mut uses) = (message.id.name.to_owned(), Uses::new());
            collect_uses(&message.value.expect("a value"), &mut uses);
            assert!(
                direct.insert((key.clone(), catalogue.to_string()), uses).is_none(),
                "{key} is defined twice"
            );
        }
    }
    let resolve = |used: &String| match direct.iter().find(|((key, _), _)| key == used) {
        Some((_, uses)) => uses.clone(),
        None => Uses::from([used.clone()]),
    };
    direct.iter().map(|(place, uses)| (place.clone(), uses.iter().flat_map(resolve).collect())).collect()
}

fn english() -> BTreeMap<(String, String), Uses> {
    messages(Path::new("locales/en"))
}

fn lang(code: &str) -> Lang {
    code.parse().expect("a language")
}

fn all_source() -> String {
    files(Path::new("../.."), "rs").iter().map(|path| fs::read_to_string(path).expect("source")).collect()
}

#[test]
fn every_folder_is_a_language_with_the_keys_and_arguments_of_english() {
    // A parser's own account of a fault is in English, so another language may leave it out.
    let without_detail = |uses: &Uses| uses - &Uses::from(["$detail".into()]);
    let english = english();
    for folder in fs::read_dir("locales").unwrap().flatten() {
        lang(folder.file_name().to_str().unwrap());
        let own = messages(&folder.path());
        for place in english.keys().chain(own.keys()) {
            let [expected, found] = [&english, &own].map(|messages| messages.get(place).map(without_detail));
            assert_eq!(found, expected, "{place:?} in {:?}", folder.path());
        }
    }
}

#[test]
fn the_code_passes_exactly_the_arguments_of_messages_that_exist() {
    let (english, source) = (english(), all_source());
    let call = Regex::new(r#"\b(?:t|say|message)!\(\s*(?:[^",]+,\s*)?"([a-z0-9-]+)""#).unwrap();
    let argument = Regex::new(r",\s*(\w+) = ").unwrap();
    let calls: Vec<_> = call.captures_iter(&source).filter(|found| &found[1] != "key").collect();
    assert!(calls.len() > 50);
    let mut wrong = BTreeSet::new();
    for found in calls {
        let mut depth = 1;
        let outermost = source[found.get(0).unwrap().end()..].chars().map_while(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            (depth > 0).then_some(if depth == 1 { c } else { ' ' })
        });
        let outermost: String = outermost.collect();
        let passed: Uses = argument.captures_iter(&outermost).map(|name| format!("${}", &name[1])).collect();
        let wordings = english.iter().filter(|((key, _), _)| *key == found[1]).map(|(_, uses)| uses.clone());
        if wordings.reduce(|all, uses| &all | &uses) != Some(passed) {
            wrong.insert(found[1].to_owned());
        }
    }
    assert!(wrong.is_empty(), "missing, or passed other arguments than they take: {wrong:?}");
}

#[test]
fn no_message_is_left_unused() {
    let source = all_source();
    let built = Regex::new(r#"format!\("([a-z0-9-]+-)\{"#).unwrap();
    let prefixes: Vec<_> = built.captures_iter(&source).map(|found| found[1].to_owned()).collect();
    for (key, _) in english().keys() {
        let is_used =
            source.contains(&format!("\"{key}\"")) || prefixes.iter().any(|prefix| key.starts_with(prefix));
        assert!(is_used, "{key}");
    }
}

#[test]
fn what_two_screens_say_is_written_once() {
    let wordings = |name: &str| {
        let source = fs::read_to_string(format!("locales/en/{name}.ftl")).unwrap();
        source.lines().filter_map(|line| Some(line.split_once(" = ")?.1.to_owned())).collect::<BTreeSet<_>>()
    };
    assert_eq!(&wordings("web") & &wordings("terminal"), BTreeSet::new());
    let english = english();
    for (key, _) in english
        .keys()
        .filter(|(key, _)| !["console-", "term-", "web-"].iter().any(|own| key.starts_with(own)))
    {
        let shared = english.keys().filter(|(other, name)| other == key && !SCREENS.contains(&name.as_str()));
        assert_eq!(shared.count(), 1, "{key}");
    }
}

#[test]
fn every_class_level_and_preset_has_a_name_in_the_language_s_own_letters() {
    for &lang in Lang::ALL {
        let text = Text::new(lang, &[]);
        let classes = Class::ALL.iter().map(|class| Message::named(format!("class-{}", class.name())));
        let levels = Level::ALL.iter().flat_map(|&level| [level.into(), Message::about_level(level)]);
        let presets = Preset::ALL.iter().map(|preset| preset.rules());
        let rules = presets
            .flat_map(|rules| [rules.into(), Message::about_rules(&rules), Message::rules_in_full(&rules)]);
        for words in
            classes.chain(levels).chain(rules).chain([message!("title")]).map(|message| text.say(message))
        {
            assert!(
                words
                    .chars()
                    .filter_map(|letter| Alphabet::of(letter, lang.alphabet()))
                    .all(|used| used == lang.alphabet()),
                "{words}"
            );
        }
    }
}

#[test]
fn every_generated_name_is_its_own_in_each_language() {
    for &lang in Lang::ALL {
        let text = Text::new(lang, &[]);
        let names: BTreeSet<_> = (0..=u8::MAX).map(|number| text.say(&Name::Generated(number))).collect();
        assert_eq!(names.len(), usize::from(Name::WORDS).pow(2));
    }
}

#[test]
fn clocks_are_said_in_their_largest_whole_unit() {
    let text = Text::new(lang("ru"), &[]);
    let clocks = [30, 300, 86_400].map(|seconds| text.say(Message::clock(Some(seconds))));
    assert_eq!(clocks, ["30 с на ход", "5 мин на ход", "24 часа на ход"]);
    assert_eq!([67, 7_500].map(|seconds| text.say(Message::time_left(seconds))), ["1:07", "2 ч 5 мин"]);
}

#[test]
fn rows_have_the_right_letters() {
    assert_eq!(String::from_iter(lang("en").alphabet().letters()), "ABCDEFGHIJKLMNO");
    assert_eq!(String::from_iter(lang("ru").alphabet().letters()), "АБВГДЕЖЗИКЛМНОП");
    assert_eq!(String::from_iter(lang("uk").alphabet().letters()), "АБВГДЕЄЖЗИІКЛМН");
}

#[test]
fn plurals_agree() {
    for (code, expected) in [
        ("ru", "0 клеток, 1 клетка, 2 клетки, 11 клеток, 21 клетка"),
        ("uk", "0 клітинок, 1 клітинка, 2 клітинки, 11 клітинок, 21 клітинка"),
        ("de", "0 Felder, 1 Feld, 2 Felder, 11 Felder, 21 Felder"),
        ("es", "0 casillas, 1 casilla, 2 casillas, 11 casillas, 21 casillas"),
        ("fr", "0 case, 1 case, 2 cases, 11 cases, 21 cases"),
        ("pt", "0 casas, 1 casa, 2 casas, 11 casas, 21 casas"),
    ] {
        let text = Text::new(lang(code), &[]);
        let said = [0_u8, 1, 2, 11, 21].map(|count| t!(text, "cells", count = count));
        assert_eq!(said.join(", "), expected);
    }
}

#[test]
fn a_typed_command_has_its_english_words_too_and_no_other_meaning() {
    let commands = "help random undo ships resign quit sonar bomb torpedo right down left up".split(' ');
    let words = |lang, command| Text::new(lang, &[CONSOLE]).get(&format!("console-words-{command}"));
    for &lang in Lang::ALL {
        let mut taken = BTreeSet::new();
        for command in commands.clone() {
            let own = words(lang, command);
            assert!(own.starts_with(&words(Lang::default(), command)) && own == own.to_lowercase(), "{own}");
            assert!(own.split(' ').all(|word| taken.insert(word.to_owned())), "{own}");
        }
    }
}

#[test]
fn a_device_gets_the_first_of_its_languages_that_the_game_speaks() {
    let code = |locales: &str| Lang::for_locales(locales.split(' ')).code();
    let known = ["ru_RU.UTF-8", "uk-UA ru", "ca-ES es-419", "de_AT@euro", "fr-CA", "pt-BR", "en-GB de"];
    assert_eq!(known.map(code), ["ru", "uk", "es", "de", "fr", "pt", "en"]);
    assert_eq!(["rue", "C", "", "ja"].map(code), ["en"; 4]);
}
