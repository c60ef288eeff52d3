// SPDX-License-Identifier: MIT
//! Whom an invitation or a challenge is for, and the head start between the two.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::{HeadStart, PerSeat, PlayerName, Portrait, Seat};
use seabattle_session::{Face, Rival};
use seabattle_text::{Message, message};

use super::head_start::{self, Match};
use crate::state::family;
use crate::widgets::{aside, drop_down, live, nothing};
use crate::words::{say, text, words};

/// Somebody to whom the player has given a head start before, or from whom they had one.
type Friend = RwSignal<Option<PlayerName>>;

fn friend_name(friend: Option<&PlayerName>) -> Message {
    friend.map_or_else(|| message!("a-friend"), |name| name.as_str().into())
}

pub(super) fn friend_list(friends: Vec<Option<PlayerName>>, chosen: Friend) -> AnyView {
    if friends.len() < 2 {
        return nothing();
    }
    let (names, listed) =
        (friends.iter().map(|it| words(friend_name(it.as_ref()))).collect(), friends.clone());
    let index = live(move || listed.iter().position(|friend| *friend == *chosen.read()));
    drop_down(say!("invite-whom"), names, index, Box::new(move |index| chosen.set(friends[index].clone())))
}

pub(super) fn remembered(friend: Friend) -> HeadStart {
    let player = family::chosen();
    family::get().head_start(player.id, &Rival::Friend(friend.get()), player.rules)
}

pub(super) fn handicap(friend: Friend) -> AnyView {
    let sides = move || {
        let (player, guest) = (family::chosen(), Face::Person(Portrait::UNCHOSEN[Seat::Two]));
        let sides = PerSeat([(player.face(), player.title()), (guest, friend_name(friend.read().as_ref()))]);
        Match { rules: player.rules, sides }
    };
    let keep = move |head_start| {
        let (player, rival) = (family::chosen(), Rival::Friend(friend.get()));
        family::change(&|family| family.set_head_start(player.id, rival.clone(), player.rules, head_start));
    };
    let kept = live(move || remembered(friend));
    let told = live(move || text().say(sides().describe(kept.get())));
    aside(head_start::button("quiet chosen-rules", kept, told), say!("head-start"), move |_| {
        head_start::control(sides(), kept, Rc::new(keep))
    })
}
