// SPDX-License-Identifier: MIT
use proptest::prelude::*;
use seabattle_puzzle::{CodeError, MAX_TEXT_BYTES, Puzzle, read};
use seabattle_testkit::cases;

use crate::puzzle;

const SAMPLE: &str = "rules russian size=5 fleet=3,2,1,1\nrows 2 0 3 0 2\ncolumns 1 2 1 2 1\nA4 left\n";
const CODE: &str = "puzzle1-3211-20302-12121-034-end";

#[test]
fn a_puzzle_may_be_written_as_people_write_it() {
    for text in [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        format!("\u{feff}# From the paper\n\n{}  \n;;;\n", SAMPLE.to_uppercase()),
        "rules russian size=5 fleet=3,2,1,1\na 4: Left # twice\n4a,left\nColumns: 1;2;1;2;1\nrows\t2, 0, 3, 0, 2".into(),
        "rules russian size=5 fleet=3,2,1,1\nСтроки 2 0 3 0 2\nстолбцы 1 2 1 2 1\nА4 лево".into(),
    ] {
        assert_eq!(puzzle(&text).to_string(), SAMPLE, "{text:?}");
    }
    assert_eq!(read(SAMPLE.repeat(3).as_bytes()).unwrap().len(), 3);
}

#[test]
fn a_malformed_puzzle_is_refused_with_its_line_and_cause() {
    for (part, instead, cause) in [
        (SAMPLE, "# nothing", "line 1: a puzzle starts with its rules"),
        ("rules russian", "russian", "line 1: a puzzle starts with its rules"),
        ("size=5", "size=16", "line 1: size must be"),
        ("russian", "classic", "line 1: a puzzle's ships lie apart"),
        ("rows 2 0 3 0 2\n", "", "line 1: this puzzle has no rows line"),
        ("2 0 3 0 2", "2 0 3 0", "line 2: the sea has 5 rows, but the number of counts is 4"),
        ("1 2 1 2 1", "1 2 6 2 1", "line 3: count 3 must be a whole number from 0 to 5"),
        ("1 2 1 2 1", "1 ? 1 2 1", "line 3: count 2 must be"),
        ("columns", "rows", "line 3: this puzzle already has a rows line"),
        ("columns", "cols", "line 3: a line is rules, rows, columns"),
        ("A4", "F4", "line 4: the cell is outside the sea"),
        ("left", "bow", "line 4: after the cell comes water"),
        ("left", "left\nA4 water", "line 5: the cell was already given"),
        ("left", "left\nВ1 вода", "line 5: the row letter is from another alphabet"),
        ("left", "left\nrules junior", "line 5: this puzzle has no rows line"),
    ] {
        let error = read(SAMPLE.replace(part, instead).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
    assert_eq!(read(b"rules junior\n\xff").unwrap_err().to_string(), "line 2: the line is not UTF-8 text");
    assert!(read(&vec![b' '; MAX_TEXT_BYTES + 1]).unwrap_err().to_string().contains("1 MB"));
}

#[test]
fn a_link_holds_a_whole_puzzle_or_says_why_not() {
    assert_eq!(puzzle(SAMPLE).code(), CODE);
    for link in [CODE.into(), format!(" https://sea.example/#{CODE})."), CODE.to_uppercase()] {
        assert_eq!(Puzzle::from_code(&link), Ok(puzzle(SAMPLE)));
    }
    for cut in "puzzle".len()..CODE.len() {
        assert_eq!(Puzzle::from_code(&CODE[..cut]), Err(CodeError::Damaged));
    }
    assert_eq!(Puzzle::from_code(&CODE.replace("034", "054")), Err(CodeError::Damaged));
    assert_eq!(Puzzle::from_code("puzzle2-anything"), Err(CodeError::Newer));
    assert_eq!(Puzzle::from_code("https://sea.example/#ABCDEF"), Err(CodeError::Foreign));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_slip_of_the_pen_makes_a_reader_panic(place in 0..SAMPLE.len(), slip in "[0-9a-fя #\n-]{0,3}") {
        for sample in [SAMPLE, CODE] {
            let place = place % sample.len();
            let text = [&sample[..place], &slip, &sample[place + 1..]].concat();
            let _ = (read(text.as_bytes()), Puzzle::from_code(&text));
        }
    }
}
