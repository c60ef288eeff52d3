// SPDX-License-Identifier: MIT
//! What the game knows. Each part is one signal, changed only by the functions of its module.

pub(crate) mod game;
pub(crate) mod hint;
pub(crate) mod local;
pub(crate) mod notice;
pub(crate) mod remote;
pub(crate) mod route;
pub(crate) mod saves;
pub(crate) mod settings;

use leptos::prelude::{document, window};

use crate::browser::listen;

/// A signal that lives as long as the page.
type Shared<T> = std::sync::LazyLock<leptos::prelude::ArcRwSignal<T>>;

pub(crate) fn start() {
    settings::start();
    route::start();
    // Another tab may have played on, or the network may be back.
    listen(&window(), "focus", |_| game::wake());
    listen(&window(), "online", |_| game::wake());
    listen(&document(), "visibilitychange", |_| game::wake());
}
