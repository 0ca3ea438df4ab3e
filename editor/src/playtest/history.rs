//! The past of a playtest, as copies of the game from which any tick can be reached again.

use undercroft_engine::play::{MemoryHost, State};
use undercroft_engine::project::Project;
use undercroft_runtime::Session;

/// Past this many copies, every other one that can be worked out again is dropped.
const MOMENTS: usize = 200;

/// The game at one tick, and the content that it went on with.
struct Moment {
    position: u64,
    state: State,
    memory: MemoryHost,
    project: Project,
    cause: Cause,
}

/// Why a copy was made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    /// Time passed. Running on from the copy before gives the same.
    Time,
    /// The content changed.
    Edit,
    /// The designer changed the game's progress by hand.
    Meddling,
}

pub(super) struct History {
    /// In order. The first is the start, and is never dropped.
    moments: Vec<Moment>,
    /// The ticks between two copies.
    interval: u64,
}

impl History {
    pub fn new(session: &Session, project: &Project) -> Self {
        Self { moments: vec![Moment::of(session, project, Cause::Time)], interval: 60 }
    }

    /// Call this before the game runs on with `project`. What once came later no longer will.
    pub fn follow(&mut self, session: &Session, project: &Project) {
        self.forget_after(session.position());
        match self.moments.last() {
            Some(last) if !last.project.ptr_eq(project) => self.keep(session, project, Cause::Edit),
            Some(last) if session.position() < last.position + self.interval => {}
            _ => self.keep(session, project, Cause::Time),
        }
    }

    pub fn keep(&mut self, session: &Session, project: &Project, cause: Cause) {
        self.forget_after(session.position());
        let replaced = self.moments.pop_if(|last| last.position == session.position());
        self.moments.push(Moment::of(session, project, replaced.map_or(cause, |replaced| replaced.cause.max(cause))));
        if self.moments.len() > MOMENTS {
            self.thin();
        }
    }

    /// Takes the game to any tick that it has inputs for, exactly as it went the first time.
    pub fn seek(&self, session: &mut Session, position: u64) {
        let Some(moment) = self.moments.iter().rfind(|moment| moment.position <= position) else { return };
        if !(moment.position..=position).contains(&session.position()) {
            session.restore(moment.position, moment.state.clone(), moment.memory.clone());
        }
        session.skip_to(&moment.project, position.min(session.length()));
    }

    /// The saved games and settings that the game began with.
    pub fn first_memory(&self) -> MemoryHost {
        self.moments.first().map(|first| first.memory.clone()).unwrap_or_default()
    }

    /// The gravest thing that was done to the game while it ran.
    pub fn interference(&self) -> Cause {
        self.moments.iter().map(|moment| moment.cause).max().unwrap_or(Cause::Time)
    }

    fn forget_after(&mut self, position: u64) {
        self.moments.truncate(self.moments.partition_point(|moment| moment.position <= position));
    }

    /// A long drag of a number leaves a copy for every frame. Once those fill the history they are thinned too, and
    /// a tick between two that remain shows the earlier value.
    fn thin(&mut self) {
        let timed = self.moments.iter().filter(|moment| moment.cause == Cause::Time).count();
        let thinned = if timed > MOMENTS / 2 { Cause::Time } else { Cause::Edit };
        self.interval *= if thinned == Cause::Time { 2 } else { 1 };
        let (mut index, last) = (0, self.moments.len());
        self.moments.retain(|moment| {
            index += 1;
            index % 2 == 1 || index == last || moment.cause > thinned
        });
    }
}

impl Moment {
    fn of(session: &Session, project: &Project, cause: Cause) -> Self {
        let (state, memory) = (session.state.clone(), session.machine.memory.clone());
        Self { position: session.position(), state, memory, project: project.clone(), cause }
    }
}
