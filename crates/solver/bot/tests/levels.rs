// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use seabattle_protocol::{Computer, Level, Order};
use seabattle_rules::{Answer, CellSet, Contact, Direction, Fleet, Grid, Preset, Rules, Sea, Weapon, seeded};

/// Plays until the fleet is sunk, and shows `watch` the sea before each volley.
fn play(computer: Computer, rules: Rules, fleet: &Fleet, mut watch: impl FnMut(&Sea, CellSet)) -> Sea {
    let mut sea = Sea::new(rules);
    while !sea.is_cleared() {
        let shots = sea.shots_due(rules.lengths().len());
        let volley = match seabattle_bot::decide(computer, &sea, shots) {
            Order::Fire(volley) => volley,
            Order::Strike(strike) => {
                sea.strike_at(fleet, strike).expect("a legal strike");
                continue;
            }
        };
        let cells: CellSet = volley.iter().copied().collect();
        assert_eq!((volley.len(), cells.len()), (shots, volley.len()));
        assert!(cells.is_subset(sea.untried()));
        watch(&sea, cells);
        for cell in volley {
            // A sinking earlier in the volley may have ringed this cell, which then counts as a miss.
            let answer = fleet.answer(cell, sea.hits(), &rules);
            sea.record(seabattle_rules::Shot { cell, answer }).expect("a true answer");
        }
    }
    sea
}

fn seas(level: Level, preset: Preset, games: u64) -> impl Iterator<Item = Sea> {
    let rules = preset.rules();
    (0..games).map(move |seed| {
        play(Computer { level, seed }, rules, &Fleet::random(&rules, &mut seeded(seed)), |_, _| ())
    })
}

fn mean_shots(level: Level, preset: Preset) -> f64 {
    seas(level, preset, 1000).map(|sea| sea.shots_taken() as f64).sum::<f64>() / 1000.0
}

#[test]
fn each_level_is_about_as_strong_as_it_should_be() {
    let expected = [
        (Level::Cadet, Preset::Classic, 77.0..83.0),
        (Level::Sailor, Preset::Classic, 50.0..66.0),
        (Level::Sailor, Preset::Russian, 57.0..62.0),
        (Level::Captain, Preset::Classic, 43.0..45.0),
        (Level::Captain, Preset::Russian, 56.0..58.0),
        (Level::Admiral, Preset::Classic, 43.0..44.6),
        (Level::Admiral, Preset::Russian, 54.5..55.9),
    ];
    for (level, preset, range) in expected {
        let mean = mean_shots(level, preset);
        assert!(range.contains(&mean), "{level} under {preset:?}: {mean}");
    }
}

#[test]
fn every_level_uses_every_weapon() {
    for &level in Level::ALL {
        let seas: Vec<Sea> = seas(level, Preset::Arsenal, 20).collect();
        for &weapon in Weapon::ALL {
            let has_used = |sea: &&Sea| sea.stock()[weapon] < sea.rules().weapons()[weapon];
            assert!(seas.iter().filter(has_used).count() >= 10, "{level} {weapon:?}");
        }
    }
}

#[test]
fn ships_side_by_side_or_in_an_l_are_never_abandoned() {
    let rules = Preset::Classic.rules();
    for layout in ["C2-C6 D2-D5 E2-E4 F2-F4 G2-G3", "E1-E5 E6-H6 B6-D6 E7-E9 F5-G5"] {
        let ships: Vec<_> = layout.split(' ').map(|ship| ship.parse().unwrap()).collect();
        let fleet = Fleet::new(&rules, &ships).unwrap();
        for (level, seed) in [Level::Sailor, Level::Captain, Level::Admiral]
            .into_iter()
            .flat_map(|level| (0..50).map(move |seed| (level, seed)))
        {
            play(Computer { level, seed }, rules, &fleet, |sea, volley| {
                let wounded =
                    sea.afloat().any(|(ship, _)| fleet.ships()[ship].cells().intersects(sea.hits()));
                let near_hits = Direction::BOTH
                    .into_iter()
                    .map(|along| (0..4).fold(sea.hits(), |cells, _| cells | cells.beside(along)));
                assert!(!wounded || volley.is_subset(near_hits.collect()), "{level}, seed {seed}: {sea:?}");
            });
        }
    }
}

#[test]
fn the_admiral_hides_well_without_favouring_any_cell() {
    for (preset, games, hunter, least_shots, most_percent) in
        [(Preset::Classic, 2000, Level::Captain, 46.0, 25), (Preset::Russian, 200, Level::Admiral, 56.5, 40)]
    {
        let (rules, mut used, mut shots) = (preset.rules(), Grid::<u64>::default(), 0);
        for seed in 0..games {
            let fleet = seabattle_bot::place(Computer { level: Level::Admiral, seed }, &rules);
            fleet.cells().iter().for_each(|cell| used[cell] += 1);
            shots += play(Computer { level: hunter, seed }, rules, &fleet, |_, _| ()).shots().len();
        }
        assert!(rules.cells().iter().all(|cell| 100 * used[cell] <= most_percent * games), "{used:?}");
        assert!(shots as f64 / games as f64 > least_shots, "{preset:?}: {shots}");
    }
}

/// If play was meant to change, put the new signatures here and measure the figures in docs/computer.md again.
#[test]
fn play_has_not_changed() {
    let signature = |&level: &Level| {
        let mut signature = 0_u32;
        for (seed, rules) in (0..).zip(Preset::ALL[..7].repeat(3).into_iter().map(Preset::rules)) {
            let computer = Computer { level, seed };
            let sea = play(computer, rules, &seabattle_bot::place(computer, &rules), |_, _| ());
            for shot in sea.shots() {
                let heard = 2 * u32::from(11 * shot.cell.row() + shot.cell.column())
                    + u32::from(shot.answer == Answer::Miss);
                signature = signature.wrapping_mul(257).wrapping_add(heard);
            }
        }
        format!("{level} {signature:08x}")
    };
    assert_eq!(
        Level::ALL.iter().map(signature).collect::<Vec<_>>(),
        ["cadet 5153902b", "sailor 4922bcf0", "captain 0fe61ea6", "admiral c217cf20"]
    );
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(150))]

    #[test]
    fn every_level_finishes_every_game_without_an_illegal_shot(
        rules in seabattle_testkit::any_rules(),
        level in prop::sample::select(Level::ALL),
        seed: u64,
    ) {
        let computer = Computer { level, seed };
        let fleet = seabattle_bot::place(computer, &rules);
        prop_assert!(Fleet::new(&rules, fleet.ships()).is_ok());
        let sea = play(computer, rules, &fleet, |sea, volley| {
            let wrecks = sea.shots().iter().filter_map(|shot| match shot.answer {
                Answer::Sunk { ship, .. } => Some(fleet.ships()[ship].claim(Contact::Apart)),
                _ => None,
            });
            let spares_the_ring = rules.contact() == Contact::Apart && !rules.turn().is_volley();
            assert!(!(spares_the_ring && volley.intersects(wrecks.collect())));
        });
        prop_assert_eq!(sea.hits(), fleet.cells());
    }
}
