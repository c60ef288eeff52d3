// SPDX-License-Identifier: MIT
use serde_json::json;

use crate::{json, run};

const SAMPLE: &str = "rules russian size=5 fleet=3,2,1,1\nrows 2 0 3 0 2\ncolumns 1 2 1 2 1\nA4 left\n";

#[test]
fn each_puzzle_of_a_file_gets_a_line_of_json() {
    let several = [SAMPLE, &SAMPLE.replace("A4 left", ""), &SAMPLE.replace("left", "top")].concat();
    let (status, text) = run(&["puzzle", "solve", "--json"], several.as_bytes());
    let answers: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, answers.len()), (0, 3));
    assert_eq!(
        answers[0],
        json!({"solutions": 1, "fleet": ["C1-C3", "A4-A5", "E2", "E4"], "grade": "medium"})
    );
    assert!(answers[1]["solutions"].as_u64() > Some(1) && answers[1]["grade"].is_null());
    assert_eq!(answers[2], json!({"solutions": 0, "fleet": null, "grade": null}));
    assert!(run(&["puzzle", "solve"], SAMPLE.as_bytes()).1.contains("C  <  #  >  .  . | 3"));
}

#[test]
fn a_new_puzzle_is_solved_at_its_grade() {
    for (arguments, grade) in
        [(&["puzzle", "new"][..], "medium"), (&["puzzle", "new", "--grade", "hard", "--seed", "3"], "hard")]
    {
        let answer = json(&["puzzle", "solve"], &run(arguments, b"").1);
        assert_eq!((&answer["solutions"], &answer["grade"]), (&json!(1), &json!(grade)));
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    for (arguments, input, cause) in [
        (&["puzzle", "solve"][..], &*format!("{SAMPLE}F1 boat"), "line 5: the cell is outside the sea"),
        (&["puzzle", "solve", "no-such-file"], "", "cannot read no-such-file"),
        (&["puzzle", "new", "--rules", "classic"], "", "contact=apart"),
        (&["puzzle", "new", "--rules", "russian fleet=4", "--grade", "hard"], "", "choose another grade"),
    ] {
        let (status, text) = run(arguments, input.as_bytes());
        assert!(status == 1 && text.contains(cause), "{text}");
    }
}
