//! The sprite studio: cutting a sheet, animating it, drawing its boxes and recolouring it.

mod animator;
mod boxes;
mod canvas;
mod clips;
mod commands;
mod cutter;
mod outlines;
mod palettes;
mod playhead;
mod source;
mod stage;
mod timeline;
mod watch;

pub use animator::Animator;
pub use clips::properties as clip_properties;
use cutter::Cutter;
use egui::Ui;
pub use outlines::outlines;
use palettes::Palettes;
use undercroft_engine::content::{Key, Sprite};
use undercroft_engine::draw::Sheet;
use undercroft_engine::project::Project;
use undercroft_engine::value::{Id, Look};
pub use watch::Sources;

use crate::command::Offer;
use crate::forms;
use crate::theme::Icon;
use crate::view::{Cx, Target, View};
use crate::widgets::{empty_state, inspector, section, tabbed_inspector};

pub fn view(key: Key) -> Box<dyn View> {
    let (animator, cutter, palettes) = Default::default();
    Box::new(Studio { id: key.id.into(), mode: None, animator, cutter, palettes })
}

/// What fills the middle of the studio. The timeline stays below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mode {
    Sheet,
    Animate,
    Palettes,
}

const MODES: [(Mode, Icon, &str); 3] = [
    (Mode::Sheet, Icon::Grid3x3, "Sheet"),
    (Mode::Animate, Icon::Film, "Animate"),
    (Mode::Palettes, Icon::Palette, "Palettes"),
];

struct Studio {
    id: Id<Sprite>,
    /// Chosen when the sprite is first seen: one without clips has still to be cut.
    mode: Option<Mode>,
    animator: Animator,
    cutter: Cutter,
    palettes: Palettes,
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
        self.animator.advance(ui, cx, id, sheet, mode == Mode::Animate);
        mode = tabbed_inspector(ui, mode, &MODES, |ui, mode| self.inspect(ui, cx, mode, sheet));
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
        let index = |depth| target.index(depth).unwrap_or(0);
        self.mode = match target.field() {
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

    fn offers(&self) -> Vec<Offer> {
        self.mode.map(|mode| Animator::offers(mode == Mode::Animate)).unwrap_or_default()
    }

    fn choose(&mut self, offer: Offer) {
        self.animator.choose(offer);
    }
}

impl Studio {
    fn inspect(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, mode: Mode, sheet: &Sheet<'_>) {
        let (id, playhead) = (self.id, &mut self.animator.playhead);
        match mode {
            Mode::Sheet => {
                Cutter::preview(ui, sheet, playhead);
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
