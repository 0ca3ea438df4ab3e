//! An event as a nested list that reads like a script.

use egui::text::LayoutJob;
use egui::{RichText, TextFormat, Ui};
use undercroft_engine::content::{Answer, Command};
use undercroft_engine::walk::{Shape, Walk};

use super::summary::details;
use super::{Change, Form};
use crate::theme::{Icon, colors, glyph};
use crate::widgets::{at_right, card, label_of, section};

/// The menu of commands: each group's title, and its commands' variants with their icons.
const GROUPS: [(&str, &[(&str, Icon)]); 6] = [
    ("Talk", &[("Say", Icon::MessageSquare), ("Choice", Icon::ListChecks), ("Shop", Icon::Store)]),
    (
        "Logic",
        &[
            ("If", Icon::GitBranch),
            ("Loop", Icon::Repeat),
            ("Break", Icon::CornerDownLeft),
            ("SetFlag", Icon::Flag),
            ("Set", Icon::Variable),
            ("Call", Icon::ScrollText),
        ],
    ),
    (
        "Party",
        &[
            ("Give", Icon::Gift),
            ("Take", Icon::HandCoins),
            ("Heal", Icon::HeartPulse),
            ("Join", Icon::UserPlus),
            ("Leave", Icon::UserMinus),
            ("Teach", Icon::GraduationCap),
        ],
    ),
    (
        "Map",
        &[
            ("Teleport", Icon::DoorOpen),
            ("Move", Icon::Footprints),
            ("ChangeTile", Icon::LayoutGrid),
            ("Vanish", Icon::Ghost),
        ],
    ),
    (
        "Staging",
        &[
            ("Wait", Icon::Hourglass),
            ("Fade", Icon::Contrast),
            ("Shake", Icon::Vibrate),
            ("Sound", Icon::Volume2),
            ("Music", Icon::Music),
        ],
    ),
    (
        "Scenes",
        &[
            ("Battle", Icon::Swords),
            ("Duel", Icon::Gamepad2),
            ("Siege", Icon::Castle),
            ("End", Icon::FlagTriangleRight),
        ],
    ),
];

/// A command's group and icon. One that [`GROUPS`] doesn't name yet goes in the last.
fn look_of(name: &str) -> (usize, Icon) {
    let in_group = |group: usize| {
        let commands = GROUPS[group].1;
        Some((group, commands.iter().find(|(own, _)| *own == name)?.1))
    };
    (0..GROUPS.len()).find_map(in_group).unwrap_or((GROUPS.len() - 1, Icon::Zap))
}

pub fn is_commands(value: &dyn Walk) -> bool {
    value.downcast::<Vec<Command>>().is_some()
}

fn is_answers(value: &dyn Walk) -> bool {
    value.downcast::<Vec<Answer>>().is_some()
}

impl<'v> Form<'v, '_, '_> {
    pub(super) fn commands(&mut self, ui: &mut Ui, list: &'v dyn Walk) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let count = list.children().count();
        for index in 0..count {
            ui.push_id(index, |ui| self.command(ui, list, index));
        }
        let add = self.add_button(ui, "Add a command");
        self.accept_drop(ui, add.rect.with_max_x(ui.max_rect().right()), list, count);
        egui::Popup::menu(&add).show(|ui| self.command_menu(ui, list, count));
    }

    fn add_button(&self, ui: &mut Ui, label: &str) -> egui::Response {
        let button = egui::Button::new(RichText::new(format!("{}  {label}", glyph(Icon::Plus))).weak());
        ui.add(button.frame_when_inactive(false)).accessible_name(format!("Add to {}", self.name()))
    }

    fn command_menu(&mut self, ui: &mut Ui, list: &'v dyn Walk, index: usize) {
        let Shape::Choice { variants, .. } = Command::default().shape() else { return };
        ui.set_width(420.0);
        self.paste_entry(ui, list, index, "Paste");
        ui.columns(3, |columns| {
            for (group, (title, _)) in GROUPS.iter().enumerate() {
                let ui = &mut columns[group / 2];
                section(ui, title);
                for (variant, record) in
                    variants.iter().enumerate().filter(|(_, record)| look_of(record.name).0 == group)
                {
                    let (icon, label) = (
                        RichText::new(glyph(look_of(record.name).1)).color(colors(ui).series(group)),
                        label_of(record.name),
                    );
                    if ui.button((icon, label.as_str())).accessible_name(label).on_hover_text(record.doc).clicked() {
                        self.change(Change::Insert(index, Some(variant)));
                        self.trail.push((list, index));
                        ui.data_mut(|data| data.insert_temp(self.id("fold"), true));
                        self.trail.pop();
                    }
                }
            }
        });
    }

    fn command(&mut self, ui: &mut Ui, list: &'v dyn Walk, index: usize) {
        let Some((command, record)) = list.child(index).and_then(|command| Some((command, command.shape().record()?)))
        else {
            return;
        };
        let (group, icon) = look_of(record.name);
        let (mut title, font) = (LayoutJob::default(), egui::TextStyle::Body.resolve(ui.style()));
        title.append(
            &format!("{} {}", glyph(icon), label_of(record.name)),
            0.0,
            TextFormat::simple(font.clone(), colors(ui).series(group)),
        );
        title.append(&details(command), 8.0, TextFormat::simple(font, colors(ui).text));
        let line = ui.horizontal(|ui| {
            self.handle(ui, list, index);
            let is_open = self.inside(list, index, |form, _| form.fold(ui, title.into(), false));
            at_right(ui, |ui| self.remove_button(ui, index));
            is_open == Some(true)
        });
        self.accept_drop(ui, line.response.rect, list, index);
        self.inside(list, index, |form, command| {
            form.annotate(ui, line.response.rect, false);
            let branches: Vec<_> = record
                .names
                .iter()
                .zip(command.children())
                .filter(|(_, field)| is_commands(*field) || is_answers(*field))
                .map(|(name, _)| *name)
                .collect();
            let has_problem = (0..record.names.len()).any(|field| {
                !branches.contains(&record.names[field])
                    && form.inside(command, field, |form, _| form.holds_problem()) == Some(true)
            });
            if (line.inner || has_problem) && branches.len() < record.names.len() {
                card(ui).outer_margin(egui::Margin { left: 18, ..egui::Margin::ZERO }).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 4.0;
                    form.fields(ui, command, &|field| !field.hidden && !branches.contains(&field.name));
                });
            }
            for (field, name) in record.names.iter().enumerate().filter(|(_, name)| branches.contains(name)) {
                form.inside(command, field, |form, branch| ui.indent(field, |ui| form.branch(ui, branch, name)));
            }
        });
    }

    fn branch(&mut self, ui: &mut Ui, branch: &'v dyn Walk, name: &str) {
        if is_commands(branch) {
            if name != "commands" {
                ui.label(RichText::new(label_of(name)).italics().weak());
            }
            return self.commands(ui, branch);
        }
        let count = branch.children().count();
        for index in 0..count {
            let line = ui.horizontal(|ui| {
                self.handle(ui, branch, index);
                ui.label(RichText::new("Answer").italics().weak());
                ui.allocate_ui(egui::vec2(ui.available_width() - 34.0, crate::theme::ROW), |ui| {
                    self.inside(branch, index, |form, answer| {
                        form.inside(answer, 0, |form, label| form.inline(ui, label))
                    });
                });
                self.remove_button(ui, index);
            });
            self.accept_drop(ui, line.response.rect, branch, index);
            self.inside(branch, index, |form, answer| {
                ui.indent(index, |ui| {
                    for (field, value) in answer.children().enumerate().skip(1) {
                        let name = answer.shape().record().map_or("", |record| record.names[field]);
                        form.inside(answer, field, |form, _| {
                            if is_commands(value) {
                                form.commands(ui, value)
                            } else {
                                form.labelled(ui, value, &label_of(name), "")
                            }
                        });
                    }
                });
            });
        }
        if self.add_button(ui, "Add an answer").clicked() {
            self.change(Change::Insert(count, None));
        }
        self.annotate(ui, egui::Rect::NOTHING, false);
    }
}
