// SPDX-License-Identifier: MIT
//! `seabattle odds`

mod mistakes;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use seabattle_bot::best_volley;
use seabattle_odds::{HeatMap, Odds, Position, Speech};
use seabattle_os::read_up_to;
use seabattle_rules::{Cell, Sea};
use seabattle_text::{CONSOLE, Lang, Text, t};
use serde::Serialize;

use crate::{heat, progress};

const MAX_POSITION_BYTES: usize = 1_000_000;
const PROGRESS_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The position: a line such as "rules classic", then one such as "E5 miss", "F6 hit" or "F7 sunk"
    /// for each answer so far [default: standard input]
    file: Option<PathBuf>,
    /// Print JSON instead of a map
    #[arg(long)]
    json: bool,
    /// Count every layout, however long that takes, instead of estimating
    #[arg(long)]
    exact: bool,
    /// The language [default: for the map, that of the position's row letters; for errors, en]
    #[arg(long, value_name = "en|ru|…")]
    lang: Option<Lang>,
}

#[derive(Serialize)]
struct Json {
    exact: bool,
    layouts: String,
    best: Option<Cell>,
    odds: Vec<Vec<f64>>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let text = &Text::new(args.lang.unwrap_or_default(), &[CONSOLE]);
    let position = Position::read(&read(args.file.as_deref(), text)?, &speech(text.lang()));
    let Position { sea, alphabet } = position.map_err(|error| anyhow!(text.say(mistakes::explain(error))))?;
    let odds = if args.exact {
        let bar = progress::bar(PROGRESS_STEPS);
        Odds::exact(&sea, &mut |share| bar.set_position((share * PROGRESS_STEPS as f64) as u64))
    } else {
        Odds::careful(&sea)
    };
    let odds = odds.with_context(|| t!(text, "console-odds-no-layout"))?;
    let best = best_volley(&sea, 1).pop();
    if args.json {
        let size = sea.rules().size();
        let row = |row| {
            (0..size.columns)
                .filter_map(|column| Cell::new(row, column))
                .map(|cell| odds.chance(cell))
                .collect()
        };
        let json = Json {
            exact: odds.is_exact(),
            layouts: odds.layouts().to_string(),
            best,
            odds: (0..size.rows).map(row).collect(),
        };
        return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)?);
    }
    let by_letters = Lang::ALL.iter().copied().find(|lang| Some(lang.alphabet()) == alphabet);
    let lang = args.lang.or(by_letters).unwrap_or_default();
    Ok(show(&sea, &odds, best, &Text::new(lang, &[]))?)
}

/// Every language's words are understood, whichever is chosen.
fn speech(lang: Lang) -> Speech {
    let texts: Vec<Text> = Lang::ALL.iter().map(|&lang| Text::new(lang, &[CONSOLE])).collect();
    Speech::new(lang.alphabet(), |word| {
        texts.iter().map(|text| text.get(&format!("console-words-{word}"))).collect::<Vec<_>>().join(" ")
    })
}

fn read(file: Option<&Path>, text: &Text) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    match file.filter(|&path| path != "-") {
        Some(path) => {
            bytes = read_up_to(path, MAX_POSITION_BYTES + 1)
                .with_context(|| t!(text, "console-odds-cannot-read", file = path.display().to_string()))?;
        }
        None => _ = io::stdin().take(MAX_POSITION_BYTES as u64 + 1).read_to_end(&mut bytes)?,
    }
    ensure!(bytes.len() <= MAX_POSITION_BYTES, t!(text, "console-odds-too-large"));
    String::from_utf8(bytes).map_err(|error| {
        let readable = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = readable.split(|&byte| byte == b'\n').count();
        anyhow!(t!(text, "console-odds-line", line = line, cause = t!(text, "console-odds-not-utf8")))
    })
}

fn show(sea: &Sea, odds: &Odds, best: Option<Cell>, text: &Text) -> io::Result<()> {
    let output = &mut anstream::stdout().lock();
    let heat = HeatMap::new(odds, sea.rules());
    heat::write_map(output, sea, &heat, best.into_iter().collect(), text.lang().alphabet())?;
    let layouts = match odds.is_exact() {
        true => t!(text, "odds-exact", layouts = grouped(odds.layouts(), text)),
        false => t!(text, "odds-estimate", layouts = grouped(rounded(odds.layouts()), text)),
    };
    let advice = match best {
        Some(cell) => t!(text, "odds-best", cell = cell, chance = heat.chance(cell).percent()),
        None => t!(text, "odds-cleared"),
    };
    writeln!(output, "\n{layouts}\n{advice}")
}

/// The three digits that an estimate can vouch for.
fn rounded(number: u128) -> u128 {
    let unit = 10_u128.pow(number.checked_ilog10().unwrap_or(0).saturating_sub(2));
    (number + unit / 2) / unit * unit
}

fn grouped(number: u128, text: &Text) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => {
            format!("{}{}{:03}", grouped(thousands, text), t!(text, "thousands-separator"), number % 1000)
        }
    }
}
