// SPDX-License-Identifier: MIT
//! What the organiser can do, and a player cannot.

use seabattle_protocol::{Directive, EntrantId, Event, Intent, PlayerName, Problem, Stage};

use super::class::{Class, hello, names};
use crate::raw::fire;
use crate::world::World;

fn rename(player: EntrantId, name: &str) -> Directive {
    Directive::Rename { player, name: PlayerName::new(name).unwrap() }
}

#[test]
fn namesakes_are_told_apart_and_only_the_nameless_can_name_themselves() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &["Ann", "ann", ""], 1);
    class.players[0].direct(rename(0, "Queen"));
    class.players[2].direct(rename(2, "Ann"));
    assert_eq!(
        names(class.organiser.until(|board| names(board).contains(&"Ann 3"))),
        ["Ann", "ann 2", "Ann 3"]
    );
    class.organiser.direct(rename(1, "Annie"));
    assert_eq!(
        names(class.players[1].until(|board| names(board).contains(&"Annie"))),
        ["Ann", "Annie", "Ann 3"]
    );
}

#[test]
fn a_player_can_leave_and_direct_nothing_else() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &["Ann", "Bob", "Cat"], 1);
    let player = &mut class.players[1];
    for directive in [
        Directive::Start { round: 1 },
        Directive::End { round: 1 },
        Directive::Finish,
        rename(0, "Fool"),
        Directive::Remove { player: 0 },
        Directive::HandOver { player: 0, device: 1 },
    ] {
        assert_eq!(player.direct(directive).problem(), Problem::NotOrganiser);
    }
    assert_eq!(player.direct(Directive::Remove { player: 1 }).problem(), Problem::Removed);
    assert_eq!(class.organiser.direct(Directive::Start { round: 1 }).problem(), Problem::TooFewPlayers);
    assert_eq!(
        names(class.organiser.until(|board| names(board).contains(&"Cat") && board.players == 2)),
        ["Ann", "Cat"]
    );
}

#[test]
fn a_removed_player_loses_their_game_and_cannot_return() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &["Ann", "Bob", "Cat", "Dan"], 2);
    let pair = class.start(1).remove(0);
    let mut game = class.players[pair[0]].sit(1);
    class.organiser.direct(Directive::Remove { player: pair[1] as EntrantId });
    assert!(game.has_won());
    let removed = &mut class.players[pair[1]];
    assert_eq!(removed.problem(), Problem::Removed);
    let again = Intent::Attend { token: removed.token, code: removed.board.code };
    assert_eq!(hello(world.addresses[0], again).goodbye(), Problem::Removed);
    assert_eq!(class.organiser.until(|board| board.playing == 1).players, 3);
    assert_eq!(class.score(pair[0]), (1, 1));
}

#[test]
fn a_new_device_is_handed_a_seat_with_its_game_and_the_old_one_is_told() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &["Ann", "Bob", "Cat", "Dan"], 1);
    class.start(1);
    class.players[1].sit(1).place("C1-C2");
    class.admit("Bob");
    class.organiser.direct(Directive::HandOver { player: 1, device: 4 });
    assert_eq!(class.players[1].problem(), Problem::Removed);
    let heir = &mut class.players[4];
    assert!(matches!(heir.sit(1).events[1], Event::Placed { ships: Some(_), .. }));
    assert_eq!((heir.board.you, names(&heir.board)), (Some(1), vec!["Ann", "Bob", "Cat", "Dan"]));
    // Sent twice, it must not take the seat away again.
    assert_eq!(
        class.organiser.direct(Directive::HandOver { player: 1, device: 4 }).problem(),
        Problem::NotNow
    );
    assert_eq!(class.players[4].come_back(world.addresses[0]).board.you, Some(1));
}

#[test]
fn a_round_that_is_ended_goes_by_hits_and_an_early_finish_keeps_the_standings() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &["Ann", "Bob", "Cat", "Dan"], 3);
    assert_eq!(class.organiser.direct(Directive::Finish).problem(), Problem::NotNow);
    let pair = class.start(1).remove(0);
    let mut games = [0, 1].map(|seat| class.players[pair[seat]].sit(1));
    games.iter_mut().for_each(|game| game.place("A1-A2"));
    let Event::Began { first, .. } = games[0].events[0] else { panic!() };
    // The second to fire then has a miss, and the one who is ahead is the one being waited for.
    for (turn, (seat, cell)) in (0..).zip([(first, "A1"), (first.other(), "E5")]) {
        games[seat as usize].raw.ask(fire(turn, cell));
        games[seat as usize].until(|event| matches!(event, Event::Fired { seat: by, .. } if *by == seat));
    }
    class.organiser.direct(Directive::End { round: 1 });
    assert!(games[first as usize].has_won() && !games[first.other() as usize].has_won());
    let standings = class.after_round().standings.clone();
    assert_eq!((usize::from(standings[0].player), standings[0].margin), (pair[first as usize], 1));
    assert_eq!(standings.iter().map(|row| row.wins).sum::<u32>(), 1);

    let last = class.organiser.direct(Directive::Finish).until(|board| board.stage == Stage::Over);
    assert_eq!((last.rounds, last.standings[0].clone()), (1, standings[0].clone()));
}
