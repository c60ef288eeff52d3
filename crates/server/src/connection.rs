// SPDX-License-Identifier: MIT
//! One WebSocket, from its hello to its goodbye.

use std::pin::pin;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use futures_util::StreamExt;
use seabattle_protocol::{ClientMessage, PROTOCOL_VERSION, Problem, ServerMessage, harmless};
use tokio::time::{MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use crate::admission::{Admitted, Caller};
use crate::audience::{self, Parcel};
use crate::gate::Bucket;
use crate::venue::Place;

/// Closing a socket with unread input resets it, which could overtake the goodbye.
const LINGER: Duration = Duration::from_millis(250);
const MAX_DETAIL_CHARS: usize = 200;

/// Why a connection ends: a problem to tell, or `None` if there is nobody or nothing to tell.
type End = Option<Problem>;

pub(crate) struct Connection {
    socket: WebSocket,
    caller: Caller,
    allowance: Bucket,
}

impl Connection {
    pub(crate) fn new(socket: WebSocket, caller: Caller) -> Self {
        let rate = caller.hall.config.limits.messages_per_second;
        Self { socket, caller, allowance: Bucket::new(rate.saturating_mul(10), Duration::from_secs(10)) }
    }

    pub(crate) async fn run(&mut self) {
        // The rare steps are boxed, so that a connection does not carry room for them all its life.
        let end = match Box::pin(self.greet()).await {
            Ok(mut place) => {
                let Err(end) = self.converse(&mut place).await;
                Box::pin(place.leave()).await;
                end
            }
            Err(end) => end,
        };
        Box::pin(self.close(end)).await;
    }

    async fn greet(&mut self) -> Result<Place, End> {
        let patience = self.caller.hall.config.limits.patience();
        let first = async {
            loop {
                let frame = self.socket.recv().await;
                if let Some(message) = self.take(frame)? {
                    return message.map_err(Some);
                }
            }
        };
        let (intent, heard) = match timeout(patience, first).await.map_err(|_| Problem::Silent)?? {
            ClientMessage::Hello { version: PROTOCOL_VERSION, intent, heard } => (intent, heard),
            ClientMessage::Hello { .. } => {
                return Err(Some(Problem::WrongVersion { supported: PROTOCOL_VERSION }));
            }
            _ => return Err(Some(Problem::Malformed { detail: "the first message must be a hello".into() })),
        };
        match self.caller.admit(intent, heard).await? {
            Admitted::To(place) => Ok(place),
            Admitted::Answered(standings) => {
                self.send(&ServerMessage::Standings(standings)).await.and(Err(None))
            }
        }
    }

    async fn converse(&mut self, place: &mut Place) -> Result<std::convert::Infallible, End> {
        let period = self.caller.hall.config.limits.patience();
        let mut ticks = interval_at((Instant::now() + period).into(), period);
        // A server that was frozen must not blame its clients for the silence.
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopping = pin!(self.caller.hall.stopping.child_token().cancelled_owned());
        let mut silent_ticks = 0;
        loop {
            tokio::select! {
                biased;
                parcel = place.outbox.next() => self.pass_on(parcel.ok_or(None)?).await?,
                frame = self.socket.recv() => {
                    silent_ticks = 0;
                    let Some(message) = self.take(frame)? else { continue };
                    self.answer(place, message).await?;
                }
                () = &mut stopping => return Err(Some(Problem::Stopping)),
                _ = ticks.tick() => {
                    silent_ticks += 1;
                    match silent_ticks {
                        1 => {}
                        // A browser answers these even while its page's timers are asleep.
                        2 => self.write(Message::Ping(Default::default())).await?,
                        _ => return Err(Some(Problem::Silent)),
                    }
                }
            }
        }
    }

    async fn answer(
        &mut self,
        place: &mut Place,
        message: Result<ClientMessage, Problem>,
    ) -> Result<(), End> {
        let reply = match message {
            Ok(message) => carry_out(place, message).await,
            Err(problem) => Err(problem),
        };
        // What the room said first is sent first.
        while let Ok(parcel) = place.outbox.try_recv() {
            self.pass_on(parcel).await?;
        }
        match reply {
            Ok(None) => Ok(()),
            Ok(Some(reply)) => self.send(&reply).await,
            Err(problem) => {
                self.caller.hall.metrics.count(&problem);
                self.send(&ServerMessage::Refused(problem)).await
            }
        }
    }

    /// Counts a frame against the allowance and reads it. `None` is a frame of WebSocket's own.
    fn take(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Result<ClientMessage, Problem>>, End> {
        let frame = frame.ok_or(None)?.map_err(|error| match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Some(Problem::TooLarge),
            Some(tungstenite::Error::Utf8(_)) => {
                Some(Problem::Malformed { detail: "it is not UTF-8".into() })
            }
            _ => None,
        })?;
        match frame {
            Message::Close(_) => Err(None),
            _ if !self.allowance.spend() => Err(Some(Problem::TooFast)),
            Message::Text(text) => Ok(Some(read(&text))),
            Message::Binary(_) => {
                Ok(Some(Err(Problem::Malformed { detail: "it is not a text frame".into() })))
            }
            Message::Ping(_) | Message::Pong(_) => Ok(None),
        }
    }

    async fn pass_on(&mut self, parcel: Parcel) -> Result<(), End> {
        match parcel {
            Parcel::Frame(frame) => self.write(Message::Text(frame)).await,
            Parcel::Goodbye(problem) => Err(Some(problem)),
        }
    }

    async fn send(&mut self, message: &ServerMessage) -> Result<(), End> {
        self.write(Message::Text(audience::frame(message))).await
    }

    async fn write(&mut self, frame: Message) -> Result<(), End> {
        let written = timeout(self.caller.hall.config.limits.patience(), self.socket.send(frame)).await;
        if matches!(written, Ok(Ok(()))) { Ok(()) } else { Err(None) }
    }

    async fn close(&mut self, end: End) {
        if let Some(problem) = &end {
            self.caller.hall.metrics.count(problem);
            let _ = self.send(&ServerMessage::Goodbye(problem.clone())).await;
        }
        let _ = self.write(Message::Close(None)).await;
        if end == Some(Problem::TooLarge) {
            tokio::time::sleep(LINGER).await;
        } else {
            let _ = timeout(LINGER, async { while let Some(Ok(_)) = self.socket.recv().await {} }).await;
        }
    }
}

async fn carry_out(place: &Place, message: ClientMessage) -> Result<Option<ServerMessage>, Problem> {
    let venue = &place.venue;
    let changed = match (message, place.seat) {
        (ClientMessage::Ping, _) => return Ok(Some(ServerMessage::Pong)),
        (ClientMessage::Hello { .. }, _) => return Err(Problem::NotNow),
        (_, None) => return Err(Problem::OnlyWatching),
        (ClientMessage::Play { game, request }, Some(seat)) => return venue.play(seat, game, request).await,
        (ClientMessage::Rematch { game, wanted: true }, Some(seat)) => {
            venue
                .change(|room, moment| room.want_rematch(seat, game, seabattle_disk::fresh_entropy(), moment))
                .await
        }
        (ClientMessage::Rematch { wanted: false, .. }, _) => {
            venue.change(|room, _| Ok(room.drop_offer())).await
        }
        (ClientMessage::Say(phrase), Some(seat)) => {
            venue.change(|room, moment| room.say(seat, phrase, moment)).await
        }
        (ClientMessage::Cancel, _) => venue.change(|room, _| room.cancel()).await,
    };
    changed.map(|_| None)
}

fn read(text: &str) -> Result<ClientMessage, Problem> {
    serde_json::from_str(text).map_err(|error| {
        // Another version may lay out everything in a hello differently, except its number.
        let json: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        match json["hello"]["version"].as_u64() {
            Some(version) if version != u64::from(PROTOCOL_VERSION) => {
                Problem::WrongVersion { supported: PROTOCOL_VERSION }
            }
            _ => Problem::Malformed {
                detail: harmless(&error.to_string()).chars().take(MAX_DETAIL_CHARS).collect(),
            },
        }
    })
}
