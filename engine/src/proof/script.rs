//! Events flattened into deeds: single commands, each with the conditions under which it runs.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::range::{Guard, Range};
use super::survey::Influence;
use crate::content::{
    Actor, Command, Destination, Dungeon, Event, FloorLayout, Map, Movement, Page, Portal, Role, TitleAction, Trigger,
};
use crate::formula::Var;
use crate::geometry::Cell;
use crate::limits;
use crate::project::Project;
use crate::value::{Id, Symbol};

/// One command that may run.
#[derive(Clone)]
pub struct Deed<'a> {
    pub command: &'a Command,
    /// The index of its page.
    pub page: usize,
    /// The deed that it lies in, and in which of its lists of commands.
    pub parent: Option<(usize, usize)>,
    pub guards: Vec<Guard<'a>>,
    /// The maps that the party may be on by then.
    pub maps: SmallVec<[Id<Map>; 1]>,
    /// Whether one run of its page may run it many times.
    pub repeats: bool,
    /// The commands that run whenever it does, and may keep it from running again.
    seals: Vec<&'a Command>,
}

impl Deed<'_> {
    /// Whether it takes the party out of the player's hands.
    pub fn displaces(&self) -> bool {
        matches!(self.command, Command::Teleport { .. } | Command::End { .. } | Command::Move { actor: None, .. })
    }
}

/// Whether an actor on this page stands in the way.
pub fn blocks(page: &Page) -> bool {
    page.sprite.is_some() && page.movement == Movement::Stand
}

/// Whether an actor on this page may come to the party.
pub fn hunts(page: &Page) -> bool {
    page.trigger == Trigger::Touch && page.movement != Movement::Stand
}

/// Whether a page starts wherever on the map the party is.
pub fn starts_unasked(page: &Page) -> bool {
    matches!(page.trigger, Trigger::Enter | Trigger::Condition)
}

/// Whether an actor may keep the party from walking across its cell.
pub fn may_bar(actor: &Actor, deeds: &[Deed<'_>]) -> bool {
    let turns_back = |deed: &Deed<'_>| deed.displaces() && actor.pages[deed.page].trigger == Trigger::Touch;
    actor.pages.iter().any(blocks) || deeds.iter().any(turns_back)
}

/// The deeds of every actor in the project, and what follows from them all.
#[derive(Default)]
pub struct Scripts<'a> {
    /// By map and object.
    pub deeds: FxHashMap<(Id<Map>, usize), Vec<Deed<'a>>>,
    /// What they do to the ground of each map.
    pub influence: FxHashMap<Id<Map>, Influence>,
    /// The actors that an event may move.
    pub moved: FxHashSet<(Id<Map>, Symbol)>,
    /// The flags that an event may turn off.
    cleared: FxHashSet<Symbol>,
    /// The maps that are entered as themselves, and not as floors.
    pub named: FxHashSet<Id<Map>>,
    /// The commands that may still be followed. At 0, some were not.
    pub budget: usize,
}

impl<'a> Scripts<'a> {
    pub const BUDGET: usize = 500_000;

    pub fn new(project: &'a Project) -> Self {
        let mut scripts = Self { budget: Self::BUDGET, ..Self::default() };
        for (id, map) in project.all::<Map>() {
            for (index, object) in map.objects.iter().enumerate() {
                match object.role.resolve(project) {
                    Role::Actor(actor) => scripts.add_actor(project, (id, index), object.at, actor),
                    Role::Portal(Portal { to: Destination::Map(place), .. }) => drop(scripts.named.insert(place.map)),
                    _ => {}
                }
            }
        }
        for entry in &project.game().title_screen.entries {
            if let TitleAction::Explore(place) = entry.action {
                scripts.named.insert(place.map);
            }
        }
        scripts.named.extend(project.all::<Dungeon>().filter_map(|(_, dungeon)| Some(dungeon.way_out?.map)));
        scripts
    }

    fn add_actor(&mut self, project: &'a Project, (map, object): (Id<Map>, usize), at: Cell, actor: &'a Actor) {
        let mut deeds = Vec::new();
        for (index, page) in actor.pages.iter().enumerate() {
            let (first, budget, calls) = (deeds.len(), &mut self.budget, Vec::new());
            let mut reader = Reader {
                project,
                page: index,
                budget,
                calls,
                maps: [map].into(),
                deeds: &mut deeds,
                is_tangled: false,
            };
            reader.read(&page.commands, &Around { guards: page_guards(actor, index), ..Around::default() });
            let is_tangled = reader.is_tangled;
            deeds[first..].iter_mut().for_each(|deed| deed.repeats |= is_tangled);
        }
        deeds.iter().for_each(|deed| self.note(deed));
        if may_bar(actor, &deeds) {
            self.influence.entry(map).or_default().guards.push(at);
        } else if deeds.iter().any(|deed| actor.pages[deed.page].trigger == Trigger::Touch) {
            self.influence.entry(map).or_default().triggers.push(at);
        }
        if actor.pages.iter().any(|page| page.sprite.is_some() && page.movement != Movement::Stand) {
            self.influence.entry(map).or_default().posts.insert(at);
        }
        self.deeds.insert((map, object), deeds);
    }

    fn note(&mut self, deed: &Deed<'a>) {
        let maps = deed.maps.iter().copied();
        match deed.command {
            Command::ChangeTile { at, layer, tile } => {
                maps.for_each(|map| {
                    _ = self.influence.entry(map).or_default().changes.insert((*at, layer.clone(), *tile))
                });
            }
            Command::Move { actor: None, to } => {
                maps.for_each(|map| self.influence.entry(map).or_default().walks.push(*to))
            }
            Command::Move { actor: Some(actor), to } => maps.for_each(|map| {
                self.moved.insert((map, actor.symbol()));
                self.influence.entry(map).or_default().posts.insert(*to);
            }),
            Command::SetFlag { flag, on: false } => drop(self.cleared.insert(flag.symbol())),
            Command::Teleport { to: Destination::Map(place) } => drop(self.named.insert(place.map)),
            _ => {}
        }
    }

    /// Whether a deed runs at most once in a game: its actor vanishes, or it sets a lasting flag that bars it.
    pub fn runs_once(&self, deed: &Deed<'_>, map_repeats: bool) -> bool {
        let is_barred_by = |flag: Symbol| {
            let read = |var| if var == Var::Flag(flag) { Range::ONE } else { Range::ANY };
            !self.cleared.contains(&flag) && deed.guards.iter().any(|guard| !guard.may_pass(&read))
        };
        let seals = |command: &&Command| match command {
            Command::SetFlag { flag, .. } => is_barred_by(flag.symbol()),
            _ => !map_repeats,
        };
        !deed.repeats && deed.seals.iter().any(seals)
    }
}

/// The conditions under which a page applies; with the number of pages as `index`, under which none does.
pub fn page_guards(actor: &Actor, index: usize) -> Vec<Guard<'_>> {
    let pages = actor.pages.iter().take(index + 1).enumerate();
    pages.map(|(number, page)| Guard { when: &page.when, wanted: number == index }).collect()
}

/// What holds for all the commands of one list.
#[derive(Clone, Default)]
struct Around<'a> {
    guards: Vec<Guard<'a>>,
    seals: Vec<&'a Command>,
    parent: Option<(usize, usize)>,
    in_loop: bool,
    depth: usize,
}

/// Reads one page, and the shared events that it calls.
struct Reader<'a, 'b> {
    project: &'a Project,
    page: usize,
    budget: &'b mut usize,
    calls: Vec<Id<Event>>,
    maps: SmallVec<[Id<Map>; 1]>,
    deeds: &'b mut Vec<Deed<'a>>,
    /// Whether it calls itself or breaks off, so that nothing is known of how often its commands run.
    is_tangled: bool,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self, commands: &'a [Command], around: &Around<'a>) {
        let mut around = Around { depth: around.depth + 1, ..around.clone() };
        let is_seal = |command: &&Command| matches!(command, Command::SetFlag { on: true, .. } | Command::Vanish);
        around.seals.extend(commands.iter().filter(is_seal).take(limits::NESTING));
        for command in commands {
            *self.budget = if around.depth > 2 * limits::NESTING { 0 } else { self.budget.saturating_sub(1) };
            if *self.budget == 0 {
                return;
            }
            self.deeds.push(Deed {
                command,
                page: self.page,
                guards: around.guards.clone(),
                maps: self.maps.clone(),
                parent: around.parent,
                repeats: around.in_loop,
                seals: around.seals.clone(),
            });
            self.read_inside(command, &around);
        }
    }

    fn read_inside(&mut self, command: &'a Command, around: &Around<'a>) {
        let deed = self.deeds.len() - 1;
        let inside = |branch| {
            let mut inside = Around { parent: Some((deed, branch)), ..around.clone() };
            if let Command::If { when, .. } | Command::Loop { when, .. } = command {
                inside.guards.push(Guard { when, wanted: branch == 0 });
            }
            inside.in_loop |= matches!(command, Command::Loop { .. });
            inside
        };
        match command {
            Command::Break => self.is_tangled |= !around.in_loop,
            Command::Call { event } if self.calls.contains(event) => self.is_tangled = true,
            Command::Call { event } => {
                self.calls.push(*event);
                self.read(self.project.get(*event).map_or(&[], |event| &event.commands), &inside(0));
                self.calls.pop();
            }
            Command::Teleport { to: Destination::Map(place) } if !self.maps.contains(&place.map) => {
                self.maps.push(place.map);
            }
            Command::Teleport { to: Destination::Dungeon { .. } | Destination::Up | Destination::Down } => {
                for run in self.project.all::<Dungeon>().flat_map(|(_, dungeon)| &dungeon.floors) {
                    match run.layout {
                        FloorLayout::Painted { map } if !self.maps.contains(&map) => self.maps.push(map),
                        _ => {}
                    }
                }
            }
            _ => command
                .branches()
                .into_iter()
                .enumerate()
                .for_each(|(branch, commands)| self.read(commands, &inside(branch))),
        }
    }
}
