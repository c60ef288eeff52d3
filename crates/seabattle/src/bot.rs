// SPDX-License-Identifier: MIT
//! `seabattle bot`

use std::io::{self, Write};

use seabattle_bot::{Reply, Session};
use seabattle_os::read_line;
use seabattle_protocol::Level;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How well it plays: cadet, sailor, captain or admiral
    #[arg(long)]
    level: Level,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut session = Session::new(args.level);
    while let Some(line) = read_line(&mut input)? {
        match line.map_or_else(|error| Reply::Line(format!("error {error}")), |line| session.hear(&line)) {
            Reply::Line(reply) => writeln!(output, "{reply}").and_then(|()| output.flush())?,
            Reply::Silence => {}
            Reply::Quit => break,
        }
    }
    Ok(())
}
