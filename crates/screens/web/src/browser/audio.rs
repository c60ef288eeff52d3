// SPDX-License-Identifier: MIT
//! Plays the sounds that the worker synthesises.

use std::cell::RefCell;

use js_sys::{Float32Array, Reflect};
use leptos::prelude::{document, window};
use seabattle_play::Cue;
use seabattle_sound::Voice;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioNode, GainNode};

use super::{is_android_app, listen, worker};

/// An effect, or with no cue, a theme's looping background.
type Sound = (Option<Cue>, Voice);

struct Speaker {
    context: AudioContext,
    volume: GainNode,
    /// Every sound that has been asked for, with its samples once they have come.
    sounds: Vec<(Sound, Option<AudioBuffer>)>,
    background: Option<AudioBufferSourceNode>,
}

struct Audio {
    /// A browser lets a page make sound only after the player has touched it.
    speaker: Option<Speaker>,
    voice: Voice,
    is_muted: bool,
}

thread_local! {
    static AUDIO: RefCell<Audio> = const { RefCell::new(Audio { speaker: None, voice: Voice::Navy, is_muted: true }) };
}

pub(crate) fn start() {
    for gesture in ["pointerup", "keydown", "click"] {
        listen(&window(), gesture, |_| AUDIO.with_borrow_mut(Audio::wake));
    }
    listen(&document(), "visibilitychange", |_| {
        AUDIO.with_borrow_mut(|audio| {
            audio.refresh();
            if document().hidden() {
                audio.resume();
            } else {
                audio.restart();
            }
        });
    });
}

pub(crate) fn configure(voice: Voice, is_muted: bool) {
    AUDIO.with_borrow_mut(|audio| {
        (audio.voice, audio.is_muted) = (voice, is_muted);
        audio.refresh();
    });
}

/// In a hidden tab only the bell is heard, since it calls a player back to their turn. An app in the
/// background is silent.
pub(crate) fn play(cue: Cue) {
    AUDIO.with_borrow(|audio| {
        let is_heard = !audio.is_muted && (!document().hidden() || cue == Cue::Bell && !is_android_app());
        // A stopped context would save the sounds up, and play them all at once.
        let speaker = audio.speaker.as_ref().filter(|speaker| is_heard && speaker.is_running());
        speaker.map(|speaker| speaker.play((Some(cue), audio.voice)));
    });
}

impl Audio {
    fn wake(&mut self) {
        if self.speaker.is_none() && !self.is_muted {
            self.speaker = Speaker::new().ok();
            self.refresh();
        }
        self.resume();
    }

    /// A phone stops a page's sound when its screen locks.
    fn resume(&self) {
        let asleep = self.speaker.as_ref().filter(|speaker| !speaker.is_running());
        let _ = asleep.map(|speaker| speaker.context.resume());
    }

    /// After a switch of apps iOS can leave a context silent, even one that says it is running, until it has been
    /// suspended and resumed. If resuming needs a touch, the next one does it.
    fn restart(&self) {
        let Some(speaker) = &self.speaker else { return };
        let context = speaker.context.clone();
        let Ok(suspended) = context.suspend() else { return };
        spawn_local(async move {
            let _ = JsFuture::from(suspended).await;
            let _ = context.resume();
        });
    }

    /// Asks for the theme's sounds, and starts or stops its background.
    fn refresh(&mut self) {
        let Some(speaker) = &mut self.speaker else { return };
        let is_silent = self.is_muted || (document().hidden() && is_android_app());
        speaker.volume.gain().set_value(if is_silent { 0.0 } else { 1.0 });
        // The buttons' sounds are needed first, and come last in the list.
        for cue in Cue::ALL.into_iter().rev().map(Some).chain([None]) {
            speaker.prepare((cue, self.voice));
        }
        let _ = speaker.background.take().map(|playing| playing.disconnect());
        if !self.is_muted && !document().hidden() {
            speaker.background = speaker.play((None, self.voice));
        }
    }
}

impl Speaker {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let volume = context.create_gain()?;
        // Sounds may overlap, and this keeps their sum from clipping.
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-3.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        volume.connect_with_audio_node(&limiter)?.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, volume, sounds: Vec::new(), background: None })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn prepare(&mut self, sound: Sound) {
        if self.sounds.iter().any(|(known, _)| *known == sound) {
            return;
        }
        let index = self.sounds.len();
        self.sounds.push((sound, None));
        worker::ask_for_samples(sound.0, sound.1, self.context.sample_rate() as u32, move |samples| {
            AUDIO.with_borrow_mut(|audio| {
                if let Some(speaker) = &mut audio.speaker {
                    speaker.sounds[index].1 = speaker.buffer(sound.0, &samples).ok();
                }
                if sound.0.is_none() {
                    audio.refresh();
                }
            });
        });
    }

    fn buffer(&self, cue: Option<Cue>, samples: &Float32Array) -> Result<AudioBuffer, JsValue> {
        let buffer = self.context.create_buffer(1, samples.length(), self.context.sample_rate())?;
        buffer.copy_to_channel_with_f32_array(samples, 0)?;
        // Names the sound for a debugger, and for the test of the order of sounds.
        Reflect::set(&buffer, &"cue".into(), &cue.map(|cue| format!("{cue:?}")).into())?;
        Ok(buffer)
    }

    fn play(&self, sound: Sound) -> Option<AudioBufferSourceNode> {
        let (_, buffer) = self.sounds.iter().find(|(known, _)| *known == sound)?;
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(buffer.as_ref()?));
        source.set_loop(sound.0.is_none());
        AudioNode::connect_with_audio_node(&source, &self.volume).ok()?;
        source.start().ok().map(|()| source)
    }
}
