//! Where in a sprite's clips the studio is.

use undercroft_engine::content::{Clip, Frame, Playback, Sprite};
use undercroft_engine::draw::{Pose, Sheet};
use undercroft_engine::play::TICKS_PER_SECOND;

/// Which frame of which clip is shown, and whether that moves on by itself.
#[derive(Default)]
pub struct Playhead {
    pub clip: usize,
    pub frame: usize,
    /// The ticks since the clip started, while it plays.
    playing: Option<f64>,
}

impl Playhead {
    /// The pause before a clip that doesn't loop is previewed again.
    const REST: u64 = 30;

    pub fn clip<'a>(&self, sprite: &'a Sprite) -> Option<&'a Clip> {
        sprite.clips.get(self.clip)
    }

    pub fn frame<'a>(&self, sprite: &'a Sprite) -> Option<&'a Frame> {
        self.clip(sprite)?.frames.get(self.frame)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// The ticks since the clip started.
    pub fn tick(&self, clip: &Clip) -> u64 {
        self.playing.map_or_else(|| clip.spans().nth(self.frame).map_or(0, |(_, span)| span.start), |tick| tick as u64)
    }

    /// What shows now. A sprite without clips shows its first picture.
    pub fn pose(&self, sheet: &Sheet<'_>) -> Option<Pose> {
        let Some(clip) = self.clip(sheet.sprite) else { return sheet.still(0, None) };
        clip.frame_at(self.tick(clip))?;
        sheet.still(self.frame(sheet.sprite)?.picture as usize, Some(clip))
    }

    pub fn play(&mut self, clip: &Clip) {
        self.playing = self.playing.or(Some(self.tick(clip) as f64));
    }

    /// Stops on a frame.
    pub fn go_to_frame(&mut self, frame: usize) {
        (self.frame, self.playing) = (frame, None);
    }

    pub fn go_to_clip(&mut self, clip: usize) {
        (self.clip, self.frame, self.playing) = (clip, 0, self.playing.map(|_| 0.0));
    }

    /// Lets time pass, and stays on something that exists whatever was edited or undone. Returns the ticks passed.
    pub fn advance(&mut self, sprite: &Sprite, seconds: f32) -> impl Iterator<Item = u64> + use<> {
        self.clip = self.clip.min(sprite.clips.len().saturating_sub(1));
        let clip = self.clip(sprite).filter(|clip| !clip.frames.is_empty());
        self.frame = self.frame.min(clip.map_or(0, |clip| clip.frames.len() - 1));
        let (mut passed, mut period) = (0..0, 1);
        self.playing = self.playing.zip(clip).map(|(before, clip)| {
            period =
                clip.duration() + if matches!(clip.playback, Playback::Once | Playback::Hold) { Self::REST } else { 0 };
            let now = before + f64::from(seconds.min(0.25)) * f64::from(TICKS_PER_SECOND);
            passed = before.ceil() as u64..now.ceil() as u64;
            self.frame = clip.frame_at(now as u64 % period).unwrap_or(self.frame);
            now % period as f64
        });
        passed.map(move |tick| tick % period)
    }
}
