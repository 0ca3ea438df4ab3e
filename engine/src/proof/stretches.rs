//! Dividing a map's open cells into stretches that can be walked across.

use crate::geometry::{Cell, Size};
use crate::grid::Cells;

/// Names one stretch of one map.
pub type Stretch = u32;

/// Open cells side by side in one row.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    end: u32,
    /// An earlier run of the same stretch, or this one. In the end, the stretch's first run.
    link: u32,
}

/// Works on runs rather than cells, so a large map costs little more than reading it.
pub struct Stretches {
    size: Size,
    runs: Vec<Run>,
    /// The first run of each row, and the number of runs.
    rows: Vec<usize>,
}

impl Stretches {
    pub fn new(size: Size, open: &[bool]) -> Self {
        let mut all = Self { size, runs: Vec::new(), rows: vec![0] };
        let mut above = 0..0;
        for row in bytemuck::cast_slice::<bool, u8>(open).chunks(size.width.max(1) as usize) {
            let (first, mut end) = (all.runs.len(), 0);
            while let Some(start) = memchr::memchr(1, &row[end..]).map(|skipped| end + skipped) {
                end = memchr::memchr(0, &row[start..]).map_or(row.len(), |length| start + length);
                let run = all.runs.len();
                all.runs.push(Run { start: start as u32, end: end as u32, link: run as u32 });
                while !above.is_empty() && all.runs[above.start].end <= start as u32 {
                    above.start += 1;
                }
                let mut touching = above.start;
                while touching < above.end && all.runs[touching].start < end as u32 {
                    all.unite(run, touching);
                    touching += 1;
                }
            }
            above = first..all.runs.len();
            all.rows.push(above.end);
        }
        for run in 0..all.runs.len() {
            all.runs[run].link = all.runs[all.runs[run].link as usize].link;
        }
        all
    }

    fn first_run(&mut self, mut run: usize) -> usize {
        while self.runs[run].link as usize != run {
            self.runs[run].link = self.runs[self.runs[run].link as usize].link;
            run = self.runs[run].link as usize;
        }
        run
    }

    fn unite(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first_run(one), self.first_run(other));
        self.runs[one.max(other)].link = one.min(other) as u32;
    }

    /// The stretch of an open cell.
    pub fn at(&self, cell: Cell) -> Option<Stretch> {
        let (x, y) = self.size.contains(cell).then_some((cell.x as u32, cell.y as usize))?;
        let row = &self.runs[self.rows[y]..self.rows[y + 1]];
        row.get(row.partition_point(|run| run.end <= x)).filter(|run| run.start <= x).map(|run| run.link)
    }

    /// The cells of the chosen stretches.
    pub fn cells(&self, is_chosen: impl Fn(Stretch) -> bool) -> Cells<()> {
        let mut bytes = vec![0; self.size.area()];
        for (row, runs) in bytes.chunks_mut(self.size.width.max(1) as usize).zip(self.rows.windows(2)) {
            for run in self.runs[runs[0]..runs[1]].iter().filter(|run| is_chosen(run.link)) {
                row[run.start as usize..run.end as usize].fill(1);
            }
        }
        Cells::from_bytes(self.size, &[()], &bytes)
    }
}
