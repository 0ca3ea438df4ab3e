use crate::value::Text;
use crate::walk::Walk;

/// The wording of battles.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct BattleWords {
    /// The command that lists skills.
    #[walk(default = "Skills")]
    pub skills: Text,
    /// The command that lists items.
    #[walk(default = "Items")]
    pub items: Text,
    /// Beside a skill whose cooldown is not over.
    #[walk(default = "wait {turns}")]
    pub resting: Text,
    /// As a battle opens.
    #[walk(default = "{name} appears!")]
    pub appears: Text,
    /// A skill or item is used.
    #[walk(default = "{name} uses {skill}.")]
    pub uses: Text,
    /// Someone has nothing to do.
    #[walk(default = "{name} waits.")]
    pub waits: Text,
    /// A status costs a turn.
    #[walk(default = "{name} can't act: {status}.")]
    pub skips: Text,
    /// A passive skill works.
    #[walk(default = "{skill}!")]
    pub passive: Text,
    /// A skill misses.
    #[walk(default = "It misses {name}.")]
    pub misses: Text,
    /// A skill on its own user fails.
    #[walk(default = "It fails.")]
    pub fails: Text,
    /// Floats over whoever is missed.
    #[walk(default = "Miss")]
    pub miss: Text,
    /// Damage is taken.
    #[walk(default = "{name} takes {amount} damage.")]
    pub hurt: Text,
    /// Damage is taken from an element that hurts more.
    #[walk(default = "A weak spot! {name} takes {amount} damage.")]
    pub weak: Text,
    /// Damage is taken from an element that hurts less.
    #[walk(default = "{name} resists, and takes {amount} damage.")]
    pub resists: Text,
    /// A status does damage.
    #[walk(default = "{status}: {name} takes {amount} damage.")]
    pub suffers: Text,
    /// A stat is restored.
    #[walk(default = "{name} regains {amount} {stat}.")]
    pub regains: Text,
    /// A stat is drained.
    #[walk(default = "{name} loses {amount} {stat}.")]
    pub loses: Text,
    /// A status starts.
    #[walk(default = "{name}: {status}!")]
    pub gains_status: Text,
    /// A status ends.
    #[walk(default = "{name}: {status} is over.")]
    pub loses_status: Text,
    /// A status is shrugged off.
    #[walk(default = "{name} is immune to {status}.")]
    pub immune: Text,
    /// Someone reaches 0 health.
    #[walk(default = "{name} falls.")]
    pub falls: Text,
    /// Someone runs away.
    #[walk(default = "{name} runs away!")]
    pub flees: Text,
    /// Heads a battle that is won.
    #[walk(default = "Victory!")]
    pub won: Text,
    /// Heads a battle that is lost.
    #[walk(default = "Defeat")]
    pub lost: Text,
    /// Heads a battle that the monsters ran from.
    #[walk(default = "The enemy fled")]
    pub fled: Text,
    /// Heads a battle that the party ran from.
    #[walk(default = "Got away")]
    pub ran: Text,
    /// Heads a battle that ran out of rounds.
    #[walk(default = "A draw")]
    pub draw: Text,
    /// Experience is won.
    #[walk(default = "{amount} experience")]
    pub experience: Text,
    /// Gold is won.
    #[walk(default = "{amount} gold")]
    pub gold: Text,
    /// An item is won.
    #[walk(default = "Found: {item}")]
    pub found: Text,
    /// A hero gains a level.
    #[walk(default = "{name} reaches level {level}!")]
    pub level_up: Text,
    /// A hero learns a skill.
    #[walk(default = "{name} learns {skill}!")]
    pub learns: Text,
}
