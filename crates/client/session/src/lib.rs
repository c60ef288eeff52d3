// SPDX-License-Identifier: MIT
//! The middle layer under every screen: a game of any kind, the players, the saved games, and view models.
//!
//! A [`Session`] takes [`Input`]s and gives [`Effect`]s. Between inputs a screen asks it for the [`Scene`], the
//! prompt, the [`Action`]s on offer, each sea's [`Picture`] and the [`Summary`], and draws them. These hold values
//! and message keys, never words, and never a result before its beat. Time, randomness and [`Storage`] come from a
//! [`Device`].

mod acting;
mod book;
mod coach;
mod contest;
mod device;
mod family;
mod harvest;
mod hints;
mod input;
mod job;
mod keeping;
mod languages;
mod lineup;
mod link;
mod local;
mod logbook;
mod online;
mod outings;
mod parcel;
mod program;
pub mod puzzles;
mod remote;
mod results;
mod review;
mod rounds;
mod saves;
mod session;
mod start;
mod storage;
mod unsent;
mod verdict;
mod view;

pub use coach::{Drill, Drills, Form, Habit, Memory};
pub use device::{Device, Options};
pub use family::{
    EarlierChoices, Face, Family, Lesson, MAX_CUSTOM_RULES, MAX_PLAYERS, Opponent, Profile, Rival,
};
pub use input::{Action, Arrangement, Effect, Input, ReviewInput};
pub use job::{Done, Job};
pub use languages::Languages;
pub use lineup::Lineup;
pub use link::{check_link_rules, is_duel_link};
pub use logbook::{Appraisal, Day, LOGBOOK, Landing, Month, Progress, Square};
pub use online::{
    Address, Attendance, CLOCKS, Client, Failure, Inquiry, Invitation, LinkError, MAX_LINK_CHARS, Meeting,
    QrCode, TICK_MILLIS, Ticket,
};
pub use parcel::Parcel;
pub use results::{Rivalry, Standing, Statistics};
pub use review::Reviewing;
pub use saves::{Entry, GameId, GameList, Imported, MAX_IMPORT_BYTES, MAX_SAVE_NAME_CHARS, Save, State};
pub use session::Session;
pub use start::Start;
pub use storage::{Home, LANGUAGES, PAST, PLAYERS, SETTINGS, Shelf, Storage, Stored, Unreadable};
pub use unsent::Unsent;
pub use verdict::Verdict;
pub use view::{
    Clock, Company, Hall, Line, Offer, Pairing, Picture, Placing, Scene, Step, Summary, TOURNAMENT_CLOCKS,
    Tone, USUAL_ROUNDS, USUAL_TOURNAMENT_CLOCK,
};
