//! Why the bot might go to an actor, and how it tells that one has something new to say.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashSet, FxHasher};

use super::chores::Needs;
use crate::content::{Actor, Command, Trigger, each_command};
use crate::dice::Random;
use crate::formula::Formula;

/// What an actor is to the party at this moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Interest {
    /// A hash of its page and of which of its conditions hold. While that stays the same, so does its event.
    pub story: u64,
    /// Whether the party starts its event. If not, being on its map is all that there is to do.
    pub is_approachable: bool,
    pub fights: bool,
    /// Whether it offers healing that the party can pay for.
    pub heals: bool,
    /// Whether it sells something that the party wants and can pay for.
    pub sells: bool,
}

impl Needs<'_> {
    pub fn interest(self, actor: &Actor) -> Interest {
        let holds =
            |when: &Formula| when.holds(|var| self.progress.read(self.project, var), &mut Random::new(0)) == Ok(true);
        let Some((number, page)) = actor.pages.iter().enumerate().find(|(_, page)| holds(&page.when)) else {
            return Interest::default();
        };
        let is_approachable = matches!(page.trigger, Trigger::Talk | Trigger::Touch) && !page.commands.is_empty();
        let (mut interest, mut story) = (Interest { is_approachable, ..Interest::default() }, FxHasher::default());
        (number + 1).hash(&mut story);
        let (mut unread, mut called) = (vec![&page.commands], FxHashSet::default());
        while let Some(commands) = unread.pop() {
            each_command(commands, &mut |command| match command {
                Command::If { when, .. } | Command::Loop { when, .. } => (u8::from(holds(when)) + 1).hash(&mut story),
                Command::Battle { .. } | Command::Duel { .. } | Command::Siege { .. } => interest.fights = true,
                Command::Heal => interest.heals = true,
                Command::Shop { shop } => {
                    let Some(shop) = self.project.get(*shop) else { return };
                    interest.heals |= shop.rest.is_some_and(|price| price <= self.progress.gold);
                    interest.sells |= self.purchase(shop).is_some();
                }
                Command::Call { event } if called.insert(*event) => {
                    unread.extend(self.project.get(*event).map(|event| &event.commands));
                }
                _ => {}
            });
        }
        Interest { story: story.finish(), heals: interest.heals && !interest.fights, ..interest }
    }
}
