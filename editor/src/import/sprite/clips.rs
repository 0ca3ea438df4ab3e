//! Turning a source's delays and tags into clips.

use std::collections::BTreeMap;

use undercroft_engine::content::{Clip, Frame, Playback, SourceTag};
use undercroft_engine::limits::FRAMES;
use undercroft_engine::play::TICKS_PER_SECOND;

/// The name of the clip of a source without tags.
pub const WHOLE_CLIP: &str = "play";
/// The longest that a frame may last.
const MOST_TICKS: u64 = 36_000;

pub fn milliseconds(ticks: u64) -> f64 {
    ticks as f64 * 1000.0 / f64::from(TICKS_PER_SECOND)
}

/// The ticks of each delay. Each frame ends on the tick nearest to its true end, so errors never add up, and a frame
/// that is much shorter than a tick may get none.
pub fn rounded_ticks(delays: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let nearest = |time: u64| (time * u64::from(TICKS_PER_SECOND) + 500) / 1000;
    let step = |time: &mut u64, delay| {
        let start = std::mem::replace(time, *time + u64::from(delay));
        Some((nearest(*time) - nearest(start)).min(MOST_TICKS) as u32)
    };
    delays.into_iter().scan(0, step).collect()
}

/// Says how the delays were rounded, if they were.
pub fn rounding_note(delays: &[u32]) -> Option<String> {
    let ticks = rounded_ticks(delays.iter().copied());
    let (delay, _) =
        delays.iter().zip(&ticks).find(|&(&delay, &ticks)| milliseconds(ticks.into()) != f64::from(delay))?;
    let (before, after) =
        (delays.iter().copied().map(u64::from).sum::<u64>(), ticks.iter().copied().map(u64::from).sum());
    let skipped = match ticks.iter().filter(|&&ticks| ticks == 0).count() {
        0 => String::new(),
        count => format!(", and {count} frames that are shorter than a tick stay on the sheet but are not played"),
    };
    Some(format!(
        "{delay} ms is not a whole number of ticks, so delays were rounded without drift: {before} ms in all became \
         {after} ticks ({:.0} ms){skipped}",
        milliseconds(after)
    ))
}

/// A clip for each tag, or one of all the frames.
pub fn clips(delays: &[u32], tags: &[SourceTag]) -> Result<Vec<Clip>, String> {
    let Some(last) = delays.len().checked_sub(1) else { return Ok(Vec::new()) };
    let whole = [SourceTag { name: WHOLE_CLIP.into(), to: last as u32, ..SourceTag::default() }];
    let tags = if tags.is_empty() { &whole } else { tags };
    /// Tags may overlap, so a small file could otherwise ask for any number of frames.
    const MOST_IN_ALL: usize = 16 * FRAMES;
    let mut total = 0;
    let make = |tag| {
        let clip = clip(delays, tag)?;
        total += clip.frames.len();
        if total > MOST_IN_ALL { Err(format!("its tags play more than {MOST_IN_ALL} frames in all")) } else { Ok(clip) }
    };
    tags.iter().map(make).collect()
}

/// The pictures that a tag shows. One that repeats a number of times is written out.
fn order(tag: &SourceTag, count: usize) -> Result<Vec<u32>, String> {
    let mut pass: Vec<_> = (tag.from..=tag.to).take_while(|&picture| (picture as usize) < count).collect();
    if tag.reverse {
        pass.reverse();
    }
    if pass.len().saturating_mul(tag.repeat as usize) > FRAMES {
        return Err(format!("the tag `{}` repeats to more than the {FRAMES} frames that a sprite can have", tag.name));
    }
    let mut order = pass.clone();
    for _ in 1..tag.repeat.min(FRAMES as u32) {
        if tag.ping_pong {
            pass.reverse();
        }
        order.extend(pass.iter().skip(usize::from(tag.ping_pong && pass.len() > 1)));
    }
    Ok(order)
}

fn clip(delays: &[u32], tag: &SourceTag) -> Result<Clip, String> {
    let order = order(tag, delays.len())?;
    let ticks = rounded_ticks(order.iter().map(|&picture| delays[picture as usize]));
    let mut shown: Vec<_> = order.iter().copied().zip(ticks).filter(|&(_, ticks)| ticks > 0).collect();
    if shown.is_empty() {
        shown.extend(order.first().map(|&picture| (picture, 1)));
    }
    let mut counts = BTreeMap::new();
    shown.iter().for_each(|&(_, ticks)| *counts.entry(ticks).or_insert(0) += 1);
    let usual = counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(1, |(ticks, _)| ticks);
    let frame =
        |(picture, ticks)| Frame { picture, ticks: Some(ticks).filter(|&ticks| ticks != usual), ..Frame::default() };
    let playback = match (tag.repeat, tag.ping_pong) {
        (0, false) => Playback::Loop,
        (0, true) => Playback::PingPong,
        _ => Playback::Hold,
    };
    let frames = shown.into_iter().map(frame).collect();
    Ok(Clip { name: tag.name.as_str().into(), ticks: usual, playback, frames, ..Clip::default() })
}
