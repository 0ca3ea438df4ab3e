use crate::value::Text;
use crate::walk::Walk;

/// The wording of sieges.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct SiegeWords {
    /// Beside the lives left.
    #[walk(default = "Lives")]
    pub lives: Text,
    /// Beside the gold.
    #[walk(default = "Gold")]
    pub gold: Text,
    /// The wave under way, in `{wave}`, and their number, in `{waves}`.
    #[walk(default = "Wave {wave} of {waves}")]
    pub wave: Text,
    /// Announces a wave.
    #[walk(default = "Wave {wave}")]
    pub wave_begins: Text,
    /// Over the enemies of the next wave.
    #[walk(default = "Coming next")]
    pub coming: Text,
    /// How many of one monster come.
    #[walk(default = "x{count}")]
    pub count: Text,
    /// Shown until the first tower is built.
    #[walk(default = "Pick a plot to build on. Cancel goes to the menu below.")]
    pub hint: Text,
    /// Calls the next wave early.
    #[walk(default = "Next wave")]
    pub next_wave: Text,
    /// A time in `{seconds}`.
    #[walk(default = "{seconds}s")]
    pub seconds: Text,
    /// Gold that is gained.
    #[walk(default = "+{gold}")]
    pub gain: Text,
    /// Doubles the speed.
    #[walk(default = "Double speed")]
    pub faster: Text,
    /// Goes back to the normal speed.
    #[walk(default = "Normal speed")]
    pub slower: Text,
    /// Stops the enemies; towers can still be built.
    #[walk(default = "Pause")]
    pub pause: Text,
    /// Ends a pause, or declines to give up.
    #[walk(default = "Resume")]
    pub resume: Text,
    /// Shown during a pause.
    #[walk(default = "Paused")]
    pub paused: Text,
    /// Leaves the siege as lost.
    #[walk(default = "Give up")]
    pub give_up: Text,
    /// Buys a tower's next level.
    #[walk(default = "Upgrade")]
    pub upgrade: Text,
    /// Takes a tower down for gold.
    #[walk(default = "Sell")]
    pub sell: Text,
    /// Changes whom a tower shoots at.
    #[walk(default = "Aim")]
    pub aim: Text,
    /// Aiming at the enemy furthest ahead.
    #[walk(default = "First")]
    pub first: Text,
    /// Aiming at the enemy furthest behind.
    #[walk(default = "Last")]
    pub last: Text,
    /// Aiming at the enemy with the most health.
    #[walk(default = "Strongest")]
    pub strongest: Text,
    /// Aiming at the closest enemy.
    #[walk(default = "Nearest")]
    pub nearest: Text,
    /// Beside a tower's level.
    #[walk(default = "Level")]
    pub level: Text,
    /// Beside a tower's usual damage.
    #[walk(default = "Damage")]
    pub damage: Text,
    /// Beside a tower's range in cells.
    #[walk(default = "Range")]
    pub range: Text,
    /// Beside the time between a tower's shots.
    #[walk(default = "Reload")]
    pub reload: Text,
    /// Beside a tower's splash in cells.
    #[walk(default = "Splash")]
    pub splash: Text,
    /// Refuses what costs too much.
    #[walk(default = "Not enough gold")]
    pub too_dear: Text,
    /// Refuses a cell that is no plot.
    #[walk(default = "You can't build here")]
    pub no_plot: Text,
    /// Refuses a cell that an enemy is crossing.
    #[walk(default = "An enemy is in the way")]
    pub occupied: Text,
    /// Refuses a tower that leaves no way through.
    #[walk(default = "That would seal the lane")]
    pub seals: Text,
    /// Shown after a win.
    #[walk(default = "Victory!")]
    pub won: Text,
    /// Shown after a loss.
    #[walk(default = "Overrun!")]
    pub lost: Text,
    /// Beside their number, at the end.
    #[walk(default = "Beaten")]
    pub beaten: Text,
    /// Beside the number of enemies that got through, at the end.
    #[walk(default = "Got through")]
    pub leaked: Text,
}
