//! All that the proof reads of a map's tiles: its ground in patches, and which of them each object touches.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::arrival::Arrivals;
use super::range::Range;
use super::stretches::{Stretch, Stretches};
use crate::content::{Map, Object, Role};
use crate::geometry::{Cell, Direction};
use crate::grid::{Cells, Tile};
use crate::project::Project;
use crate::tiles::Solid;

/// A stretch of ground that touches something, or a single cell on which something happens.
pub type Patch = usize;

pub type Patches = SmallVec<[Patch; 4]>;

/// A cell, the name of a layer, and the tile that an event puts there.
pub type TileChange = (Cell, String, Option<Tile>);

/// What events do to one map's ground.
#[derive(Clone, Default, PartialEq)]
pub struct Influence {
    pub changes: FxHashSet<TileChange>,
    /// The cells that the party is walked to.
    pub walks: Vec<Cell>,
    /// The cells of the actors that may keep the party from walking across.
    pub guards: Vec<Cell>,
    /// The cells of the other actors whose events start with a touch.
    pub triggers: Vec<Cell>,
    /// The cells at which an actor that moves may stand in the way.
    pub posts: FxHashSet<Cell>,
}

/// A map's ground without its shape. Painting that leaves this as it is can't change a verdict.
#[derive(Default, PartialEq)]
pub struct Outline {
    pub patches: usize,
    /// The first patches, which are one cell each.
    pub spots: Vec<Spot>,
    /// The cells of the objects and the spots, and those that the party is walked to.
    pub sites: FxHashMap<Cell, Site>,
    /// For each object, how the party arrives at it.
    pub arrivals: Vec<Landfall>,
    /// For each change of a tile, whether its cell is open afterwards.
    pub changes: FxHashMap<TileChange, Range>,
}

/// A cell that may be blocked, or on which a step does something.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub cell: Cell,
    pub kind: SpotKind,
    /// Whether an event may make or take away a wall there.
    pub is_changing: bool,
    /// Whether it is a post, or two things may block it, of which the proof lets either open it.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpotKind {
    /// A door, a standing actor, or a wall that an event may take away.
    Shut,
    /// Ground on which an event may put a wall.
    Open,
    /// A key, or an unseen actor.
    Trigger,
}

/// The patches on and beside a cell.
#[derive(Default, PartialEq)]
pub struct Site {
    pub under: Option<Patch>,
    pub around: Patches,
}

#[derive(PartialEq)]
pub struct Landfall {
    /// The patches that the party may be on, or step to.
    pub patches: Patches,
    /// Whether which of them it is depends on tiles that change.
    pub is_changeable: bool,
    pub is_walled_in: bool,
}

pub struct Survey {
    pub influence: Influence,
    pub outline: Outline,
    stretches: Stretches,
    patch_of_stretch: FxHashMap<Stretch, Patch>,
    patch_of_spot: FxHashMap<Cell, Patch>,
}

impl Survey {
    pub fn new(project: &Project, map: &Map, influence: Influence) -> Self {
        let mut open = Solid::of(project, map).open_cells();
        let index = |cell: Cell| cell.y as usize * map.size.width as usize + cell.x as usize;
        let is_wall = |open: &[bool], cell| !map.size.contains(cell) || !open[index(cell)];
        let changes = outcomes(project, map, &influence.changes);
        let (mut spots, blocks) = spots(project, map, &influence, &changes, |cell| is_wall(&open, cell));
        let taken: FxHashSet<_> = spots.iter().map(|spot| spot.cell).chain(blocks.iter().copied()).collect();
        let taken: FxHashSet<_> = taken.into_iter().filter(|&cell| !is_wall(&open, cell)).collect();
        taken.iter().for_each(|&cell| open[index(cell)] = false);
        spots.retain(|spot| !blocks.contains(&spot.cell));
        let mut survey = Self {
            stretches: Stretches::new(map.size, &open),
            patch_of_stretch: FxHashMap::default(),
            patch_of_spot: spots.iter().map(|spot| spot.cell).zip(0..).collect(),
            outline: Outline { patches: spots.len(), spots: spots.clone(), changes, ..Outline::default() },
            influence: influence.clone(),
        };
        taken.iter().for_each(|&cell| open[index(cell)] = true);
        let cells = map.objects.iter().map(|object| object.at).chain(spots.iter().map(|spot| spot.cell));
        survey.outline.sites = cells.chain(influence.walks).map(|cell| (cell, survey.site(cell))).collect();
        let arrivals = Arrivals::new(project, map);
        let landfall = |object| survey.landfall(&arrivals, object, &|cell| is_wall(&open, cell));
        survey.outline.arrivals = map.objects.iter().map(landfall).collect();
        survey
    }

    /// Stretches are numbered as they are first asked for, so their numbers don't depend on their shapes.
    fn patch(&mut self, cell: Cell) -> Option<Patch> {
        let Some(stretch) = self.stretches.at(cell) else { return self.patch_of_spot.get(&cell).copied() };
        Some(*self.patch_of_stretch.entry(stretch).or_insert_with(|| {
            self.outline.patches += 1;
            self.outline.patches - 1
        }))
    }

    fn site(&mut self, cell: Cell) -> Site {
        let mut around: Patches = Direction::ALL.into_iter().filter_map(|side| self.patch(cell.step(side))).collect();
        around.sort_unstable();
        around.dedup();
        Site { under: self.patch(cell), around }
    }

    fn landfall(&mut self, arrivals: &Arrivals<'_>, object: &Object, is_wall: &impl Fn(Cell) -> bool) -> Landfall {
        let mut choices = arrivals.choices(object, is_wall);
        // Telling the sides apart takes a search, which most objects can be spared.
        choices.dedup_by_key(|(cell, _)| self.patch(*cell));
        let cell = arrivals.choose(object, &choices, is_wall).map(|(cell, _)| cell);
        let Site { under, around } = self.site(cell.unwrap_or(object.at));
        // The party may step off a cell that it could not have stepped on.
        let is_on_stretch = cell.is_some_and(|cell| self.stretches.at(cell).is_some());
        let mut patches = if is_on_stretch { Patches::new() } else { around };
        patches.extend(under.filter(|_| cell.is_some()));
        // A changed tile may send the party to another side.
        let sides = Direction::ALL.map(|side| object.at.step(side));
        let kind = |cell| self.patch_of_spot.get(&cell).map(|&patch| self.outline.spots[patch].kind);
        let is_changing = |&side: &Cell| kind(side).is_some_and(|kind| is_wall(side) || kind == SpotKind::Open);
        let changing: SmallVec<[Cell; 4]> = sides.into_iter().filter(is_changing).collect();
        let is_walled_in = cell.map_or(changing.is_empty(), |cell| is_wall(cell) && under.is_none());
        let is_changeable = cell != Some(object.at) && !changing.is_empty();
        if is_changeable && cell.is_some_and(|cell| changing.contains(&cell)) {
            patches.extend(self.site(object.at).around);
        }
        patches.extend(changing.into_iter().filter_map(|cell| self.patch(cell)));
        Landfall { patches, is_changeable, is_walled_in }
    }

    /// The open cells that lie in no patch that is reached. Those that something blocks at first are left out.
    pub fn cut_off(&self, reached: &[bool]) -> Cells<()> {
        let is_cut_off = |stretch| self.patch_of_stretch.get(&stretch).is_none_or(|&patch| !reached[patch]);
        let mut cells = self.stretches.cells(is_cut_off);
        for (spot, _) in self.outline.spots.iter().zip(reached).filter(|(_, is_reached)| !**is_reached) {
            cells.set(spot.cell, (spot.kind != SpotKind::Shut).then_some(()));
        }
        cells
    }
}

/// Whether the cell of each change is open afterwards. Where two layers change, that depends on the other too.
fn outcomes(project: &Project, map: &Map, changes: &FxHashSet<TileChange>) -> FxHashMap<TileChange, Range> {
    let mut layers = FxHashMap::<_, FxHashSet<_>>::default();
    changes.iter().for_each(|(at, layer, _)| _ = layers.entry(at).or_default().insert(map.layer_to_change(layer)));
    let outcome = |(at, layer, tile): &TileChange| {
        let mut changed = map.clone();
        if let Some(layer) = map.layer_to_change(layer) {
            changed.layers[layer].tiles.set(*at, *tile);
        }
        if layers[at].len() > 1 {
            Range::EITHER
        } else {
            Range::exactly((!Solid::of(project, &changed).at(*at)).into())
        }
    };
    changes.iter().map(|change| (change.clone(), outcome(change))).collect()
}

/// The spots in order, and the open cells that a chest or a portal blocks for good.
fn spots(
    project: &Project,
    map: &Map,
    influence: &Influence,
    changes: &FxHashMap<TileChange, Range>,
    is_wall: impl Fn(Cell) -> bool,
) -> (Vec<Spot>, FxHashSet<Cell>) {
    let (mut found, mut blocks) = (Vec::new(), FxHashSet::default());
    for ((cell, ..), is_open) in changes.iter().filter(|((cell, ..), _)| map.size.contains(*cell)) {
        let kind = if is_wall(*cell) { SpotKind::Shut } else { SpotKind::Open };
        found.extend(is_open.may_be(kind == SpotKind::Shut).then_some((*cell, kind)));
    }
    found.sort_unstable();
    found.dedup();
    let changing: FxHashSet<_> = found.iter().map(|&(cell, _)| cell).collect();
    let mut add = |cell, kind| found.extend((!is_wall(cell) || changing.contains(&cell)).then_some((cell, kind)));
    influence.guards.iter().for_each(|&cell| add(cell, SpotKind::Shut));
    influence.triggers.iter().chain(&influence.posts).for_each(|&cell| add(cell, SpotKind::Trigger));
    for object in map.objects.iter() {
        match object.role.resolve(project) {
            Role::Chest(_) | Role::Portal(_) => blocks.extend((!is_wall(object.at)).then_some(object.at)),
            Role::Door(_) => add(object.at, SpotKind::Shut),
            Role::Key(_) => add(object.at, SpotKind::Trigger),
            _ => {}
        }
    }
    found.sort_unstable();
    let spot = |here: &[(Cell, SpotKind)]| Spot {
        cell: here[0].0,
        kind: here[0].1,
        is_changing: changing.contains(&here[0].0),
        is_doubtful: influence.posts.contains(&here[0].0)
            || here.get(1).is_some_and(|&(_, kind)| kind != SpotKind::Trigger),
    };
    (found.chunk_by(|one, other| one.0 == other.0).map(spot).collect(), blocks)
}
