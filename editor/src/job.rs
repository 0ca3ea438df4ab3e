//! Work that runs off the UI thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use undercroft_engine::project::Project;

/// Lets the frame that starts a job finish before the job competes with it for the processor.
const HEAD_START: Duration = Duration::from_millis(3);

/// The worker's side of a [`Job`].
pub struct Worker<T> {
    shared: Arc<Shared<T>>,
    ctx: egui::Context,
}

struct Shared<T> {
    cancelled: AtomicBool,
    finished: AtomicBool,
    result: Mutex<Option<T>>,
}

impl<T> Worker<T> {
    /// Whether the job was dropped, so that nobody wants its result.
    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Ordering::Relaxed)
    }

    /// Asks for one frame. Asking for it at once would make egui draw two.
    fn wake(&self) {
        self.ctx.request_repaint_after(Duration::from_millis(1));
    }

    /// Hands over a result so far, such as progress or a rough estimate.
    pub fn report(&self, result: T) {
        *self.shared.result.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        self.wake();
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.shared.finished.store(true, Ordering::Release);
        self.wake();
    }
}

/// Work on another thread, which wakes the UI when it has something to show. Dropping it cancels it.
pub struct Job<T>(Arc<Shared<T>>);

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &egui::Context, work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        let shared = Arc::new(Shared { cancelled: false.into(), finished: false.into(), result: Mutex::new(None) });
        let worker = Worker { shared: shared.clone(), ctx: ctx.clone() };
        std::thread::spawn(move || {
            std::thread::sleep(HEAD_START);
            worker.report(work(&worker));
        });
        Self(shared)
    }

    /// The newest result that has not been taken yet.
    pub fn take(&self) -> Option<T> {
        self.0.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Whether the work is over. Ask before [`Self::take`], or the last result may be missed.
    pub fn is_finished(&self) -> bool {
        self.0.finished.load(Ordering::Acquire)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }
}

/// A result that follows its input. One job runs at a time, and the last result stays until the next is there.
pub struct Live<I, T> {
    started_for: Option<I>,
    job: Option<Job<T>>,
    result: Option<T>,
}

impl<I, T> Default for Live<I, T> {
    fn default() -> Self {
        Self { started_for: None, job: None, result: None }
    }
}

impl<I: Clone + PartialEq + Send + 'static, T: Send + 'static> Live<I, T> {
    /// Call every frame. When `input` changes, a running job is asked to stop, and the next starts once it has.
    pub fn follow(
        &mut self,
        ctx: &egui::Context,
        input: I,
        work: impl FnOnce(I, &Worker<T>) -> T + Send + 'static,
    ) -> Option<&T> {
        let is_stale = self.started_for.as_ref() != Some(&input);
        if let Some(job) = &self.job {
            let is_finished = job.is_finished();
            self.result = job.take().or(self.result.take());
            job.0.cancelled.fetch_or(is_stale, Ordering::Relaxed);
            self.job.take_if(|_| is_finished);
        }
        let was_cut_short = self.job.as_ref().is_some_and(|job| job.0.cancelled.load(Ordering::Relaxed));
        if was_cut_short {
            // Even if the input goes back to what it was, this job's result is not the whole answer.
            self.started_for = None;
        } else if is_stale {
            self.started_for = Some(input.clone());
            self.job = Some(Job::spawn(ctx, move |worker| work(input, worker)));
        }
        self.result.as_ref()
    }

    /// The newest result.
    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    /// Whether a newer result is on its way.
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

/// A project as the input of a [`Live`]: equal to another until either is edited.
#[derive(Clone)]
pub struct Snapshot(pub Project);

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}
