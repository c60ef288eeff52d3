// SPDX-License-Identifier: MIT
//! One game on show, of any kind.

use std::rc::Rc;

use seabattle_play::{self as play, Cue, Play};
use seabattle_protocol::{PerSeat, Request, Seat, View};
use seabattle_referee::Record;

use seabattle_voyage::Livery;

use crate::coach::Lessons;
use crate::contest::Contest;
use crate::hints::Hints;
use crate::job::{Finding, Worker};
use crate::local::Local;
use crate::remote::Remote;
use crate::saves::Opened;
use crate::{Client, Device, Effect, Failure, GameId, Input, Options, Reviewing, Unsent};

/// Where the table is.
pub(crate) enum Game {
    Local(Box<Local>),
    Remote(Box<Remote>),
    /// Nowhere: a tournament is between games.
    Hall,
}

pub struct Session {
    pub(crate) device: Rc<dyn Device>,
    pub(crate) options: Options,
    pub(crate) game: Game,
    pub(crate) contest: Option<Box<Contest>>,
    /// `None` before an online game has begun, and during a hand-off, so that nothing can show either sea.
    pub(crate) play: Option<Play>,
    /// How many of the table's events `play` has been told.
    told: usize,
    pub(crate) unsent: Unsent,
    /// The stored marks wait for their player's turn to come on show.
    are_marks_restored: bool,
    pub(crate) hints: Hints,
    pub(crate) lessons: Lessons,
    pub(crate) review: Option<Reviewing>,
    /// As they were when the game came on show.
    pub(crate) liveries: PerSeat<Livery>,
    worker: Worker,
    pub(crate) effects: Vec<Effect>,
}

impl Session {
    pub(crate) fn new(game: Game, unsent: Unsent, options: Options, device: Rc<dyn Device>) -> Self {
        let worker = Worker::new(device.random_number());
        let (play, told, are_marks_restored, hints, lessons, review, liveries, effects) = Default::default();
        let mut session = Self {
            device,
            options,
            game,
            contest: None,
            play,
            told,
            unsent,
            are_marks_restored,
            hints,
            lessons,
            review,
            liveries,
            worker,
            effects,
        };
        if let Game::Local(local) = &mut session.game {
            local.recall(session.device.storage());
            local.place_computers();
            // Two people resume at the hand-off, since anyone may hold the device.
            let (events, due, usual) = (local.table.event_count(), local.due_seat(), local.usual_viewer());
            if due.is_none() || (events == 1 && session.unsent.ships.is_empty()) {
                session.show_table(due.or(usual), events);
            }
        }
        session
    }

    pub(crate) fn open(
        Opened { slot, save, remark }: Opened,
        options: Options,
        device: Rc<dyn Device>,
    ) -> Self {
        let local = Local::new(save.table, slot, options.always_hands_off);
        let mut session = Self::new(Game::Local(local.into()), save.unsent, options, device);
        session.effects.extend(remark.map(Effect::Notice));
        session
    }

    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        let is_leaving = matches!(input, Input::Leave);
        self.take_for_contest(input).into_iter().for_each(|input| self.take(input));
        if let Game::Local(local) = &mut self.game {
            local.play_friend();
        }
        self.tell();
        self.follow_play();
        self.save(is_leaving);
        self.take_lessons();
        self.follow_contest();
        if let Game::Remote(remote) = &mut self.game {
            self.effects.extend(remote.client.take_orders().into_iter().map(Effect::Socket));
        }
        if !is_leaving {
            self.find_work();
        }
        std::mem::take(&mut self.effects)
    }

    /// Where the game can be found again. It changes when a save takes another name, as a rematch does.
    pub fn id(&self) -> GameId {
        match (&self.game, &self.contest) {
            (Game::Local(local), _) => GameId::Local(local.slot.name().into()),
            (Game::Remote(remote), None) => remote.id.clone(),
            (_, contest) => GameId::Tournament(contest.iter().map(|contest| &*contest.pass.name).collect()),
        }
    }

    pub fn wants_ticks(&self) -> bool {
        self.contest.is_some() || self.client().is_some_and(|client| !client.has_left())
    }

    /// A local game for storing. It holds both fleets and runs ahead of the screen, so draw nothing from it.
    pub fn record(&self) -> Option<&Record> {
        self.local().map(|local| local.table.record())
    }

    pub(crate) fn local(&self) -> Option<&Local> {
        if let Game::Local(local) = &self.game { Some(local) } else { None }
    }

    pub(crate) fn remote(&self) -> Option<&Remote> {
        if let Game::Remote(remote) = &self.game { Some(remote) } else { None }
    }

    pub(crate) fn client(&self) -> Option<&Client> {
        self.remote().map(|remote| &remote.client)
    }

    fn take(&mut self, input: Input) {
        let now = self.device.now();
        match (input, &mut self.game) {
            (Input::Place(input), _) => self.drive(|play| play.place(input)),
            (Input::Aim(input), _) => self.drive(|play| play.aim(input)),
            (Input::Skip, _) => self.drive(Play::skip),
            (Input::Elapsed(id), _) => self.drive(|play| play.elapsed(id)),
            (Input::Move(request), _) => self.submit_for_viewer(request),
            (Input::ProgramMove(request), _) => self.submit_for_program(request),
            (Input::Act(action), _) => self.act(action),
            (Input::Arrange(change), _) => self.arrange(change),
            (Input::Review(input), _) => self.turn_review(input),
            (Input::Configure(options), game) => {
                match (game, self.options.is_online_allowed, options.is_online_allowed) {
                    (Game::Remote(remote), true, false) => remote.client.fail(Failure::SwitchedOff),
                    (Game::Remote(remote), false, true) => remote.client.retry(now),
                    _ => {}
                }
                self.options = options;
                self.play.iter_mut().for_each(|play| play.set_speed(options.speed));
            }
            (Input::Done(done), game) => match (self.worker.finish(done), game) {
                (Some(Finding::Fire(order)), Game::Local(local)) => local.fire_for_computer(order),
                (Some(Finding::Hint(hint)), Game::Local(local)) => {
                    local.table.mark_hinted();
                    self.hints.learn(hint);
                }
                (Some(Finding::Judge(judged)), _) => {
                    self.review.as_mut().map_or((), |review| review.learn(judged))
                }
                (Some(Finding::Assess(assessment)), _) => {
                    self.lessons.learn(&assessment, self.device.storage())
                }
                (Some(Finding::Appraise(appraisal)), Game::Local(local)) => local.harvest.learn(appraisal),
                (Some(Finding::Heat(volley, heat)), _) => {
                    self.review.as_mut().map_or((), |review| review.learn_heat(volley, heat))
                }
                _ => {}
            },
            (Input::Socket(event), Game::Remote(remote)) => {
                let (was_in_lobby, phrases) = (remote.is_in_lobby(), remote.client.phrases_heard());
                remote.client.hear(event, now);
                if was_in_lobby && !remote.is_in_lobby() {
                    self.effects.push(Effect::Sound(Cue::Bell));
                } else if phrases != remote.client.phrases_heard() {
                    self.effects.push(Effect::Sound(Cue::Tick));
                }
            }
            (Input::Say(phrase), Game::Remote(remote)) => remote.client.say(phrase),
            (Input::Tick, Game::Remote(remote)) => remote.client.tick(now),
            (Input::Rename(name), Game::Remote(remote)) if !remote.client.has_left() => {
                remote.client.rename(name, now)
            }
            (Input::Wake, Game::Remote(remote)) if remote.client.failure() == Some(&Failure::Unreachable) => {
                remote.client.retry(now)
            }
            (Input::Wake, Game::Remote(remote)) => remote.client.wake(now),
            (Input::Leave, Game::Remote(remote)) => remote.client.hang_up(),
            (Input::Wake, Game::Local(local)) => {
                local.recall(self.device.storage());
                let newer = self.device.storage().and_then(|storage| local.slot.played_elsewhere(storage));
                newer.into_iter().for_each(|newer| self.take_up(newer));
            }
            (
                Input::Socket(_)
                | Input::Say(_)
                | Input::Tick
                | Input::Wake
                | Input::Leave
                | Input::Rename(_)
                | Input::Direct(_),
                _,
            ) => {}
        }
    }

    pub(crate) fn drive(&mut self, act: impl FnOnce(&mut Play) -> Vec<play::Effect>) {
        let effects = self.play.as_mut().map(act).unwrap_or_default();
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<play::Effect>) {
        for effect in effects {
            match effect {
                play::Effect::Sound(cue) => self.effects.push(Effect::Sound(cue)),
                play::Effect::Wait(timer) => self.effects.push(Effect::Wait(timer)),
                play::Effect::Send(seat, request) => self.submit(seat, request),
            }
        }
    }

    pub(crate) fn submit_for_viewer(&mut self, request: Request) {
        if let Some(seat) = self.play.as_ref().and_then(Play::resigner) {
            self.submit(seat, request);
        }
    }

    pub(crate) fn submit(&mut self, seat: Seat, request: Request) {
        match &mut self.game {
            Game::Local(local) => {
                let refusal = local.table.submit(seat, request).err();
                self.effects.extend(refusal.map(|refusal| Effect::Notice(refusal.into())));
                local.place_computers();
            }
            Game::Remote(remote) => remote.client.submit(request),
            Game::Hall => {}
        }
    }

    /// Passes on the events that are new. An online game met for the first time is shown as it stands.
    pub(crate) fn tell(&mut self) {
        let (events, is_awaiting) = match (&mut self.game, &self.play) {
            (Game::Local(local), Some(play)) => (local.events_for(play.shown().viewer(), self.told), false),
            (Game::Local(_), None) | (Game::Hall, _) => return,
            (Game::Remote(remote), _) => {
                let (starts_over, client) = (remote.starts_over(), &remote.client);
                let (None, Some(view)) = (client.failure(), client.view()) else { return self.play = None };
                if starts_over || self.play.is_none() {
                    let (view, told) = (view.clone(), client.events().len());
                    return self.show(view, told);
                }
                (client.events()[self.told..].to_vec(), client.is_awaiting())
            }
        };
        self.told += events.len();
        // The table or the client has already checked each event against the same view.
        events.iter().for_each(|event| self.drive(|play| play.receive(event).unwrap_or_default()));
        if !is_awaiting {
            self.play.iter_mut().for_each(Play::refused);
        }
    }

    /// Brings all that trails the play up to date, and passes the device on once a turn has been shown.
    fn follow_play(&mut self) {
        let is_at_rest = self.play.as_ref().is_none_or(|play| play.beat().is_none());
        if let (Game::Remote(remote), true) = (&mut self.game, is_at_rest) {
            remote.catch_up();
        }
        let Some(play) = &mut self.play else { return };
        let draft =
            play.placing().map(|placing| placing.draft()).filter(|draft| draft.ships().next().is_some());
        self.unsent.ships = draft.map(|draft| draft.slots().to_vec()).unwrap_or_default();
        if play.gunner().is_some() && !std::mem::replace(&mut self.are_marks_restored, true) {
            play.restore_marks(&self.unsent.marks);
        }
        if self.are_marks_restored {
            let is_aiming_salvo = is_at_rest && play.shown().rules().turn().is_volley();
            self.unsent.marks = if is_aiming_salvo { play.aiming().marks().to_vec() } else { Vec::new() };
        }
        self.hints.follow(play, self.options.hint_stays_on);
        match &mut self.game {
            Game::Remote(remote) => {
                let (has_move, bell) =
                    (play.gunner().is_some() || play.placing().is_some(), Effect::Sound(Cue::Bell));
                if remote.ends_long_wait(has_move, self.device.now()) && !self.effects.contains(&bell) {
                    self.effects.push(bell);
                }
            }
            Game::Local(local)
                if local.has_two_people() && is_at_rest && play.shown().outcome().is_none() =>
            {
                match local.due_seat() {
                    due if due == play.shown().viewer() => {}
                    Some(_) => self.play = None,
                    None => {
                        self.show_table(None, self.told);
                        self.tell();
                    }
                }
            }
            Game::Local(_) | Game::Hall => {}
        }
    }

    fn find_work(&mut self) {
        let hint = || self.hints.task(self.play.as_ref()?);
        let local = self.local().and_then(|local| local.task().or_else(|| local.harvest.task(&local.table)));
        let task =
            local.or_else(hint).or_else(|| self.lessons.task()).or_else(|| self.review.as_ref()?.task());
        self.effects.extend(self.worker.want(task).map(Effect::Work));
    }

    pub(crate) fn replace(&mut self, next: Opened) {
        *self = Self::open(next, self.options, self.device.clone());
    }

    /// Shows a local game to a viewer as it stood after so many events.
    pub(crate) fn show_table(&mut self, viewer: Option<Seat>, told: usize) {
        let Some(Local { table, .. }) = self.local() else { return };
        self.show(table.view_after(viewer, told), told);
    }

    fn show(&mut self, view: View, told: usize) {
        let options = play::Options {
            speed: self.options.speed,
            seed: self.device.random_number(),
            both_seats: self.is_shared() && view.viewer().is_none(),
            hands_off: self.is_shared() && view.viewer().is_some(),
        };
        self.play = Some(Play::new(view, options, &self.unsent.ships));
        self.hints.put_away();
        let family = self.device.family();
        self.liveries = PerSeat::from_fn(|seat| {
            self.player(seat).and_then(|id| family.player(id)).map(|it| it.livery).unwrap_or_default()
        });
        (self.told, self.review, self.are_marks_restored) = (told, None, false);
    }
}
