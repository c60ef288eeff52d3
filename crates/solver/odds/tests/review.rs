// SPDX-License-Identifier: MIT

use seabattle_odds::Chance;
use seabattle_odds::review::{Attack, Hits, Review, Volley};
use seabattle_protocol::{Computer, Level, Order, Request, Seat};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_rules::{Answer, Fleet, Preset, Rules, Sea, Shot, seeded};

fn played(rules: Rules, level: Level, seed: u64) -> Attack {
    let (fleet, mut sea) = (Fleet::random(&rules, &mut seeded(seed)), Sea::new(rules));
    while !sea.is_cleared() {
        sea.fire_at(&fleet, seabattle_bot::fire(Computer { level, seed }, &sea, 1)[0]);
    }
    Attack {
        start: Sea::new(rules),
        volleys: sea.shots().iter().map(|&shot| Volley::Shots(vec![shot])).collect(),
    }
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
fn the_hits_are_parted_into_blind_chance_skill_and_luck() {
    let review = Review::of(&played(Preset::Classic.rules(), Level::Sailor, 1));
    let mut hits = 0;
    for (step, account) in review.steps.iter().zip(review.series()) {
        hits += i32::from(step.shot.answer != Answer::Miss);
        assert_eq!(account.blind.0 + account.skill.0 + account.luck.0, 1000 * hits);
        assert!(step.heat.exact && step.chance <= step.best_chance && step.blind_chance <= step.best_chance);
    }
    assert_eq!(hits, 17);
    assert_eq!(serde_json::from_str::<Review>(&serde_json::to_string(&review).unwrap()).unwrap(), review);
}

#[test]
fn a_poor_shot_that_hits_is_luck_and_not_skill() {
    let account = Review::of(&small(&["A1!"])).account();
    assert_eq!((account.blind, account.skill, account.luck), (Hits(222), Hits(-55), Hits(833)));
    assert_eq!(
        format!("{} {:+} {:+} {:+}", account.blind, account.skill, account.luck, Hits(-49)),
        "0.2 -0.1 +0.8 +0.0"
    );
}

#[test]
fn a_cell_passed_over_again_and_again_is_one_mistake() {
    let review = Review::of(&small(&["A1!", "A2", "C3", "C2", "C1"]));
    assert_eq!(review.costliest(), [2, 0]);
    assert_eq!((review.steps[2].best.to_string(), review.steps[2].cost()), ("B1".into(), Chance::CERTAIN));
}

#[test]
fn a_salvo_is_judged_on_what_was_known_before_it() {
    let steps = small(&["A2! A1 B1"]).judge(0);
    let judged: Vec<_> = steps.iter().map(|step| (step.chance.percent(), step.best.to_string())).collect();
    assert_eq!(judged, [(25, "A2".into()), (17, "B2".into()), (25, "B1".into())]);
}

#[test]
fn answers_that_cannot_be_true_end_the_review() {
    let review = Review::of(&small(&["A1!", "C3!", "B2", "B2"]));
    assert_eq!(review.steps.len(), 2);
    assert_eq!(Review::of(&small(&[])).stars(), 1);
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
        let plain = review.steps.iter().filter(|step| step.strike.is_none()).cloned().collect();
        assert_eq!(review.account(), Review { steps: plain }.account());
        assert!(review.costliest().iter().all(|&index| review.steps[index].strike.is_none()));
    }
}

#[test]
fn stars_follow_the_strength_of_the_shooter() {
    let stars = |&level| Review::of(&played(Preset::Classic.rules(), level, 1)).stars();
    assert_eq!(Level::ALL.iter().map(stars).collect::<Vec<_>>(), [1, 2, 3, 3]);
}

#[test]
fn charted_water_counts_in_the_odds_as_misses_do_and_is_no_shot() {
    let missed = small(&["A1", "B1", "C1", "B2!"]);
    let mut charted = small(&["B2!"]);
    missed.sea_before(3).misses().iter().for_each(|cell| charted.start.chart(cell).expect("open water"));
    assert_eq!(charted.judge(0)[0].heat, missed.judge(3)[0].heat);
    assert_eq!(charted.sea_before(1).shots().len(), 1);
}
