// SPDX-License-Identifier: MIT
//! `host`, `join`, `serve` and `copy-database`, as a script sees them.

use std::fs;
use std::process::Command;
use std::time::Duration;

use seabattle_os::{Socket, fresh_token};
use seabattle_protocol::{Progress, Seat, ServerMessage};
use seabattle_session::{Client, Inquiry, Invitation, Meeting};
use seabattle_testkit::{Postgres, Process, lasting_port};

use crate::proxy::Proxy;
use crate::raw::{Duel, Raw, create, fire, terms};
use crate::world::{BINARY, PATIENCE, World};

pub(crate) fn seabattle(arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments).env_remove("SEABATTLE_DATABASE");
    command
}

pub(crate) fn fails(command: &mut Command, status: i32, cause: &str) {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && errors.contains(cause), "{command:?}: {errors}");
    assert!(!errors.contains("secret"), "{errors}");
}

pub(crate) fn host(url: &str, rules: &str) -> (Process, String) {
    let mut host =
        Process::start(&mut seabattle(&["host", url, "--rules", rules, "--bot", "captain"])).unwrap();
    let link = host.read_line().unwrap();
    (host, link)
}

pub(crate) fn one_wins(mut bots: [Process; 2]) {
    let mut endings = bots.each_mut().map(|bot| bot.read_line().unwrap());
    endings.sort();
    assert_eq!(endings, ["lost", "won"]);
    assert!(bots.iter_mut().all(|bot| bot.read_line().is_err() && bot.wait().unwrap().success()));
}

#[test]
fn two_bots_play_each_preset_by_invitation_and_a_quick_match() {
    let world = World::single(&[]);
    let url = format!("http://{}", world.addresses[0]);
    for rules in
        ["russian", "junior", "classic", "sail", "salvo", "boats", "console", "boxed", "arsenal", "armada"]
    {
        let (host, link) = host(&format!("{url}/"), rules);
        assert_eq!(link.strip_prefix(&format!("{url}/#")).map(str::len), Some(8));
        one_wins([
            host,
            Process::start(&mut seabattle(&["join", &link, "--bot", "cadet", "--pace", "1"])).unwrap(),
        ]);
    }
    let arguments = ["host", &url, "--head-start", "999", "--bot", "cadet"];
    let mut cadet = Process::start(&mut seabattle(&arguments)).unwrap();
    let link = cadet.read_line().unwrap();
    let mut captain = Process::start(&mut seabattle(&["join", &link, "--bot", "captain"])).unwrap();
    assert_eq!([cadet.read_line().unwrap(), captain.read_line().unwrap()], ["won", "lost"]);
    one_wins(
        [(); 2]
            .map(|()| Process::start(&mut seabattle(&["host", &url, "--quick", "--bot", "sailor"])).unwrap()),
    );
}

#[cfg(unix)]
#[test]
fn a_program_takes_either_seat_and_resigns_if_it_cheats() {
    let world = World::single(&[]);
    let (url, program) = (world.addresses[0].to_string(), format!("'{BINARY}' bot --level sailor"));
    for rules in ["boats", "arsenal"] {
        let arguments = ["host", &url, "--rules", rules, "--head-start", "2:5", "--bot", &program];
        let mut host = Process::start(&mut seabattle(&arguments)).unwrap();
        let link = host.read_line().unwrap();
        one_wins([host, Process::start(&mut seabattle(&["join", &link, "--bot", &program])).unwrap()]);
    }
    let (mut host, link) = host(&url, "classic");
    fails(&mut seabattle(&["join", &link, "--bot", "./no-such-bot"]), 1, "cannot start ./no-such-bot");
    let cheat = "sh -c 'while read word rest; do case $word in rules|new) echo ok;; \
                 place) echo fleet A1-A5 B1-B4 C1-C3 D1-D3 E1-E2;; go) echo fire A1;; esac; done'";
    fails(
        &mut seabattle(&["join", &link, "--bot", cheat]),
        1,
        "forfeited the game: it fired at a cell already",
    );
    assert_eq!(host.read_line().unwrap(), "won");
}

fn identity() -> rcgen::CertifiedKey<rcgen::KeyPair> {
    rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap()
}

#[test]
fn a_bot_plays_over_wss_but_only_with_a_certificate_that_it_trusts() {
    let (world, identity) = (World::single(&[]), identity());
    let (proxy, roots) = (Proxy::tls(world.addresses[0], &identity), world.home.path().join("roots.pem"));
    let (host, link) = host(&world.addresses[0].to_string(), "junior");
    let link = format!("wss://{}/#{}", proxy.address, link.parse::<Invitation>().unwrap().code);
    let mut join = seabattle(&["join", &link, "--bot", "cadet"]);
    fs::write(&roots, self::identity().cert.pem()).unwrap();
    fails(join.env("SSL_CERT_FILE", &roots), 1, "certificate");
    fs::write(&roots, identity.cert.pem()).unwrap();
    one_wins([host, Process::start(&mut join).unwrap()]);
}

#[test]
fn a_bot_catches_a_server_that_lies_about_a_shot() {
    let world = World::single(&[]);
    let liar = Proxy::liar(world.addresses[0]);
    let (_host, link) = host(&world.addresses[0].to_string(), "classic");
    let link = format!("{}/#{}", liar.address, link.parse::<Invitation>().unwrap().code);
    fails(&mut seabattle(&["join", &link, "--bot", "cadet"]), 1, "Foul play");
}

#[test]
fn a_stored_ticket_tells_how_its_game_stands() {
    let (world, mut socket) = (World::single(&[]), Socket::new().unwrap());
    let server = world.addresses[0].to_string().parse().unwrap();
    let meeting = Meeting::Invite { server, terms: terms("junior"), name: None };
    let mut client = Client::meet(meeting, fresh_token(), 0, 0);
    while client.ticket().is_none() {
        client.take_orders().into_iter().for_each(|order| socket.carry_out(order));
        client.hear(socket.next(PATIENCE).unwrap(), 0);
    }
    let inquiry = &Inquiry::about(&client.ticket())[0];
    let reply = Socket::ask(inquiry.url(), inquiry.frame(), |frame| inquiry.follow(frame), PATIENCE).unwrap();
    let Ok(ServerMessage::Standings(standings)) = serde_json::from_str(&reply) else { panic!("{reply}") };
    assert_eq!(standings[0].as_ref().unwrap().progress, Progress::Inviting);
    drop(world);
    assert_eq!(
        Socket::ask(inquiry.url(), inquiry.frame(), |frame| inquiry.follow(frame), Duration::from_secs(5)),
        None
    );
}

#[test]
fn wrong_usage_and_failures_name_their_cause() {
    let world = World::single(&[]);
    let (url, closed) =
        (format!("http://{}", world.addresses[0]), format!("127.0.0.1:{}", lasting_port().unwrap()));
    let (unknown, database) = (format!("{url}/#10000000"), format!("postgres://sea:secret@{closed}/games"));
    let taken = world.addresses[0].to_string();
    for (arguments, status, cause) in [
        (&["host", "ftp://127.0.0.1", "--bot", "cadet"][..], 2, "a server's address looks like"),
        (&["host", &url, "--rules", "classic size=3", "--bot", "cadet"], 2, "length"),
        (&["join", &url, "--bot", "cadet"], 2, "a code of 8 digits"),
        (&["join", &unknown, "--bot", "cadet"], 1, "No game has this code"),
        (&["host", &closed, "--bot", "cadet"], 1, "does not answer"),
        (&["serve", "--keep", "0s"], 2, "from 1s"),
        (&["serve", "--listen", &taken], 1, "cannot listen on"),
        (&["serve", "--listen", "127.0.0.1:0"], 1, "another server is using it"),
        (&["serve", "--listen", "127.0.0.1:0", "--database", &database], 1, "refused"),
        (&["backup", "games", "--database", &database], 1, "refused"),
    ] {
        let home = world.home.path();
        fails(seabattle(arguments).env("SEABATTLE_HOME", home).current_dir(home), status, cause);
    }
}

#[test]
fn a_public_address_is_printed_with_its_qr_code_and_put_in_invitations() {
    let mut world = World::single(&["--public-url=sea.example"]);
    let lines: Vec<_> = (0..8).map(|_| world.servers[0].read_line().unwrap()).collect();
    assert!(
        lines[1].ends_with("open https://sea.example") && lines.concat().contains("█▀▀▀▀▀█"),
        "{lines:?}"
    );
    let welcome = Raw::hello(world.addresses[0], create(terms("junior"))).welcome();
    assert_eq!(welcome.address.unwrap(), "https://sea.example");
}

#[test]
fn a_game_begun_on_sqlite_is_finished_on_postgres_over_tls() {
    let (mut world, postgres, identity) = (World::single(&[]), Postgres::start().unwrap(), identity());
    let duel = Duel::placed(&world, None);
    let (file, roots) = (world.home.path().join("server.sqlite"), postgres.folder().join("server.crt"));
    world.servers[0].kill();

    postgres.use_tls(&identity.cert.pem(), &identity.signing_key.serialize_pem()).unwrap();

    let url = format!("{}?sslmode=require", postgres.url());
    let mut copy = seabattle(&["copy-database", file.to_str().unwrap(), &url]);
    fails(&mut copy, 1, "certificate");
    assert_eq!(
        copy.env("SSL_CERT_FILE", &roots).output().unwrap().stdout,
        b"games copied: 1; already there: 0\n"
    );

    let mut serve = seabattle(&["serve", "--listen=127.0.0.1:0", "--log=off", "--database", &url]);
    let (_server, address) = Process::serve(serve.env("SSL_CERT_FILE", &roots)).unwrap();
    let mut players = Seat::BOTH.map(|seat| Raw::hello(address, duel.resume(seat)));
    players.iter_mut().for_each(|player| {
        assert_eq!((player.welcome().code, player.events().len()), (duel.welcome.code, 3))
    });
    players.rotate_left(duel.first as usize);
    let heard = (0..3).map(|turn| {
        players[turn as usize % 2].ask(fire(turn, ["A1", "E5", "A2"][turn as usize]));
        players.each_mut().map(Raw::events)[0].len()
    });
    assert_eq!(heard.collect::<Vec<_>>(), [1, 1, 2]);
}

#[test]
fn with_lan_a_host_on_localhost_invites_to_the_address_that_was_printed() {
    let mut world = World::single(&["--lan"]);
    let welcome = Raw::hello(world.addresses[0], create(terms("junior"))).welcome();
    match welcome.address {
        Some(address) => {
            let printed = world.servers[0].read_line().and_then(|_| world.servers[0].read_line()).unwrap();
            assert!(
                printed.ends_with(&format!("open {address}")) && !address.contains("//127."),
                "{printed}"
            );
        }
        None => assert!(world.servers[0].read_line().unwrap().contains("on no network")),
    }
}
