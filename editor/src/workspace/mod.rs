//! An open project, with the panels around it.

mod browser;
mod commands;
mod drawer;
mod item_dialogs;
mod palette;
mod questions;
mod tabs;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use browser::Browser;
use drawer::Drawer;
pub use item_dialogs::NameDialog;
use tabs::Tabs;
use undercroft_engine::check::{Checker, Problem};
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::project::Store;
use undercroft_engine::proof::Prover;
use undercroft_engine::value::Table;

use crate::app::Settings;
use crate::command::Command;
use crate::document::{Document, Recovered, Recovery, Watcher};
use crate::job::{Live, Snapshot};
use crate::playtest::{Playtest, Run};
use crate::view::{Cx, Dialog, Page, Request, Target};
use crate::widgets::{Thumbnails, count, modal};

/// How long a field stays marked after a jump to it, in seconds.
const SPOTLIGHT_TIME: f64 = 1.5;

/// What panels share, and reach through a [`Cx`].
struct Desk {
    document: Document,
    problems: Live<Snapshot, Vec<Problem>>,
    /// Lent to one job after another.
    checker: Arc<Mutex<Checker>>,
    prover: Prover,
    thumbnails: Thumbnails,
    requests: Vec<Request>,
    /// The last target jumped to, and when.
    spotlight: Option<(Target, f64)>,
}

impl Desk {
    fn new(document: Document) -> Self {
        let prover = Prover::default();
        Self {
            problems: Live::default(),
            checker: Arc::new(Mutex::new(Checker::new(prover.clone()))),
            prover,
            thumbnails: Thumbnails::new(&document.project),
            requests: Vec::new(),
            spotlight: None,
            document,
        }
    }

    fn cx(&mut self, has_keys: bool) -> Cx<'_> {
        let (project, store) = self.document.split();
        Cx {
            project,
            saved: store.saved(),
            root: store.root(),
            problems: self.problems.result().map_or(&[], Vec::as_slice),
            prover: &self.prover,
            thumbnails: &mut self.thumbnails,
            requests: &mut self.requests,
            spotlight: self.spotlight.as_ref().map(|(target, _)| target),
            has_keys,
        }
    }

    fn follow_edits(&mut self, ctx: &egui::Context) {
        let (project, checker) = (&self.document.project, self.checker.clone());
        self.thumbnails.refresh(project);
        self.problems.follow(ctx, Snapshot(project.clone()), move |Snapshot(project), _| {
            checker.lock().unwrap_or_else(PoisonError::into_inner).check(&project)
        });
    }
}

/// The editor while a project is open.
pub struct Workspace {
    ctx: egui::Context,
    desk: Desk,
    tabs: Tabs,
    browser: Browser,
    drawer: Drawer,
    playtest: Playtest,
    sprite_sources: crate::sprite::Sources,
    dialogs: Vec<Box<dyn Dialog>>,
    errors: VecDeque<String>,
    status: String,
    edit_name: Option<String>,
    /// The text field that had the focus in the last frame.
    typing_in: Option<egui::Id>,
    watcher: Option<Watcher>,
    recovery: Option<Recovery>,
    recovered: Option<Recovered>,
}

impl Workspace {
    pub fn new(ctx: &egui::Context, home: &Path, store: Store, tabs: &Table<String, bool>) -> Self {
        let (document, mut errors) = (Document::new(store), VecDeque::new());
        let recovered = Recovered::find(home, &document);
        let recovery = Recovery::new(home, &document)
            .map_err(|error| format!("Unsaved edits won't survive a crash. {}: {error}", home.display()));
        let watcher = Watcher::new(ctx, document.store())
            .map_err(|error| format!("Changes made outside won't load by themselves: {error}"));
        let (recovery, watcher) = (
            recovery.map_err(|error| errors.push_back(error)).ok(),
            watcher.map_err(|error| errors.push_back(error)).ok(),
        );
        let tabs = Tabs::restore(&document.project, tabs);
        Self {
            ctx: ctx.clone(),
            browser: Browser::default(),
            drawer: if document.project.entries().any(|(_, entry)| entry.value().is_err()) {
                Drawer::Problems
            } else {
                Drawer::Closed
            },
            desk: Desk::new(document),
            tabs,
            playtest: Playtest::default(),
            sprite_sources: Default::default(),
            dialogs: Vec::new(),
            errors,
            status: String::new(),
            edit_name: None,
            typing_in: None,
            watcher,
            recovery,
            recovered,
        }
    }

    pub fn document(&self) -> &Document {
        &self.desk.document
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.desk.document
    }

    pub fn playtest(&self) -> &Playtest {
        &self.playtest
    }

    /// The problems of the project as it is now, or `None` while they are being found.
    pub fn problems(&self) -> Option<&[Problem]> {
        self.desk.problems.result().filter(|_| !self.desk.problems.is_working()).map(Vec::as_slice)
    }

    /// What the open tab shows.
    pub fn page(&self) -> Option<Page> {
        self.tabs.page()
    }

    pub fn remembered_tabs(&self) -> Table<String, bool> {
        self.tabs.remembered()
    }

    /// Whether a dialog is waiting for an answer.
    pub fn is_asking(&self) -> bool {
        !self.dialogs.is_empty()
            || !self.errors.is_empty()
            || self.recovered.is_some()
            || self.document().conflict().is_some()
    }

    /// Shows an item, and the place in it.
    pub fn open(&mut self, target: Target) {
        self.tabs.open(Page::Item(target.key)).reveal(&target, &self.desk.document.project);
        self.browser.reveal(target.key);
        self.desk.spotlight = (!target.path.0.is_empty()).then(|| (target, self.ctx.input(|input| input.time)));
    }

    /// Starts a playtest.
    pub fn play(&mut self, run: Run) {
        self.playtest.start(run, &mut self.desk.cx(false));
    }

    /// Ends the work on purpose, so that nothing is offered for recovery.
    pub fn close(self) {
        self.recovery.into_iter().for_each(Recovery::finish);
    }

    /// Saves, and says whether that worked.
    pub fn save(&mut self) -> bool {
        self.commit();
        let saved = self.desk.document.save();
        match &saved {
            Ok(0) => self.status = "Nothing to save.".into(),
            Ok(files) => self.status = format!("Saved {}.", count(*files, "file")),
            Err(_) if self.document().conflict().is_some() => {}
            Err(error) => self.errors.push_back(format!("{error}\n\nYour changes are still here.")),
        }
        saved.is_ok()
    }

    /// Shows the panels, and returns the commands that were chosen in them.
    pub fn show(&mut self, ui: &mut egui::Ui, settings: &mut Settings, is_covered: bool) -> Vec<Command> {
        let typing_in = ui.memory(|memory| memory.focused()).filter(|_| ui.ctx().text_edit_focused());
        if std::mem::replace(&mut self.typing_in, typing_in) != typing_in {
            self.commit();
        }
        let is_free = !is_covered && !self.is_asking();
        self.status_bar(ui);
        self.show_drawer(ui, &mut settings.drawer_height);
        let mut cx = self.desk.cx(is_free && typing_in.is_none());
        self.browser.show(ui, &mut cx, self.tabs.page(), &mut settings.browser_width);
        self.playtest.show(ui, &mut cx);
        self.tabs.show(ui, &mut cx);
        self.sprite_sources.poll(ui.ctx(), &mut cx);
        let dropped =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>());
        if is_free && !dropped.is_empty() {
            crate::import::dropped(&mut cx, dropped);
        }
        if !self.ask_questions() {
            let mut cx = self.desk.cx(false);
            self.dialogs.pop_if(|dialog| modal(ui.ctx(), &dialog.title(), |ui| dialog.show(ui, &mut cx)));
        }
        let commands = self.serve_requests();
        self.finish_frame();
        commands
    }

    fn serve_requests(&mut self) -> Vec<Command> {
        let mut commands = Vec::new();
        for request in std::mem::take(&mut self.desk.requests) {
            match request {
                Request::Open(target) => self.open(target),
                Request::Dialog(dialog) => self.dialogs.push(dialog),
                Request::Play(run) => self.play(run),
                Request::Command(command) => commands.push(command),
                Request::InTab(offer) => self.choose_in_tab(offer),
                Request::Status(status) => self.status = status,
                Request::Error(error) => self.errors.push_back(error),
                Request::NameEdit(name) => self.edit_name = Some(name),
            }
            self.ctx.request_repaint();
        }
        commands
    }

    fn commit(&mut self) {
        let name = self.edit_name.take();
        if !self.document().project.ptr_eq(self.document().history().current()) {
            self.errors.extend(self.desk.document.commit(name).err());
            self.status.clear();
            self.ctx.request_repaint();
        }
    }

    /// Makes an undo step once a gesture is over, and keeps what follows the project up to date.
    fn finish_frame(&mut self) {
        let ctx = self.ctx.clone();
        let (is_dragging, now) = ctx.input(|input| (input.pointer.any_down(), input.time));
        if !is_dragging {
            if !ctx.text_edit_focused() {
                self.commit();
            }
            match self.watcher.as_mut().map(|watcher| watcher.poll(&ctx, &mut self.desk.document)) {
                Some(Ok(files @ 1..)) => self.status = format!("Loaded {} changed outside.", count(files, "file")),
                Some(Err(error)) => self.status = error.to_string(),
                _ => {}
            }
            self.desk.follow_edits(&ctx);
        }
        if let Some(Err(error)) = self.recovery.as_mut().map(|recovery| recovery.poll(&ctx, &self.desk.document)) {
            self.status = format!("Unsaved edits won't survive a crash: {error}");
        }
        if self.desk.spotlight.take_if(|(_, since)| now - *since > SPOTLIGHT_TIME).is_none()
            && self.desk.spotlight.is_some()
        {
            ctx.request_repaint_after_secs(SPOTLIGHT_TIME as f32);
        }
    }

    /// The item in the open tab, unless that is the game itself.
    fn item(&self) -> Option<Key> {
        match self.tabs.page()? {
            Page::Item(key) if key.kind != Kind::Game => Some(key),
            _ => None,
        }
    }
}
