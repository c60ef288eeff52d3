// SPDX-License-Identifier: MIT
//! An answer as it is heard in a game on paper: in English or Russian, and often with no word on which ship sank.

use seabattle_rules::{
    Alphabet, Answer, AnswerLineError, Cell, CellSet, Contradiction, Notation, Sea, Ship, Shot, Sinking,
};

const MISS: &str = "miss missed water splash мимо промах промазал промазала пусто вода";
const HIT: &str = "hit wounded ранил ранила ранен ранение попал попала попадание подбил подбила подбит";
const SUNK: &str = "sunk sank sink kill killed dead destroyed \
                    убил убила убит потопил потопила потоплен утопил утопила утонул уничтожен";

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '.' | '!' | '-' | '–' | '—')
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(is_gap);
    text.split_once(is_gap).unwrap_or((text, ""))
}

/// Every shot that the line can mean and that can be true. There is at least one.
pub(crate) fn readings(line: &str, alphabet: Alphabet, sea: &Sea) -> Result<Vec<Shot>, AnswerLineError> {
    let size = sea.rules().size();
    let (cell, rest) = Notation::Typed(alphabet).read_leading_cell(line, size)?;
    let (word, rest) = first_word(rest);
    let word = word.to_lowercase();
    let is_among = |words: &str| words.split(' ').any(|known| known == word);
    let answers = match rest {
        "" if is_among(MISS) => vec![Answer::Miss],
        "" if is_among(HIT) => vec![Answer::Hit],
        _ if is_among(SUNK) => {
            let (number, after) = first_word(rest);
            let (length, ends) = number.parse().map_or((None, rest), |length| (Some(length), after));
            let wreck = (!ends.is_empty()).then(|| alphabet.read_ship(ends, size)).transpose()?;
            sinkings(sea, cell, length.or(wreck.map(Ship::length)), wreck)?
        }
        _ => return Err(AnswerLineError::NotAnAnswer),
    };
    let (mut possible, mut fault) = (Vec::new(), Contradiction::NoLayout);
    for shot in answers.into_iter().map(|answer| Shot { cell, answer }) {
        match sea.clone().record_checked(shot) {
            Ok(()) => possible.push(shot),
            Err(contradiction) => fault = contradiction,
        }
    }
    if possible.is_empty() { Err(fault.into()) } else { Ok(possible) }
}

/// The ways to fill in what the line leaves out. Ships of equal length are alike, so the first afloat is taken.
fn sinkings(
    sea: &Sea,
    cell: Cell,
    length: Option<u8>,
    wreck: Option<Ship>,
) -> Result<Vec<Answer>, Contradiction> {
    let mut ships: Vec<_> = sea.afloat().filter(|&(_, own)| length.is_none_or(|told| told == own)).collect();
    ships.dedup_by_key(|&mut (_, length)| length);
    if ships.is_empty() {
        return Err(Contradiction::NotAfloat);
    }
    let wounds = (sea.hits() - sea.wrecks()) | CellSet::of(cell);
    let wrecks = |length| match (wreck, sea.rules().sinking()) {
        (None, Sinking::Wreck) => {
            Ship::all_within(wounds, length).filter(|place| place.cells().contains(cell)).map(Some).collect()
        }
        _ => vec![wreck],
    };
    let answers = |(ship, length)| wrecks(length).into_iter().map(move |wreck| Answer::Sunk { ship, wreck });
    Ok(ships.into_iter().flat_map(answers).collect())
}
