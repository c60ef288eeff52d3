// SPDX-License-Identifier: MIT
//! An answer as it is heard in a game on paper: in the players' own words, and often with no word on which ship sank.

use seabattle_rules::{
    Alphabet, Answer, AnswerLineError, Cell, CellSet, Contradiction, Hits, Notation, Observation, Sea, Ship,
    Shot, Sinking,
};

/// How the writer of a position speaks. Each kind of word is a list parted by spaces.
pub struct Speech {
    /// Decides which rows Cyrillic letters name.
    pub(crate) alphabet: Alphabet,
    miss: String,
    hit: String,
    sunk: String,
    sonar: String,
    yes: String,
    no: String,
    ship: String,
    filler: String,
}

impl Speech {
    /// `words` gives the ways to say a word of the bot protocol.
    pub fn new(alphabet: Alphabet, words: impl Fn(&str) -> String) -> Self {
        let [miss, hit, sunk, sonar, yes, no, ship, filler] =
            ["miss", "hit", "sunk", "sonar", "yes", "no", "ship", "filler"].map(words);
        Self { alphabet, miss, hit, sunk, sonar, yes, no, ship, filler }
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '’' | '\'' | '¡' | ',' | ';' | ':' | '.' | '!' | '-' | '–' | '—')
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(is_gap);
    text.split_once(is_gap).unwrap_or((text, ""))
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The word that answers, and what follows it. In "hit and sunk" that is the last.
fn answer_word<'a>(text: &'a str, speech: &Speech) -> (&'a str, &'a str) {
    let significant = |text| {
        let mut words = std::iter::successors(Some(first_word(text)), |&(_, rest)| Some(first_word(rest)));
        words.find(|(word, _)| !is_among(word, &speech.filler)).unwrap_or_default()
    };
    let first = significant(text);
    let second = significant(first.1);
    if is_among(first.0, &speech.hit) && is_among(second.0, &speech.sunk) { second } else { first }
}

/// Takes `ship 3` off the end of an answer, and gives that ship's index.
fn split_name<'a>(answer: &'a str, speech: &Speech) -> Result<(&'a str, Option<usize>), AnswerLineError> {
    let Some((rest, number)) = speech.ship.split(' ').find_map(|word| answer.rsplit_once(word)) else {
        return Ok((answer, None));
    };
    let number: usize = number.trim_matches(is_gap).parse().map_err(|_| AnswerLineError::NotAnAnswer)?;
    Ok((rest, Some(number.checked_sub(1).ok_or(Contradiction::NotAfloat)?)))
}

/// Everything that the line can mean. There is at least one reading, and of several only those that can be true.
pub(crate) fn readings(
    line: &str,
    alphabet: Alphabet,
    speech: &Speech,
    sea: &Sea,
) -> Result<Vec<Observation>, AnswerLineError> {
    let size = sea.rules().size();
    let (cell, rest) = Notation::Typed(alphabet).read_leading_cell(line, size)?;
    let rest = rest.to_lowercase();
    let (rest, named) = split_name(&rest, speech)?;
    let (word, rest) = answer_word(rest, speech);
    let shot = |answer| Observation::Shot(Shot { cell, answer });
    let readings = match (rest.trim_matches(is_gap), named) {
        ("", None) if is_among(word, &speech.miss) => vec![shot(Answer::Miss)],
        ("", _) if is_among(word, &speech.hit) => {
            vec![shot(named.map_or(Answer::Hit, |ship| Answer::Named { ship }))]
        }
        (echo, None)
            if is_among(word, &speech.sonar)
                && (is_among(echo, &speech.yes) || is_among(echo, &speech.no)) =>
        {
            vec![Observation::Sonar { cell, echo: is_among(echo, &speech.yes) }]
        }
        _ if is_among(word, &speech.sunk) => {
            let (number, after) = first_word(rest);
            let (length, ends) = number.parse().map_or((None, rest), |length| (Some(length), after));
            let wreck = (!ends.is_empty()).then(|| alphabet.read_ship(ends, size)).transpose()?;
            sinkings(sea, cell, length.or(wreck.map(Ship::length)), wreck, named)?
                .into_iter()
                .map(shot)
                .collect()
        }
        _ => return Err(AnswerLineError::NotAnAnswer),
    };
    if readings.len() == 1 {
        return Ok(readings);
    }
    let (mut possible, mut fault) = (Vec::new(), Contradiction::NoLayout);
    for reading in readings {
        match sea.clone().observe_checked(reading) {
            Ok(()) => possible.push(reading),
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
    named: Option<usize>,
) -> Result<Vec<Answer>, Contradiction> {
    match (sea.rules().sinking(), sea.rules().hits(), named) {
        (Sinking::Silent, ..) => return Err(Contradiction::SinkingUnexpected),
        (_, Hits::Named, None) => return Err(Contradiction::NameMissing),
        (_, Hits::Plain, Some(_)) => return Err(Contradiction::NameUnexpected),
        _ => {}
    }
    let is_it =
        |&(ship, own): &(usize, u8)| length.is_none_or(|it| it == own) && named.is_none_or(|it| it == ship);
    let mut ships: Vec<_> = sea.afloat().filter(is_it).collect();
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
