// SPDX-License-Identifier: MIT
use proptest::prelude::*;
use seabattle_rules::Direction;
use seabattle_session::Home;
use seabattle_session::puzzles::{Action, Grade, Input, Line, Mark, Order, Refusal, SIDES, Solitaire, Spot};
use seabattle_testkit::cases;
use seabattle_text::{Lang, Message, PUZZLES, Text};

use super::{DECKS, SMALL, act, cell, english, mark, name, open, small};
use crate::memory::Memory;

fn fresh() -> Solitaire {
    small(&Memory::new(Home::Browser))
}

const fn row(index: u8) -> Spot {
    Spot::Count(Line { direction: Direction::Across, index })
}

#[test]
fn a_press_cycles_a_cell_and_leaves_a_given_alone() {
    let mut game = fresh();
    let names = ["C1", "C1", "C1", "A4"].map(|at| {
        game.input(Input::Press(Spot::Cell(cell(at))));
        name(&game, at)
    });
    assert_eq!(names, ["C1, water", "C1, ship", "C1, unknown", "A4, left end, given"]);
}

#[test]
fn a_stroke_paints_only_open_cells_and_is_undone_whole() {
    let mut game = fresh();
    mark(&mut game, Mark::Ship, "C2");
    for (from, to, is_new_stroke) in [("E1", "E2", true), ("C1", "C4", true), ("C4", "D5", false)] {
        game.input(Input::Paint { from: cell(from), to: cell(to), is_new_stroke });
    }
    let seen = |game: &Solitaire| ["E1", "C2", "C3", "D5"].map(|at| name(game, at)[4..].to_owned()).join(" ");
    assert_eq!(seen(&game), "water ship water water");
    act(&mut game, Action::Undo);
    assert_eq!(seen(&game), "water ship unknown unknown");
    act(&mut game, Action::Redo);
    act(&mut game, Action::Clear);
    assert_eq!((seen(&game).as_str(), game.can(Action::Redo)), ("unknown unknown unknown unknown", false));
    act(&mut game, Action::Undo);
    assert_eq!(seen(&game), "water ship water water");
}

#[test]
fn a_count_fills_its_line_and_shows_when_it_is_met_or_cannot_be() {
    let mut game = fresh();
    let count = |game: &Solitaire| english(game.board().name(row(2)));
    assert_eq!(count(&game), "3 in row C1–C5");
    game.input(Input::Press(row(2)));
    assert_eq!([name(&game, "C1"), count(&game)], ["C1, water", "3 in row C1–C5, cannot be met"]);
    act(&mut game, Action::Undo);
    mark(&mut game, Mark::Water, "C4 C5");
    game.input(Input::Press(row(2)));
    assert_eq!(count(&game), "3 in row C1–C5, met");
    mark(&mut game, Mark::Ship, "C5");
    assert!(count(&game).ends_with("cannot be met"));
}

#[test]
fn a_ship_takes_its_shape_and_is_ticked_off_as_its_neighbours_settle() {
    let mut game = fresh();
    let finished = |game: &Solitaire| format!("{:?}", game.board().finished());
    mark(&mut game, Mark::Ship, "C1 C2 C3 E4");
    assert_eq!(
        ["C1", "C2", "C3"].map(|at| name(&game, at)),
        ["C1, left end", "C2, middle of a ship", "C3, ship"]
    );
    assert_eq!(finished(&game), "[None, None, None, None]");
    mark(&mut game, Mark::Water, "C4 E3 E5 D4");
    assert_eq!(finished(&game), "[Some(C1-C3), None, Some(E4), None]");
}

#[test]
fn a_check_shows_the_mistakes_until_the_next_move_and_a_hint_takes_them_away_first() {
    let mut game = fresh();
    act(&mut game, Action::Check);
    assert_eq!(english(game.status()), "No mistakes so far.");
    mark(&mut game, Mark::Water, "C1 B1");
    mark(&mut game, Mark::Ship, "D5");
    act(&mut game, Action::Check);
    assert_eq!(
        [english(game.status()), name(&game, "C1")],
        ["2 marks are wrong, starting with C1.", "C1, water, wrong"]
    );
    act(&mut game, Action::Hint);
    act(&mut game, Action::Hint);
    assert_eq!(["C1", "D5", "B1"].map(|at| name(&game, at)), ["C1, unknown", "D5, unknown", "B1, water"]);
}

#[test]
fn a_hint_says_why_before_it_gives_the_cell() {
    let mut game = fresh();
    act(&mut game, Action::Hint);
    assert_eq!(english(game.status()), "A4 is the end of a ship, so the ship goes on to A5.");
    assert_eq!([name(&game, "A5"), english(game.hint_label())], ["A5, unknown, the next step", "Mark it"]);
    act(&mut game, Action::Hint);
    assert_eq!((name(&game, "A5").as_str(), game.attempt().hints), ("A5, right end", 1));
}

#[test]
fn hints_alone_solve_every_kind_on_offer_with_words_in_every_language() {
    let texts: Vec<Text> = Lang::ALL.iter().map(|&lang| Text::new(lang, &[PUZZLES])).collect();
    for (side, grade) in SIDES.into_iter().flat_map(|side| Grade::ALL.map(|grade| (side, grade))) {
        let (mut game, mut supposes) =
            (open(&Memory::new(Home::Files), Order::New { side, grade, seed: 1 }), false);
        while !game.attempt().solved {
            act(&mut game, Action::Hint);
            let why = game.status();
            assert!(texts.iter().all(|text| !text.say(&why).is_empty()) && why.key() != "puzzle-hint-gift");
            supposes |= why.key().contains("suppose");
            act(&mut game, Action::Hint);
        }
        assert_eq!((game.attempt().grade, supposes), (Some(grade), grade == Grade::Hard));
    }
}

#[test]
fn the_hand_leads_through_the_first_puzzle_even_after_a_slip() {
    let device = Memory::new(Home::Browser);
    let mut game = open(&device, Order::First);
    mark(&mut game, Mark::Ship, "E5");
    assert_eq!(game.board().hand, Some(Spot::Cell(cell("E5"))));
    let presses = std::iter::from_fn(|| Some(game.input(Input::Press(game.board().hand?)))).take(30).count();
    assert!(game.attempt().solved && presses < 20, "{presses}");
    assert!(device.shelves().puzzles().taught && !open(&device, Order::First).attempt().solved);
}

#[test]
fn a_puzzle_is_solved_by_its_ships_alone_and_then_stays_as_it_is() {
    let mut game = fresh();
    mark(&mut game, Mark::Ship, DECKS);
    assert_eq!(english(game.status()), "Solved! Your time is 0:00. You took no hints.");
    mark(&mut game, Mark::Ship, "B1");
    assert_eq!((name(&game, "B1").as_str(), game.can(Action::Undo)), ("B1, water", false));
}

#[test]
fn only_a_puzzle_with_one_solution_is_offered() {
    let refusal = |link: &str| Order::Link(link.into()).run().err();
    assert_eq!(refusal(&SMALL.replace("034", "")), Some(Refusal::ManySolutions));
    assert_eq!(refusal(&SMALL.replace("034", "032")), Some(Refusal::NoSolution));
    assert_eq!(refusal(&SMALL[..20]), Some(Refusal::Damaged));
    assert_eq!(refusal("puzzle9-"), Some(Refusal::Newer));
    let cause: Message = Order::from_file(b"rules junior\nrows 1 2").unwrap_err();
    assert_eq!(english(cause), "Line 2: there must be 6 counts, not 2.");
}

#[test]
fn a_puzzle_beyond_reasoning_is_played_with_hints_that_say_so() {
    let mut game =
        open(&Memory::new(Home::Files), Order::Link("puzzle1-433222111-31312234-23124052-031-end".into()));
    let mut gifts = 0;
    while !game.attempt().solved {
        act(&mut game, Action::Hint);
        gifts += usize::from(game.status().key() == "puzzle-hint-gift");
    }
    assert!(gifts > 0 && game.attempt().grade.is_none());
}

/// These are never written again: everyone has the same puzzle on a day, whichever release they play.
#[test]
fn each_day_keeps_its_puzzle_for_ever() {
    for (day, code) in [
        ("2027-01-01", "puzzle1-4332221111-3323040122-1221133115-123156831862911-end"),
        ("2028-02-29", "puzzle1-4332221111-4040304131-1033331141-046224291464824845-end"),
        ("2040-12-31", "puzzle1-4332221111-1323031331-3102205106-360534562961-end"),
    ] {
        assert_eq!(Order::Daily(day.parse().unwrap()).run().unwrap().code, code);
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn any_moves_can_be_undone_and_redone_even_after_a_reload(presses in prop::collection::vec(0..35_usize, 1..25)) {
        let device = Memory::new(Home::Browser);
        let mut game = small(&device);
        let start = game.board();
        for spot in presses.into_iter().filter_map(|index| Spot::all(5.into()).nth(index)) {
            game.input(Input::Press(spot));
        }
        let (end, mut game) = (game.board(), small(&device));
        for (action, expected) in [(Action::Undo, start), (Action::Redo, end)] {
            while game.can(action) {
                act(&mut game, action);
            }
            prop_assert_eq!(game.board(), expected);
        }
    }
}
