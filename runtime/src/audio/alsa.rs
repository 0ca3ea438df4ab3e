//! Sound on Linux. ALSA is loaded when the game runs, so building needs no headers and playing needs no ALSA.
#![allow(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use libloading::Library;
use rodio::mixer::{Mixer, MixerSource};

use super::{CHANNELS, SAMPLE_RATE};

/// Frames in one write.
const PERIOD: usize = 512;
const LATENCY_MICROSECONDS: c_uint = 60_000;
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// A thread that feeds the default device for as long as this lives.
pub struct Output(Arc<Mixer>);

impl Output {
    /// Returns at once: a slow sound server doesn't hold up the first frame.
    pub fn open() -> Self {
        let (mixer, source) = rodio::mixer::mixer(CHANNELS, SAMPLE_RATE);
        let mixer = Arc::new(mixer);
        let owner = Arc::downgrade(&mixer);
        // Without a thread there is silence, as without a device.
        let _ = std::thread::Builder::new().name("sound".into()).spawn(move || feed(source, &owner));
        Self(mixer)
    }

    pub fn mixer(&self) -> Option<&Mixer> {
        (Arc::weak_count(&self.0) > 0).then_some(&self.0)
    }
}

fn feed(mut source: MixerSource, owner: &Weak<Mixer>) -> Option<()> {
    let device = Device::open()?;
    // Some devices, such as `null` and `file`, never make a writer wait.
    let least = Duration::from_secs_f64(0.75 * PERIOD as f64 / f64::from(SAMPLE_RATE.get()));
    while owner.strong_count() > 0 {
        let start = Instant::now();
        let mut sample = || (source.next().unwrap_or(0.0) * f32::from(i16::MAX)) as i16;
        device.write(&std::array::from_fn::<_, PERIOD, _>(|_| [sample(), sample()]))?;
        std::thread::sleep(least.saturating_sub(start.elapsed()));
    }
    Some(())
}

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

/// ALSA would otherwise print a dozen lines about having no device.
extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}

impl Device {
    fn open() -> Option<Self> {
        // SAFETY: the signatures are those of <alsa/pcm.h> and <alsa/error.h>, and the library is never unloaded.
        unsafe {
            let alsa = std::mem::ManuallyDrop::new(Library::new("libasound.so.2").ok()?);
            let set_error_handler: unsafe extern "C" fn(ErrorHandler) -> *const c_void =
                *alsa.get("snd_lib_error_set_local").ok()?;
            let open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int =
                *alsa.get("snd_pcm_open").ok()?;
            let set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int =
                *alsa.get("snd_pcm_set_params").ok()?;
            let write = *alsa.get("snd_pcm_writei").ok()?;
            let recover = *alsa.get("snd_pcm_recover").ok()?;
            let close = *alsa.get("snd_pcm_close").ok()?;

            set_error_handler(say_nothing);
            let mut pcm = std::ptr::null_mut();
            (open(&raw mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) >= 0).then_some(())?;
            let device = Self { pcm, write, recover, close };
            let (channels, rate) = (CHANNELS.get().into(), SAMPLE_RATE.get());
            (set_params(pcm, FORMAT_S16, ACCESS_RW_INTERLEAVED, channels, rate, 1, LATENCY_MICROSECONDS) >= 0)
                .then_some(device)
        }
    }

    /// `None` if the device is gone.
    fn write(&self, mut frames: &[[i16; 2]]) -> Option<()> {
        while !frames.is_empty() {
            // SAFETY: the device is open, and was set up for frames of two `i16`.
            let written = unsafe { (self.write)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(written) => frames = frames.get(written..)?,
                // SAFETY: the device is open.
                Err(_) => (unsafe { (self.recover)(self.pcm, written as c_int, 1) } >= 0).then_some(())?,
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
