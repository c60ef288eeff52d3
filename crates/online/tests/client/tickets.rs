// SPDX-License-Identifier: MIT

use seabattle_flow::{Input, PlaceInput, Screen};
use seabattle_online::{Inquiry, Invitation, SocketEvent, Start, Ticket};
use seabattle_protocol::{ClientMessage, Company, Intent, Request, Seat, ServerMessage};

use crate::scene::{Scene, TOKEN, company, invite, terms};

const VERSION_1: &str = include_str!("ticket-1.json");

#[test]
fn a_ticket_of_each_version_is_read_and_a_newer_one_is_not() {
    let ticket = Scene::in_battle().ticket.unwrap();
    assert_eq!(
        serde_json::from_str(VERSION_1).ok().as_ref(),
        Some(&ticket),
        "{}",
        serde_json::to_string(&ticket).unwrap()
    );
    let newer = serde_json::from_str::<Ticket>(&VERSION_1.replace(r#""version":1"#, r#""version":2"#));
    assert!(newer.unwrap_err().to_string().contains("newer version"));
    assert!(!format!("{ticket:?}").contains("7, 7"), "the token stays out of any log");
}

#[test]
fn a_guest_who_reloads_before_the_answer_asks_for_the_same_seat() {
    let invitation: Invitation = "localhost:8080/#12345678".parse().unwrap();
    let mut scene = Scene::new(Start::accept(invitation.clone(), None, TOKEN));
    scene.hear(SocketEvent::Opened);
    let ticket = scene.ticket.clone().unwrap();
    assert!(ticket.answers(&invitation));
    let mut reloaded = Scene::new(Start::resume(ticket));
    reloaded.hear(SocketEvent::Opened);
    assert_eq!(reloaded.sent(), scene.sent());
}

#[test]
fn a_ticket_keeps_a_fleet_until_the_server_has_it() {
    let placed = |scene: &Scene| match scene.play().screen() {
        Screen::Placing(placing) => placing.draft().slots().to_vec(),
        other => panic!("{other:?}"),
    };
    let begin = |start| {
        let mut scene = Scene::new(start);
        scene.connect();
        scene.tell_events(0, scene.table.events(None, 0)[..1].to_vec());
        scene
    };
    let mut scene = begin(invite());
    scene.act(|game, _| game.update(Input::Place(PlaceInput::Random)));
    let stored = serde_json::to_string(&scene.ticket).unwrap();
    let mut reloaded = begin(Start::resume(serde_json::from_str(&stored).unwrap()));
    assert!(matches!(placed(&scene)[..], [Some(_)]));
    assert_eq!(placed(&reloaded), placed(&scene));
    reloaded.catch_up(1);
    assert_eq!(reloaded.ticket, Scene::in_battle().ticket);
}

#[test]
fn a_ticket_is_kept_only_while_there_is_a_game_to_come_back_to() {
    let mut seeker = Scene::new(Start::quick("localhost".parse().unwrap(), terms(), TOKEN));
    seeker.welcome(None);
    seeker.tell(ServerMessage::Company(Company::default()));
    assert_eq!((&seeker.ticket, seeker.game.client().invitation()), (&None, None));
    seeker.tell(company(true, None));
    seeker.catch_up(0);
    seeker.act(|game, _| game.cancel());
    assert!(seeker.ticket.is_some());

    let mut host = Scene::new(invite());
    host.welcome(None);
    host.tell(ServerMessage::Company(Company::default()));
    assert!(host.ticket.is_some());
    host.act(|game, _| game.cancel());
    assert_eq!((host.sent().pop(), host.ticket), (Some(ClientMessage::Cancel), None));

    let mut winner = Scene::in_battle();
    winner.table.submit(Seat::Two, Request::Resign).unwrap();
    winner.catch_up(3);
    winner.act(|game, _| game.leave());
    assert_eq!(winner.ticket, None);
}

#[test]
fn inquiries_go_to_each_server_in_pieces_that_it_accepts() {
    let here = Scene::in_battle().ticket.unwrap();
    let mut there = here.clone();
    there.server = "sea.example".parse().unwrap();
    let inquiries = Inquiry::about(&[vec![there.clone()], vec![here; 33]].concat());
    let asked = |inquiry: &Inquiry| match serde_json::from_str(&inquiry.frame()).unwrap() {
        ClientMessage::Hello { intent: Intent::Ask { tokens }, .. } => tokens.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!(inquiries.iter().map(asked).collect::<Vec<_>>(), [1, 32, 1]);
    assert_eq!(inquiries[0].read(r#"{"standings":[null]}"#), Some(vec![(there, None)]));
    assert_eq!(inquiries[0].read(r#"{"goodbye":"store_failed"}"#), None);
}
