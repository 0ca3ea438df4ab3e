//! Finding the pictures on a sheet that has no grid.

use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Point, Rect};
use undercroft_engine::limits::FRAMES;

/// The rectangles around what is not clear, in reading order. Those fewer than `join` pixels apart become one.
pub fn outlines(sheet: &Picture, join: i32) -> Result<Vec<Rect>, String> {
    let too_many = || format!("the sheet has more than {FRAMES} separate shapes, which is the limit for a sprite");
    let mut areas: Vec<Rect> = Vec::new();
    let mut is_left: Vec<bool> = sheet.bytes().chunks(4).map(|pixel| pixel[3] > 0).collect();
    for start in 0..is_left.len() {
        if !is_left[start] {
            continue;
        }
        let mut area = take_shape(&mut is_left, sheet, start);
        while let Some(near) = areas.iter().position(|other| other.intersect(area.shrink(-join)).is_some()) {
            area = area.union(areas.swap_remove(near));
        }
        areas.push(area);
        if areas.len() > FRAMES {
            return Err(too_many());
        }
    }
    if areas.is_empty() {
        return Err("the sheet is clear all over".into());
    }
    Ok(in_reading_order(areas))
}

/// Clears the pixels that are joined to one, also by their corners, and returns the rectangle around them.
fn take_shape(is_left: &mut [bool], sheet: &Picture, start: usize) -> Rect {
    let width = sheet.size().width as usize;
    let first = Point::new((start % width) as i32, (start / width) as i32);
    let (mut area, mut open) = (Rect::new(first.x, first.y, 1, 1), std::collections::VecDeque::from([first]));
    while let Some(point) = open.pop_front() {
        area = area.union(Rect::new(point.x, point.y, 1, 1));
        for next in (0..9).map(|place| point + Point::new(place % 3 - 1, place / 3 - 1)) {
            if sheet.bounds().contains(next) && std::mem::take(&mut is_left[next.y as usize * width + next.x as usize])
            {
                open.push_back(next);
            }
        }
    }
    area
}

/// A row is whatever starts above the lower edge of its highest picture.
fn in_reading_order(mut areas: Vec<Rect>) -> Vec<Rect> {
    areas.sort_by_key(|area| area.y);
    let mut rest = &mut areas[..];
    while let Some(bottom) = rest.first().map(|highest| highest.bottom()) {
        let (row, below) = rest.split_at_mut(rest.partition_point(|area| area.y < bottom));
        row.sort_by_key(|area| area.x);
        rest = below;
    }
    areas
}
