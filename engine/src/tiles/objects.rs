//! A map's objects as they look before anything has happened.

use crate::content::{Map, Role};
use crate::draw::{Picture, Pose, Sheet, Style};
use crate::geometry::{Cell, MapPoint};
use crate::project::Project;
use crate::value::Look;

/// The pixel on which an object stands: the middle of its cell's bottom edge.
pub fn foot(map: &Map, cell: Cell) -> MapPoint {
    cell.corner(map.cell_size()) + MapPoint::new(map.cell_size().width / 2, map.cell_size().height)
}

/// An object's sprite and clip. An actor shows its last page with a sprite, as earlier ones are special cases.
pub fn object_look(project: &Project, role: &Role) -> Option<(Look, &'static str)> {
    match role.resolve(project) {
        Role::Chest(chest) => Some((chest.sprite, "closed")),
        Role::Door(door) => Some((door.sprite, "closed")),
        Role::Portal(portal) => Some((portal.sprite?, "")),
        Role::Key(pickup) => Some((pickup.sprite, "")),
        Role::Actor(actor) => actor.pages.iter().rev().find_map(|page| Some((page.sprite?, page.facing.clip()))),
        Role::Marker(_) | Role::Prefab { .. } => None,
    }
}

/// The first frame of an object, unless it is unseen or its sprite is missing.
pub fn object_pose<'a>(project: &'a Project, role: &Role) -> Option<(Sheet<'a>, Pose)> {
    let (look, clip) = object_look(project, role)?;
    let sheet = Sheet::of(project, look)?;
    let pose = sheet.pose(clip, 0)?;
    Some((sheet, pose))
}

/// Draws the objects, the lower ones in front.
pub fn draw_objects(project: &Project, map: &Map, target: &mut Picture, camera: MapPoint) {
    let mut objects: Vec<_> = map.objects.iter().collect();
    objects.sort_by_key(|object| object.at.y);
    for object in objects {
        if let Some((sheet, pose)) = object_pose(project, &object.role) {
            sheet.draw(target, &pose, foot(map, object.at).on_screen(camera), Style::PLAIN);
        }
    }
}
