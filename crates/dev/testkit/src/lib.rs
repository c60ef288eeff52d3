// SPDX-License-Identifier: MIT
//! What tests and measurements share: generators, and real servers and databases on loopback, each of which is
//! stopped when it is dropped.

mod generators;
mod postgres;
mod process;

pub use generators::{any_rules, cases, rules_up_to};
pub use postgres::{Postgres, postgres_cache, postgres_programs};
pub use process::{Process, lasting_port};
