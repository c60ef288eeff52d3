// SPDX-License-Identifier: MIT
//! The choices that hold for everyone on this device, kept between visits.

use std::cell::Cell;

use leptos::prelude::*;
use seabattle_play::Speed;

use seabattle_session::{Address, EarlierChoices, LANGUAGES, Languages, SETTINGS as KEY, Shelf, Unreadable};
use seabattle_sound::Voice;
use seabattle_text::{Lang, message};
use serde::{Deserialize, Serialize};

use super::{Shared, notice};
use crate::browser::parts::{self, NotLoaded};
use crate::browser::storage::{self, STORAGE};
use crate::browser::{audio, catalogues, set_attribute, set_public_site};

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
    /// Stands in for `languages`. A code that this release lacks is no damage.
    lang: String,
    #[serde(skip)]
    pub(crate) languages: Languages,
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
            lang: String::new(),
            languages: Languages::default(),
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
    settings.lang = settings.languages.stand_in().code().into();
    let json = serde_json::to_string(&settings).unwrap_or_default();
    if stored() != Err(Unreadable::Newer) {
        let failure =
            STORAGE.keep_languages(settings.languages).and(STORAGE.write(Shelf::Own, KEY, &json)).err();
        match (IS_UNSAVED.replace(failure.is_some()), failure) {
            (false, Some(cause)) => notice::show(cause),
            (true, None) => notice::withdraw(&message!("web-cannot-save")),
            _ => {}
        }
    }
    apply(settings);
}

/// Nothing changes until its words have come.
pub(crate) fn choose_language(lang: Lang) {
    parts::spawn(async move {
        match catalogues::fetch(lang).await {
            Ok(()) => change(|settings| settings.languages = settings.languages.with(lang)),
            Err(cause) => {
                notice::show(cause.into());
                // The list of languages must go back to the one on show.
                SETTINGS.notify();
            }
        }
    });
}

/// The result waits for the words and the pictures.
pub(crate) fn start() -> impl Future<Output = Result<(), NotLoaded>> {
    [KEY, LANGUAGES].into_iter().for_each(|key| storage::watch(key, load));
    adopt(read())
}

fn stored() -> Result<Option<Settings>, Unreadable> {
    STORAGE.load(Shelf::Own, KEY, VERSION)
}

pub(crate) fn load() {
    apply(read());
}

fn read() -> Settings {
    let settings = match stored() {
        Ok(settings) => settings.unwrap_or_default(),
        Err(Unreadable::Newer) => Settings { lang: String::new(), ..current() },
        Err(_) => {
            // If that is refused, so is whatever would overwrite them.
            let _ = STORAGE.set_aside(KEY);
            notice::show(message!("web-damaged-settings"));
            Settings::default()
        }
    };
    let of_device =
        Lang::for_locales(window().navigator().languages().iter().filter_map(|it| it.as_string()));
    Settings { languages: STORAGE.languages(settings.lang.parse().ok(), of_device), ..settings }
}

fn apply(settings: Settings) {
    let looks = adopt(settings);
    parts::spawn(async { looks.await.unwrap_or_else(|cause| notice::show(cause.into())) });
}

fn adopt(settings: Settings) -> impl Future<Output = Result<(), NotLoaded>> {
    let (voice, colour) = match settings.theme {
        Theme::Navy => (Voice::Navy, "#0b2a52"),
        Theme::Chart => (Voice::Chart, "#f1e3c0"),
    };
    audio::configure(voice, settings.muted);
    set_attribute("html", "data-theme", settings.theme.name());
    set_attribute("meta[name=theme-color]", "content", colour);
    set_public_site(settings.site.clone());
    let lang = settings.languages.chosen;
    let (words, pictures) = (catalogues::fetch(lang), parts::style(settings.theme.name()));
    SETTINGS.set(settings);
    async move {
        words.await?;
        let Settings { languages, column_letters, .. } = current();
        // Another may have been chosen meanwhile, but the first screen needs whichever has come.
        if languages.chosen == lang || catalogues::fetched(NOTATION.get_untracked().0).is_none() {
            set_attribute("html", "lang", lang.code());
            if NOTATION.get_untracked() != (lang, column_letters) {
                NOTATION.set((lang, column_letters));
            }
        }
        pictures.await
    }
}
