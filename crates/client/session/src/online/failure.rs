// SPDX-License-Identifier: MIT
use seabattle_protocol::Problem;
use seabattle_text::{Message, message};

/// Why a client has stopped trying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Unreachable,
    /// What answered does not speak the protocol.
    Garbled,
    /// The server contradicted itself or the rules.
    Dishonest,
    Refused(Problem),
    /// The player has switched online play off.
    SwitchedOff,
}

impl Failure {
    /// Whether the server has no such game, or no longer.
    pub const fn is_game_gone(&self) -> bool {
        matches!(self, Self::Refused(Problem::Gone | Problem::UnknownToken))
    }

    /// Whether the same request might fare better later.
    pub(crate) const fn may_pass(&self) -> bool {
        use Problem::{Replaced, ServerFull, TooManyGames, TooManyGuesses, TooManyWatchers};
        matches!(
            self,
            Self::Unreachable
                | Self::Garbled
                | Self::Refused(Replaced | ServerFull | TooManyGames | TooManyGuesses | TooManyWatchers)
        )
    }
}

impl From<&Failure> for Message {
    fn from(failure: &Failure) -> Self {
        match failure {
            Failure::Unreachable => message!("online-unreachable"),
            Failure::Garbled => message!("online-garbled"),
            Failure::Dishonest => message!("online-dishonest"),
            Failure::Refused(problem) => problem.into(),
            Failure::SwitchedOff => message!("online-is-off"),
        }
    }
}
