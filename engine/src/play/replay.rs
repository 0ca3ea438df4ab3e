//! A game as its seed and its inputs.

use xxhash_rust::xxh3::Xxh3;

use super::{AUTOSAVE, Host, Input, MemoryHost, Start, State, stored};
use crate::content::Kind;
use crate::geometry::Cell;
use crate::project::Project;
use crate::walk::Walk;

const FORMAT: u32 = 1;

/// All that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Replay {
    #[walk(always)]
    format: u32,
    seed: i64,
    /// The item that the game started with, if not the title screen.
    item: Option<(Kind, String)>,
    /// The cell of that item, if it is a map.
    cell: Option<Cell>,
    /// The floor of that item, if it is a dungeon.
    floor: Option<u32>,
    /// A hash of the content that it was made on.
    pub content: String,
    /// The language and the saved games that the player had, since menus depend on them.
    host: MemoryHost,
    runs: Vec<Run>,
}

/// Ticks in a row with the same input.
#[derive(Clone, Copy, Debug, PartialEq, Walk)]
struct Run {
    #[walk(default = 1)]
    ticks: u32,
    one: Input,
    two: Input,
}

impl Replay {
    /// An empty recording of a game that is about to start in `host`.
    pub fn new(project: &Project, seed: u64, start: Start, host: &dyn Host) -> Self {
        let (key, cell, floor) = match start {
            Start::Title => (None, None, None),
            Start::Item(key) => (Some(key), None, None),
            Start::Cell(map, cell) => (Some(map.key()), Some(cell), None),
            Start::Floor(dungeon, floor) => (Some(dungeon.key()), None, Some(floor)),
        };
        // A slot that can't be read counts as damaged, and so does an empty text.
        let text = |slot| host.read_slot(slot).unwrap_or_else(|_| Some(String::new()));
        let slots = (AUTOSAVE..=project.game().explore.last_slot()).filter_map(|slot| Some((slot, text(slot)?)));
        Self {
            format: FORMAT,
            seed: seed as i64,
            item: key.map(|key| (key.kind, key.id.to_string())),
            cell,
            floor,
            content: content_hash(project),
            host: MemoryHost { settings: host.settings(), slots: slots.collect(), heard: None },
            runs: Vec::new(),
        }
    }

    /// Reads what [`Self::write`] wrote.
    pub fn read(text: &str) -> Result<Self, String> {
        stored::read(text, FORMAT).map_err(|refusal| format!("the replay {refusal}"))
    }

    pub fn write(&self) -> String {
        crate::text::write_file(self)
    }

    /// Whether it was made on this very content. On other content it may go differently.
    pub fn is_for(&self, project: &Project) -> bool {
        self.content == content_hash(project)
    }

    /// Says that the inputs so far belong to this content, as after an edit and a fresh run of them.
    pub fn adopt(&mut self, project: &Project) {
        self.content = content_hash(project);
    }

    /// The game before its first tick, and a host like the one that it was recorded in.
    pub fn begin(&self, project: &Project) -> (State, MemoryHost) {
        let start = match (&self.item, self.cell) {
            (None, _) => Start::Title,
            (Some((_, id)), Some(cell)) => Start::Cell(id.as_str().into(), cell),
            (Some((_, id)), None) if let Some(floor) = self.floor => Start::Floor(id.as_str().into(), floor),
            (Some((kind, id)), None) => Start::Item(crate::content::Key { kind: *kind, id: id.as_str().into() }),
        };
        (State::new(project, self.seed as u64, start), self.host.clone())
    }

    /// The game after its last tick.
    pub fn play(&self, project: &Project) -> State {
        let (mut state, mut host) = self.begin(project);
        self.inputs().for_each(|inputs| state.tick(project, inputs, &mut host));
        state
    }

    /// Records one more tick.
    pub fn push(&mut self, [one, two]: [Input; 2]) {
        match self.runs.last_mut() {
            Some(run) if (run.one, run.two) == (one, two) && run.ticks < u32::MAX => run.ticks += 1,
            _ => self.runs.push(Run { ticks: 1, one, two }),
        }
    }

    /// Forgets all but the first `ticks` ticks.
    pub fn truncate(&mut self, mut ticks: u64) {
        self.runs.retain_mut(|run| {
            run.ticks = ticks.min(run.ticks.into()) as u32;
            ticks -= u64::from(run.ticks);
            run.ticks > 0
        });
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u64 {
        self.runs.iter().map(|run| u64::from(run.ticks)).sum()
    }

    /// Both players' input for each tick in turn.
    pub fn inputs(&self) -> impl Iterator<Item = [Input; 2]> + use<> {
        self.runs.clone().into_iter().flat_map(|run| std::iter::repeat_n([run.one, run.two], run.ticks as usize))
    }
}

/// A hash of a project's items. Comments, layout and assets are left out, since they don't change how a game goes.
pub fn content_hash(project: &Project) -> String {
    let mut hash = Xxh3::new();
    for (key, entry) in project.entries() {
        hash.update(key.to_string().as_bytes());
        entry.value().into_iter().for_each(|item| stored::digest(item, &mut hash));
    }
    format!("{:016x}", hash.digest())
}
