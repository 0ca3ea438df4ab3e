//! The screen that is shown while no project is open.

use std::path::{Path, PathBuf};

use egui::{AtomExt, RichText, Ui, vec2};
use undercroft_content::TEMPLATES;

use super::Editor;
use super::prompt::Prompt;
use crate::theme::{GAP, Icon, colors, glyph};
use crate::widgets::{button, page, section};

const WIDTH: f32 = 690.0;
const ICONS: [Icon; 3] = [Icon::FilePlus, Icon::Gamepad2, Icon::Castle];

impl Editor {
    pub(super) fn welcome(&mut self, ui: &mut Ui) {
        let top = (ui.available_height() * 0.12).max(GAP);
        page(ui, |ui| {
            let side = ((ui.available_width() - WIDTH) / 2.0).max(0.0);
            ui.add_space(top);
            ui.horizontal(|ui| {
                ui.add_space(side);
                ui.vertical(|ui| {
                    ui.set_width(WIDTH.min(ui.available_width()));
                    ui.label(RichText::new("Undercroft").size(40.0).color(colors(ui).accent));
                    ui.weak("Paint a dungeon, tune its monsters, press Play, and ship it.");
                    ui.add_space(2.0 * GAP);
                    self.templates(ui);
                    ui.add_space(2.0 * GAP);
                    self.recent(ui);
                });
            });
        });
        if let Some(file) = ui.input(|input| input.raw.dropped_files.first().cloned()).filter(|_| self.prompt.is_none())
        {
            self.open(file.path());
        }
    }

    fn templates(&mut self, ui: &mut Ui) {
        section(ui, "Start a new project");
        ui.columns(TEMPLATES.len(), |columns| {
            for (index, (ui, template)) in columns.iter_mut().zip(&TEMPLATES).enumerate() {
                let card = egui::Button::new("").fill(colors(ui).raised).stroke((1.0, colors(ui).line));
                let card = ui.add_sized(vec2(ui.available_width(), 128.0), card).accessible_name(template.title);
                let mut inside = ui.new_child(
                    egui::UiBuilder::new()
                        .max_rect(card.rect.shrink(14.0))
                        .layout(egui::Layout::top_down(egui::Align::Min)),
                );
                inside.label(RichText::new(glyph(ICONS[index])).size(26.0).color(colors(ui).accent));
                inside.heading(format!("{}…", template.title));
                inside.weak(template.description);
                if card.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                    self.prompt = Some(Prompt::new_project(index));
                }
            }
        });
    }

    fn recent(&mut self, ui: &mut Ui) {
        section(ui, "Go on with one");
        let mut chosen = None;
        for recent in &self.settings.recent {
            let name = Path::new(&recent.folder).file_name().unwrap_or_default().to_string_lossy();
            let row = egui::Button::new((
                glyph(Icon::Folder),
                name.as_ref(),
                RichText::new(&recent.folder).weak().atom_shrink(true),
            ))
            .truncate();
            chosen = chosen.or(ui.add(row.frame_when_inactive(false)).clicked().then(|| PathBuf::from(&recent.folder)));
        }
        chosen.into_iter().for_each(|folder| self.open(&folder));
        ui.horizontal(|ui| {
            if button(ui, Icon::FolderOpen, "Open project…").clicked() {
                self.prompt = Some(Prompt::open_project());
            }
            ui.weak("or drop its folder on this window.");
        });
    }
}
