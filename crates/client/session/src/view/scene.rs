// SPDX-License-Identifier: MIT
//! Which screen is up, and who is at it.

use seabattle_play::Play;
use seabattle_protocol::{HeadStart, Level, Name, PerSeat, Seat, View};
use seabattle_referee::PlayerId;
use seabattle_rules::Rules;
use seabattle_text::{Message, message};

use crate::session::Game;
use crate::{Address, Client, Face, Failure, Lesson, Reviewing, Session};

/// It holds what a screen is built round, so that a change of that builds the screen anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Connecting,
    /// The other seat is free: show the invitation.
    Inviting,
    /// A quick match, or a watcher, is waiting for a second player.
    Seeking,
    /// A tournament between games, or its organiser's screen.
    Hall,
    /// The online game cannot go on.
    Failed,
    /// The device must pass to this seat's player.
    HandOff(Seat),
    Placing(Seat, Rules),
    /// The battle cannot begin until someone else has placed.
    Waiting,
    /// A duel by link has a link to send, and waits for the friend's.
    Sending,
    /// With the viewer, if the fleets are not both hidden.
    Battle(Option<Seat>, Rules),
    End,
    Review,
}

impl Session {
    pub fn scene(&self) -> Scene {
        let (play, view) = match (&self.play, &self.game) {
            _ if self.is_by_link() && !self.options.is_online_allowed => return Scene::Failed,
            (Some(play), _) => (play, play.shown()),
            (None, Game::Local(local)) => return Scene::HandOff(local.due_seat().unwrap_or(Seat::One)),
            (None, _) if self.failure().is_some() => return Scene::Failed,
            (None, Game::Hall) if self.board().is_some() => return Scene::Hall,
            (None, Game::Hall) => return Scene::Connecting,
            (None, Game::Remote(remote)) if !remote.is_in_lobby() => return Scene::Connecting,
            (None, Game::Remote(remote)) if remote.client.invitation().is_some() => return Scene::Inviting,
            (None, Game::Remote(_)) => return Scene::Seeking,
        };
        match (view.outcome(), play.placing().and(view.viewer())) {
            (Some(_), _) if self.review.is_some() => Scene::Review,
            (Some(_), _) if self.is_by_link() && view.solo().is_some() => Scene::Sending,
            (Some(_), _) => Scene::End,
            (None, Some(_)) if play.is_awaiting() => Scene::Waiting,
            (None, Some(seat)) => Scene::Placing(seat, *view.rules()),
            (None, None) if view.fleets_placed() => Scene::Battle(view.viewer(), *view.rules()),
            (None, None) if self.is_by_link() => Scene::Sending,
            (None, None) => Scene::Waiting,
        }
    }

    /// The cursor, the ship in hand and the beat on show.
    pub const fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// The game as far as it has been shown.
    pub fn shown(&self) -> Option<&View> {
        self.play().map(Play::shown)
    }

    pub const fn review(&self) -> Option<&Reviewing> {
        self.review.as_ref()
    }

    /// The rules as they were chosen, before any boats were drawn.
    pub fn rules(&self) -> Option<Rules> {
        let terms = || self.client().map_or_else(|| self.contest.as_ref()?.attendance.terms(), Client::terms);
        self.record().map(|record| record.rules).or_else(|| Some(terms()?.rules))
    }

    /// Where an online game or a tournament is held.
    pub fn server(&self) -> Option<&Address> {
        self.client().map(Client::server).or_else(|| Some(&self.contest.as_ref()?.pass.server))
    }

    /// Whether two people share this device.
    pub fn is_shared(&self) -> bool {
        self.local().is_some_and(|local| local.has_two_people())
    }

    /// The seat to address as "you". Two people at one device go by their names.
    pub fn you(&self) -> Option<Seat> {
        if self.is_shared() { None } else { self.shown()?.viewer() }
    }

    /// The seat whose sea is the screen's own. Two people see the end together, so it is neither's.
    pub(crate) fn reader(&self) -> Option<Seat> {
        if self.shown()?.outcome().is_some() { self.you() } else { self.shown()?.viewer() }
    }

    /// The seat whose sea goes on the left, or below.
    pub fn near(&self) -> Seat {
        self.reader().unwrap_or(Seat::One)
    }

    pub fn name(&self, seat: Seat) -> Message {
        match &self.game {
            Game::Local(local) => Message::seat_in(local.table.record(), seat),
            Game::Remote(remote) => remote
                .client
                .name(seat)
                .map_or_else(|| message!("player", number = seat.number()), Message::from),
            Game::Hall => Message::default(),
        }
    }

    pub fn face(&self, seat: Seat) -> Face {
        match &self.game {
            Game::Local(local) => Face::of(seat, &local.table.record().players[seat]),
            Game::Remote(remote) => match remote.client.name(seat) {
                Some(&Name::Computer(level)) => Face::Computer(level),
                _ => Face::chosen(remote.client.portrait(seat), seat),
            },
            Game::Hall => Face::chosen(None, seat),
        }
    }

    /// The player of this device who has a seat.
    pub fn player(&self, seat: Seat) -> Option<PlayerId> {
        match &self.game {
            Game::Local(local) => {
                let record = local.table.record();
                record.is_played_here(seat).then(|| record.players[seat].id_in(seat))
            }
            Game::Remote(remote) => (remote.client.seat() == Some(seat)).then_some(remote.player),
            Game::Hall => None,
        }
    }

    /// The player of this device who is to act, or else whose screen it is.
    pub fn holder(&self) -> Option<PlayerId> {
        self.player(match self.scene() {
            Scene::HandOff(seat) => seat,
            Scene::Hall => return Some(self.contest.as_ref()?.pass.entrant.as_ref()?.0),
            _ => self.reader().or(self.play()?.attacker()).unwrap_or(Seat::One),
        })
    }

    /// A solo attack has not shown how to place a fleet.
    pub fn lesson(&self) -> Lesson {
        if !self.shown().is_some_and(|view| view.has_fleet(self.near())) {
            return Lesson::default();
        }
        let players = PerSeat::from_fn(|seat| self.player(seat));
        Lesson { players, rules: self.rules(), level: self.level(Seat::Two) }
    }

    /// A head start in words, with the name of whoever gets it, unless there is none.
    pub(crate) fn describe(&self, head_start: HeadStart) -> Option<Message> {
        let rules = self.shown().map(|view| *view.rules()).or(self.rules())?;
        Message::head_start(head_start, &rules, self.name(head_start.seat))
    }

    /// The head start of the game on show, or else of the one that is awaited.
    pub fn head_start(&self) -> Option<Message> {
        self.describe(
            self.shown().map(View::head_start).or_else(|| Some(self.client()?.terms()?.head_start))?,
        )
    }

    /// The same as [`Session::name`], but "You" for the player.
    pub fn who(&self, seat: Seat) -> Message {
        if self.you() == Some(seat) { message!("you") } else { self.name(seat) }
    }

    /// The level of the computer, if it plays in this seat.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        Some(self.record()?.players[seat].computer?.level)
    }

    /// Why the game or the seat is not safe in storage, or not where the player will look for it.
    pub fn warning(&self) -> Option<Message> {
        match &self.game {
            Game::Local(local) => local.slot.warning(),
            Game::Remote(remote) => remote.warning.clone(),
            Game::Hall => self.contest.as_ref()?.warning.clone(),
        }
    }

    /// Why the server is no longer being tried.
    pub(crate) fn failure(&self) -> Option<&Failure> {
        match &self.game {
            Game::Local(_) => None,
            Game::Remote(remote) => remote.client.failure(),
            Game::Hall => self.contest.as_ref()?.attendance.failure(),
        }
    }
}
