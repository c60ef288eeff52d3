// SPDX-License-Identifier: MIT
//! What passes over a socket, one frame to a line.

use std::fmt::Debug;

use seabattle_flow::{AimInput, Input, PlaceInput, Speed};
use seabattle_online::{OnlineGame, SocketEvent, Stage, Start};
use seabattle_protocol::{ClientMessage, Intent, Seat, ServerMessage, Token, View};
use seabattle_table::{Entropy, Record, Table};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A message that is accepted means the same when it is sent on.
fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(frame: &str) -> Option<T> {
    let message = serde_json::from_str(frame).ok()?;
    let again = serde_json::to_string(&message).and_then(|frame| serde_json::from_str::<T>(&frame));
    assert_eq!(again.ok().as_ref(), Some(&message));
    Some(message)
}

/// Whatever two players ask of a referee, a refusal changes nothing and the game's record replays. A line that
/// starts with a space is seat two's.
pub(crate) fn requests(input: &[u8]) -> bool {
    let (mut table, mut is_accepted) = (None, true);
    for frame in String::from_utf8_lossy(input).lines() {
        let seat = if frame.starts_with(' ') { Seat::Two } else { Seat::One };
        match (read(frame), &mut table) {
            (Some(ClientMessage::Hello { intent: Intent::Create { terms, .. }, .. }), None) => {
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
    let server = "https://sea.example".parse().expect("it is an address");
    let terms = seabattle_protocol::Terms { rules: seabattle_rules::Preset::Junior.rules(), clock: None };
    let (mut game, _) =
        OnlineGame::new(Start::invite(server, terms, None, Token([1; 16])), Speed::Fast, 0, 0);
    game.hear(SocketEvent::Opened, 0);
    for (now, frame) in (0..).step_by(100).zip(String::from_utf8_lossy(input).lines()) {
        read::<ServerMessage>(frame);
        game.hear(SocketEvent::Frame(frame.into()), now);
        game.tick(now);
        game.client().countdown();
        for input in [Input::Skip, Input::Place(PlaceInput::Random), Input::Aim(AimInput::Press)] {
            if let Stage::Playing(play) = game.stage() {
                draw(play.shown());
            }
            game.update(input);
        }
    }
    matches!(game.stage(), Stage::Playing(_))
}

/// Asks a view all that a screen does.
fn draw(view: &View) {
    for owner in Seat::BOTH {
        for hull in view.hulls(owner) {
            assert!(hull.index < view.rules().lengths().len());
        }
        view.rules().cells().iter().for_each(|cell| _ = view.mark(owner, cell));
        view.last_volley(owner);
        assert!(view.score(owner).accuracy() <= 100);
    }
}
