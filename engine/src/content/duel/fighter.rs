use super::{AttackButton, Move, Stance, Stick};
use crate::check::Check;
use crate::content::{AiOption, AiRow, Clip, Rules, Sprite, sentence};
use crate::formula::Vocabulary;
use crate::project::Project;
use crate::value::{Declared, Id, Look, Name, SoundFile, Text, Weighted, of};
use crate::walk::Walk;

/// Someone who duels.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Fighter {
    /// What players see.
    #[walk(default = "Fighter", always)]
    pub name: Text,
    /// Drawn facing right, with its pivot between the feet.
    pub sprite: Look,
    /// Worn on the right side when both sides are this fighter.
    pub second_palette: Option<Name<of::Palette>>,
    /// The health with which a round starts.
    #[walk(default = 60, range = 1..=100_000, always)]
    pub health: i32,
    /// The speed towards the other fighter.
    #[walk(default = 100, range = 0..=5000, unit = "px/s")]
    pub walk_speed: i32,
    /// The speed away from them.
    #[walk(default = 80, range = 0..=5000, unit = "px/s")]
    pub back_speed: i32,
    /// The upward speed with which a jump starts.
    #[walk(default = 440, range = 0..=5000, unit = "px/s")]
    pub jump_speed: i32,
    /// The sideways speed of a jump forward or back.
    #[walk(default = 130, range = 0..=5000, unit = "px/s")]
    pub air_speed: i32,
    /// Played when a jump starts.
    pub jump_sound: Option<SoundFile>,
    /// What each state looks like.
    pub states: States,
    /// The attacks.
    pub moves: Vec<Move>,
    /// How the CPU plays it. The first row whose condition holds chooses.
    pub ai: Vec<AiRow<Ploy>>,
}

impl Fighter {
    /// The place of a move in [`Self::moves`].
    pub fn find_move(&self, name: Name<of::Move>) -> Option<usize> {
        self.moves.iter().position(|attack| attack.name.name() == name)
    }

    /// The clip that one of its moves plays.
    pub fn clip_of<'a>(&self, attack: &Move, project: &'a Project) -> Option<&'a Clip> {
        project.get(attack.sprite.unwrap_or(self.sprite).sprite)?.clip(&attack.clip)
    }

    fn check_move(&self, index: usize, attack: &Move, check: &mut Check<'_>) {
        let field = |name: &str| format!("moves.{index}.{name}");
        let clip = self.clip_of(attack, check.project).filter(|clip| clip.name.name() == attack.clip);
        if let Some(clip) = clip.filter(|clip| !clip.strikes()) {
            check.warn(&*field("clip"), format!("no frame of `{}` has a hit box, so the move can't hit", clip.name));
        }
        let same_command = |other: &&Move| other.has_same_command(attack);
        let follows_up = || self.moves.iter().any(|other| other.cancels.contains(&attack.name.name()));
        if let Some(twin) = self.moves[..index].iter().find(same_command).filter(|_| !follows_up()) {
            check.warn(&*field("button"), format!("`{}` has the same command, so this move never starts", twin.name));
        }
    }

    /// Adds a move that plays a clip, with the simplest command that is free, and returns its place.
    pub fn add_move(&mut self, sprite: Id<Sprite>, clip: Name<of::Clip>, name: Declared<of::Move>) -> usize {
        use Stick::{Back, Down, DownBack, DownForward, Forward};
        let hinted = [("crouch", Stance::Crouching), ("air", Stance::Airborne)];
        let stance = hinted.iter().find(|(hint, _)| clip.contains(hint)).map_or(Stance::Standing, |hint| hint.1);
        let motions = [&[][..], &[Down, DownForward, Forward], &[Down, DownBack, Back], &[Forward, Down, DownForward]];
        let with = |motion: &[Stick], button| Move { stance, motion: motion.to_vec(), button, ..Move::default() };
        let mut commands = motions.into_iter().flat_map(|motion| AttackButton::ALL.map(|button| with(motion, button)));
        let free = commands.find(|new| self.moves.iter().all(|old| !old.has_same_command(new))).unwrap_or_default();
        let sprite = (sprite != self.sprite.sprite).then(|| sprite.into());
        let label = sentence(&name.replace('-', " "));
        self.moves.push(Move { name, label: label.as_str().into(), sprite, clip, ..free });
        self.moves.len() - 1
    }

    /// A fighter whose states are the clips with the usual names, with a move for each clip that has a hit box.
    pub fn from_sprite(id: Id<Sprite>, sprite: &Sprite) -> Self {
        let second_palette = sprite.palettes.first().map(|palette| palette.name.name());
        let mut fighter =
            Self { sprite: id.into(), second_palette, states: States::found_in(sprite), ..Self::default() };
        for clip in sprite.clips.iter().filter(|clip| clip.strikes()) {
            fighter.add_move(id, clip.name.name(), clip.name.symbol().into());
        }
        let hold = |weight, hold| Ploy { weight, hold, ..Ploy::default() };
        let on_foot = fighter.moves.iter().filter(|attack| attack.stance != Stance::Airborne);
        let attacks = on_foot.map(|attack| Ploy { attack: Some(attack.name.name()), ..Ploy::default() });
        fighter.ai = vec![
            AiRow { when: "distance < 50".into(), choose: attacks.chain([hold(2, Stick::Back)]).collect() },
            AiRow { choose: vec![hold(6, Stick::Forward), hold(1, Stick::UpForward)], ..AiRow::default() },
        ];
        fighter
    }
}

impl Rules for Fighter {
    fn check(&self, check: &mut Check<'_>) {
        if self.moves.is_empty() {
            check.warn("moves", "a fighter without moves can't win");
        }
        for (index, attack) in self.moves.iter().enumerate() {
            self.check_move(index, attack, check);
        }
        if let Some(open) = self.ai.iter().position(|row| row.when.is_empty()).filter(|open| open + 1 < self.ai.len()) {
            check.warn(&*format!("ai.{}", open + 1), "the row above has no condition, so this one is never reached");
        }
    }

    fn starter(project: &Project) -> Self {
        let fitness = |sprite: &Sprite| (sprite.clips.iter().filter(|clip| clip.strikes()).count(), sprite.clips.len());
        let fittest = project.all::<Sprite>().max_by_key(|(_, sprite)| fitness(sprite));
        fittest.map(|(id, sprite)| Self::from_sprite(id, sprite)).unwrap_or_default()
    }
}

/// The animation of each state of a fighter.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct States {
    /// Standing still.
    #[walk(always)]
    pub idle: StateClip,
    /// Walking forward.
    #[walk(always)]
    pub walk: StateClip,
    /// Walking back.
    #[walk(always)]
    pub back: StateClip,
    /// In the air.
    #[walk(always)]
    pub jump: StateClip,
    /// Being hit.
    #[walk(always)]
    pub hit: StateClip,
    /// The fall. Its last frame stays.
    #[walk(always)]
    pub knocked_out: StateClip,
    /// Holding down. Without it, the fighter can't crouch.
    pub crouch: Option<StateClip>,
    /// Blocking while standing. Without it, the fighter can't.
    pub block: Option<StateClip>,
    /// Blocking while crouching. Without it, the fighter can't.
    pub crouch_block: Option<StateClip>,
    /// Having won a round.
    pub win: Option<StateClip>,
}

impl States {
    fn found_in(sprite: &Sprite) -> Self {
        let play = |clip: &Clip| StateClip { sprite: None, clip: clip.name.name() };
        let nearest = |name| sprite.clip(name).map(play).unwrap_or_default();
        let exactly = |name: &str| sprite.named_clip(name).map(play);
        Self {
            idle: nearest("idle"),
            walk: nearest("walk"),
            back: nearest("back"),
            jump: nearest("jump"),
            hit: nearest("hit"),
            knocked_out: nearest("ko"),
            crouch: exactly("crouch"),
            block: exactly("block"),
            crouch_block: exactly("crouch-block"),
            win: exactly("win"),
        }
    }
}

/// The clip of one state, which brings its own frame rate, offset, scale and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Walk)]
pub struct StateClip {
    /// The sprite that holds it, if not the fighter's own: an imported GIF, for instance.
    pub sprite: Option<Look>,
    /// The clip.
    pub clip: Name<of::Clip>,
}

/// What the CPU's conditions can read.
pub const DUELLING: Vocabulary = Vocabulary {
    names: &[
        ("distance", "The pixels between the two fighters."),
        ("health", "The fighter's health, in percent."),
        ("foe_health", "The other's health, in percent."),
        ("airborne", "1 while the fighter is in the air."),
        ("cornered", "1 while the fighter's back is at a wall."),
        ("landed", "1 while the fighter's move has connected and can be cancelled."),
        ("foe_airborne", "1 while the other is in the air."),
        ("foe_crouching", "1 while the other crouches."),
        ("foe_attacking", "1 while the other is in a move."),
        ("foe_stunned", "1 while the other reels from a hit."),
        ("projectile", "The pixels to the other's projectile, or 9999 if there is none."),
        ("seconds", "The time left in the round."),
        ("round", "The round, from 1."),
    ],
    actors: &[],
    progress: false,
    dice: true,
};

/// One thing that the CPU may do. It works the same controls as a player.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Ploy {
    /// Its share of the chance.
    #[walk(default = 1, range = 0..=1_000_000, always)]
    pub weight: u32,
    /// The move whose command it gives.
    pub attack: Option<Name<of::Move>>,
    /// The direction that it holds. Back also blocks, and up jumps.
    pub hold: Stick,
    /// How long until it chooses again, which is also how slowly it reacts.
    #[walk(default = 12, range = 1..=600, unit = "ticks")]
    pub ticks: u32,
}

impl Weighted for Ploy {
    fn weight(&self) -> u32 {
        self.weight
    }
}

impl AiOption for Ploy {
    const READS: Vocabulary = DUELLING;
}
