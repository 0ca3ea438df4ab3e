//! How chance flows through a graph of states that may have cycles.

use std::ops::Range;

/// The share of what entered a cycle that may be left in it when iterating stops.
const RESIDUE: f64 = 1e-15;
/// A cycle that hasn't drained after so many sweeps is solved by elimination, if it has at most so many states.
const PATIENCE: usize = 200;
const ELIMINATED: usize = 600;
/// The most steps along edges that large, slow cycles are worth.
const MOST_STEPS: usize = 400_000_000;

/// States, numbered from 0, and the chance of going from one to another.
#[derive(Default)]
pub(super) struct Graph {
    /// Where each state's edges end in `edges`.
    ends: Vec<u32>,
    edges: Vec<(u32, f64)>,
}

/// The strongly connected parts of a graph, each before all that it leads to.
pub(super) struct Parts {
    states: Vec<u32>,
    ranges: Vec<Range<usize>>,
    part_of: Vec<u32>,
}

/// Where chance went.
pub(super) struct Flow {
    /// How often each state is visited. For a state that is never left, the chance of getting stuck there.
    pub visits: Vec<f64>,
    /// Whether each state lies in a part that nothing leaves: an ending, or a fight that goes on for ever.
    pub is_final: Vec<bool>,
}

impl Graph {
    /// Adds an edge from the state that is being filled in.
    #[inline]
    pub fn connect(&mut self, to: u32, chance: f64) {
        self.edges.push((to, chance));
    }

    /// Goes on to the next state.
    pub fn finish_state(&mut self) {
        self.ends.push(self.edges.len() as u32);
    }

    pub fn states(&self) -> usize {
        self.ends.len()
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    #[inline]
    pub fn edges(&self, state: usize) -> &[(u32, f64)] {
        let start = state.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.edges[start as usize..self.ends[state] as usize]
    }

    /// Tarjan's algorithm from state 0, with a stack of its own, since a fight can be thousands of states deep.
    pub fn parts(&self) -> Parts {
        const NONE: u32 = u32::MAX;
        let mut parts = Parts { states: Vec::new(), ranges: Vec::new(), part_of: vec![NONE; self.states()] };
        // A state's place in `open`, where it waits until its part is complete.
        let (mut place, mut open) = (vec![NONE; self.states()], vec![0_u32]);
        let mut trail = vec![(0_usize, self.edges(0).iter(), 0_u32)];
        place[0] = 0;
        while let Some((state, edges, lowest)) = trail.last_mut() {
            if let Some(&(next, _)) = edges.next() {
                let next = next as usize;
                if place[next] == NONE {
                    place[next] = open.len() as u32;
                    open.push(next as u32);
                    trail.push((next, self.edges(next).iter(), place[next]));
                } else if parts.part_of[next] == NONE {
                    *lowest = place[next].min(*lowest);
                }
                continue;
            }
            let (lowest, is_root) = (*lowest, *lowest == place[*state]);
            trail.pop();
            if is_root {
                let start = parts.states.len();
                parts.states.extend(open.drain(lowest as usize..));
                parts.states[start..].iter().for_each(|&it| parts.part_of[it as usize] = parts.ranges.len() as u32);
                parts.ranges.push(start..parts.states.len());
            } else if let Some((.., parent)) = trail.last_mut() {
                *parent = lowest.min(*parent);
            }
        }
        parts.ranges.reverse();
        parts
    }

    /// Follows the chance that is `waiting` in each state to its end. `None` if a cycle is too large and too slow.
    pub fn flow(&self, parts: &Parts, mut waiting: Vec<f64>) -> Option<Flow> {
        let mut flow = Flow { visits: vec![0.0; self.states()], is_final: vec![false; self.states()] };
        let mut steps = 0;
        for part in parts.ranges.iter().map(|range| &parts.states[range.clone()]) {
            let states = || part.iter().map(|&state| state as usize);
            let is_inside = |state: u32| parts.part_of[state as usize] == parts.part_of[part[0] as usize];
            if states().all(|state| self.edges(state).iter().all(|&(to, _)| is_inside(to))) {
                states().for_each(|state| (flow.visits[state], flow.is_final[state]) = (waiting[state], true));
                continue;
            }
            let entered: f64 = states().map(|state| waiting[state]).sum();
            for sweep in 0.. {
                if sweep == PATIENCE && part.len() <= ELIMINATED {
                    for (state, visits) in states().zip(self.eliminate(part, &waiting)) {
                        self.pass_on(state, visits, &mut waiting, &mut flow);
                    }
                    break;
                }
                for state in states() {
                    steps += self.pass_on(state, std::mem::take(&mut waiting[state]), &mut waiting, &mut flow);
                }
                if states().map(|state| waiting[state]).sum::<f64>() <= entered * RESIDUE {
                    break;
                } else if steps > MOST_STEPS {
                    return None;
                }
            }
        }
        Some(flow)
    }

    /// Visits a state, and returns the number of edges followed.
    #[inline]
    fn pass_on(&self, state: usize, visits: f64, waiting: &mut [f64], flow: &mut Flow) -> usize {
        flow.visits[state] += visits;
        self.edges(state).iter().map(|&(to, chance)| waiting[to as usize] += visits * chance).count()
    }

    /// The visits to each state of one part, by removing its states in turn. Nothing is subtracted, so the result is
    /// accurate however rarely the part is left.
    fn eliminate(&self, part: &[u32], waiting: &[f64]) -> Vec<f64> {
        let size = part.len();
        let place: rustc_hash::FxHashMap<_, _> = part.iter().copied().zip(0..).collect();
        // The last column is the way out of the part, and the last row is the way in.
        let mut rows = vec![vec![0.0; size + 1]; size + 1];
        for (from, &state) in part.iter().enumerate() {
            rows[size][from] = waiting[state as usize];
            self.edges(state as usize)
                .iter()
                .for_each(|(to, chance)| rows[from][*place.get(to).unwrap_or(&size)] += chance);
        }
        for removed in 0..size {
            let (done, rest) = rows.split_at_mut(removed + 1);
            let onward = &done[removed][removed + 1..];
            let leaving = onward.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            for row in rest.iter_mut().filter(|row| row[removed] > 0.0) {
                row[removed] /= leaving;
                let through = row[removed];
                row[removed + 1..].iter_mut().zip(onward).for_each(|(chance, onward)| *chance += through * onward);
            }
        }
        let mut visits = vec![1.0; size + 1];
        for state in (0..size).rev() {
            visits[state] = (state + 1..=size).map(|from| visits[from] * rows[from][state]).sum();
        }
        visits.truncate(size);
        visits
    }
}
