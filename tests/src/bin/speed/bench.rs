use std::hint::black_box;
use std::time::{Duration, Instant};

/// Chooses the groups of rows to run, and prints each row.
pub struct Bench {
    filters: Vec<String>,
}

impl Bench {
    pub fn new(filters: Vec<String>) -> Self {
        Self { filters }
    }

    /// Whether the command line asks for a group. If so, this prints its heading.
    pub fn wants(&self, group: &str) -> bool {
        let wanted = self.filters.is_empty() || self.filters.iter().any(|filter| group.contains(filter));
        if wanted {
            println!("\n{group}");
        }
        wanted
    }

    /// The median time of `runs` calls.
    pub fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
        Self::median((0..runs).map(|_| {
            let start = Instant::now();
            black_box(work());
            start.elapsed()
        }))
    }

    pub fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
        let mut times: Vec<_> = times.into_iter().collect();
        times.sort();
        times[times.len() / 2]
    }

    /// A row whose target is to be `target` times as fast as the peer. 0.5 means at most twice its cost.
    pub fn against(&self, work: &str, ours: Duration, peer: &str, theirs: Duration, target: f64) {
        let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
        let verdict = if ratio >= target { "met" } else { "MISSED" };
        println!("  {work}: {ours:.2?}; {peer}: {theirs:.2?}; {ratio:.2}× as fast, target {target}×, {verdict}");
    }

    /// A figure with no peer.
    pub fn note(&self, work: &str, figure: impl std::fmt::Display) {
        println!("  {work}: {figure}");
    }
}
