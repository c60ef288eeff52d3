// SPDX-License-Identifier: MIT
//! The game's sounds, synthesised at any sample rate.
//!
//! Every sound is mono, the same at each call, and peaks at half of full scale or less, so that any two may
//! overlap. A sample rate outside 8,000 to 192,000 is taken as the nearer of the two.

mod battle;
mod filter;
mod mastering;
mod music;
mod sea;
mod shape;
mod touch;
mod track;
mod voice;
mod weapons;

use seabattle_play::Cue;

pub use voice::Voice;

use crate::track::Track;

/// The sound of a cue, which starts at once and ends in silence.
pub fn effect(cue: Cue, voice: Voice, sample_rate: u32) -> Vec<f32> {
    // What is heard at every turn is quieter than what is heard once in a while.
    let (play, seconds, decibels): (fn(&mut Track, Voice), _, _) = match cue {
        Cue::Ping => (battle::ping, 0.95, -23.0),
        Cue::Gun => (battle::gun, 0.8, -19.0),
        Cue::Splash => (battle::splash, 0.9, -21.0),
        Cue::Explosion => (battle::explosion, 1.3, -16.0),
        Cue::Sinking => (battle::sinking, 1.8, -18.0),
        Cue::Sonar => (weapons::sonar, 1.6, -21.0),
        Cue::Echo => (weapons::echo, 0.9, -20.0),
        Cue::Bomb => (weapons::bomb, 0.7, -22.0),
        Cue::Torpedo => (weapons::torpedo, 1.0, -20.0),
        Cue::Bell => (music::bell, 2.0, -20.0),
        Cue::Victory => (music::victory, 2.8, -17.0),
        Cue::Defeat => (music::defeat, 2.8, -20.0),
        Cue::Tap => (touch::tap, 0.12, -27.0),
        Cue::Tick => (touch::tick, 0.1, -31.0),
        Cue::Thunk => (touch::thunk, 0.3, -25.0),
        Cue::Buzz => (touch::buzz, 0.3, -24.0),
    };
    let mut track = Track::silent(seconds, sample_rate);
    play(&mut track, voice);
    track.into_effect(decibels)
}

/// A quiet loop to play under everything else, if the voice has one. Its end runs into its start.
pub fn ambience(voice: Voice, sample_rate: u32) -> Option<Vec<f32>> {
    (voice == Voice::Chart).then(|| sea::waves_and_gulls(sample_rate))
}
