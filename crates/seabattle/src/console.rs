// SPDX-License-Identifier: MIT
//! `seabattle console`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{anyhow, bail};
use clap::value_parser;
use seabattle_arena::{Contender, Entrant, Fault, Member};
use seabattle_console::{AskProgram, Dialogue, Duel, practise};
use seabattle_os::{fill_random, random_number, write_atomically};
use seabattle_protocol::{HeadStart, PerSeat, Seat, View, harmless};
use seabattle_referee::{Entropy, Program, Record, Table};
use seabattle_rules::{Date, Pinned, Preset, Rules};
use seabattle_session::{Device, Options, Save, Session, Start, Storage, Unsent};
use seabattle_text::{CONSOLE, Lang, Message, Text, message, t};

use crate::{saves, seat};

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Args {
    /// A preset (russian, junior, classic, arsenal, boxed, armada, sail, salvo, boats, console) and any
    /// changes, such as "classic size=14x10 fleet=4,3,2 weapons=bomb:2" [default: console]
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Play against a level (cadet, sailor, captain, admiral), or a command that speaks the bot protocol, such as
    /// "python3 bot.py"
    #[arg(long, value_name = "PLAYER")]
    vs: Option<Entrant>,
    /// How long that program may take over a reply [default: 5000]
    #[arg(long, value_name = "MS", requires = "vs", value_parser = value_parser!(u32).range(1..))]
    timeout: Option<u32>,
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
    /// Play on a saved game, and go on saving to that file unless --save names another. A game against a program
    /// needs --vs again
    #[arg(long, value_name = "FILE", conflicts_with = "rules")]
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
    let mut program = seat_program(&args, &game.table, &text)?;
    // A loaded file is left as it is until a move is made, and a program that cannot even place leaves none.
    let is_new_with_program = program.is_some() && args.load.is_none();
    let mut saved_moves =
        (args.save.is_none() || is_new_with_program).then_some(game.table.record().moves.len());
    let mut was_failing = false;
    let (mut latest, has_program) = (None, program.is_some());
    let mut save = |record: &Record| {
        latest = has_program.then(|| record.clone());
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
    let mut ask = program.as_mut().map(|(seat, contender)| {
        let (name, args, text) = (session.name(*seat), &args, &text);
        let explain = move |fault| io::Error::other(explain_fault(&fault, &name, args, text));
        move |view: &View| contender.decide(*seat, view).map_err(&explain)
    });
    let ask = ask.as_mut().map(|ask| ask as AskProgram);
    Duel { talk: &mut talk, session, save: &mut save, program: ask }.play(effects)?;
    if let (Some((seat, contender)), Some(record)) = (&mut program, latest) {
        contender.finish(*seat, &Table::replay(record)?.view(Some(*seat)));
    }
    Ok(())
}

/// Starts the program that the game is waiting for. It is always the one on the command line.
fn seat_program(args: &Args, table: &Table, text: &Text) -> anyhow::Result<Option<(Seat, Contender)>> {
    let record = table.record();
    let seat = record.program_seat().filter(|&seat| record.is_played_here(seat.other()));
    let (seat, entrant) = match (seat, &args.vs) {
        (None, Some(_)) if args.load.is_some() => bail!(t!(text, "console-has-no-program")),
        _ if record.program_seat().is_none() || table.public().outcome().is_some() => return Ok(None),
        (Some(seat), Some(entrant)) => (seat, entrant),
        _ => bail!(t!(text, "console-needs-program")),
    };
    let mut contender = seat::enter(entrant, args.timeout)?;
    let seed = record.players[seat].program.map_or(0, |program| program.seed);
    seat::catch_up(&mut contender, seat, seed, table)
        .map_err(|fault| anyhow!(explain_fault(&fault, &Message::seat_in(record, seat), args, text)))?;
    Ok(Some((seat, contender)))
}

/// The game is stopped and not forfeited, so that a slip in a command or a program cannot spoil a saved one.
fn explain_fault(fault: &Fault, name: &Message, args: &Args, text: &Text) -> String {
    let failed = t!(text, "console-program-failed", player = name, cause = fault.to_string());
    match args.save.as_ref().or(args.load.as_ref()).filter(|path| path.exists()) {
        Some(path) => failed + "\n" + &t!(text, "console-program-saved", file = path.display().to_string()),
        None => failed,
    }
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

    fn runs_programs(&self) -> bool {
        true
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
    let level = if let Some(Entrant::Level(level)) = args.vs { Some(level) } else { None };
    let mut record =
        Record::new(rules, level, entropy).with_head_start(args.head_start.unwrap_or_default(), entropy);
    if let Some(entrant @ Entrant::Program(_)) = &args.vs {
        let player = &mut record.players[Seat::Two];
        player.name = Member::from(entrant.clone()).player_name();
        // `--seed` also draws the person's `random` fleet, so the program is told only a part of a scrambled one.
        player.program = Some(Program { seed: Pinned(entropy.seeds[Seat::Two]).draw() >> 32 });
    }
    Ok(Save { table: Table::open(record), unsent: Unsent::default() })
}
