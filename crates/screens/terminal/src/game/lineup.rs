// SPDX-License-Identifier: MIT
//! Who plays and on what terms, which can be changed while the first fleet is placed.

use ratatui::style::Color;
use seabattle_protocol::{Level, PerSeat, Seat};
use seabattle_session::{Arrangement, Family, Lineup, Opponent, Session};
use seabattle_text::{Message, Text, message, t};

use super::pause::Wish;
use crate::input::{Input, Key};
use crate::look::{Canvas, colour};
use crate::screen::Step;
use crate::shell::Shell;
use crate::widgets::{Handicap, HandicapDial, Heard, List, dials, on_or_off, turned};

#[derive(Clone, Copy)]
enum Row {
    Handicap(HandicapDial),
    Player(Seat),
    /// The computer's level, or how two people share the screen.
    Opponent,
    Hints(Seat),
}

/// For the placing screen: who plays and how to change that, for as long as it can be, and the head start.
pub(super) fn notes(session: &Session) -> impl Iterator<Item = (Message, Color)> {
    let players = message!("versus", one = session.name(Seat::One), two = session.name(Seat::Two));
    let lineup = session.lineup().map(|_| (message!("term-lineup", players = players), colour::MUTED));
    lineup.into_iter().chain(session.head_start().map(|head_start| (head_start, colour::GREEN)))
}

fn rows(lineup: &Lineup) -> Vec<Row> {
    let mut rows =
        vec![Row::Handicap(HandicapDial::Cells), Row::Handicap(HandicapDial::Even), Row::Player(Seat::One)];
    rows.extend(match lineup.opponent {
        Opponent::Computer(_) => vec![Row::Opponent],
        _ => vec![Row::Player(Seat::Two), Row::Opponent, Row::Hints(Seat::One), Row::Hints(Seat::Two)],
    });
    rows
}

fn handicap(lineup: &Lineup, session: &Session) -> Handicap {
    let Lineup { head_start, rules, .. } = *lineup;
    Handicap { head_start, rules, names: PerSeat::from_fn(|seat| session.name(seat)) }
}

impl Row {
    fn describe(self, lineup: &Lineup, session: &Session, text: &Text) -> (String, String) {
        match (self, lineup.opponent) {
            (Self::Handicap(dial), _) => handicap(lineup, session).describe(dial, text),
            (Self::Player(seat), _) => (
                text.get(["term-first-player", "term-second-player"][seat as usize]),
                text.say(session.name(seat)),
            ),
            (Self::Opponent, Opponent::Computer(level)) => (t!(text, "level"), text.say(level)),
            (Self::Opponent, way) => {
                (t!(text, "term-one-screen"), on_or_off(way == Opponent::SharedScreen, text))
            }
            (Self::Hints(seat), _) => {
                (t!(text, "hints-for", name = session.name(seat)), on_or_off(lineup.hints[seat], text))
            }
        }
    }

    fn notes(self, lineup: &Lineup, session: &Session) -> Message {
        match (self, lineup.opponent) {
            (Self::Handicap(dial), _) => handicap(lineup, session).notes(dial),
            (Self::Player(_), _) => message!("term-seat-about"),
            (Self::Opponent, Opponent::Computer(level)) => Message::about_level(level),
            (Self::Opponent, Opponent::HandOff) => message!("term-two-players-about"),
            (Self::Opponent, Opponent::SharedScreen) => message!("term-one-screen-about"),
            (Self::Hints(_), _) => message!("term-hints-about"),
        }
    }

    fn turn(self, is_forward: bool, lineup: &Lineup, session: &Session, family: &Family) -> Arrangement {
        match (self, lineup.opponent) {
            (Self::Handicap(dial), _) => {
                Arrangement::HeadStart(handicap(lineup, session).turned(dial, is_forward))
            }
            (Self::Player(seat), _) => {
                let (own, other) = (lineup.players[seat].unwrap_or_default(), lineup.players[seat.other()]);
                let mut players: Vec<_> = match other {
                    Some(_) => family.players().iter().map(|player| player.id).collect(),
                    None => family.known_players().map(|player| player.id).collect(),
                };
                // Turning past the other player would unseat them. If there is nobody else, the two change places.
                if players.len() > 2 {
                    players.retain(|&id| Some(id) != other);
                }
                Arrangement::Player(seat, turned(&players, own, is_forward))
            }
            (Self::Opponent, Opponent::Computer(level)) => {
                Arrangement::Opponent(Opponent::Computer(turned(Level::ALL, level, is_forward)))
            }
            (Self::Opponent, Opponent::HandOff) => Arrangement::Opponent(Opponent::SharedScreen),
            (Self::Opponent, Opponent::SharedScreen) => Arrangement::Opponent(Opponent::HandOff),
            (Self::Hints(seat), _) => Arrangement::Hints(seat, !lineup.hints[seat]),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, list: List, session: &Session) {
    let (text, Some(lineup)) = (canvas.text(), session.lineup()) else { return };
    let (rows, keys) = (rows(&lineup), List::dial_keys(canvas, t!(text, "term-key-ready")));
    let title = Message::Joined(" · ", vec![message!("term-lineup-title"), lineup.rules.into()]);
    let area = canvas.page(&text.say(title), rows.len() + Handicap::NOTE_ROWS, &keys);
    let notes = text.say(rows[list.selected].notes(&lineup, session));
    let rows = dials(rows.iter().map(|row| row.describe(&lineup, session, text)).collect(), area.width);
    list.draw_above_notes(canvas, area, rows, &notes, Handicap::NOTE_ROWS);
}

pub(super) fn hear(list: &mut List, input: Input, session: &Session, shell: &mut Shell) -> Wish {
    let (Some(lineup), false) = (session.lineup(), input == Input::Key(Key::Enter)) else {
        return Wish::Resume;
    };
    let rows = rows(&lineup);
    match list.hear_dials(input, rows.len(), shell) {
        (Heard::Chosen(row), is_forward) => {
            Wish::Arrange(rows[row].turn(is_forward, &lineup, session, &shell.family()))
        }
        (Heard::Back, _) => Wish::Resume,
        (Heard::Nothing | Heard::Unknown, _) => Wish::Take(Step::Stay),
    }
}
