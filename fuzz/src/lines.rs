// SPDX-License-Identifier: MIT
//! What people type, and what programs send in lines.

use seabattle_bot::{Reply, Session};
use seabattle_protocol::Level;
use seabattle_rules::{Fleet, Rules, seeded};
use seabattle_session::Invitation;

/// Rules that are accepted can be written out again, and have room for their fleet.
pub(crate) fn rule_text(input: &[u8]) -> bool {
    let Ok(rules) = String::from_utf8_lossy(input).parse::<Rules>() else { return false };
    assert_eq!(rules.to_string().parse(), Ok(rules));
    if !rules.is_drawn() {
        let fleet = Fleet::random(&rules, &mut seeded(0));
        assert_eq!(Fleet::new(&rules, fleet.ships()), Ok(fleet));
    }
    true
}

/// A link that is accepted can be passed on.
pub(crate) fn link(input: &[u8]) -> bool {
    let usual = "https://sea.example".parse().ok();
    let Ok(invitation) = Invitation::read(&String::from_utf8_lossy(input), usual.as_ref()) else {
        return false;
    };
    assert!(!invitation.server.socket_url().contains(char::is_control));
    assert_eq!(Invitation::read(&invitation.to_string(), None), Ok(invitation));
    true
}

/// A reply is one line. The input's length picks the level, so that a slow one does not run for every input.
pub(crate) fn bot(input: &[u8]) -> bool {
    let mut session = Session::new(Level::ALL[input.len() % Level::ALL.len()]);
    let mut is_accepted = true;
    for line in String::from_utf8_lossy(input).lines() {
        if let Reply::Line(reply) = session.hear(line) {
            assert!(!reply.contains(char::is_control), "{reply:?}");
            is_accepted &= !reply.starts_with("error");
        }
    }
    is_accepted
}
