// SPDX-License-Identifier: MIT
//! The choices that hold for everyone on this device, kept between visits.

use std::cell::Cell;

use leptos::prelude::*;
use seabattle_play::Speed;

use seabattle_session::{Address, EarlierChoices, SETTINGS as KEY, Shelf, Unreadable};
use seabattle_sound::Voice;
use seabattle_text::{Lang, message};
use serde::{Deserialize, Serialize};

use super::{Shared, notice};
use crate::browser::storage::{self, STORAGE};
use crate::browser::{audio, set_attribute, set_public_site};

const VERSION: u64 = 1;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    Navy,
    Chart,
}

impl Theme {
    pub(crate) const ALL: [Self; 2] = [Self::Navy, Self::Chart];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Navy => "navy",
            Self::Chart => "chart",
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u64,
    pub(crate) lang: Lang,
    pub(crate) column_letters: bool,
    pub(crate) theme: Theme,
    pub(crate) muted: bool,
    pub(crate) speed: Speed,
    pub(crate) online: bool,
    /// The game server that the player chose, if not the page's own.
    pub(crate) server: Option<Address>,
    pub(crate) clock: Option<u32>,
    /// Where the Android app's duels by link lead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) site: Option<Address>,
    #[serde(flatten)]
    earlier: EarlierChoices,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            lang: Lang::for_locale(&window().navigator().language().unwrap_or_default()),
            column_letters: false,
            theme: Theme::Navy,
            muted: false,
            speed: Speed::default(),
            online: true,
            server: None,
            clock: None,
            site: None,
            earlier: EarlierChoices::default(),
        }
    }
}

static SETTINGS: Shared<Settings> = Shared::new(ArcRwSignal::default);
/// Apart from the rest, so that other changes do not redraw every word.
static NOTATION: Shared<(Lang, bool)> = Shared::new(ArcRwSignal::default);

thread_local! {
    static IS_UNSAVED: Cell<bool> = const { Cell::new(false) };
}

/// The language, and whether the letters stand over the columns.
pub(crate) fn notation() -> (Lang, bool) {
    NOTATION.get()
}

pub(crate) fn lang() -> Lang {
    notation().0
}

pub(crate) fn get() -> Settings {
    SETTINGS.get()
}

/// The settings as they are now, for code that is not to run again when they change.
pub(crate) fn current() -> Settings {
    SETTINGS.get_untracked()
}

pub(crate) fn change(edit: impl FnOnce(&mut Settings)) {
    let mut settings = current();
    edit(&mut settings);
    let json = serde_json::to_string(&settings).unwrap_or_default();
    if stored() != Err(Unreadable::Newer) {
        let failure = STORAGE.write(Shelf::Own, KEY, &json).err();
        match (IS_UNSAVED.replace(failure.is_some()), failure) {
            (false, Some(cause)) => notice::show(cause),
            (true, None) => notice::withdraw(&message!("web-cannot-save")),
            _ => {}
        }
    }
    apply(settings);
}

pub(crate) fn start() {
    load();
    storage::watch(KEY, load);
}

fn stored() -> Result<Option<Settings>, Unreadable> {
    STORAGE.load(Shelf::Own, KEY, VERSION)
}

pub(crate) fn load() {
    apply(match stored() {
        Ok(settings) => settings.unwrap_or_default(),
        Err(Unreadable::Newer) => current(),
        Err(_) => {
            // If that is refused, so is whatever would overwrite them.
            let _ = STORAGE.set_aside(KEY);
            notice::show(message!("web-damaged-settings"));
            Settings::default()
        }
    });
}

fn apply(settings: Settings) {
    let (voice, colour) = match settings.theme {
        Theme::Navy => (Voice::Navy, "#0b2a52"),
        Theme::Chart => (Voice::Chart, "#f1e3c0"),
    };
    audio::configure(voice, settings.muted);
    set_attribute("html", "lang", settings.lang.code());
    set_attribute("html", "data-theme", settings.theme.name());
    set_attribute("meta[name=theme-color]", "content", colour);
    load_pictures(settings.theme);
    set_public_site(settings.site.clone());
    if NOTATION.get_untracked() != (settings.lang, settings.column_letters) {
        NOTATION.set((settings.lang, settings.column_letters));
    }
    SETTINGS.set(settings);
}

/// The page names both themes' picture sheets, and a browser fetches one only once it is a style sheet.
fn load_pictures(theme: Theme) {
    set_attribute(&format!("#{}-pictures:not([rel])", theme.name()), "rel", "stylesheet");
}
