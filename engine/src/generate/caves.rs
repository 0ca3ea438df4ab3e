//! Caves: noise, smoothed by a cellular automaton.

use super::ground::Ground;
use crate::content::Caves;
use crate::dice::Random;
use crate::geometry::Cell;

pub fn lay(caves: &Caves, ground: &mut Ground, dice: &mut Random) {
    let (width, height) = (ground.size.width as usize, ground.size.height as usize);
    if width < 3 || height < 3 {
        return;
    }
    // 1 is rock. The outermost cells stay rock, so that the cave is closed.
    let mut rock = vec![1; width * height];
    let limit = caves.rock * (1 << u16::BITS) / 100;
    for row in rock.chunks_mut(width).take(height - 1).skip(1) {
        for cells in row[1..width - 1].chunks_mut(4) {
            let bits = dice.bits();
            for (index, cell) in cells.iter_mut().enumerate() {
                *cell = (u32::from((bits >> (16 * index)) as u16) < limit).into();
            }
        }
    }
    let mut smoothed = rock.clone();
    for _ in 0..caves.smoothing {
        smooth(&rock, &mut smoothed, width, caves.threshold);
        std::mem::swap(&mut rock, &mut smoothed);
    }
    for (y, row) in (0..).zip(rock.chunks(width)) {
        let spots = ground.spot(Cell::new(0, y))..;
        spots.zip(row).filter(|(_, rock)| **rock == 0).for_each(|(spot, _)| ground.dig(spot));
    }
}

fn smooth(rock: &[u8], smoothed: &mut [u8], width: usize, threshold: u8) {
    let mut columns = vec![0; width];
    for (rows, out) in rock.windows(3 * width).step_by(width).zip(smoothed.chunks_mut(width).skip(1)) {
        let stacked = rows.iter().zip(&rows[width..]).zip(&rows[2 * width..]);
        columns.iter_mut().zip(stacked).for_each(|(sum, ((above, here), below))| *sum = above + here + below);
        let beside = columns.iter().zip(&columns[1..]).zip(&columns[2..]);
        for (cell, ((left, here), right)) in out[1..].iter_mut().zip(beside) {
            *cell = (left + here + right >= threshold).into();
        }
    }
}
