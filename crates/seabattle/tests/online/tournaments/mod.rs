// SPDX-License-Identifier: MIT
//! Tournaments, from the opening to the podium.

mod class;
mod directing;
mod lasting;
mod refusals;
mod rounds;
