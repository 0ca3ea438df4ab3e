//! The combatants and the skills' animations: which clips they play, and how they look and sound.

use std::ops::Range;

use super::action::Action;
use super::{BattleScene, Mark, Phase, View};
use crate::battle::Happening;
use crate::battle::state::{FALLEN, GONE};
use crate::content::{Clip, Sprite};
use crate::draw::{Picture, Sheet, Style};
use crate::geometry::Point;
use crate::play::Tick;
use crate::project::Project;
use crate::value::{Color, Look};

/// How far an attacker steps forward.
const LUNGE: u64 = 22;
/// The ticks for which a blow shakes and flashes whoever takes it.
const FLINCH: u32 = 16;
/// Dims the fallen who stay in sight.
const FALLEN_TINT: Color = Color::rgb(0x70688c);

impl BattleScene {
    /// The turn whose animation is showing, with the ticks that it has shown and will show in all.
    fn showing(&self, project: &Project) -> Option<(&Action, u64, u64)> {
        let Phase::Acting(action) = &self.phase else { return None };
        action.showing(&project.game().battle, self.clock).map(|(since, length)| (action, since, length))
    }

    /// The ticks that a combatant's attack has taken and will take in all, while it strikes.
    fn striking(&self, project: &Project, who: usize) -> Option<(u64, u64)> {
        let (action, since, length) = self.showing(project)?;
        (action.who as usize == who && action.skill(project)?.target.is_hostile()).then_some((since, length))
    }

    /// The ticks since a combatant took a blow, while it flinches.
    fn flinching(&self, who: usize) -> Option<u32> {
        let is_blow = |what| matches!(what, Happening::Hurt { amount: 1.., .. } | Happening::Suffered { .. });
        let blows = self.marks.iter().filter(|mark| mark.report.who as usize == who && is_blow(mark.report.what));
        blows.map(|mark| mark.age).find(|age| *age < FLINCH)
    }

    /// The clip that a combatant plays, and the tick that it is at.
    fn clip<'a>(&self, project: &Project, who: usize, sprite: &'a Sprite) -> Option<(&'a Clip, u64)> {
        let playing = |name, tick: Option<u64>| {
            sprite.named_clip(name).zip(tick).filter(|(clip, tick)| clip.frame_at(*tick).is_some())
        };
        // Each starts its idle loop elsewhere, so that a crowd doesn't breathe in step.
        let idle = u64::from(self.age) + 19 * who as u64;
        playing("hurt", self.flinching(who).map(u64::from))
            .or_else(|| playing("attack", self.striking(project, who).map(|(since, _)| since)))
            .or_else(|| Some((sprite.clip("idle")?, idle)))
    }

    /// Each animation that is showing, with the ticks of its clip that pass in this tick: it is stretched to its steps.
    fn animations<'a>(&'a self, project: &'a Project) -> impl Iterator<Item = (Look, Range<u64>)> {
        self.showing(project).into_iter().flat_map(move |(action, since, length)| {
            action.shown(project).filter_map(move |skill| {
                let duration = project.get(skill.animation?.sprite)?.clip("play").map_or(0, Clip::duration);
                let [from, to] = [since, since + 1].map(|tick| tick.saturating_mul(duration) / length);
                Some((skill.animation?, from..to))
            })
        })
    }

    /// Plays the sounds that designers put on frames.
    pub(super) fn play_cues(&self, tick: &mut Tick<'_>) {
        /// Far more than a stretched animation skips in a tick, unless it is hours long.
        const MOST_SKIPPED: usize = 64;
        let project = tick.project;
        let heroes = tick.progress.party.iter().map(|member| project.get(member.hero).map(|hero| hero.sprite));
        let monsters = project.get(self.encounter).into_iter().flat_map(|encounter| &encounter.monsters);
        let looks = heroes.chain(monsters.map(|&id| project.get(id).map(|monster| monster.sprite)));
        let present = looks.enumerate().filter(|&(who, _)| self.snapshot.stands(who) || self.flinching(who).is_some());
        let clips = present.filter_map(|(who, look)| self.clip(project, who, project.get(look?.sprite)?));
        tick.sounds.extend(clips.filter_map(|(clip, at)| clip.sound_at(at)));
        for (look, ticks) in self.animations(project) {
            let clip = project.get(look.sprite).and_then(|sprite| sprite.clip("play"));
            tick.sounds.extend(ticks.take(MOST_SKIPPED).filter_map(|at| clip?.sound_at(at)));
        }
    }
}

impl View<'_> {
    /// Draws nothing of one whose sprite is missing, or who has faded away.
    pub fn draw_combatant(&self, target: &mut Picture, who: usize) -> Option<()> {
        let (sheet, project, flags) = (self.sheet(who)?, self.ui.project, self.rules.flags(&self.battle, who));
        let lunge = |(since, length): (u64, u64)| (LUNGE * (3 * since.min(length - since)).min(length) / length) as i32;
        let mut shift = self.scene.striking(project, who).map_or(0, lunge);
        let mut style = Style { tint: self.tint(who), ..Style::PLAIN };
        if let Some(left) = self.scene.flinching(who).map(|age| (FLINCH - age) as i32) {
            shift = -left / 3 + if left % 4 < 2 { 1 } else { -1 };
            style.flash = Color::WHITE.with_alpha((left * 200 / FLINCH as i32) as u8);
        }
        let down = sheet.sprite.named_clip("down").filter(|_| flags & (FALLEN | GONE) == FALLEN);
        if down.is_some() {
            style.tint = FALLEN_TINT;
        } else if !self.rules.stands(&self.battle, who) {
            let left = self.fading(self.exit(who)?, 255) as i32;
            style.tint.0[3] = left as u8;
            shift -= if flags & GONE != 0 { (255 - left) / 2 } else { 0 };
        }
        let since_fall =
            |clip: &Clip| self.exit(who).map_or(u64::MAX, |it| it.age.into()).min(clip.duration().saturating_sub(1));
        let playing = down.map(|clip| (clip, since_fall(clip))).or_else(|| self.scene.clip(project, who, sheet.sprite));
        let pose = playing.map_or_else(|| sheet.still(0, None), |(clip, tick)| sheet.pose(&clip.name, tick))?;
        let at = self.home(who) + Point::new(self.forward(who) * shift, 0);
        target.shadow(at, self.body(who).width * 2 / 5, style.tint.0[3] / 4);
        sheet.draw(target, &pose, at, style);
        playing.map(|(clip, tick)| sheet.draw_effects(target, clip, tick, at, false))
    }

    /// The mark of a combatant's fall or flight, while it lasts. Heroes flee together.
    fn exit(&self, who: usize) -> Option<&Mark> {
        self.scene.marks.iter().find(|mark| match (mark.report.what, mark.report.who as usize) {
            (Happening::Fled, other) => other == who || (self.rules.is_hero(who) && self.rules.is_hero(other)),
            (what, other) => other == who && what == Happening::Fell,
        })
    }

    fn tint(&self, who: usize) -> Color {
        let tints = self.rules.statuses_of(&self.battle, who).filter_map(|(_, rule)| self.ui.project.get(rule.id));
        tints.map(|status| status.tint).find(|tint| *tint != Color::WHITE).unwrap_or(Color::WHITE)
    }

    /// Plays the skill's animations over the middle of each target.
    pub fn draw_animations(&self, target: &mut Picture) {
        let Phase::Acting(action) = &self.scene.phase else { return };
        for (look, ticks) in self.scene.animations(self.ui.project) {
            let Some(sheet) = Sheet::of(self.ui.project, look) else { continue };
            let targeted = action.reports.iter().filter(|report| report.what == Happening::Targeted);
            for who in targeted.map(|report| report.who as usize).filter(|who| *who < self.rules.combatants.len()) {
                sheet.play(target, "play", ticks.start, self.body(who).middle());
            }
        }
    }
}
