// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use seabattle_bot::review::{Attack, Reason, Review, Shots, Volley, judge_shot, judge_volley};
use seabattle_odds::Position;
use seabattle_protocol::{Computer, Level, Order, Request, Seat};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_rules::{Answer, Cell, Fleet, Preset, Rules, Sea, Shot, seeded};

fn played(rules: Rules, level: Level, seed: u64) -> Attack {
    let (fleet, mut sea) = (Fleet::random(&rules, &mut seeded(seed)), Sea::new(rules));
    let mut volleys = Vec::new();
    while !sea.is_cleared() {
        let cells = seabattle_bot::fire(Computer { level, seed }, &sea, sea.shots_due(rules.lengths().len()));
        let answered = |cell| {
            let shot = Shot { cell, answer: fleet.answer(cell, sea.hits(), &rules) };
            sea.record(shot).expect("a true answer");
            shot
        };
        volleys.push(Volley::Shots(cells.into_iter().map(answered).collect()));
    }
    Attack { start: Sea::new(rules), volleys }
}

fn cells(text: &str) -> Vec<Cell> {
    text.split(' ').map(|cell| cell.parse().expect("a cell")).collect()
}

fn sea(position: &str) -> Sea {
    position.parse::<Position>().expect("a position").sea
}

fn reason(position: &str, cell: &str) -> Option<Reason> {
    judge_shot(&sea(position), cells(cell)[0]).expect("an untried cell").reason
}

/// Volleys at a two-cell ship in a sea of three by three. A cell followed by `!` is a hit.
fn small(volleys: &[&str]) -> Attack {
    let shot = |word: &str| Shot {
        cell: word.trim_end_matches('!').parse().expect("a cell"),
        answer: if word.ends_with('!') { Answer::Hit } else { Answer::Miss },
    };
    let volleys = volleys.iter().map(|volley| Volley::Shots(volley.split(' ').map(shot).collect())).collect();
    Attack { start: Sea::new("classic size=3 fleet=2".parse().expect("playable rules")), volleys }
}

#[test]
fn the_shots_are_parted_into_those_expected_those_lost_and_luck() {
    let review = Review::of(&played(Preset::Classic.rules(), Level::Sailor, 1));
    let account = review.account();
    assert_eq!(account.expected.0 + account.lost.0 - account.luck.0, 1000 * review.steps.len() as i32);
    assert!(account.left == Shots(0) && (42_500..45_000).contains(&account.expected.0), "{account:?}");
    assert_eq!(serde_json::from_str::<Review>(&serde_json::to_string(&review).unwrap()).unwrap(), review);
}

#[test]
fn a_poor_shot_that_hits_is_luck_and_not_skill() {
    let [hit, miss] = ["A1!", "A1"].map(|shot| Review::of(&small(&[shot])).account());
    assert!(hit.lost > Shots(0) && (hit.lost, hit.skill()) == (miss.lost, miss.skill()));
    assert!(hit.luck > Shots(0) && miss.luck < hit.luck);
    assert_eq!(
        format!("{} {:+} {:+} {:+}", Shots(222), Shots(-55), Shots(833), Shots(-49)),
        "0.2 -0.1 +0.8 +0.0"
    );
}

#[test]
fn a_cell_passed_over_again_and_again_is_one_mistake() {
    let review = Review::of(&small(&["A1!", "A2", "C3", "C2", "C1"]));
    assert_eq!(review.costliest(), [2, 0]);
    let judgement = &review.steps[2].judgement;
    assert_eq!((judgement.best, judgement.cost), (cells("B1")[0], Shots::ONE));
}

#[test]
fn each_costly_shot_has_its_reason() {
    let gap = cells("A1 A2");
    assert_eq!(reason("rules classic fleet=3\nA3 miss\nB1 miss", "A1"), Some(Reason::NoRoom { gap }));
    assert_eq!(reason("rules russian\nE5 hit", "F6"), Some(Reason::NoRoom { gap: cells("F6") }));
    assert_eq!(reason("rules classic\nE5 hit", "A1"), Some(Reason::WoundLeft { wounds: cells("E5") }));
    assert_eq!(reason("rules classic", "A1"), Some(Reason::LessUseful));
    let Some(Reason::Ring { ship }) = reason("rules russian\nE5 hit\nD5 miss\nG5 miss", "F5") else {
        panic!("no ring")
    };
    assert!(
        ship.cells().contains(cells("E5")[0])
            && (ship.cells().grown() - ship.cells()).contains(cells("F5")[0])
    );
}

#[test]
fn a_salvo_is_charged_once_for_each_hinted_cell_that_it_passed_over() {
    let sea = sea("rules salvo\nE5 hit\nE6 hit\nA2 miss\nB1 miss");
    let hinted = seabattle_bot::best_volley(&sea, 3);
    let judged = judge_volley(&sea, &[cells("A1")[0], hinted[2], hinted[1]]).unwrap();
    let costs: Vec<_> = judged.iter().map(|it| (it.best, it.cost)).collect();
    assert_eq!(costs, [(hinted[0], Shots::ONE), (hinted[2], Shots(0)), (hinted[1], Shots(0))]);
}

#[test]
fn a_shot_that_cannot_be_fired_is_not_judged() {
    assert_eq!(Review::of(&small(&["A1", "A1"])).steps.len(), 1);
    assert_eq!(Review::of(&small(&[])).stars(), 1);
    let open = sea("rules junior");
    assert_eq!((judge_volley(&open, &cells("A1 A1")), judge_shot(&open, cells("J9")[0])), (None, None));
}

#[test]
fn a_weapon_is_one_step_and_is_not_judged() {
    let rules: Rules = "junior weapons=sonar:2,bomb:2,torpedo:2".parse().unwrap();
    let mut table = Table::open(Record::new(rules, None, Entropy::draw(|bytes| bytes.fill(1))));
    let cadet = |seat| Computer { level: Level::Cadet, seed: seat as u64 };
    for seat in Seat::BOTH {
        let ships = seabattle_bot::place(cadet(seat), &rules).ships().to_vec();
        table.submit(seat, Request::Place { ships }).unwrap();
    }
    let mut strikes = Vec::new();
    while let Some(seat) = table.public().shooter() {
        let order = seabattle_bot::decide(cadet(seat), table.public().sea(seat.other()), 1);
        strikes.push((seat, if let Order::Strike(strike) = order { Some(strike) } else { None }));
        table.submit(seat, order.in_turn(table.public().turn())).unwrap();
    }
    assert!(strikes.iter().filter(|(_, strike)| strike.is_some()).count() > 2);
    for seat in Seat::BOTH {
        let (attack, sea) = (Attack::of(table.public(), seat), table.public().sea(seat.other()));
        let review = Review::of(&attack);
        assert_eq!(&attack.sea_before(usize::MAX), sea);
        let reviewed =
            review.steps.iter().map(|step| (seat, step.strike.as_ref().map(|report| report.strike)));
        assert!(reviewed.eq(strikes.iter().copied().filter(|&(by, _)| by == seat)));
        assert_eq!(review.steps.iter().map(|step| step.hits()).sum::<usize>(), sea.hits().len());
        assert!(review.steps.iter().all(|step| step.strike.is_none() || step.judgement.cost == Shots(0)));
        assert!(review.costliest().iter().all(|&index| review.steps[index].strike.is_none()));
    }
}

#[test]
fn stars_follow_the_strength_of_the_shooter() {
    for (preset, expected) in [(Preset::Classic, [1, 2, 3, 3]), (Preset::Russian, [1, 2, 2, 3])] {
        let usual = |&level| {
            let mut stars =
                [1, 2, 3, 4, 5].map(|seed| Review::of(&played(preset.rules(), level, seed)).stars());
            stars.sort_unstable();
            stars[2]
        };
        assert_eq!(Level::ALL.iter().map(usual).collect::<Vec<_>>(), expected, "{preset:?}");
    }
}

#[test]
fn charted_water_counts_in_the_odds_as_misses_do_and_is_no_shot() {
    let missed = small(&["A1", "B1", "C1", "B2!"]);
    let mut charted = small(&["B2!"]);
    missed.sea_before(3).misses().iter().for_each(|cell| charted.start.chart(cell).expect("open water"));
    assert_eq!(charted.heat(0), missed.heat(3));
    assert_eq!(charted.sea_before(1).shots().len(), 1);
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(25))]

    #[test]
    fn a_hinted_shot_costs_nothing(rules in seabattle_testkit::any_rules(), seed: u64) {
        let attack = played(rules, Level::Sailor, seed);
        for sea in (0..attack.volleys.len()).step_by(5).map(|volley| attack.sea_before(volley)) {
            let hinted = seabattle_bot::best_volley(&sea, sea.shots_due(rules.lengths().len()));
            prop_assert!(judge_volley(&sea, &hinted).unwrap().iter().all(|it| it.cost == Shots(0)));
        }
    }

    #[test]
    fn every_shot_is_judged_and_costs_at_most_itself(rules in seabattle_testkit::any_rules(), seed: u64) {
        let attack = played(rules, Level::Cadet, seed);
        for (volley, done) in attack.volleys.iter().enumerate().step_by(5) {
            let (steps, untried) = (attack.judge(volley), attack.sea_before(volley).untried());
            prop_assert_eq!(steps.len(), done.shots_taken());
            for judgement in steps.into_iter().map(|step| step.judgement) {
                prop_assert!((Shots(0)..=Shots::ONE).contains(&judgement.cost) && untried.contains(judgement.best));
            }
        }
    }
}
