//! A project with one large map, beside Tiled.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use undercroft_tests::binary;

use crate::Bench;
use crate::maps::{timed, world};

pub fn run(bench: &mut Bench) {
    if bench.wants("project: a large map") {
        large_map(bench);
    }
}

fn large_map(bench: &Bench) {
    let folder = tempfile::tempdir().unwrap();
    let (folder, Some(_)) = (folder.path(), world(folder.path(), 1024, 1024)) else { return };
    let sets = (0..7)
        .map(|run| timed(folder, 1, &binary("undercroft"), &["set", "game", &format!("maps/world.name=\"{run}\"")]));
    let (times, peaks): (Vec<_>, Vec<_>) = sets.unzip();
    let (theirs, their_peak) = timed(folder, 7, Path::new("tiled"), &["--export-map", "world.tmx", "out.tmx"]);
    bench.against("load, edit and save 1024×1024×3", Bench::median(times), "Tiled", theirs, 5.0);
    bench.note("peak memory", format!("{} MiB; Tiled: {their_peak} MiB", peaks.iter().max().unwrap()));

    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let display = format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let open = |program: &Path, arguments: &[&str]| {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(folder)
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.join("home"))));
        Bench::median((0..7).map(|_| until_idle(&mut command)))
    };
    let ours = open(&binary("undercroft"), &["game", "--open", "maps/world"]);
    bench.against(
        "editor open and idle on it",
        ours,
        "Tiled",
        open(Path::new("tiled"), &["--new-instance", "world.tmx"]),
        2.0,
    );
    server.kill().and_then(|()| server.wait()).unwrap();
}

/// The time until a process last used more than a trace of CPU, followed by half a second in which it didn't.
fn until_idle(command: &mut Command) -> Duration {
    let (start, mut child) = (Instant::now(), command.spawn().unwrap());
    let cpu = |threads: std::fs::ReadDir| -> u64 {
        let nanoseconds = |thread: std::fs::DirEntry| {
            std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
        };
        threads.flatten().filter_map(nanoseconds).sum()
    };
    let (mut used, mut last_busy) = (0, Duration::ZERO);
    while start.elapsed() < last_busy + Duration::from_millis(500) {
        assert!(start.elapsed().as_secs() < 30, "it never went idle");
        std::thread::sleep(Duration::from_millis(4));
        let now = cpu(std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap());
        if std::mem::replace(&mut used, now).abs_diff(now) > 1_000_000 {
            last_busy = start.elapsed();
        }
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    last_busy
}
