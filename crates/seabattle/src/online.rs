// SPDX-License-Identifier: MIT
//! `seabattle host` and `seabattle join`

use std::time::Duration;

use anyhow::ensure;
use clap::value_parser;
use seabattle_arena::Entrant;
use seabattle_protocol::{HeadStart, MAX_CLOCK_SECONDS, PlayerName, Terms};
use seabattle_rules::Rules;
use seabattle_session::{Address, Invitation, LinkError, Meeting, is_duel_link};

use crate::online_bot::Bot;
use crate::{seat, terminal};

#[derive(clap::Args)]
pub(crate) struct HostArgs {
    /// The server, such as http://192.168.1.5:8080
    url: Address,
    /// A preset (russian, junior, classic, arsenal, boxed, armada, sail, salvo, boats, console) and any
    /// changes, such as "classic size=8 fleet=4,3,2"
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: Rules,
    /// Allow so many seconds for each move
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=i64::from(MAX_CLOCK_SECONDS)))]
    clock: Option<u32>,
    /// Chart N cells of the enemy's water for the host; 2:N gives them to the guest
    #[arg(long, value_name = "N", conflicts_with = "quick")]
    head_start: Option<HeadStart>,
    /// Invite nobody, and play whoever else asks for the same rules and clock
    #[arg(long, conflicts_with = "name")]
    quick: bool,
    #[command(flatten)]
    player: Player,
}

#[derive(clap::Args)]
pub(crate) struct JoinArgs {
    /// The invitation to a game or a tournament, such as http://192.168.1.5:8080/#12345678, or the link or the code of a duel by link
    #[arg(value_parser = Link::read)]
    link: Link,
    #[command(flatten)]
    player: Player,
}

#[derive(Clone)]
enum Link {
    Online(Invitation),
    Duel(String),
}

impl Link {
    fn read(text: &str) -> Result<Self, LinkError> {
        text.parse()
            .map(Self::Online)
            .or_else(|error| if is_duel_link(text) { Ok(Self::Duel(text.into())) } else { Err(error) })
    }
}

#[derive(clap::Args)]
struct Player {
    /// The name that the other player sees
    #[arg(long, value_parser = PlayerName::new)]
    name: Option<PlayerName>,
    /// Let a level (cadet, sailor, captain, admiral) play this seat, or a command that speaks the bot protocol, such
    /// as "python3 bot.py"
    #[arg(long, value_name = "PLAYER")]
    bot: Option<Entrant>,
    /// How long that program may take over a reply [default: 5000]
    #[arg(long, value_name = "MS", requires = "bot", value_parser = value_parser!(u32).range(1..))]
    timeout: Option<u32>,
    /// Make the computer wait so many milliseconds before each shot
    #[arg(long, value_name = "MS", default_value_t = 0, requires = "bot")]
    pace: u32,
}

impl Player {
    fn go(&self, meeting: Meeting) -> anyhow::Result<()> {
        match &self.bot {
            Some(entrant) => Bot::play(
                meeting,
                seat::enter(entrant, self.timeout)?,
                Duration::from_millis(self.pace.into()),
            ),
            None => terminal::meet(meeting),
        }
    }
}

pub(crate) fn host(
    HostArgs { url: server, rules, clock, head_start, quick, player }: HostArgs,
) -> anyhow::Result<()> {
    let (terms, name) =
        (Terms { rules, clock, head_start: head_start.unwrap_or_default() }, player.name.clone());
    player.go(if quick { Meeting::Quick { server, terms } } else { Meeting::Invite { server, terms, name } })
}

pub(crate) fn join(JoinArgs { link, player }: JoinArgs) -> anyhow::Result<()> {
    let link = match link {
        Link::Online(invitation) => invitation,
        Link::Duel(text) => {
            let is_plain = player.bot.is_none() && player.name.is_none();
            ensure!(
                is_plain,
                "a duel by link is played by the chosen player, so it takes neither --bot nor --name"
            );
            return terminal::duel(text);
        }
    };
    let has_seat = player.bot.is_none() || !link.code.is_for_watching();
    ensure!(has_seat, "this link is for watching, so it has no seat for the computer");
    player.go(Meeting::Join { invitation: link, name: player.name.clone() })
}
