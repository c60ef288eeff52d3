// SPDX-License-Identifier: MIT
//! `seabattle daily`

use std::io::{self, IsTerminal};
use std::rc::Rc;

use anyhow::anyhow;
use seabattle_console::{Dialogue, Duel, recall_day};
use seabattle_os::random_number;
use seabattle_rules::Date;
use seabattle_session::{Device, Options, Session, Start};
use seabattle_text::{CONSOLE, Lang, TERMINAL, Text};

use crate::console::Lines;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Look at the sea of any date, past or future. That game is not kept, and is no part of a streak
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// The language, and with it the letters [default: en]
    #[arg(long, value_name = "en|ru|…")]
    lang: Option<Lang>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    // The terminal's catalogue words the faults of its folder.
    let words = || Text::new(args.lang.unwrap_or_default(), &[TERMINAL, CONSOLE]);
    let device: Rc<dyn Device> =
        if args.date.is_some() { Rc::new(Lines) } else { seabattle_terminal::device()? };
    let date = args.date.unwrap_or_else(|| device.today());
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let is_terminal = output.is_terminal();
    let talk = &mut Dialogue::new(&mut input, &mut output, is_terminal, words(), random_number());
    match Session::start(Start::Daily(date), Options::default(), device.clone()) {
        Ok((session, effects)) => Ok(Duel { talk, session, save: &mut |_| {}, program: None }.play(effects)?),
        Err(cause) => {
            let progress =
                device.storage().and_then(|storage| storage.progress(storage.family().chosen().id).ok());
            let progress = progress.unwrap_or_default();
            let day = progress.day(date).ok_or_else(|| anyhow!(words().say(cause)))?;
            Ok(recall_day(talk, day, progress.streak(date))?)
        }
    }
}
