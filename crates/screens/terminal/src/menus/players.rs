// SPDX-License-Identifier: MIT
//! Who is playing: the players to pick from, to add, to change and to remove.

use ratatui::style::Stylize;
use seabattle_protocol::{PlayerName, Portrait, Seat};
use seabattle_referee::PlayerId;
use seabattle_session::{Device, Face, Family, MAX_PLAYERS, PLAYERS, Profile, Shelf};
use seabattle_text::{Message, message, t};

use super::question::{Answer, Choice, Prompt};
use super::transfer;
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, columns};

const ADD: Key = Key::Char('n');
const RENAME: Key = Key::Char('r');
const PORTRAIT: Key = Key::Char('p');
const EXPORT: Key = Key::Char('e');
const IMPORT: Key = Key::Char('i');

pub(super) struct Players {
    players: Vec<Profile>,
    chosen: PlayerId,
    list: List,
}

impl Players {
    pub(super) fn new(shell: &mut Shell) -> Self {
        if let Err(cause) = shell.storage().read_family() {
            let file = shell.folder().path(Shelf::Own, PLAYERS).display().to_string();
            shell.notify(message!("term-players-damaged", file = file, cause = cause));
        }
        Self::of(&shell.family())
    }

    fn of(family: &Family) -> Self {
        let (players, chosen) = (Vec::from_iter(family.known_players().cloned()), family.chosen().id);
        let selected = players.iter().position(|player| player.id == chosen).unwrap_or(0);
        Self { players, chosen, list: List { selected } }
    }
}

impl Screen for Players {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let [arrows, enter, numbers, back] = List::menu_keys(canvas);
        let keys = [
            arrows.only_in_help(),
            enter,
            numbers,
            KeyLabel::new(ADD, t!(text, "term-key-add")),
            KeyLabel::new(RENAME, t!(text, "term-key-rename")),
            KeyLabel::new(PORTRAIT, t!(text, "term-key-portrait")),
            KeyLabel::new(Key::Delete, t!(text, "term-key-remove")),
            KeyLabel::new(EXPORT, t!(text, "term-key-export")),
            KeyLabel::new(IMPORT, t!(text, "term-key-import")),
            back,
        ];
        let area = canvas.page(&t!(text, "who-is-playing"), self.players.len().max(3) + 1, &keys);
        let row = |player: &Profile| {
            let tick = if player.id == self.chosen { "✓" } else { " " };
            let portrait = player.portrait.map_or("—".into(), Message::from);
            let name = Message::Joined(" ", vec![tick.into(), player.title()]);
            [name, portrait, player.level.into(), player.rules.into()].map(|cell| text.say(cell)).into()
        };
        let mut headings = ["player-name", "portrait", "level", "rules"].map(|key| text.get(key));
        headings[0].insert_str(0, "  ");
        let rows = [headings.into()].into_iter().chain(self.players.iter().map(row));
        let mut lines = columns(rows.collect(), area.width.saturating_sub(List::INDENT), 4);
        let heading = lines.remove(0).fg(colour::MUTED);
        self.list.draw_with_notes(canvas, area, Some(heading), lines, "");
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let player = &self.players[self.list.selected];
        match input.command() {
            Some(ADD) => return ask_newcomer(shell),
            Some(RENAME) => return ask_own_name(player.id, shell),
            Some(PORTRAIT) => return ask_own_portrait(player, shell),
            Some(Key::Delete | Key::Ctrl('d')) => return ask_removal(player, shell),
            Some(EXPORT) => return transfer::ask_where_to(shell),
            Some(IMPORT) => return transfer::ask_where_from(shell),
            _ => {}
        }
        match self.list.hear_menu(input, self.players.len(), shell) {
            Heard::Chosen(row) => {
                let is_kept = shell.change_family(|family| {
                    family.seat(Seat::One, self.players[row].id);
                    Ok(())
                });
                if is_kept { Step::Back } else { Step::Stay }
            }
            Heard::Back => Step::Back,
            Heard::Nothing | Heard::Unknown => Step::Stay,
        }
    }

    /// The selection stays on its player, unless somebody has just been added.
    fn resume(&mut self, shell: &mut Shell) {
        let before = std::mem::replace(self, Self::of(&shell.family()));
        let row = self.players.iter().position(|player| player.id == before.players[before.list.selected].id);
        if let (Some(selected), true) = (row, self.chosen == before.chosen) {
            self.list = List { selected };
        }
    }

    fn explanation(&self) -> Message {
        message!("term-players-about")
    }
}

fn name_words(shell: &Shell) -> [String; 2] {
    [t!(shell.text, "player-name"), t!(shell.text, "term-player-name-about")]
}

fn ask_newcomer(shell: &mut Shell) -> Step {
    if shell.family().players().len() >= MAX_PLAYERS {
        return Step::refuse(message!("players-full", most = MAX_PLAYERS), shell);
    }
    let [_, about] = name_words(shell);
    Step::open(Prompt::name(None, [t!(shell.text, "player-new"), about], shell, |name, shell| {
        let suggested = shell.family().free_portrait();
        Step::Replace(Box::new(portraits(suggested, shell, move |portrait, shell| {
            add(name.as_ref(), portrait, shell)
        })))
    }))
}

/// Returns whether the newcomer has been kept.
fn add(name: Option<&PlayerName>, portrait: Portrait, shell: &mut Shell) -> bool {
    let mut random = [0; 4];
    shell.around.machine.fill_random(&mut random);
    shell.change_family(|family| {
        let id = family.add(portrait, u32::from_le_bytes(random))?;
        family.edit(id, |player| player.name = name.cloned());
        family.seat(Seat::One, id);
        Ok(())
    })
}

/// It stays open for another try if the name cannot be kept.
fn ask_own_name(id: PlayerId, shell: &Shell) -> Step {
    Step::open(Prompt::rename(id, name_words(shell), shell, move |name, shell| {
        if shell.family().player(id).is_some_and(|player| player.name != name) {
            Step::Stay
        } else {
            Step::Back
        }
    }))
}

fn ask_own_portrait(player: &Profile, shell: &Shell) -> Step {
    let (id, Face::Person(own)) = (player.id, player.face()) else { return Step::Stay };
    Step::open(portraits(own, shell, move |portrait, shell| {
        shell.change_family(|family| {
            family.edit(id, |player| player.portrait = Some(portrait));
            Ok(())
        })
    }))
}

/// It stays open for another try unless `keep` returns `true`.
fn portraits(
    selected: Portrait,
    shell: &Shell,
    keep: impl Fn(Portrait, &mut Shell) -> bool + Clone + 'static,
) -> Choice {
    let answer = |portrait: Portrait| {
        let keep = keep.clone();
        Answer::new(
            shell.text.say(portrait),
            move |shell| if keep(portrait, shell) { Step::Back } else { Step::Stay },
        )
    };
    let (title, list) = (t!(shell.text, "portrait"), List { selected: selected as usize });
    Choice { title, answers: Portrait::ALL.map(answer).into(), list, note_rows: 0 }
}

fn ask_removal(player: &Profile, shell: &Shell) -> Step {
    let (text, id) = (&shell.text, player.id);
    let remove = Answer::new(t!(text, "player-remove"), move |shell| {
        if let Err(cause) = shell.storage().remove_player(id) {
            shell.notify(cause);
        }
        Step::Back
    });
    Step::open(Choice::confirming(t!(text, "player-remove-question", name = player.title()), remove, text))
}
