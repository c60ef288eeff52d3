// SPDX-License-Identifier: MIT
//! Names, clocks, phrases and problems of online play.

use seabattle_protocol::{MOST_ENTRANTS, Name, Phrase, Problem, Progress, VERSIONS, harmless};

use crate::{Message, message};

impl Message {
    /// A clock setting, given in seconds for each move.
    pub fn clock(clock: Option<u32>) -> Self {
        match clock {
            None => message!("online-no-clock"),
            Some(seconds) if seconds % 3600 == 0 => message!("online-clock-hours", count = seconds / 3600),
            Some(seconds) if seconds % 60 == 0 => message!("online-clock-minutes", count = seconds / 60),
            Some(seconds) => message!("online-clock-seconds", count = seconds),
        }
    }

    /// `0:27`, or hours and minutes from an hour up.
    pub fn time_left(seconds: u32) -> Self {
        match (seconds / 3600, seconds / 60 % 60) {
            (0, minutes) => format!("{minutes}:{:02}", seconds % 60).into(),
            (hours, minutes) => message!("online-hours-left", hours = hours, minutes = minutes),
        }
    }
}

impl From<&Name> for Message {
    fn from(name: &Name) -> Self {
        match *name {
            Name::Chosen(ref name) => name.as_str().into(),
            Name::Computer(level) => level.into(),
            Name::Generated(number) => {
                let adjective =
                    Self::named(format!("online-adjective-{}", number / Name::WORDS % Name::WORDS));
                let animal = Self::named(format!("online-animal-{}", number % Name::WORDS));
                message!("online-generated-name", adjective = adjective, animal = animal)
            }
        }
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        match phrase {
            Phrase::Hello => message!("online-phrase-hello"),
            Phrase::GoodLuck => message!("online-phrase-good-luck"),
            Phrase::NiceShot => message!("online-phrase-nice-shot"),
            Phrase::Oops => message!("online-phrase-oops"),
            Phrase::OneMoment => message!("online-phrase-one-moment"),
            Phrase::GoodGame => message!("online-phrase-good-game"),
            Phrase::Thanks => message!("online-phrase-thanks"),
            Phrase::Bye => message!("online-phrase-bye"),
        }
    }
}

impl From<Progress> for Message {
    fn from(progress: Progress) -> Self {
        match progress {
            Progress::Inviting => message!("online-progress-inviting"),
            Progress::YourMove => message!("online-progress-your-move"),
            Progress::TheirMove => message!("online-progress-their-move"),
            Progress::Won => message!("online-progress-won"),
            Progress::Lost => message!("online-progress-lost"),
        }
    }
}

impl From<&Problem> for Message {
    fn from(problem: &Problem) -> Self {
        match problem {
            Problem::Illegal(refusal) => Message::from(*refusal),
            Problem::Malformed { detail } => message!("online-malformed", detail = harmless(detail)),
            Problem::TooLarge => message!("online-too-large"),
            Problem::WrongVersion { supported } if *supported > VERSIONS.newest => {
                message!("online-old-client")
            }
            Problem::WrongVersion { .. } => message!("online-old-server"),
            Problem::UnknownCode => message!("online-unknown-code"),
            Problem::SeatsTaken => message!("online-seats-taken"),
            Problem::TooManyWatchers => message!("online-too-many-watchers"),
            Problem::OnlyWatching => message!("online-only-watching"),
            Problem::NotNow => message!("online-not-now"),
            Problem::UnknownToken | Problem::Gone => message!("online-gone"),
            Problem::Replaced => message!("online-replaced"),
            Problem::TooManyGames => message!("online-too-many-games"),
            Problem::TooManyGuesses => message!("online-too-many-guesses"),
            Problem::ServerFull => message!("online-server-full"),
            Problem::TournamentFull => message!("tournament-full", most = MOST_ENTRANTS),
            Problem::TournamentOver => message!("tournament-over"),
            Problem::TooFewPlayers => message!("tournament-nobody"),
            Problem::NotOrganiser => message!("tournament-not-organiser"),
            Problem::Removed => message!("tournament-removed"),
            Problem::TooFast => message!("online-too-fast"),
            Problem::StoreFailed => message!("online-store-failed"),
            Problem::Silent | Problem::Stopping => message!("online-reconnecting"),
        }
    }
}
