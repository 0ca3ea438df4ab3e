//! A picture of a generated map, with a dot on each object so that they show at any size.

use egui::{Color32, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, vec2};
use undercroft_engine::content::{Map, Object, Role};
use undercroft_engine::generate::{ENTRANCE, EXIT};
use undercroft_engine::project::Project;
use undercroft_engine::tiles;

use crate::theme::{Colors, RADIUS, colors};
use crate::widgets::{color_image, count, filling, paint_texture, sentence, size_vec};

#[derive(Clone, Copy, PartialEq)]
enum Dot {
    Chest,
    Door,
    Key,
    Entrance,
    Exit,
}

impl Dot {
    fn of(project: &Project, object: &Object) -> Option<Self> {
        Some(match (&*object.name, object.role.resolve(project)) {
            (ENTRANCE, _) => Self::Entrance,
            (EXIT, _) => Self::Exit,
            (_, Role::Chest(_)) => Self::Chest,
            (_, Role::Door(_)) => Self::Door,
            (_, Role::Key(_)) => Self::Key,
            _ => return None,
        })
    }

    fn color(self, colors: &Colors) -> Color32 {
        match self {
            Self::Chest => colors.series(1),
            Self::Door => colors.series(3),
            Self::Key => colors.series(0),
            Self::Entrance => colors.good,
            Self::Exit => colors.error,
        }
    }
}

pub struct Shot {
    pub map: Map,
    texture: TextureHandle,
    /// Each with its place as a share of the map's width and height.
    dots: Vec<(Dot, Vec2)>,
}

/// A map, or why there is none.
pub type Made = Result<Shot, String>;

impl Shot {
    /// Slow for a large map, so it is made off the UI thread.
    pub fn new(ctx: &egui::Context, project: &Project, map: Map, longest_side: i32) -> Self {
        let picture = color_image(&tiles::thumbnail(project, &map, longest_side));
        let size = size_vec(map.size);
        let dot = |object: &Object| {
            Some((Dot::of(project, object)?, vec2(object.at.x as f32 + 0.5, object.at.y as f32 + 0.5) / size))
        };
        let dots = map.objects.iter().rev().filter_map(dot).collect();
        Self { texture: ctx.load_texture("generated map", picture, TextureOptions::LINEAR), dots, map }
    }

    /// Paints the map as large as fits. A small picture shows only the portals.
    pub fn paint(&self, ui: &Ui, within: Rect) {
        const MOST_DOTS: usize = 2000;
        let place = filling(self.texture.resolution_vec2(), within);
        paint_texture(ui.painter(), &self.texture, place);
        let is_small = within.width() < 200.0;
        for &(dot, at) in &self.dots[self.dots.len().saturating_sub(MOST_DOTS)..] {
            let is_portal = matches!(dot, Dot::Entrance | Dot::Exit);
            if is_portal || !is_small {
                let radius = if is_portal && !is_small { 5.0 } else { 3.0 };
                ui.painter().circle(place.lerp_inside(at), radius, dot.color(colors(ui)), (1.0, Color32::BLACK));
            }
        }
    }

    /// The size, and what the dots mean.
    fn legend(&self, ui: &mut Ui) {
        ui.label(format!("{} cells", self.map.size));
        let names = [
            (Dot::Entrance, "entrance"),
            (Dot::Exit, "exit"),
            (Dot::Chest, "chest"),
            (Dot::Door, "door"),
            (Dot::Key, "key"),
        ];
        for (dot, name) in names {
            let number = self.dots.iter().filter(|(other, _)| *other == dot).count();
            if number > 0 {
                let (rect, _) = ui.allocate_exact_size(vec2(14.0, 10.0), Sense::hover());
                ui.painter().circle_filled(rect.right_center() - vec2(2.0, 0.0), 4.0, dot.color(colors(ui)));
                ui.weak(if matches!(dot, Dot::Entrance | Dot::Exit) { name.to_owned() } else { count(number, name) });
            }
        }
    }
}

/// A large preview above its legend, in `height` points altogether.
pub fn preview(ui: &mut Ui, made: Option<&Made>, is_working: bool, height: f32) {
    const LEGEND: f32 = crate::theme::ROW + 4.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), (height - LEGEND).max(80.0)), Sense::hover());
    ui.painter().rect_filled(rect, RADIUS, colors(ui).canvas);
    match made {
        Some(Ok(shot)) => shot.paint(ui, rect.shrink(6.0)),
        Some(Err(fault)) => {
            let message = egui::RichText::new(format!("{}.", sentence(fault))).color(colors(ui).error);
            ui.place(rect.shrink(24.0), egui::Label::new(message).wrap());
        }
        None => {}
    }
    ui.horizontal(|ui| {
        if let Some(Ok(shot)) = made {
            shot.legend(ui);
        }
        ui.weak(if is_working { "Generating…" } else { "" });
    });
}
