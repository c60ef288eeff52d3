// SPDX-License-Identifier: MIT
//! Head starts, even games, and hints for one seat.

use seabattle_protocol::{ClientMessage, HeadStart, Intent, PlayerName, Seat, Terms};
use seabattle_rules::Preset;
use seabattle_session::Rival;

use super::player::Player;

fn charted(player: &mut Player) -> usize {
    player.screen().matches('◦').count()
}

#[test]
fn scouts_chart_a_head_start_against_the_computer_and_it_is_remembered() {
    let mut player = Player::with_family();
    player.keys("1 Enter 3 2 a p Left Left Left Right").sees("‹ Masha +10 ›").keys("Enter");
    player.sees("The fleet is in place").sees("Head start for Masha: 10 cells.").keys("Enter").wait(600);
    assert!(charted(player.sees("Scouts chart").sees("►")) < 10);
    assert_eq!(charted(player.settle()), 10);
    player.keys("p").sees("Your turn").keys("r").sees("Head start for Masha: 10 cells.");
    player.again().keys("s").sees("Head start for Masha: 10 cells.");
}

#[test]
fn an_even_game_moves_towards_the_loser() {
    let mut player = Player::with_family();
    player
        .keys("1 Enter 3 2 p 2 Esc")
        .sees("An even game.")
        .keys("a Enter Space")
        .settle()
        .keys("Esc 3 1")
        .sees("cells for Masha.");
    player.keys("Enter").sees("An even game. Head start for Masha");
    player.again().keys("s").sees("An even game. Head start for Masha");
}

#[test]
fn two_people_change_seats_and_only_one_has_hints() {
    let mut player = Player::with_family();
    player.keys("1 Enter 3 5 p Left 3").sees("First player   ‹ Papa ›").sees("‹ Masha +5 ›").keys("6 Esc");
    player.keys("a Enter Enter a Enter").sees("Pass the keyboard to Papa").misses("■").keys("Enter").settle();
    player.misses("H hint").keys("h").sees("Papa plays this game without hints").keys("Space").settle();
    player
        .keys("Enter")
        .settle()
        .keys("h 1")
        .sees("★")
        .steer("J10")
        .keys("Space")
        .settle()
        .keys("Enter")
        .settle();
    player.sees("Papa to fire").misses("★").keys("Down Space").settle().keys("Enter").settle().sees("★");
}

#[test]
fn an_invitation_carries_the_head_start_that_is_remembered_for_a_friend() {
    let (mut player, rules) = (Player::with_family(), Preset::Classic.rules());
    let remembered = HeadStart::default().with_lead(Seat::Two, 15).with_even(true);
    player.app.shell.change_family(|family| {
        family.set_head_start(
            family.chosen().id,
            Rival::Friend(PlayerName::new("Granny").ok()),
            rules,
            remembered,
        );
        Ok(())
    });
    player.keys("o 1").types("sea.example").keys("Enter Enter 1").sees("‹ Granny +15 ›");
    player.keys("Right").sees("‹ Friend ›").sees("‹ None ›").keys("Left Down Right Enter");
    let terms = Terms { head_start: remembered.with_lead(Seat::Two, 20), ..Terms::new(rules, None) };
    let Some(ClientMessage::Hello { intent: Intent::Create { terms: sent, .. }, .. }) =
        player.server.last_heard()
    else {
        panic!("no invitation");
    };
    assert_eq!(sent, terms.into());
    player.is_welcomed(Some(Seat::One), terms, Vec::new()).sees("An even game.").sees("20 cells");
}
