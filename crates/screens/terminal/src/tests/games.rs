// SPDX-License-Identifier: MIT
//! Games with every move written out, so that no test depends on how a computer plays.

use seabattle_protocol::Level;
use seabattle_referee::{Entropy, Record};
use serde_json::{Value, json};

pub(super) const SAILOR: Option<Level> = Some(Level::Sailor);
pub(super) const FIVE_SHIPS: [&str; 2] = ["B2-B6 D9-G9 E2-G2 I4-I6 E5-E6", "J1-J5 C8-F8 A1-A3 G3-G5 D4-E4"];
pub(super) const TEN_SHIPS: [&str; 2] =
    ["B2-B5 D2-F2 H4-H6 B8-B9 E9-F9 J1-J2 D5 F6 J8 H10", "C3-F3 A6-A8 J4-J6 A1-B1 H9-H10 H1-H2 C7 E9 F6 C10"];

/// A friend's challenge, and a friend's reply to a challenge.
pub(super) const CHALLENGE: &str = "duel1-1wI2QO9nYagOu0rjSx4zznBc3XsB3tqY";
pub(super) const REPLY: &str = "duel1-1F919EWoV08QmrY0hm4CvuLitJoEGLDbj72GQj9moqAsquuxlZi61uKn0FzuaJRItP3mvGMg9Gb4thksvusr6vurCRxxt4O66pMiDI7XoD4LjtapxNWaqdP06RW2l7sRQtW5VjLZUXChqCsMznKg4ci6bWMMwrlH0ha";

/// The first player's logbook: results from 12 January 2027 on, and these stars from the first island on.
pub(super) fn logbook(days: usize, stars: &[u8]) -> String {
    let appraisal = json!({"par": 55, "stars": 2, "skill": 71, "lost": 1200, "luck": -400});
    let results = [
        (true, 3, false, json!([3]), Value::Null),
        (false, 61, true, json!([9, 3, 12, 2, 6, 5, 1, 8, 11, 4]), appraisal.clone()),
        (true, 52, true, json!([9, 3, 3, 2, 6, 5, 1, 8, 11, 4]), appraisal.clone()),
        (true, 20, true, json!([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]), appraisal),
    ];
    let day = |(day, (on_time, shots, cleared, hunts, appraisal))| {
        let date = format!("2027-01-{day}");
        json!({"date": date, "on_time": on_time, "shots": shots, "cleared": cleared, "hunts": hunts, "appraisal": appraisal})
    };
    let days: Vec<Value> = (12..).zip(results).take(days).map(day).collect();
    let islands: Vec<Value> = stars.iter().map(|stars| json!({"stars": stars, "losses": 0})).collect();
    json!({"version": 1, "players": [{"player": 0, "days": days, "islands": islands}]}).to_string()
}

/// The first player's notebook: these skills, three games under `rules` with `fleet`, and two drills. In the first no
/// ship fits at A1. In the second only C4 is worth a shot.
pub(super) fn notebook(skills: &[u8], rules: &str, fleet: &str) -> String {
    let read = |rules: &str| rules.parse::<seabattle_rules::Rules>().unwrap();
    let games: Vec<Value> =
        (0..).zip(skills).map(|(game, skill)| json!({"game": game, "skill": skill})).collect();
    let (fleet, shots) = (Vec::from_iter(fleet.split(' ')), ["A1", "B2", "C3", "D4"]);
    let fleets =
        [0, 1, 2].map(|game| json!({"game": game, "rules": read(rules), "fleet": fleet, "shots": shots}));
    let shot = |cell, answer| json!({"Shot": {"cell": cell, "answer": answer}});
    let sunk = json!({"Shot": {"cell": "E6", "answer": {"sunk": {"ship": 4, "wreck": "E5-E6"}}}});
    let drills = [
        json!({"sea": [read("classic sinking=wreck"), [shot("A2", "miss"), shot("B1", "miss"), shot("E5", "hit"), sunk]], "cost": 1000}),
        json!({"sea": [read("russian size=6 fleet=3"), [shot("C1", "miss"), shot("C2", "hit"), shot("C3", "hit")]], "cost": 900}),
    ];
    json!({"version": 1, "players": [{"player": 0, "games": games, "fleets": fleets, "drills": drills}]})
        .to_string()
}

/// Seat one has resigned, after a third shot at A1, where no ship could fit.
pub(super) fn wasteful() -> Record {
    let volleys = "1 A2, 2 F6, 1 B1, 2 F5, 1 A1, 2 F4, 1 resign";
    game("russian size=6 fleet=3", SAILOR, ["A1-A3", "D3-D5"], volleys)
}

/// `volleys` are parted by commas; each is its seat, and its cells or a weapon's use.
pub(super) fn game(rules: &str, level: Option<Level>, fleets: [&str; 2], volleys: &str) -> Record {
    let placed = (1..).zip(fleets).map(|(seat, ships)| format!("{seat} place {ships}"));
    let fired = volleys.split(", ").filter(|volley| !volley.is_empty()).map(|volley| {
        if volley.contains(char::is_lowercase) { volley.into() } else { volley.replacen(' ', " fire ", 1) }
    });
    let moves = placed.chain(fired).map(|line| line.parse().unwrap()).collect();
    Record { moves, ..Record::new(rules.parse().unwrap(), level, Entropy::draw(|bytes| bytes.fill(9))) }
}

/// Seat one is to fire, has sunk one ship and lost one, and can hardly miss at A2.
pub(super) fn classic(level: Option<Level>) -> Record {
    let volleys = "1 E5, 2 C3, 1 D4, 2 E5, 1 E4, 2 E6, 1 H7, 2 H8, 1 A1, 2 B4, 1 B1, 2 A4";
    game("classic", level, FIVE_SHIPS, volleys)
}

/// Every mark is on show, and seat one is to fire.
pub(super) fn russian() -> Record {
    let volleys = "1 C7, 1 D3, 1 D4, 2 B8, 2 B9, 2 E2, 2 E3, 1 H6, 2 G8";
    game("russian", SAILOR, TEN_SHIPS, volleys)
}

/// Seat one wins by firing at C2.
pub(super) fn nearly_won(level: Option<Level>) -> Record {
    game("classic size=4 fleet=2", level, ["A1-A2", "C1-C2"], "1 D4, 2 B3, 1 C1, 2 A1")
}

/// Seat one has hit with 8 of 55 shots, and lost.
pub(super) fn lost() -> Record {
    let cells = |ships: &str| -> seabattle_rules::CellSet {
        ships.split(' ').map(|ship| ship.parse::<seabattle_rules::Ship>().unwrap().cells()).collect()
    };
    let shots = |fleet, hits| {
        let water = seabattle_rules::CellSet::sea(10.into()) - cells(fleet);
        water.iter().take(55 - hits).chain(cells(fleet).iter().take(hits))
    };
    let turns =
        shots(FIVE_SHIPS[1], 8).zip(shots(FIVE_SHIPS[0], 17)).map(|(one, two)| format!("1 {one}, 2 {two}"));
    game("classic", SAILOR, FIVE_SHIPS, &turns.collect::<Vec<_>>().join(", "))
}

/// Seat one is to fire, has had an echo round H2, and has every kind of weapon left.
pub(super) fn armed() -> Record {
    let rules = "russian weapons=sonar:2,bomb:1,torpedo:1";
    game(rules, SAILOR, TEN_SHIPS, "1 sonar H2, 2 bomb B4, 2 torpedo G1 right")
}

/// Seat one is to fire, has sunk the fifth ship, and has hit the third and the fourth.
pub(super) fn boxed() -> Record {
    game("boxed", SAILOR, FIVE_SHIPS, "1 D4, 2 C3, 1 E4, 2 E5, 1 G3, 2 H8, 1 A1, 2 B4")
}

/// Seat one is to fire, and each side has lost a boat.
pub(super) fn armada() -> Record {
    let rules = "armada size=15 fleet=5,4,4,3,3,3,2,2,2,2,1,1,1,1,1 weapons=bomb:1,sonar:9,torpedo:1";
    let fleet = "A1-A5 C1-C4 E1-E4 G1-G3 I1-I3 K1-K3 M1-M2 O1-O2 A14-A15 C14-C15 E15 G15 I15 K15 O15";
    game(rules, SAILOR, [fleet; 2], "1 O15, 1 A3, 1 H8, 2 K15, 2 M12")
}
