// SPDX-License-Identifier: MIT
//! What passes over a socket, one frame to a line.

use seabattle_protocol::{ClientMessage, Intent, Seat, ServerMessage, SocketEvent};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_session::{Input, Meeting, Start};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::screen::Screen;

/// A message that is accepted means the same when it is sent on.
fn read<T: Serialize + DeserializeOwned>(frame: &str) -> Option<T> {
    let message = serde_json::from_str(frame).ok()?;
    let again = serde_json::to_string(&message).and_then(|frame| serde_json::from_str::<T>(&frame));
    // A setting that this release lacks is noted on reading and never sent on, so the frames are compared.
    assert_eq!(serde_json::to_string(&again.ok()).ok(), serde_json::to_string(&message).ok());
    Some(message)
}

/// Whatever two players ask of a referee, a refusal changes nothing and the game's record replays. A line that
/// starts with a space is seat two's.
pub(crate) fn requests(input: &[u8]) -> bool {
    let (mut table, mut is_accepted) = (None, true);
    for frame in String::from_utf8_lossy(input).lines() {
        let seat = if frame.starts_with(' ') { Seat::Two } else { Seat::One };
        match (read(frame), &mut table) {
            (Some(ClientMessage::Hello { intent: Intent::Create { terms, .. }, version, .. }), None) => {
                let Ok(terms) = terms.check(version) else { return false };
                table =
                    Some(Table::open(Record::new(terms.rules, None, Entropy::draw(|bytes| bytes.fill(1)))));
            }
            (Some(ClientMessage::Play { request, .. }), Some(table)) => {
                let before = (table.public().clone(), table.event_count());
                if table.submit(seat, request).is_err() {
                    assert_eq!((table.public().clone(), table.event_count()), before);
                    is_accepted = false;
                }
            }
            (message, _) => is_accepted &= message.is_some(),
        }
    }
    let Some(table) = table else { return false };
    let replayed = Table::from_json(table.record().to_json().as_bytes()).expect("the record is legal");
    for viewer in [None, Some(Seat::One), Some(Seat::Two)] {
        assert_eq!(replayed.view(viewer), table.view(viewer));
    }
    is_accepted
}

/// Whatever a server says, the client can show it and the player can go on pressing buttons.
pub(crate) fn replies(input: &[u8]) -> bool {
    hear("https://sea.example/#10000000", input).shows_a_game()
}

/// The same for a tournament's player, who hears both its boards and its games.
pub(crate) fn boards(input: &[u8]) -> bool {
    hear("https://sea.example/#100000000", input).knows_a_tournament()
}

/// A guest has asked for no terms, so the server is free to name any.
fn hear(link: &str, input: &[u8]) -> Screen {
    let invitation = link.parse().expect("it is a link");
    let mut screen = Screen::open(Start::Meet(Meeting::Join { invitation, name: None }));
    screen.input(Input::Socket(SocketEvent::Opened));
    for frame in String::from_utf8_lossy(input).lines() {
        read::<ServerMessage>(frame);
        screen.input(Input::Socket(SocketEvent::Frame(frame.into())));
        screen.input(Input::Tick);
        screen.press_buttons();
    }
    screen
}
