// SPDX-License-Identifier: MIT
//! Finding a game: reloads, second tabs, failures, names, and the switch for online play.

use seabattle_protocol::{
    ClientMessage, Code, Company, Intent, PlayerName, Problem, Progress, ServerMessage, SocketEvent, Terms,
};
use seabattle_session::{Action, Failure, Home, Input, Meeting, Options, Scene, Session, Start, State};
use seabattle_text::message;

use super::server::{FalseServer, company, host_alone, invite, join, terms, welcome};
use crate::memory::Memory;
use crate::shell::{cell, offers, options};

fn quick() -> Meeting {
    Meeting::Quick { server: "localhost".parse().unwrap(), terms: terms() }
}

fn hello(server: &mut FalseServer) -> ClientMessage {
    server.hear(SocketEvent::Opened);
    server.sent().pop().unwrap()
}

fn go_unanswered(server: &mut FalseServer) {
    for _ in 0..5 {
        server.hear(SocketEvent::Closed);
        server.pass(4_000);
    }
}

#[test]
fn a_reload_and_a_second_tab_go_on_with_the_same_search_until_it_is_left_or_answered() {
    let device = Memory::new(Home::Browser);
    let mut first = FalseServer::on(&device, quick());
    let asked = hello(&mut first);
    assert_eq!(hello(&mut first.reload()), asked);
    assert_eq!(hello(&mut FalseServer::on(&device, quick())), asked);
    first.shell.input(Input::Leave);
    assert!(Session::start(Start::Saved(first.shell.session.id()), options(), device.clone()).is_err());

    let mut matched = FalseServer::on(&device, quick()).begun();
    assert!(matches!(
        hello(&mut matched.reload()),
        ClientMessage::Hello { intent: Intent::Resume { .. }, .. }
    ));
    matched.shell.input(Input::Leave);
    assert_ne!(FalseServer::on(&device, quick()).shell.session.id(), matched.shell.session.id());
}

#[test]
fn a_quick_match_shows_its_terms_and_other_people_s_and_then_offers_the_computer() {
    let mut server = FalseServer::meet(quick());
    server.greet(welcome(terms()));
    let (ServerMessage::Company(alone), others) = (host_alone(), vec![Terms { clock: Some(30), ..terms() }])
    else {
        panic!()
    };
    server.tell(ServerMessage::Company(Company { others: others.clone(), ..alone }));
    assert_eq!((server.company().terms, server.company().others), (Some(terms()), others));
    assert!(!server.shell.session.can(Action::PlayComputer));
    server.pass(20_000);
    assert!(server.shell.session.can(Action::PlayComputer));
    server.tell(company(true, None));
    assert!(!server.shell.session.can(Action::PlayComputer));
}

#[test]
fn a_link_opened_with_no_network_outlasts_a_reload_and_is_tried_again() {
    for retry in [Input::Act(Action::Retry), Input::Wake] {
        let mut server = FalseServer::on(&Memory::new(Home::Browser), join(Code::inviting(5))).reload();
        go_unanswered(&mut server);
        assert!(server.has_failed(&Failure::Unreachable));
        server.shell.effects.clear();
        server.shell.input(retry);
        assert!(server.has_dialled() && server.shell.session.scene() == Scene::Connecting);
        server.hear(SocketEvent::Opened);
        server.tell(ServerMessage::Goodbye(Problem::UnknownCode));
        assert_eq!(offers(&server.shell), []);
    }
}

#[test]
fn a_kept_seat_whose_server_is_down_says_so() {
    let mut server = FalseServer::in_battle().reload();
    assert_eq!(server.company().alert, None);
    go_unanswered(&mut server);
    assert_eq!(server.company().alert, Some(message!("online-reconnecting")));
}

#[test]
fn a_nameless_guest_may_give_a_name_and_cannot_lose_the_seat_by_it() {
    let placing = |meeting| {
        let mut server = FalseServer::meet(meeting);
        server.connect();
        server.tell_events(0, server.table.events(None, 0)[..1].to_vec());
        server
    };
    assert!(!placing(invite(terms())).shell.session.can(Action::Rename));
    let (mut guest, name) = (placing(join(Code::inviting(0))), PlayerName::new("Маша").unwrap());
    assert_eq!(guest.company().role.unwrap().key(), "online-you-are");
    guest.shell.input(Input::Rename(name.clone()));
    let ClientMessage::Hello { intent, .. } = hello(&mut guest) else { panic!() };
    assert_eq!(
        intent,
        Intent::Join { token: guest.token(), name: Some(name), portrait: None, code: Code::inviting(0) }
    );
    guest.tell(ServerMessage::Goodbye(Problem::TooManyGuesses));
    assert!(guest.ticket().is_some() && guest.shell.session.can(Action::Retry));
}

#[test]
fn switching_online_play_off_hangs_up_and_keeps_the_seat_and_the_marks() {
    let terms = Terms::new("salvo size=5 fleet=2".parse().unwrap(), None);
    let table = super::server::table(terms, "C3-C4");
    let mut server = FalseServer { table, ..FalseServer::meet(invite(terms)) }.begun();
    server.shell.shoot(cell("E5"));
    server.shell.input(Input::Configure(Options::default()));
    server.shell.act(Action::Fire);
    server.shell.input(Input::Wake);
    assert!(server.has_failed(&Failure::SwitchedOff) && server.sent().is_empty());
    server.pass(60_000);
    assert!(!server.has_dialled());
    server.shell.input(Input::Configure(options()));
    assert!(server.has_dialled());
    assert_eq!(server.shell.play().aiming().marks(), [cell("E5")]);
}

#[test]
fn a_renewed_list_keeps_what_the_servers_said_and_finds_new_games() {
    let device = FalseServer::in_battle().shell.device;
    for (standing, state) in [
        (r#"{"opponent":null,"progress":"your_move"}"#, State::Online(Progress::YourMove)),
        ("null", State::Expired),
    ] {
        let mut list = device.list();
        list.learn(&list.inquiries()[0], Some(&format!(r#"{{"standings":[{standing}]}}"#)), &*device);
        let other = FalseServer::on(&device, invite(terms())).begun().shell;
        list.renew(&*device, true);
        assert!(list.entries.len() == 2 && list.entries.iter().any(|entry| entry.state == state));
        device.shelves().delete(&other.session.id()).unwrap();
    }
}
