//! Noticing that other programs changed the project's files.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use notify::Watcher as _;
use undercroft_engine::project::{FileId, Store, StoreError};

use super::Document;
use crate::job::Job;

/// Other programs write in several steps; this lets them finish.
const SETTLE: Duration = Duration::from_millis(150);

type Reloaded = Result<(Store, Vec<FileId>), StoreError>;

/// Watches a project's folder, and reads it again off the UI thread when it stirs.
pub struct Watcher {
    stirred: Arc<AtomicBool>,
    /// The reload under way, and the store that it started from.
    reloading: Option<(Job<Reloaded>, Store)>,
    _watcher: notify::RecommendedWatcher,
}

impl Watcher {
    pub fn new(ctx: &egui::Context, store: &Store) -> notify::Result<Self> {
        let (stirred, root) = (Arc::new(AtomicBool::new(false)), store.root().to_owned());
        let (flag, ctx) = (stirred.clone(), ctx.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_hidden = |path: &std::path::PathBuf| {
                path.strip_prefix(&root)
                    .is_ok_and(|inside| inside.iter().any(|name| name.as_encoded_bytes().starts_with(b".")))
            };
            if !event.is_ok_and(|event| {
                event.kind.is_access() || (!event.paths.is_empty() && event.paths.iter().all(is_hidden))
            }) {
                flag.store(true, Ordering::Relaxed);
                ctx.request_repaint();
            }
        })?;
        watcher.watch(store.root(), notify::RecursiveMode::Recursive)?;
        Ok(Self { stirred, reloading: None, _watcher: watcher })
    }

    /// Call when no gesture is under way. Returns how many changed files were taken in.
    pub fn poll(&mut self, ctx: &egui::Context, document: &mut Document) -> Result<usize, StoreError> {
        let mut taken = 0;
        if let Some((job, started_from)) = self.reloading.take_if(|(job, _)| job.is_finished()) {
            if !started_from.saved().ptr_eq(document.store().saved()) {
                // A save got in between, so what was read is already out of date.
                self.stirred.store(true, Ordering::Relaxed);
            } else if let Some((fresh, changed)) = job.take().transpose()?.filter(|(_, changed)| !changed.is_empty()) {
                document.merge(fresh, &changed);
                taken = changed.len();
            }
        }
        if self.reloading.is_none() && self.stirred.load(Ordering::Relaxed) {
            let (mut store, stirred) = (document.store().clone(), self.stirred.clone());
            let job = Job::spawn(ctx, move |worker| {
                while stirred.swap(false, Ordering::Relaxed) && !worker.is_cancelled() {
                    std::thread::sleep(SETTLE);
                }
                store.reload().map(|changed| (store, changed))
            });
            self.reloading = Some((job, document.store().clone()));
        }
        Ok(taken)
    }
}
