// SPDX-License-Identifier: MIT
//! The bot protocol (docs/bot-protocol.md): one line in, at most one line out.

use std::fmt::Display;

use seabattle_protocol::{Computer, Level, Order};
use seabattle_rules::{
    AnswerLineError, Notation, NotationError, Observation, RuleTextError, Rules, Sea, Strike, Weapon,
    read_answer_line,
};
use thiserror::Error;

use crate::{decide, place};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Line(String),
    Silence,
    Quit,
}

#[derive(Debug, Error)]
enum Fault {
    #[error("the commands are rules, new, place, go, quit, and an answer such as B4 miss")]
    UnknownCommand,
    #[error(transparent)]
    Rules(#[from] RuleTextError),
    #[error("send rules first")]
    NoRules,
    #[error("send new first")]
    NoGame,
    #[error("the seed must be a whole number")]
    Seed,
    #[error("the number of shots must be from 1 to the {0} cells left")]
    ShotCount(usize),
    #[error("the whole fleet is sunk; send new")]
    GameOver,
    #[error("no sonar is left")]
    NoSonar,
    #[error(transparent)]
    Answer(#[from] AnswerLineError),
}

/// A computer player's side of a conversation in the bot protocol.
#[derive(Debug)]
pub struct Session {
    level: Level,
    rules: Option<Rules>,
    game: Option<(Computer, Sea)>,
    /// The weapon of the last reply, which is spent once an answer shows that it was used.
    ordered: Option<Strike>,
}

impl Session {
    pub const fn new(level: Level) -> Self {
        Self { level, rules: None, game: None, ordered: None }
    }

    /// Answers one line. A line that gets an error changes nothing.
    pub fn hear(&mut self, line: &str) -> Reply {
        let line = line.trim_start_matches('\u{feff}').trim();
        self.obey(line).unwrap_or_else(|fault| Reply::Line(format!("error {fault}")))
    }

    fn obey(&mut self, line: &str) -> Result<Reply, Fault> {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command.to_ascii_lowercase().as_str(), argument.trim_start()) {
            ("quit", "") => Ok(Reply::Quit),
            ("rules", text) => {
                self.rules = Some(text.parse()?);
                self.game = None;
                Ok(Reply::Line("ok".into()))
            }
            ("new", seed) => {
                let sea = Sea::new(self.rules.ok_or(Fault::NoRules)?);
                let computer = Computer { level: self.level, seed: read_seed(seed).ok_or(Fault::Seed)? };
                (self.game, self.ordered) = (Some((computer, sea)), None);
                Ok(Reply::Line("ok".into()))
            }
            ("place", "") => {
                let (computer, sea) = self.game()?;
                Ok(listing("fleet", place(*computer, sea.rules()).ships()))
            }
            ("go", count) => {
                let (computer, sea) = self.game()?;
                if sea.is_cleared() {
                    return Err(Fault::GameOver);
                }
                let left = sea.untried().len();
                let count = count.parse().ok().filter(|count| (1..=left).contains(count));
                let (reply, ordered) = match decide(*computer, sea, count.ok_or(Fault::ShotCount(left))?) {
                    Order::Fire(cells) => (listing("fire", &cells), None),
                    Order::Strike(strike) => (Reply::Line(strike.to_string()), Some(strike)),
                };
                self.ordered = ordered;
                Ok(reply)
            }
            _ => {
                if Notation::Protocol.read_cell(command, u8::MAX) == Err(NotationError::NotACell) {
                    return Err(Fault::UnknownCommand);
                }
                self.take_answer(line)?;
                Ok(Reply::Silence)
            }
        }
    }

    fn take_answer(&mut self, line: &str) -> Result<(), Fault> {
        let ordered = self.ordered;
        let (_, sea) = self.game()?;
        let heard = read_answer_line(line, sea)?;
        let spent = match (heard, ordered) {
            (Observation::Sonar { .. }, _) => Some(Weapon::Sonar),
            (Observation::Shot(shot), Some(strike @ (Strike::Bomb(_) | Strike::Torpedo(..)))) => {
                sea.cover(strike).contains(shot.cell).then_some(strike.weapon())
            }
            _ => None,
        };
        let mut next = sea.clone();
        spent
            .into_iter()
            .try_for_each(|it| next.observe(Observation::Spent(it)))
            .map_err(|_| Fault::NoSonar)?;
        next.observe_checked(heard).map_err(AnswerLineError::from)?;
        *sea = next;
        self.ordered = None;
        Ok(())
    }

    fn game(&mut self) -> Result<&mut (Computer, Sea), Fault> {
        self.game.as_mut().ok_or(if self.rules.is_some() { Fault::NoGame } else { Fault::NoRules })
    }
}

/// Reads a whole number of any size or sign, modulo 2⁶⁴.
fn read_seed(text: &str) -> Option<u64> {
    let (digits, sign) = text.strip_prefix('-').map_or((text, 1), |digits| (digits, u64::MAX));
    let append =
        |seed: u64, digit: char| Some(seed.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()));
    if digits.is_empty() { None } else { Some(digits.chars().try_fold(0, append)?.wrapping_mul(sign)) }
}

fn listing(word: &str, items: &[impl Display]) -> Reply {
    Reply::Line(items.iter().fold(word.to_owned(), |line, item| format!("{line} {item}")))
}
