use crate::content::Hero;
use crate::project::Project;
use crate::value::{Id, Name, of};
use crate::walk::Walk;

/// A hero as a game has changed them. Their stats follow from the content, so retuning reaches old saves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Member {
    pub hero: Id<Hero>,
}

impl Member {
    /// A hero as they join.
    pub fn new(_project: &Project, hero: Id<Hero>) -> Self {
        Self { hero }
    }

    /// A stat as it is now.
    pub fn stat(&self, project: &Project, stat: Name<of::Stat>) -> i32 {
        project.get(self.hero).and_then(|hero| hero.stats.get(&stat).copied()).unwrap_or(0)
    }
}
