//! Music and sound effects. Without a sound device, all of this goes on in silence.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "device.rs")]
mod output;
mod voice;

use std::time::Duration;

use output::Output;
use rodio::{ChannelCount, SampleRate};
use undercroft_engine::project::{AssetFile, Project};
use undercroft_engine::value::SoundFile;
use voice::{Playback, Voice};

const CHANNELS: ChannelCount = ChannelCount::new(2).expect("it is not 0");
const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).expect("it is not 0");
/// Past this many effects at once the oldest stops, so that a crowded scene can't swamp the mixer.
const EFFECTS: usize = 16;

/// The sound device, opened when the first sound is played.
#[derive(Default)]
struct Speakers(Option<Output>);

impl Speakers {
    fn play(&mut self, file: &AssetFile, playback: Playback, gain: f32) -> Result<Voice, String> {
        let (voice, samples) = Voice::new(file, playback, gain)?;
        if let Some(mixer) = self.0.get_or_insert_with(Output::open).mixer() {
            mixer.add(samples);
        }
        Ok(voice)
    }
}

/// What a game is playing.
#[derive(Default)]
pub struct Audio {
    speakers: Speakers,
    /// Its voice is `None` if the file can't be decoded, which is then not tried again in every frame.
    music: Option<(AssetFile, Option<Voice>)>,
    effects: Vec<Voice>,
}

impl Audio {
    /// Plays a sound once, at a volume in percent.
    pub fn effect(&mut self, project: &Project, sound: SoundFile, volume: u32) {
        self.effects.retain(Voice::is_playing);
        if self.effects.len() >= EFFECTS {
            self.effects.remove(0);
        }
        let file = project.asset(sound.symbol());
        self.effects.extend(file.and_then(|file| self.speakers.play(file, Playback::Once, gain(volume)).ok()));
    }

    /// Says what should be looping now, at a volume in percent. A change fades the old music out and the new one in.
    pub fn music(&mut self, project: &Project, music: Option<SoundFile>, volume: u32, fade: Duration) {
        let file = music.and_then(|music| project.asset(music.symbol()));
        if file != self.music.as_ref().map(|(playing, _)| playing) {
            let start = |file: &AssetFile| (file.clone(), self.speakers.play(file, Playback::Loop { fade }, 0.0).ok());
            self.music = file.map(start);
        }
        if let Some((_, Some(voice))) = &self.music {
            voice.set_gain(gain(volume));
        }
    }
}

/// Squared, since equal steps of amplitude don't sound equal.
fn gain(percent: u32) -> f32 {
    (percent.min(100) as f32 / 100.0).powi(2)
}

/// Lets a designer listen to one sound at a time. Dropping it stops the sound.
#[derive(Default)]
pub struct Preview {
    speakers: Speakers,
    playing: Option<(SoundFile, Voice)>,
}

impl Preview {
    /// Plays a sound once in place of the last one, or says why it can't be played.
    pub fn play(&mut self, project: &Project, sound: SoundFile) -> Result<(), String> {
        let file = project.asset(sound.symbol()).ok_or_else(|| format!("there is no file `{sound}`"))?;
        let voice = self.speakers.play(file, Playback::Once, 1.0).map_err(|cause| format!("{sound}: {cause}"))?;
        self.playing = Some((sound, voice));
        Ok(())
    }

    pub fn stop(&mut self) {
        self.playing = None;
    }

    /// The sound that can be heard now.
    pub fn playing(&self) -> Option<SoundFile> {
        self.playing.as_ref().filter(|(_, voice)| voice.is_playing()).map(|(sound, _)| *sound)
    }
}
