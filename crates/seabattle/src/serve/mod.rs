// SPDX-License-Identifier: MIT
//! `seabattle serve`

mod announce;
mod apk;
mod limits;

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use ipnet::IpNet;
use seabattle_protocol::harmless;
use seabattle_server::Config;
use seabattle_session::Address;
use tokio::net::{TcpListener, TcpSocket};
use tracing::level_filters::LevelFilter;

use crate::database::Database;

/// After a restart every client comes back within a few seconds.
const BACKLOG: u32 = 4096;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Open the server to the home network, and print its address and a QR code
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    database: Database,
    /// The address to put in invitations, when the server is behind a proxy
    #[arg(long, value_name = "URL")]
    public_url: Option<Address>,
    /// Let pages from this origin play here too, or any with "*"; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<String>,
    /// Believe X-Forwarded-For from this address or network; may be repeated
    #[arg(long, value_name = "IP[/BITS]", value_parser = network)]
    trust_proxy: Vec<IpNet>,
    /// The Android package to offer to phones [default: seabattle.apk beside this program, or in ../dist]
    #[arg(long, value_name = "FILE")]
    apk: Option<PathBuf>,
    /// How much to log on standard error: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    #[command(flatten, next_help_heading = "Limits")]
    limits: limits::Args,
}

fn origin(text: &str) -> Result<String, seabattle_session::LinkError> {
    if text == "*" { Ok(text.into()) } else { text.parse().map(|page: Address| page.origin().into()) }
}

fn network(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse())
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    start_log(args.log);
    let apk = apk::load(args.apk.as_deref())?;
    let runtime = tokio::runtime::Runtime::new()?;
    runtime.block_on(async {
        let stop = seabattle_server::stop_signal()?;
        let address = if args.lan { (Ipv4Addr::UNSPECIFIED, args.listen.port()).into() } else { args.listen };
        let listener = listen(address).with_context(|| format!("cannot listen on {address}"))?;
        let address = listener.local_addr()?;
        let database = args.database.location()?;
        let store = database.open().await.with_context(|| format!("cannot open the database {database}"))?;

        let public_origin = args.public_url.as_ref().map(|url| url.origin().to_owned());
        let config = Config {
            public_url: args.public_url.as_ref().map(Address::to_string),
            lan_url: announce::lan_urls(address).into_iter().next(),
            origins: args.allow_origin.iter().cloned().chain(public_origin).collect(),
            proxies: args.trust_proxy.clone(),
            limits: args.limits.settle(),
        };
        tracing::info!(%address, database = %harmless(&database.to_string()), max_games = config.limits.games, "serving");
        if let Err(advice) = seabattle_site::files() {
            tracing::warn!("{advice}");
        }
        // A server is of use even if nobody reads what it prints.
        let _ = announce::print(address, config.public_url.as_deref(), apk.is_some());
        seabattle_server::serve(listener, store, config, seabattle_site::router(apk), stop).await;
        Ok(())
    })
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let a second program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Plain lines for a person at a terminal, and JSON lines for anything else. Only the server's own events are
/// logged: a database driver's would quote hidden fleets.
fn start_log(level: LevelFilter) {
    use tracing_subscriber::prelude::*;

    let own = tracing_subscriber::filter::Targets::new().with_target("seabattle", level);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let lines =
        if io::stderr().is_terminal() { lines.boxed() } else { lines.json().flatten_event(true).boxed() };
    tracing_subscriber::registry().with(lines).with(own).init();
}
