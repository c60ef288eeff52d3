// SPDX-License-Identifier: MIT
//! A game through a server: carries out an `OnlineGame`'s effects on a socket, and keeps its ticket.

use std::io;

use seabattle_flow::{self as flow, Play};
use seabattle_online::{Effect, OnlineGame, Rematch, Stage, Start, TICK_MILLIS};
use seabattle_protocol::{PerSeat, Phrase, Seat};
use seabattle_text::{Text, t};

use super::pacer::Pacer;
use super::pause::{Pause, Wish};
use super::review::ReviewScreen;
use super::scene::{Note, Scene};
use super::{controls, lobby};
use crate::app::{Screen, Step};
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::shell::Shell;
use crate::tickets::Role;
use crate::widgets::{Heard, List, numbered};
use crate::wire::Wire;

/// With this many seconds left on the viewer's own clock, it turns to a warning colour.
const HURRY_SECONDS: u32 = 10;

enum Overlay {
    Pause(Pause),
    Phrases(List),
}

pub(super) struct OnlineScreen {
    game: OnlineGame,
    socket: Box<dyn Wire>,
    role: Role,
    /// Why the ticket is not on disk, in which case closing the program loses the seat.
    unkept: Option<io::Error>,
    pacer: Pacer,
    overlay: Option<Overlay>,
}

impl OnlineScreen {
    pub(super) fn new(start: Start, role: Role, shell: &mut Shell) -> io::Result<Self> {
        let socket = (shell.around.connect)()?;
        let seed = (shell.around.entropy)().seeds[Seat::One];
        let (game, effects) = OnlineGame::new(start, shell.settings.speed, seed, socket.now());
        let mut screen = Self { game, socket, role, unkept: None, pacer: Pacer::default(), overlay: None };
        screen.carry_out(effects, shell);
        Ok(screen)
    }

    fn act(&mut self, shell: &mut Shell, act: impl FnOnce(&mut OnlineGame) -> Vec<Effect>) {
        let effects = act(&mut self.game);
        self.carry_out(effects, shell);
    }

    fn carry_out(&mut self, effects: Vec<Effect>, shell: &mut Shell) {
        for effect in effects {
            match effect {
                Effect::Sound(cue) => shell.sound(cue),
                Effect::Wait(timer) => self.pacer.start(timer, shell.now),
                Effect::Socket(order) => self.socket.carry_out(order),
                Effect::Save(ticket) => self.unkept = shell.tickets().keep(&ticket, self.role).err(),
                // A ticket that stays behind only shows as a finished game in the list.
                Effect::Forget(ticket) => drop(shell.tickets().forget(&ticket)),
            }
        }
    }

    fn leave(&mut self, shell: &mut Shell) -> Step {
        self.act(shell, OnlineGame::leave);
        Step::Back
    }

    fn warning(&self, shell: &Shell) -> Option<String> {
        self.unkept.as_ref().map(|error| t!(shell.text, "term-seat-unsaved", cause = shell.io_error(error)))
    }

    /// One line on the connection, the other player and the clock, and another for whatever is said.
    fn notes(&self, play: &Play, shell: &Shell) -> Vec<Note> {
        let (text, client) = (&shell.text, self.game.client());
        // The client runs ahead of the beats: whose clock runs, or that someone has left, would tell a result.
        let is_behind = play.beat().is_some();
        let alert = text.online_alert(client).filter(|_| !is_behind || !client.is_online());
        let countdown = client.countdown().filter(|_| !is_behind);
        let is_urgent = alert.is_some()
            || countdown.is_some_and(|(seat, left)| Some(seat) == client.seat() && left <= HURRY_SECONDS);
        let here = |seat: Seat| t!(text, "online-present", name = text.seat_name(client, seat.other()));
        let company = alert.or_else(|| client.seat().map(here));
        let clock = countdown.map(|(seat, left)| match Some(seat) == client.seat() {
            true => t!(text, "term-your-clock", time = text.time_left(left)),
            false => {
                t!(text, "term-their-clock", name = text.seat_name(client, seat), time = text.time_left(left))
            }
        });
        let said = Seat::BOTH.map(|seat| {
            Some(t!(
                text,
                "term-said",
                name = text.seat_name(client, seat),
                phrase = text.phrase(client.said(seat)?)
            ))
        });
        let joined = |parts: [Option<String>; 2]| {
            Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).filter(|line| !line.is_empty())
        };
        let notes = [
            (joined([company, clock]), if is_urgent { colour::FLAME } else { colour::MUTED }),
            (text.rematch_offer(&self.game), colour::GREEN),
            (joined(said), colour::GREEN),
            (self.warning(shell), colour::FLAME),
        ];
        notes.into_iter().filter_map(|(words, ink)| Some((words?, ink))).collect()
    }

    fn keys(&self, play: &Play, text: &Text) -> Vec<KeyLabel> {
        let letter = |letter, action| KeyLabel::new(Key::Char(letter), action);
        let mut keys = match self.game.rematch() {
            Rematch::Unavailable => Vec::new(),
            Rematch::Available => vec![KeyLabel::new(Key::Enter, t!(text, "term-key-again"))],
            Rematch::Offered => vec![letter('x', t!(text, "term-key-withdraw"))],
            Rematch::Invited => vec![
                KeyLabel::new(Key::Enter, t!(text, "term-key-again")),
                letter('x', t!(text, "term-key-decline")),
            ],
        };
        keys.extend(play.shown().outcome().map(|_| letter('r', t!(text, "term-key-review"))));
        keys.extend(self.game.client().seat().map(|_| letter('t', t!(text, "term-key-say"))));
        keys
    }

    fn scene<'a>(&self, play: &'a Play, shell: &Shell) -> Scene<'a> {
        let (text, client) = (&shell.text, self.game.client());
        Scene {
            play,
            names: PerSeat::from_fn(|seat| text.seat_name(client, seat)),
            title: t!(text, "term-online"),
            you: client.seat(),
            is_watching: client.seat().is_none(),
            progress: self.pacer.progress(play, shell.now),
            hint: None,
            fairness: self.game.fairness(),
            notes: self.notes(play, shell),
            keys: self.keys(play, text),
        }
    }

    fn hear_overlay(&mut self, mut overlay: Overlay, input: Input, shell: &mut Shell) -> Step {
        let wish = match &mut overlay {
            Overlay::Pause(pause) => pause.hear(input, shell),
            Overlay::Phrases(list) => match list.hear_menu(input, Phrase::ALL.len(), shell) {
                Heard::Chosen(row) => {
                    self.act(shell, |game| game.say(Phrase::ALL[row]));
                    Wish::Resume
                }
                Heard::Back => Wish::Resume,
                Heard::Nothing | Heard::Unknown => Wish::Take(Step::Stay),
            },
        };
        match wish {
            Wish::Resume => {}
            Wish::Resign => self.act(shell, |game| game.update(flow::Input::Resign)),
            Wish::Take(Step::Back) => return self.leave(shell),
            Wish::Take(step) => {
                self.overlay = Some(overlay);
                return step;
            }
        }
        Step::Stay
    }
}

impl Screen for OnlineScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, client, stage) = (canvas.text(), self.game.client(), self.game.stage());
        let Stage::Playing(play) = stage else {
            return lobby::draw(canvas, &stage, client, self.socket.last_error());
        };
        if let Some(Overlay::Pause(pause)) = &self.overlay {
            let link =
                client.watching_link().map(|link| t!(text, "term-watching-link", link = link.to_string()));
            let seat = self.warning(canvas.shell).unwrap_or_else(|| t!(text, "term-seat-kept"));
            let rules = client.terms().map_or(*play.shown().rules(), |terms| terms.rules);
            return pause.draw(canvas, &rules, &format!("{seat}\n{}", link.unwrap_or_default()), None);
        }
        self.scene(play, canvas.shell).draw(canvas);
        if let Some(Overlay::Phrases(list)) = self.overlay {
            let above = canvas.key_bar(&List::menu_keys(canvas));
            let area = canvas.card(above, &t!(text, "term-say"), 30, Phrase::ALL.len());
            list.draw(
                canvas,
                area,
                numbered(Phrase::ALL.map(|phrase| (text.phrase(phrase), String::new())).into()),
            );
        }
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let Stage::Playing(play) = self.game.stage() else {
            return match (self.game.stage(), input.command()) {
                (Stage::Inviting(_), Some(Key::Char('x'))) => {
                    self.act(shell, OnlineGame::cancel);
                    Step::Back
                }
                (_, Some(Key::Escape)) => self.leave(shell),
                _ => Step::Stay,
            };
        };
        if let Some(overlay) = self.overlay.take() {
            return self.hear_overlay(overlay, input, shell);
        }
        let (is_over, has_seat) = (play.shown().outcome().is_some(), self.game.client().seat().is_some());
        match (input.command(), self.game.rematch()) {
            (Some(Key::Escape), _) if is_over || !has_seat => return self.leave(shell),
            (Some(Key::Escape), _) => self.overlay = Some(Overlay::Pause(Pause::default())),
            (Some(Key::Char('t')), _) if has_seat => self.overlay = Some(Overlay::Phrases(List::default())),
            (Some(Key::Char('r')), _) if is_over => {
                return Step::open(ReviewScreen::new(&self.scene(play, shell), shell));
            }
            (Some(Key::Char('h')), _) => shell.notice = Some(t!(shell.text, "term-no-hints-online")),
            (Some(Key::Enter), Rematch::Available | Rematch::Invited) if !shell.is_repeat => {
                self.act(shell, |game| game.want_rematch(true))
            }
            (Some(Key::Char('x')), Rematch::Offered | Rematch::Invited) => {
                self.act(shell, |game| game.want_rematch(false))
            }
            _ => {
                for input in controls::translate(input, play, shell.now) {
                    self.act(shell, |game| game.update(input));
                }
            }
        }
        Step::Stay
    }

    fn tick(&mut self, shell: &mut Shell) {
        let now = self.socket.now();
        while let Some(event) = self.socket.next() {
            self.act(shell, |game| game.hear(event, now));
        }
        self.act(shell, |game| game.tick(now));
        while let Some(elapsed) = self.pacer.elapsed(shell.now) {
            self.act(shell, |game| game.update(elapsed));
        }
    }

    fn next_tick(&self, now: u64) -> Option<u64> {
        let is_connected = self.game.client().failure().is_none();
        self.pacer.next_tick(now).or(is_connected.then_some(now + u64::from(TICK_MILLIS)))
    }

    fn resume(&mut self, shell: &mut Shell) {
        let speed = shell.settings.speed;
        self.act(shell, |game| game.update(flow::Input::SetSpeed(speed)));
    }
}
