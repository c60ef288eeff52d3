// SPDX-License-Identifier: MIT
//! The longest names and the most news at once, at 80 by 24.

use seabattle_protocol::{
    Code, Company, HeadStart, MAX_NAME_CHARS, Name, PerSeat, Phrase, PlayerName, Seat, ServerMessage, Terms,
};
use seabattle_referee::{Entropy, Record};
use seabattle_rules::{Cell, Preset};
use seabattle_text::{Lang, Message, message};

use super::games::{self, FIVE_SHIPS, game};
use super::player::Player;
use crate::settings::Layout;

fn name(seat: Seat) -> String {
    ["Ш", "Щ"][usize::from(seat == Seat::Two)].repeat(MAX_NAME_CHARS)
}

/// In each language and layout, comes to a game in which both players have spoken and seat two may be away.
fn check(viewer: Option<Seat>, record: &Record, is_present: bool, expected: &[Message]) {
    for (lang, layout) in
        Lang::ALL.iter().flat_map(|&lang| [(lang, Layout::SideBySide), (lang, Layout::Stacked)])
    {
        let mut player = Player::with(|settings| (settings.language, settings.layout) = (Some(lang), layout));
        player.follows(if viewer.is_some() { Code::inviting(1) } else { Code::watching(1) });
        player.is_welcomed(
            viewer,
            Terms { head_start: record.head_start(), ..Terms::new(record.rules, Some(60)) },
            Vec::new(),
        );
        let names = PerSeat::from_fn(|seat| Some(Name::Chosen(PlayerName::new(&name(seat)).unwrap())));
        let (present, offer) = (PerSeat([true, is_present]), Some(Seat::Two));
        player.hears(&ServerMessage::Company(Company {
            names,
            present,
            offer,
            others: Vec::new(),
            portraits: PerSeat::default(),
        }));
        player.hears_game_as(viewer, record);
        let mut expected = expected.to_vec();
        for (seat, phrase) in [(Seat::One, Phrase::NiceShot), (Seat::Two, Phrase::OneMoment)] {
            player.hears(&ServerMessage::Said { seat, phrase });
            expected.push(message!("said", name = name(seat), phrase = phrase));
        }
        for message in expected {
            let words = player.app.shell.text.say(message);
            player.reads(&words);
        }
        player.misses("Ш…").misses("Щ…").sees("9  10");
    }
}

#[test]
fn placing_shows_what_to_do_under_all_the_news() {
    let record = Record { moves: Vec::new(), ..games::classic(None) };
    let (ship, away) = (Message::ship(&record.rules, 0), message!("online-away", name = name(Seat::Two)));
    check(Some(Seat::One), &record, false, &[away, ship]);
}

#[test]
fn a_battle_shows_the_last_shot_and_the_turn_under_all_the_news() {
    let record = game("classic", None, FIVE_SHIPS, "1 E5, 2 E5, 1 D4, 2 E6");
    let (cell, answer) = (
        |text: &str| Message::Cell(text.parse().unwrap()),
        message!("answer-sunk", ship = Message::ship(&record.rules, 4)),
    );
    let shot = message!("shot-result", who = name(Seat::Two), cell = cell("E6"), answer = answer);
    let away = message!("online-away-on-clock", name = name(Seat::Two));
    check(
        Some(Seat::One),
        &record,
        false,
        &[shot.clone(), away.clone(), message!("your-turn", cell = cell("A1"))],
    );
    check(
        None,
        &record,
        false,
        &[shot, away, message!("online-watching"), message!("is-aiming", name = name(Seat::One))],
    );
}

#[test]
fn the_end_shows_the_result_the_seal_and_the_offer_under_all_the_news() {
    let (winner, loser) = (name(Seat::Two), name(Seat::One));
    let offer = message!("online-rematch-invited", name = winner.as_str());
    check(
        Some(Seat::One),
        &games::lost(),
        true,
        &[message!("you-lost", name = winner.as_str()), message!("fair-proven"), offer],
    );
    let mut resigned = games::classic(None);
    resigned.moves.push("1 resign".parse().unwrap());
    check(None, &resigned, true, &[message!("resigned", name = winner, loser = loser)]);
}

#[test]
fn an_even_game_s_end_shows_the_next_head_start_under_all_the_news() {
    let entropy = Entropy::draw(|bytes| bytes.fill(3));
    let record = games::lost().with_head_start(HeadStart::default().with_even(true), entropy);
    let offer = message!("online-rematch-invited", name = name(Seat::Two));
    let next = message!("head-start-next", name = name(Seat::One), count = 19_u8);
    check(Some(Seat::One), &record, true, &[offer, next]);
}

#[test]
fn a_family_s_screens_are_whole_with_the_longest_names() {
    for (lang, layout) in
        Lang::ALL.iter().flat_map(|&lang| [(lang, Layout::SideBySide), (lang, Layout::Stacked)])
    {
        let [one, two] = Seat::BOTH.map(name);
        let mut player = Player::with(|settings| (settings.language, settings.layout) = (Some(lang), layout))
            .named([&one, &two]);
        let mut after = |keys: &str, expected: Message| {
            let words = player.app.shell.text.say(expected);
            player.keys(keys).settle().reads(&words).misses("Ш…").misses("Щ…");
        };
        let head_start = message!("head-start-of", name = two.as_str(), count = 5_u8);
        after("p", two.as_str().into());
        after("Del", message!("player-remove-question", name = one.as_str()));
        after("Esc Esc 1 Enter 7 6 p Right 2 Up", message!("head-start-more", name = two.as_str()));
        after("", message!("hints-for", name = one.as_str()));
        after("Esc", head_start.clone());
        after("a Enter Enter a Enter", message!("turn-of", name = one.as_str(), cell = Cell::default()));
        after("h 1", message!("term-hint-about"));
        after("Esc", head_start.clone());
        after("3 1", head_start);
        after("", message!("review-hinted"));
        after("", message!("head-start-next", name = two.as_str(), count = 5_u8));
        after("q", Message::from(Preset::Console.rules()));
        after("Tab", message!("with-head-start", what = message!("score", wins = 0_u8, losses = 1_u8)));
    }
}
