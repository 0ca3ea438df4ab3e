//! The picture of a place around the party.

use rustc_hash::FxHashMap;

use super::{Ground, Walker, World};
use crate::content::{Camera, Role};
use crate::draw::{Picture, Sheet, Ui};
use crate::geometry::{Cell, MapPoint, Point, Rect, Size, scroll};
use crate::party::Progress;
use crate::play::Tick;
use crate::project::Project;
use crate::tiles::{self, MapPainter, Pass};
use crate::value::Look;

/// How far outside the screen a sprite may stand and still reach into it.
const OVERHANG: i32 = 128;

/// A sprite that stands somewhere on the map.
struct Figure {
    look: Look,
    clip: &'static str,
    foot: MapPoint,
    has_shadow: bool,
}

fn draw_figures(project: &Project, mut figures: Vec<Figure>, target: &mut Picture, camera: MapPoint, clock: u64) {
    let mut sheets = FxHashMap::default();
    figures.sort_by_key(|figure| figure.foot.y);
    for Figure { look, clip, foot, has_shadow } in figures {
        let Some(sheet) = sheets.entry(look).or_insert_with(|| Sheet::of(project, look)) else { continue };
        let at = foot.on_screen(camera);
        if let Some(pose) = has_shadow.then(|| sheet.pose(clip, clock)).flatten() {
            target.shadow(at - Point::new(0, 1), pose.bounds(at).width * 3 / 8, 80);
        }
        sheet.play(target, clip, clock, at);
    }
}

impl World {
    /// The map pixel at the top left of the screen.
    pub fn camera(&self, ui: &Ui<'_>) -> MapPoint {
        let tile = self.map().tile_size;
        let centred = self.hero.foot(tile) - MapPoint::new(ui.screen.width / 2, ui.screen.height / 2 + tile.height / 2);
        if ui.project.game().explore.camera == Camera::Centred {
            return centred;
        }
        let end = Cell::new(self.map().size.width, self.map().size.height).corner(tile);
        let spare = end - MapPoint::new(ui.screen.width, ui.screen.height);

        MapPoint::new(scroll(centred.x, spare.x), scroll(centred.y, spare.y))
    }

    /// Whether the party is in the lowest third of the screen, where dialogue would hide it.
    pub(super) fn is_low(&self, ui: &Ui<'_>) -> bool {
        self.hero.foot(self.map().tile_size).on_screen(self.camera(ui)).y > ui.screen.height * 2 / 3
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
        draw_figures(ui.project, self.figures(ui, progress, camera), target, camera, clock);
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

    /// Plays the sounds that the designer has put on the frames of those who are on the screen, such as footsteps.
    pub(super) fn play_cues(&self, tick: &mut Tick<'_>) {
        let (project, camera, tile) = (tick.project, self.camera(tick.ui), self.map().tile_size);
        let is_shown = |at: Cell| tick.ui.screen.contains(at.corner(tile).on_screen(camera)) && self.in_sight(at);
        let people = self.area.people.iter().enumerate().filter(|(_, person)| is_shown(person.walker.at));
        let people = people.filter_map(|(index, person)| {
            Some((self.stage.pages(project, self.map(), index).get(person.page? as usize)?.sprite?, &person.walker))
        });
        let cue = |(look, walker): (Look, &Walker)| {
            project.get(look.sprite)?.clip(walker.clip())?.sound_at(self.clock as u64)
        };
        let cues: Vec<_> = self.party(project, tick.progress).take(1).chain(people).filter_map(cue).collect();
        cues.into_iter().for_each(|sound| tick.play_once(sound));
    }

    fn party(&self, project: &Project, progress: &Progress) -> impl Iterator<Item = (Look, &Walker)> {
        let walkers = progress.party.iter().zip([&self.hero].into_iter().chain(&self.followers));
        walkers.filter_map(move |(member, walker)| Some((project.get(member.hero)?.walker, walker)))
    }

    /// All who are on the screen or near it, found by cell.
    fn figures(&self, ui: &Ui<'_>, progress: &Progress, camera: MapPoint) -> Vec<Figure> {
        let (ground, tile, mut figures) = (Ground::new(ui.project, self.map()), self.map().tile_size, Vec::new());
        let walking = |(look, walker): (Look, &Walker)| Figure {
            look,
            clip: walker.clip(),
            foot: walker.foot(tile),
            has_shadow: true,
        };
        let first = (camera - MapPoint::new(OVERHANG, OVERHANG)).cell(tile) - Cell::new(1, 1);
        let last = (camera + MapPoint::new(ui.screen.width + OVERHANG, ui.screen.height + OVERHANG)).cell(tile);
        let span = last - first + Cell::new(2, 2);
        for cell in Size::new(span.x, span.y).cells().map(|offset| first + offset) {
            for (object, role) in self.things_at(&ground, cell).filter(|_| self.has_seen(cell)) {
                let is_used = self.is_used(object.name.name());
                let shown = tiles::object_look(ui.project, role).filter(|_| !(is_used && matches!(role, Role::Key(_))));
                figures.extend(shown.map(|(look, clip)| {
                    let clip = if is_used { "open" } else { clip };
                    Figure { look, clip, foot: tiles::foot(ground.map, cell), has_shadow: false }
                }));
            }
            let people = self.people_at(&ground, cell).filter(|_| self.in_sight(cell));
            figures.extend(
                people.filter_map(|(index, page)| Some((page.sprite?, &self.area.people[index].walker))).map(walking),
            );
        }
        // Where heroes share a cell, the leader is in front.
        let others = figures.len();
        figures.extend(self.party(ui.project, progress).map(walking));
        figures[others..].reverse();
        figures
    }
}
