// SPDX-License-Identifier: MIT
//! The server behind a tunnel, started as docs/hosting.md says.

use seabattle_protocol::{Cursor, Problem, Seat};
use seabattle_testkit::Process;

use crate::commands::{host, one_wins, seabattle};
use crate::proxy::Proxy;
use crate::raw::{Raw, create, terms};
use crate::world::World;

const TRUST: &str = "--trust-proxy=127.0.0.1";

fn tunnel(world: &World, visitor: &'static str) -> Proxy {
    Proxy::tunnel(world.addresses[0], "calm-sea.example", visitor)
}

#[test]
fn the_tunnel_s_page_may_connect_without_being_listed_and_no_other() {
    let world = World::single(&[TRUST]);
    let tunnel = tunnel(&world, "192.0.2.1");
    let status = |origin| Raw::open_with(tunnel.address, &[("Origin", origin)]).err();
    assert_eq!(["https://calm-sea.example", "https://rough-sea.example"].map(status), [None, Some(403)]);
}

#[test]
fn each_visitor_has_limits_of_their_own_whoever_they_claim_to_be() {
    let world = World::single(&[TRUST, "--games-per-hour=1"]);
    let [first, second] = ["192.0.2.1", "2001:db8::2"].map(|visitor| tunnel(&world, visitor));
    for tunnel in [&first, &second] {
        assert_eq!(Raw::hello(tunnel.address, create(terms("junior"))).welcome().seat, Some(Seat::One));
    }
    let disguised = Raw::open_with(first.address, &[("X-Forwarded-For", "192.0.2.9")]).unwrap();
    assert_eq!(disguised.greet(create(terms("junior")), Cursor::default()).goodbye(), Problem::TooManyGames);
}

#[test]
fn an_invitation_made_through_the_tunnel_leads_through_it_to_a_whole_game() {
    let world = World::single(&[TRUST]);
    let tunnel = tunnel(&world, "192.0.2.1");
    let url = format!("http://{}", tunnel.address);
    let (host, link) = host(&url, "junior");
    assert!(link.starts_with(&format!("{url}/#")), "{link}");
    one_wins([host, Process::start(&mut seabattle(&["join", &link, "--bot", "cadet"])).unwrap()]);
}
