//! Real files from other projects, against the pictures and timings that come with them.

use std::path::{Path, PathBuf};

use undercroft_editor::import::sprite;
use undercroft_engine::content::{Playback, Sprite};
use undercroft_engine::draw::{Picture, Sheet};
use undercroft_engine::project::Project;

fn corpus() -> Option<PathBuf> {
    undercroft_tests::outside("UNDERCROFT_CORPUS")
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() {
        true => files(&path, extension),
        false => Vec::from_iter(path.extension().is_some_and(|found| found == extension).then_some(path)),
    };
    paths.flat_map(within).collect()
}

/// The sprite that a file becomes, and its frames as `render` gives them.
fn imported(path: &Path) -> (Sprite, Vec<Picture>) {
    let mut project = Project::default();
    let key = sprite::import(&mut project, Path::new("."), path).unwrap().created[0];
    assert_eq!(undercroft_engine::check::check_files(&project), [], "{}", path.display());
    let sheet = Sheet::of(&project, (*key.id).into()).unwrap();
    (sheet.sprite.clone(), (0..sheet.count()).map(|frame| sheet.render(frame).unwrap()).collect())
}

/// What is clear has no colour to compare.
fn assert_pixels(picture: &Picture, expected: &[u8], slack: u8, path: &Path) {
    assert_eq!(picture.bytes().len(), expected.len(), "{}", path.display());
    for (index, (own, other)) in picture.bytes().chunks(4).zip(expected.chunks(4)).enumerate() {
        let is_same =
            (own[3], other[3]) == (0, 0) || own.iter().zip(other).all(|(own, other)| own.abs_diff(*other) <= slack);
        assert!(is_same, "{}: pixel {index} is {own:?}, not {other:?}", path.display());
    }
}

fn rgba(path: &Path) -> Vec<u8> {
    image::open(path).unwrap().into_rgba8().into_raw()
}

fn ticks(sprite: &Sprite, clip: &str) -> Vec<(u32, u64)> {
    sprite.clip(clip).unwrap().spans().map(|(frame, span)| (frame.picture, span.end - span.start)).collect()
}

#[test]
fn every_png_and_bmp_is_one_uncut_frame_with_its_pixels() {
    let Some(corpus) = corpus() else { return };
    for path in files(&corpus.join("images/png"), "png").into_iter().chain(files(&corpus.join("images/bmp"), "bmp")) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let reference = match name {
            "pal8-0" | "pal8rle" | "pal8topdown" | "pal8v5" | "pal8os2" => "pal8",
            "rgb32bf" => "rgb24",
            other => other,
        };
        let reference = Some(corpus.join(format!("images/bmp/expected/{reference}.png"))).filter(|file| file.exists());
        let (_, frames) = imported(&path);
        assert_eq!(frames.len(), 1, "{name}");
        assert_pixels(&frames[0], &rgba(reference.as_ref().unwrap_or(&path)), (name == "rgb16-565").into(), &path);
    }
}

#[test]
fn every_gif_has_its_expected_frames_and_delays() {
    let Some(corpus) = corpus() else { return };
    for conf in files(&corpus.join("images/gif"), "conf") {
        let (text, (sprite, frames)) = (std::fs::read_to_string(&conf).unwrap(), imported(&conf.with_extension("gif")));
        let values = |key| text.lines().filter_map(move |line| line.strip_prefix(key));
        assert_eq!(frames.len(), values("pixels = ").count(), "{}", conf.display());
        for (frame, pixels) in frames.iter().zip(values("pixels = ")) {
            assert_pixels(frame, &std::fs::read(conf.with_file_name(pixels)).unwrap(), 0, &conf);
        }
        for ((_, ticks), delay) in ticks(&sprite, "").into_iter().zip(values("delay = ")) {
            assert_eq!(ticks * 10, delay.parse::<u64>().unwrap() * 6, "{}", conf.display());
        }
    }
    let others = [
        ("image-rs/anim/any-disposal", 5, 60),
        ("image-rs/anim/large-gif-anim-full-frame-replace", 2, 6),
        ("image-rs/simple/alpha_gif_a", 1, 6),
        ("image-gif/beacon", 2, 6),
    ];
    for (name, count, each) in others {
        let (sprite, _) = imported(&corpus.join(format!("images/gif/{name}.gif")));
        assert_eq!(ticks(&sprite, ""), (0..count).map(|picture| (picture, each)).collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn every_aseprite_file_imports_and_matches_the_pictures_beside_it() {
    let Some(corpus) = corpus() else { return };
    let mut compared = 0;
    for path in files(&corpus, "aseprite") {
        let (name, (_, frames)) = (path.file_stem().unwrap().to_str().unwrap(), imported(&path));
        assert_eq!(sprite::aseprite_picture(&std::fs::read(&path).unwrap()).unwrap().size(), frames[0].size());
        for (number, frame) in frames.iter().enumerate().filter(|_| path.parent().unwrap().ends_with("asefile")) {
            let names = [format!("{name}.png"), format!("{name}_{:02}.png", number + 1)];
            if let Some(expected) = names.map(|name| path.with_file_name(name)).into_iter().find(|file| file.exists()) {
                assert_pixels(frame, &rgba(&expected), 0, &expected);
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 13);
}

#[test]
fn tags_bring_their_directions_and_durations_and_an_export_equals_its_file() {
    let Some(corpus) = corpus() else { return };
    let read = |name: &str| imported(&corpus.join("aseprite").join(name));
    let (sprite, _) = read("aseprite-tests/tags3.aseprite");
    let order = |clip| ticks(&sprite, clip).into_iter().map(|(picture, _)| picture).collect::<Vec<_>>();
    assert_eq!(
        [order("forward"), order("reverse"), order("pingpong")],
        [vec![0, 1, 2, 3], vec![7, 6, 5, 4], vec![8, 9, 10, 11, 10, 9]]
    );
    assert_eq!(sprite.clip("pingpong").unwrap().playback, Playback::PingPong);
    for (file, export) in [
        ("goaseprite/16x16Deliveryman.aseprite", "goaseprite/16x16Deliveryman.json"),
        ("kayahr/kayahr.aseprite", "kayahr/kayahr.aseprite.json"),
    ] {
        let ((own, own_frames), (other, other_frames)) = (read(file), read(export));
        assert_eq!((own.clips, own_frames), (other.clips, other_frames), "{file}");
    }
    assert_eq!(ticks(&read("goaseprite/16x16Deliveryman.aseprite").0, "idle"), [(0, 60), (1, 3)]);
}
