// SPDX-License-Identifier: MIT
//! The notebook as Statistics shows it.

use seabattle_odds::{Chance, HeatMap};
use seabattle_protocol::Mark;
use seabattle_referee::PlayerId;
use seabattle_rules::Grid;
use seabattle_text::{Message, message};

use super::notebook::Notebook;
use crate::Picture;
use crate::storage::Storage;

const GAMES_SHOWN: usize = 30;
/// So many of the latest games are compared with the ones before them.
const LATELY: usize = 5;

/// Skill over time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// In percent, oldest first.
    pub skills: Vec<u8>,
    pub about: Message,
}

/// All that the Admiral knows of a player, in the kind of sea that they last played in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    pub about: Message,
    /// Where they hide, and where they look first.
    pub habits: [Habit; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    pub title: Message,
    /// Its heat is in percent.
    pub picture: Picture,
}

impl dyn Storage + '_ {
    /// Why the coach has nothing to show, if its notebook cannot be read.
    pub fn coach_fault(&self) -> Option<Message> {
        self.book::<Notebook>().err()
    }

    /// `None` until a game has shown any skill.
    pub fn form(&self, player: PlayerId) -> Option<Form> {
        let mut skills: Vec<u8> =
            self.page::<Notebook>(player).ok()?.games.iter().filter_map(|noted| noted.skill).collect();
        skills.drain(..skills.len().saturating_sub(GAMES_SHOWN));
        let mean = |some: &[u8]| {
            (some.iter().map(|&it| usize::from(it)).sum::<usize>() + some.len() / 2).checked_div(some.len())
        };
        let (earlier, latest) = skills.split_at(skills.len().saturating_sub(LATELY));
        let about = match (mean(latest)?, mean(earlier)) {
            (now, Some(before)) => message!("form-change", now = now, before = before),
            (now, None) => message!("form-now", now = now),
        };
        Some(Form { skills, about })
    }

    /// `None` if the Admiral remembers nothing of them.
    pub fn memory(&self, player: PlayerId) -> Option<Memory> {
        let notebook: Notebook = self.page(player).ok()?;
        let rules = notebook.fleets.last()?.rules;
        let habits = notebook.habits(&rules, None);
        let habit = |title, percent: Grid<u8>| {
            let heat = HeatMap::of(&rules, |cell| Chance(10 * u16::from(percent[cell])));
            Habit { title, picture: Picture { heat: Some(heat), ..Picture::new(rules, |_| Mark::Unknown) } }
        };
        Some(Memory {
            about: message!("memory-games", count = habits.games()),
            habits: [
                habit(message!("memory-hiding"), habits.hiding_places()),
                habit(message!("memory-looking"), habits.first_looks()),
            ],
        })
    }

    /// Skill and drills stay.
    pub fn wipe_memory(&self, player: PlayerId) -> Result<(), Message> {
        let _lock = self.lock();
        self.change_page(player, &mut |notebook: &mut Notebook| notebook.fleets.clear())
    }
}
