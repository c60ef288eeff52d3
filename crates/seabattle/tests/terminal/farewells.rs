// SPDX-License-Identifier: MIT
//! What is given up while the server is down reaches it once it is back.

use std::fs;
use std::path::Path;

use crate::online::{link, serve};
use crate::pty::Terminal;
use crate::{home_without_animation, menu};

fn invite(home: &Path, address: &str) -> (Terminal, String) {
    let mut host = Terminal::run(home, &["host", address, "--name", "Masha"], &[]);
    let invitation = link(host.sees("Code:"));
    (host, invitation)
}

fn tickets(home: &Path) -> usize {
    fs::read_dir(home.join("online")).expect("a folder").count()
}

#[test]
fn a_deleted_invitation_is_withdrawn_and_a_deleted_or_resigned_game_is_resigned() {
    let [far, inviter, deleter, resigner] = [(); 4].map(|()| home_without_animation());
    let listen = format!("127.0.0.1:{}", seabattle_testkit::lasting_port().unwrap());
    let (mut server, address) = serve(far.path(), &listen);
    let join = |invitation: &str, name| Terminal::run(far.path(), &["join", invitation, "--name", name], &[]);
    let (mut inviting, withdrawn) = invite(inviter.path(), &address);
    let [(mut deleting, mut papa), (mut resigning, mut mama)] = [(&deleter, "Papa"), (&resigner, "Mama")]
        .map(|(home, name)| {
            let (mut host, invitation) = invite(home.path(), &address);
            let mut guest = join(&invitation, name);
            guest.sees("Place your");
            host.sees("Place your");
            (host, guest)
        });

    server.signal("KILL").ended();
    inviting
        .types("\x1b")
        .sees("New game")
        .types("2\x04")
        .sees("Withdraw the invitation")
        .types("1")
        .sees("no saves");
    deleting
        .types("\x1b")
        .sees("Resign")
        .types("42\x04")
        .sees("Resign and delete")
        .types("1")
        .sees("no saves");
    resigning.sees("Reconnecting").types("\x1b").sees("Resign").types("31").sees("sent later");
    for quitting in [&mut inviting, &mut resigning] {
        assert!(quitting.types("\x03").ended().success());
    }
    assert_eq!(tickets(inviter.path()), 1);

    let _server = serve(far.path(), &listen);
    papa.sees("Masha resigned");
    let _resigning = menu(resigner.path(), &[]);
    mama.sees("Masha resigned");
    // Quitting waits only a moment for the server, and the next start tries again.
    assert!(
        (0..20)
            .any(|_| menu(inviter.path(), &[]).types("4").ended().success() && tickets(inviter.path()) == 0)
    );
    join(&withdrawn, "Late").sees("No game has this code");
}
