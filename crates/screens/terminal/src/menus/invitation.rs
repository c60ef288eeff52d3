// SPDX-License-Identifier: MIT
//! The last question before inviting or challenging a friend: the head start, as it was left with that friend.

use seabattle_protocol::{HeadStart, PerSeat, PlayerName};
use seabattle_rules::Rules;
use seabattle_session::{Family, Rival};
use seabattle_text::{Message, message, t};

use crate::input::{Input, Key};
use crate::look::Canvas;
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Handicap, HandicapDial, Heard, List, dials, turned};

#[derive(Clone, Copy)]
enum Row {
    Friend,
    Handicap(HandicapDial),
}

type WithHeadStart = dyn Fn(HeadStart, &mut Shell) -> Step;

pub(super) struct InvitationTerms {
    title: String,
    rules: Rules,
    head_start: HeadStart,
    then: Box<WithHeadStart>,
    family: Family,
    friend: Option<PlayerName>,
    list: List,
}

impl InvitationTerms {
    pub(super) fn new(
        title: String,
        rules: Rules,
        shell: &Shell,
        then: impl Fn(HeadStart, &mut Shell) -> Step + 'static,
    ) -> Self {
        let family = shell.family();
        let friend = family.friends().into_iter().next().flatten();
        let (head_start, then) = (HeadStart::default(), Box::new(then));
        let mut screen = Self { title, rules, head_start, then, family, friend, list: List::default() };
        screen.head_start = screen.remembered();
        screen
    }

    fn remembered(&self) -> HeadStart {
        self.family.head_start(self.family.chosen().id, &Rival::Friend(self.friend.clone()), self.rules)
    }

    fn rows(&self) -> Vec<Row> {
        let friend = (self.family.friends().len() > 1).then_some(Row::Friend);
        friend.into_iter().chain([HandicapDial::Cells, HandicapDial::Even].map(Row::Handicap)).collect()
    }

    fn friend_name(&self) -> Message {
        self.friend.as_ref().map_or_else(|| message!("a-friend"), |name| name.as_str().into())
    }

    fn handicap(&self) -> Handicap {
        let Self { rules, head_start, .. } = *self;
        Handicap { head_start, rules, names: PerSeat([self.family.chosen().title(), self.friend_name()]) }
    }

    fn turn(&mut self, row: Row, is_forward: bool) {
        self.head_start = match row {
            Row::Friend => {
                let friends = self.family.friends();
                self.friend = turned(&Vec::from_iter(&friends), &self.friend, is_forward).clone();
                self.remembered()
            }
            Row::Handicap(dial) => self.handicap().turned(dial, is_forward),
        };
    }

    fn invite(&self, shell: &mut Shell) -> Step {
        let (player, &Self { rules, head_start, .. }) = (self.family.chosen().id, self);
        shell.change_family(|family| {
            family.set_head_start(player, Rival::Friend(self.friend.clone()), rules, head_start);
            Ok(())
        });
        (self.then)(head_start, shell)
    }
}

impl Screen for InvitationTerms {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, rows, handicap) = (canvas.text(), self.rows(), self.handicap());
        let keys = List::dial_keys(canvas, t!(text, "term-key-invite"));
        let area = canvas.page(&self.title, rows.len() + Handicap::NOTE_ROWS, &keys);
        let describe = |&row: &Row| match row {
            Row::Friend => (t!(text, "invite-whom"), text.say(self.friend_name())),
            Row::Handicap(dial) => handicap.describe(dial, text),
        };
        let notes = match rows[self.list.selected] {
            Row::Friend => message!("term-friend-about"),
            Row::Handicap(dial) => handicap.notes(dial),
        };
        let rows = dials(rows.iter().map(describe).collect(), area.width);
        self.list.draw_above_notes(canvas, area, rows, &text.say(notes), Handicap::NOTE_ROWS);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        if input == Input::Key(Key::Enter) {
            return self.invite(shell);
        }
        let rows = self.rows();
        match self.list.hear_dials(input, rows.len(), shell) {
            (Heard::Chosen(row), is_forward) => self.turn(rows[row], is_forward),
            (Heard::Back, _) => return Step::Back,
            (Heard::Nothing | Heard::Unknown, _) => {}
        }
        Step::Stay
    }
}
