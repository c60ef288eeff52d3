// SPDX-License-Identifier: MIT
//! The messages of each version of the protocol, and those in its manual, read back exactly as written.

use seabattle_protocol::{ClientMessage, Event, Problem, ServerMessage, UncheckedTerms, VERSIONS, Versions};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn read_back<T: Serialize + DeserializeOwned>(text: &str, arrow: &str) -> usize {
    let check = |line: &&str| {
        let message: T = serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(serde_json::to_string(&message).ok().as_deref(), Some(*line));
    };
    text.lines().filter_map(|line| line.strip_prefix(arrow)).inspect(check).count()
}

#[test]
fn version_1_is_unchanged() {
    let fixture = include_str!("wire-1.txt");
    let lines = read_back::<ClientMessage>(fixture, "→ ") + read_back::<ServerMessage>(fixture, "← ");
    assert_eq!(lines, fixture.lines().count());
}

#[test]
fn the_manual_s_examples_are_real_messages() {
    let manual = include_str!("../../../../docs/protocol.md");
    assert!(read_back::<ClientMessage>(manual, "→ ") > 3 && read_back::<ServerMessage>(manual, "← ") > 3);
}

#[test]
fn only_version_1_passes_over_an_unknown_setting() {
    let rules = r#"{"base":"junior","size":6,"fleet":[3],"contact":"apart","turn":"one","sinking":"ship","islands":3}"#;
    let terms: UncheckedTerms =
        serde_json::from_str(&format!(r#"{{"rules":{rules},"clock":null}}"#)).unwrap();
    assert_eq!(terms.clone().check(1).unwrap().rules.to_string(), "junior fleet=3 turn=one sinking=ship");
    assert!(terms.check(2).unwrap_err().to_string().contains("islands"));
    let began = format!(r#"{{"began":{{"rules":{rules},"first":1,"tally":[0,0]}}}}"#);
    assert!(serde_json::from_str::<Event>(&began).is_ok());
}

#[test]
fn a_version_outside_the_range_is_told_the_nearest_inside() {
    let (versions, told) =
        (Versions { oldest: 1, newest: 3 }, |supported| Err(Problem::WrongVersion { supported }));
    assert_eq!([0, 1, 3, 4].map(|asked| versions.admit(asked)), [told(1), Ok(()), Ok(()), told(3)]);
    assert_eq!([1, 2].map(|asked| versions.since(2).admit(asked)), [told(2), Ok(())]);
    assert_eq!(VERSIONS.admit(1), Ok(()), "a released version is never dropped");
}
