// SPDX-License-Identifier: MIT

use seabattle_odds::Chance;
use seabattle_odds::review::{Attack, Hits, Review};
use seabattle_protocol::{Computer, Level};
use seabattle_rules::{Answer, Fleet, Preset, Rules, Sea, Shot, seeded};

fn played(rules: Rules, level: Level, seed: u64) -> Attack {
    let (fleet, mut sea) = (Fleet::random(&rules, &mut seeded(seed)), Sea::new(rules));
    while !sea.is_cleared() {
        sea.fire_at(&fleet, seabattle_bot::fire(Computer { level, seed }, &sea, 1)[0]);
    }
    Attack { start: Sea::new(rules), volleys: sea.shots().iter().map(|&shot| vec![shot]).collect() }
}

/// Volleys at a two-cell ship in a sea of three by three. A cell followed by `!` is a hit.
fn small(volleys: &[&str]) -> Attack {
    let shot = |word: &str| Shot {
        cell: word.trim_end_matches('!').parse().expect("a cell"),
        answer: if word.ends_with('!') { Answer::Hit } else { Answer::Miss },
    };
    let volleys = volleys.iter().map(|volley| volley.split(' ').map(shot).collect()).collect();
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
fn stars_follow_the_strength_of_the_shooter() {
    let stars = |&level| Review::of(&played(Preset::Classic.rules(), level, 1)).stars();
    assert_eq!(Level::ALL.iter().map(stars).collect::<Vec<_>>(), [1, 2, 3, 3]);
}

#[test]
fn charted_water_counts_in_the_odds_as_misses_do_and_is_no_shot() {
    let missed = small(&["A1", "B1", "C1", "B2!"]);
    let mut charted = small(&["B2!"]);
    missed.volleys[..3].iter().for_each(|volley| charted.start.chart(volley[0].cell).expect("open water"));
    assert_eq!(charted.judge(0)[0].heat, missed.judge(3)[0].heat);
    assert_eq!(charted.sea_before(1).shots().len(), 1);
}
