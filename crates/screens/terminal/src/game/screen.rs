// SPDX-License-Identifier: MIT
//! Draws a `Session`, sends it inputs and carries out its effects.

use seabattle_play::{Care, Play};
use seabattle_protocol::Seat;
use seabattle_session::{self as session, Action, Done, Effect, Offer, Options, Scene, Session, TICK_MILLIS};
use seabattle_text::{Message, message};

use super::frame::Frame;
use super::lobby::{Detour, Link};
use super::overlay::Overlay;
use super::pacer::Pacer;
use super::pause::{Pause, Wish};
use super::{battle, controls, end, hand_off, lobby, placing, review};
use crate::folder;
use crate::input::{Input, Key};
use crate::look::Canvas;
use crate::menus::Prompt;
use crate::screen::{Screen, Step};
use crate::shell::{Job, Shell};
use crate::widgets::List;
use crate::wire::Wire;

/// When any of this changes, the same key or click means something else.
#[derive(PartialEq)]
struct Stage {
    scene: Scene,
    /// Whose turn it is, of two people at one screen.
    turn: Option<Seat>,
    /// With whether it is a question.
    overlay: Option<bool>,
    can_withdraw: bool,
}

pub(super) struct GameScreen {
    session: Session,
    options: Options,
    socket: Option<Box<dyn Wire>>,
    job: Option<Job<Done>>,
    pacer: Pacer,
    overlay: Option<Overlay>,
    stage: Option<Stage>,
    link: Option<Link>,
    take_detour: fn(Detour, &mut Shell) -> Step,
}

impl GameScreen {
    pub(super) fn new(
        session: Session,
        effects: Vec<Effect>,
        link: Option<Link>,
        take_detour: fn(Detour, &mut Shell) -> Step,
        shell: &mut Shell,
    ) -> Result<Self, Message> {
        let socket = session.wants_ticks().then(&shell.around.connect).transpose().map_err(folder::cause)?;
        let (options, (job, pacer, overlay, stage)) = (shell.options(), Default::default());
        let mut screen = Self { session, options, socket, job, pacer, overlay, stage, link, take_detour };
        screen.carry_out(effects, shell);
        Ok(screen)
    }

    fn update(&mut self, input: session::Input, shell: &mut Shell) {
        let effects = self.session.update(input);
        self.carry_out(effects, shell);
        self.overlay.take_if(|overlay| !overlay.outlasts(self.session.scene()));
    }

    fn carry_out(&mut self, effects: Vec<Effect>, shell: &mut Shell) {
        for effect in effects {
            match effect {
                Effect::Sound(cue) => shell.sound(cue),
                Effect::Wait(timer) => self.pacer.start(timer, shell.now),
                Effect::Work(job) => self.job = Some(shell.spawn(move || job.run())),
                Effect::Socket(order) => {
                    if let Some(socket) = &mut self.socket {
                        socket.carry_out(order);
                    }
                }
                Effect::Notice(notice) => shell.notify(notice),
            }
        }
    }

    fn hear_overlay(&mut self, mut overlay: Overlay, input: Input, shell: &mut Shell) -> Step {
        match overlay.hear(input, shell) {
            Wish::Resume => {}
            Wish::Send(input) => self.update(input, shell),
            Wish::Take(step) => {
                self.overlay = Some(overlay);
                return step;
            }
        }
        Step::Stay
    }
}

impl Screen for GameScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let session = &self.session;
        // Only the phrases are small enough to leave the seas on show.
        if let Some(page @ (Overlay::Pause(_) | Overlay::Rules)) = &self.overlay {
            return page.draw(canvas, session);
        }
        let frame = Frame::of(session, canvas.shell, self.pacer.progress(canvas.shell.now));
        match (session.scene(), frame) {
            (Scene::HandOff(seat), _) => hand_off::draw(canvas, session, seat),
            (_, None) => lobby::draw(
                canvas,
                session,
                self.link.as_ref(),
                self.socket.as_ref().and_then(|socket| socket.last_error()),
            ),
            (Scene::Placing(..), Some(frame)) => placing::draw(canvas, frame),
            (Scene::End, Some(frame)) => end::draw(canvas, frame),
            (Scene::Review, Some(frame)) => review::draw(canvas, &frame),
            (_, Some(frame)) => battle::draw(canvas, frame),
        }
        self.overlay.iter().for_each(|phrases| phrases.draw(canvas, session));
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        if let Some(overlay) = self.overlay.take() {
            return self.hear_overlay(overlay, input, shell);
        }
        let (session, scene) = (&self.session, self.session.scene());
        if let Some(detour) = lobby::detour(input, session, self.link.as_ref()) {
            return (self.take_detour)(detour, shell);
        }
        match (controls::action(input, session), input.command()) {
            (Some(Action::Rename), _) => return Step::open(Prompt::player_name(shell, |_, _| Step::Back)),
            (Some(Action::Say), _) => self.overlay = Some(Overlay::Phrases(List::default())),
            (Some(action), _) => {
                self.update(session::Input::Act(action), shell);
                if scene == Scene::Inviting && action == Action::Withdraw {
                    return Step::Back;
                }
            }
            (_, Some(Key::Escape)) if session.offer(Action::Resign) != Offer::Hidden => {
                self.overlay = Some(Overlay::Pause(Pause::default()));
            }
            (_, Some(Key::Escape)) if scene != Scene::Review => return Step::Back,
            (_, Some(controls::RULES)) if controls::shows_rules(session) => {
                self.overlay = Some(Overlay::Rules)
            }
            (_, Some(Key::Char('h'))) if session.company().is_some() && session.play().is_some() => {
                shell.notify(message!("term-no-hints-online"))
            }
            _ => controls::translate(input, session, shell.now)
                .into_iter()
                .for_each(|input| self.update(input, shell)),
        }
        Step::Stay
    }

    fn renewal(&mut self) -> Option<Care> {
        let stage = Some(Stage {
            scene: self.session.scene(),
            turn: if self.session.is_shared() { self.session.play().and_then(Play::attacker) } else { None },
            overlay: self.overlay.as_ref().map(Overlay::is_question),
            can_withdraw: self.session.can(Action::Withdraw),
        });
        let care = match (self.session.scene(), &self.overlay) {
            (Scene::HandOff(_), None) => Care::Secrecy,
            (Scene::End, None) => Care::Everything,
            _ => Care::Repeats,
        };
        (std::mem::replace(&mut self.stage, stage) != self.stage).then_some(care)
    }

    fn tick(&mut self, shell: &mut Shell) {
        if std::mem::replace(&mut self.options, shell.options()) != self.options {
            self.update(session::Input::Configure(self.options), shell);
        }
        while let Some(event) = self.socket.as_mut().and_then(|socket| socket.next()) {
            self.update(session::Input::Socket(event), shell);
        }
        if self.session.wants_ticks() {
            self.update(session::Input::Tick, shell);
        }
        if let Some(done) = Job::finish(&mut self.job) {
            self.update(session::Input::Done(done), shell);
        }
        while let Some(id) = self.pacer.elapsed(shell.now) {
            self.update(session::Input::Elapsed(id), shell);
        }
    }

    fn next_tick(&self, now: u64) -> Option<u64> {
        self.pacer.next_tick(now).or(self.session.wants_ticks().then_some(now + u64::from(TICK_MILLIS)))
    }

    fn resume(&mut self, shell: &mut Shell) {
        if self.session.can(Action::Rename)
            && let Some(name) = shell.settings.name.clone()
        {
            self.update(session::Input::Rename(name), shell);
        }
        self.stage = None;
    }

    fn close(&mut self, shell: &mut Shell) {
        self.update(session::Input::Leave, shell);
    }
}
