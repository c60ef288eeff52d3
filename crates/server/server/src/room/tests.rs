// SPDX-License-Identifier: MIT

use seabattle_protocol::{Portrait, Token};
use seabattle_store::{Change, Move, WholeRoom};

use super::*;

const KEEP: u64 = 1_000_000;
const STORED_1: &str = include_str!("stored-1.json");

fn at(now: u64) -> Moment {
    Moment { now, keep: KEEP, steady_since: 0, here: PerSeat([true; 2]), lease: None }
}

fn applicant(number: u8) -> Applicant {
    Applicant::new(Token([number; 16]), None, None, 5)
}

fn opened(rules: &str, clock: Option<u32>, is_quick: bool) -> Room {
    let choices = RandomChoices {
        code: 0,
        watch_code: 0,
        first: Seat::Two,
        entropy: Entropy::draw(|bytes| bytes.fill(1)),
    };
    Room::open(applicant(1), Terms::new(rules.parse().unwrap(), clock), is_quick, choices, 0)
}

fn joined(rules: &str, clock: Option<u32>) -> Room {
    let mut room = opened(rules, clock, false);
    assert_eq!(room.join(&applicant(2), at(0)), Ok(Verdict::Changed));
    room
}

fn place(room: &mut Room, seat: Seat, now: u64) {
    let request = Request::Place { ships: vec!["A1-A2".parse().unwrap()] };
    assert_eq!(room.play(seat, 0, request, at(now)), Ok(Verdict::Changed));
}

fn unpack(state: &str) -> Result<Room, String> {
    Room::unpack(state, &[], None)
}

/// Applies a room's change as a store would, and returns it.
fn store(room: &mut Room, stored: &mut WholeRoom, now: u64) -> Change {
    let change = room.pack_change(at(now));
    if change.is_new_game {
        stored.moves.clear();
    }
    stored.moves.extend(change.made.clone());
    stored.contents = change.contents.clone().unwrap_or_else(|| stored.contents.clone());
    change
}

#[test]
fn a_room_of_each_format_is_read_and_a_newer_one_is_not() {
    let mut room = joined("classic fleet=2", Some(30));
    place(&mut room, Seat::One, 5);
    assert_eq!(&*room.pack(at(5)).contents.state, STORED_1.trim());
    assert_eq!(unpack(STORED_1).unwrap().pack(at(5)), room.pack(at(5)));
    assert!(
        unpack(&STORED_1.replace(r#""format":1"#, r#""format":99"#)).err().unwrap().contains("format 99")
    );
    assert_eq!(unpack(&STORED_1.replace("A1-A2", "A1-A3")).err().unwrap(), "it holds an illegal move");
}

#[test]
fn a_room_with_a_setting_from_a_later_release_is_not_played_without_it() {
    assert!(unpack(&STORED_1.replace(r#""size":"#, r#""islands":3,"size":"#)).is_err());
}

#[test]
fn format_1_holds_leases_remarks_and_an_offer() {
    let (stored, deserted) =
        (include_str!("stored-1-over.json"), Moment { here: PerSeat([false; 2]), ..at(5) });
    assert_eq!(&*unpack(stored).unwrap().pack(deserted).contents.state, stored.trim());
}

#[test]
fn format_2_holds_a_head_start_and_a_portrait() {
    let stored = include_str!("stored-2.json");
    let mut room = unpack(stored).unwrap();
    assert_eq!(&*room.pack(at(5)).contents.state, stored.trim());
    assert_eq!(room.company(at(5)).portraits, PerSeat([Some(Portrait::Cat), None]));
    place(&mut room, Seat::Two, 6);
    let made = room.pack_change(at(6)).made;
    let read = Room::unpack(stored, &made, None).unwrap();
    assert_eq!((made.len(), read.table.public().sea(Seat::One).charted().len()), (2, 7));
}

#[test]
fn a_room_stored_move_by_move_is_the_same_read_whole_or_by_what_is_new() {
    let mut stored = joined("classic fleet=2", None).pack(at(0));
    let [mut room, follower] = [(); 2].map(|()| unpack(&stored.contents.state).unwrap());
    let mut follower = Some(follower);
    let mut check = |room: &mut Room, now| {
        let change = store(room, &mut stored, now);
        let state = &stored.contents.state;
        follower = Some(Room::unpack(state, &change.made, follower.take()).unwrap());
        for read in [follower.as_ref().unwrap(), &Room::unpack(state, &stored.moves, None).unwrap()] {
            assert_eq!((read.table.record(), &read.details), (room.table.record(), &room.details));
        }
        assert!(state.contains(r#""moves":[]"#));
        change
    };
    Seat::BOTH.into_iter().for_each(|seat| place(&mut room, seat, 5));
    assert_eq!(check(&mut room, 5).made.len(), 2);
    room.say(Seat::Two, Phrase::Oops, at(6)).unwrap();
    assert_eq!(check(&mut room, 6).made, []);
    room.play(Seat::Two, 0, Request::Fire { turn: 0, cells: vec!["J1".parse().unwrap()] }, at(1234)).unwrap();
    let made = vec![Move { at: 1234, text: "2 fire J1".into() }];
    assert_eq!(check(&mut room, 1234), Change { made, ..Change::default() });
    // The system's time has been set back.
    room.play(Seat::One, 0, Request::Resign, at(2)).unwrap();
    check(&mut room, 2);
    let new_games = Seat::BOTH.map(|seat| {
        room.want_rematch(seat, 0, Entropy::draw(|bytes| bytes.fill(2)), at(5)).unwrap();
        check(&mut room, 5).is_new_game
    });
    assert_eq!(new_games, [false, true]);
}

#[test]
fn moves_in_a_state_come_before_those_stored_apart() {
    let mut room = unpack(STORED_1).unwrap();
    let mut stored = room.pack(at(5));
    place(&mut room, Seat::Two, 6);
    room.say(Seat::Two, Phrase::Oops, at(6)).unwrap();
    assert!(store(&mut room, &mut stored, 6).contents.is_some());
    let read = Room::unpack(&stored.contents.state, &stored.moves, None).unwrap();
    assert_eq!((stored.moves.len(), read.table.record()), (1, room.table.record()));
    for text in ["2 fire Z99", "1 place A1-A2", ""] {
        let refusal = Room::unpack(STORED_1, &[Move { at: 6, text: text.into() }], None).err();
        assert_eq!(refusal.unwrap(), "it holds an illegal move");
    }
}

#[test]
fn a_clock_runs_only_for_a_seat_that_keeps_the_other_waiting() {
    let countdown = |room: &Room, now| room.countdown(at(now)).map(|it| (it.seat, it.millis));
    assert_eq!(countdown(&opened("boats", Some(30), false), 0), None);
    assert_eq!(countdown(&joined("boats", Some(30)), 0), Some((Seat::One, 150_000)));
    let mut room = joined("classic fleet=2", Some(30));
    assert_eq!(countdown(&room, 500_000), None);
    place(&mut room, Seat::Two, 500_000);
    assert_eq!(countdown(&room, 510_000), Some((Seat::One, 140_000)));
    place(&mut room, Seat::One, 510_000);
    assert_eq!(countdown(&room, 510_000), Some((Seat::Two, 30_000)));
}

#[test]
fn a_move_puts_off_the_deadline_though_the_room_still_comes_due() {
    let mut room = joined("classic fleet=2", Some(30));
    Seat::BOTH.into_iter().for_each(|seat| place(&mut room, seat, 0));
    assert_eq!(room.pack(at(0)).contents.due, 30_000);
    room.play(Seat::Two, 0, Request::Fire { turn: 0, cells: vec!["J1".parse().unwrap()] }, at(20_000))
        .unwrap();
    assert_eq!(room.pack(at(20_000)).contents.due, 30_000);
    room.attend(at(30_000)).unwrap();
    assert_eq!(
        (room.pack(at(30_000)).contents.due, room.standing(Seat::One).progress),
        (53_408, Progress::YourMove)
    );
    room.attend(at(53_408)).unwrap();
    assert_eq!(
        (room.pack(at(53_408)).contents.due, room.standing(Seat::One).progress),
        (1_053_408, Progress::Lost)
    );
    assert_eq!(
        [room.attend(at(1_053_407)), room.attend(at(1_053_408))],
        [Ok(Verdict::Unchanged), Ok(Verdict::Closed)]
    );
}

#[test]
fn a_quick_match_left_behind_by_a_crash_takes_no_guest() {
    let deserted = Moment { here: PerSeat([false, true]), ..at(60_000) };
    assert_eq!(opened("junior", None, true).join(&applicant(2), deserted), Ok(Verdict::Closed));
    assert_eq!(opened("junior", None, false).join(&applicant(2), deserted), Ok(Verdict::Changed));
}

#[test]
fn another_server_believes_a_lease_until_it_runs_out() {
    let on = |server, here, now| Moment {
        here: PerSeat([here, false]),
        lease: Some(Lease { server, until: now + 30 }),
        ..at(now)
    };
    let mut room = joined("junior", None);
    room.pack(on(1, true, 0));
    assert_eq!([29, 30].map(|now| room.company(on(2, false, now)).present[Seat::One]), [true, false]);
    assert_eq!([15, 16].map(|now| room.needs_attention(on(1, true, now))), [false, true]);
    room.pack(on(1, false, 5));
    assert!(!room.company(on(2, false, 6)).present[Seat::One]);
}

#[test]
fn a_clock_allows_for_watching_one_s_own_last_volley_and_all_since() {
    let mut room = joined("sail fleet=2", Some(30));
    Seat::BOTH.into_iter().for_each(|seat| place(&mut room, seat, 0));
    let shots = [(Seat::Two, "A1"), (Seat::Two, "J1"), (Seat::One, "J1"), (Seat::Two, "J2")];
    let allowances = (0..).zip(shots).map(|(turn, (seat, cell))| {
        room.play(seat, 0, Request::Fire { turn, cells: vec![cell.parse().unwrap()] }, at(0)).unwrap();
        room.countdown(at(0)).unwrap().millis - 30_000
    });
    let (own_hit, own_miss, their_hit, their_miss) = (2_048, 1_888, 3_568, 3_408);
    assert_eq!(
        allowances.collect::<Vec<_>>(),
        [own_hit, their_hit + their_miss, own_miss + their_miss, own_miss + their_miss]
    );
}

#[test]
fn an_outage_restarts_a_clock_once() {
    let mut room = joined("classic fleet=2", Some(30));
    Seat::BOTH.into_iter().for_each(|seat| place(&mut room, seat, 0));
    let standings = [100_000, 134_999, 135_000].map(|now| {
        let moment = Moment { steady_since: 100_000, ..at(now) };
        room.attend(moment).unwrap();
        room = unpack(&room.pack(moment).contents.state).unwrap();
        room.standing(Seat::Two).progress
    });
    assert_eq!(standings, [Progress::YourMove, Progress::YourMove, Progress::Lost]);
}

#[test]
fn reading_a_room_does_not_search_for_whether_its_fleet_fits() {
    let stored = opened("classic size=3 fleet=3,3,3", None, false).pack(at(0)).contents.state;
    let overfull = unpack(&stored.replace("[3,3,3]", "[3,3,3,3]")).unwrap();
    assert_eq!(overfull.terms().rules.lengths(), [3; 4]);
    assert!(unpack(&stored.replace("[3,3,3]", "[4]")).is_err());
}

fn fixture(guest: Name) -> Room {
    let choices = RandomChoices {
        code: 0,
        watch_code: 0,
        first: Seat::Two,
        entropy: Entropy::draw(|bytes| bytes.fill(1)),
    };
    let players = PerSeat([applicant(1), Applicant { name: guest, ..applicant(2) }]);
    Room::fixture(players, Terms::new("classic fleet=2".parse().unwrap(), Some(10)), choices, 0)
}

#[test]
fn in_a_tournament_placing_has_a_deadline_and_nobody_wins_without_a_fleet() {
    let mut idle = fixture(Name::Generated(1));
    idle.pack(at(0));
    assert_eq!(
        (idle.attend(at(39_999)), idle.attend(at(40_000))),
        (Ok(Verdict::Unchanged), Ok(Verdict::Changed))
    );
    let result = idle.result().unwrap();
    assert_eq!((result.winner, result.is_absent), (None, PerSeat([true; 2])));
    let entropy = Entropy::draw(|bytes| bytes.fill(2));
    assert_eq!(idle.want_rematch(Seat::One, 0, entropy, at(40_001)), Err(Problem::NotNow));

    let mut half = fixture(Name::Generated(1));
    place(&mut half, Seat::Two, 5);
    assert_eq!(half.seas().0.map(|sea| sea.map(|sea| sea.replace('.', ""))), [None, Some(String::new())]);
    half.decide(None, at(6)).unwrap();
    let result = half.result().unwrap();
    assert_eq!((result.winner, result.is_absent), (Some(Seat::Two), PerSeat([true, false])));
}

#[test]
fn a_slow_game_goes_to_more_hits_and_the_computer_moves_at_once() {
    let mut slow = fixture(Name::Generated(1));
    Seat::BOTH.into_iter().for_each(|seat| place(&mut slow, seat, 1));
    for (turn, (seat, cell)) in (0..).zip([(Seat::Two, "A1"), (Seat::One, "J1")]) {
        slow.play(seat, 0, Request::Fire { turn, cells: vec![cell.parse().unwrap()] }, at(2)).unwrap();
    }
    slow.decide(None, at(3)).unwrap();
    let result = slow.result().unwrap();
    assert_eq!(
        (result.winner, result.hits, result.is_absent),
        (Some(Seat::Two), PerSeat([0, 1]), PerSeat([false; 2]))
    );

    let mut odd = fixture(Name::Computer(seabattle_protocol::Level::Sailor));
    let mut stored = odd.pack(at(0));
    place(&mut odd, Seat::One, 1);
    store(&mut odd, &mut stored, 1);
    let read = Room::unpack(&stored.contents.state, &stored.moves, None).unwrap();
    assert_eq!(
        (read.table().public().log().len(), read.table().public().shooter(), read.format_version()),
        (1, Some(Seat::One), 2)
    );
}
