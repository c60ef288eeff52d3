// SPDX-License-Identifier: MIT
//! Weapons, named hits and silent sinkings, as a shooter meets them.

use seabattle_rules::{Answer, Contradiction, Fleet, Report, Sea, StrikeError, read_answer_line};

use crate::{cell, rules, ships};

struct Range {
    fleet: Fleet,
    sea: Sea,
}

impl Range {
    fn new(rule_text: &str, fleet: &str) -> Self {
        let rules = rules(rule_text);
        Self { fleet: Fleet::new(&rules, &ships(fleet)).expect("a legal fleet"), sea: Sea::new(rules) }
    }

    fn armed() -> Self {
        Self::new("russian size=6 fleet=3,1 weapons=sonar:3,bomb:2,torpedo:3", "C3-C5 A1")
    }

    /// Fires or strikes, and gives the lines that a program would hear.
    fn play(&mut self, order: &str) -> String {
        let known = self.sea.observations().len();
        match order.parse() {
            Ok(strike) => drop(self.sea.strike_at(&self.fleet, strike).expect("a legal strike")),
            Err(_) => drop(self.sea.fire_at(&self.fleet, cell(order))),
        }
        let news = self.sea.observations()[known..].iter();
        news.filter_map(|it| it.answer_line(self.sea.rules())).collect::<Vec<_>>().join("; ")
    }

    fn refusal(&self, strike: &str) -> Option<StrikeError> {
        self.sea.check_strike(strike.parse().expect("a strike")).err()
    }
}

#[test]
fn a_sonar_listens_only_to_unknown_cells_and_charts_them_on_no() {
    let mut range = Range::armed();
    assert_eq!((range.play("sonar F6"), range.sea.charted().len()), ("F6 sonar no".into(), 4));
    assert_eq!((range.play("sonar B2"), range.sea.echoes().count()), ("B2 sonar yes".into(), 1));
    range.play("C3");
    assert_eq!(range.sea.echoes().count(), 0);
    assert_eq!(range.play("sonar D2"), "D2 sonar no");
    assert_eq!((range.sea.shots_taken(), range.refusal("sonar A6")), (4, Some(StrikeError::NoneLeft)));
}

#[test]
fn a_bomb_keeps_its_order_skips_a_new_ring_and_stops_with_the_last_ship() {
    let mut range = Range::armed();
    assert_eq!(range.play("bomb A1"), "A1 sunk 1 A1");
    range.play("C3");
    assert_eq!(range.play("bomb C4"), "C4 hit; B4 miss; C5 sunk 3 C3-C5");
    assert_eq!((range.sea.is_cleared(), range.sea.shots_taken()), (true, 3));
}

#[test]
fn a_torpedo_passes_over_hits_and_tells_only_new_water() {
    let mut range = Range::armed();
    range.play("C2");
    assert_eq!(range.play("torpedo C1 right"), "C1 miss; C3 hit");
    assert_eq!(range.play("torpedo C1 right"), "C4 hit");
    assert_eq!(range.refusal("torpedo C2 right"), Some(StrikeError::NotFromShore));
    assert_eq!(range.refusal("torpedo G1 up"), Some(StrikeError::OffTheSea));
    assert_eq!(range.play("torpedo F6 up").matches("miss").count(), 6);
    assert_eq!((range.sea.misses().len(), range.sea.charted().len()), (1, 7));
}

#[test]
fn a_use_that_covers_nothing_unknown_is_refused() {
    let mut range = Range::armed();
    range.play("A1");
    assert_eq!(
        ["sonar A1", "bomb A1", "bomb B2"].map(|it| range.refusal(it)),
        [Some(StrikeError::NothingUnknown), Some(StrikeError::NothingUnknown), None]
    );
}

#[test]
fn a_report_that_the_weapon_could_not_have_given_is_refused() {
    let Range { fleet, sea } = Range::armed();
    let report = sea.clone().strike_at(&fleet, "bomb C4".parse().unwrap()).unwrap();
    let [mut short, mut shuffled] = [report.clone(), report.clone()];
    short.shots.pop();
    shuffled.shots.swap(1, 3);
    let astray = Report { strike: "torpedo C1 right".parse().unwrap(), ..report.clone() };
    for lie in [short, shuffled, astray, Report { echo: true, ..report }] {
        assert!(sea.clone().record_report(&lie).is_err(), "{lie:?}");
    }
}

#[test]
fn an_echo_with_no_room_for_a_ship_cannot_be_true() {
    let mut sea = Sea::new(rules("classic size=7x3 fleet=1 weapons=sonar:2"));
    let mut hear = |line| sea.observe_checked(read_answer_line(line, &sea).unwrap());
    assert_eq!([hear("B2 sonar yes"), hear("b6  SONAR yes")], [Ok(()), Err(Contradiction::NoLayout)]);
}

#[test]
fn named_hits_carry_the_ship_s_number_and_are_read_back() {
    let mut range = Range::new("boxed size=5 fleet=2,2 sinking=wreck", "A1-A2 B1-B2");
    let lines = ["B1", "A1", "B2"].map(|shot| range.play(shot));
    assert_eq!(lines, ["B1 hit ship 2", "A1 hit ship 1", "B2 sunk 2 B1-B2 ship 2"]);
    let mut heard = Sea::new(*range.sea.rules());
    lines.iter().for_each(|line| heard.observe_checked(read_answer_line(line, &heard).unwrap()).unwrap());
    assert_eq!(heard, range.sea);
    for (line, cause) in [
        ("A2 hit", Contradiction::NameMissing),
        ("E5 hit ship 1", Contradiction::NoLayout),
        ("A2 hit ship 9", Contradiction::NotAfloat),
    ] {
        assert_eq!(heard.observe_checked(read_answer_line(line, &heard).unwrap()), Err(cause));
    }
}

#[test]
fn a_silent_sinking_is_a_hit_until_the_whole_fleet_is_gone() {
    let mut range = Range::new("russian size=4 fleet=2,1 sinking=silent", "A1-A2 D4");
    ["D4", "A1"].iter().for_each(|shot| drop(range.play(shot)));
    assert_eq!((range.sea.afloat().count(), range.sea.untried().len()), (2, 14));
    range.play("A2");
    assert!(range.sea.is_cleared() && range.sea.shots().iter().all(|shot| shot.answer == Answer::Hit));
}

#[test]
fn where_corners_may_meet_the_ring_is_the_cells_beside_the_hull() {
    let mut range = Range::new("russian size=4 fleet=1,1 contact=corners", "B2 C3");
    range.play("B2");
    assert_eq!(format!("{:?}", range.sea.marked()), "{A2, B1, B3, C2}");
    assert!(Fleet::new(range.sea.rules(), &ships("B2 B3")).is_err());
}
