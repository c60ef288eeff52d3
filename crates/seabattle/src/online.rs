// SPDX-License-Identifier: MIT
//! `seabattle host` and `seabattle join`

use std::time::Duration;

use anyhow::ensure;
use clap::value_parser;
use seabattle_bot::Level;
use seabattle_disk::fresh_token;
use seabattle_online::{Address, Invitation, Start};
use seabattle_protocol::{MAX_CLOCK_SECONDS, PlayerName, Terms};
use seabattle_rules::Rules;
use seabattle_terminal::Meeting;
use seabattle_text::{Lang, ONLINE, Text};

use crate::online_bot::Bot;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct HostArgs {
    /// The server, such as http://192.168.1.5:8080
    url: Address,
    /// A preset (russian, junior, classic, sail, salvo, boats, console) and any changes, such as
    /// "classic size=8 fleet=4,3,2"
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: Rules,
    /// Allow so many seconds for each move
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=i64::from(MAX_CLOCK_SECONDS)))]
    clock: Option<u32>,
    /// Invite nobody, and play whoever else asks for the same rules and clock
    #[arg(long, conflicts_with = "name")]
    quick: bool,
    #[command(flatten)]
    player: Player,
}

#[derive(clap::Args)]
pub(crate) struct JoinArgs {
    /// The invitation, such as http://192.168.1.5:8080/#12345678
    link: Invitation,
    #[command(flatten)]
    player: Player,
}

#[derive(clap::Args)]
struct Player {
    /// The name that the other player sees
    #[arg(long, value_parser = PlayerName::new)]
    name: Option<PlayerName>,
    /// Let the computer play this seat: cadet, sailor, captain or admiral
    #[arg(long, value_name = "LEVEL")]
    bot: Option<Level>,
    /// Make the computer wait so many milliseconds before each shot
    #[arg(long, value_name = "MS", default_value_t = 0, requires = "bot")]
    pace: u32,
}

impl Player {
    fn start_bot(&self, level: Level, start: Start) -> std::io::Result<Bot> {
        Bot::start(start, level, Duration::from_millis(self.pace.into()))
    }
}

pub(crate) fn host(args: HostArgs) -> anyhow::Result<()> {
    let terms = Terms { rules: args.rules, clock: args.clock };
    let Some(level) = args.player.bot else {
        return terminal::meet(match args.quick {
            true => Meeting::Quick { server: args.url, terms },
            false => Meeting::Invite { server: args.url, terms, name: args.player.name },
        });
    };
    let start = match args.quick {
        true => Start::quick(args.url, terms, fresh_token()),
        false => Start::invite(args.url, terms, args.player.name.clone(), fresh_token()),
    };
    let (text, mut bot) = (Text::new(Lang::En, &[ONLINE]), args.player.start_bot(level, start)?);
    if !args.quick {
        bot.invite(&text)?;
    }
    bot.play(&text)
}

pub(crate) fn join(args: JoinArgs) -> anyhow::Result<()> {
    let Some(level) = args.player.bot else {
        return terminal::meet(Meeting::Join { invitation: args.link, name: args.player.name });
    };
    ensure!(
        !args.link.code.is_for_watching(),
        "this link is for watching, so it has no seat for the computer"
    );
    let start = Start::accept(args.link, args.player.name.clone(), fresh_token());
    args.player.start_bot(level, start)?.play(&Text::new(Lang::En, &[ONLINE]))
}
