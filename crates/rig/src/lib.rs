// SPDX-License-Identifier: MIT
//! Real servers and databases on loopback, for tests and measurements. Each is stopped when it is dropped.

mod postgres;
mod process;

pub use postgres::{Postgres, postgres_cache, postgres_programs};
pub use process::{Process, lasting_port};
