//! ALSA reads its set-up from the environment, so each test here runs again in a process of its own.

use std::path::Path;
use std::time::Duration;

use undercroft_engine::content::{Game, Key};
use undercroft_engine::play::{Host, Settings, Start};
use undercroft_engine::project::Project;
use undercroft_runtime::{Machine, Preview};
use undercroft_tests::template;

const RATE: usize = 44_100;
const PITCH: usize = 440;
const CAPTURE: &str = "UNDERCROFT_TEST_CAPTURE";

/// Runs the current test again with `device` as ALSA's default, and gives what it wrote to standard error.
fn rerun_with(device: &str, folder: &Path) -> String {
    std::fs::write(folder.join("alsa.conf"), device).unwrap();
    let mut test = std::process::Command::new(std::env::current_exe().unwrap());
    test.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
    let ended =
        test.env("ALSA_CONFIG_PATH", folder.join("alsa.conf")).env(CAPTURE, folder.join("raw")).output().unwrap();
    let errors = String::from_utf8_lossy(&ended.stderr).into_owned();
    assert!(ended.status.success(), "{errors}");
    errors
}

/// The classics, with a tenth of a second of one note, at half the mixer's rate, as their title music.
fn humming() -> Project {
    let phase = |at: usize| (at * PITCH) as f32 / (RATE / 2) as f32 * std::f32::consts::TAU;
    let samples: Vec<_> = (0..RATE / 20).flat_map(|at| ((phase(at).sin() * 16_000.0) as i16).to_le_bytes()).collect();
    let words = |words: &[usize]| words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect::<Vec<_>>();
    let format = words(&[16, 1 | 1 << 16, RATE / 2, RATE, 2 | 16 << 16]);
    let wav =
        [b"RIFF", &words(&[36 + samples.len()])[..], b"WAVEfmt ", &format, b"data", &words(&[samples.len()]), &samples];
    let mut project = template("classic");
    let music = Some(project.add_asset("note.wav", wav.concat()).into());
    project.edit(Key::game().id.into(), |game: &mut Game| (game.title_screen.music, game.music_fade) = (music, 12));
    project
}

/// The left channel, from its first sound on.
fn captured(path: &Path) -> Vec<i16> {
    let bytes = std::fs::read(path).unwrap_or_default();
    let left = bytes.as_chunks::<4>().0.iter().map(|frame| i16::from_le_bytes([frame[0], frame[1]]));
    left.skip_while(|&sample| sample == 0).collect()
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    assert!((0..3000).any(|_| is_done() || (std::thread::sleep(Duration::from_millis(10)), false).1));
}

fn loudness(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
}

#[test]
fn music_reaches_the_device_looping_and_fading() {
    let Some(capture) = std::env::var_os(CAPTURE) else {
        let listed = std::process::Command::new("/sbin/ldconfig").arg("-p").output();
        if !listed.is_ok_and(|listed| String::from_utf8_lossy(&listed.stdout).contains("libasound.so.2")) {
            return super::skip("ALSA's library is not installed");
        }
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("raw");
        let device = format!("pcm.default {{ type file; file {file:?}; format raw; slave.pcm {{ type null }} }}");
        return drop(rerun_with(&device, folder.path()));
    };
    let mut machine = Machine::default();
    machine.set_settings(Settings { music: 100, ..Settings::default() });
    let mut game = super::window(humming(), Start::Title, machine);
    wait_until(|| captured(capture.as_ref()).len() > RATE / 2);
    game.state_mut().project.edit(Key::game().id.into(), |game: &mut Game| game.title_screen.music = None);
    game.step();
    wait_until(|| captured(capture.as_ref()).ends_with(&[0; 1000]));

    let heard = captured(capture.as_ref());
    let end = heard.iter().rposition(|&sample| sample != 0).unwrap();
    let fifth_time_round = &heard[RATE * 4 / 10..RATE / 2];
    assert!(loudness(fifth_time_round).abs_diff(16_000) < 800);
    assert!(fifth_time_round.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count().abs_diff(PITCH / 10) <= 1);
    for halfway_through_a_fade in [RATE / 10, end - RATE / 10] {
        assert!(loudness(&heard[halfway_through_a_fade..][..200]).abs_diff(8_000) < 800);
    }
}

#[test]
fn no_device_means_silence() {
    if std::env::var_os(CAPTURE).is_none() {
        return assert_eq!(rerun_with("", tempfile::tempdir().unwrap().path()), "");
    }
    let mut project = humming();
    super::window(project.clone(), Start::Title, Machine::default()).run_steps(5);
    let mut preview = Preview::default();
    for (path, _) in project.assets().filter(|(path, _)| path.ends_with(".ogg") || path.ends_with(".wav")) {
        preview.play(&project, path.into()).unwrap();
    }
    wait_until(|| preview.playing().is_none());
    let broken = project.add_asset("broken.ogg", b"OggS and no more".to_vec());
    assert!(preview.play(&project, broken.into()).unwrap_err().starts_with("assets/broken.ogg: "));
}
