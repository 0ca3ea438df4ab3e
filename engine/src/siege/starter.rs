//! New towers, sieges and fields that work as they are, made from what a project has.

use std::sync::Arc;

use super::Field;
use crate::content::{
    Game, Ground, Group, Kind, Layer, Map, Marker, Monster, Object, Role, Siege, SiegeStaging, Sprite, Tileset, Tower,
    TowerLevel, Wave, health,
};
use crate::geometry::{Cell, Size};
use crate::grid::{Cells, Tile};
use crate::project::Project;
use crate::value::{Id, Look, Name, of};

/// Maps with more cells than this are passed over as fields, since trying one reads all of it.
const LARGEST_FIELD: usize = 256 * 256;

/// The first tower there is under a new name, or else a plain one.
pub(crate) fn starter_tower(project: &Project) -> Tower {
    let plain = || {
        let sprites = || project.all::<Sprite>().map(|(id, _)| id);
        let sprite = sprites().find(|id| id.contains("tower")).or(sprites().next()).map(Look::from).unwrap_or_default();
        Tower { levels: vec![TowerLevel { sprite, damage: "5".into(), ..TowerLevel::default() }], ..Tower::default() }
    };
    Tower { name: "New tower".into(), ..project.all::<Tower>().next().map_or_else(plain, |(_, tower)| tower.clone()) }
}

/// Two waves of the frailest monster, on the field of the first siege there is, or else across the first map that
/// has a way from a marker to its right edge.
pub(crate) fn starter_siege(project: &Project) -> Siege {
    let frailest = project.all::<Monster>().min_by_key(|(_, monster)| monster.stats.get(&health()).copied());
    let monster = frailest.map(|(id, _)| id).unwrap_or_default();
    let on = |model: Siege, entrance| Siege {
        name: "New siege".into(),
        towers: project.all().map(|(id, _)| id).collect(),
        waves: waves(monster, entrance),
        waits: true,
        first_wave: 1,
        layout: Vec::new(),
        ..model
    };
    let anywhere = || vec![Ground::Open];
    let open =
        |map| Siege { map, lane: anywhere(), plots: anywhere(), staging: staging(project.game()), ..Siege::default() };
    let copied =
        project.all::<Siege>().find_map(|(_, siege)| Some(on(siege.clone(), siege.groups().next()?.2.entrance)));
    let crossing = || {
        project.all::<Map>().filter(|(_, map)| map.size.area() <= LARGEST_FIELD).find_map(|(id, map)| {
            let marker = map.objects.iter().find(|object| matches!(object.role, Role::Marker(_)))?;
            let siege = on(open(id), marker.name.name());
            Field::new(project, &siege, map).open_routes().iter().all(|route| route.gets_through).then_some(siege)
        })
    };
    copied.or_else(crossing).unwrap_or_else(|| on(open(Id::default()), Name::default()))
}

/// The sounds and pictures that the game has for like things.
fn staging(Game { battle, explore, .. }: &Game) -> SiegeStaging {
    SiegeStaging {
        music: battle.music,
        gold_icon: explore.gold_icon,
        build_sound: explore.door_sound,
        sell_sound: explore.coin_sound,
        leak_sound: explore.portal_sound,
        win_sound: battle.victory.sound,
        loss_sound: battle.defeat.sound,
        ..SiegeStaging::default()
    }
}

fn waves(monster: Id<Monster>, entrance: Name<of::Object>) -> Vec<Wave> {
    let wave = |count| Wave { groups: vec![Group { monster, count, entrance, ..Group::default() }], ..Wave::default() };
    vec![wave(5), wave(10)]
}

/// Moves a siege to a new map that fills the screen, with bare ground, an entrance and a goal. Its lane and plots
/// become terrains of the same tileset, ready to be painted.
pub fn fresh_field(project: &mut Project, id: Id<Siege>) -> Result<Id<Map>, String> {
    let (tile_size, [ground, lane, plot]) =
        palette(project).ok_or("A new field needs a tileset with three terrains that are not solid.")?;
    let view = super::scene::field_view(project.game().resolution);
    let cells = |pixels: i32, tile: i32| ((pixels + tile / 4) / tile.max(1)).clamp(2, crate::limits::MAP_SIDE);
    let size = Size::new(cells(view.width, tile_size.width), cells(view.height, tile_size.height));
    let marker = |name: &str, x| Object {
        name: name.into(),
        at: Cell::new(x, size.height / 2),
        role: Role::Marker(Marker::default()),
        ..Object::default()
    };
    let map = Map {
        tile_size,
        objects: Arc::new(vec![marker("entrance", 0), marker("goal", size.width - 1)]),
        layers: vec![Layer::new("Ground", Cells::from_fn(size, |_| Some(ground)))],
        ..Map::new(size)
    };
    let map_id = project.free_key(Kind::Map, &format!("{id}-field")).id.into();
    let moved = project.edit(id, |siege| {
        (siege.map, siege.goals, siege.layout) = (map_id, vec!["goal".into()], Vec::new());
        (siege.lane, siege.plots) = (vec![Ground::Painted { tile: lane }], vec![Ground::Painted { tile: plot }]);
        siege.waves.iter_mut().flat_map(|wave| &mut wave.groups).for_each(|group| group.entrance = "entrance".into());
    });
    moved.ok_or_else(|| project.missing(id.key()))?;
    project.put(map_id, map);
    Ok(map_id)
}

/// The tile size and the terrains for ground, lane and plots, from the tileset whose names suit them best.
fn palette(project: &Project) -> Option<(Size, [Tile; 3])> {
    const WISHES: [&[&str]; 3] = [&["grass", "ground"], &["lane", "path", "road"], &["plot"]];
    let choose = |(id, tileset): (Id<Tileset>, &Tileset)| {
        let walkable = tileset.terrains.iter().filter(|terrain| !terrain.solid);
        let mut left: Vec<_> = walkable.map(|terrain| terrain.name.name()).collect();
        let mut misses = 0;
        let mut take = |wishes: &[&str]| {
            let found = left.iter().position(|name| wishes.iter().any(|wish| name.contains(wish)));
            misses += usize::from(found.is_none());
            (!left.is_empty()).then(|| Tile::terrain(id, left.remove(found.unwrap_or(0))))
        };
        let tiles = [take(WISHES[0])?, take(WISHES[1])?, take(WISHES[2])?];
        Some((misses, tileset.tile_size, tiles))
    };
    project.all().filter_map(choose).min_by_key(|&(misses, ..)| misses).map(|(_, size, tiles)| (size, tiles))
}
