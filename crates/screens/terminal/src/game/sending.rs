// SPDX-License-Identifier: MIT
//! What a game has to send to a friend: a duel's next link, or a daily sea's result.

use seabattle_session::{Scene, Session};
use seabattle_text::{Text, message, t};

use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::shell::Shell;
use crate::widgets::parcel::{self, COPY, SEND};

/// Asks for the friend's link.
pub(super) const PASTE: Key = Key::Char('v');
const QR: Key = Key::Tab;

/// How the parcel is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sheet {
    Closed,
    Message,
    Qr,
}

/// Whether the friend's next link belongs on this screen.
pub(super) fn awaits_link(session: &Session) -> bool {
    session.is_by_link() && matches!(session.scene(), Scene::Sending | Scene::End)
}

fn paste_key(session: &Session, text: &Text) -> Option<KeyLabel> {
    awaits_link(session).then(|| KeyLabel::new(PASTE, t!(text, "term-key-paste")))
}

pub(super) fn end_keys(session: &Session, text: &Text) -> Vec<KeyLabel> {
    let [send, copy] = parcel::keys(text);
    // A duel's end has more keys than one row holds, and the page that S opens names these.
    let copy = if session.is_by_link() { copy.only_in_help() } else { copy };
    let paste = paste_key(session, text);
    match session.parcel() {
        Some(_) => [send, copy].into_iter().chain(paste.map(KeyLabel::only_in_help)).collect(),
        None => Vec::from_iter(paste),
    }
}

impl Sheet {
    /// As a scene begins.
    pub(super) fn of(scene: Scene) -> Self {
        if scene == Scene::Sending { Self::Message } else { Self::Closed }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, session: &Session) {
        let (text, Some(parcel)) = (canvas.text(), session.parcel()) else {
            return draw_halt(canvas, session);
        };
        let back = KeyLabel::back(text);
        if self == Self::Qr {
            return parcel::draw_qr(canvas, &parcel, &[back]);
        }
        let [_, copy] = parcel::keys(text);
        let has_qr = parcel.link.is_some() && !canvas.shell.is_ascii();
        let qr = has_qr.then(|| KeyLabel::new(QR, t!(text, "term-key-qr")));
        let keys = [Some(copy), paste_key(session, text), qr, Some(back)];
        let title = text.say(session.heading().unwrap_or_else(|| message!("by-link")));
        parcel::draw(canvas, &title, &parcel, &Vec::from_iter(keys.into_iter().flatten()));
    }

    /// Returns whether the input was meant for the parcel, as all are while it covers the end.
    pub(super) fn hear(&mut self, input: Input, session: &Session, shell: &mut Shell) -> bool {
        let (scene @ (Scene::Sending | Scene::End), Some(parcel)) = (session.scene(), session.parcel())
        else {
            return false;
        };
        match (*self, input.command()) {
            (_, Some(COPY)) => shell.copy(&parcel.text),
            (Self::Closed, Some(SEND)) | (Self::Qr, Some(QR | Key::Escape)) => *self = Self::Message,
            (Self::Message, Some(QR)) if parcel.link.is_some() && !shell.is_ascii() => *self = Self::Qr,
            (Self::Message, Some(Key::Escape)) if scene == Scene::End => *self = Self::Closed,
            (Self::Closed, _) | (_, Some(Key::Escape)) => return false,
            _ => {}
        }
        true
    }
}

/// A duel by link that cannot go on, as when online play has been switched off.
pub(super) fn draw_halt(canvas: &mut Canvas, session: &Session) {
    let text = canvas.text();
    let keys = [KeyLabel::back(text)];
    let area = canvas.page(&t!(text, "by-link"), 3, &keys);
    let cause = session.prompt().map_or_else(|| message!("link-unplayable"), |prompt| prompt.message);
    canvas.paragraph(area, &text.say(cause), colour::FLAME);
}
