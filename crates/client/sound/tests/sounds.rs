// SPDX-License-Identifier: MIT
//! What a listener would notice, measured on the samples.

use std::f32::consts::TAU;

use seabattle_play::Cue;
use seabattle_sound::{Voice, ambience, effect};

const RATES: [u32; 5] = [8_000, 22_050, 44_100, 48_000, 192_000];
const USUAL_RATE: u32 = 48_000;

fn every_effect() -> impl Iterator<Item = (Cue, Voice)> {
    Voice::ALL.into_iter().flat_map(|voice| Cue::ALL.map(|cue| (cue, voice)))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// The level of the loudest tenth of a second.
fn loudness(samples: &[f32], rate: u32) -> f32 {
    let window = rate as usize / 10;
    samples.windows(window).step_by(window / 10).map(decibels).fold(f32::MIN, f32::max)
}

/// A small speaker, modelled otherwise than in the crate: two plain high-pass stages at 250 Hz.
fn through_a_phone(samples: &[f32], rate: u32) -> Vec<f32> {
    let kept = (-TAU * 250.0 / rate as f32).exp();
    let stage = || {
        let (mut last, mut output) = (0.0, 0.0);
        move |sample: f32| {
            output = kept * output + (1.0 + kept) / 2.0 * (sample - std::mem::replace(&mut last, sample));
            output
        }
    };
    samples.iter().copied().map(stage()).map(stage()).collect()
}

#[test]
fn every_effect_is_clean_and_alike_at_every_rate() {
    for (cue, voice) in every_effect() {
        let usual = effect(cue, voice, USUAL_RATE);
        for rate in RATES {
            let (samples, name) = (effect(cue, voice, rate), format!("{voice:?} {cue:?} at {rate}"));
            let millisecond = rate as usize / 1_000;
            assert!(samples.iter().all(|sample| sample.abs() <= 0.5001), "{name} has no headroom");
            assert!(mean(&samples).abs() < 0.0005, "{name} is off centre");
            assert!(peak(&samples[..=millisecond / 8]) < 0.02, "{name} starts with a click");
            assert!(peak(&samples[samples.len() - millisecond..]) < 0.0005, "{name} ends with a click");
            assert!(peak(&samples[..30 * millisecond]) > 0.02, "{name} starts late");
            let longer = samples.len() as f32 / rate as f32 - usual.len() as f32 / USUAL_RATE as f32;
            assert!(longer.abs() < 0.001, "{name} is {longer} s longer");
            let louder = loudness(&samples, rate) - loudness(&usual, USUAL_RATE);
            assert!(louder.abs() < 2.5, "{name} is {louder} dB louder");
        }
    }
}

#[test]
fn on_a_phone_the_greater_event_is_the_louder() {
    use Cue::*;
    for voice in Voice::ALL {
        let heard = |cue| loudness(&through_a_phone(&effect(cue, voice, USUAL_RATE), USUAL_RATE), USUAL_RATE);
        let levels = [Tick, Tap, Ping, Splash, Gun, Explosion].map(heard);
        assert!(levels.is_sorted(), "{voice:?}: {levels:?}");
        assert!([Sonar, Echo, Bomb, Torpedo].into_iter().all(|cue| heard(cue) < heard(Explosion)));
        assert!(heard(Victory) > heard(Defeat) + 2.0);
        for cue in Cue::ALL {
            assert!((-33.0..-15.0).contains(&heard(cue)), "{voice:?} {cue:?}: {}", heard(cue));
        }
    }
}

#[test]
fn a_phone_loses_little_of_any_effect() {
    for (cue, voice) in every_effect() {
        let samples = effect(cue, voice, USUAL_RATE);
        let lost = decibels(&samples) - decibels(&through_a_phone(&samples, USUAL_RATE));
        assert!(lost < 6.0, "{voice:?} {cue:?} loses {lost} dB");
    }
}

#[test]
fn a_winning_shot_does_not_clip_at_any_pace() {
    let shot =
        [(Cue::Ping, 950), (Cue::Gun, 280), (Cue::Explosion, 700), (Cue::Sinking, 1_400), (Cue::Victory, 0)];
    for voice in Voice::ALL {
        let sounds = shot.map(|(cue, millis)| (effect(cue, voice, USUAL_RATE), millis));
        let sea = ambience(voice, USUAL_RATE).unwrap_or_else(|| vec![0.0; 10 * USUAL_RATE as usize]);
        for percent in (10..=160).step_by(5) {
            let (mut mix, mut start) = (sea.clone(), 0);
            for (samples, millis) in &sounds {
                mix[start..].iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
                start += millis * percent * USUAL_RATE as usize / 100_000;
            }
            assert!(peak(&mix) < 1.0, "{voice:?} at {percent}%");
        }
    }
}

#[test]
fn effects_repeat_exactly_and_each_voice_has_its_own() {
    for cue in Cue::ALL {
        assert!(effect(cue, Voice::Navy, 8_000) == effect(cue, Voice::Navy, 8_000), "{cue:?}");
        assert!(effect(cue, Voice::Navy, 8_000) != effect(cue, Voice::Chart, 8_000), "{cue:?}");
    }
}

#[test]
fn the_sea_is_quiet_and_has_no_seam() {
    assert_eq!(ambience(Voice::Navy, USUAL_RATE), None);
    for rate in RATES {
        let mut sea = ambience(Voice::Chart, rate).unwrap();
        assert!(sea.iter().all(|sample| sample.abs() < 0.12));
        assert!(mean(&sea).abs() < 0.0001);
        assert!(loudness(&sea, rate) < loudness(&effect(Cue::Tick, Voice::Chart, rate), rate));

        let tenth = rate as usize / 10;
        sea.rotate_right(tenth);
        let (before, after) = (&sea[..tenth], &sea[tenth..2 * tenth]);
        let steps: Vec<f32> = before.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!((after[0] - before[tenth - 1]).abs() < peak(&steps), "a click at {rate}");
        assert!((decibels(before) - decibels(after)).abs() < 3.0, "a jump in level at {rate}");
        assert!(decibels(after) > -60.0, "a gap at {rate}");
    }
}

#[test]
fn an_absurd_rate_is_taken_as_the_nearest_sensible_one() {
    assert!(effect(Cue::Tap, Voice::Navy, 0) == effect(Cue::Tap, Voice::Navy, 8_000));
    assert!(effect(Cue::Tap, Voice::Navy, u32::MAX) == effect(Cue::Tap, Voice::Navy, 192_000));
}

#[test]
fn voices_are_stored_by_their_lower_case_names() {
    assert_eq!(serde_json::to_string(&Voice::ALL).unwrap(), r#"["navy","chart"]"#);
}
