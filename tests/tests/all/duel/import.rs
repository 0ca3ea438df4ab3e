//! Importing files that the tests write themselves.

use std::path::Path;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Rgba, RgbaImage};
use undercroft_editor::import::{Imported, sprite};
use undercroft_engine::content::{Clip, Playback, Sprite, Transparency};
use undercroft_engine::draw::Sheet;
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::project::Project;
use undercroft_engine::value::Color;

fn import(project: &mut Project, path: &Path) -> Result<Imported, String> {
    sprite::import(project, &std::env::temp_dir().join("game"), path)
}

fn flat(red: u8) -> RgbaImage {
    RgbaImage::from_pixel(32, 48, Rgba([red, 0, 0, 255]))
}

/// A GIF whose frames are known by their red, each with its delay in milliseconds.
pub fn write_gif(path: &Path, frames: &[(u8, u32)]) {
    let mut encoder = GifEncoder::new(std::fs::File::create(path).unwrap());
    encoder.set_repeat(Repeat::Infinite).unwrap();
    let frame = |&(red, delay)| image::Frame::from_parts(flat(red), 0, 0, Delay::from_numer_denom_ms(delay, 1));
    encoder.encode_frames(frames.iter().map(frame)).unwrap();
}

fn clip<'a>(project: &'a Project, id: &str) -> &'a Clip {
    &project.get::<Sprite>(id.into()).unwrap().clips[0]
}

/// The red, the ticks and the number of hit boxes of each frame of a sprite's first clip.
fn frames(project: &Project, id: &str) -> Vec<(u8, u64, usize)> {
    let sheet = Sheet::of(project, id.into()).unwrap();
    let red = |picture: u32| sheet.render(picture as usize).unwrap().get(Point::new(0, 0)).0[0];
    clip(project, id)
        .spans()
        .map(|(frame, span)| (red(frame.picture), span.end - span.start, frame.hit.len()))
        .collect()
}

#[test]
fn delays_become_ticks_without_drifting_and_the_rounding_is_told() {
    let folder = tempfile::tempdir().unwrap();
    for delay in [10, 30, 70, 110] {
        let (path, mut project) = (folder.path().join("run.gif"), Project::default());
        write_gif(&path, &(0..50).map(|red| (red, delay)).collect::<Vec<_>>());
        let imported = import(&mut project, &path).unwrap();
        assert!(imported.warnings[0].contains(&format!("{} ticks", 3 * delay)), "{imported:?}");
        assert_eq!(Sheet::of(&project, "run".into()).unwrap().count(), 50);
        for (frame, span) in clip(&project, "run").spans() {
            let true_end = f64::from((frame.picture + 1) * delay) * 0.06;
            assert!((span.end as f64 - true_end).abs() <= 0.5, "{delay} ms, picture {}", frame.picture);
        }
    }
}

#[test]
fn importing_again_keeps_boxes_on_their_pictures_and_the_designers_timing() {
    let (folder, mut project) = (tempfile::tempdir().unwrap(), Project::default());
    let path = folder.path().join("kick.gif");
    write_gif(&path, &[(10, 100), (20, 100), (30, 100)]);
    import(&mut project, &path).unwrap();
    project.edit("kick".into(), |sprite: &mut Sprite| sprite.clips[0].frames[1].hit.push(Rect::new(1, 2, 3, 4)));
    let before = project.clone();
    import(&mut project, &path).unwrap();
    assert!(project.ptr_eq(&before), "an unchanged file changes nothing");

    // The timing is still the artist's, so it follows the file.
    write_gif(&path, &[(5, 50), (30, 100), (10, 100), (20, 200)]);
    import(&mut project, &path).unwrap();
    assert_eq!(frames(&project, "kick"), [(5, 3, 0), (30, 6, 0), (10, 6, 0), (20, 12, 1)]);

    // Now it is the designer's. The boxed picture is redrawn, and another is added.
    project.edit("kick".into(), |sprite: &mut Sprite| sprite.clips[0].frames[3].ticks = Some(2));
    write_gif(&path, &[(5, 500), (7, 500), (30, 500), (10, 500), (21, 500)]);
    let imported = import(&mut project, &path).unwrap();
    assert_eq!(frames(&project, "kick"), [(5, 3, 0), (7, 6, 0), (30, 6, 0), (10, 6, 0), (21, 2, 1)]);
    assert_eq!((imported.created[0].to_string(), project.files().count()), ("sprites/kick".to_owned(), 2));

    write_gif(&path, &[(5, 500), (7, 500)]);
    assert!(import(&mut project, &path).unwrap().warnings[0].contains("lost 1"));
}

#[test]
fn a_file_of_the_same_name_from_elsewhere_is_another_sprite() {
    let (folders, mut project) = ([(); 2].map(|()| tempfile::tempdir().unwrap()), Project::default());
    for (folder, red) in folders.iter().zip([1, 2]) {
        write_gif(&folder.path().join("idle.gif"), &[(red, 100)]);
        import(&mut project, &folder.path().join("idle.gif")).unwrap();
    }
    assert_eq!([frames(&project, "idle"), frames(&project, "idle-2")], [[(1, 6, 0)], [(2, 6, 0)]]);
}

#[test]
fn numbered_files_become_one_sprite_in_the_order_of_their_numbers() {
    let (folder, mut project) = (tempfile::tempdir().unwrap(), Project::default());
    let file = |number: u8| folder.path().join(format!("walk_{number}.png"));
    (1..=11).for_each(|number| flat(number).save(file(number)).unwrap());
    (1..=11).for_each(|number| drop(import(&mut project, &file(number)).unwrap()));
    assert_eq!(project.entries().count(), 1);
    assert_eq!(frames(&project, "walk"), (1..=11).map(|red| (red, 6, 0)).collect::<Vec<_>>());

    std::fs::remove_file(file(4)).unwrap();
    let mut count = |path: &Path| {
        let id = import(&mut project, path).unwrap().created[0].id;
        Sheet::of(&project, (*id).into()).unwrap().count()
    };
    assert_eq!([count(&file(2)), count(folder.path())], [1, 10]);
}

#[test]
fn transparency_comes_from_a_colour_key_or_a_mask() {
    let (folder, mut project) = (tempfile::tempdir().unwrap(), Project::default());
    let (pink, green, white, black) = ([255, 0, 255], [0, 200, 0], [255; 3], [0; 3]);
    let rows = [[pink, green, white, black], [white, black, black, black]];
    let path = folder.path().join("old.bmp");
    image::RgbImage::from_fn(4, 2, |x, y| image::Rgb(rows[y as usize][x as usize])).save(&path).unwrap();
    import(&mut project, &path).unwrap();
    let cases = [
        (Transparency::Alpha, Size::new(4, 2), [255, 255]),
        (Transparency::ColorKey { color: Color::rgb(0xff00ff) }, Size::new(4, 2), [0, 255]),
        (Transparency::MaskBeside { white_shows: false }, Size::new(2, 2), [0, 255]),
        (Transparency::MaskBeside { white_shows: true }, Size::new(2, 2), [255, 0]),
        (Transparency::MaskBelow { white_shows: false }, Size::new(4, 1), [0, 255]),
    ];
    for (transparency, size, alphas) in cases {
        project.edit("old".into(), |sprite: &mut Sprite| sprite.transparency = transparency);
        let picture = Sheet::of(&project, "old".into()).unwrap().render(0).unwrap();
        assert_eq!((picture.size(), [0, 1].map(|x| picture.get(Point::new(x, 0)).0[3])), (size, alphas));
    }
}

#[test]
fn an_export_keeps_the_written_order_and_its_tags_directions() {
    let (folder, mut project) = (tempfile::tempdir().unwrap(), Project::default());
    RgbaImage::from_fn(3, 1, |x, _| Rgba([x as u8, 0, 0, 255])).save(folder.path().join("sheet.png")).unwrap();
    let frame = |name, x| format!(r#""{name}": {{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": 50}}"#);
    let json = format!(
        r#"{{"frames": {{{}, {}, {}}}, "meta": {{"image": "C:\\art\\sheet.png", "frameTags": [
            {{"name": "a", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"}},
            {{"name": "a", "from": 0, "to": 9, "direction": "pingpong"}}]}}}}"#,
        frame("9", 0),
        frame("10", 1),
        frame("11", 2)
    );
    std::fs::write(folder.path().join("hero.json"), json).unwrap();
    import(&mut project, &folder.path().join("hero.json")).unwrap();
    assert_eq!(frames(&project, "hero"), [2, 1, 0, 1, 2].map(|red| (red, 3, 0)));
    let clips =
        project.get::<Sprite>("hero".into()).unwrap().clips.iter().map(|clip| (clip.name.to_string(), clip.playback));
    assert_eq!(clips.collect::<Vec<_>>(), [("a".into(), Playback::Hold), ("a-2".into(), Playback::PingPong)]);
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_changes_nothing() {
    let (folder, before) = (tempfile::tempdir().unwrap(), Project::default());
    let mut huge = vec![0; 128];
    huge[4..12].copy_from_slice(&[0xe0, 0xa5, 0xff, 0xff, 16, 0, 16, 0]);
    let cases: [(&str, &[u8], &str); 7] = [
        ("empty.png", b"", "can't be read"),
        ("cut.gif", b"GIF89a\x02\0\x02\0", "can't be read"),
        (
            "wide.gif",
            b"GIF89a\xff\xff\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
            "at most 8192",
        ),
        ("text.aseprite", b"hello, world", "not an Aseprite file"),
        ("long.aseprite", &huge, "at most 4096 frames"),
        ("map.json", b"{\"frames\": 3}", "line 1"),
        ("lost.json", br#"{"frames": [], "meta": {"image": "gone.png"}}"#, "gone.png"),
    ];
    for (name, bytes, cause) in cases {
        let mut project = before.clone();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let error = import(&mut project, &folder.path().join(name)).unwrap_err();
        assert!(error.contains(name) && error.contains(cause), "{error}");
        assert_eq!(project.files().count(), 0);
    }
}
