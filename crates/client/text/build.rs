// SPDX-License-Identifier: MIT
//! Copies each language's catalogues without their comments, which would weigh on the browser's download, and
//! makes the pseudo-language from English.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

/// Messages that a program reads.
const LEFT_ALONE: [&str; 2] = ["console-words-", "term-date-format"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        for file in fs::read_dir(folder.path())? {
            let path = file?.path();
            let Some(name) = path.file_name().filter(|name| name.to_string_lossy().ends_with(".ftl")) else {
                continue;
            };
            let mut catalogue = parser::parse_runtime(fs::read_to_string(&path)?)
                .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
            write(&out.join(folder.file_name()).join(name), &catalogue)?;
            if folder.file_name() == "en" {
                catalogue.body.iter_mut().for_each(accent_entry);
                write(&out.join("qps").join(name), &catalogue)?;
            }
        }
    }
    Ok(())
}

fn write(path: &Path, catalogue: &Resource<String>) -> std::io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, serializer::serialize(catalogue))
}

fn accent_entry(entry: &mut Entry<String>) {
    if let Entry::Message(message) = entry
        && !LEFT_ALONE.iter().any(|start| message.id.name.starts_with(start))
    {
        message.value.iter_mut().for_each(accent);
    }
}

fn accent(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                *value = value.replace('a', "á").replace('e', "é").replace('o', "ó");
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| accent(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}
