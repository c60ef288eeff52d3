// SPDX-License-Identifier: MIT
//! A tournament as a device follows it: the hall, its games, and the pass that leads back.

use std::rc::Rc;

use seabattle_protocol::{
    Board, ClientMessage, Code, Intent, Name, PlayerName, Problem, Row, ServerMessage, SocketEvent, Stage,
    Summons, Token,
};
use seabattle_session::{Action, GameId, Home, Scene, Shelf, Start, State, Storage};
use seabattle_text::Text;

use super::server::{FalseServer, join, terms};
use crate::memory::{HOMES, Memory};
use crate::shell::Shell;

const PASSES: &str = include_str!("../../fixtures/tournaments-1.json");
const CODE: Code = Code::of_tournament(23_456_789);

/// For the first of these players, with a seat in the room of that number.
fn board(stage: Stage, names: &[&str], room: Option<u64>) -> ServerMessage {
    let row = |(player, name): (u16, &&str)| Row {
        player,
        place: usize::from(player) + 1,
        name: Name::Chosen(PlayerName::new(name).unwrap()),
        portrait: None,
        games: 1,
        wins: 1,
        opponents: 2,
        margin: -3,
        is_away: false,
    };
    ServerMessage::Board(Box::new(Board {
        code: CODE,
        address: None,
        terms: terms().into(),
        stage,
        round: 1,
        rounds: 2,
        players: names.len(),
        playing: 1,
        standings: (0..).zip(names).map(row).collect(),
        games: Vec::new(),
        you: Some(0),
        seat: room.map(|room| Summons { token: Token([7; 16]), code: Code::inviting(room) }),
    }))
}

/// Opens the socket that was last asked for.
fn hello(server: &mut FalseServer) -> Intent {
    assert!(server.has_dialled());
    server.hear(SocketEvent::Opened);
    let [ClientMessage::Hello { version: 2, intent, .. }] = &server.sent()[..] else { panic!("no hello") };
    intent.clone()
}

fn in_game(device: &Rc<Memory>) -> FalseServer {
    let mut server = FalseServer::on(device, join(CODE));
    assert!(matches!(hello(&mut server), Intent::Enter { code: CODE, .. }));
    server.tell(board(Stage::Playing, &["Ann"], Some(0)));
    assert_eq!(hello(&mut server), Intent::Resume { token: Token([7; 16]) });
    server.begun()
}

#[test]
fn a_game_is_played_once_and_its_result_stays_a_while_before_the_podium() {
    let mut server = in_game(&Memory::new(Home::Files));
    server.resign();
    assert!(matches!(hello(&mut server), Intent::Attend { code: CODE, .. }));
    server.tell(board(Stage::Playing, &["Ann"], Some(0)));
    assert!(!server.has_dialled() && !server.shell.session.can(Action::PlayAgain));
    server.tell(board(Stage::Over, &["Ann"], None));
    assert_eq!(server.shell.session.scene(), Scene::End);
    server.pass(8_000);
    assert_eq!(
        (server.shell.session.scene(), server.shell.session.hall().unwrap().podium.len()),
        (Scene::Hall, 1)
    );
}

#[test]
fn a_reload_or_the_same_link_comes_back_as_the_same_player_to_the_same_game() {
    let device = Memory::new(Home::Browser);
    let first = in_game(&device);
    let mut hellos = Vec::new();
    for mut server in [first.reload(), FalseServer::on(&device, join(CODE))] {
        hellos.push(hello(&mut server));
        server.tell(board(Stage::Playing, &["Ann"], Some(0)));
        assert!(matches!(server.begun().shell.session.scene(), Scene::Battle(..)));
    }
    assert!(matches!(hellos[0], Intent::Attend { .. }) && hellos[0] == hellos[1]);
    assert_eq!(device.list().entries.len(), 1, "the game is listed only as its tournament");
}

#[test]
fn a_game_that_a_restored_server_has_lost_leads_to_the_hall_and_on_to_its_successor() {
    let mut server = in_game(&Memory::new(Home::Files));
    server.tell(ServerMessage::Goodbye(Problem::UnknownToken));
    assert!(matches!(hello(&mut server), Intent::Attend { .. }));
    assert_eq!(server.shell.session.scene(), Scene::Hall);
    server.tell(board(Stage::Playing, &["Ann"], Some(1)));
    assert_eq!(hello(&mut server), Intent::Resume { token: Token([7; 16]) });
}

#[test]
fn every_name_stays_text_in_a_spreadsheet() {
    let mut server = FalseServer::meet(join(CODE));
    hello(&mut server);
    server.tell(board(Stage::Over, &["Маша", "=1+1", "007", "a\"b,c", "@A1", "-2", "a;=1+1;b"], None));
    let csv = server.shell.session.hall().unwrap().csv(&Text::new("en".parse().unwrap(), &[]));
    let cells =
        [r#""Маша""#, r#""'=1+1""#, r#""'007""#, r#""a""b,c""#, r#""'@A1""#, r#""'-2""#, r#""a;'=1+1;b""#];
    let rows: String = (1..).zip(cells).map(|(place, cell)| format!("{place},{cell},1,2,-3\r\n")).collect();
    assert!(csv.starts_with("\u{feff}\"Place\",") && csv.ends_with(&format!("\"\r\n{rows}")), "{csv}");
}

#[test]
fn passes_of_version_1_open_and_move_to_another_device_once() {
    let old = Memory::new(Home::Browser);
    old.write(Shelf::Own, "tournaments", PASSES).unwrap();
    let file = old.shelves().export_everything().unwrap();
    for new in HOMES.map(Memory::new) {
        (0..2).for_each(|_| _ = new.shelves().import(file.as_bytes()).unwrap());
        assert_eq!(new.text(Shelf::Own, "tournaments").unwrap(), PASSES.trim());
        let states: Vec<_> = new.list().entries.into_iter().map(|entry| entry.state).collect();
        let state = |is_so| State::Tournament { is_organiser: is_so, is_over: is_so };
        assert_eq!(states, [state(false), state(true)]);

        let organisers = Start::Saved(GameId::Tournament("round-00000000000000a1".into()));
        let intent = hello(&mut FalseServer::behind(Shell::start(&new, organisers)));
        assert_eq!(intent, Intent::Attend { token: Token([0xa1; 16]), code: "987654321".parse().unwrap() });
    }
}

#[test]
fn a_later_release_s_passes_are_left_alone_and_the_player_is_warned() {
    let (device, newer) = (Memory::new(Home::Browser), PASSES.replace(r#""version":1"#, r#""version":2"#));
    device.write(Shelf::Own, "tournaments", &newer).unwrap();
    let mut server = FalseServer::on(&device, join(CODE));
    hello(&mut server);
    server.tell(board(Stage::Waiting, &["Ann"], None));
    assert!(server.shell.session.warning().is_some());
    assert_eq!(device.text(Shelf::Own, "tournaments"), Some(newer));
}
