//! A duel's tab: its form, beside its stage as players will see it.

use std::sync::Arc;

use egui::{Sense, Slider, Ui, vec2};
use undercroft_engine::content::{Duel, Key};
use undercroft_engine::draw::{Picture, Ui as GameUi};
use undercroft_engine::duel::{Bout, Card, PIXEL};
use undercroft_engine::play::{Fault, Start};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use crate::forms;
use crate::job::Snapshot;
use crate::lab::OddsPanel;
use crate::playtest::Run;
use crate::theme::Icon;
use crate::view::{Cx, View};
use crate::widgets::{Cached, button, error_line, inspector, paint_picture};

type Preview = Result<Arc<Picture>, Fault>;

pub struct DuelView {
    id: Id<Duel>,
    /// How far right of the middle the preview looks, in pixels.
    camera: i32,
    drawn: Cached<(Snapshot, i32), Preview>,
    odds: OddsPanel,
}

impl View for DuelView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let key = self.id.key();
        inspector(ui, |ui| {
            self.preview(ui, cx);
            self.odds.show(ui, cx);
        });
        forms::item_page(ui, cx, key);
    }
}

impl DuelView {
    pub fn new(key: Key) -> Self {
        Self { id: key.id.into(), camera: 0, drawn: Cached::default(), odds: OddsPanel::new(key) }
    }

    fn preview(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(duel) = cx.project.get(self.id) else { return };
        let slack = duel.stage.width.saturating_sub(cx.project.game().resolution.width).clamp(0, 16_384) / 2;
        let camera = self.camera.clamp(-slack, slack);
        let picture = match self.drawn.get((Snapshot(cx.project.clone()), camera), || draw(cx.project, duel, camera)) {
            Ok(picture) => picture,
            Err(fault) => return error_line(ui, &fault.message),
        };
        let (size, width) = (picture.size(), ui.available_width());
        let (place, _) =
            ui.allocate_exact_size(vec2(width, width * size.height as f32 / size.width as f32), Sense::hover());
        paint_picture(ui.painter(), picture, picture.bounds(), place);
        ui.horizontal(|ui| {
            if button(ui, Icon::Play, "Play this duel").clicked() {
                cx.play(Run::From(Start::Item(self.id.key())));
            }
            let camera = Slider::new(&mut self.camera, -slack..=slack).show_value(false).text("Camera");
            ui.add_enabled(slack > 0, camera)
                .on_hover_text("Moves the fighters along the stage, to show its parallax.");
        });
    }
}

fn draw(project: &Project, duel: &Duel, camera: i32) -> Preview {
    let (card, ui) = (Card::new(project, duel, [duel.left, duel.right])?, GameUi::new(project, None));
    let (mut bout, mut picture) = (Bout::new(&card), Picture::new(ui.screen.size()));
    bout.sides.iter_mut().for_each(|side| side.place.x += camera * PIXEL);
    bout.draw_stage(&card, &mut picture);
    bout.draw_hud(&card, &ui, &mut picture);
    Ok(Arc::new(picture))
}
