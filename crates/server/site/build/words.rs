// SPDX-License-Identifier: MIT
//! Takes what the page needs from the catalogues.

use std::fs;
use std::path::Path;

use anyhow::Context;

const LOCALES: &str = "../../client/text/locales";
/// The page's own comes last, since it may reword a shared message.
const FETCHED: [&str; 9] =
    ["between", "coach", "common", "game", "online", "puzzles", "review", "tournament", "web"];
const ADVICE: [&str; 4] = ["start-failed", "start-old-browser", "start-old-web-view", "start-no-script"];

/// Each language's catalogues as one file, without the comments.
pub(crate) fn catalogues() -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let joined = |code: String| {
        let source: String = FETCHED.iter().map(|name| source(&code, name)).collect::<Result<_, _>>()?;
        let lines = source.split_inclusive('\n').filter(|line| !line.starts_with(['#', '\n']));
        Ok((format!("words-{code}.txt"), lines.collect::<String>().into()))
    };
    codes()?.into_iter().map(joined).collect()
}

pub(crate) fn manifests(template: &str) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let manifest = |code: String| {
        let text = template
            .replace("{{lang}}", &code)
            .replace("{{title}}", &line(&code, "common", "title")?)
            .replace("{{start-description}}", &line(&code, "start", "start-description")?);
        Ok((format!("{code}.webmanifest"), text.into()))
    };
    codes()?.into_iter().map(manifest).collect()
}

/// The page holds its advice in every language, since it is for when nothing else can be had.
pub(crate) fn page(template: &str) -> anyhow::Result<String> {
    let mut page = template.replace("{{start-description}}", &line("en", "start", "start-description")?);
    for key in ADVICE {
        let paragraph = |code: &String| Ok(format!("<p lang=\"{code}\">{}</p>", line(code, "start", key)?));
        let paragraphs: anyhow::Result<String> = codes()?.iter().map(paragraph).collect();
        page = page.replace(&["{{", key, "}}"].concat(), &paragraphs?);
    }
    Ok(page)
}

fn codes() -> anyhow::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let folders = fs::read_dir(LOCALES)?.map(|folder| Ok(folder?.file_name().display().to_string()));
    let mut codes = folders.collect::<anyhow::Result<Vec<_>>>()?;
    codes.sort();
    Ok(codes)
}

fn source(code: &str, name: &str) -> anyhow::Result<String> {
    let path = Path::new(LOCALES).join(code).join(name).with_extension("ftl");
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// A message that is one plain line.
fn line(code: &str, name: &str, key: &str) -> anyhow::Result<String> {
    let (source, start) = (source(code, name)?, format!("{key} = "));
    let words = source.lines().find_map(|line| line.strip_prefix(&start));
    Ok(words.with_context(|| format!("{code}/{name}.ftl has no line for {key}"))?.into())
}
