// SPDX-License-Identifier: MIT
//! One WebSocket, from its hello to its goodbye.

use std::pin::pin;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use futures_util::StreamExt;
use seabattle_protocol::{ClientMessage, Problem, ServerMessage, VERSIONS, harmless};
use seabattle_referee::Entropy;
use tokio::time::{MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use crate::admission::{Admitted, Caller};
use crate::audience::{self, Outbox, Parcel};
use crate::gate::Bucket;
use crate::live_room::Place;
use crate::tournament::Attendee;

/// Closing a socket with unread input resets it, which could overtake the goodbye.
const LINGER: Duration = Duration::from_millis(250);
const MAX_DETAIL_CHARS: usize = 200;

/// Why a connection ends: a problem to tell, or `None` if there is nobody or nothing to tell.
type End = Option<Problem>;

/// Where a connection has been let in.
enum Venue {
    Room(Place),
    Tournament(Attendee),
}

impl Venue {
    const fn outbox(&mut self) -> &mut Outbox {
        match self {
            Self::Room(place) => &mut place.outbox,
            Self::Tournament(attendee) => &mut attendee.outbox,
        }
    }

    async fn carry_out(&self, message: ClientMessage) -> Result<Option<ServerMessage>, Problem> {
        match (self, message) {
            (_, ClientMessage::Ping) => Ok(Some(ServerMessage::Pong)),
            (Self::Room(place), message) => carry_out(place, message).await,
            (Self::Tournament(attendee), ClientMessage::Direct(directive)) => {
                Box::pin(attendee.direct(&directive)).await.map(|()| None)
            }
            (Self::Tournament(_), _) => Err(Problem::NotNow),
        }
    }
}

pub(crate) struct Connection {
    socket: WebSocket,
    caller: Caller,
    allowance: Bucket,
}

impl Connection {
    pub(crate) fn new(socket: WebSocket, caller: Caller) -> Self {
        let rate = caller.server.config.limits.messages_per_second;
        Self { socket, caller, allowance: Bucket::new(rate.saturating_mul(10), Duration::from_secs(10)) }
    }

    pub(crate) async fn run(&mut self) {
        // The rare steps are boxed, so that a connection does not carry room for them all its life.
        let end = match Box::pin(self.greet()).await {
            Ok(mut venue) => {
                let Err(end) = self.converse(&mut venue).await;
                if let Venue::Room(place) = venue {
                    Box::pin(place.leave()).await;
                }
                end
            }
            Err(end) => end,
        };
        Box::pin(self.close(end)).await;
    }

    async fn greet(&mut self) -> Result<Venue, End> {
        let patience = self.caller.server.config.limits.patience();
        let first = async {
            loop {
                let frame = self.socket.recv().await;
                if let Some(message) = self.take(frame)? {
                    return message.map_err(Some);
                }
            }
        };
        let hello = timeout(patience, first).await.map_err(|_| Problem::Silent)??;
        let ClientMessage::Hello { version, intent, heard } = hello else {
            return Err(Some(Problem::Malformed { detail: "the first message must be a hello".into() }));
        };
        VERSIONS.admit(version)?;
        self.caller.version = version;
        match self.caller.admit(intent, heard).await? {
            Admitted::To(place) => Ok(Venue::Room(place)),
            Admitted::At(attendee) => Ok(Venue::Tournament(attendee)),
            Admitted::Answered(standings) => {
                self.send(&ServerMessage::Standings(standings)).await.and(Err(None))
            }
        }
    }

    async fn converse(&mut self, venue: &mut Venue) -> Result<std::convert::Infallible, End> {
        let period = self.caller.server.config.limits.patience();
        let mut ticks = interval_at((Instant::now() + period).into(), period);
        // A server that was frozen must not blame its clients for the silence.
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopping = pin!(self.caller.server.stopping.child_token().cancelled_owned());
        let mut silent_ticks = 0;
        loop {
            tokio::select! {
                biased;
                parcel = venue.outbox().next() => self.pass_on(parcel.ok_or(None)?).await?,
                frame = self.socket.recv() => {
                    silent_ticks = 0;
                    let Some(message) = self.take(frame)? else { continue };
                    self.answer(venue, message).await?;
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
        venue: &mut Venue,
        message: Result<ClientMessage, Problem>,
    ) -> Result<(), End> {
        let reply = match message {
            Ok(message) => venue.carry_out(message).await,
            Err(problem) => Err(problem),
        };
        // What the room said first is sent first.
        while let Ok(parcel) = venue.outbox().try_recv() {
            self.pass_on(parcel).await?;
        }
        match reply {
            Ok(None) => Ok(()),
            Ok(Some(reply)) => self.send(&reply).await,
            Err(problem) => {
                self.caller.server.metrics.count(&problem);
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
        let written = timeout(self.caller.server.config.limits.patience(), self.socket.send(frame)).await;
        if matches!(written, Ok(Ok(()))) { Ok(()) } else { Err(None) }
    }

    async fn close(&mut self, end: End) {
        if let Some(problem) = &end {
            self.caller.server.metrics.count(problem);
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
    let live = &place.live;
    let changed = match (message, place.seat) {
        (ClientMessage::Hello { .. } | ClientMessage::Ping | ClientMessage::Direct(_), _) => {
            return Err(Problem::NotNow);
        }
        (_, None) => return Err(Problem::OnlyWatching),
        (ClientMessage::Play { game, request }, Some(seat)) => return live.play(seat, game, request).await,
        (ClientMessage::Rematch { game, wanted: true }, Some(seat)) => {
            live.change(|room, moment| {
                room.want_rematch(seat, game, Entropy::draw(seabattle_os::fill_random), moment)
            })
            .await
        }
        (ClientMessage::Rematch { wanted: false, .. }, _) => {
            live.change(|room, _| Ok(room.drop_offer())).await
        }
        (ClientMessage::Say(phrase), Some(seat)) => {
            live.change(|room, moment| room.say(seat, phrase, moment)).await
        }
        (ClientMessage::Cancel, _) => live.change(|room, _| room.cancel()).await,
    };
    changed.map(|_| None)
}

fn read(text: &str) -> Result<ClientMessage, Problem> {
    serde_json::from_str(text).map_err(|error| {
        // Another version may lay out everything in a hello differently, except its number.
        let json: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        let version = json["hello"]["version"].as_u64().map(|version| version.try_into().unwrap_or(u32::MAX));
        version.and_then(|version| VERSIONS.admit(version).err()).unwrap_or_else(|| Problem::Malformed {
            detail: harmless(&error.to_string()).chars().take(MAX_DETAIL_CHARS).collect(),
        })
    })
}
