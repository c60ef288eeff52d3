// SPDX-License-Identifier: MIT
//! Draws a `Session`, sends it inputs and carries out its effects.

use seabattle_protocol::{Phrase, harmless};
use seabattle_session::{
    self as session, Action, Done, Effect, GameId, Offer, Scene, Session, Shelf, TICK_MILLIS,
};
use seabattle_text::{Message, message, t};

use super::frame::Frame;
use super::pacer::Pacer;
use super::pause::{Pause, Wish};
use super::{battle, controls, end, hand_off, lobby, placing, review};
use crate::folder;
use crate::input::{Input, Key};
use crate::look::Canvas;
use crate::screen::{Screen, Step};
use crate::shell::{Job, Shell};
use crate::widgets::{Heard, List, numbered};
use crate::wire::Wire;

enum Overlay {
    Pause(Pause),
    Phrases(List),
}

pub(super) struct GameScreen {
    session: Session,
    socket: Option<Box<dyn Wire>>,
    job: Option<Job<Done>>,
    pacer: Pacer,
    overlay: Option<Overlay>,
}

impl GameScreen {
    pub(super) fn new(session: Session, effects: Vec<Effect>, shell: &mut Shell) -> Result<Self, Message> {
        let socket = session.wants_ticks().then(&shell.around.connect).transpose().map_err(folder::cause)?;
        let mut screen = Self { session, socket, job: None, pacer: Pacer::default(), overlay: None };
        screen.carry_out(effects, shell);
        Ok(screen)
    }

    fn update(&mut self, input: session::Input, shell: &mut Shell) {
        let effects = self.session.update(input);
        self.carry_out(effects, shell);
        if self.session.scene() == Scene::Failed {
            self.overlay = None;
        }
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

    /// How to come back to the game.
    fn whereabouts(&self, shell: &Shell) -> String {
        let (kept, place) =
            match (self.session.id(), self.session.company().and_then(|company| company.watching_link)) {
                (GameId::Local(name), _) => (
                    message!("term-saved-in"),
                    harmless(&shell.folder().path(Shelf::Games, &name).to_string_lossy()).into(),
                ),
                (_, link) => {
                    let link = link.map(|link| message!("term-watching-link", link = link.to_string()));
                    (message!("term-seat-kept"), link.unwrap_or_default())
                }
            };
        shell.text.say(Message::Joined("\n", vec![self.session.warning().unwrap_or(kept), place]))
    }

    fn hear_overlay(&mut self, mut overlay: Overlay, input: Input, shell: &mut Shell) -> Step {
        let wish = match &mut overlay {
            Overlay::Pause(pause) => pause.hear(input, shell),
            Overlay::Phrases(list) => match list.hear_menu(input, Phrase::ALL.len(), shell) {
                Heard::Chosen(row) => Wish::Send(session::Input::Say(Phrase::ALL[row])),
                Heard::Back => Wish::Resume,
                Heard::Nothing | Heard::Unknown => Wish::Take(Step::Stay),
            },
        };
        match wish {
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
        let (session, text) = (&self.session, canvas.text());
        if let (Some(Overlay::Pause(pause)), Some(rules)) = (&self.overlay, session.rules()) {
            return pause.draw(canvas, rules, &self.whereabouts(canvas.shell), session.resign_question());
        }
        let frame = Frame::of(session, canvas.shell, self.pacer.progress(canvas.shell.now));
        match (session.scene(), frame) {
            (Scene::HandOff(seat), _) => hand_off::draw(canvas, session, seat),
            (_, None) => {
                lobby::draw(canvas, session, self.socket.as_ref().and_then(|socket| socket.last_error()))
            }
            (Scene::Placing(..), Some(frame)) => placing::draw(canvas, frame),
            (Scene::End, Some(frame)) => end::draw(canvas, frame),
            (Scene::Review, Some(frame)) => review::draw(canvas, &frame),
            (_, Some(frame)) => battle::draw(canvas, frame),
        }
        if let Some(Overlay::Phrases(list)) = self.overlay {
            let above = canvas.key_bar(&List::menu_keys(canvas));
            let area = canvas.card(above, &t!(text, "say-something"), 30, Phrase::ALL.len());
            list.draw(
                canvas,
                area,
                numbered(Phrase::ALL.map(|phrase| (text.say(phrase), String::new())).into()),
            );
        }
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        if let Some(overlay) = self.overlay.take() {
            return self.hear_overlay(overlay, input, shell);
        }
        let (session, scene) = (&self.session, self.session.scene());
        let is_placing = session.prompt().is_some_and(|prompt| prompt.message.key() == "hand-off-place");
        match (controls::action(input, session), input.command()) {
            // An Enter that is still held from the last shot must neither uncover a fleet nor start a new game.
            (Some(Action::TakeOver | Action::PlayAgain), _) if shell.is_repeat && !is_placing => {}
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
            (_, Some(Key::Char('h'))) if session.company().is_some() && session.play().is_some() => {
                shell.notify(message!("term-no-hints-online"))
            }
            _ => controls::translate(input, session, shell.now)
                .into_iter()
                .for_each(|input| self.update(input, shell)),
        }
        Step::Stay
    }

    fn tick(&mut self, shell: &mut Shell) {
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
        self.update(session::Input::Configure(shell.options()), shell);
    }

    fn close(&mut self, shell: &mut Shell) {
        self.update(session::Input::Leave, shell);
    }
}
