use super::{Item, Loot, Rules};
use crate::check::Check;
use crate::geometry::Size;
use crate::grid::Tile;
use crate::limits::MAP_SIDE;
use crate::project::Project;
use crate::value::{Id, Look, Span, Weighted};
use crate::walk::Walk;

/// A recipe for maps in which the exit and every chest can be reached.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Generator {
    /// How wide a map is.
    #[walk(default = Span::new(40, 60), range = 1..=MAP_SIDE, unit = "cells", always)]
    pub width: Span,
    /// How high a map is.
    #[walk(default = Span::new(30, 40), range = 1..=MAP_SIDE, unit = "cells", always)]
    pub height: Span,
    /// How the ground is laid.
    #[walk(always)]
    pub layout: Layout,
    /// The least distance between the entrance and the exit, along at least one axis.
    #[walk(default = 19, range = 2..=MAP_SIDE, unit = "cells")]
    pub portal_distance: i32,
    /// How many chests there are.
    #[walk(range = 0..=100_000)]
    pub chests: Span,
    /// Fills the chests.
    pub loot: Option<Id<Loot>>,
    /// Locked doors on the way to the exit, each with a key before it.
    pub locks: Option<Locks>,
    /// The tiles and sprites.
    pub theme: Theme,
}

impl Generator {
    /// The same recipe for maps of one size.
    pub fn sized(&self, Size { width, height }: Size) -> Self {
        Self { width: Span::new(width, width), height: Span::new(height, height), ..self.clone() }
    }
}

impl Rules for Generator {
    fn check(&self, check: &mut Check<'_>) {
        crate::generate::check(self, check);
    }

    fn starter(project: &Project) -> Self {
        let like = |(_, other): (_, &Self)| Self {
            chests: Span::new(4, 8),
            loot: other.loot,
            theme: other.theme.clone(),
            ..Self::default()
        };
        project.all().next().map(like).unwrap_or_default()
    }
}

/// How a generator lays the ground.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Layout {
    /// Strips at random places, until the entrance and the exit are joined.
    Maze(Maze),
    /// Rooms joined by corridors.
    Rooms(Rooms),
    /// One winding cavern.
    Caves(Caves),
}

/// Strips at random places.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Maze {
    /// The least number of strips.
    #[walk(default = 20, range = 0..=1_000_000)]
    pub least_strips: u32,
    /// The shapes of strips.
    #[walk(default = vec![Strip::new(Span::new(5, 10), Span::new(1, 2)), Strip::new(Span::new(1, 2), Span::new(5, 10))])]
    pub strips: Vec<Strip>,
}

/// One shape of strip.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Strip {
    /// Its share of the strips.
    #[walk(default = 1, always)]
    pub weight: u32,
    /// How wide it is.
    #[walk(default = Span::new(2, 4), range = 1..=MAP_SIDE, unit = "cells", always)]
    pub width: Span,
    /// How high it is.
    #[walk(default = Span::new(2, 4), range = 1..=MAP_SIDE, unit = "cells", always)]
    pub height: Span,
}

impl Strip {
    fn new(width: Span, height: Span) -> Self {
        Self { weight: 1, width, height }
    }
}

impl Weighted for Strip {
    fn weight(&self) -> u32 {
        self.weight
    }
}

/// Rooms joined by corridors. The map is divided into plots, each with space for the largest room.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Rooms {
    /// How wide a room is.
    #[walk(default = Span::new(4, 9), range = 1..=MAP_SIDE, unit = "cells")]
    pub room_width: Span,
    /// How high a room is.
    #[walk(default = Span::new(3, 7), range = 1..=MAP_SIDE, unit = "cells")]
    pub room_height: Span,
    /// The least thickness of the wall between two rooms.
    #[walk(default = 2, range = 1..=64, unit = "cells")]
    pub gap: i32,
    /// The chance that a plot has a room.
    #[walk(default = 80, range = 1..=100, unit = "%")]
    pub density: u32,
    /// The chance of a corridor between two neighbouring rooms that are already joined some other way.
    #[walk(default = 15, range = 0..=100, unit = "%")]
    pub loops: u32,
    /// How wide a corridor is.
    #[walk(default = 1, range = 1..=8, unit = "cells")]
    pub corridor: i32,
}

/// Random rock, smoothed into caverns, of which the largest is kept.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Caves {
    /// How much is rock before smoothing.
    #[walk(default = 45, range = 0..=100, unit = "%")]
    pub rock: u32,
    /// How many times the rock is smoothed.
    #[walk(default = 4, range = 0..=32)]
    pub smoothing: u32,
    /// Smoothing makes a cell rock if this many of the nine around and on it are.
    #[walk(default = 5, range = 1..=9, unit = "cells")]
    pub threshold: u8,
}

/// Doors that must be unlocked, one after another, to reach the exit.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Locks {
    /// How many doors there are.
    #[walk(default = Span::new(1, 1), range = 0..=64, always)]
    pub count: Span,
    /// The item that opens one door.
    pub key: Id<Item>,
    /// The sprite of a key on the ground.
    pub key_sprite: Look,
    /// The sprite of a door.
    pub door_sprite: Look,
}

/// How a generated map looks.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Theme {
    /// Where the party walks.
    pub ground: Tile,
    /// A solid cell just below ground. Without it, those show the background too.
    pub rail: Option<Tile>,
    /// Every other solid cell.
    pub background: Tile,
    /// The portal that leads up.
    pub entrance: Look,
    /// The portal that leads down.
    pub exit: Look,
    /// A chest whose loot row has no sprite of its own.
    pub chest: Look,
    /// Tiles scattered on a second layer.
    pub decoration: Vec<Decoration>,
}

/// A tile scattered over a generated map. A solid one is never put where it would block the way.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Decoration {
    /// The tile.
    pub tile: Tile,
    /// Where it goes.
    pub on: Surface,
    /// One such cell in this many gets it.
    #[walk(default = 40, range = 1..=100_000, unit = "cells")]
    pub one_in: u32,
}

/// A sort of cell in a generated map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Surface {
    /// Where the party walks.
    Ground,
    /// A solid cell just below ground.
    Rail,
    /// A solid cell just above ground, which shows the face of a wall.
    Face,
    /// Any other solid cell.
    Background,
}
