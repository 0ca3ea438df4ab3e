//! The picture of a place, with the party in its middle.

use rustc_hash::FxHashMap;

use super::{Ground, Walker, World};
use crate::content::Role;
use crate::draw::{Picture, Pose, Sheet, Style, Ui};
use crate::geometry::{Cell, MapPoint, Rect, Size};
use crate::party::Progress;
use crate::tiles::{self, MapPainter, Pass};
use crate::value::{Color, Look};

/// How far outside the screen a sprite may stand and still reach into it.
const OVERHANG: i32 = 128;

/// The sprites of one frame, to be drawn from the back to the front.
struct Crowd<'a> {
    ui: &'a Ui<'a>,
    sheets: FxHashMap<Look, Option<Sheet<'a>>>,
    figures: Vec<Figure>,
}

struct Figure {
    look: Look,
    pose: Pose,
    foot: MapPoint,
    has_shadow: bool,
}

impl Crowd<'_> {
    fn add(&mut self, look: Look, foot: MapPoint, has_shadow: bool, pose: impl FnOnce(&Sheet<'_>) -> Option<Pose>) {
        let sheet = self.sheets.entry(look).or_insert_with(|| Sheet::of(self.ui.project, look));
        self.figures.extend(sheet.as_ref().and_then(pose).map(|pose| Figure { look, pose, foot, has_shadow }));
    }

    fn draw(mut self, target: &mut Picture, camera: MapPoint) {
        self.figures.sort_by_key(|figure| figure.foot.y);
        for Figure { look, pose, foot, has_shadow } in &self.figures {
            let at = foot.on_screen(camera);
            if *has_shadow {
                let (half, shadow) = (pose.bounds(at).width * 3 / 8, Color::BLACK.with_alpha(45));
                target.fill(Rect::new(at.x.saturating_sub(half), at.y.saturating_sub(2), 2 * half, 2), shadow);
                target.fill(Rect::new(at.x.saturating_sub(half - 2), at.y.saturating_sub(3), 2 * half - 4, 4), shadow);
            }
            if let Some(Some(sheet)) = self.sheets.get(look) {
                sheet.draw(target, pose, at, Style::PLAIN);
            }
        }
    }
}

impl World {
    /// The map pixel at the top left of the screen.
    pub fn camera(&self, ui: &Ui<'_>) -> MapPoint {
        let tile = self.map().tile_size;
        self.hero.foot(tile) - MapPoint::new(ui.screen.width / 2, ui.screen.height / 2 + tile.height / 2)
    }

    /// Draws the map and all who are on it.
    pub fn draw(&self, ui: &Ui<'_>, progress: &Progress, target: &mut Picture) {
        let (map, camera, clock) = (self.map(), self.camera(ui) + self.effects.jolt(), self.clock as u64);
        let painter = MapPainter::new(ui.project, map);
        target.clear(map.background.with_alpha(255));
        painter.draw(target, camera, clock, Pass::Below);
        if let Some(trip) = &self.steering.trip {
            let goal = Rect::at(trip.goal.corner(map.tile_size).on_screen(camera), map.tile_size);
            if goal.intersect(ui.screen).is_some() {
                target.outline(goal.shrink((clock / 12 % 2) as i32), ui.skin.accent.with_alpha(200));
            }
        }
        self.crowd(ui, progress, camera).draw(target, camera);
        painter.draw(target, camera, clock, Pass::Above);
        self.draw_fog(target, camera, ui.project.game().explore.fog);
        target.fill(ui.screen, self.effects.tint);
    }

    /// Draws the notices, from `top` down, and the dialogue.
    pub fn draw_words(&self, ui: &Ui<'_>, target: &mut Picture, top: i32) {
        self.effects.draw_notices(ui, target, top);
        if let Some(dialogue) = self.dialogue() {
            dialogue.draw(ui, target);
        }
    }

    fn crowd<'a>(&self, ui: &'a Ui<'a>, progress: &Progress, camera: MapPoint) -> Crowd<'a> {
        let (ground, tile, clock) = (Ground::new(ui.project, self.map()), self.map().tile_size, self.clock as u64);
        let mut crowd = Crowd { ui, sheets: FxHashMap::default(), figures: Vec::new() };
        let add_walker = |crowd: &mut Crowd<'_>, look, walker: &Walker| {
            crowd.add(look, walker.foot(tile), true, |sheet| walker.pose(sheet, clock));
        };
        let first = (camera - MapPoint::new(OVERHANG, OVERHANG)).cell(tile) - Cell::new(1, 1);
        let last = (camera + MapPoint::new(ui.screen.width + OVERHANG, ui.screen.height + OVERHANG)).cell(tile);
        let span = last - first + Cell::new(2, 2);
        for cell in Size::new(span.x, span.y).cells().map(|offset| first + offset) {
            for (object, role) in self.things_at(&ground, cell).filter(|_| self.has_seen(cell)) {
                let (foot, is_used) = (tiles::foot(ground.map, cell), self.is_used(object.name.name()));
                match (tiles::object_look(ui.project, role), role) {
                    (None, _) => {}
                    (_, Role::Key(_)) if is_used => {}
                    (Some((look, _)), _) if is_used => crowd.add(look, foot, false, |sheet| sheet.pose("open", clock)),
                    (Some((look, clip)), _) => crowd.add(look, foot, false, |sheet| sheet.pose(clip, clock)),
                }
            }
            for (index, page) in self.people_at(&ground, cell).filter(|_| self.in_sight(cell)) {
                page.sprite.into_iter().for_each(|look| add_walker(&mut crowd, look, &self.area.people[index].walker));
            }
        }
        let walkers = [&self.hero].into_iter().chain(&self.followers).collect::<Vec<_>>();
        for (member, walker) in progress.party.iter().zip(walkers).rev() {
            ui.project.get(member.hero).into_iter().for_each(|hero| add_walker(&mut crowd, hero.walker, walker));
        }
        crowd
    }
}
