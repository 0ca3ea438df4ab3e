//! One sound on its way to the mixer, and the handle that steers it from the game's thread.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, Decoder, Sample, SampleRate, Source};
use undercroft_engine::project::AssetFile;

use super::{CHANNELS, SAMPLE_RATE};

/// The shortest fade. A sound cut off at once would click.
const CUT: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, PartialEq)]
pub enum Playback {
    Once,
    Loop { fade: Duration },
}

/// A sound that plays until it ends or this is dropped, which fades it out.
pub struct Voice(Arc<Controls>);

struct Controls {
    /// The bits of the `f32` that the gain is moving to.
    gain: AtomicU32,
    is_dropped: AtomicBool,
}

impl Voice {
    pub fn new(file: &AssetFile, playback: Playback, gain: f32) -> Result<(Self, Samples), String> {
        let controls = Arc::new(Controls { gain: gain.to_bits().into(), is_dropped: false.into() });
        let fade = if let Playback::Loop { fade } = playback { fade.max(CUT) } else { CUT };
        let samples = Samples {
            decoder: decode(file)?,
            again: (playback != Playback::Once).then(|| file.clone()),
            controls: controls.clone(),
            gain,
            loudest: gain,
            step: 1.0 / (fade.as_secs_f32() * SAMPLE_RATE.get() as f32 * f32::from(CHANNELS.get())),
        };
        Ok((Self(controls), samples))
    }

    pub fn set_gain(&self, gain: f32) {
        self.0.gain.store(gain.to_bits(), Relaxed);
    }

    /// The mixer drops the samples when they end.
    pub fn is_playing(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        self.set_gain(0.0);
        self.0.is_dropped.store(true, Relaxed);
    }
}

/// Lets a decoder own a file's bytes without copying them.
struct Bytes(AssetFile);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        self.0.bytes().unwrap_or_default()
    }
}

type Decoded = UniformSourceIterator<Decoder<Cursor<Bytes>>>;

fn decode(file: &AssetFile) -> Result<Decoded, String> {
    let length = file.bytes()?.len() as u64;
    let decoder = Decoder::builder().with_data(Cursor::new(Bytes(file.clone()))).with_byte_len(length).build();
    let decoder = decoder.map_err(|error| format!("the sound can't be read: {error}"))?;
    Ok(UniformSourceIterator::new(decoder, CHANNELS, SAMPLE_RATE))
}

/// What the mixer pulls on.
pub struct Samples {
    decoder: Decoded,
    /// The file to start again at its end.
    again: Option<AssetFile>,
    controls: Arc<Controls>,
    gain: f32,
    /// The greatest gain asked for, so that a fade is as long at any volume.
    loudest: f32,
    /// The share of a whole fade that one sample takes.
    step: f32,
}

impl Iterator for Samples {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.gain <= 0.0 && self.controls.is_dropped.load(Relaxed) {
            return None;
        }
        let wanted = f32::from_bits(self.controls.gain.load(Relaxed));
        self.loudest = self.loudest.max(wanted);
        let step = self.step * self.loudest;
        self.gain += (wanted - self.gain).clamp(-step, step);
        let sample = self.decoder.next().or_else(|| {
            self.decoder = decode(self.again.as_ref()?).ok()?;
            self.decoder.next()
        })?;
        Some(sample * self.gain)
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
