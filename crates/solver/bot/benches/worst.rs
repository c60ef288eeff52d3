// SPDX-License-Identifier: MIT
//! Searches for the rule sets and positions that are slowest to check, to place at random, to fire at and to hint.
//!
//! `cargo bench -p seabattle-bot --bench worst -- SECONDS` spends about so much processor time on each of four searches. Each
//! tries random rule sets, and small changes to the slowest that it has met.

use std::collections::BTreeMap;
use std::time::Duration;

use cpu_time::ProcessTime;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use seabattle_bot::{Hint, decide, place};
use seabattle_protocol::{Computer, Level, Order};
use seabattle_rules::{
    Contact, Draft, Fleet, FleetSetting, Hits, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Preset, Rules, Sea, SeededRng,
    Settings, Sinking, Size, Stock, TurnRule, seeded,
};

const ADMIRAL: Computer = Computer { level: Level::Admiral, seed: 0 };
/// How many positions of a game are timed, on average.
const POSITIONS: u32 = 6;

/// For each task, its longest time and where that was.
#[derive(Default)]
struct Records {
    slowest: BTreeMap<&'static str, (Duration, String)>,
    /// The longest time of any task under the current rule set.
    current: Duration,
}

impl Records {
    fn time<T>(&mut self, task: &'static str, case: impl Fn() -> String, work: impl FnOnce() -> T) -> T {
        let start = ProcessTime::now();
        let result = work();
        self.note(task, start.elapsed(), case);
        result
    }

    fn note(&mut self, task: &'static str, time: Duration, case: impl Fn() -> String) {
        let record = self.slowest.entry(task).or_default();
        if time > record.0 {
            *record = (time, case());
        }
        self.current = self.current.max(time);
    }
}

fn main() {
    let seconds = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(10);
    let budget = Duration::from_secs(seconds);
    search("checking, first rules", budget, 10, checking);
    search("checking, any rules", budget, MAX_SIZE, checking);
    search("placing", budget, MAX_SIZE, placing);
    search("firing", budget, MAX_SIZE, firing);
}

fn search(title: &str, budget: Duration, side: u8, run: fn(Settings, &mut Records, &mut SeededRng)) {
    let (start, rng, mut records) = (ProcessTime::now(), &mut seeded(1), Records::default());
    let (mut slowest, mut tried) = ((Duration::ZERO, Preset::Russian.settings()), 0);
    while start.elapsed() < budget {
        let mut settings = slowest.1.clone();
        (0..if rng.random() { 2 } else { 40 }).for_each(|_| change(&mut settings, side, rng));
        records.current = Duration::ZERO;
        run(settings.clone(), &mut records, rng);
        if records.current > slowest.0 {
            slowest = (records.current, settings);
        }
        tried += 1;
    }
    println!("{title}: {tried} rule sets");
    records.slowest.iter().for_each(|(task, (time, case))| println!("  {task}: {time:.0?}, {case}"));
}

/// Below the largest `side`, only what the first version of the rules has.
fn change(settings: &mut Settings, side: u8, rng: &mut SeededRng) {
    let FleetSetting::Lengths(lengths) = &mut settings.fleet else { return };
    let (is_any, longest) = (side == MAX_SIZE, rng.random_range(1..=settings.size.longer_side()));
    let (ship, length) =
        (rng.random_range(0..lengths.len()), rng.random_range(longest.div_ceil(2)..=longest));
    match rng.random_range(0..if is_any { 11 } else { 7 }) {
        0 | 1 => lengths[ship] = length,
        2 | 3 if lengths.len() < if is_any { MAX_SHIPS } else { 10 } => lengths.push(length),
        4 if lengths.len() > 1 => _ = lengths.remove(ship),
        5 => settings.size = Size::square(rng.random_range(side * 2 / 3..=side)),
        6 => {
            settings.contact = [Contact::Touch, Contact::Apart, Contact::Corners]
                [rng.random_range(0..2 + usize::from(is_any))]
        }
        7 => settings.size.rows = rng.random_range(MIN_SIZE..=side),
        8 => {
            use {Hits::*, Sinking::*};
            let answers = [(Ship, Plain), (Wreck, Plain), (Silent, Plain), (Ship, Named)];
            (settings.sinking, settings.hits) = *answers.choose(rng).expect("a choice");
        }
        9 => {
            let turns = [
                (TurnRule::One, Stock::NONE),
                (TurnRule::One, Stock([9; 3])),
                (TurnRule::Volley(9), Stock::NONE),
            ];
            (settings.turn, settings.weapons) = *turns.choose(rng).expect("a choice");
        }
        _ => {}
    }
}

/// A refusal's time is noted, but the search climbs only among rules that can be played: Random may have to
/// repeat their check.
fn checking(settings: Settings, records: &mut Records, _: &mut SeededRng) {
    let case = || format!("{} {:?} {:?}", settings.size, settings.fleet, settings.contact);
    let start = ProcessTime::now();
    let (checked, time) = (Rules::try_from(settings.clone()), start.elapsed());
    records.note(if checked.is_ok() { "accepting" } else { "refusing" }, time, case);
    records.current = checked.map_or(Duration::ZERO, |_| time);
}

fn placing(settings: Settings, records: &mut Records, rng: &mut SeededRng) {
    let Ok(rules) = Rules::try_from(settings) else { return };
    let (case, mut draft) = (|| rules.to_string(), Draft::new(rules));
    assert!(records.time("Random", case, || draft.fill(rng)));
    (1..rules.lengths().len()).for_each(|slot| _ = draft.remove(slot));
    records.time("Random, round one ship", case, || draft.fill(rng));
    records.time("the admiral's fleet", case, || place(ADMIRAL, &rules));
}

/// The shots are the captain's, or at random cells, or at random cells of the ships, which leaves the most open.
fn firing(settings: Settings, records: &mut Records, rng: &mut SeededRng) {
    let Ok(rules) = Rules::try_from(settings) else { return };
    let (fleet, mut sea, style) = (Fleet::random(&rules, rng), Sea::new(rules), rng.random_range(0..3));
    let moves = if style == 2 { rules.decks() } else { rules.cells().len() } as u32;
    while !sea.is_cleared() {
        if rng.random_ratio(POSITIONS.min(moves), moves) {
            let (due, case) = (sea.shots_due(1), || format!("{rules}, after {} shots", sea.shots_taken()));
            records.time("the admiral's shot", case, || decide(ADMIRAL, &sea, due));
            assert!(records.time("a hint", case, || Hint::new(&sea, due)).is_some());
        }
        let cells = if style == 2 { sea.untried() & fleet.cells() } else { sea.untried() };
        let level = if style == 0 { Level::Captain } else { Level::Cadet };
        match decide(Computer { level, seed: 0 }, &sea, 1) {
            Order::Strike(strike) => _ = sea.strike_at(&fleet, strike),
            Order::Fire(aimed) if style == 0 => _ = sea.fire_at(&fleet, aimed[0]),
            Order::Fire(_) => _ = cells.iter().choose(rng).and_then(|cell| sea.fire_at(&fleet, cell)),
        }
    }
}
