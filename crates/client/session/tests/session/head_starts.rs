// SPDX-License-Identifier: MIT
//! Head starts and even games, on one device.

use seabattle_play::BeatKind;
use seabattle_protocol::{HeadStart, Level, Mark, Portrait, Seat};
use seabattle_session::{Action, Arrangement, Home, Opponent, Scene};

use crate::memory::Memory;
use crate::shell::{Shell, english, new_game};

fn charted(shell: &Shell, owner: Seat) -> usize {
    shell.picture(owner).marks.iter().filter(|&&mark| mark == Mark::Ring).count()
}

fn given(opponent: Opponent, head_start: HeadStart) -> Shell {
    let mut shell = Shell::start(&Memory::new(Home::Browser), new_game(None, "junior", opponent));
    shell.arrange(Arrangement::HeadStart(head_start));
    shell
}

fn next_lead(shell: &Shell, rules: &str, opponent: Opponent) -> (i32, bool) {
    let head_start = Shell::start(&shell.device, new_game(None, rules, opponent)).record().head_start();
    (head_start.lead(Seat::One), head_start.even.is_some())
}

#[test]
fn the_water_appears_behind_the_scout_for_either_seat() {
    for (head_start, owner) in [("12", Seat::Two), ("2:12", Seat::One)] {
        let mut shell = given(Opponent::Computer(Level::Cadet), head_start.parse().unwrap());
        shell.place_at_random();
        let mut seen = Vec::new();
        while shell.picture(owner).beat.is_some_and(|beat| beat.kind == BeatKind::Scout) {
            assert_eq!(shell.session.report().unwrap().message.key(), "scouting");
            seen.push(charted(&shell, owner));
            shell.next_beat();
        }
        assert!(seen.len() == 6 && seen.is_sorted() && seen[0] < 12 && seen[5] == 12, "{seen:?}");
        shell.finish();
        assert!(shell.device.results()[0].ends_with("with a head start"));
    }
}

#[test]
fn two_people_each_see_the_scouts_in_their_own_turn_with_no_fleet_left_on_show() {
    let mut shell = given(Opponent::HandOff, "2:9".parse().unwrap());
    shell.place_at_random();
    shell.act(Action::TakeOver);
    shell.place_at_random();
    assert_eq!(shell.session.scene(), Scene::HandOff(Seat::One));
    shell.act(Action::TakeOver);
    assert_eq!(shell.play().beat().map(|beat| beat.kind), Some(BeatKind::Scout));
    shell.settle();
    assert_eq!((charted(&shell, Seat::One), shell.play().gunner()), (9, Some(Seat::One)));
}

#[test]
fn an_even_game_moves_towards_the_loser_and_is_remembered_for_the_pair_whoever_sits_first() {
    let mut shell = given(Opponent::HandOff, HeadStart::default().with_even(true));
    assert_eq!(shell.record().format_version(), 1);
    shell.finish();
    let summary = shell.session.summary().unwrap();
    let loser = summary.outcome.winner.other();
    shell.act(Action::PlayAgain);
    let head_start = shell.session.lineup().unwrap().head_start;
    assert!(head_start.lead(loser) > 0);
    assert_eq!(
        english(summary.next.unwrap()),
        format!("Next game: {} cells for Player {}.", head_start.cells, loser.number())
    );

    let lead = head_start.lead(Seat::One);
    assert_eq!(next_lead(&shell, "junior", Opponent::SharedScreen), (lead, true));
    assert_eq!(next_lead(&shell, "classic", Opponent::HandOff), (0, true));
    assert_eq!(next_lead(&shell, "junior", Opponent::Computer(Level::Cadet)), (0, false));
    shell.device.change(|family| family.seat(Seat::One, family.seated(Seat::Two).id));
    assert_eq!(next_lead(&shell, "junior", Opponent::HandOff), (-lead, true));
    shell.device.welcome(Portrait::Dog, "");
    assert_eq!(next_lead(&shell, "junior", Opponent::HandOff), (0, false));
}

#[test]
fn looking_at_an_old_game_or_playing_it_again_does_not_move_the_head_start_back() {
    let mut shell = given(Opponent::Computer(Level::Cadet), HeadStart::default().with_even(true));
    shell.finish();
    let first = shell.reopen();
    shell.act(Action::PlayAgain);
    shell.finish();
    let family = shell.device.family();
    let mut old = first.reopen();
    assert_eq!(shell.device.family(), family);
    [&mut old, &mut shell].into_iter().for_each(|shell| shell.act(Action::PlayAgain));
    assert_eq!(old.record().head_start(), shell.record().head_start());
}

#[test]
fn a_game_without_one_is_stored_as_the_release_stored_it() {
    let mut shell = given(Opponent::HandOff, "5".parse().unwrap());
    assert_eq!(shell.record().format_version(), 2);
    shell.arrange(Arrangement::HeadStart(HeadStart::default()));
    assert_eq!((shell.record().format_version(), shell.record().scouting), (1, None));
}
