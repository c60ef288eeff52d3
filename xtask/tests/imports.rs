// SPDX-License-Identifier: MIT
//! No files of a crate import each other in a circle, so that a crate can be read from the bottom up.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, Macro, UseTree, Visibility};

/// The segments of a path, such as `crate::room::Room`.
type Names = Vec<String>;

/// What one file says of others.
#[derive(Default)]
struct Source {
    file: String,
    /// The name in each `mod x;`.
    children: BTreeSet<String>,
    /// The path behind each name that a `use` brings in or passes on.
    aliases: BTreeMap<String, Names>,
    /// Every path in the code, apart from the re-exports.
    paths: Vec<Names>,
}

impl Source {
    fn add_use(&mut self, mut path: Names, tree: &UseTree, is_import: bool) {
        let (name, alias) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.add_use(path, &next.tree, is_import);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree, is_import));
            }
            UseTree::Name(it) => (it.ident.to_string(), None),
            UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
            UseTree::Glob(_) => {
                assert!(is_import, "{}: a re-export must name its items, to be followed", self.file);
                ("*".into(), None)
            }
        };
        if name != "self" {
            path.push(name);
        }
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        if is_import {
            self.paths.push(path.clone());
        }
        // `use anyhow::anyhow` would be followed for ever.
        if alias != path[0] {
            self.aliases.insert(alias, path);
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(Vec::new(), &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        let mut conditions = item.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
        if item.content.is_none() {
            self.children.insert(item.ident.to_string());
        } else if !conditions.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test") {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A macro's arguments have no grammar, so their paths are picked out of the text. Tokens print with
    /// spaces between them, which tells a path from a link in a comment.
    fn visit_macro(&mut self, call: &Macro) {
        let text = call.tokens.to_string().replace(" :: ", "§");
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '§');
        let paths = words.filter(|word| word.contains('§'));
        self.paths.extend(paths.map(|path| path.split('§').map(String::from).collect()));
        visit::visit_macro(self, call);
    }
}

/// A crate's files, by the paths of their modules.
#[derive(Default)]
struct Crate(BTreeMap<Names, Source>);

impl Crate {
    /// `file` is a path below the crate's `src`.
    fn add(&mut self, file: &str, text: &str) {
        let mut module: Names = file.trim_end_matches(".rs").split('/').map(String::from).collect();
        module.pop_if(|name| name == "mod" || file == "lib.rs" || file == "main.rs");
        if !module.iter().any(|name| name == "tests") {
            let mut source = Source { file: file.into(), ..Source::default() };
            source.visit_file(&syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}")));
            self.0.insert(module, source);
        }
    }

    /// The file that defines what `path` means in `module`, or the last on the way to another crate's item.
    fn definer(&self, module: &[String], path: &[String]) -> Option<&str> {
        let source = self.0.get(module)?;
        let Some((name, rest)) = path.split_first() else { return Some(&source.file) };
        match (name.as_str(), source.aliases.get(name)) {
            ("crate", _) => self.definer(&[], rest),
            ("super", _) => self.definer(module.split_last()?.1, rest),
            ("self", _) => self.definer(module, rest),
            _ if source.children.contains(name) => self.definer(&[module, &path[..1]].concat(), rest),
            (_, Some(alias)) => self.definer(module, &[alias, rest].concat()),
            (_, None) => Some(&source.file),
        }
    }

    /// Every import that is part of a circle, as `a.rs -> b.rs`.
    fn circles(&self) -> Vec<String> {
        let mut imports = BTreeSet::new();
        for (module, source) in &self.0 {
            // A lone name that no `use` brought in is a local, even if a module has the same name.
            let paths = source.paths.iter().filter(|it| it.len() > 1 || source.aliases.contains_key(&it[0]));
            let others = paths.filter_map(|path| self.definer(module, path)).filter(|&it| it != source.file);
            imports.extend(others.map(|other| (source.file.as_str(), other)));
        }
        let leads = |start, goal| {
            let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
            while let Some(file) = open.pop() {
                if seen.insert(file) {
                    open.extend(imports.iter().filter(|&&(from, _)| from == file).map(|&(_, to)| to));
                }
            }
            seen.contains(goal)
        };
        imports
            .iter()
            .filter(|&&(from, to)| leads(to, from))
            .map(|(from, to)| format!("{from} -> {to}"))
            .collect()
    }
}

/// The path and the text of every Rust file below a folder of the checkout.
fn rust_files(folder: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)).expect(folder) {
        let entry = entry.expect(folder);
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(rust_files(&path));
        } else if path.ends_with(".rs") {
            files.push((path, fs::read_to_string(entry.path()).expect("source")));
        }
    }
    files
}

#[test]
fn no_files_of_a_crate_import_each_other_in_a_circle() {
    let mut crates = BTreeMap::<String, Crate>::new();
    for (path, text) in ["crates", "fuzz/src", "xtask/src"].into_iter().flat_map(rust_files) {
        for root in ["/src/", "/build/"] {
            if let Some((folder, file)) = path.split_once(root) {
                crates.entry(format!("{folder}{root}")).or_default().add(file, &text);
            }
        }
    }
    assert!(crates.len() > 10);
    let mut circles: BTreeMap<_, _> = crates.iter().map(|(folder, it)| (folder, it.circles())).collect();
    circles.retain(|_, imports| !imports.is_empty());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let circles = |child: &str| {
        let mut all = Crate::default();
        all.add("lib.rs", "mod a; pub use a::A;");
        all.add("a/mod.rs", "mod b; use b::B; pub struct A(B);");
        all.add("a/b.rs", child);
        all.circles()
    };
    for child in ["use crate::A;", "use super::{A as Z};", "type B = crate::a::A;", "m!(crate::A::new());"] {
        assert_eq!(circles(child), ["a/b.rs -> a/mod.rs", "a/mod.rs -> a/b.rs"], "{child}");
    }
    for child in ["pub use super::A;", "#[cfg(test)] mod tests { use crate::A; }", "pub(super) struct B;"] {
        assert!(circles(child).is_empty(), "{child}");
    }
}

/// A filter that ignores its item is an `if` in disguise.
#[test]
fn no_condition_is_written_as_a_filter() {
    let mut files = rust_files("crates");
    files.retain(|(_, text)| text.contains(".filter(|_|") || text.contains(".take_if(|_|"));
    assert!(files.is_empty(), "{:#?}", files.iter().map(|(path, _)| path).collect::<Vec<_>>());
}
