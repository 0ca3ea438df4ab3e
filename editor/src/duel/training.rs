//! The training room: one move against a dummy, which can be paused and stepped either way.

use std::sync::Arc;

use egui::{DragValue, Role, Sense, Slider, Ui, Vec2, WidgetInfo};
use undercroft_engine::content::{Fighter, Move};
use undercroft_engine::draw::{Picture, Ui as GameUi};
use undercroft_engine::duel::{Card, Dummy, Measured, Training};
use undercroft_engine::play::TICKS_PER_SECOND;
use undercroft_engine::value::Id;

use super::frame_data::signed;
use super::rules_for;
use crate::job::Snapshot;
use crate::theme::{Icon, colors};
use crate::view::Cx;
use crate::widgets::{
    Cached, error_line, even_zoom, icon_button, icon_toggle, label_of, labelled_number, paint_picture, pick_value,
    size_vec,
};

/// The longest try, which ends a move that can't start or a projectile that hangs in the air.
const MOST_TICKS: usize = 900;
/// The ticks for which the end of a try stays before it plays again.
const REST: usize = 30;

/// All that decides how a try goes.
#[derive(Clone, PartialEq)]
struct Setup {
    project: Snapshot,
    attack: usize,
    dummy: Dummy,
    gap: i32,
}

pub struct TrainingRoom {
    dummy: Dummy,
    gap: i32,
    shows_boxes: bool,
    is_slow: bool,
    is_playing: bool,
    /// Every tick of the try, worked out whenever its setup changes.
    ticks: Vec<Training>,
    setup: Option<Setup>,
    /// The tick shown, with the fraction that has passed of it.
    now: f32,
    /// The picture of a tick, with or without boxes.
    drawn: Cached<(usize, bool), Arc<Picture>>,
}

impl Default for TrainingRoom {
    fn default() -> Self {
        let (dummy, is_slow, is_playing, ticks, setup, now, drawn) = Default::default();
        Self { dummy, gap: 40, shows_boxes: true, is_slow, is_playing, ticks, setup, now, drawn }
    }
}

impl TrainingRoom {
    /// The tick of the move that is shown, once it has started.
    pub fn move_tick(&self) -> Option<u64> {
        self.ticks.get(self.now as usize)?.move_tick.map(u64::from)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>, id: Id<Fighter>, index: usize) {
        let (project, duel) = (&*cx.project, rules_for(cx.project, id));
        let card = match Card::new(project, &duel, [id, id]) {
            Ok(card) => card,
            Err(fault) => return error_line(ui, &fault.message),
        };
        let Some(attack) = card.kits[0].fighter.moves.get(index) else { return };
        egui::Panel::top("dummy").show(ui, |ui| ui.horizontal_wrapped(|ui| self.settings(ui)));
        let setup = Some(Setup { project: Snapshot(project.clone()), attack: index, dummy: self.dummy, gap: self.gap });
        if self.setup != setup {
            self.setup = setup;
            self.run(&card, attack);
        }
        egui::Panel::bottom("try").show(ui, |ui| {
            ui.horizontal(|ui| self.transport(ui));
            let measured = self.ticks.last().map(|end| end.measured).unwrap_or_default();
            ui.colored_label(
                if measured.connected.is_some() { colors(ui).text } else { colors(ui).warning },
                verdict(measured),
            );
        });
        self.picture(ui, &card);
    }

    /// Works out the whole try. Unless it is playing, the room then shows the moment of contact.
    fn run(&mut self, card: &Card<'_>, attack: &Move) {
        let next = |before: &Training| {
            let mut after = Some(before).filter(|before| !before.is_over())?.clone();
            after.step(card, attack, &mut Vec::new());
            Some(after)
        };
        self.ticks =
            std::iter::successors(Some(Training::new(card, self.dummy, self.gap)), next).take(MOST_TICKS).collect();
        self.drawn = Cached::default();
        if !self.is_playing {
            let contact = self.ticks.iter().position(|tick| tick.measured.connected.is_some());
            self.now =
                contact.or_else(|| self.ticks.iter().position(|tick| tick.is_striking(card))).unwrap_or(0) as f32;
        }
    }

    fn settings(&mut self, ui: &mut Ui) {
        let name = |dummy: Dummy| label_of(&format!("{dummy:?}"));
        ui.weak("Dummy");
        let dummies = || [Dummy::Stand, Dummy::Crouch, Dummy::Jump, Dummy::Block];
        self.dummy = pick_value(ui, "Dummy", self.dummy, 76.0, dummies, name).unwrap_or(self.dummy);
        labelled_number(ui, "Distance", DragValue::new(&mut self.gap).range(1..=400).suffix(" px"));
        self.shows_boxes ^= icon_toggle(ui, Icon::SquareDashed, "Show boxes", self.shows_boxes).clicked();
    }

    fn transport(&mut self, ui: &mut Ui) {
        let last = self.ticks.len().saturating_sub(1);
        let mut tick = (self.now as usize).min(last);
        let shown = tick;
        ui.spacing_mut().item_spacing.x = 2.0;
        let (icon, name) = if self.is_playing { (Icon::Pause, "Pause the move") } else { (Icon::Play, "Try the move") };
        if icon_button(ui, icon, name).clicked() {
            (self.is_playing, self.now) = (!self.is_playing, if self.is_playing { tick as f32 } else { 0.0 });
        }
        tick = tick.saturating_sub(icon_button(ui, Icon::StepBack, "One tick back").clicked().into());
        tick = last.min(tick + usize::from(icon_button(ui, Icon::StepForward, "One tick on").clicked()));
        self.is_slow ^= icon_toggle(ui, Icon::Snail, "Slow motion", self.is_slow).clicked();
        ui.spacing_mut().slider_width = (ui.available_width() - 70.0).max(20.0);
        ui.add(Slider::new(&mut tick, 0..=last).show_value(false)).accessible_name("Tick of the try");
        if tick != shown {
            (self.is_playing, self.now) = (false, tick as f32);
        }
        let is_frozen = self.ticks.get(tick).is_some_and(|now| now.bout.freeze > 0);
        ui.weak(match self.move_tick() {
            Some(_) if is_frozen => " hit stop".into(),
            Some(tick) => format!(" tick {tick}"),
            None => String::new(),
        });
        if self.is_playing {
            let pace = TICKS_PER_SECOND as f32 * if self.is_slow { 0.25 } else { 1.0 };
            self.now = (self.now + ui.input(|input| input.stable_dt).min(0.1) * pace) % (last + REST) as f32;
            ui.ctx().request_repaint();
        }
    }

    /// The game's own picture, cut to the two fighters.
    fn picture(&mut self, ui: &mut Ui, card: &Card<'_>) {
        let (response, painter) = ui.allocate_painter(ui.available_size().max(Vec2::splat(1.0)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Training room"));
        let (tick, screen) =
            ((self.now as usize).min(self.ticks.len().saturating_sub(1)), GameUi::new(card.project, None).screen);
        let Some(Training { bout, .. }) = self.ticks.get(tick) else { return };
        let picture = self.drawn.get((tick, self.shows_boxes), || {
            let mut picture = Picture::new(screen.size());
            bout.draw_stage(card, &mut picture);
            if self.shows_boxes {
                bout.draw_boxes(card, &mut picture);
            }
            Arc::new(picture)
        });
        let (room, wanted) =
            (response.rect, Vec2::new(self.gap as f32 + screen.width as f32 / 4.0, screen.height as f32 / 2.0));
        let size = size_vec(screen.size()) * even_zoom(wanted, room);
        painter.rect_filled(room, 0, colors(ui).canvas);
        let to = egui::Align2::CENTER_BOTTOM.anchor_size(room.center_bottom().round(), size);
        paint_picture(&painter, picture, screen, to);
    }
}

fn verdict(measured: Measured) -> String {
    let Some(tick) = measured.connected else { return "It misses the dummy.".into() };
    let advantage = measured.advantage().map(|ticks| format!(", leaving {}", signed(ticks))).unwrap_or_default();
    format!(
        "{} on tick {tick} for {} damage{advantage}.",
        if measured.was_blocked { "Blocked" } else { "Hits" },
        measured.damage
    )
}
