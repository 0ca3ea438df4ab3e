//! The content of a fight, looked up once and then shared by every rule.

use super::{Action, space};
use crate::content::{Clip, Duel, Fighter, Frame, Move, StateClip};
use crate::draw::{Pose, Sheet};
use crate::geometry::{Point, Rect};
use crate::play::{Fault, need};
use crate::project::Project;
use crate::value::{Id, Look, Name, of};

/// A duel and the two who fight it.
pub struct Card<'a> {
    pub project: &'a Project,
    pub duel: &'a Duel,
    pub kits: [Kit<'a>; 2],
}

impl<'a> Card<'a> {
    pub fn new(project: &'a Project, duel: &'a Duel, [left, right]: [Id<Fighter>; 2]) -> Result<Self, Fault> {
        let [left_look, right_look] = [left, right].map(|id| project.get(id).map(|fighter| fighter.sprite));
        Ok(Self {
            project,
            duel,
            kits: [Kit::new(project, left, false)?, Kit::new(project, right, left_look == right_look)?],
        })
    }

    /// How far from the middle of a stretch of this many pixels a fighter can stand, in steps.
    pub(super) fn reach_within(&self, width: i32) -> i32 {
        (space::length(width) / 2 - space::length(self.duel.stage.wall)).max(0)
    }
}

/// A fighter with all of its clips.
pub struct Kit<'a> {
    pub id: Id<Fighter>,
    pub fighter: &'a Fighter,
    /// The body of a frame that has none, in pixels from the place of a fighter who faces right.
    pub(super) usual_body: Rect,
    idle: Reel<'a>,
    others: Vec<(Action, Reel<'a>)>,
    moves: Vec<Reel<'a>>,
}

impl<'a> Kit<'a> {
    /// `is_twin` dresses the fighter in its second palette.
    pub fn new(project: &'a Project, id: Id<Fighter>, is_twin: bool) -> Result<Self, Fault> {
        let fault = |message| Fault::new(id.key(), message);
        let fighter = need(project, id, id.key())?;
        let reel = |own: Option<Look>, clip: Name<of::Clip>| {
            let Look { sprite, palette } = own.unwrap_or(fighter.sprite);
            let palette = fighter.second_palette.filter(|_| is_twin).or(palette).or(fighter.sprite.palette);
            let sheet = Sheet::of(project, Look { sprite, palette });
            let sheet =
                sheet.ok_or_else(|| fault(format!("the sprite `{sprite}` or its picture is missing or broken")))?;
            let clip = sheet.sprite.clip(&clip);
            Ok(Reel { sheet, clip, duration: clip.map_or(1, Clip::duration).max(1) })
        };
        let states = &fighter.states;
        let others = [
            (Action::Walk, Some(states.walk)),
            (Action::Back, Some(states.back)),
            (Action::Jump, Some(states.jump)),
            (Action::Hit, Some(states.hit)),
            (Action::KnockedOut, Some(states.knocked_out)),
            (Action::Crouch, states.crouch),
            (Action::Block, states.block),
            (Action::CrouchBlock, states.crouch_block),
            (Action::Win, states.win),
        ];
        let of_state = |(action, state): (Action, Option<StateClip>)| {
            state.map(|state| Ok((action, reel(state.sprite, state.clip)?)))
        };
        let idle = reel(states.idle.sprite, states.idle.clip)?;
        Ok(Self {
            id,
            fighter,
            usual_body: idle.first_body().unwrap_or_default(),
            idle,
            others: others.into_iter().filter_map(of_state).collect::<Result<_, Fault>>()?,
            moves: fighter.moves.iter().map(|attack| reel(attack.sprite, attack.clip)).collect::<Result<_, _>>()?,
        })
    }

    /// Whether the fighter has a state that is optional.
    pub(super) fn can(&self, action: Action) -> bool {
        self.others.iter().any(|(known, _)| *known == action)
    }

    /// The move that an action is.
    pub fn attack(&self, action: Action) -> Option<&'a Move> {
        let Action::Attack { name } = action else { return None };
        self.fighter.moves.get(self.fighter.find_move(name)?)
    }

    /// What an action looks like; like standing still, if the fighter has nothing for it.
    pub fn reel(&self, action: Action) -> &Reel<'a> {
        let found = match action {
            Action::Attack { name } => self.fighter.find_move(name).and_then(|index| self.moves.get(index)),
            _ => self.others.iter().find(|(known, _)| *known == action).map(|(_, reel)| reel),
        };
        found.unwrap_or(&self.idle)
    }
}

/// A clip with its pixels.
pub struct Reel<'a> {
    pub sheet: Sheet<'a>,
    pub clip: Option<&'a Clip>,
    /// The ticks of one pass, and at least one.
    pub duration: u64,
}

impl<'a> Reel<'a> {
    /// The body box of the first frame, or else all that is drawn in it.
    fn first_body(&self) -> Option<Rect> {
        let (frame, pose) = self.at(0);
        let body = frame.and_then(|frame| frame.body).or_else(|| self.sheet.inked(pose?.area))?;
        Some(pose?.place(body, Point::default()))
    }

    /// What shows at a tick. A fighter never vanishes, so a clip that has ended stays on its last frame.
    pub fn at(&self, tick: u64) -> (Option<&'a Frame>, Option<Pose>) {
        let frame = self.clip.and_then(|clip| clip.frame_at(tick).map_or(clip.frames.last(), |at| clip.frames.get(at)));
        (frame, self.sheet.still(frame.map_or(0, |frame| frame.picture as usize), self.clip))
    }
}
