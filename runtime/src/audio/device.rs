//! Sound on Windows, macOS and the web, through rodio's own output.

use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

/// The default sound device, if there is one.
pub struct Output(Option<MixerDeviceSink>);

impl Output {
    pub fn open() -> Self {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok();
        if let Some(sink) = &mut sink {
            sink.log_on_drop(false);
        }
        Self(sink)
    }

    pub fn mixer(&self) -> Option<&Mixer> {
        self.0.as_ref().map(MixerDeviceSink::mixer)
    }
}
