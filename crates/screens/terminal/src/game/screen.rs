// SPDX-License-Identifier: MIT
//! Draws a `Session`, sends it inputs and carries out its effects.

use seabattle_play::{Care, Play};
use seabattle_protocol::{Mark, Seat};
use seabattle_referee::PlayerId;
use seabattle_rules::{Hits, Weapon};
use seabattle_session::{
    self as session, Action, Done, Effect, Offer, Options, ReviewInput, Reviewing, Scene, Session,
    TICK_MILLIS,
};
use seabattle_text::{Message, message};

use super::cell_entry::CellEntry;
use super::frame::Frame;
use super::hall::HallPage;
use super::lobby::{Detour, Link};
use super::overlay::Overlay;
use super::pacer::Pacer;
use super::pause::{Pause, Wish};
use super::sending::{self, Sheet};
use super::{battle, controls, end, hand_off, lobby, placing, review};
use crate::folder;
use crate::input::{Input, Key};
use crate::look::Canvas;
use crate::menus::Prompt;
use crate::outline::outline;
use crate::screen::{Screen, Step};
use crate::shell::{Job, Shell};
use crate::widgets::{DrillBoard, List};
use crate::wire::Wire;

/// When any of this changes, the same key or click means something else.
#[derive(PartialEq)]
struct Stage {
    scene: Scene,
    /// Whose turn it is, of two people at one screen.
    turn: Option<Seat>,
    /// With whether it is a question.
    overlay: Option<bool>,
    sheet: Sheet,
    is_drill: bool,
    can_withdraw: bool,
    can_invite: bool,
}

pub(super) struct GameScreen {
    session: Session,
    options: Options,
    socket: Option<Box<dyn Wire>>,
    job: Option<Job<Done>>,
    pacer: Pacer,
    overlay: Option<Overlay>,
    sheet: Sheet,
    drill_board: DrillBoard,
    hall: HallPage,
    stage: Option<Stage>,
    link: Option<Link>,
    /// The player whose name is being asked, on a screen above this one.
    naming: Option<PlayerId>,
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
        let (options, (job, pacer, overlay, drill_board, stage, naming)) =
            (shell.options(), Default::default());
        let sheet = Sheet::of(session.scene());
        let mut screen = Self {
            session,
            options,
            socket,
            job,
            pacer,
            overlay,
            sheet,
            drill_board,
            hall: HallPage::default(),
            stage,
            link,
            naming,
            take_detour,
        };
        screen.carry_out(effects, shell);
        Ok(screen)
    }

    fn update(&mut self, input: session::Input, shell: &mut Shell) {
        let before = self.session.scene();
        let effects = self.session.update(input);
        self.carry_out(effects, shell);
        self.overlay.take_if(|overlay| !overlay.outlasts(before, &self.session));
        if self.session.scene() != before {
            self.sheet = Sheet::of(self.session.scene());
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

    fn hear_overlay(&mut self, mut overlay: Overlay, input: Input, shell: &mut Shell) -> Step {
        match overlay.hear(input, &self.session, shell) {
            Wish::Resume => {}
            Wish::Send(inputs) => inputs.into_iter().for_each(|input| self.update(input, shell)),
            Wish::Arrange(change) => {
                self.overlay = Some(overlay);
                self.update(session::Input::Arrange(change), shell);
            }
            Wish::Take(step) => {
                self.overlay = Some(overlay);
                return step;
            }
        }
        Step::Stay
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Step {
        match action {
            Action::Rename => {
                let player = *self.naming.insert(self.session.holder().unwrap_or_default());
                return Step::open(Prompt::online_name(player, shell, |_, _| Step::Back));
            }
            Action::Say => self.overlay = Some(Overlay::Phrases(List::default())),
            Action::Hint if self.session.hint_question().is_some() => {
                self.overlay = Some(Overlay::hint_question())
            }
            Action::Withdraw if self.session.scene() == Scene::Inviting => {
                self.update(session::Input::Act(action), shell);
                return Step::Back;
            }
            // The new game must hear nothing of the old one's line, and a game from the history has none.
            Action::InviteAgain => match (shell.around.connect)() {
                Ok(socket) => {
                    (self.socket, self.link) = (Some(socket), None);
                    self.update(session::Input::Act(action), shell);
                }
                Err(error) => shell.notify(folder::cause(error)),
            },
            _ => self.update(session::Input::Act(action), shell),
        }
        Step::Stay
    }

    /// Why the key for a hint gives none, if it is meant to.
    fn hint_refusal(&self) -> Option<Message> {
        let (session, play) = (&self.session, self.session.play()?);
        match (session.company(), session.scene()) {
            (Some(_), _) => Some(message!("term-no-hints-online")),
            (None, Scene::Battle(viewer, _)) => {
                Some(message!("term-no-hints-for", name = session.name(viewer.or(play.attacker())?)))
            }
            (None, _) => None,
        }
    }
}

impl Screen for GameScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let session = &self.session;
        if let Some(page) = self.overlay.as_ref().filter(|overlay| overlay.is_page()) {
            return page.draw(canvas, session);
        }
        let frame = Frame::of(session, canvas.shell, self.pacer.progress(canvas.shell.now));
        match (session.scene(), frame) {
            (Scene::HandOff(seat), _) => hand_off::draw(canvas, session, seat),
            (Scene::Hall, _) => self.hall.draw(canvas, session),
            (Scene::Failed, _) if session.is_by_link() => sending::draw_halt(canvas, session),
            _ if self.sheet != Sheet::Closed => self.sheet.draw(canvas, session),
            (_, None) => lobby::draw(
                canvas,
                session,
                self.link.as_ref(),
                self.socket.as_ref().and_then(|socket| socket.last_error()),
            ),
            (Scene::Placing(..), Some(frame)) => placing::draw(canvas, frame),
            (Scene::End, Some(frame)) => end::draw(canvas, frame),
            (Scene::Review, Some(frame)) => review::draw(canvas, &frame, self.drill_board),
            (_, Some(frame)) => battle::draw(canvas, frame),
        }
        self.overlay.iter().for_each(|overlay| overlay.draw(canvas, session));
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        if let Some(overlay) = self.overlay.take() {
            return self.hear_overlay(overlay, input, shell);
        }
        let (session, scene) = (&self.session, self.session.scene());
        if let Some(detour) = lobby::detour(input, session, self.link.as_ref(), shell) {
            return (self.take_detour)(detour, shell);
        }
        if input.command() == Some(sending::PASTE) && sending::awaits_link(session) {
            return (self.take_detour)(Detour::PasteLink, shell);
        }
        if self.sheet.hear(input, session, shell) {
            return Step::Stay;
        }
        if scene == Scene::Hall
            && let Some(step) = session.hall().and_then(|hall| self.hall.hear(input, hall))
        {
            match step.question {
                Some(_) => self.overlay = Some(Overlay::step_question(step)),
                None => self.update(session::Input::Direct(step.directive), shell),
            }
            return Step::Stay;
        }
        if let Some(review) = session.review() {
            if let Some(drill) = review.drill() {
                let turn = match input.command() {
                    Some(Key::Escape | controls::TRY_AGAIN) => Some(ReviewInput::Drill),
                    _ => self.drill_board.hear(input, drill, shell).map(ReviewInput::Try),
                };
                turn.into_iter().for_each(|turn| self.update(session::Input::Review(turn), shell));
                return Step::Stay;
            }
            // A drill opens with its cursor on the shot that was made.
            self.drill_board.cursor = review.step().map(|step| step.shot.cell).unwrap_or_default();
        }
        match (controls::action(input, session, shell), input.command()) {
            (Some(action), _) => return self.act(action, shell),
            (_, Some(Key::Escape)) if session.offer(Action::Resign) != Offer::Hidden => {
                self.overlay = Some(Overlay::Pause(Pause::default()));
            }
            (_, Some(Key::Escape)) if scene != Scene::Review => return Step::Back,
            (_, Some(controls::RULES)) if controls::shows_rules(session) => {
                self.overlay = Some(Overlay::Rules)
            }
            (_, Some(controls::LINEUP)) if session.lineup().is_some() => {
                self.overlay = Some(Overlay::Lineup(List::default()));
            }
            (_, Some(controls::TYPE_CELL | Key::Char('/'))) if controls::takes_cells(session) => {
                self.overlay = Some(Overlay::Cells(CellEntry::new()));
            }
            (_, Some(key)) if key == controls::hint_key(shell) => {
                self.hint_refusal().into_iter().for_each(|refusal| shell.notify(refusal));
            }
            _ => controls::translate(input, session, shell.now)
                .into_iter()
                .for_each(|input| self.update(input, shell)),
        }
        Step::Stay
    }

    fn takes(&self, typed: char) -> bool {
        matches!(&self.overlay, Some(Overlay::Cells(entry)) if entry.takes(typed))
    }

    fn awaits_link(&self) -> bool {
        sending::awaits_link(&self.session)
    }

    /// A game that is not safe in storage gets its menu first, which says so.
    fn leave(&mut self, shell: &mut Shell) -> Step {
        if self.overlay.is_some() || self.session.scene() == Scene::Review || self.session.warning().is_some()
        {
            return self.input(Input::Key(Key::Escape), shell);
        }
        Step::Back
    }

    fn explanation(&self) -> Message {
        if self.session.scene() == Scene::Hall {
            return message!("tournament-ties");
        }
        let Some(rules) = self.session.play().and(self.session.rules()) else { return Message::default() };
        let marks =
            [("■", Mark::Ship), ("●", Mark::Miss), ("✕", Mark::Hit), ("▼", Mark::Sunk), ("◦", Mark::Ring)];
        let marks = marks.map(|(symbol, mark)| Message::Joined(" ", vec![symbol.into(), mark.into()]));
        let mut legend = vec![Message::Joined("   ", marks.into())];
        legend.extend((rules.weapons()[Weapon::Sonar] > 0).then(|| message!("term-legend-echo")));
        legend.extend((rules.hits() == Hits::Named).then(|| message!("term-legend-named")));
        Message::Joined("\n\n", vec![Message::Joined("\n", legend), outline(&rules)])
    }

    fn renewal(&mut self) -> Option<Care> {
        let stage = Some(Stage {
            scene: self.session.scene(),
            turn: if self.session.is_shared() { self.session.play().and_then(Play::attacker) } else { None },
            overlay: self.overlay.as_ref().map(Overlay::is_question),
            sheet: self.sheet,
            is_drill: self.session.review().and_then(Reviewing::drill).is_some(),
            can_invite: self.session.can(Action::InviteAgain),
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
        if let Some(name) = self.naming.take().and_then(|id| shell.family().player(id)?.name.clone())
            && self.session.can(Action::Rename)
        {
            self.update(session::Input::Rename(name), shell);
        }
        self.stage = None;
    }

    fn close(&mut self, shell: &mut Shell) {
        self.update(session::Input::Leave, shell);
    }
}
