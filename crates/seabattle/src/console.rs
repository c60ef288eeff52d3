// SPDX-License-Identifier: MIT
//! `seabattle console`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{anyhow, bail};
use seabattle_console::{Dialogue, Duel, practise};
use seabattle_os::{fill_random, random_number, write_atomically};
use seabattle_protocol::{HeadStart, Level, PerSeat, harmless};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_rules::{Date, Preset, Rules};
use seabattle_session::{Device, Options, Save, Session, Start, Storage, Unsent};
use seabattle_text::{CONSOLE, Lang, Text, message, t};

use crate::saves;

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Args {
    /// A preset (russian, junior, classic, arsenal, boxed, armada, sail, salvo, boats, console) and any
    /// changes, such as "classic size=14x10 fleet=4,3,2 weapons=bomb:2" [default: console]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Play against the computer: cadet, sailor, captain or admiral
    #[arg(long, value_name = "LEVEL")]
    vs: Option<Level>,
    /// Chart N cells of the enemy's water for player 1; 2:N gives them to player 2
    #[arg(long, value_name = "N", conflicts_with_all = ["practice", "load"])]
    head_start: Option<HeadStart>,
    /// The language, and with it the letters [default: en]
    #[arg(long, value_name = "en|ru|…")]
    lang: Option<Lang>,
    /// Put the letters over the columns and the numbers beside the rows
    #[arg(long)]
    column_letters: bool,
    /// Make the computer, `random` and a head start repeatable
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
    let words =
        || Text::new(args.lang.unwrap_or_default(), &[CONSOLE]).with_column_letters(args.column_letters);
    let text = words();
    let rules = args.rules.unwrap_or(Preset::Console.rules());

    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let is_terminal = output.is_terminal();
    let mut talk =
        Dialogue::new(&mut input, &mut output, is_terminal, words(), args.seed.unwrap_or_else(random_number));
    talk.is_bare = args == Args::default();
    if args.practice {
        return Ok(practise(&mut talk, rules)?);
    }

    let game = open_game(&args, rules, &text)?;
    // A loaded file is left as it is until a move is made.
    let mut saved_moves = args.save.is_none().then_some(game.table.record().moves.len());
    let mut was_failing = false;
    let mut save = |record: &Record| {
        let Some(path) = args.save.as_ref().or(args.load.as_ref()) else { return };
        if saved_moves.replace(record.moves.len()) == Some(record.moves.len()) && !was_failing {
            return;
        }
        let result = write_atomically(path, record.to_json().as_bytes());
        if let (Err(error), false) = (&result, was_failing) {
            let _ = writeln!(
                io::stderr(),
                "{}",
                t!(text, "console-cannot-save", cause = harmless(&error.to_string()))
            );
        }
        was_failing = result.is_err();
    };
    let options = Options { always_hands_off: true, ..Options::default() };
    let (session, effects) =
        Session::start(Start::Import(String::new(), game.into()), options, Rc::new(Lines))
            .map_err(|cause| anyhow!(text.say(cause)))?;
    Ok(Duel { talk: &mut talk, session, save: &mut save }.play(effects)?)
}

/// The console keeps nothing but the one file that it is given.
pub(crate) struct Lines;

impl Device for Lines {
    fn now(&self) -> u64 {
        seabattle_os::now()
    }

    fn today(&self) -> Date {
        seabattle_os::today()
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        fill_random(bytes);
    }

    fn storage(&self) -> Option<&dyn Storage> {
        None
    }
}

fn open_game(args: &Args, rules: Rules, text: &Text) -> anyhow::Result<Save> {
    if let Some(path) = args.save.as_ref().filter(|path| path.exists() && args.load != args.save) {
        bail!(t!(text, "console-save-exists", file = path.display().to_string()));
    }
    if let Some(path) = &args.load {
        let file = path.display().to_string();
        let typed_in_lines = |save: Save| match save.table.record().exchange() {
            Some(_) => Err(message!("console-by-link")),
            None => Ok(save),
        };
        let save = saves::load(path)
            .and_then(typed_in_lines)
            .map_err(|cause| anyhow!(t!(text, "console-cannot-load", file = file, cause = cause)))?;
        // A fleet is typed from its first ship.
        return Ok(Save { unsent: Unsent::default(), ..save });
    }
    let mut entropy = Entropy::draw(fill_random);
    entropy.seeds = args.seed.map_or(entropy.seeds, |seed| PerSeat([seed; 2]));
    let record =
        Record::new(rules, args.vs, entropy).with_head_start(args.head_start.unwrap_or_default(), entropy);
    Ok(Save { table: Table::open(record), unsent: Unsent::default() })
}
