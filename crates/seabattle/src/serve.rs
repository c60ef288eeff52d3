// SPDX-License-Identifier: MIT
//! `seabattle serve`

use std::io::{self, Write};
use std::net::SocketAddr;

use anyhow::Context;
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
}

pub(crate) fn run(args: &Args, site: axum::Router) -> anyhow::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = seabattle_server::stop_signal()?;
        let listener = TcpListener::bind(args.listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", args.listen))?;
        writeln!(io::stdout(), "http://{}", listener.local_addr()?)?;
        Ok(seabattle_server::serve(listener, site, stop).await?)
    })
}
