// SPDX-License-Identifier: MIT
//! The vocabulary of the game: cells, ships, fleets, rule sets, and what a shooter knows of a sea.
//!
//! Unchecked data becomes a [`Rules`] or a [`Fleet`] only through validation, so code that holds one need
//! not check it again.
//!
//! ```
//! use seabattle_rules::{Answer, Fleet, Rules, Sea, Shot, seeded};
//!
//! let rules: Rules = "classic size=8 fleet=4,3,2".parse()?;
//! let fleet = Fleet::random(&rules, &mut seeded(7));
//! let mut sea = Sea::new(rules);
//! let cell = fleet.ships()[0].head();
//! let answer = fleet.answer(cell, sea.hits(), &rules);
//! assert_eq!(answer, Answer::Hit);
//! sea.record(Shot { cell, answer })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer_line;
mod bits;
mod cell;
mod cell_set;
mod cell_set_moves;
mod class;
mod contact;
mod daily;
mod date;
mod deduction;
mod direction;
mod draft;
mod fleet;
mod fleet_setting;
mod lines;
mod named_values;
mod notation;
mod packing;
mod placement;
mod random;
mod rng;
mod rule_text;
mod rules;
mod sea;
mod settings;
mod ship;
mod shot;
mod size;
mod striking;
mod turn_rule;
mod unchecked;
mod weapon;

pub use answer_line::{AnswerLineError, read_answer_line};
pub use cell::{Cell, Grid, STRIDE};
pub use cell_set::CellSet;
pub use class::Class;
pub use contact::Contact;
pub use date::{Date, NotADate};
pub use deduction::Fit;
pub use direction::Direction;
pub use draft::Draft;
pub use fleet::{Fleet, FleetError};
pub use fleet_setting::FleetSetting;
pub use lines::{is_word_gap, numbered_lines};
pub use notation::{Alphabet, Notation, NotationError};
pub use placement::PlacementError;
pub use rng::{Pinned, SeededRng, seeded};
pub use rule_text::RuleTextError;
pub use rules::{MAX_SHIPS, Rules, RulesError};
pub use sea::{Contradiction, Sea};
pub use settings::{Hits, Preset, Settings, Sinking};
pub use ship::Ship;
pub use shot::{Answer, Observation, Shot};
pub use size::{MAX_SIZE, MIN_SIZE, Size};
pub use striking::{Report, StrikeError};
pub use turn_rule::{TurnRule, VOLLEY_SIZES};
pub use unchecked::{UncheckedRules, UncheckedRulesError};
pub use weapon::{Heading, MAX_STOCK, Stock, Strike, StrikeTextError, Weapon};
