// SPDX-License-Identifier: MIT
//! The seats that are stored, and the list of them.

use seabattle_play::PlaceInput;
use seabattle_protocol::{ClientMessage, Code, Intent, Progress, Seat, SocketEvent};
use seabattle_session::{
    Action, Home, Input, Inquiry, Meeting, Options, Scene, Session, Shelf, Start, State, Storage,
};
use seabattle_text::message;

use super::server::{FalseServer, company, host_alone, invite, join, terms, welcome};
use crate::memory::{HOMES, Memory};
use crate::shell::{family, options};

const VERSION_1: &str = include_str!("../../fixtures/ticket-1.json");

#[test]
fn a_ticket_is_written_as_version_1_was_with_its_time() {
    let server = FalseServer::in_battle();
    let expected = VERSION_1
        .trim_end()
        .replace(&format!(r#""{}""#, "07".repeat(16)), &serde_json::to_string(&server.token()).unwrap())
        .replace(r#""]}"#, r#""],"saved_at":0}"#);
    assert_eq!(server.shell.device.text(Shelf::Tickets, &server.shell.save_name()), Some(expected));
}

#[test]
fn a_ticket_of_each_version_is_read_and_a_newer_one_is_left_untouched() {
    for device in HOMES.map(Memory::new) {
        device.write(Shelf::Tickets, "a", VERSION_1).unwrap();
        device.write(Shelf::Tickets, "b", &VERSION_1.replace(r#""version":1"#, r#""version":99"#)).unwrap();
        let (before, entries) = (device.contents(), device.list().entries);
        assert_eq!(
            (entries[0].rules, &entries[1].state),
            (Some(terms().rules), &State::Damaged(message!("record-newer")))
        );
        assert!(!format!("{entries:?}").contains("7, 7"), "the token stays out of any log");
        let open =
            |index: usize| Session::start(Start::Saved(entries[index].id.clone()), options(), device.clone());
        assert_eq!([open(0).err(), open(1).err()], [None, Some(message!("record-newer"))]);
        assert_eq!(device.contents(), before);
    }
}

#[test]
fn a_guest_who_reloads_or_follows_the_link_again_before_the_answer_asks_for_the_same_seat() {
    let mut server = FalseServer::meet(join(Code::inviting(5)));
    server.hear(SocketEvent::Opened);
    let hello = server.sent();
    for mut again in [server.reload(), FalseServer::on(&server.shell.device, join(Code::inviting(5)))] {
        again.hear(SocketEvent::Opened);
        assert_eq!((&again.sent(), again.shell.session.id()), (&hello, server.shell.session.id()));
    }
}

#[test]
fn a_host_s_own_link_leads_to_the_other_seat_only_where_that_is_allowed() {
    for host_may_join in [false, true] {
        let host = FalseServer::in_battle().shell;
        let (start, options) = (Start::Meet(join(Code::inviting(0))), Options { host_may_join, ..options() });
        let (session, _) = Session::start(start, options, host.device.clone()).unwrap();
        assert_eq!(session.id() != host.session.id(), host_may_join);
    }
}

#[test]
fn with_online_play_off_no_game_is_joined() {
    let refused =
        Session::start(Start::Meet(invite(terms())), Options::default(), Memory::new(Home::Browser));
    assert_eq!(refused.err(), Some(message!("online-is-off")));
}

#[test]
fn a_ticket_keeps_a_fleet_until_the_server_has_it() {
    let begin = |mut server: FalseServer| {
        server.connect();
        server.tell_events(0, server.table.events(None, 0)[..1].to_vec());
        server
    };
    let mut server = begin(FalseServer::meet(invite(terms())));
    server.shell.input(Input::Place(PlaceInput::Random));
    let mut reloaded = begin(server.reload());
    assert_eq!(server.shell.picture(Seat::One).hulls.len(), 1);
    assert_eq!(reloaded.shell.picture(Seat::One), server.shell.picture(Seat::One));
    reloaded.catch_up(1);
    assert_eq!(reloaded.ticket(), FalseServer::in_battle().ticket());
}

#[test]
fn a_quick_match_has_a_ticket_only_once_it_has_an_opponent() {
    let mut seeker =
        FalseServer::meet(Meeting::Quick { server: "localhost".parse().unwrap(), terms: terms() });
    seeker.greet(welcome(terms()));
    seeker.tell(host_alone());
    assert_eq!((seeker.ticket(), seeker.shell.session.scene()), (None, Scene::Seeking));
    seeker.tell(company(true, None));
    seeker.catch_up(0);
    seeker.shell.act(Action::Withdraw);
    seeker.shell.input(Input::Leave);
    assert!(seeker.ticket().is_some());
}

#[test]
fn a_ticket_that_could_not_be_written_is_told_and_tried_again() {
    for device in HOMES.map(Memory::new) {
        device.is_full.set(true);
        let mut server = FalseServer::on(&device, invite(terms())).begun();
        assert_eq!(server.shell.session.warning(), Some(message!("seat-unsaved", cause = "full")));
        device.is_full.set(false);
        server.pass(250);
        assert!(server.shell.session.warning().is_none() && server.ticket().is_some());
    }
}

#[test]
fn an_expired_ticket_is_shown_once_and_removed_but_an_unanswered_one_stays() {
    let your_move = r#"{"standings":[{"opponent":null,"progress":"your_move"}]}"#;
    for device in HOMES.map(Memory::new) {
        FalseServer::on(&device, invite(terms())).begun();
        for (reply, state) in [
            (None, State::NoAnswer),
            (Some(r#"{"goodbye":"store_failed"}"#), State::NoAnswer),
            (Some(r#"{"standings":[null,null]}"#), State::NoAnswer),
            (Some(your_move), State::Online(Progress::YourMove)),
            (Some(r#"{"standings":[null]}"#), State::Expired),
        ] {
            let mut list = device.list();
            list.learn(&list.inquiries()[0], reply, &*device);
            let is_open = state != State::Expired;
            assert_eq!(
                (list.entries[0].can_open(), list.to_continue(&family()).is_some()),
                (is_open, is_open)
            );
            assert_eq!(list.entries[0].state, state);
        }
        assert!(device.contents().is_empty());
    }
}

#[test]
fn inquiries_go_to_each_server_in_pieces_that_it_accepts() {
    let here = FalseServer::in_battle().ticket().unwrap();
    let mut there = here.clone();
    there.server = "sea.example".parse().unwrap();
    let inquiries = Inquiry::about(&[vec![there], vec![here; 33]].concat());
    let asked = |inquiry: &Inquiry| match serde_json::from_str(&inquiry.frame()).unwrap() {
        ClientMessage::Hello { intent: Intent::Ask { tokens }, .. } => tokens.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!(inquiries.iter().map(asked).collect::<Vec<_>>(), [1, 32, 1]);
    assert_eq!(inquiries[0].url(), "wss://sea.example/ws");
}
