//! The sprite studio: cutting a sheet, animating it, drawing its boxes and recolouring it.

mod actions;
mod animator;
mod boxes;
mod canvas;
mod clips;
mod cutter;
mod outlines;
mod palettes;
mod playhead;
mod source;
mod stage;
mod timeline;
mod watch;

pub use animator::Animator;
pub use canvas::{Textures, color32};
pub use clips::{free_name, properties as clip_properties};
use cutter::Cutter;
use egui::Ui;
pub use outlines::outlines;
use palettes::Palettes;
use undercroft_engine::content::{Key, Sprite};
use undercroft_engine::draw::Sheet;
use undercroft_engine::project::Project;
use undercroft_engine::value::{Id, Look};
use undercroft_engine::walk::Step;
pub use watch::Sources;

use crate::forms;
use crate::theme::{Icon, glyph};
use crate::view::{Cx, Target, View};
use crate::widgets::{empty_state, inspector, section};

pub fn view(key: Key) -> Box<dyn View> {
    let (animator, cutter, palettes) = Default::default();
    Box::new(Studio { id: key.id.into(), mode: None, animator, cutter, palettes })
}

/// What fills the middle of the studio. The timeline stays below it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Sheet,
    Animate,
    Palettes,
}

struct Studio {
    id: Id<Sprite>,
    /// Chosen when the sprite is first seen: one without clips has still to be cut.
    mode: Option<Mode>,
    animator: Animator,
    cutter: Cutter,
    palettes: Palettes,
}

/// One of a row of buttons that choose what a tab shows.
pub fn mode_button<T: PartialEq>(ui: &mut Ui, current: &mut T, mode: T, icon: Icon, label: &str) {
    if ui.add(egui::Button::selectable(*current == mode, (glyph(icon), label))).accessible_name(label).clicked() {
        *current = mode;
    }
}

impl View for Studio {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (project, id) = (cx.project.clone(), self.id);
        let look = Look { sprite: id, palette: self.palettes.shown(project.get(id)) };
        let Some((plain, sheet)) = Sheet::of(&project, id.into()).zip(Sheet::of(&project, look)) else {
            inspector(ui, |ui| forms::item_form(ui, cx, id.key()));
            let advice = "Choose its image at the right, or drop a picture on the window.";
            return empty_state(ui, Icon::ImageOff, "This sprite has no picture", advice);
        };
        let mut mode = self.mode.unwrap_or(if sheet.sprite.clips.is_empty() { Mode::Sheet } else { Mode::Animate });
        let sheet = if mode == Mode::Palettes { &sheet } else { &plain };
        self.animator.advance(ui, cx, id, sheet);
        inspector(ui, |ui| {
            ui.horizontal(|ui| {
                mode_button(ui, &mut mode, Mode::Sheet, Icon::Grid3x3, "Sheet");
                mode_button(ui, &mut mode, Mode::Animate, Icon::Film, "Animate");
                mode_button(ui, &mut mode, Mode::Palettes, Icon::Palette, "Palettes");
            });
            ui.separator();
            self.inspect(ui, cx, mode, sheet);
        });
        self.animator.timeline(ui, cx, id, sheet);
        match mode {
            Mode::Sheet => self.cutter.show(ui, cx, id, sheet, &mut self.animator.playhead),
            Mode::Animate => self.animator.stage(ui, cx, id, sheet),
            Mode::Palettes => self.palettes.show(ui, [&plain, sheet], &self.animator.playhead),
        }
        self.mode = Some(mode);
        if mode == Mode::Sheet {
            clips::follow_cut(cx.project, id, &plain);
        }
    }

    fn reveal(&mut self, target: &Target, _project: &Project) {
        let index = |at: usize| if let Some(&Step::Index(index)) = target.path.0.get(at) { index } else { 0 };
        self.mode = match target.path.0.first().map(Step::to_string).as_deref() {
            None => return,
            Some("clips") => {
                self.animator.playhead.go_to_clip(index(1));
                self.animator.playhead.go_to_frame(index(3));
                Some(Mode::Animate)
            }
            Some("palettes") => {
                self.palettes.current = index(1);
                Some(Mode::Palettes)
            }
            Some(_) => Some(Mode::Sheet),
        };
    }
}

impl Studio {
    fn inspect(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mode: Mode, sheet: &Sheet<'_>) {
        let (id, playhead) = (self.id, &mut self.animator.playhead);
        match mode {
            Mode::Sheet => {
                self.cutter.preview(ui, sheet, playhead);
                clips::list(ui, cx, id, sheet, playhead);
                section(ui, "Sheet");
                forms::item_form(ui, cx, id.key());
                source::panel(ui, cx, id, sheet.sprite, None);
            }
            Mode::Animate => {
                clips::list(ui, cx, id, sheet, playhead);
                playhead.clip(sheet.sprite).into_iter().for_each(|clip| crate::duel::moves_of_clip(ui, cx, id, clip));
                clips::properties(ui, cx, id, sheet.sprite, playhead);
                source::panel(ui, cx, id, sheet.sprite, playhead.clip(sheet.sprite));
            }
            Mode::Palettes => self.palettes.inspect(ui, cx, id, sheet.sprite),
        }
    }
}
