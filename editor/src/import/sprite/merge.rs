//! Importing again: the artist's new pictures under the designer's boxes, cues and timing.

use std::collections::{BTreeSet, HashMap};

use undercroft_engine::content::{Clip, Frame, Sprite};
use undercroft_engine::draw::Picture;
use undercroft_engine::limits::FRAMES;
use undercroft_engine::project::Project;

use super::clips::clips;

/// A sprite's pictures as they are in its file.
pub fn pictures(project: &Project, sprite: &Sprite) -> Vec<Picture> {
    let Some(sheet) = project.picture(sprite.image) else { return Vec::new() };
    let areas = (0..FRAMES).map_while(|picture| sprite.cut.area(sheet.size(), picture));
    areas.map(|area| sheet.crop(area.intersect(sheet.bounds()).unwrap_or_default())).collect()
}

/// Where each old picture is in the new file.
pub struct Moves {
    to: Vec<Option<usize>>,
    /// Whether each new picture has no old one.
    is_new: Vec<bool>,
    is_resized: bool,
}

impl Moves {
    /// Pictures are known by their pixels. One that was redrawn is known by what it follows, or else by its number.
    pub fn between(old: &[Picture], new: &[Picture]) -> Self {
        let is_resized = old.first().zip(new.first()).is_some_and(|(old, new)| old.size() != new.size());
        let mut moves = Self { to: vec![None; old.len()], is_new: vec![true; new.len()], is_resized };
        let mut places: HashMap<&[u32], BTreeSet<usize>> = HashMap::new();
        for (index, picture) in new.iter().enumerate() {
            places.entry(picture.pixels()).or_default().insert(index);
        }
        let mut next = 0;
        for (index, picture) in old.iter().enumerate() {
            if let Some(twins) = places.get_mut(picture.pixels())
                && let Some(&place) = twins.range(next..).next().or(twins.first())
            {
                twins.remove(&place);
                moves.claim(index, place);
                next = place;
            }
            next += 1;
        }
        for index in 0..old.len() {
            let follows = index.checked_sub(1).map_or(Some(0), |before| Some(moves.to[before]? + 1));
            let place = follows.into_iter().chain([index]).find(|&place| moves.is_new.get(place) == Some(&true));
            if let Some(place) = place.filter(|_| moves.to[index].is_none()) {
                moves.claim(index, place);
            }
        }
        moves
    }

    fn claim(&mut self, old: usize, new: usize) {
        (self.to[old], self.is_new[new]) = (Some(new), false);
    }

    /// A frame's picture in the new file. If the old sheet is gone, there is only its number to go by.
    fn follow(&self, picture: u32) -> Option<u32> {
        let unchanged = ((picture as usize) < self.is_new.len()).then_some(picture);
        self.to.get(picture as usize).map_or(unchanged, |to| to.map(|to| to as u32))
    }
}

/// Brings a sprite's clips up to date with those that its source now gives, and returns the warnings.
pub fn merge(sprite: &mut Sprite, fresh: Vec<Clip>, moves: &Moves) -> Vec<String> {
    let before = sprite.source.as_ref().and_then(|source| clips(&source.delays, &source.tags).ok()).unwrap_or_default();
    let mut warnings = Vec::new();
    for clip in &mut sprite.clips {
        let name = clip.name;
        let is_untouched = before.iter().any(|old| old.name == name && has_same_timing(old, clip));
        let had = marked_frames(clip);
        clip.frames.retain_mut(|frame| moves.follow(frame.picture).map(|picture| frame.picture = picture).is_some());
        match fresh.iter().find(|new| new.name == name) {
            Some(new) if is_untouched => take_timing(clip, new),
            Some(new) if !moves.to.is_empty() => add_new_pictures(clip, new, moves),
            _ => {}
        }
        if let lost @ 1.. = had.saturating_sub(marked_frames(clip)) {
            warnings.push(format!(
                "`{name}` lost {lost} of its frames with boxes or cues, as the file no longer plays them"
            ));
        }
    }
    if moves.is_resized && sprite.clips.iter().any(|clip| marked_frames(clip) > 0) {
        warnings.push("the frames changed size; boxes keep their distance from the top left corner".into());
    }
    // A clip that the source gave before and that is gone now was deleted or renamed on purpose.
    let known: BTreeSet<_> = before.iter().chain(&sprite.clips).map(|clip| clip.name).collect();
    sprite.clips.extend(fresh.into_iter().filter(|clip| !known.contains(&clip.name)));
    warnings
}

fn has_same_timing(one: &Clip, other: &Clip) -> bool {
    let timing = |frame: &Frame| (frame.picture, frame.ticks);
    (one.ticks, one.playback) == (other.ticks, other.playback)
        && one.frames.iter().map(timing).eq(other.frames.iter().map(timing))
}

fn marked_frames(clip: &Clip) -> usize {
    clip.frames
        .iter()
        .filter(|&frame| *frame != Frame { picture: frame.picture, ticks: frame.ticks, ..Frame::default() })
        .count()
}

/// The designer left this clip's order and timing alone, so they follow the source.
fn take_timing(clip: &mut Clip, new: &Clip) {
    let mut own: HashMap<u32, Vec<Frame>> = HashMap::new();
    clip.frames.drain(..).rev().for_each(|frame| own.entry(frame.picture).or_default().push(frame));
    let dressed = |frame: &Frame| {
        let own = own.get_mut(&frame.picture).and_then(Vec::pop).unwrap_or_default();
        Frame { picture: frame.picture, ticks: frame.ticks, ..own }
    };
    (clip.ticks, clip.playback, clip.frames) = (new.ticks, new.playback, new.frames.iter().map(dressed).collect());
}

/// The designer's order and timing stay, and each picture that the artist added goes in after the one that it follows.
fn add_new_pictures(clip: &mut Clip, new: &Clip, moves: &Moves) {
    let mut next = 0;
    for &Frame { picture, .. } in &new.frames {
        match clip.frames.iter().rposition(|own| own.picture == picture) {
            Some(at) => next = at + 1,
            None if moves.is_new.get(picture as usize) == Some(&true) => {
                clip.frames.insert(next, Frame { picture, ..Frame::default() });
                next += 1;
            }
            None => {}
        }
    }
}
