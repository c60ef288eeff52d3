// SPDX-License-Identifier: MIT
//! A client that speaks several versions of the protocol finds one that the server speaks too.

use seabattle_protocol::{
    ClientMessage, Code, Problem, ServerMessage, SocketEvent, SocketOrder, Token, Versions,
};
use seabattle_session::{Client, Failure, Meeting};

use super::server::{invite, join, terms, welcome};

/// The client once a server has welcomed it or it has given up, and the version of each of its hellos.
fn negotiate(meeting: Meeting, client: (u32, u32), server: (u32, u32)) -> (Client, Vec<u32>) {
    let [spoken, served] = [client, server].map(|(oldest, newest)| Versions { oldest, newest });
    let (mut client, mut asked) = (Client::meet(meeting, Token([7; 16]), 1, 0).speaking(spoken), Vec::new());
    for now in (0..5_000).step_by(50) {
        client.tick(now);
        for order in client.take_orders() {
            match order {
                SocketOrder::Open(_) => client.hear(SocketEvent::Opened, now),
                SocketOrder::Send(frame) => {
                    let Ok(ClientMessage::Hello { version, .. }) = serde_json::from_str(&frame) else {
                        panic!("{frame}")
                    };
                    asked.push(version);
                    let reply = served
                        .admit(version)
                        .map_or_else(ServerMessage::Goodbye, |()| ServerMessage::Welcome(welcome(terms())));
                    client.hear(SocketEvent::Frame(serde_json::to_string(&reply).unwrap()), now);
                }
                SocketOrder::Close => {}
            }
        }
    }
    (client, asked)
}

#[test]
fn a_guest_asks_for_its_newest_version_and_falls_back_to_the_server_s() {
    for (server, hellos) in [((1, 4), &[3][..]), ((1, 2), &[3, 2]), ((1, 1), &[3, 1])] {
        let (client, asked) = negotiate(join(Code::inviting(0)), (1, 3), server);
        assert_eq!((client.is_online(), &asked[..]), (true, hellos));
    }
}

#[test]
fn a_host_asks_for_the_lowest_version_that_expresses_its_rules() {
    for (server, hellos) in [((1, 3), &[1][..]), ((2, 3), &[1, 2])] {
        let (client, asked) = negotiate(invite(terms()), (1, 3), server);
        assert_eq!((client.is_online(), &asked[..]), (true, hellos));
    }
}

#[test]
fn with_no_version_in_common_the_client_says_so_and_keeps_its_ticket() {
    for (server, supported) in [((1, 1), 1), ((4, 5), 4)] {
        let (client, asked) = negotiate(join(Code::inviting(0)), (2, 3), server);
        assert_eq!(client.failure(), Some(&Failure::Refused(Problem::WrongVersion { supported })));
        assert!(asked == [3] && client.ticket().is_some());
    }
}
