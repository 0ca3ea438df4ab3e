//! How much health a siege sends, and when.

use undercroft_engine::content::{Group, Siege};
use undercroft_engine::party::Progress;
use undercroft_engine::project::Project;
use undercroft_engine::siege::Stage;
use undercroft_engine::value::Id;

/// A siege's waves as the rules read them, if none is called early.
pub struct Survey {
    columns: Vec<Column>,
}

/// A group on the clock of the whole siege.
struct Column {
    group: Group,
    wave: usize,
    /// The tick at which its wave begins.
    begins: u64,
    health: i64,
    /// The ticks that one of it takes to walk its route.
    crossing: u64,
}

impl Survey {
    /// `None` if the siege or its map is missing.
    pub fn of(project: &Project, id: Id<Siege>) -> Option<Self> {
        let progress = Progress::new(project);
        let stage = Stage::new(project, id, &progress).ok()?;
        let (field, schedule) = (&stage.field, Vec::from_iter(stage.siege.schedule()));
        let routes = field.open_routes();
        let column = |(wave, _, group): (usize, usize, &Group)| {
            let route = field.entrances.iter().zip(&routes).find(|((name, _), _)| *name == group.entrance);
            let way = route.map_or(0, |(_, route)| route.cells.len() as u64 - 1) * u64::from(field.cell);
            let pace = project.get(group.monster).map_or(1, |monster| monster.pace.max(1));
            let health = stage.usual_health(group, wave);
            Column { group: group.clone(), wave, begins: schedule[wave], health, crossing: way.div_ceil(pace.into()) }
        };
        Some(Self { columns: stage.siege.groups().map(column).collect() })
    }

    /// The health of all the enemies that have appeared by a tick.
    pub fn health_sent(&self, tick: u64) -> f64 {
        self.columns.iter().map(|column| column.health_by(tick, 0)).sum()
    }

    /// The health of the enemies that are walking at a tick, if nothing stops them.
    pub fn health_on_field(&self, tick: u64) -> f64 {
        self.columns.iter().map(|column| column.health_by(tick, 0) - column.health_by(tick, column.crossing)).sum()
    }

    pub fn health_of_wave(&self, wave: usize) -> f64 {
        self.columns.iter().filter(|column| column.wave == wave).map(|column| column.health_by(u64::MAX, 0)).sum()
    }

    /// The tick by which every enemy has left, if nothing stops them.
    pub fn end(&self) -> u64 {
        self.columns
            .iter()
            .map(|column| column.begins + u64::from(column.group.end()) + column.crossing)
            .max()
            .unwrap_or(0)
    }
}

impl Column {
    /// The health of those that appeared at least `ago` ticks before a tick.
    fn health_by(&self, tick: u64, ago: u64) -> f64 {
        let age = tick.checked_sub(self.begins + ago).map(|age| u32::try_from(age).unwrap_or(u32::MAX));
        f64::from(age.map_or(0, |age| self.group.appeared_by(age))) * self.health as f64
    }
}
