// SPDX-License-Identifier: MIT
//! Online play, put into words. All of it needs the [`ONLINE`](crate::ONLINE) catalogue.

use seabattle_online::{Client, Failure, LinkError, OnlineGame, Rematch, Stage};
use seabattle_protocol::{Name, PROTOCOL_VERSION, Phrase, Problem, Progress, Seat, harmless};

use crate::{Text, t};

impl Text {
    pub fn online_name(&self, name: &Name) -> String {
        match *name {
            Name::Chosen(ref name) => name.to_string(),
            Name::Generated(number) => {
                let adjective = self.get(&format!("online-adjective-{}", number / Name::WORDS % Name::WORDS));
                let animal = self.get(&format!("online-animal-{}", number % Name::WORDS));
                t!(self, "online-generated-name", adjective = adjective, animal = animal)
            }
        }
    }

    /// Who sits in a seat, or its number while it is free.
    pub fn seat_name(&self, client: &Client, seat: Seat) -> String {
        client
            .name(seat)
            .map_or_else(|| t!(self, "player", number = seat.number()), |name| self.online_name(name))
    }

    pub fn presence(&self, client: &Client, seat: Seat) -> String {
        let name = self.seat_name(client, seat);
        if client.is_present(seat) {
            t!(self, "online-present", name = name)
        } else if client.view().is_some_and(|view| view.outcome().is_some()) {
            t!(self, "online-left", name = name)
        } else if client.terms().is_some_and(|terms| terms.clock.is_some()) {
            t!(self, "online-away-on-clock", name = name)
        } else {
            t!(self, "online-away", name = name)
        }
    }

    /// What most needs saying about the connection, the last refusal or an absent player, if anything does.
    pub fn online_alert(&self, client: &Client) -> Option<String> {
        if let Some(problem) = client.notice() {
            return Some(self.problem(problem));
        }
        if !client.is_online() {
            return client.terms().map(|_| t!(self, "online-reconnecting"));
        }
        let is_away = |&seat: &Seat| client.name(seat).is_some() && !client.is_present(seat);
        Seat::BOTH.into_iter().find(is_away).map(|seat| self.presence(client, seat))
    }

    /// What is going on, in any stage but play.
    pub fn online_stage(&self, stage: &Stage) -> Option<String> {
        Some(match stage {
            Stage::Connecting => t!(self, "online-connecting"),
            Stage::Inviting(link) if link.server.is_loopback() => t!(self, "online-local-link"),
            Stage::Inviting(_) => t!(self, "online-inviting"),
            Stage::Seeking => t!(self, "online-seeking"),
            Stage::Playing(_) => return None,
            Stage::Failed(failure) => self.failure(failure),
        })
    }

    /// The offer of a rematch, while one stands.
    pub fn rematch_offer(&self, game: &OnlineGame) -> Option<String> {
        let name = self.seat_name(game.client(), game.client().seat()?.other());
        match game.rematch() {
            Rematch::Offered => Some(t!(self, "online-rematch-offered", name = name)),
            Rematch::Invited => Some(t!(self, "online-rematch-invited", name = name)),
            Rematch::Available | Rematch::Unavailable => None,
        }
    }

    pub fn phrase(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Hello => t!(self, "online-phrase-hello"),
            Phrase::GoodLuck => t!(self, "online-phrase-good-luck"),
            Phrase::NiceShot => t!(self, "online-phrase-nice-shot"),
            Phrase::Oops => t!(self, "online-phrase-oops"),
            Phrase::OneMoment => t!(self, "online-phrase-one-moment"),
            Phrase::GoodGame => t!(self, "online-phrase-good-game"),
            Phrase::Thanks => t!(self, "online-phrase-thanks"),
            Phrase::Bye => t!(self, "online-phrase-bye"),
        }
    }

    pub fn progress(&self, progress: Progress) -> String {
        match progress {
            Progress::Inviting => t!(self, "online-progress-inviting"),
            Progress::YourMove => t!(self, "online-progress-your-move"),
            Progress::TheirMove => t!(self, "online-progress-their-move"),
            Progress::Won => t!(self, "online-progress-won"),
            Progress::Lost => t!(self, "online-progress-lost"),
        }
    }

    /// A clock setting, given in seconds for each move.
    pub fn clock(&self, clock: Option<u32>) -> String {
        match clock {
            None => t!(self, "online-no-clock"),
            Some(seconds) if seconds % 3600 == 0 => t!(self, "online-clock-hours", count = seconds / 3600),
            Some(seconds) if seconds % 60 == 0 => t!(self, "online-clock-minutes", count = seconds / 60),
            Some(seconds) => t!(self, "online-clock-seconds", count = seconds),
        }
    }

    /// `0:27`, or hours and minutes from an hour up.
    pub fn time_left(&self, seconds: u32) -> String {
        match (seconds / 3600, seconds / 60 % 60) {
            (0, minutes) => format!("{minutes}:{:02}", seconds % 60),
            (hours, minutes) => t!(self, "online-hours-left", hours = hours, minutes = minutes),
        }
    }

    pub fn link_error(&self, error: LinkError) -> String {
        match error {
            LinkError::NotAnAddress => t!(self, "online-link-not-an-address"),
            LinkError::NotACode => t!(self, "online-link-not-a-code"),
            LinkError::NoServer => t!(self, "online-link-no-server"),
        }
    }

    pub fn failure(&self, failure: &Failure) -> String {
        match failure {
            Failure::Unreachable => t!(self, "online-unreachable"),
            Failure::Garbled => t!(self, "online-garbled"),
            Failure::Dishonest => t!(self, "online-dishonest"),
            Failure::Refused(problem) => self.problem(problem),
        }
    }

    pub fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::Illegal(refusal) => self.refusal(*refusal),
            Problem::Malformed { detail } => t!(self, "online-malformed", detail = harmless(detail)),
            Problem::TooLarge => t!(self, "online-too-large"),
            Problem::WrongVersion { supported } if *supported > PROTOCOL_VERSION => {
                t!(self, "online-old-client")
            }
            Problem::WrongVersion { .. } => t!(self, "online-old-server"),
            Problem::UnknownCode => t!(self, "online-unknown-code"),
            Problem::SeatsTaken => t!(self, "online-seats-taken"),
            Problem::TooManyWatchers => t!(self, "online-too-many-watchers"),
            Problem::OnlyWatching => t!(self, "online-only-watching"),
            Problem::NotNow => t!(self, "online-not-now"),
            Problem::UnknownToken | Problem::Gone => t!(self, "online-gone"),
            Problem::Replaced => t!(self, "online-replaced"),
            Problem::TooManyGames => t!(self, "online-too-many-games"),
            Problem::TooManyGuesses => t!(self, "online-too-many-guesses"),
            Problem::ServerFull => t!(self, "online-server-full"),
            Problem::TooFast => t!(self, "online-too-fast"),
            Problem::StoreFailed => t!(self, "online-store-failed"),
            Problem::Silent | Problem::Stopping => t!(self, "online-reconnecting"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{Lang, ONLINE};

    #[test]
    fn every_generated_name_is_its_own_in_each_language() {
        for lang in Lang::ALL {
            let text = Text::new(lang, &[ONLINE]);
            let names: HashSet<_> =
                (0..=u8::MAX).map(|number| text.online_name(&Name::Generated(number))).collect();
            assert_eq!(names.len(), usize::from(Name::WORDS).pow(2));
        }
    }

    #[test]
    fn clocks_are_said_in_their_largest_whole_unit() {
        let text = Text::new(Lang::Ru, &[ONLINE]);
        let clocks = [30, 300, 86_400].map(|seconds| text.clock(Some(seconds)));
        assert_eq!(clocks, ["30 с на ход", "5 мин на ход", "24 часа на ход"]);
        assert_eq!([67, 7_500].map(|seconds| text.time_left(seconds)), ["1:07", "2 ч 5 мин"]);
    }
}
