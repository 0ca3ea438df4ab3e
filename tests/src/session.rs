//! The real editor, driven as a designer would drive it.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;
use undercroft_editor::app::Editor;
use undercroft_editor::workspace::Workspace;
use undercroft_engine::check::Problem;
use undercroft_engine::project::{Project, Store};

/// An editor with a temporary folder of its own. Widgets are found by their accessible names; those of a form's
/// fields are their paths, such as `ai.0.choose.1.weight`.
pub struct Session {
    pub harness: Harness<'static, Option<Editor>>,
    pub folder: TempDir,
}

impl Session {
    /// The welcome screen, at 1280×720.
    pub fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    /// The welcome screen of an editor whose settings are those that an earlier one left in `folder`.
    pub fn in_folder(folder: TempDir) -> Self {
        let home = folder.path().join("home");
        // Fonts apply from the frame after they are installed.
        let app = move |ui: &mut egui::Ui, editor: &mut Option<Editor>| match editor {
            Some(editor) => editor.show(ui),
            None => {
                *editor = Some(Editor::new(ui.ctx(), home.clone()));
                ui.ctx().all_styles_mut(|style| {
                    (style.animation_time, style.scroll_animation) = (0.0, egui::style::ScrollAnimation::none())
                });
            }
        };
        let builder = Harness::builder().with_size(vec2(1280.0, 720.0)).with_step_dt(1.0 / 30.0).with_max_steps(200);
        let mut session = Self { harness: builder.build_ui_state(app, None), folder };
        session.settle();
        session
    }

    /// The editor on a copy of a project, saved in [`Self::root`].
    pub fn with(project: &Project) -> Self {
        let mut session = Self::new();
        let root = session.root();
        Store::create(&root, project).unwrap();
        session.editor().open(&root);
        session.settle();
        session
    }

    /// Where [`Self::with`] puts its project.
    pub fn root(&self) -> PathBuf {
        self.folder.path().join("project")
    }

    pub fn editor(&mut self) -> &mut Editor {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn workspace(&self) -> &Workspace {
        self.harness.state().as_ref().unwrap().workspace().unwrap()
    }

    pub fn workspace_mut(&mut self) -> &mut Workspace {
        self.editor().workspace_mut().unwrap()
    }

    /// The project with its unsaved edits.
    pub fn project(&self) -> &Project {
        &self.workspace().document().project
    }

    /// Runs a few frames, and checks that every widget in sight has a name.
    pub fn settle(&mut self) {
        self.harness.run_steps(4);
        self.harness.check_accessibility();
    }

    /// Runs frames until work on other threads has made `is_done` true.
    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        for _ in 0..12_000 {
            self.harness.step();
            if is_done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("the editor never got there");
    }

    /// The live problems, once they have been found.
    pub fn problems(&mut self) -> Vec<Problem> {
        self.wait_until(|session| session.workspace().problems().is_some());
        let problems = self.workspace().problems().unwrap().to_vec();
        self.settle();
        problems
    }

    /// Opens an item such as `maps/start` in a tab.
    pub fn open(&mut self, item: &str) {
        self.workspace_mut().open(item.parse::<undercroft_engine::content::Key>().unwrap().into());
        self.settle();
    }

    pub fn has(&self, name: &str) -> bool {
        self.harness.query_all_by_label(name).next().is_some()
    }

    /// Whether any text in sight holds `part`.
    pub fn shows(&self, part: &str) -> bool {
        self.harness.query_all_by_label_contains(part).next().is_some()
    }

    /// The widget of that name; of several, the last, which is the one in a dialog or a popup.
    #[track_caller]
    pub fn widget<'a>(&'a self, name: &'a str) -> Node<'a> {
        let Some(widget) = self.harness.query_all_by_label(name).last() else {
            let names: Vec<_> =
                self.harness.root().children_recursive().filter_map(|node| node.accesskit_node().label()).collect();
            panic!("nothing is named {name:?}; there are {names:?}");
        };
        widget
    }

    /// Scrolls to a widget and clicks it.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.widget(name).scroll_to_me();
        self.harness.run_steps(3);
        // All in one frame, which egui tests against the layout just read. Results from other threads may shift the next.
        let (pos, button) = (self.widget(name).rect().center(), PointerButton::Primary);
        let presses =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.harness.input_mut().events.extend([Event::PointerMoved(pos)].into_iter().chain(presses));
        self.harness.step();
        self.settle();
    }

    /// Replaces the text or number in a field, and leaves it.
    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) {
        self.widget(name).focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.key(Modifiers::NONE, Key::Tab);
        self.harness.ctx.memory_mut(egui::Memory::stop_text_input);
        self.settle();
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Presses a button at the first point, moves through the rest, and lets go at the last.
    pub fn drag_with(&mut self, button: PointerButton, points: &[Pos2]) {
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.harness.hover_at(points[0]);
        self.harness.event(press(points[0], true));
        points[1..].iter().for_each(|&point| self.harness.hover_at(point));
        self.harness.run_steps(2);
        self.harness.event(press(points[points.len() - 1], false));
        self.settle();
    }

    /// [`Self::drag_with`] the main button. One point is a click.
    pub fn drag(&mut self, points: &[Pos2]) {
        self.drag_with(PointerButton::Primary, points);
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}
