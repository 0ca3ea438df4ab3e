//! Aseprite's JSON export with its sheet, in the array and the hash form.

use std::fmt;
use std::path::Path;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use undercroft_engine::content::SourceTag;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Point, Rect};

use super::reading::{Animation, Reader, Slice, USUAL_DELAY};
use crate::import::files::beside;

#[derive(Deserialize)]
struct Export {
    #[serde(deserialize_with = "in_order")]
    frames: Vec<Frame>,
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    frame: Area,
    #[serde(default)]
    rotated: bool,
    /// Where a trimmed frame lies on its canvas.
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    #[serde(default)]
    x: u16,
    #[serde(default)]
    y: u16,
    w: u16,
    h: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    #[serde(default)]
    frame_tags: Vec<Tag>,
    #[serde(default)]
    slices: Vec<ExportedSlice>,
}

#[derive(Deserialize)]
struct ExportedSlice {
    name: String,
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    bounds: Corner,
    /// From the corner of the bounds.
    pivot: Option<Corner>,
}

#[derive(Clone, Copy, Deserialize)]
struct Corner {
    x: i32,
    y: i32,
}

impl From<ExportedSlice> for Slice {
    fn from(ExportedSlice { name, keys }: ExportedSlice) -> Self {
        let on_canvas = |&SliceKey { bounds, pivot }: &SliceKey| {
            pivot.map(|Corner { x, y }| [i64::from(bounds.x) + i64::from(x), i64::from(bounds.y) + i64::from(y)])
        };
        Self { name, pivots: keys.iter().filter_map(on_canvas).collect() }
    }
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: u32,
    to: u32,
    #[serde(default)]
    direction: String,
    /// A number, which Aseprite writes in quotes.
    #[serde(default)]
    repeat: serde_json::Value,
}

/// The elements of an array or the values of an object, in the order in which they are written.
fn in_order<'de, D: Deserializer<'de>>(frames: D) -> Result<Vec<Frame>, D::Error> {
    struct InOrder;

    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<Frame>;

        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("an array or an object of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut frames: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| frames.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut frames: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| frames.next_entry::<IgnoredAny, _>().transpose()).map(|entry| Ok(entry?.1)).collect()
        }
    }
    frames.deserialize_any(InOrder)
}

pub fn read(reader: &mut Reader, path: &Path, json: &[u8]) -> Result<Animation, String> {
    let export: Export = serde_json::from_slice(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json))
        .map_err(|error| format!("it is not an Aseprite export: {error}"))?;
    let sheet = reader.picture(&sheet_path(path, export.meta.image.as_deref()))?;
    let mut animation = Animation::default();
    for (number, frame) in export.frames.iter().enumerate() {
        let picture = untrimmed(frame, &sheet).map_err(|cause| format!("frame {number}: {cause}"))?;
        animation.push(picture, frame.duration.unwrap_or(USUAL_DELAY))?;
    }
    let tag = |Tag { name, from, to, direction, repeat }| SourceTag {
        name,
        from,
        to,
        reverse: direction.ends_with("reverse"),
        ping_pong: direction.starts_with("pingpong"),
        repeat: repeat.to_string().trim_matches('"').parse().unwrap_or(0),
    };
    animation.set_tags(export.meta.frame_tags.into_iter().map(tag).collect());
    animation.set_slices(export.meta.slices.into_iter().map(Slice::from).collect());
    Ok(animation)
}

/// Older exports name the sheet by its path on the artist's machine; then it is sought beside the export.
fn sheet_path(export: &Path, named: Option<&str>) -> std::path::PathBuf {
    let Some(named) = named else { return export.with_extension("png") };
    let by_name = || beside(export, named.rsplit(['/', '\\']).next().unwrap_or(named));
    Some(beside(export, named)).filter(|path| path.exists()).unwrap_or_else(by_name)
}

fn untrimmed(frame: &Frame, sheet: &Picture) -> Result<Picture, String> {
    let Area { x, y, w, h } = frame.frame;
    let area = Rect::new(x.into(), y.into(), w.into(), h.into());
    if frame.rotated {
        return Err("it is rotated; export the sheet without rotation".into());
    } else if area.right() > sheet.size().width || area.bottom() > sheet.size().height {
        return Err(format!("it lies outside the sheet of {}", sheet.size()));
    }
    let canvas = frame.source_size.unwrap_or(frame.frame);
    let mut picture = Picture::new(Picture::check_size(canvas.w.into(), canvas.h.into())?);
    picture.blit(
        sheet,
        area,
        frame.sprite_source_size.map_or(Point::default(), |at| Point::new(at.x.into(), at.y.into())),
    );
    Ok(picture)
}
