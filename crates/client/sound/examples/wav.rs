// SPDX-License-Identifier: MIT
//! Writes every sound as a WAV file in the given folder. `cargo xtask sounds` runs it.

use std::path::{Path, PathBuf};

use anyhow::Context;
use hound::{SampleFormat, WavSpec, WavWriter};
use seabattle_play::Cue;
use seabattle_sound::{Voice, ambience, effect};

const SAMPLE_RATE: u32 = 48_000;

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("name the folder to write to")?);
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for voice in Voice::ALL {
        let effects = Cue::ALL.map(|cue| (format!("{cue:?}"), effect(cue, voice, SAMPLE_RATE)));
        let ambience = ambience(voice, SAMPLE_RATE).map(|samples| ("ambience".to_owned(), samples));
        for (name, samples) in effects.into_iter().chain(ambience) {
            let path = folder.join(format!("{voice:?}-{name}.wav").to_lowercase());
            write(&path, &samples).with_context(|| format!("cannot write {}", path.display()))?;
            println!("{}", path.display());
        }
    }
    Ok(())
}

fn write(path: &Path, samples: &[f32]) -> hound::Result<()> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = WavWriter::create(path, spec)?;
    for sample in samples {
        file.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    file.finalize()
}
