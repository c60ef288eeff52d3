// SPDX-License-Identifier: MIT
//! What the page knows. Each part is one signal, changed only by the functions of its module.

mod destination;
pub(crate) mod errands;
pub(crate) mod family;
pub(crate) mod game;
pub(crate) mod guard;
pub(crate) mod notice;
pub(crate) mod rest;
pub(crate) mod route;
pub(crate) mod settings;

/// A signal that lives as long as the page.
type Shared<T> = std::sync::LazyLock<leptos::prelude::ArcRwSignal<T>>;
