//! Importing a sprite again by itself when the artist saves its source file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use undercroft_engine::content::{Sprite, SpriteSource};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use crate::import::{Imported, sprite};
use crate::job::Job;
use crate::view::Cx;

/// Paint programs write in several steps; this lets them finish.
const SETTLE: Duration = Duration::from_millis(200);

type Folders = BTreeSet<PathBuf>;

/// Watches the folders that the project's sprites were imported from.
#[derive(Default)]
pub struct Sources {
    seen: Project,
    watched: Folders,
    watcher: Option<RecommendedWatcher>,
    /// The folders in which something has happened since they were last read.
    stirred: Arc<Mutex<Folders>>,
    reading: Option<Job<Update>>,
}

/// The project before and after importing what changed in some folders.
struct Update {
    folders: Folders,
    before: Project,
    after: Project,
    imports: Vec<(Id<Sprite>, Imported)>,
}

/// Each imported sprite with its file and that file's folder. A sheet in the project's own assets is left to the
/// watcher of the project.
fn sources<'a>(
    project: &'a Project,
    root: &'a Path,
) -> impl Iterator<Item = (Id<Sprite>, &'a SpriteSource, PathBuf, PathBuf)> {
    project.all::<Sprite>().filter_map(move |(id, sprite)| {
        let source = sprite.source.as_ref()?;
        let file = Some(sprite::source_path(root, source)).filter(|file| *file != root.join(&*sprite.image))?;
        let folder = if file.extension().is_some() { file.parent()?.to_owned() } else { file.clone() };
        Some((id, source, file, folder))
    })
}

impl Sources {
    /// Call every frame.
    pub fn poll(&mut self, ctx: &egui::Context, cx: &mut Cx<'_>) {
        if ctx.input(|input| input.pointer.any_down()) {
            return;
        }
        if !self.seen.ptr_eq(cx.project) {
            self.seen = cx.project.clone();
            self.watch(ctx, sources(cx.project, cx.root).map(|(.., folder)| folder).collect());
        }
        let mut stirred = self.stirred.lock().unwrap_or_else(PoisonError::into_inner);
        match self.reading.take_if(|job| job.is_finished()).and_then(|job| job.take()) {
            Some(update) if update.imports.is_empty() => {}
            Some(update) if update.before.ptr_eq(cx.project) => {
                *cx.project = update.after;
                update.imports.iter().for_each(|(id, imported)| super::source::report(cx, *id, imported));
            }
            // The designer edited meanwhile, so the import starts over from their project.
            Some(update) => stirred.extend(update.folders),
            None => {}
        }
        if self.reading.is_none() && !stirred.is_empty() {
            let (folders, project, root) = (std::mem::take(&mut *stirred), cx.project.clone(), cx.root.to_owned());
            self.reading = Some(Job::spawn(ctx, move |_| update(folders, project, &root)));
        }
    }

    fn watch(&mut self, ctx: &egui::Context, folders: Folders) {
        if folders == self.watched {
            return;
        }
        // What happened in a folder before it was watched counts too.
        self.stirred.lock().unwrap_or_else(PoisonError::into_inner).extend(folders.difference(&self.watched).cloned());
        let (stirred, ctx) = (self.stirred.clone(), ctx.clone());
        let on_event = move |event: notify::Result<notify::Event>| {
            let paths = event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            let is_art = |path: &PathBuf| {
                path.extension()
                    .is_some_and(|ending| sprite::EXTENSIONS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
            };
            for folder in paths.filter(is_art).filter_map(|path| Some(path.parent()?.to_owned())) {
                stirred.lock().unwrap_or_else(PoisonError::into_inner).insert(folder);
                ctx.request_repaint();
            }
        };
        self.watcher = notify::recommended_watcher(on_event).ok();
        if let Some(watcher) = &mut self.watcher {
            // A folder that is gone can't be watched, and the sprite's own panel says so.
            folders.iter().for_each(|folder| drop(watcher.watch(folder, RecursiveMode::NonRecursive)));
        }
        self.watched = folders;
    }
}

fn update(folders: Folders, before: Project, root: &Path) -> Update {
    std::thread::sleep(SETTLE);
    let mut after = before.clone();
    let changed = sources(&before, root).filter(|(_, source, file, folder)| {
        folders.contains(folder) && sprite::is_followed(root, source) && sprite::source_has_changed(source, file)
    });
    let imports =
        changed.filter_map(|(id, _, file, _)| Some((id, sprite::update(&mut after, root, id, &file).ok()?))).collect();
    Update { folders, before, after, imports }
}
