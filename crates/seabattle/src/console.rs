// SPDX-License-Identifier: MIT
//! `seabattle console`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use seabattle_bot::Level;
use seabattle_console::{Dialogue, Duel, practise};
use seabattle_disk::{LoadError, fresh_entropy, load_game, write_atomically};
use seabattle_protocol::{PerSeat, Seat};
use seabattle_rules::{Preset, Rules};
use seabattle_table::{Entropy, Record, Table};
use seabattle_text::{CONSOLE, Lang, Text, t};

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Args {
    /// A preset (russian, junior, classic, sail, salvo, boats, console) and any changes, such as
    /// "classic size=8 fleet=4,3,2" [default: console]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Play against the computer: cadet, sailor, captain or admiral
    #[arg(long, value_name = "LEVEL")]
    vs: Option<Level>,
    /// The language, and with it the row letters [default: en]
    #[arg(long, value_name = "en|ru")]
    lang: Option<Lang>,
    /// Make the computer and `random` repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Place one fleet and fire at it, alone
    #[arg(long, conflicts_with_all = ["vs", "save", "load"])]
    practice: bool,
    /// Save the game to a new file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Play on a saved game, and go on saving to that file unless --save names another
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "vs"])]
    load: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let text = Text::new(args.lang.unwrap_or_default(), &[CONSOLE]);
    let rules = args.rules.unwrap_or(Preset::Console.rules());
    let mut entropy = fresh_entropy();
    entropy.seeds = args.seed.map_or(entropy.seeds, |seed| PerSeat([seed; 2]));

    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let is_terminal = output.is_terminal();
    let mut talk = Dialogue::new(&mut input, &mut output, is_terminal, text.lang(), entropy.seeds[Seat::One]);
    if args.practice {
        return Ok(practise(&mut talk, rules)?);
    }

    let table = open_table(&args, rules, entropy, &text)?;
    // A loaded file is left as it is until a move is made.
    let mut saved_moves = args.save.is_none().then_some(table.record().moves.len());
    let mut was_failing = false;
    let mut save = |record: &Record| {
        let Some(path) = args.save.as_ref().or(args.load.as_ref()) else { return };
        if saved_moves.replace(record.moves.len()) == Some(record.moves.len()) {
            return;
        }
        let result = write_atomically(path, record.to_json().as_bytes());
        if let (Err(error), false) = (&result, was_failing) {
            let _ = writeln!(io::stderr(), "{}", t!(text, "console-cannot-save", cause = error.to_string()));
        }
        was_failing = result.is_err();
    };
    Ok(Duel { talk: &mut talk, table, is_bare: args == Args::default(), save: &mut save }.play()?)
}

fn open_table(args: &Args, rules: Rules, entropy: Entropy, text: &Text) -> anyhow::Result<Table> {
    if let Some(path) = args.save.as_ref().filter(|path| path.exists() && args.load != args.save) {
        bail!(t!(text, "console-save-exists", file = path.display().to_string()));
    }
    let Some(path) = &args.load else { return Ok(Table::open(Record::new(rules, args.vs, entropy))) };
    load_game(path).map_err(|error| {
        let cause = match error {
            LoadError::Io(error) => error.to_string(),
            LoadError::Record(error) => text.record_error(&error),
        };
        anyhow!(t!(text, "console-cannot-load", file = path.display().to_string(), cause = cause))
    })
}
