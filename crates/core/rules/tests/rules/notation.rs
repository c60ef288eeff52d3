// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use seabattle_rules::Alphabet::{Latin, Russian, Ukrainian};
use seabattle_rules::{CellSet, NotationError, Ship};

use crate::{cell, ships};

#[test]
fn every_ship_survives_a_round_trip_in_every_alphabet() {
    for ship in (1..=15).flat_map(|length| Ship::all_within(CellSet::sea(15.into()), length)) {
        assert_eq!(ship.cells().len(), usize::from(ship.length()));
        assert_eq!(
            (ship.cells().first(), ship.cells().iter().last()),
            (Some(ship.head()), Some(ship.tail()))
        );
        for alphabet in [Latin, Russian, Ukrainian] {
            assert_eq!(alphabet.read_ship(&alphabet.write_ship(ship), 15), Ok(ship));
        }
    }
}

#[test]
fn spelling_makes_no_difference() {
    for text in ["B2 B4", "b4 b2", " B 2\tB 4 \r\n", "\u{feff}B2-B4", "B2 – B4", "B2,b4", "B2B4"] {
        assert_eq!(Latin.read_ship(text, 15), Ok(ships("B2-B4")[0]), "{text:?}");
    }
    assert_eq!(Russian.read_cell("к10", 10), Ok(cell("J10")));
    assert_eq!(Ukrainian.read_cells("є1 ж1 і1", 15), Ok(["G1", "H1", "K1"].map(cell).into()));
}

#[test]
fn a_person_may_put_a_dash_in_a_cell_or_the_number_first_and_a_program_may_not() {
    for text in ["б-5", "5б", "5-Б", "5 б", "Б – 5"] {
        assert_eq!(Russian.read_cell(text, 10), Ok(cell("B5")), "{text}");
    }
    for text in ["a-1-a-4", "A-1 A-4", "1a-4a", "1a4a", "1-A, 4-A", "A1 4A"] {
        assert_eq!(Latin.read_ship(text, 15), Ok(ships("A1-A4")[0]), "{text}");
        assert_eq!(text.parse::<Ship>(), Err(NotationError::NotACell), "{text}");
    }
}

#[test]
fn each_mistake_has_its_own_cause() {
    use NotationError::*;
    let cases = [
        (Latin, "", NotACell),
        (Latin, "4", NotACell),
        (Latin, "4 hit", NotACell),
        (Latin, "A-B4", NotACell),
        (Latin, "4б", OtherAlphabet),
        (Latin, "9A", OffTheSea),
        (Latin, "hello", NotACell),
        (Latin, "В3", OtherAlphabet),
        (Russian, "E5", OtherAlphabet),
        (Russian, "Й5", OffTheSea),
        (Latin, "I1", OffTheSea),
        (Latin, "A0", OffTheSea),
        (Latin, "A99999999999999999999", OffTheSea),
        (Latin, "A1 B2", Bent),
        (Latin, "A1 A2 A3", NotTwoEnds),
    ];
    for (alphabet, text, cause) in cases {
        assert_eq!(alphabet.read_ship(text, 8), Err(cause), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(2000))]

    #[test]
    fn whatever_is_read_lies_in_the_sea(text in "[a-kА-Л0-9 ,ßİ-]{0,8}|\\PC{0,6}", size in 3..=15_u8) {
        for alphabet in [Latin, Russian, Ukrainian] {
            prop_assert!(alphabet.read_cells(&text, size).unwrap_or_default().iter().all(|cell| cell.is_within(size.into())));
        }
    }
}
