//! Choosing where a portal leads by clicking on the map that it leads to.

use std::sync::Arc;

use egui::{ScrollArea, Ui, vec2};
use undercroft_engine::content::{
    Destination, Dungeon, FloorLayout, Key, Kind, Map, Marker, Object, Place, Portal, Role,
};
use undercroft_engine::generate::{ENTRANCE, EXIT};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::Solid;
use undercroft_engine::value::Id;
use undercroft_engine::walk::Part;

use super::area::Area;
use super::canvas::marks;
use super::{Canvas, Surface, clipping};
use crate::theme::Icon;
use crate::view::{Cx, Dialog};
use crate::widgets::{Subject, button, cancel_button, dialog_buttons};

pub struct DestinationDialog {
    portal: Place,
    shown: Id<Map>,
    canvas: Canvas,
    is_two_way: bool,
}

fn portal_at(project: &Project, place: Place) -> Option<&Portal> {
    if let Role::Portal(portal) = &project.get(place.map)?.object(place.marker)?.role { Some(portal) } else { None }
}

/// Points the portal at `from`, if there is one, somewhere else.
fn lead(project: &mut Project, from: Place, to: Destination) {
    project.edit(from.map, |map| {
        let object = Arc::make_mut(&mut map.objects).iter_mut().find(|object| object.name.name() == from.marker);
        if let Some(Object { role: Role::Portal(portal), .. }) = object {
            portal.to = to;
        }
    });
}

impl DestinationDialog {
    pub fn new(project: &Project, portal: Place) -> Self {
        let current = portal_at(project, portal).and_then(|portal| match portal.to {
            Destination::Map(place) => project.get(place.map).map(|_| place.map),
            _ => None,
        });
        let other = project.all::<Map>().map(|(id, _)| id).find(|&id| id != portal.map);
        let mut canvas = Canvas::default();
        canvas.has_names = true;
        Self { portal, shown: current.or(other).unwrap_or(portal.map), canvas, is_two_way: false }
    }

    /// Stairs, for a map that is a dungeon's floor. They get the names at which other floors' stairs arrive.
    fn stairs(&self, ui: &mut Ui, project: &mut Project) {
        let Place { map, marker } = self.portal;
        let painted = FloorLayout::Painted { map };
        let is_floor = project.all::<Dungeon>().any(|(_, it)| it.floors.iter().any(|run| run.layout == painted));
        let ways = [
            (Icon::ArrowUp, "The floor above", Destination::Up, ENTRANCE),
            (Icon::ArrowDown, "The floor below", Destination::Down, EXIT),
        ];
        for (icon, label, to, name) in ways.into_iter().filter(|_| is_floor) {
            if button(ui, icon, label).clicked() {
                lead(project, self.portal, to);
                // A name that is taken stays with its object.
                _ = project.rename_part(Part::Object, map.symbol(), marker.symbol(), name);
                ui.close();
            }
        }
    }

    fn places(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.stairs(ui, cx.project);
        let keys: Vec<Key> = cx.project.keys(Kind::Map).chain(cx.project.keys(Kind::Dungeon)).collect();
        for key in keys {
            let is_map = key.kind == Kind::Map;
            let row = ui.horizontal(|ui| {
                cx.thumbnails.show(ui, cx.project, Subject::Item(key), 32.0);
                let entry = ui.add(egui::Button::selectable(key == self.shown.key(), key.id.as_str()).truncate());
                entry.accessible_name(format!("Lead to {key}")).on_hover_text(if is_map {
                    "Show this map"
                } else {
                    "Lead to this dungeon's first floor"
                })
            });
            if row.inner.clicked() && is_map {
                (self.shown, self.canvas.camera) = (key.id.into(), None);
            } else if row.inner.clicked() {
                lead(cx.project, self.portal, Destination::Dungeon { dungeon: key.id.into(), floor: 1 });
                ui.close();
            }
        }
        if button(ui, Icon::Plus, "New map").clicked() {
            let key = cx.project.free_key(Kind::Map, "map");
            cx.project.put_item(key, crate::forms::starter(cx.project, key));
            (self.shown, self.canvas.camera) = (key.id.into(), None);
        }
    }

    /// Marks the cell under the pointer, and gives it once it is clicked, unless the party could not arrive there.
    fn pick(&self, surface: &Surface, project: &Project, map: &Map) -> Option<Cell> {
        let cell = surface.hovered()?;
        let refusal = match map.objects.iter().find(|object| object.at == cell) {
            Some(object) => (Place { map: self.shown, marker: object.name.name() } == self.portal)
                .then_some("This is the portal itself"),
            None => (!self.is_two_way && Solid::of(project, map).at(cell)).then_some("This cell is solid"),
        };
        marks::outline(
            &surface.painter,
            &surface.grid,
            &Area::cell(cell),
            if refusal.is_some() { marks::SOLID } else { marks::CHOSEN },
        );
        refusal
            .into_iter()
            .for_each(|refusal| marks::label(&surface.painter, surface.grid.rect(cell).center_bottom(), refusal));
        (surface.response.clicked() && refusal.is_none()).then_some(cell)
    }

    /// Leads the portal to the object on a cell, adding a marker or a portal back if there is none.
    fn link(&self, project: &mut Project, cell: Cell) {
        let sprite = portal_at(project, self.portal).and_then(|portal| portal.sprite);
        let marker = project.edit(self.shown, |map| {
            if map.objects.iter().all(|object| object.at != cell) {
                let (way, role) = match self.is_two_way {
                    true => ("to", Role::Portal(Portal { sprite, to: Destination::default() })),
                    false => ("from", Role::Marker(Marker::default())),
                };
                clipping::add_objects(
                    map,
                    [Object::new(&format!("{way}-{}", self.portal.map), cell, role)],
                    Cell::default(),
                );
            }
            map.objects.iter().find(|object| object.at == cell).map(|object| object.name.name())
        });
        let Some(place) = marker.flatten().map(|marker| Place { map: self.shown, marker }) else { return };
        lead(project, self.portal, Destination::Map(place));
        if self.is_two_way {
            lead(project, place, Destination::Map(self.portal));
        }
    }
}

impl Dialog for DestinationDialog {
    fn title(&self) -> String {
        format!("Where does {} lead?", self.portal.marker)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let room = (ui.ctx().content_rect().size() - vec2(120.0, 200.0)).clamp(vec2(440.0, 160.0), vec2(1000.0, 640.0));
        ui.set_width(room.x);
        ui.weak("Choose a map, then click an object on it, or any open cell.");
        ui.allocate_ui_with_layout(room, egui::Layout::left_to_right(egui::Align::Min), |ui| {
            ui.allocate_ui_with_layout(vec2(170.0, room.y), egui::Layout::top_down(egui::Align::Min), |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.places(ui, cx));
            });
            let Some(map) = cx.project.shared(self.shown) else { return };
            let surface = self.canvas.show(ui, cx.project, &map);
            if let Some(cell) = self.pick(&surface, cx.project, &map) {
                self.link(cx.project, cell);
                cx.name_edit(format!("Lead {} to {}", self.portal.marker, self.shown));
                ui.close();
            }
        });
        dialog_buttons(ui, |ui| {
            cancel_button(ui);
            ui.checkbox(&mut self.is_two_way, "Put a portal back there");
        });
    }
}
