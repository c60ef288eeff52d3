// SPDX-License-Identifier: MIT
//! Two players on boardgame.io (peer/server.js), speaking Socket.IO as its own client does.

use std::net::SocketAddr;
use std::time::Instant;

use anyhow::ensure;
use serde_json::{Value, json};

use crate::pair::{Pair, Socket};
use crate::plan::Plan;

pub(crate) struct Peer {
    sockets: [Socket; 2],
    number: usize,
    game: usize,
}

/// Waits for a packet that starts so, and answers pings meanwhile.
async fn expect(socket: &mut Socket, start: &str) -> anyhow::Result<String> {
    loop {
        match socket.receive().await?.as_str() {
            "2" => socket.send("3").await?,
            packet if packet.starts_with(start) => return Ok(packet.into()),
            _ => {}
        }
    }
}

async fn connect(server: SocketAddr) -> anyhow::Result<Socket> {
    let mut socket = Socket::open(server, "/socket.io/?EIO=4&transport=websocket", 2048).await?;
    expect(&mut socket, "0").await?;
    socket.send("40/battleship,").await?;
    expect(&mut socket, "40").await?;
    Ok(socket)
}

impl Peer {
    fn match_id(&self) -> String {
        format!("{}-{}", self.number, self.game)
    }

    async fn emit(&mut self, side: usize, event: Value) -> anyhow::Result<()> {
        self.sockets[side].send(format!("42/battleship,{event}")).await
    }

    /// Makes the game's move of this number. The updates are searched, not parsed, to keep the client cheap.
    async fn make(
        &mut self,
        number: usize,
        name: &str,
        argument: Value,
        result: &str,
    ) -> anyhow::Result<Instant> {
        let (side, player) = (number % 2, (number % 2).to_string());
        let action =
            json!({"type": "MAKE_MOVE", "payload": {"type": name, "args": [argument], "playerID": player}});
        self.emit(side, json!(["update", action, number, self.match_id(), player])).await?;
        let update = r#"42/battleship,["update""#;
        ensure!(
            expect(&mut self.sockets[1 - side], update).await?.contains(result),
            "a move was answered wrongly"
        );
        let heard = Instant::now();
        expect(&mut self.sockets[side], update).await?;
        Ok(heard)
    }
}

impl Pair for Peer {
    async fn connect(servers: [SocketAddr; 2], number: usize) -> anyhow::Result<Self> {
        Ok(Self { sockets: [connect(servers[0]).await?, connect(servers[1]).await?], number, game: 0 })
    }

    async fn begin(&mut self, plan: &Plan) -> anyhow::Result<()> {
        self.game += 1;
        for side in 0..2 {
            self.emit(side, json!(["sync", self.match_id(), side.to_string(), null, 2])).await?;
            expect(&mut self.sockets[side], r#"42/battleship,["sync""#).await?;
        }
        for (side, fleet) in plan.fleets.iter().enumerate() {
            let cells: Vec<usize> = fleet.cells().iter().map(|cell| cell.index()).collect();
            self.make(side, "place", json!(cells), r#""last":null"#).await?;
        }
        Ok(())
    }

    async fn fire(&mut self, plan: &Plan, turn: usize) -> anyhow::Result<Instant> {
        let (cell, answer) =
            (plan.shots[turn].cell.index(), if plan.shots[turn].hits { "hit" } else { "miss" });
        self.make(2 + turn, "fire", json!(cell), &format!(r#""last":"{cell} {answer}""#)).await
    }
}
