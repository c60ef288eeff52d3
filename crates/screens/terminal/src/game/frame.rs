// SPDX-License-Identifier: MIT
//! What the screens of a game share: a header, titles, notes, a status line and keys.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use seabattle_play::Play;
use seabattle_protocol::{PerSeat, Seat, View};
use seabattle_session::{self as session, Company, GameId, Picture, Session, Tone};
use seabattle_text::{Message, Text, message, t};
use seabattle_voyage::Livery;

use super::controls;
use super::plan::{Plan, Side, Wants};
use crate::look::{Canvas, KeyLabel, colour, split_top, width_of, wrapped};
use crate::settings::Layout;
use crate::shell::Shell;
use crate::widgets::livery;

pub(super) struct Frame<'a> {
    pub(super) session: &'a Session,
    pub(super) play: &'a Play,
    pub(super) text: &'a Text,
    /// How far the beat on show has got, from 0 to 1.
    pub(super) progress: f32,
    /// The most urgent first.
    pub(super) notes: Vec<(Message, Color)>,
    pub(super) keys: Vec<KeyLabel>,
    status: Line<'static>,
}

impl<'a> Frame<'a> {
    /// `None` while there is no sea to show.
    pub(super) fn of(session: &'a Session, shell: &'a Shell, progress: f32) -> Option<Self> {
        let mut notes = vec![(shell.notice.as_deref().map(Message::from), colour::FLAME)];
        notes.extend(session.company().into_iter().flat_map(|company| company_notes(session, company)));
        notes.push((session.warning(), colour::FLAME));
        let notes = notes.into_iter().filter_map(|(note, ink)| Some((note?, ink))).collect();
        let keys = controls::labels(session, shell);
        Some(Self {
            session,
            play: session.play()?,
            text: &shell.text,
            progress,
            notes,
            keys,
            status: Line::default(),
        })
    }

    pub(super) fn view(&self) -> &'a View {
        self.play.shown()
    }

    /// Whoever makes a solo attack. Nothing is fired at any fleet of theirs, so there is one sea to show.
    pub(super) fn lone_attacker(&self) -> Option<Seat> {
        self.view().solo().map(|solo| solo.seat)
    }

    /// The seas that are on show, each with its owner.
    pub(super) fn pictures(&self) -> impl Iterator<Item = (Seat, Picture)> {
        let owners = Seat::BOTH.into_iter().filter(|&owner| Some(owner) != self.lone_attacker());
        owners.filter_map(|owner| Some((owner, self.session.picture(owner)?)))
    }

    /// Lays out the seas, or else says that the window is too small. The notes get more rows than they `want` if
    /// their words need them and the seas can spare them.
    pub(super) fn plan(&mut self, canvas: &mut Canvas, wants: Wants, status: Line<'static>) -> Option<Plan> {
        let (area, chosen) = (canvas.key_bar(&self.keys), canvas.shell.settings.layout);
        let (size, near) = (self.view().rules().size(), self.session.near());
        let lone_attacker = self.lone_attacker();
        let with_notes = |notes| match lone_attacker {
            Some(attacker) => Plan::alone(area, chosen, size, attacker, Wants { notes, ..wants }),
            None => Plan::nearest(area, chosen, size, near, Wants { notes, ..wants }),
        };
        let Some(plan) = with_notes(wants.notes) else {
            canvas.ask_for_room();
            return None;
        };
        match (chosen, plan.layout) {
            (Layout::Stacked, Layout::SideBySide) => {
                self.notes.push((message!("term-too-low"), colour::MUTED))
            }
            (Layout::SideBySide, Layout::Stacked) => {
                self.notes.push((message!("term-too-narrow"), colour::MUTED))
            }
            _ => {}
        }
        self.status = status;
        // Beside the seas there is no row for a long status to borrow, so its first part joins the notes.
        while plan.has_notes_beside() && self.status.width() > plan.status.width.into() {
            let Span { content, style } = self.status.spans.remove(0);
            self.notes.insert(0, (content.trim().into(), style.fg.unwrap_or(colour::TEXT)));
        }
        let status_rows = wrapped(&self.status.to_string(), plan.status.width, colour::TEXT).len() as u16;
        let needed =
            self.note_lines(plan.notes.width).len() as u16 + status_rows.saturating_sub(plan.status.height);
        let is_alike = |other: &Plan| (other.layout, other.notes.width) == (plan.layout, plan.notes.width);
        Some((plan.notes.height + 1..=needed).rev().filter_map(with_notes).find(is_alike).unwrap_or(plan))
    }

    pub(super) fn span(&self, session::Line { message, tone }: session::Line) -> Span<'static> {
        self.text.say(message).fg(ink(tone))
    }

    /// A sea's flag, its name, and its owner's where that does not tell it. If that is wider than `room`, the owner's
    /// alone. The sea under a solo attack goes by the count of shots.
    pub(super) fn sea_title(&self, owner: Seat, Livery { flag, .. }: Livery, room: u16) -> Line<'static> {
        let room = room.saturating_sub(flag.map_or(0, |_| livery::FLAG_COLUMNS));
        let is_target = self.lone_attacker() == Some(owner.other());
        let title = match (self.session.shot_count(), self.session.sea_name(owner)) {
            (Some(count), _) if is_target => count,
            (_, name) if name.key() == "waters-of" || self.session.you() == Some(owner) => name,
            (_, name) => Message::Joined(" · ", vec![name, self.session.name(owner)]),
        };
        let title = self.text.say(title);
        let fits = width_of(&title) <= room || is_target;
        let title = if fits { title } else { self.text.say(self.session.who(owner)) };
        flag.into_iter().flat_map(livery::flag).chain([title.into()]).collect()
    }

    pub(super) fn draw_header(&self, canvas: &mut Canvas, area: Rect) {
        if area.is_empty() {
            return;
        }
        let title = match (self.session.heading(), self.session.id()) {
            (Some(heading), _) => self.text.say(heading),
            _ if self.session.is_by_link() => t!(self.text, "by-link"),
            (_, GameId::Local(name)) => name,
            (_, GameId::Tournament(_)) => t!(self.text, "tournament"),
            _ => t!(self.text, "term-online"),
        };
        // Nobody chose the rules of an island or a daily sea.
        let rules =
            if self.session.heading().is_none() { self.session.rules().map(Message::from) } else { None };
        // One sea's title leaves no room to say whose it is.
        let attacker = if self.session.is_by_link() { self.lone_attacker() } else { None };
        let friend = attacker.map(|seat| self.session.name(seat.other()));
        let has_no_rematch =
            self.session.heading().is_some() || matches!(self.session.id(), GameId::Tournament(_));
        let is_series = self.view().tally() != PerSeat::default() && !has_no_rematch;
        let series = is_series.then(|| self.series());
        let details = friend.into_iter().chain(rules).map(|detail| self.text.say(detail)).chain(series);
        let details = details.map(|detail| format!(" · {detail}").fg(colour::MUTED));
        canvas.line(area, [title.bold()].into_iter().chain(details).collect::<Line>().centered());
    }

    pub(super) fn series(&self) -> String {
        let (tally, near) = (self.view().tally(), self.session.near());
        t!(self.text, "term-series", one = tally[near], two = tally[near.other()])
    }

    pub(super) fn note_lines(&self, width: u16) -> Vec<Line<'static>> {
        self.notes.iter().flat_map(|(note, ink)| wrapped(&self.text.say(note), width, *ink)).collect()
    }

    pub(super) fn draw_title(
        &self,
        canvas: &mut Canvas,
        plan: &Plan,
        owner: Seat,
        livery: Livery,
        is_lit: bool,
    ) {
        let Side { title: area, board, .. } = plan.sides[owner];
        let line = self.sea_title(owner, livery, area.width).bold().fg(if is_lit {
            colour::GOLD
        } else {
            colour::TEXT
        });
        let water = board.water();
        match area.y < board.corner.y {
            true if line.width() <= water.width.into() => {
                canvas.line(Rect { y: area.y, ..water }, line.centered())
            }
            true => canvas.line(area, line.centered()),
            false => canvas.line(area, line),
        }
    }

    /// The notes and the status. A status too long for its row takes rows that the notes leave.
    pub(super) fn draw_footer(&self, canvas: &mut Canvas, plan: &Plan) {
        let (notes, status) = (self.note_lines(plan.notes.width), self.status.clone());
        let used = notes.len() as u16;
        let free = if plan.has_notes_beside() { 0 } else { plan.notes.height.saturating_sub(used) };
        let is_short = status.width() <= plan.status.width.into();
        if plan.has_notes_beside() {
            let (mut own, mut spill) = (plan.notes, plan.spill);
            for (note, ink) in &self.notes {
                let lines = wrapped(&self.text.say(note), own.width, *ink);
                let area = if lines.len() > own.height.into() && spill.height > own.height {
                    &mut spill
                } else {
                    &mut own
                };
                *area = canvas.lines(*area, lines);
            }
        } else {
            canvas.lines(
                split_top(plan.notes, if is_short { free } else { 0 }).1,
                notes.into_iter().map(Line::centered),
            );
        }
        if is_short {
            return canvas.line(plan.status, status.centered());
        }
        let lines = wrapped(&status.to_string(), plan.status.width, colour::TEXT);
        let borrowed = (lines.len() as u16).saturating_sub(plan.status.height).min(free);
        let area = Rect { y: plan.status.y - borrowed, height: plan.status.height + borrowed, ..plan.status };
        // What to do next comes last, and matters most.
        let hidden = lines.len().saturating_sub(area.height.into());
        canvas.lines(area, lines.into_iter().skip(hidden).map(Line::centered));
    }
}

pub(super) const fn ink(tone: Tone) -> Color {
    match tone {
        Tone::Plain => colour::TEXT,
        Tone::Call => colour::GOLD,
        Tone::Good => colour::GREEN,
        Tone::Hit | Tone::Trouble => colour::FLAME,
    }
}

/// One line on the connection, the other player and the clock, and others for the viewer's part, an offer and phrases.
fn company_notes(session: &Session, company: Company) -> [(Option<Message>, Color); 4] {
    let Company { alert, is_trouble, role, presence, clock, offer, said, .. } = company;
    let is_yours = |seat| Some(seat) == session.you();
    let is_urgent = is_trouble || clock.as_ref().is_some_and(|clock| clock.is_short && is_yours(clock.seat));
    let clock = clock.map(|clock| match is_yours(clock.seat) {
        true => message!("term-your-clock", time = clock.left),
        false => message!("term-their-clock", name = session.name(clock.seat), time = clock.left),
    });
    let joined = |parts: [Option<Message>; 2]| {
        parts
            .iter()
            .any(Option::is_some)
            .then(|| Message::Joined(" · ", parts.into_iter().flatten().collect()))
    };
    let other = alert.or_else(|| Some(presence[session.you()?.other()].clone()));
    [
        (joined([other, clock]), if is_urgent { colour::FLAME } else { colour::MUTED }),
        (role, colour::MUTED),
        (offer, colour::GREEN),
        (joined(said.0), colour::GREEN),
    ]
}
